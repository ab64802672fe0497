//! How one search of the tree of decisions is told.

use crate::board::{Board, Slot};
use crate::puzzle::Machine;
use crate::puzzle::placement::{Bound, Decisions, Pop};

pub trait DecisionStory: Machine + 'static {
    const TITLE: &str;
    const CODE: &[&str];

    fn decisions(&self) -> &Decisions;

    /// Which lines of the code a pop ran.
    fn runs(pop: Pop) -> &'static [usize];

    fn cost(open_squares: usize) -> String;

    /// Of the board that it popped, if it needed one.
    fn bound(&self) -> Option<Bound> {
        None
    }

    /// The pairs that the bound counted.
    fn bound_pairs(&self) -> Vec<(Slot, Slot)> {
        Vec::new()
    }

    fn out_of_reach(_board: &Board) -> Option<usize> {
        None
    }
}
