//! What the interface is opened with.

use std::path::PathBuf;

use super::watching::Watched;
use crate::answer::Submission;
use crate::notation::Notation;
use crate::puzzle::{Method, PuzzleChoice};
use crate::store::{Link, Loaded, Progress, Source, View};

/// What the command line or a link asked for, and what earlier visits left.
pub struct Options {
    pub loaded: Loaded,
    pub opening: Opening,
    pub puzzle_choice: PuzzleChoice,
    pub method: Option<Method>,
    pub notation: Notation,
    pub progress: Progress,
    /// The copies of unsaved edits, newest first.
    pub recovered: Vec<PathBuf>,
    /// What `~` stands for in a typed path.
    pub home: Option<PathBuf>,
}

impl Options {
    /// Of a first visit to a board, with nothing else asked for.
    pub fn new(loaded: Loaded, progress: Progress) -> Self {
        Self {
            puzzle_choice: loaded.puzzle_choice(),
            loaded,
            opening: Opening::View(View::Board),
            method: None,
            notation: Notation::default(),
            progress,
            recovered: Vec::new(),
            home: None,
        }
    }

    pub fn of_link(link: Link, mut progress: Progress) -> Self {
        let Link { board, set, method, view, notation } = link;
        progress.use_set(set);
        let loaded = board.unwrap_or_else(|| progress.first_unsolved().loaded.clone());
        Self { opening: Opening::View(view), method, notation, ..Self::new(loaded, progress) }
    }
}

/// What to show first.
pub enum Opening {
    View(View),
    Answer(Box<Submission>),
    Menu(PathBuf),
    /// The user's own search.
    Watched(Watched),
    /// The question of what 1 means in this file.
    Matrix(Source),
}
