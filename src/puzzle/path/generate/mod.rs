//! Generating boards with a shortest path of a given length, or with only one.
//!
//! Two methods take turns. Random boards are searched for two squares that fit, which gives the
//! more natural puzzles. A path is grown and a board built around it, which reaches lengths that
//! chance never would. A seed gives the same board however fast the machine is.

mod build;
mod scatter;

#[cfg(test)]
mod tests;

use std::time::Duration;

use web_time::Instant;

use crate::board::random::{Random, Recipe};
use crate::board::{Board, BoardError, Piece};
use crate::cancel::Cancel;
use crate::text::counted;

/// Part of the promise that a seed keeps its board: never change it.
const STREAM: u64 = 0x006f_7264_6572_6564;
/// A request that cannot be met must end within ten seconds, and one try can take three.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BoardSpec {
    pub width: u16,
    pub height: u16,
    pub piece: Piece,
    /// The share of squares to forbid. Without one, whatever suits.
    pub percent: Option<f64>,
    pub moves: Option<usize>,
    pub is_unique: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("{0}")]
    TooHard(String),
}

impl BoardSpec {
    /// Whether it says anything of the path. If not, a plain [`Recipe`] serves.
    pub fn is_demanding(self) -> bool {
        self.moves.is_some() || self.is_unique
    }

    pub fn recipe(self, percent: f64, marks: bool) -> Recipe {
        Recipe { width: self.width, height: self.height, percent, marks, piece: self.piece }
    }

    /// One that is not demanding is marked in its corners, and has only the share that it asks for.
    pub fn board(self, seed: u64) -> Result<Board, GenerateError> {
        self.board_unless_stopped(seed, &Cancel::default())
    }

    /// If it is stopped, it gives up as if its time were over.
    pub fn board_unless_stopped(self, seed: u64, cancel: &Cancel) -> Result<Board, GenerateError> {
        if !self.is_demanding() {
            return Ok(self.recipe(self.percent.unwrap_or(0.0), true).board(seed)?);
        }
        let began = Instant::now();
        self.board_while(seed, |_| began.elapsed() < PATIENCE && cancel.report(1).is_ok())
    }

    /// `goes_on` is asked before each try, with its number.
    fn board_while(self, seed: u64, goes_on: impl Fn(u64) -> bool) -> Result<Board, GenerateError> {
        /// Chance gets so many tries to each of the builder's, as long as tries are cheap.
        const CHANCES: u64 = 400;
        let empty = self.recipe(0.0, false).board(0)?;
        let area = empty.layout().area();
        let forbidden = self.percent.map(|percent| self.recipe(percent, false).forbidden_count());
        let open = area - forbidden.unwrap_or(0);
        if self.moves.unwrap_or(1) >= open {
            return Err(
                self.too_hard(&format!("there are only {} for it", counted(open, "open square")))
            );
        }
        let mut random = Random::new(seed, STREAM);
        let chances = (CHANCES * 64 / area as u64).clamp(1, CHANCES);
        for attempt in (1..).take_while(|&attempt| goes_on(attempt)) {
            let found = if let Some(moves) = self.moves.filter(|_| attempt % (chances + 1) == 0) {
                build::around_a_path(&empty, moves, self.is_unique, forbidden, &mut random)
            } else {
                // Some clutter makes a puzzle, and too much leaves no way through.
                let percent = self.percent.unwrap_or_else(|| (10 + random.below(41)) as f64);
                let board = self.recipe(percent, false).board(random.seed())?;
                // Without a length, a path that is only a move or two is the last resort.
                let least = if attempt <= chances { 4 } else { 1 };
                let moves = self.moves.map_or(least..=usize::MAX, |moves| moves..=moves);
                scatter::with_ends(board, moves, self.is_unique, &mut random)
            };
            if let Some(board) = found {
                return Ok(board);
            }
        }
        Err(self.too_hard("none was found in the time allowed"))
    }

    fn too_hard(self, cause: &str) -> GenerateError {
        let length =
            self.moves.map(|moves| format!(" of {}", counted(moves, "move"))).unwrap_or_default();
        let which = if self.is_unique { "single shortest" } else { "shortest" };
        let mut cures = vec!["a larger size"];
        cures.extend(self.moves.map(|_| "fewer moves"));
        cures.extend(self.percent.map(|_| "no fixed percent"));
        cures.extend(self.is_unique.then_some("a path that need not be unique"));
        GenerateError::TooHard(format!(
            "no {}×{} board for the {} with a {which} path{length}: {cause}; try {}",
            self.width,
            self.height,
            self.piece,
            cures.join(", or ")
        ))
    }
}
