//! The verdict of two algorithms on one board, from their own counters.

use super::Lane;
use crate::text::{counted, grouped};

/// How a lesson stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Score {
    pub work: Work,
    /// Such as `6 moves`. It is final once the run is.
    pub result: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Expanded(u64),
    Steps(u64),
}

impl Work {
    fn amount(self) -> u64 {
        match self {
            Self::Expanded(amount) | Self::Steps(amount) => amount,
        }
    }

    /// Such as `expanded 5`.
    pub fn tally(self) -> String {
        match self {
            Self::Expanded(squares) => format!("expanded {}", grouped(squares)),
            Self::Steps(steps) => counted(steps, "step"),
        }
    }

    /// Such as `expanded 5 squares`.
    fn phrase(self) -> String {
        match self {
            Self::Expanded(squares) => format!("expanded {}", counted(squares, "square")),
            Self::Steps(steps) => format!("took {}", counted(steps, "step")),
        }
    }
}

/// `None` until one of the two has finished.
pub fn verdict(left: &Lane, right: &Lane) -> Option<String> {
    let (ahead, behind) = match (left.is_finished(), right.is_finished()) {
        (false, false) => return None,
        (true, true) => return Some(final_verdict(left, right)),
        (true, false) => (left, right),
        (false, true) => (right, left),
    };
    let score = ahead.lesson().score();
    Some(format!(
        "{} is done: it {} and found {}. {} is still going.",
        ahead.algorithm().name(),
        score.work.phrase(),
        score.result,
        behind.algorithm().name()
    ))
}

fn final_verdict(left: &Lane, right: &Lane) -> String {
    let mut lanes = [left, right].map(|lane| (lane.algorithm().name(), lane.lesson().score()));
    lanes.sort_by_key(|(_, score)| score.work.amount());
    let [(winner, won), (loser, lost)] = lanes;
    let (less, more) = (won.work.amount(), lost.work.amount());
    let work = if less == more {
        format!("A tie: each {}.", won.work.phrase())
    } else {
        format!(
            "{winner} {}, {} fewer than the {} of {loser} ({}% less).",
            won.work.phrase(),
            grouped(more - less),
            grouped(more),
            (more - less) * 100 / more
        )
    };
    if won.result == lost.result {
        format!("{work} Both found {}.", won.result)
    } else {
        // Exact searches agree, so one of these is `dfs`.
        format!(
            "{work} {winner} found {}, {loser} {}: dfs is not necessarily shortest.",
            won.result, lost.result
        )
    }
}
