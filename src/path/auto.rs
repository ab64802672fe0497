//! The fastest exact path search: a lean A* while it pays, then breadth-first from both ends.
//!
//! A* crosses an open board in little more than the path's own squares, so this one keeps a bit a
//! square and never copies the board. Where walls spoil its estimate it would expand most of the
//! board, at several times the price of a breadth-first step, so it has a budget.

use std::cmp::Reverse;

use super::{Bidirectional, Ends, Outcome, PathMachine, Route};
use crate::board::{Board, Slot, Square, open_distance};
use crate::search::Machine;
use crate::watch::{Stopped, Watch};

/// A* gives up once it has seen one square in this many, and sooner the more often its estimate
/// has proved too low.
const BUDGET_SHARE: usize = 5;
/// It never gives up on a small board.
const LEAST_BUDGET: usize = 4096;

pub fn solve(board: &Board, ends: Ends, watch: &Watch) -> Result<Outcome, Stopped> {
    if !board.plane()[ends.start] || !board.plane()[ends.end] {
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
    /// An index into the nodes. The start is its own parent.
    parent: u32,
}

/// A* that looks only at moves towards the end, as those keep the estimate.
///
/// When they run out, every unseen neighbour of the squares just expanded has an estimate two
/// higher, and those begin the next round. So a square is first seen by a shortest way.
struct Dive<'a> {
    board: &'a Board,
    goal: Square,
    seen: Vec<u64>,
    nodes: Vec<Node>,
    /// The nodes of this round that are still to expand, newest on top.
    pending: Vec<u32>,
}

impl<'a> Dive<'a> {
    fn new(board: &'a Board, ends: Ends) -> Self {
        let layout = board.layout();
        let seen = vec![0; layout.slot_count().div_ceil(64)];
        let mut dive =
            Self { board, goal: layout.square(ends.end), seen, nodes: vec![], pending: vec![] };
        dive.add(ends.start, layout.square(ends.start), 0);
        dive
    }

    fn run(mut self) -> Result<Outcome, OverBudget> {
        let (mut expanded, mut rounds, mut round_began) = (0, 0, 0);
        while !self.pending.is_empty() {
            rounds += 1;
            let budget = LEAST_BUDGET.max(self.board.layout().area() / BUDGET_SHARE / rounds);
            while let Some(node) = self.pending.pop() {
                expanded += 1;
                let square = self.nodes[node as usize].square;
                if square == self.goal {
                    return Ok(Outcome { route: Some(self.route_to(node)), expanded });
                }
                if self.nodes.len() > budget {
                    return Err(OverBudget { expanded });
                }
                self.add_neighbours(node, self.remaining(square));
            }
            let round = round_began..self.nodes.len() as u32;
            round_began = round.end;
            round.for_each(|node| self.add_neighbours(node, u32::MAX));
            // The square nearest the end goes on top.
            let (nodes, goal) = (&self.nodes, self.goal);
            self.pending.sort_by_cached_key(|&node| {
                Reverse(open_distance(nodes[node as usize].square, goal))
            });
        }
        Ok(Outcome { route: None, expanded })
    }

    /// Adds the unseen neighbours that are fewer than `limit` moves from the end on an open board.
    fn add_neighbours(&mut self, node: u32, limit: u32) {
        let (layout, from) = (self.board.layout(), self.nodes[node as usize].square);
        for (leap, slot) in layout.jumps(layout.slot(from)) {
            let is_unseen = self.seen[slot.index() / 64] >> (slot.index() % 64) & 1 == 0;
            if (self.board.plane()[slot] & is_unseen)
                && let Some(square) =
                    leap.from(from).filter(|&square| self.remaining(square) < limit)
            {
                self.add(slot, square, node);
            }
        }
    }

    fn add(&mut self, slot: Slot, square: Square, parent: u32) {
        self.seen[slot.index() / 64] |= 1 << (slot.index() % 64);
        self.pending.push(self.nodes.len() as u32);
        self.nodes.push(Node { square, parent });
    }

    fn remaining(&self, square: Square) -> u32 {
        open_distance(square, self.goal)
    }

    fn route_to(&self, last: u32) -> Route {
        let parent = |&node: &u32| (node != 0).then(|| self.nodes[node as usize].parent);
        let lineage = std::iter::successors(Some(last), parent);
        let mut squares: Vec<_> = lineage.map(|node| self.nodes[node as usize].square).collect();
        squares.reverse();
        Route { squares }
    }
}
