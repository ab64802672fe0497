//! What a search did, as it was recorded.

use crate::board::{Board, Delta, Square};

/// A column and a rank from 0. Unlike a `Square`, it can lie left of or below the board.
pub type Point = (i32, i32);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trace {
    pub entries: Vec<Entry>,
    /// Any waiting square may be taken next, as from a heap or from a layer that has no order.
    pub best_first: bool,
    pub ending: Ending,
    /// What the program printed or returned as its answer.
    pub answer: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Queue(Point),
    Take(Point),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// The program was stopped at a limit, which this sentence names.
    Cut(String),
    /// With the program's own message.
    Crashed(String),
}

impl Entry {
    pub fn queued(self) -> Option<Point> {
        if let Self::Queue(at) = self { Some(at) } else { None }
    }

    pub fn taken(self) -> Option<Point> {
        if let Self::Take(at) = self { Some(at) } else { None }
    }
}

pub fn point(square: Square) -> Point {
    (square.x().into(), square.y().into())
}

/// `None` if it is off the board.
pub fn square_at(board: &Board, (x, y): Point) -> Option<Square> {
    Some(Square::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&at| board.contains(at))
}

pub fn delta(from: Point, to: Point) -> Delta {
    (to.0.saturating_sub(from.0), to.1.saturating_sub(from.1))
}

pub fn is_move(board: &Board, leap: Delta) -> bool {
    board.piece().deltas().contains(&leap)
}

/// To each square that is queued, from the one that was taken last.
pub fn leaps(entries: &[Entry]) -> impl Iterator<Item = Delta> {
    let mut from = None;
    entries.iter().filter_map(move |entry| {
        from = entry.taken().or(from);
        Some(delta(from?, entry.queued()?))
    })
}
