//! Board files: lenient readers that never guess, and one canonical writer for each format.

mod contest;
mod count;
mod decode;
mod detect;
mod error;
mod file;
mod grid;
mod line;
mod lines;
mod list;
mod matrix;
mod movingai;
mod notes;
mod picture;
mod preamble;

#[cfg(test)]
mod tests;

pub use decode::{decode, read_bytes};
pub use error::{ReadError, ReadErrorKind};
pub use file::{BoardFile, Parsed};

use crate::notation::{Notation, Written};

/// The shape of a board file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A size, a count, then that many forbidden squares: `4 2 b4 d1`.
    List,
    /// A picture, top rank first: `.` open, `#` forbidden, `S` start, `E` end, `B` both.
    Grid,
    /// Rows of 0 and 1, top rank first.
    Matrix(Ones),
    /// `n count` or `rows cols count`, then `row col` pairs, from 1 at the top left.
    Contest,
    /// A `.map` file of the Moving AI benchmarks. It can be read but not written.
    MovingAi,
}

impl Format {
    /// Whether a file in this format keeps the marks, the title and the `about:` line.
    pub(crate) fn keeps_everything(self) -> bool {
        matches!(self, Self::List | Self::Grid)
    }

    /// A contest file has just used two numbers as row and column, so x and y cannot be assumed.
    pub(crate) fn is_ambiguous(self, square: Written, notation: Notation) -> bool {
        self == Self::Contest && square.is_numeric() && notation == Notation::Chess
    }
}

/// What 1 means in a matrix of 0 and 1. Judges disagree, so it is never guessed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ones {
    /// 1 is an open square.
    Open,
    /// 1 is a forbidden square.
    Forbidden,
}
