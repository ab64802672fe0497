//! The one way in which each format is written.

use std::io::{self, BufWriter, Write};

use super::file::BoardFile;
use super::kind::Format;
use super::{contest, grid, list, matrix};
use crate::board::Piece;

impl BoardFile {
    /// Writes the board. Only [`Format::List`] and [`Format::Grid`] keep the marks, the piece and
    /// the texts.
    ///
    /// # Errors
    /// If the writer fails, or the format is [`Format::MovingAi`].
    pub fn write(&self, format: Format, writer: impl Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, writer);
        match format {
            Format::List => {
                list::write(self.board(), &mut out)?;
                self.write_key_lines(&mut out)?;
            }
            Format::Grid => {
                self.write_key_lines(&mut out)?;
                grid::write(self.board(), &mut out)?;
            }
            Format::Matrix(ones) => matrix::write(self.board(), ones, &mut out)?,
            Format::Contest => contest::write(self.board(), &mut out)?,
            Format::MovingAi => {
                let reason = "movingai maps can be read but not written";
                return Err(io::Error::new(io::ErrorKind::Unsupported, reason));
            }
        }
        out.flush()
    }

    fn write_key_lines(&self, out: &mut impl Write) -> io::Result<()> {
        let piece = self.board().piece();
        let spelling = (piece != Piece::KNIGHT).then(|| piece.spelling());
        for (key, text) in
            [("title", self.title()), ("about", self.about()), ("piece", spelling.as_deref())]
        {
            if let Some(text) = text {
                writeln!(out, "{key}: {text}")?;
            }
        }
        Ok(())
    }
}
