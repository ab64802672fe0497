//! One way to understand a container as a search, and the evidence for it.

use std::collections::HashSet;

use crate::board::Board;
use crate::trace::{Entry, Point, delta, is_move, leaps};

#[derive(Debug)]
pub struct Reading {
    /// They begin by queueing and taking the square that the search grows from.
    pub entries: Vec<Entry>,
    /// Otherwise the program began with that square's moves, and those two entries were added.
    pub queues_root: bool,
    /// How many squares were queued after the root, and how many of them by a move of the piece.
    queued: usize,
    pub legal: usize,
    /// The different steps from a square taken to a square queued.
    offsets: HashSet<Point>,
}

impl Reading {
    /// `None` unless the entries begin as a search from `root` does.
    pub fn new(mut entries: Vec<Entry>, root: Point, board: &Board) -> Option<Self> {
        let opening = [Entry::Queue(root), Entry::Take(root)];
        // A container may be made with the root in it.
        if entries.first() == Some(&opening[1]) {
            entries.insert(0, opening[0]);
        }
        let queues_root = entries.starts_with(&opening);
        if !queues_root {
            let early: Vec<_> = entries.iter().map_while(|entry| entry.queued()).collect();
            let legal = early.iter().filter(|&&to| is_move(board, delta(root, to))).count();
            if legal == 0 || !is_most(legal, early.len()) {
                return None;
            }
            // Seen from a1, a table of the moves begins the same way, but it never grows.
            let grows = entries[early.len()..].iter().any(|entry| entry.queued().is_some());
            if !grows && early.iter().any(|&(x, y)| x < 0 || y < 0) {
                return None;
            }
            entries.splice(..0, opening);
        }
        let offsets: Vec<_> = leaps(&entries).collect();
        let legal = offsets.iter().filter(|&&own| is_move(board, own)).count();
        let queued = offsets.len();
        Some(Self { entries, queues_root, queued, legal, offsets: offsets.into_iter().collect() })
    }

    pub fn root(&self) -> Option<Point> {
        self.entries[0].queued()
    }

    fn taken(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.entries.iter().filter_map(|entry| entry.taken())
    }

    pub fn stops_at(&self, end: Point) -> bool {
        self.taken().next_back() == Some(end) || self.entries.last() == Some(&Entry::Queue(end))
    }

    pub fn has_legal_moves(&self) -> bool {
        self.legal > 0 && is_most(self.legal, self.queued)
    }

    pub fn has_only_legal_moves(&self) -> bool {
        self.legal > 0 && self.legal == self.queued
    }

    /// As when a program has the right loop and a wrong table of moves, or one or two too many.
    pub fn has_fixed_moves(&self) -> bool {
        self.queues_root
            && self.offsets.len() <= 10
            && self.offsets.iter().any(|&own| own != (0, 0))
            && (self.is_first_in_first_out() || self.is_stack())
    }

    pub fn takes_only_root(&self) -> bool {
        self.entries.len() == 2
    }

    pub fn is_first_in_first_out(&self) -> bool {
        let mut queued = self.entries.iter().filter_map(|entry| entry.queued());
        self.taken().all(|square| queued.next() == Some(square))
    }

    /// Whether it always takes one of the newest moves. A program may push those in either order.
    pub fn is_stack(&self) -> bool {
        let mut batches = vec![Vec::new()];
        for &entry in &self.entries {
            if let Entry::Take(square) = entry {
                while batches.pop_if(|batch| batch.is_empty()).is_some() {}
                let Some(newest) = batches.last_mut() else { return false };
                let Some(place) = newest.iter().position(|&own| own == square) else {
                    return false;
                };
                newest.swap_remove(place);
                batches.push(Vec::new());
            } else if let Some(newest) = batches.last_mut() {
                newest.extend(entry.queued());
            }
        }
        true
    }
}

fn is_most(part: usize, all: usize) -> bool {
    4 * part >= 3 * all
}
