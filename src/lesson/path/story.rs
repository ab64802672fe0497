//! How one path search is told.

use super::ledger::Ledger;
use super::state::PathState;
use super::turn::Turn;
use crate::board::Slot;
use crate::lesson::quiz::Judgement;
use crate::notation::Namer;
use crate::puzzle::path::{Strategy, Tree};
use crate::scene::{Attempt, Caption, Chips, Panel, Role};

/// Step 0, or a step of the search proper.
pub struct Telling {
    pub caption: Caption,
    /// How often it ran each line of the code.
    pub runs: Vec<usize>,
    /// The square whose moves it looked at, and what became of each.
    pub from: Slot,
    pub attempts: Vec<Attempt>,
}

impl Telling {
    /// Only the first line has run.
    pub fn of_setup<S: Strategy>(state: &PathState<S>, caption: Caption, namer: Namer) -> Self {
        let from = state.machine.ends().start;
        Self { caption, runs: vec![1], from, attempts: state.attempts(from, false, namer) }
    }

    /// For code whose loop takes a square, may stop, and then skips some moves and queues others.
    pub fn of_expansion<S: Strategy>(state: &PathState<S>, caption: Caption, namer: Namer) -> Self {
        let (from, has_stopped) = (state.here(), !state.machine.walked().is_empty());
        let attempts = state.attempts(from, !has_stopped, namer);
        let queued = state.ledger.fresh().len();
        let skipped = if has_stopped { 0 } else { attempts.len() - queued };
        Self { caption, runs: vec![0, 1, 1, 1, skipped, queued], from, attempts }
    }
}

pub trait PathStory: Strategy + 'static {
    const TITLE: &str;
    const MILESTONE: &str;
    /// The first line sets the search up, and the last is the walk back.
    const CODE: &[&str];
    const LEGEND: &[(Role, &str)] = &[
        (Role::Current, "current"),
        (Role::Fresh, "just queued"),
        (Role::Waiting, "waiting"),
        (Role::Done, "done"),
    ];
    const GUARANTEE: &str = "No path is shorter.";
    const CHART: &str = "Squares in each layer";
    const HAS_QUEUE: bool = true;
    const NEXT_QUESTION: &str = "Which square is taken next?";

    fn tell(state: &PathState<Self>, namer: Namer) -> Telling;

    /// Its queues or its stack.
    fn chips(state: &PathState<Self>, namer: Namer) -> Vec<Chips>;

    /// Whether the rule of the search could have gone to this open square next.
    fn judge_next(turn: &Turn<Self>, slot: Slot) -> Judgement {
        turn.judge_by_layer(slot)
    }

    /// What one needs besides the board to predict that.
    fn clues(_state: &PathState<Self>, _namer: Namer) -> Vec<Panel> {
        Vec::new()
    }

    /// A counter of its own, before those that all have.
    fn counter(_state: &PathState<Self>) -> Option<(&'static str, u64)> {
        None
    }

    /// The squares that wait in memory of the search's own.
    fn frontier(&self) -> impl Iterator<Item = Slot>;

    /// Updates the ledger after a step that ended on `current`.
    fn observe(&self, tree: &Tree, current: Slot, ledger: &mut Ledger) {
        ledger.expand(tree, current);
    }
}
