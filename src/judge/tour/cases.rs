//! The boards and starts that a program is asked to tour. Our search decides each of them quickly.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::Arc;

use super::searches::{RuleLuck, is_easy, outcome, spec_of};
use crate::board::{Board, Square};
use crate::judge::case::{
    Boards, CaseDice, CasePlan, TestCase, open_squares, redrawn, rising_sides, unmarked,
};
use crate::puzzle::Problem;
use crate::puzzle::tour::{TourKind, TourOutcome, TourSpec};

/// Traps are looked for among so many random boards of each side up to the largest.
const TRIES: usize = 400;
const LARGEST_TRAP: u16 = 6;
/// Up to this side, every case is within the reach of plain backtracking.
const LARGEST_EASY: u16 = 5;

pub fn cases(plan: &CasePlan) -> Vec<TestCase> {
    let mut maker = CaseMaker { plan, dice: CaseDice::new(plan.seed), seen: HashSet::new() };
    if plan.boards == Boards::Random { maker.growing() } else { maker.every_start() }
}

struct CaseMaker<'a> {
    plan: &'a CasePlan,
    dice: CaseDice,
    seen: HashSet<(u16, Vec<bool>, Option<Square>)>,
}

impl CaseMaker<'_> {
    fn case(&self, board: impl Into<Arc<Board>>, start: Square) -> TestCase {
        let spec = TourSpec { start: self.plan.gives_start.then_some(start), kind: self.plan.kind };
        TestCase { board: board.into(), problem: Problem::Tour(spec) }
    }

    /// The board's own start comes first, and the others in a random order.
    fn every_start(&mut self) -> Vec<TestCase> {
        /// So that a board that our search cannot decide is soon refused.
        const MOST_UNDECIDED: usize = 8;
        let given = &self.plan.board;
        let board = Arc::new(unmarked(given));
        let mut starts = open_squares(&board);
        starts.sort_by_cached_key(|&at| (Some(at) != given.start(), self.dice.below(1 << 30)));
        let wanted = if self.plan.gives_start { self.plan.count } else { 1 };
        let cases = starts.into_iter().map(|start| self.case(Arc::clone(&board), start));
        let tried = cases.take(wanted + MOST_UNDECIDED);
        let spares_backtracking =
            self.plan.boards == Boards::Empty && self.longest_side() <= LARGEST_EASY;
        let is_fit = |case: &TestCase| {
            outcome(case)
                .exists()
                .is_some_and(|exists| exists || !spares_backtracking || is_easy(case))
        };
        tried.filter(is_fit).take(wanted).collect()
    }

    fn longest_side(&self) -> u16 {
        self.plan.board.width().max(self.plan.board.height())
    }

    fn empty(&self, side: u16) -> Board {
        let largest = &self.plan.board;
        redrawn(largest, (side.min(largest.width()), side.min(largest.height())), |_| true)
    }

    fn growing(&mut self) -> Vec<TestCase> {
        let (largest, count) = (self.longest_side(), self.plan.count);
        let mut cases = Vec::new();
        for side in 1..=largest.min(LARGEST_TRAP) {
            cases.extend(self.on_empty(side));
            cases.extend(self.traps(side));
        }
        let last = self.on_empty(largest);
        cases.truncate(count.saturating_sub(last.len()).max(1));
        cases.extend(last);
        cases.truncate(count);

        for (side, index) in rising_sides(4, largest, count - cases.len()).zip(1..) {
            let has_tour = index % 4 != 0;
            // A small side soon has no new board with a tour.
            let mut tries = std::iter::repeat_n(side, 40).chain(std::iter::repeat_n(largest, 200));
            cases.extend(tries.find_map(|side| {
                let case = self.random(side);
                (outcome(&case).exists() == Some(has_tour) && self.admits(&case)).then_some(case)
            }));
        }
        cases
    }

    /// From a corner, the square beside it, which has the other colour, and the centre.
    fn on_empty(&mut self, side: u16) -> Vec<TestCase> {
        let board = Arc::new(self.empty(side));
        let (width, height) = (board.width(), board.height());
        let starts = [(0, 0), (1 % width, 0), (width / 2, height / 2)];
        let cases = starts.map(|(x, y)| self.case(Arc::clone(&board), Square::new(x, y)));
        let is_fit = |case: &TestCase| match outcome(case).exists() {
            // An empty board has so many tours that one turns up long before all is tried.
            Some(true) => self.is_new(case),
            Some(false) => self.admits(case),
            None => false,
        };
        cases.into_iter().filter(is_fit).collect()
    }

    /// A board for each reason that there is no tour, one on which Warnsdorff's rule stalls however
    /// it breaks ties, and one on which it does not.
    fn traps(&mut self, side: u16) -> Vec<TestCase> {
        let mut kinds = HashSet::new();
        let trap = |_| {
            let case = self.random(side);
            let kind = match outcome(&case) {
                TourOutcome::Found(_) => Ok(RuleLuck::of(&case).may_finish),
                TourOutcome::Impossible(reason) => Err(discriminant(&reason.cause)),
                TourOutcome::Undecided => return None,
            };
            (!kinds.contains(&kind) && self.admits(&case) && kinds.insert(kind)).then_some(case)
        };
        (0..TRIES).filter_map(trap).collect()
    }

    fn is_new(&mut self, case: &TestCase) -> bool {
        let board = &case.board;
        self.seen.insert((board.width(), board.plane().values().to_vec(), spec_of(case).start))
    }

    fn admits(&mut self, case: &TestCase) -> bool {
        self.is_new(case) && (self.longest_side() > LARGEST_EASY || is_easy(case))
    }

    /// Most holes are in the commoner colour, or hardly any board would have a tour.
    fn random(&mut self, side: u16) -> TestCase {
        let mut board = self.empty(side);
        let (piece, area) = (board.piece(), board.open_count());
        let (odd, even) = board.squares().partition(|&at| piece.is_odd(at));
        let mut colours: [Vec<_>; 2] = [odd, even];
        let most_holes = if side <= LARGEST_TRAP { area / 2 } else { usize::from(side) };
        let mut holes = 1 + self.dice.below(most_holes);
        let is_closed = self.plan.kind == TourKind::Closed;
        holes += usize::from(is_closed && (area + holes) % 2 == 1);
        for _ in 0..holes.min(area - 1) {
            colours.sort_by_key(Vec::len);
            let is_stray = self.dice.below(8 * holes) == 0 && !colours[0].is_empty();
            let colour = &mut colours[usize::from(!is_stray)];
            let hole = colour.swap_remove(self.dice.below(colour.len()));
            board.rank_mut(hole.y())[usize::from(hole.x())] = false;
        }
        let open = colours.concat();
        let start = open[self.dice.below(open.len())];
        self.case(board, start)
    }
}
