use std::fmt;

use super::{PathAlgorithm, PlacementAlgorithm};
use crate::board::{Board, BoardError, Layout, Slot, Square};
use crate::path::{AStar, Bfs, Bidirectional, Dfs, Ends, Outcome, PathMachine, Route, Strategy};
use crate::placement::{Event, Matching, Placement, Pruned, Stack};
use crate::search::{Machine, Progress};
use crate::watch::{Stopped, Watch, unwatched};

/// A named algorithm at work on one board, to be stepped or run to the end.
///
/// It is deterministic and owns all that it needs, so a clone is a checkpoint.
#[derive(Clone)]
pub struct Search {
    layout: Layout,
    machine: AnyMachine,
}

#[derive(Clone)]
enum AnyMachine {
    Bfs(PathMachine<Bfs>),
    Bidirectional(PathMachine<Bidirectional>),
    AStar(PathMachine<AStar>),
    Dfs(PathMachine<Dfs>),
    Stack(Stack),
    Pruned(Pruned),
    Matching(Matching),
}

/// Evaluates `$body` with `$machine` bound to whichever machine it is.
macro_rules! with_machine {
    ($any:expr, $machine:ident => $body:expr) => {
        match $any {
            AnyMachine::Bfs($machine) => $body,
            AnyMachine::Bidirectional($machine) => $body,
            AnyMachine::AStar($machine) => $body,
            AnyMachine::Dfs($machine) => $body,
            AnyMachine::Stack($machine) => $body,
            AnyMachine::Pruned($machine) => $body,
            AnyMachine::Matching($machine) => $body,
        }
    };
}

impl Search {
    /// A search for a path between `from` and `to`, before its first step.
    ///
    /// # Errors
    /// If either square is off the board.
    pub fn for_path(
        board: &Board,
        from: Square,
        to: Square,
        algorithm: PathAlgorithm,
    ) -> Result<Self, BoardError> {
        Ok(Self::between(board, Ends::new(board, from, to)?, algorithm))
    }

    /// Runs a path search from its first step to its last.
    pub(crate) fn solve_path(
        board: &Board,
        ends: Ends,
        algorithm: PathAlgorithm,
        watch: &Watch,
    ) -> Result<Outcome, Stopped> {
        let mut search = Self::between(board, ends, algorithm);
        search.run(watch)?;
        Ok(search.outcome().expect("this is a path search"))
    }

    fn between(board: &Board, ends: Ends, algorithm: PathAlgorithm) -> Self {
        let machine = match algorithm {
            PathAlgorithm::Bfs => AnyMachine::Bfs(PathMachine::new(board, ends)),
            PathAlgorithm::Bidirectional => {
                AnyMachine::Bidirectional(PathMachine::new(board, ends))
            }
            PathAlgorithm::AStar => AnyMachine::AStar(PathMachine::new(board, ends)),
            PathAlgorithm::Dfs => AnyMachine::Dfs(PathMachine::new(board, ends)),
        };
        Self { layout: board.layout(), machine }
    }

    /// A search for the most knights, before its first step.
    pub fn for_placement(board: &Board, algorithm: PlacementAlgorithm) -> Self {
        let machine = match algorithm {
            PlacementAlgorithm::Stack => AnyMachine::Stack(Stack::new(board)),
            PlacementAlgorithm::Pruned => AnyMachine::Pruned(Pruned::new(board)),
            PlacementAlgorithm::Matching => AnyMachine::Matching(Matching::new(board)),
        };
        Self { layout: board.layout(), machine }
    }

    /// Takes one step.
    pub fn step(&mut self) -> Progress {
        with_machine!(&mut self.machine, machine => machine.step())
    }

    /// Takes every remaining step. For `Stack` and `Pruned` that is exponentially many.
    pub fn finish(&mut self) {
        unwatched(|watch| self.run(watch));
    }

    pub(crate) fn run(&mut self, watch: &Watch) -> Result<(), Stopped> {
        with_machine!(&mut self.machine, machine => machine.run(watch))
    }

    /// The square that the last step worked on, if it had one.
    pub fn current(&self) -> Option<Square> {
        with_machine!(&self.machine, machine => machine.focus())
            .map(|slot| self.layout.square(slot))
    }

    /// The path, once a path search is done and has found one.
    pub fn route(&self) -> Option<Route> {
        self.outcome()?.route
    }

    /// The best placement so far, if this is a placement search.
    pub fn placement(&self) -> Option<Placement> {
        with_machine!(&self.machine, machine => machine.best())
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        with_machine!(&self.machine, machine => machine.path())
    }

    pub(crate) fn pops(&self) -> Option<u64> {
        match &self.machine {
            AnyMachine::Stack(stack) => Some(stack.decisions().pops()),
            AnyMachine::Pruned(pruned) => Some(pruned.decisions().pops()),
            _ => None,
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("current", &self.current()).finish_non_exhaustive()
    }
}

/// What a [`Search`] tells of its machine.
trait Report {
    fn focus(&self) -> Option<Slot>;

    fn path(&self) -> Option<Outcome> {
        None
    }

    fn best(&self) -> Option<Placement> {
        None
    }
}

impl<S: Strategy> Report for PathMachine<S> {
    fn focus(&self) -> Option<Slot> {
        self.current()
    }

    fn path(&self) -> Option<Outcome> {
        Some(self.outcome())
    }
}

impl Report for Stack {
    fn focus(&self) -> Option<Slot> {
        self.decisions().deciding()
    }

    fn best(&self) -> Option<Placement> {
        Some(self.decisions().placement())
    }
}

impl Report for Pruned {
    fn focus(&self) -> Option<Slot> {
        self.decisions().deciding()
    }

    fn best(&self) -> Option<Placement> {
        Some(self.decisions().placement())
    }
}

impl Report for Matching {
    fn focus(&self) -> Option<Slot> {
        self.event().and_then(Event::square)
    }

    fn best(&self) -> Option<Placement> {
        Some(self.placement())
    }
}
