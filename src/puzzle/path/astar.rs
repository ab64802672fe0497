//! A*, guided by the least moves that the piece could need with nothing in its way.
//!
//! A square's estimate is the moves to it plus that bound from it. One move changes the
//! bound by exactly one, so the estimate stays or rises by two, and two stacks do the work of
//! a heap. Among equal estimates the newest square goes first.

use super::strategy::Expansion;
use super::tree::Visit;
use super::{Ends, Side, Strategy, Tree};
use crate::board::{Piece, Slot, Square};

#[derive(Clone)]
pub struct AStar {
    piece: Piece,
    goal: Square,
    estimate: u32,
    /// Squares at the current estimate. The top one is never closed.
    best: Vec<Slot>,
    /// Squares whose estimate is two more.
    later: Vec<Slot>,
    expanded: u64,
}

impl AStar {
    /// The end is at least this many moves from `square`.
    pub fn remaining(&self, square: Square) -> u32 {
        self.piece.least_moves(square, self.goal)
    }

    #[inline]
    fn queue_neighbours(&mut self, tree: &mut Tree, from: Slot) {
        let here = tree.layout().square(from);
        let remaining = self.remaining(here);
        for (leap, to) in tree.layout().jumps(from) {
            // A queued square may still be reached by a shorter way, so only a taken one is final.
            if tree[to].is_closed() {
                continue;
            }
            if self.piece.landing(here, leap).is_some_and(|there| self.remaining(there) < remaining)
            {
                self.best.push(to);
            } else if tree[to] == Visit::UNSEEN {
                self.later.push(to);
            } else {
                continue;
            }
            tree[to] = Visit::reached(Side::Start, leap);
        }
    }

    fn drop_closed(&mut self, tree: &Tree) {
        while self.best.pop_if(|top| tree[*top].is_closed()).is_some() {}
    }
}

/// What the lessons read.
#[cfg(feature = "app")]
impl AStar {
    /// No path is shorter than this.
    pub fn estimate(&self) -> u32 {
        self.estimate
    }

    /// The entries of both stacks, next first. A square that was found again is there twice.
    pub fn entries(&self) -> impl Iterator<Item = Slot> {
        self.best.iter().rev().chain(self.later.iter().rev()).copied()
    }
}

impl Strategy for AStar {
    fn new(tree: &mut Tree, ends: Ends<Slot>) -> Self {
        tree[ends.start] = Visit::root(Side::Start);
        let (piece, goal) = (tree.layout().piece(), tree.layout().square(ends.end));
        let mut search =
            Self { piece, goal, estimate: 0, best: vec![ends.start], later: vec![], expanded: 0 };
        search.estimate = search.remaining(tree.layout().square(ends.start));
        search
    }

    #[inline]
    fn expand(&mut self, tree: &mut Tree, ends: Ends<Slot>) -> (Slot, Expansion) {
        let square = self.best.pop().expect("the last step left a square to take");
        tree[square] = tree[square].closed();
        self.expanded += 1;
        if square == ends.end {
            return (square, Expansion::Reached);
        }
        self.queue_neighbours(tree, square);
        self.drop_closed(tree);
        if !self.best.is_empty() {
            return (square, Expansion::More);
        }
        std::mem::swap(&mut self.best, &mut self.later);
        self.drop_closed(tree);
        if self.best.is_empty() {
            return (square, Expansion::Exhausted);
        }
        self.estimate += 2;
        (square, Expansion::Milestone)
    }

    fn expanded(&self) -> u64 {
        self.expanded
    }
}
