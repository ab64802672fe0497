//! Boards to and from strings, by the standard traits.

use std::fmt;
use std::str::FromStr;

use super::error::ReadError;
use super::file::BoardFile;
use super::kind::Format;
use crate::board::Board;

impl FromStr for BoardFile {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(BoardFile::into_board)
    }
}

/// As [`Format::Grid`], without the last line break.
impl fmt::Display for BoardFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut grid = Vec::new();
        self.write(Format::Grid, &mut grid).or(Err(fmt::Error))?;
        f.write_str(String::from_utf8_lossy(&grid).trim_end())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        BoardFile::new(self.clone()).fmt(f)
    }
}
