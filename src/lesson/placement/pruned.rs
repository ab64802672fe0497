use super::story::DecisionStory;
use crate::board::Slot;
use crate::puzzle::placement::{Bound, Decisions, Pop, Pruned};
use crate::text::{counted, grouped};

impl DecisionStory for Pruned {
    const TITLE: &str = "Pruned search";
    const CODE: &[&str] = &[
        "push the empty board",
        "pop a board while any is left",
        "  none free? keep it if best",
        "  bound no better? cut it",
        "  else push out (-), in (+)",
    ];

    fn decisions(&self) -> &Decisions {
        Self::decisions(self)
    }

    fn runs(pop: Pop) -> &'static [usize] {
        match pop {
            Pop::Leaf | Pop::NewBest => &[0, 1, 1],
            Pop::Cut => &[0, 1, 0, 1],
            Pop::Branch(_) => &[0, 1, 0, 0, 1],
        }
    }

    fn cost(open_squares: usize) -> String {
        format!("{}: 2^{} at worst", counted(open_squares, "square"), grouped(open_squares))
    }

    fn bound(&self) -> Option<Bound> {
        Self::bound(self)
    }

    fn bound_pairs(&self) -> Vec<(Slot, Slot)> {
        Self::bound_pairs(self)
    }
}
