//! The squares visited so far, as a search that backtracks keeps them.

use crate::board::{Board, Layout, MoveSet, Plane, Slot};

#[derive(Debug, Clone, Copy)]
pub struct Visit {
    pub slot: Slot,
    /// The moves from it that are still to be tried.
    pub untried: MoveSet,
}

#[derive(Clone)]
pub struct Trail {
    pub visits: Vec<Visit>,
    /// The moves from each square to unvisited ones. A visited square keeps those that it had.
    onward: Plane<MoveSet>,
    squares: usize,
}

impl Trail {
    pub fn new(board: &Board) -> Self {
        Self { visits: Vec::new(), onward: board.move_sets(), squares: board.open_count() }
    }

    pub fn layout(&self) -> Layout {
        self.onward.layout()
    }

    pub fn onward(&self) -> &Plane<MoveSet> {
        &self.onward
    }

    /// How many a whole tour has.
    pub fn squares(&self) -> usize {
        self.squares
    }

    /// How many squares are unvisited.
    pub fn left(&self) -> usize {
        self.squares - self.visits.len()
    }

    #[inline]
    pub fn enter(&mut self, slot: Slot) {
        self.offer(slot, false);
        self.visits.push(Visit { slot, untried: self.onward[slot] });
    }

    #[inline]
    pub fn leave(&mut self) -> Option<Slot> {
        let slot = self.visits.pop()?.slot;
        self.offer(slot, true);
        Some(slot)
    }

    /// Tells a square's unvisited neighbours whether they may move to it.
    #[inline]
    pub fn offer(&mut self, slot: Slot, is_free: bool) {
        for leap in self.onward[slot].iter() {
            let neighbour = self.onward.jump(slot, leap);
            self.onward[neighbour].set(leap.reversed(), is_free);
        }
    }

    pub fn bytes(&self) -> usize {
        self.onward.bytes() + size_of_val(&*self.visits)
    }
}
