//! Board files: lenient readers that never guess, and one canonical writer for each format.

mod contest;
mod decode;
mod detect;
mod error;
mod file;
mod grid;
mod items;
mod keys;
mod kind;
mod line;
mod lines;
mod list;
mod matrix;
mod movingai;
mod preamble;
mod prose;
mod read;
mod rows;
mod symbols;
mod write;

#[cfg(test)]
mod tests;

pub use decode::{decode, read_bytes};
pub use error::{ReadError, ReadErrorKind};
pub use file::BoardFile;
pub use kind::{Format, Ones};
pub use read::Parsed;
