//! What a path lesson draws in the squares and the search itself has no need to remember.

use crate::board::{Plane, Slot};
use crate::puzzle::path::{Ends, Side, Tree};

const SEEN: u32 = 1 << 31;
const DONE: u32 = 1 << 30;
const ON_ROUTE: u32 = 1 << 29;
const DISTANCE: u32 = ON_ROUTE - 1;

/// On a larger board, remembering steps would nearly halve the room for checkpoints.
const MOST_SQUARES_WITH_STEPS: usize = 1 << 16;

/// A square that the last step put on the queue or the stack.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub slot: Slot,
    pub was_seen: bool,
}

#[derive(Clone)]
pub struct Ledger {
    /// A distance under the three flags.
    squares: Plane<u32>,
    arrivals: Vec<Arrival>,
    /// How many squares have been seen at each distance, from the start and from the end.
    layers: [Vec<u64>; 2],
    seen: u64,
    steps: u32,
    /// The step at which each square was seen.
    seen_at: Option<Plane<u32>>,
}

impl Ledger {
    pub fn new(tree: &Tree, ends: Ends<Slot>) -> Self {
        let squares = Plane::filled(tree.layout(), 0);
        let is_small = tree.layout().area() <= MOST_SQUARES_WITH_STEPS;
        let seen_at = is_small.then(|| squares.clone());
        let mut ledger = Self {
            squares,
            arrivals: vec![],
            layers: Default::default(),
            seen: 0,
            steps: 0,
            seen_at,
        };
        ledger.see(tree, ends.start, 0);
        if tree[ends.end].is_from(Side::End) {
            ledger.see(tree, ends.end, 0);
        }
        ledger.arrivals.clear();
        ledger
    }

    pub fn distance(&self, slot: Slot) -> Option<u32> {
        (self.squares[slot] & SEEN != 0).then_some(self.squares[slot] & DISTANCE)
    }

    pub fn is_done(&self, slot: Slot) -> bool {
        self.squares[slot] & DONE != 0
    }

    pub fn is_on_route(&self, slot: Slot) -> bool {
        self.squares[slot] & ON_ROUTE != 0
    }

    pub fn arrival(&self, slot: Slot) -> Option<Arrival> {
        self.arrivals.iter().copied().find(|arrival| arrival.slot == slot)
    }

    /// The squares that the last step added.
    pub fn fresh(&self) -> impl DoubleEndedIterator<Item = Slot> + ExactSizeIterator {
        self.arrivals.iter().map(|arrival| arrival.slot)
    }

    pub fn layers(&self, side: Side) -> &[u64] {
        &self.layers[usize::from(side == Side::End)]
    }

    pub fn seen(&self) -> u64 {
        self.seen
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn seen_at(&self, slot: Slot) -> Option<u32> {
        self.seen_at.as_ref().map(|steps| steps[slot])
    }

    pub fn begin_step(&mut self) {
        self.steps += 1;
        self.arrivals.clear();
    }

    pub fn see(&mut self, tree: &Tree, slot: Slot, distance: u32) {
        let earlier = self.distance(slot);
        let layers = &mut self.layers[usize::from(tree[slot].is_from(Side::End))];
        if layers.len() <= distance as usize {
            layers.push(0);
        }
        layers[distance as usize] += 1;
        match earlier {
            Some(earlier) => layers[earlier as usize] -= 1,
            None => self.seen += 1,
        }
        self.squares[slot] = SEEN | distance;
        if let Some(steps) = &mut self.seen_at {
            steps[slot] = self.steps;
        }
        self.arrivals.push(Arrival { slot, was_seen: earlier.is_some() });
    }

    pub fn finish(&mut self, slot: Slot) {
        self.squares[slot] |= DONE;
    }

    /// Notes that `slot` was expanded. The children that it has in the tree are the new squares.
    pub fn expand(&mut self, tree: &Tree, slot: Slot) {
        self.finish(slot);
        for child in tree.children(slot) {
            self.see(tree, child, (self.squares[slot] & DISTANCE) + 1);
        }
    }

    pub fn put_on_route(&mut self, slot: Slot) {
        self.squares[slot] |= ON_ROUTE;
    }

    pub fn bytes(&self) -> usize {
        self.squares.bytes()
            + self.seen_at.as_ref().map_or(0, Plane::bytes)
            + self.layers.iter().map(|side| size_of_val(&side[..])).sum::<usize>()
    }
}
