//! Random numbers and boards. A seed gives the same ones on every platform and in every release.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{Board, BoardError, Square};

/// Part of the promise that a seed keeps its board: never change it.
const STREAM: u64 = 0x006b_6e69_6768_7473;
const PERCENTS: RangeInclusive<f64> = 0.0..=100.0;

pub struct Random(Pcg32);

impl Random {
    /// Each use has its own `stream`, so that one seed gives unrelated numbers to each.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// Takes any one of the items out.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

impl Board {
    /// Forbids `percent` of the squares, chosen at random, and opens the rest.
    ///
    /// The count is rounded to the nearest square, and every choice of squares is equally likely.
    /// Marked squares stay open, even if that leaves too few to forbid. The same size, marks, share
    /// and seed give the same squares on every platform and in every release.
    ///
    /// This is the board of `knightlab generate --size 8x4 --percent 25 --seed 7`, which marks two
    /// corners:
    ///
    /// ```
    /// use knightlab::{Board, BoardFile};
    ///
    /// let mut board = Board::new(8, 4)?;
    /// board.set_start(Some("a1".parse()?))?;
    /// board.set_end(Some("h4".parse()?))?;
    /// board.randomize(25.0, 7)?;
    ///
    /// let drawn = BoardFile::read(".......E\n...###..\n##.#..##\nS.......\n".as_bytes())?;
    /// assert_eq!(&board, drawn.board());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `percent` is not a number from 0 to 100. The board is then unchanged.
    pub fn randomize(&mut self, percent: f64, seed: u64) -> Result<(), BoardError> {
        if !PERCENTS.contains(&percent) {
            return Err(BoardError::BadShare);
        }
        let marks = [self.start(), self.end()];
        let unmarked = |square: &Square| !marks.contains(&Some(*square));

        let mut random = Random::new(seed, STREAM);
        let mut to_forbid = share_of(self.width(), self.height(), percent);
        let mut candidates = self.squares().filter(unmarked).count();
        for square in self.squares().filter(unmarked) {
            // Selection sampling: take this square with probability to_forbid / candidates.
            let is_taken = random.below(candidates) < to_forbid;
            self.open[square] = !is_taken;
            to_forbid -= usize::from(is_taken);
            candidates -= 1;
        }
        Ok(())
    }
}

fn share_of(width: u16, height: u16, percent: f64) -> usize {
    (f64::from(width) * f64::from(height) * percent / 100.0).round() as usize
}

/// What board to make.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Recipe {
    pub width: u16,
    pub height: u16,
    /// The share of squares to forbid, from 0 to 100.
    pub percent: f64,
    /// Whether to mark `a1` and the far corner.
    pub marks: bool,
    pub piece: super::Piece,
}

impl Recipe {
    pub fn forbidden_count(self) -> usize {
        share_of(self.width, self.height, self.percent)
    }

    pub fn board(self, seed: u64) -> Result<Board, BoardError> {
        let mut board = Board::new(self.width, self.height)?;
        board.set_piece(self.piece);
        if self.marks {
            board.set_start(Some(Square::new(0, 0)))?;
            board.set_end(Some(Square::new(self.width - 1, self.height - 1)))?;
        }
        board.randomize(self.percent, seed)?;
        Ok(board)
    }
}

/// A seed that differs from run to run and is short enough to retype.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Reads `20`, `12.5` or `20%`.
pub fn parse_percent(text: &str) -> Result<f64, BoardError> {
    let percent = text.trim_end_matches('%').parse().ok();
    percent.filter(|share| PERCENTS.contains(share)).ok_or(BoardError::BadShare)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn a_share_out_of_range_is_an_error_that_changes_nothing() {
        for percent in [-0.1, 100.1, f64::NAN, f64::INFINITY] {
            let mut walled = board("4 1 b2");
            assert_eq!(walled.randomize(percent, 1), Err(BoardError::BadShare));
            assert_eq!(walled, board("4 1 b2"));
        }
    }

    #[test]
    fn the_share_replaces_what_was_forbidden_and_spares_the_marks() {
        let mut marked = board("4 1 b2 start: a1 end: c3");
        for (percent, open) in [(0.0, 16), (100.0, 2), (30.0, 11)] {
            marked.randomize(percent, 1).unwrap();
            assert_eq!(marked.open_count(), open);
            assert!([marked.start(), marked.end()].iter().all(|at| marked.is_open(at.unwrap())));
        }
    }
}
