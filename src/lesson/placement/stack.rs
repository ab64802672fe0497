use super::decisions::Story;
use crate::board::Board;
use crate::puzzle::placement::{Decisions, Stack};
use crate::text::{counted, grouped};

/// With this many squares of one colour a run takes billions of pops at the very least.
const HOPELESS_SQUARES: usize = 30;

impl Story for Stack {
    const TITLE: &str = "Exhaustive search on a stack";
    const CODE: &[&str] = &[
        "push the board",
        "pop a board, while any is left",
        "  none free? keep it if best",
        "  else push first free square",
        "    as knight (+), then out (-)",
    ];

    fn tree(&self) -> &Decisions {
        self.decisions()
    }

    fn cost(open_squares: usize) -> String {
        format!("{}: up to 2^{} choices", counted(open_squares, "square"), grouped(open_squares))
    }

    /// Knights on one colour never attack each other, so every subset of a colour is a leaf.
    fn hopeless(board: &Board) -> Option<usize> {
        let every_other = board.plane().values().chunks_exact(2).map(|pair| u32::from(pair[0]));
        let one_colour = every_other.sum::<u32>() as usize;
        let commoner = one_colour.max(board.open_count() - one_colour);
        (commoner >= HOPELESS_SQUARES).then_some(commoner)
    }
}
