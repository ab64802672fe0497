use super::decisions::Story;
use crate::puzzle::placement::{Decisions, Pop, Pruned};
use crate::text::{counted, grouped};

impl Story for Pruned {
    const TITLE: &str = "Pruned search";
    const CODE: &[&str] = &[
        "push the board",
        "pop a board, while any is left",
        "  none free? keep it if best",
        "  bound no better? cut it",
        "  else push out (-), knight (+)",
    ];

    fn tree(&self) -> &Decisions {
        self.decisions()
    }

    fn cost(open_squares: usize) -> String {
        format!("{}: 2^{} at worst", counted(open_squares, "square"), grouped(open_squares))
    }

    fn remark(&self) -> Option<String> {
        let bound = self.bound()?;
        if self.decisions().last_pop() != Some(Pop::Cut) {
            return Some(format!(" (bound {})", grouped(bound.value())));
        }
        Some(format!(
            ": {} + {} free − {} among them = at most {}, which cannot beat {}",
            counted(bound.knights, "knight"),
            grouped(bound.free),
            counted(bound.pairs, "pair"),
            grouped(bound.value()),
            grouped(self.decisions().best().len())
        ))
    }
}
