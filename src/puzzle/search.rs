//! The library's one type for any algorithm at work.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::machine::BATCH;
use super::path::{Ends, Graph, PathSearch, Route};
use super::placement::{Matching, Placement, StackSearch};
use super::tour::{self, Backtracking, Loops, TourOutcome, TourSpec};
use super::{
    Algorithm, Machine, Method, PathAlgorithm, PlacementAlgorithm, Progress, TourAlgorithm,
    TourKind, Variation, VariationError,
};
use crate::board::{Board, BoardError, Square};
use crate::cancel::{Cancel, Stopped};

/// A named algorithm at work on one board, to be stepped or run to the end.
///
/// It is deterministic and owns all that it needs, so a clone is a checkpoint.
#[derive(Clone)]
pub struct Search {
    board: Arc<Board>,
    plan: Plan,
    running: Running,
    steps: u64,
    is_finished: bool,
}

/// An algorithm, with what it needs besides the board.
#[derive(Clone, Copy)]
pub enum Plan {
    Path(Ends, PathAlgorithm),
    Placement(PlacementAlgorithm),
    Tour(TourSpec, TourAlgorithm),
}

#[derive(Clone)]
enum Running {
    Path(Box<PathSearch>),
    Stack(StackSearch),
    Matching(Box<Matching>),
    Backtracking(Box<Backtracking>),
    Loops(Box<Loops>),
}

impl Search {
    pub(crate) fn new(board: &Board, plan: Plan, variation: Variation) -> Self {
        let (board, order) = (Arc::new(board.clone()), variation.move_order.unwrap_or_default());
        let running = match plan {
            Plan::Path(ends, algorithm) => {
                let graph = Graph::new(&board, order);
                Running::Path(PathSearch::new(graph, ends, algorithm, variation, &mut drop).into())
            }
            Plan::Placement(algorithm) => {
                StackSearch::new(&board, algorithm, variation.try_first, &mut drop)
                    .map_or_else(|| Running::Matching(Matching::new(&board).into()), Running::Stack)
            }
            Plan::Tour(spec, algorithm) => match algorithm.preference() {
                Some(preference) => {
                    Running::Backtracking(Backtracking::new(&board, spec, preference, order).into())
                }
                None => Running::Loops(Loops::new(&board, spec).into()),
            },
        };
        Self { board, plan, running, steps: 0, is_finished: false }
    }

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
        let ends = Ends::new(board, from, to)?;
        Ok(Self::new(board, Plan::Path(ends, algorithm), Variation::default()))
    }

    /// A search for the most knights, before its first step.
    pub fn for_placement(board: &Board, algorithm: PlacementAlgorithm) -> Self {
        Self::new(board, Plan::Placement(algorithm), Variation::default())
    }

    /// A search for a tour from `start`, or else from anywhere, before its first step.
    ///
    /// # Errors
    /// If `start` is off the board.
    pub fn for_tour(
        board: &Board,
        start: Option<Square>,
        kind: TourKind,
        algorithm: TourAlgorithm,
    ) -> Result<Self, BoardError> {
        let spec = TourSpec::new(board, start, kind)?;
        Ok(Self::new(board, Plan::Tour(spec, algorithm), Variation::default()))
    }

    /// A whole search for a tour by this method, or else by the fastest.
    pub(crate) fn solve_tour(
        board: &Board,
        spec: TourSpec,
        method: Option<Method>,
        limit: Duration,
        cancel: &Cancel,
    ) -> Result<TourOutcome, Stopped> {
        if let Some(Method { algorithm: Algorithm::Tour(algorithm), variation }) = method
            && let Some(preference) = algorithm.preference()
        {
            let order = variation.move_order.unwrap_or_default();
            let mut search = Backtracking::new(board, spec, preference, order);
            return search.run_within(limit, cancel).map(|_| search.outcome());
        }
        tour::solve(board, spec, limit, cancel)
    }

    /// The same search with this variation in place of any that it has, before its first step.
    ///
    /// ```
    /// use knightlab::{Board, Marking, PathAlgorithm, Search, Variation};
    ///
    /// let usual = Search::for_path(&Board::new(8, 8)?, "a1".parse()?, "h8".parse()?, PathAlgorithm::Bfs)?;
    /// let mut wasteful = usual.vary(Variation::default().with_marking(Marking::Taken))?;
    /// wasteful.finish();
    /// assert_eq!(wasteful.expanded(), Some(584));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the variation changes something that the algorithm does not have.
    pub fn vary(&self, variation: Variation) -> Result<Self, VariationError> {
        let algorithm = match self.plan {
            Plan::Path(_, own) => Algorithm::Path(own),
            Plan::Placement(own) => Algorithm::Placement(own),
            Plan::Tour(_, own) => Algorithm::Tour(own),
        };
        match variation.beyond(algorithm.aspects()) {
            None => Ok(Self::new(&self.board, self.plan, variation)),
            Some(aspect) => {
                let (name, aspect) = (algorithm.name(), aspect.name());
                Err(VariationError(format!("{name} has no use for the variation '{aspect}'")))
            }
        }
    }

    /// Takes one step.
    pub fn step(&mut self) -> Progress {
        let progress = match &mut self.running {
            Running::Path(search) => search.step(&mut drop),
            Running::Stack(search) => search.step(&mut drop),
            Running::Matching(search) => search.step(),
            Running::Backtracking(search) => search.step(),
            Running::Loops(search) => search.step(),
        };
        self.steps += u64::from(!self.is_finished);
        self.is_finished = progress == Progress::Done;
        progress
    }

    /// Takes every remaining step. For `Stack`, `Pruned` and tours that can be exponentially many.
    pub fn finish(&mut self) {
        self.run_until(|_| false);
    }

    /// Takes steps until it is finished or `should_stop` says so, and tells whether it is finished.
    ///
    /// That is asked before every step. It can count, read a clock, or read a flag that another
    /// thread sets. A stopped search can go on.
    ///
    /// ```
    /// use knightlab::{Board, PlacementAlgorithm, Search};
    ///
    /// let mut search = Search::for_placement(&Board::new(8, 8)?, PlacementAlgorithm::Stack);
    /// assert!(!search.run_until(|search| search.steps() == 1000));
    /// assert!(search.placement().is_some_and(|best| best.count() > 0 && !best.is_proven()));
    /// # Ok::<(), knightlab::BoardError>(())
    /// ```
    pub fn run_until(&mut self, mut should_stop: impl FnMut(&Self) -> bool) -> bool {
        while !self.is_finished && !should_stop(self) {
            self.step();
        }
        self.is_finished
    }

    /// Whether it has taken its last step.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether it gave up without an answer, having queued a million squares more than the board
    /// has. Only [`Marking::Taken`](crate::Marking::Taken) and `Never` can lead to that.
    pub fn is_over_limit(&self) -> bool {
        self.path().is_some_and(PathSearch::is_over_limit)
    }

    /// How many squares it has taken from its queue or stack, if this is a path search.
    pub fn expanded(&self) -> Option<u64> {
        self.path().map(PathSearch::expanded)
    }

    /// The square that the last step worked on, if it had one.
    pub fn current(&self) -> Option<Square> {
        let slot = match &self.running {
            Running::Path(search) => return search.current(),
            Running::Stack(search) => return search.current(),
            Running::Matching(search) => search.event()?.square(),
            Running::Backtracking(search) => search.current(),
            Running::Loops(search) => search.current(),
        };
        slot.map(|slot| self.board.layout().square(slot))
    }

    /// The path, once a path search has found one. Until it [is finished](Self::is_finished),
    /// `None` does not mean that there is none, nor does it if it [is over its
    /// limit](Self::is_over_limit).
    pub fn route(&self) -> Option<Route> {
        self.path()?.route()
    }

    /// The best placement so far, if this is a placement search.
    pub fn placement(&self) -> Option<Placement> {
        match &self.running {
            Running::Stack(search) => Some(search.placement()),
            Running::Matching(search) => Some(search.placement()),
            _ => None,
        }
    }

    /// What it has come to so far, if this is a search for a tour.
    pub fn tour(&self) -> Option<TourOutcome> {
        match &self.running {
            Running::Backtracking(search) => Some(search.outcome()),
            Running::Loops(search) => Some(search.outcome()),
            _ => None,
        }
    }

    /// How many boards it has popped, if it has a stack of them.
    pub(crate) fn pops(&self) -> Option<u64> {
        matches!(self.running, Running::Stack(_)).then_some(self.steps)
    }

    fn path(&self) -> Option<&PathSearch> {
        if let Running::Path(search) = &self.running { Some(search) } else { None }
    }
}

impl Machine for Search {
    fn step(&mut self) -> Progress {
        self.step()
    }

    fn batch(&self) -> usize {
        // A bound can read the whole board.
        if matches!(self.running, Running::Stack(StackSearch::Pruned(_))) { 64 } else { BATCH }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("steps", &self.steps)
            .field("is_finished", &self.is_finished)
            .field("current", &self.current())
            .finish_non_exhaustive()
    }
}
