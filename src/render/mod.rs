//! A frame as characters and colours, for the interface and the commands alike.

pub mod glyph;
mod look;
pub mod picture;

pub use look::{Depth, Look, ThemeChoice};
