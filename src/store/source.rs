//! Where a board came from, and how that is named.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{BuiltIn, Stamp};
use crate::format::{BoardFile, Parsed, ReadError, StatedPuzzle};
use crate::puzzle::{Puzzle, PuzzleChoice};
use crate::text::printable;

/// Where a board can be read from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    BuiltIn(BuiltIn),
    File(PathBuf),
    /// A copy of unsaved edits.
    Recovered(PathBuf),
    StandardInput,
    Pasted(Arc<str>),
}

#[derive(Debug, Clone)]
pub struct Loaded {
    /// A board that was made rather than read has none.
    pub source: Option<Source>,
    pub parsed: Parsed,
    /// For a file, what it was like on disk.
    pub stamp: Option<Stamp>,
    /// It was pasted or made at random, so leaving it would lose it.
    pub is_unsaved: bool,
}

impl Loaded {
    pub fn unnamed(parsed: impl Into<Parsed>) -> Self {
        Self { source: None, parsed: parsed.into(), stamp: None, is_unsaved: false }
    }

    pub fn built_in(board: BuiltIn) -> Result<Self, ReadError> {
        let parsed = BoardFile::parse(board.text.as_bytes(), None)?;
        Ok(Self { source: Some(Source::BuiltIn(board)), ..Self::unnamed(parsed) })
    }

    /// The puzzle that it was certainly made for: it says so, is built in, or has an end.
    pub fn own_puzzle(&self) -> Option<Puzzle> {
        let (file, is_built_in) =
            (&self.parsed.file, matches!(self.source, Some(Source::BuiltIn(_))));
        (is_built_in || file.stated_puzzle().is_some() || file.board().end().is_some())
            .then(|| self.puzzle_choice().puzzle)
    }

    /// The puzzle that it is for, as far as can be told.
    pub fn puzzle_choice(&self) -> PuzzleChoice {
        let file = &self.parsed.file;
        file.stated_puzzle().unwrap_or(StatedPuzzle::by_marks(file.board())).into()
    }

    pub fn has_name(&self) -> bool {
        matches!(self.source, Some(Source::BuiltIn(_) | Source::File(_) | Source::Recovered(_)))
    }

    pub fn name(&self) -> String {
        board_name(self.source.as_ref())
    }
}

/// Without its folder.
pub fn board_name(source: Option<&Source>) -> String {
    match source {
        Some(Source::BuiltIn(board)) => board.name.to_owned(),
        Some(Source::File(path) | Source::Recovered(path)) => file_name(path),
        Some(Source::StandardInput | Source::Pasted(_)) | None => "untitled".to_owned(),
    }
}

impl Source {
    /// How errors name it.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(board) => board.name.to_owned(),
            Self::File(path) => shown(path),
            Self::Recovered(path) => file_name(path),
            Self::StandardInput => "<stdin>".to_owned(),
            Self::Pasted(_) => "pasted text".to_owned(),
        }
    }
}

/// A path as it is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn file_name(path: &Path) -> String {
    shown(path.file_name().map_or(path, Path::new))
}

/// What a copy of the unsaved edits to a board is called.
pub fn copy_name(board: &str, number: u32) -> String {
    let stem = Path::new(board).file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().filter(|&c| c.is_alphanumeric() || c == '-').take(40).collect();
    format!("{}-unsaved-{number}.txt", stem.split("-unsaved").next().unwrap_or_default())
}

/// There is none unless it is the name of such a copy.
pub fn copy_number(name: &str) -> Option<u32> {
    name.strip_suffix(".txt")?.rsplit_once("-unsaved-")?.1.parse().ok()
}
