//! A frame as characters and colours, for the interface and the commands alike.

pub mod glyph;
mod json;
mod look;
pub mod picture;

pub use json::JsonSquare;
pub use look::{Depth, Look, ThemeChoice};
