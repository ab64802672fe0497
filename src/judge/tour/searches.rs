//! How our search fares on a case, and how the usual ones would. All count steps, not time, so that
//! the cases are the same on every machine.

use std::collections::HashSet;

use crate::board::{Board, Square};
use crate::judge::case::{TestCase, open_squares};
use crate::puzzle::tour::{Loops, TourOutcome, TourSpec};
use crate::puzzle::{Machine, Problem, Progress};

pub fn spec_of(case: &TestCase) -> TourSpec {
    let Problem::Tour(spec) = case.problem else {
        unreachable!("a tour case has a tour as its problem")
    };
    spec
}

/// It is undecided unless it is quick.
pub fn outcome(case: &TestCase) -> TourOutcome {
    const MOST_MILESTONES: usize = 500;
    let mut loops = Loops::new(&case.board, spec_of(case));
    let milestones = std::iter::repeat_with(|| loops.step()).filter(|&step| step != Progress::Step);
    let is_done = milestones.take(MOST_MILESTONES).any(|step| step == Progress::Done);
    if is_done { loops.outcome() } else { TourOutcome::Undecided }
}

/// The moves between the open squares of a small board, as sets of bits.
struct SmallGraph {
    moves: Vec<u64>,
    starts: Vec<usize>,
    is_closed: bool,
    steps_left: usize,
}

impl SmallGraph {
    fn of(case: &TestCase, steps_left: usize) -> Option<Self> {
        let (board, spec) = (&case.board, spec_of(case));
        let open = (board.open_count() <= 64).then(|| open_squares(board))?;
        let index = |square| open.iter().position(|&own| own == square);
        let set = |&from: &Square| board.moves_from(from).filter_map(index).map(|at| 1 << at).sum();
        let starts = (0..open.len()).filter(|&at| spec.start.is_none_or(|own| own == open[at]));
        let (moves, starts) = (open.iter().map(set).collect(), starts.collect());
        Some(Self { moves, starts, is_closed: spec.is_closed(), steps_left })
    }

    fn all_but(&self, start: usize) -> u64 {
        (u64::MAX >> (64 - self.moves.len())) ^ (1 << start)
    }

    /// Gives `None` when the steps run out.
    fn try_all(&mut self, here: usize, left: u64) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        members(self.moves[here] & left).try_for_each(|next| self.try_all(next, left ^ (1 << next)))
    }

    fn try_ties(
        &mut self,
        start: usize,
        here: usize,
        left: u64,
        luck: &mut RuleLuck,
    ) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let ways = self.moves[here] & left;
        let onward = |graph: &Self, next: usize| (graph.moves[next] & left).count_ones();
        let Some(fewest) = members(ways).map(|next| onward(self, next)).min() else {
            let is_tour = left == 0 && (!self.is_closed || (self.moves[here] >> start) & 1 == 1);
            *(if is_tour { &mut luck.may_finish } else { &mut luck.may_stall }) = true;
            return Some(());
        };
        for next in members(ways) {
            if onward(self, next) == fewest {
                self.try_ties(start, next, left ^ (1 << next), luck)?;
            }
        }
        Some(())
    }
}

fn members(set: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// Whether plain backtracking ends within a second in a slow language, in any order of the moves.
pub fn is_easy(case: &TestCase) -> bool {
    const MOST_STEPS: usize = 100_000;
    SmallGraph::of(case, MOST_STEPS).is_some_and(|mut graph| {
        let starts = graph.starts.clone();
        starts.into_iter().all(|start| graph.try_all(start, graph.all_but(start)).is_some())
    })
}

/// What may come of Warnsdorff's rule without backtracking, by how it breaks ties.
#[derive(Debug, Clone, Copy)]
pub struct RuleLuck {
    pub may_finish: bool,
    pub may_stall: bool,
}

impl RuleLuck {
    /// With too many ties to try, either may.
    pub fn of(case: &TestCase) -> Self {
        const MOST_STEPS: usize = 5_000;
        let known = SmallGraph::of(case, MOST_STEPS).and_then(|mut graph| {
            let mut luck = Self { may_finish: false, may_stall: false };
            for start in graph.starts.clone() {
                graph.try_ties(start, start, graph.all_but(start), &mut luck)?;
            }
            Some(luck)
        });
        known.unwrap_or(Self { may_finish: true, may_stall: true })
    }
}

/// Whether each move goes to a square with the fewest onward moves.
pub fn follows_the_rule(board: &Board, squares: &[Square]) -> bool {
    let mut visited = HashSet::new();
    squares.windows(2).all(|hop| {
        visited.insert(hop[0]);
        let ways = |from| board.moves_from(from).filter(|to| !visited.contains(to));
        ways(hop[0]).map(|next| ways(next).count()).min() == Some(ways(hop[1]).count())
    })
}
