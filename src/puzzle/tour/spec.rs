//! What a tour is asked to be.

use crate::board::{Board, BoardError, Marks, Square};
use crate::listed::listed;
use crate::named::named;
use crate::notation::Namer;

listed! {
    /// Whether a tour must end a move from where it began.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum TourKind {
        /// It may end anywhere.
        Open,
        /// One more move leads back to its first square. It has at least four squares.
        Closed,
    }
}

named!(TourKind, "a kind of tour", |kind| match kind {
    Self::Open => "open",
    Self::Closed => "closed",
});

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TourSpec {
    /// On the board, though it may be forbidden. Without one the tour starts anywhere.
    pub start: Option<Square>,
    pub kind: TourKind,
}

impl TourSpec {
    pub fn new(board: &Board, start: Option<Square>, kind: TourKind) -> Result<Self, BoardError> {
        start.map(|start| board.slot(start)).transpose().map(|_| Self { start, kind })
    }

    pub fn is_closed(self) -> bool {
        self.kind == TourKind::Closed
    }

    /// The start, where it matters: a closed tour can be begun on any of its squares.
    pub fn fixed_end(self) -> Option<Square> {
        self.start.filter(|_| !self.is_closed())
    }

    /// How many of the tour's ends are left to the search.
    pub fn free_ends(self) -> usize {
        if self.is_closed() { 0 } else { 2 - usize::from(self.start.is_some()) }
    }

    pub fn fewest_squares(self) -> usize {
        if self.is_closed() { 4 } else { 1 }
    }

    /// Those of a tour of so many squares.
    pub fn moves(self, squares: usize) -> usize {
        squares.saturating_sub(usize::from(!self.is_closed()))
    }

    /// ` from a1`, or nothing.
    pub fn origin(self, namer: Namer) -> String {
        self.start.map(|start| format!(" from {}", namer.name(start))).unwrap_or_default()
    }
}

impl From<TourSpec> for Marks {
    fn from(spec: TourSpec) -> Self {
        Self { start: spec.start, end: None }
    }
}
