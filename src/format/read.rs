//! The stages of reading, put together.

use std::io::Read;

use super::decode::{decode, read_bytes};
use super::detect::detect;
use super::error::ReadError;
use super::file::BoardFile;
use super::kind::Format;
use super::lines::Lines;
use super::{contest, grid, list, matrix, movingai, preamble};

/// A file as it was read, with what saving it again needs to know.
#[derive(Debug, Clone)]
pub struct Parsed {
    pub file: BoardFile,
    pub format: Format,
    pub has_comments: bool,
}

/// A board that was made rather than read.
impl From<BoardFile> for Parsed {
    fn from(file: BoardFile) -> Self {
        Self { file, format: Format::Grid, has_comments: false }
    }
}

impl BoardFile {
    /// Reads a board in whichever format its content shows.
    ///
    /// # Errors
    /// If the reader fails, gives more than 128 MiB, or gives anything but one unambiguous board.
    pub fn read(reader: impl Read) -> Result<Self, ReadError> {
        Ok(Self::parse(&read_bytes(reader)?, None)?.file)
    }

    /// Reads a board in the given format.
    ///
    /// # Errors
    /// As [`Self::read`].
    pub fn read_as(format: Format, reader: impl Read) -> Result<Self, ReadError> {
        Ok(Self::parse(&read_bytes(reader)?, Some(format))?.file)
    }

    pub(crate) fn parse(bytes: &[u8], format: Option<Format>) -> Result<Parsed, ReadError> {
        let text = decode(bytes)?;
        // DOS tools end a file with Ctrl-Z.
        let mut lines = Lines::new(text.trim_end_matches('\u{1a}'));
        preamble::skip(&mut lines);
        let Some(first) = lines.ahead().next() else {
            return Err(ReadError::of_file("the file is empty: it has no size and no rows"));
        };
        let format = format.map_or_else(|| detect(&lines, first), Ok)?;
        let board = match format {
            Format::List => list::read(&mut lines),
            Format::Grid => grid::read(&mut lines),
            Format::Matrix(ones) => matrix::read(&mut lines, ones),
            Format::Contest => contest::read(&mut lines),
            Format::MovingAi => movingai::read(&mut lines),
        }?;

        let has_comments = lines.keys.would_lose_text();
        let file = lines.keys.attach(board, format, &first)?;
        Ok(Parsed { file, format, has_comments })
    }
}
