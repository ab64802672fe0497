//! Board files: lenient readers that never guess, and one canonical writer for each format.
//!
//! Reading goes through stages:
//!
//! 1. `read` makes text of bytes.
//! 2. `lines` passes on the lines of data, and leaves `key:` lines and comments to `keys`.
//! 3. `heading` takes the words above the data, which `prose` tells from rows.
//! 4. `single` tells the format, and `listed`, `movingai`, `fen` or `rows` reads it.
//! 5. `heading` then sees that its words were no part of the board.
//!
//! `batch` reads many boards.

mod batch;
mod chess;
mod error;
mod fen;
mod file;
mod heading;
mod items;
mod keys;
mod kind;
mod lines;
mod listed;
mod movingai;
mod prose;
mod read;
mod rows;
mod single;
mod stated;
mod symbols;
mod write;

#[cfg(test)]
mod tests;

pub use error::{ReadError, ReadErrorKind};
pub use fen::is_in as is_fen;
pub use file::BoardFile;
pub use kind::{Format, Ones};
pub use read::{decode, read_bytes};
pub use single::{Parsed, ReadOptions};
pub use stated::StatedPuzzle;
pub use symbols::Symbols;
