//! What a search is held to.

use super::record::{Point, delta, is_move, point, square_at};
use crate::board::Board;
use crate::puzzle::Variation;
use crate::puzzle::path::{Ends, Marking, Skip};

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub board: &'a Board,
    pub ends: Ends,
    /// What it leaves open is the search's own choice.
    pub variation: Variation,
}

impl Rules<'_> {
    pub fn start(self) -> Point {
        point(self.ends.start)
    }

    pub fn end(self) -> Point {
        point(self.ends.end)
    }

    /// Why the piece cannot stand there.
    pub fn obstacle(self, at: Point) -> Option<Skip> {
        match square_at(self.board, at) {
            None => Some(Skip::OffBoard),
            Some(square) => (!self.board.is_open(square)).then_some(Skip::Forbidden),
        }
    }

    pub fn is_open(self, at: Point) -> bool {
        self.obstacle(at).is_none()
    }

    /// Where the moves land, in order, whether or not that is on the board.
    pub fn landings(self, (x, y): Point) -> impl Iterator<Item = Point> {
        let deltas = self.variation.move_order.unwrap_or_default().deltas(self.board.piece());
        deltas.map(move |(right, up)| (x.saturating_add(right), y.saturating_add(up)))
    }

    pub fn neighbours(self, from: Point) -> impl Iterator<Item = Point> {
        self.landings(from).filter(move |&to| self.is_open(to))
    }

    /// Which of the moves this is, in order. `None` if it is no move.
    pub fn move_number(self, from: Point, to: Point) -> Option<usize> {
        self.landings(from).position(|own| own == to)
    }

    pub fn is_move(self, from: Point, to: Point) -> bool {
        is_move(self.board, delta(from, to))
    }

    /// Otherwise a square that waits twice has to be taken twice.
    pub fn may_drop_repeats(self) -> bool {
        !matches!(self.variation.marking, Some(Marking::Taken | Marking::Never))
    }

    /// Whether a square has to be queued, given whether it has been queued and taken before, and
    /// whether the square that leads to it is a repeat.
    pub fn must_queue(self, was_queued: bool, was_taken: bool, is_from_repeat: bool) -> bool {
        match self.variation.marking.unwrap_or_default() {
            Marking::Queued => !was_queued,
            Marking::Taken => !was_taken,
            Marking::TakenOnce => !was_taken && !is_from_repeat,
            Marking::Never => true,
        }
    }
}
