//! Breadth-first search from both ends: a layer of the smaller side at a time, the start's on a
//! tie, until they touch.
//!
//! The first touch is a shortest path. The resting side has whole layers, and only its last can
//! be touched: a square of an earlier one would have claimed the toucher when it was expanded.

use super::machine::Expansion;
use super::{Ends, Side, Strategy, Tree, Wave};
use crate::board::Slot;

#[derive(Clone)]
pub struct Bidirectional {
    from_start: Wave,
    from_end: Wave,
    turn: Side,
}

impl Bidirectional {
    pub fn wave(&self, side: Side) -> &Wave {
        match side {
            Side::Start => &self.from_start,
            Side::End => &self.from_end,
        }
    }

    #[cold]
    fn meeting(&self, tree: &Tree, square: Slot) -> Expansion {
        let mut neighbours = tree.layout().jumps(square).map(|(_, to)| to);
        let other = neighbours.find(|&to| tree[to].is_from(self.turn.other()));
        let other = other.expect("the wave has just touched such a neighbour");
        match self.turn {
            Side::Start => Expansion::Met(square, other),
            Side::End => Expansion::Met(other, square),
        }
    }
}

impl Strategy for Bidirectional {
    fn new(tree: &mut Tree, ends: Ends) -> Self {
        // The start goes last, so that it owns the square if both ends are the same.
        let from_end = Wave::new(tree, ends.end, Side::End);
        let from_start = Wave::new(tree, ends.start, Side::Start);
        Self { from_start, from_end, turn: Side::Start }
    }

    #[inline]
    fn expand(&mut self, tree: &mut Tree, ends: Ends) -> (Slot, Expansion) {
        let wave = match self.turn {
            Side::Start => &mut self.from_start,
            Side::End => &mut self.from_end,
        };
        let square = wave.take();
        if ends.start == ends.end {
            return (square, Expansion::Reached);
        }
        if wave.spread(tree, square) {
            return (square, self.meeting(tree, square));
        }
        let expansion = wave.end_step();
        if matches!(expansion, Expansion::Milestone) {
            let end_is_smaller = self.from_end.waiting_count() < self.from_start.waiting_count();
            self.turn = if end_is_smaller { Side::End } else { Side::Start };
        }
        (square, expansion)
    }

    fn expanded(&self) -> u64 {
        self.from_start.expanded() + self.from_end.expanded()
    }
}
