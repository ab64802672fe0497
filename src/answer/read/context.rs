//! What a text is read for, and the refusal to read it.

use crate::board::{Board, Square};
use crate::notation::{Notation, Written};
use crate::platform::IS_BROWSER;
use crate::text::excerpt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AnswerKind {
    Path,
    Tour,
    Placement,
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub board: &'a Board,
    pub kind: AnswerKind,
    pub notation: Notation,
    /// What `--after` says that the answer follows.
    pub marker: Option<&'a str>,
}

impl Context<'_> {
    pub fn is_path(self) -> bool {
        self.kind == AnswerKind::Path
    }

    pub fn is_tour(self) -> bool {
        self.kind == AnswerKind::Tour
    }

    pub fn is_placement(self) -> bool {
        self.kind == AnswerKind::Placement
    }

    /// Whether a square is one number.
    pub fn is_index(self) -> bool {
        self.notation == Notation::Index
    }

    pub fn sides(self) -> (usize, usize) {
        (self.board.width().into(), self.board.height().into())
    }

    pub fn square(self, written: Written) -> Result<Square, String> {
        written.on(self.board, self.notation)
    }

    /// One spelling for each square of the board.
    pub fn canonical(self, written: Written) -> Written {
        self.square(written).map_or(written, Written::Chess)
    }

    pub fn is_move(self, from: Written, to: Written) -> bool {
        let squares = self.square(from).ok().zip(self.square(to).ok());
        squares.is_some_and(|(from, to)| self.board.piece().move_between(from, to).is_some())
    }
}

/// What every refusal of a command ends with.
pub const WAY_OUT: &str = if IS_BROWSER {
    "Paste only the squares, one on each line."
} else {
    "Print only the squares, one on each line, or say --after TEXT to read only what follows TEXT."
};

/// Text that cannot be judged.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnreadAnswer(pub(super) String);

pub type Read<T> = Result<T, UnreadAnswer>;

impl UnreadAnswer {
    pub(super) fn quoting(text: &str, complaint: &str) -> Self {
        Self(format!("'{}' {complaint}", quote(text)))
    }
}

pub fn quote(text: &str) -> String {
    excerpt(&text.split_whitespace().take(20).collect::<Vec<_>>().join(" "))
}
