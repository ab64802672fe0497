//! Random boards. A seed gives the same board on every platform and in every release.

use std::hash::{BuildHasher, RandomState};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{Board, BoardError, Piece, Square};

/// Part of the promise that a seed keeps its board: never change it.
const STREAM: u64 = 0x006b_6e69_6768_7473;

/// What board to make.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Recipe {
    pub width: u16,
    pub height: u16,
    /// The share of squares to forbid, from 0 to 100.
    pub percent: f64,
    /// Whether to mark `a1` and the far corner.
    pub marks: bool,
    pub piece: Piece,
}

impl Recipe {
    pub fn forbidden_count(self) -> usize {
        (f64::from(self.width) * f64::from(self.height) * self.percent / 100.0).round() as usize
    }

    /// Forbids exactly the asked share, rounded, with every choice of squares equally likely.
    pub fn board(self, seed: u64) -> Result<Board, BoardError> {
        let mut board = Board::new(self.width, self.height)?;
        board.set_piece(self.piece);
        if self.marks {
            board.set_start(Some(Square::new(0, 0)))?;
            board.set_end(Some(Square::new(self.width - 1, self.height - 1)))?;
        }
        let marks = [board.start(), board.end()];
        let unmarked = |square: &Square| !marks.contains(&Some(*square));

        let mut random = Pcg32::new(seed, STREAM);
        let mut to_forbid = self.forbidden_count() as u64;
        let mut candidates = board.squares().filter(unmarked).count() as u64;
        for square in board.squares().filter(unmarked) {
            // Selection sampling: take this square with probability to_forbid / candidates.
            if (u64::from(random.next_u32()) * candidates) >> 32 < to_forbid {
                board.forbid(square)?;
                to_forbid -= 1;
            }
            candidates -= 1;
        }
        Ok(board)
    }
}

/// A seed that differs from run to run and is short enough to retype.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Reads `20`, `12.5` or `20%`.
pub fn parse_percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse().ok();
    percent.filter(|share| (0.0..=100.0).contains(share)).ok_or("a share is a number from 0 to 100")
}
