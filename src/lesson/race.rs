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
    Pops(u64),
    Steps(u64),
}

impl Work {
    pub fn amount(self) -> u64 {
        match self {
            Self::Expanded(amount) | Self::Pops(amount) | Self::Steps(amount) => amount,
        }
    }

    /// Such as `expanded 5`.
    pub fn tally(self) -> String {
        match self {
            Self::Expanded(squares) => format!("expanded {}", grouped(squares)),
            Self::Pops(pops) => counted(pops, "pop"),
            Self::Steps(steps) => counted(steps, "step"),
        }
    }

    /// Such as `expanded 5 squares`.
    fn phrase(self) -> String {
        match self {
            Self::Expanded(squares) => format!("expanded {}", counted(squares, "square")),
            Self::Pops(_) | Self::Steps(_) => format!("took {}", self.tally()),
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
        "{} {} and found {}; {} goes on.",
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
    let results = if won.result == lost.result {
        format!("Both found {}", won.result)
    } else {
        format!("{winner} found {}, {loser} {}", won.result, lost.result)
    };
    let caveat = [left, right]
        .into_iter()
        .map(Lane::algorithm)
        .find_map(|algorithm| Some(format!("; {} is {}", algorithm.name(), algorithm.caveat()?)));
    format!("{work} {results}{}.", caveat.unwrap_or_default())
}
