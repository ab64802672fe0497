//! What the page does otherwise than the native program.

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// For a message. The page has no flags.
pub const NOTATION_FLAG: &str = if IS_BROWSER { "notation" } else { "--notation" };
