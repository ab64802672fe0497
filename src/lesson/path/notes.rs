//! What a path lesson draws in the squares and the search itself has no need to remember.

use crate::board::{Plane, Slot};
use crate::puzzle::path::{Ends, Side, Tree};

const SEEN: u32 = 1 << 31;
const DONE: u32 = 1 << 30;
const ON_ROUTE: u32 = 1 << 29;
const DISTANCE: u32 = ON_ROUTE - 1;

#[derive(Clone)]
pub struct Notes {
    /// A distance under the three flags.
    squares: Plane<u32>,
    /// The squares that the last step queued.
    fresh: Vec<Slot>,
    seen: u64,
}

impl Notes {
    pub fn new(tree: &Tree, ends: Ends<Slot>) -> Self {
        let mut notes =
            Self { squares: Plane::filled(tree.layout(), 0), fresh: Vec::new(), seen: 0 };
        notes.see(ends.start, 0);
        if tree[ends.end].is_from(Side::End) {
            notes.see(ends.end, 0);
        }
        notes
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

    pub fn fresh(&self) -> &[Slot] {
        &self.fresh
    }

    pub fn seen(&self) -> u64 {
        self.seen
    }

    pub fn see(&mut self, slot: Slot, distance: u32) {
        self.seen += u64::from(self.squares[slot] & SEEN == 0);
        self.squares[slot] = SEEN | distance;
    }

    pub fn finish(&mut self, slot: Slot) {
        self.squares[slot] |= DONE;
    }

    /// Notes that `slot` was expanded. The children that it has in the tree are the new squares.
    pub fn expand(&mut self, tree: &Tree, slot: Slot) {
        self.finish(slot);
        self.fresh.clear();
        for (_, to) in tree.layout().jumps(slot) {
            if tree.parent(to) == Some(slot) {
                self.see(to, (self.squares[slot] & DISTANCE) + 1);
                self.fresh.push(to);
            }
        }
    }

    pub fn put_on_route(&mut self, slot: Slot) {
        self.squares[slot] |= ON_ROUTE;
        self.fresh.clear();
    }

    pub fn bytes(&self) -> usize {
        self.squares.bytes()
    }
}
