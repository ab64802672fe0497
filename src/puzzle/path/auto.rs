//! The fastest exact path search: a lean A* while it pays, then breadth-first from both ends.
//!
//! A* crosses an open board in little more than the path's own squares, so this one keeps a bit a
//! square and never copies the board. Where walls spoil its estimate it would expand most of the
//! board, at several times the price of a breadth-first step, so it has a budget.

use std::cmp::Reverse;

use super::{Bidirectional, Compass, Ends, Outcome, PathMachine, Route};
use crate::board::{Board, Slot, Square};
use crate::puzzle::Machine;
use crate::watch::{Stopped, Watch};

/// How many squares A* may see: a share of the board that shrinks each time its estimate proves
/// too low, but all of a small board.
fn budget(board: &Board, rounds: usize) -> usize {
    (board.layout().area() / (8 + 4 * rounds)).max(4096)
}

pub fn solve(board: &Board, ends: Ends, watch: &Watch) -> Result<Outcome, Stopped> {
    if ends.obstacle(board).is_some() {
        return Ok(Outcome { route: None, expanded: 0 });
    }
    let spent = match Dive::new(board, ends).run() {
        Ok(outcome) => return Ok(outcome),
        Err(OverBudget { expanded }) => expanded,
    };
    let mut blind = PathMachine::<Bidirectional>::new(board, ends);
    blind.run(watch)?;
    let outcome = blind.outcome();
    Ok(Outcome { expanded: spent + outcome.expanded, ..outcome })
}

struct OverBudget {
    expanded: u64,
}

#[derive(Clone, Copy)]
struct Node {
    square: Square,
    /// The end is at least this many moves from here.
    remaining: u32,
    /// An index into the nodes. The start is its own parent.
    parent: u32,
}

/// A* that looks only at moves towards the end, as those keep the estimate.
///
/// When they run out, every unseen neighbour of that round's squares has an estimate two higher,
/// and the next round starts from those. So a square is first seen by a shortest way.
struct Dive<'a> {
    board: &'a Board,
    compass: Compass,
    seen: Vec<u64>,
    nodes: Vec<Node>,
    /// The nodes of this round that are still to expand, newest on top.
    pending: Vec<u32>,
}

impl<'a> Dive<'a> {
    fn new(board: &'a Board, Ends { start, end }: Ends) -> Self {
        let (layout, compass) = (board.layout(), Compass::new(board.piece(), end));
        let seen = vec![0; layout.slot_count().div_ceil(64)];
        let mut dive = Self { board, compass, seen, nodes: vec![], pending: vec![] };
        let remaining = compass.least_moves(start);
        dive.add(layout.slot(start), Node { square: start, remaining, parent: 0 });
        dive
    }

    fn run(mut self) -> Result<Outcome, OverBudget> {
        let (mut expanded, mut rounds, mut round_began) = (0, 1, 0);
        let mut last_round: Vec<u32> = Vec::new();
        loop {
            let budget = budget(self.board, rounds);
            while let Some(node) = self.pending.pop() {
                expanded += 1;
                let remaining = self.nodes[node as usize].remaining;
                if remaining == 0 {
                    return Ok(Outcome { route: Some(self.route_to(node)), expanded });
                }
                if self.nodes.len() > budget {
                    return Err(OverBudget { expanded });
                }
                self.add_neighbours(node, remaining);
            }
            if last_round.is_empty() {
                last_round.extend(round_began..self.nodes.len() as u32);
                // The square nearest the end is the likeliest to lead there.
                last_round.sort_by_key(|&node| Reverse(self.nodes[node as usize].remaining));
                round_began = self.nodes.len() as u32;
                rounds += 1;
            }
            match last_round.pop() {
                Some(node) => self.add_neighbours(node, u32::MAX),
                None => return Ok(Outcome { route: None, expanded }),
            }
        }
    }

    /// Adds the unseen neighbours whose bound on the moves to the end is below `limit`.
    fn add_neighbours(&mut self, parent: u32, limit: u32) {
        let (layout, from) = (self.board.layout(), self.nodes[parent as usize]);
        for (leap, slot) in layout.eight_jumps(layout.slot(from.square)) {
            let is_unseen = self.seen[slot.index() / 64] >> (slot.index() % 64) & 1 == 0;
            if self.board.plane()[slot] & is_unseen {
                let (square, remaining) = self.compass.after(from.square, from.remaining, leap);
                if remaining < limit {
                    self.add(slot, Node { square, remaining, parent });
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, slot: Slot, node: Node) {
        self.seen[slot.index() / 64] |= 1 << (slot.index() % 64);
        self.pending.push(self.nodes.len() as u32);
        self.nodes.push(node);
    }

    fn route_to(&self, last: u32) -> Route {
        let parent = |&node: &u32| (node != 0).then(|| self.nodes[node as usize].parent);
        let lineage = std::iter::successors(Some(last), parent);
        let mut squares: Vec<_> = lineage.map(|node| self.nodes[node as usize].square).collect();
        squares.reverse();
        Route::through(squares)
    }
}
