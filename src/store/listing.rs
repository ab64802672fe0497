//! What the board menu offers in a folder.

use std::path::PathBuf;

use super::{Challenge, Loaded, Source};
use crate::puzzle::Puzzle;
use crate::text::printable;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub label: String,
    /// The label and the title, for the filter.
    pub words: String,
    pub kind: EntryKind,
    /// If it has been read as a board.
    pub summary: Option<Summary>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub title: String,
    pub puzzle: Puzzle,
    /// As a challenge, if it can be one.
    pub id: Option<String>,
}

impl Entry {
    pub fn new(label: String, kind: EntryKind, loaded: Option<Loaded>) -> Self {
        let summary = loaded.map(|loaded| Summary {
            title: printable(loaded.parsed.file.title().unwrap_or_default()),
            puzzle: loaded.puzzle_choice().puzzle,
            id: Challenge::new(loaded).ok().map(|own| own.id),
        });
        let words = format!("{label} {}", summary.as_ref().map_or("", |own| &own.title));
        Self { label, words, kind, summary }
    }

    /// The place and the heading of its group.
    pub fn group(&self) -> (usize, &'static str) {
        match (&self.kind, &self.summary) {
            (EntryKind::FileChooser, _) => (0, ""),
            (EntryKind::Board(Source::Recovered(_)), _) => (0, "Recovered edits"),
            (_, Some(Summary { puzzle, .. })) => (1 + *puzzle as usize, puzzle.row().title),
            (EntryKind::Board(_), None) => (usize::MAX - 1, "Other files"),
            (EntryKind::Folder(_), None) => (usize::MAX, "Folders"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum EntryKind {
    Board(Source),
    Folder(PathBuf),
    /// The browser's own dialog.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    FileChooser,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    /// The folder's name, or `None` for the current folder.
    pub place: Option<String>,
    pub entries: Vec<Entry>,
}
