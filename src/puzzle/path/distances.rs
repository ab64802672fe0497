//! The fewest moves from one square to every other.

use super::strategy::Expansion;
use super::{Side, Tree, Wave};
use crate::board::{Board, Layout, Plane, Slot, Square};
use crate::watch::{Stopped, Watch};

#[derive(Debug, Clone)]
pub struct Distances {
    moves: Plane<u32>,
}

impl Distances {
    const UNREACHED: u32 = u32::MAX;

    pub fn from(board: &Board, start: Square, watch: &Watch) -> Result<Self, Stopped> {
        let mut moves = Plane::filled(board.layout(), Self::UNREACHED);
        let start = board.layout().slot(start);
        if !board.plane()[start] {
            return Ok(Self { moves });
        }
        let mut tree = Tree::unexplored(board);
        let mut wave = Wave::new(&mut tree, start, Side::Start);
        loop {
            let square = wave.take();
            moves[square] = wave.depth();
            wave.spread(&mut tree, square);
            match wave.end_step() {
                Expansion::Exhausted => return Ok(Self { moves }),
                Expansion::Milestone => watch.report(wave.waiting_count())?,
                _ => {}
            }
        }
    }

    pub fn layout(&self) -> Layout {
        self.moves.layout()
    }

    pub fn to(&self, slot: Slot) -> Option<u32> {
        Some(self.moves[slot]).filter(|&moves| moves != Self::UNREACHED)
    }

    /// The neighbours of `slot` that are one move nearer the start.
    pub fn parents(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        let nearer = self.to(slot).and_then(|moves| moves.checked_sub(1));
        let neighbours = self.layout().jumps(slot).map(|(_, to)| to);
        neighbours.filter(move |&to| Some(self.moves[to]) == nearer)
    }
}
