use std::io::{self, BufWriter, Read, Write};

use super::decode::{decode, read_bytes};
use super::detect::detect;
use super::lines::Lines;
use super::notes::LONGEST_TEXT;
use super::{Format, ReadError, contest, grid, list, matrix, movingai, preamble};
use crate::board::Board;

/// A board with the title and the `about:` line that a file can give it.
///
/// ```
/// use knightlab::{BoardFile, Format};
///
/// let file = BoardFile::read("title: Corner\n.#E\n...\nS..\n".as_bytes())?;
/// let mut list = Vec::new();
/// file.write(Format::List, &mut list)?;
/// assert_eq!(list, b"3\n1\nb3\nstart: a1\nend: c3\ntitle: Corner\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardFile {
    board: Board,
    title: Option<String>,
    about: Option<String>,
}

/// A file as it was read, with what saving it again needs to know.
#[derive(Debug, Clone)]
pub struct Parsed {
    pub file: BoardFile,
    pub format: Format,
    pub has_comments: bool,
}

impl BoardFile {
    /// A board without a title.
    pub fn new(board: Board) -> Self {
        Self { board, title: None, about: None }
    }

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

        let has_comments = lines.notes.would_lose_text();
        let file = lines.notes.attach(board, format, &first)?;
        Ok(Parsed { file, format, has_comments })
    }

    /// Writes the board. Only [`Format::List`] and [`Format::Grid`] keep the marks and the texts.
    ///
    /// # Errors
    /// If the writer fails, or the format is [`Format::MovingAi`].
    pub fn write(&self, format: Format, writer: impl Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, writer);
        match format {
            Format::List => {
                list::write(&self.board, &mut out)?;
                self.write_texts(&mut out)?;
            }
            Format::Grid => {
                self.write_texts(&mut out)?;
                grid::write(&self.board, &mut out)?;
            }
            Format::Matrix(ones) => matrix::write(&self.board, ones, &mut out)?,
            Format::Contest => contest::write(&self.board, &mut out)?,
            Format::MovingAi => {
                let reason = "movingai maps can be read but not written";
                return Err(io::Error::new(io::ErrorKind::Unsupported, reason));
            }
        }
        out.flush()
    }

    fn write_texts(&self, out: &mut impl Write) -> io::Result<()> {
        for (key, text) in [("title", &self.title), ("about", &self.about)] {
            if let Some(text) = text {
                writeln!(out, "{key}: {text}")?;
            }
        }
        Ok(())
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board, to edit.
    pub fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    /// The board, without the texts.
    pub fn into_board(self) -> Board {
        self.board
    }

    /// The title. It comes from the file as it is, so it may hold control characters.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// What the board is for. Like the title, it may hold control characters.
    pub fn about(&self) -> Option<&str> {
        self.about.as_deref()
    }

    /// Sets the title, as one trimmed line of at most 10,000 characters. An empty one removes it.
    pub fn set_title(&mut self, title: &str) {
        self.title = one_line(title);
    }

    /// Sets the `about:` line in the same way.
    pub fn set_about(&mut self, about: &str) {
        self.about = one_line(about);
    }
}

/// Whatever is set must read back, so nothing may end the line or the file early.
fn one_line(text: &str) -> Option<String> {
    let text: String = text.trim().chars().take(LONGEST_TEXT).collect();
    let line = text.replace(['\n', '\r', '\0', '\u{1a}'], " ");
    Some(line.trim().to_owned()).filter(|line| !line.is_empty())
}
