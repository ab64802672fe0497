//! The exhaustive search on an explicit stack. It visits every placement there is.
//!
//! The board with a knight is pushed first, so the board with the square ruled out is popped
//! first. Of the largest placements it keeps the first that it meets.

use super::{Choice, Decisions};
use crate::board::Board;
use crate::puzzle::{Machine, Progress};

#[derive(Clone)]
pub struct Stack {
    decisions: Decisions,
}

impl Stack {
    pub fn new(board: &Board) -> Self {
        Self { decisions: Decisions::new(board, Choice::RuleOut) }
    }

    pub fn decisions(&self) -> &Decisions {
        &self.decisions
    }
}

impl Machine for Stack {
    #[inline(always)]
    fn step(&mut self) -> Progress {
        self.decisions.pop(|_, _| false)
    }
}
