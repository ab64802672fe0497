//! What a path is asked to join.

use crate::board::{Board, BoardError, Marks, Square};

/// The two squares to join. Both are on the board, though they may be forbidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ends {
    pub start: Square,
    pub end: Square,
}

/// Why a board's own marks give no ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MissingMark {
    Start,
    End,
}

/// What rules a path out without any search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Forbidden(Square),
    /// The piece could not get there on any board, as a camel cannot to the other colour.
    OutOfReach,
}

impl From<Ends> for Marks {
    fn from(ends: Ends) -> Self {
        Self { start: Some(ends.start), end: Some(ends.end) }
    }
}

impl Ends {
    pub fn new(board: &Board, start: Square, end: Square) -> Result<Self, BoardError> {
        board.slot(start).and(board.slot(end)).map(|_| Self { start, end })
    }

    pub fn marked(marks: Marks) -> Result<Self, MissingMark> {
        let start = marks.start.ok_or(MissingMark::Start)?;
        Ok(Self { start, end: marks.end.ok_or(MissingMark::End)? })
    }

    pub fn obstacle(self, board: &Board) -> Option<Obstacle> {
        let forbidden = [self.start, self.end].into_iter().find(|&end| !board.is_open(end));
        let is_in_reach = board.piece().can_ever_reach(self.start, self.end);
        forbidden.map(Obstacle::Forbidden).or((!is_in_reach).then_some(Obstacle::OutOfReach))
    }
}
