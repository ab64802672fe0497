//! The judgement of an answer to either puzzle.

mod claim;
mod fault;

use std::fmt;

pub use claim::Claim;
pub use fault::Fault;

use crate::board::Square;
use crate::notation::Namer;
use crate::text::counted;

/// Whether an answer is legal, and whether it is the best. It prints as the reason.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    /// The ends that a path was judged between. A placement has none.
    pub(crate) ends: Option<(Square, Square)>,
    pub(crate) claim: Claim,
    /// With the index of the square at which it shows.
    pub(crate) fault: Option<(usize, Fault)>,
    pub(crate) best: Option<usize>,
    pub(crate) chess: Namer,
}

impl Verdict {
    /// Whether the answer keeps the rules, best or not.
    pub fn is_legal(&self) -> bool {
        match (&self.claim, self.best) {
            (Claim::Squares { .. }, _) => self.fault.is_none(),
            (Claim::Count(moves), Some(best)) if self.ends.is_some() => *moves >= best,
            (Claim::Count(knights), Some(best)) => *knights <= best,
            (Claim::Count(_), None) => false,
            (Claim::Nothing, best) => best.is_none() || self.ends.is_none(),
        }
    }

    /// Whether the answer is legal and nothing beats it.
    pub fn is_optimal(&self) -> bool {
        self.is_legal() && self.given() == self.best
    }

    /// What makes the answer illegal.
    pub fn fault(&self) -> Option<Fault> {
        self.fault.map(|(_, fault)| fault)
    }

    /// The index, among the given squares, of the one at which that shows.
    pub fn fault_index(&self) -> Option<usize> {
        self.fault.map(|(index, _)| index)
    }

    /// The fewest moves or the most knights. `None` means that there is no path.
    pub fn best(&self) -> Option<usize> {
        self.best
    }

    /// The moves or knights of the answer. `None` says that there is no path.
    pub(crate) fn given(&self) -> Option<usize> {
        match (&self.claim, self.ends) {
            (Claim::Count(count), _) => Some(*count),
            (Claim::Nothing, Some(_)) => None,
            (claim, Some(_)) => Some(claim.squares().len().saturating_sub(1)),
            (claim, None) => Some(claim.squares().len()),
        }
    }

    /// What was judged, and the reason.
    pub(crate) fn sentence(&self, namer: Namer) -> String {
        let noun = if self.ends.is_some() { "move" } else { "knight" };
        let given = self.given().map_or("No path".to_owned(), |given| counted(given, noun));
        let ends =
            self.ends.map(|(from, to)| format!(" from {} to {}", namer.name(from), namer.name(to)));
        format!("{given}{}: {}.", ends.unwrap_or_default(), self.reason(namer))
    }

    pub(crate) fn reason(&self, namer: Namer) -> String {
        if let Some((index, fault)) = self.fault {
            return format!("illegal, as {}", self.describe(index, fault, namer));
        }
        let Some(best) = self.best else {
            let word = if self.is_optimal() { "correct" } else { "wrong" };
            return format!("{word}, as there is no path");
        };
        let (moves, knights) = (counted(best, "move"), counted(best, "knight"));
        let enough = if best == 1 { "is enough" } else { "are enough" };
        match (self.ends.is_some(), self.is_legal(), self.is_optimal()) {
            (true, _, true) => format!("optimal, as no path is shorter than {moves}"),
            (true, true, _) => format!("legal, but {moves} {enough}"),
            (true, false, _) => format!("wrong, as the shortest path has {moves}"),
            (false, _, true) => format!("optimal, as there is room for no more than {knights}"),
            (false, true, _) => format!("legal, but there is room for {knights}"),
            (false, false, _) => format!("wrong, as there is room for no more than {knights}"),
        }
    }

    fn describe(&self, index: usize, fault: Fault, namer: Namer) -> String {
        let name = |square| namer.name(square);
        let place = match self.ends {
            Some(_) if index > 0 => format!(" (move {index})"),
            _ => String::new(),
        };
        let (start, end) = self.ends.map(|(from, to)| (name(from), name(to))).unwrap_or_default();
        match fault {
            Fault::Empty => "the path has no squares".to_owned(),
            Fault::OffBoard { square } => match &self.claim {
                Claim::Squares { off_board: Some(reason), .. } => format!("{reason}{place}"),
                _ => format!("{} is off the board{place}", name(square)),
            },
            Fault::Forbidden { square } => format!("{} is forbidden{place}", name(square)),
            Fault::WrongStart { square } => {
                format!("the path starts on {}, not {start}", name(square))
            }
            Fault::WrongEnd { square } => format!("the path ends on {}, not {end}", name(square)),
            Fault::NotAMove { from, to } => {
                format!("{} to {} is not a knight's move{place}", name(from), name(to))
            }
            Fault::Repeated { square } => format!("{} is listed twice", name(square)),
            Fault::Attack { earlier, later } => {
                format!("{} and {} attack each other", name(earlier), name(later))
            }
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason(self.chess))
    }
}
