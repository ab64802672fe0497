use super::story::DecisionStory;
use crate::board::Board;
use crate::puzzle::placement::{Decisions, Pop, Stack};
use crate::text::{counted, grouped};

/// With this many squares of one parity a run takes billions of pops at the very least.
const TOO_MANY_SQUARES: usize = 30;

impl DecisionStory for Stack {
    const TITLE: &str = "Exhaustive search on a stack";
    const CODE: &[&str] = &[
        "push the empty board",
        "pop a board while any is left",
        "  none free? keep it if best",
        "  else take first free square",
        "    push it in (+), out (-)",
    ];

    fn decisions(&self) -> &Decisions {
        Self::decisions(self)
    }

    fn runs(pop: Pop) -> &'static [usize] {
        match pop {
            Pop::Branch(_) => &[0, 1, 0, 1, 1],
            Pop::Leaf | Pop::NewBest | Pop::Cut => &[0, 1, 1],
        }
    }

    fn cost(open_squares: usize) -> String {
        format!("{}: up to 2^{}", counted(open_squares, "square"), grouped(open_squares))
    }

    /// Pieces of one parity never attack each other, so every subset of those squares is a leaf.
    fn out_of_reach(board: &Board) -> Option<usize> {
        let (bit, slots) = (board.layout().parity_bit(), board.plane().values().iter().enumerate());
        let of_one =
            slots.map(|(index, &open)| u32::from(open && (index & bit == 0))).sum::<u32>() as usize;
        let commoner = of_one.max(board.open_count() - of_one);
        (commoner >= TOO_MANY_SQUARES).then_some(commoner)
    }
}
