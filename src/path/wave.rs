//! The queue of a breadth-first search, kept as two layers so that it knows where each ends.

use std::hint::select_unpredictable;

use super::machine::Expansion;
use super::tree::Mark;
use super::{Side, Tree};
use crate::board::Slot;

#[derive(Clone)]
pub struct Wave {
    side: Side,
    /// The squares that are `depth` moves from the root. The first `taken` have left the queue.
    layer: Vec<Slot>,
    taken: usize,
    next_layer: Vec<Slot>,
    depth: u32,
    in_finished_layers: u64,
}

impl Wave {
    pub fn new(tree: &mut Tree, root: Slot, side: Side) -> Self {
        tree[root] = Mark::root(side);
        Self {
            side,
            layer: vec![root],
            taken: 0,
            next_layer: vec![],
            depth: 0,
            in_finished_layers: 0,
        }
    }

    pub fn depth(&self) -> u32 {
        self.depth
    }

    pub fn expanded(&self) -> u64 {
        self.in_finished_layers + self.taken as u64
    }

    pub fn waiting_count(&self) -> usize {
        self.layer.len() - self.taken + self.next_layer.len()
    }

    /// The queue, front first.
    pub fn waiting(&self) -> impl Iterator<Item = Slot> {
        self.layer[self.taken..].iter().chain(&self.next_layer).copied()
    }

    #[inline]
    pub fn take(&mut self) -> Slot {
        self.taken += 1;
        self.layer[self.taken - 1]
    }

    /// Queues the unseen neighbours of `from`, and tells whether the other side has seen any.
    ///
    /// Whether a neighbour is new is a coin toss to the branch predictor. So each one is written
    /// to the queue, and the length moves past it only if it is new.
    #[inline]
    pub fn spread(&mut self, tree: &mut Tree, from: Slot) -> bool {
        let length = self.next_layer.len();
        self.next_layer.extend([Slot::default(); 8]);
        let room = &mut self.next_layer[length..][..8];
        let (mut queued, mut touched) = (0, false);
        for (leap, to) in tree.layout().jumps(from) {
            let mark = tree[to];
            let is_new = mark == Mark::UNSEEN;
            tree[to] = select_unpredictable(is_new, Mark::reached(self.side, leap), mark);
            room[queued] = to;
            queued += usize::from(is_new);
            touched |= mark.is_from(self.side.other());
        }
        self.next_layer.truncate(length + queued);
        touched
    }

    /// Moves on to the next layer if this one is used up.
    #[inline]
    pub fn end_step(&mut self) -> Expansion {
        if self.taken < self.layer.len() {
            return Expansion::More;
        }
        if self.next_layer.is_empty() {
            return Expansion::Exhausted;
        }
        self.in_finished_layers += self.taken as u64;
        self.taken = 0;
        self.depth += 1;
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        self.next_layer.clear();
        Expansion::Milestone
    }
}
