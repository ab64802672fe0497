//! Which cases a program gets. That depends on how much of a case it is told.

use super::by_puzzle::puzzle_tests;
use super::case::{Boards, CasePlan, TestCase, in_turn, redrawn};
use super::template::CommandTemplate;
use crate::board::Board;
use crate::puzzle::{Puzzle, TourKind};

/// Every result is kept until the report.
pub const MOST_CASES: u32 = 100_000;
pub const USUAL_CASES: u32 = 200;

/// Random boards are all kept, at a byte a square.
const MOST_SQUARES: usize = 1 << 28;

/// Of tour boards that vary, unless a size is given: plain backtracking can pass.
const LARGEST_TOUR: (u16, u16) = (5, 5);

/// What the user has asked for.
#[derive(Debug, Clone)]
pub struct CaseChoices {
    /// The board of every case if it `is_fixed`, and else the largest.
    pub board: Board,
    pub is_fixed: bool,
    pub is_size_given: bool,
    pub count: usize,
    pub seed: u64,
    pub kind: TourKind,
}

impl CaseChoices {
    pub fn on(board: Board) -> Self {
        let (count, kind) = (USUAL_CASES as usize, TourKind::Open);
        Self { board, is_fixed: false, is_size_given: false, count, seed: 0, kind }
    }

    fn boards(&self, template: &CommandTemplate) -> Boards {
        match template {
            _ if self.is_fixed => Boards::Fixed,
            own if own.gives_board() => Boards::Random,
            own if own.has_size() => Boards::Empty,
            _ => Boards::Fixed,
        }
    }

    pub fn are_the_same_for(&self, templates: [&CommandTemplate; 2]) -> bool {
        let [one, other] = templates
            .map(|own| (self.boards(own), own.puzzle == Puzzle::Tour && own.gives_start()));
        one == other
    }

    /// There is at least one.
    pub fn cases(&self, template: &CommandTemplate) -> Result<Vec<TestCase>, String> {
        let boards = self.boards(template);
        let is_small =
            template.puzzle == Puzzle::Tour && boards != Boards::Fixed && !self.is_size_given;
        let board = if is_small { self.empty(LARGEST_TOUR) } else { self.board.clone() };
        let most = MOST_SQUARES / board.layout().area();
        if board.open_count() == 0 {
            return Err("the board has no open square, so there is no case".to_owned());
        } else if template.has_size() && board.width() != board.height() {
            let (width, height) = (board.width(), board.height());
            return Err(format!("{{size}} is for square boards, and this one is {width}×{height}"));
        } else if boards == Boards::Random && self.count > most {
            return Err(format!(
                "so many boards of this size take too much memory; say --cases {most} or fewer"
            ));
        }
        let largest = board.width();
        let cases_on = |board| {
            let (&Self { count, seed, kind, .. }, gives_start) = (self, template.gives_start());
            let plan = CasePlan { board, boards, count, seed, kind, gives_start };
            puzzle_tests(template.puzzle).cases(&plan)
        };
        let cases = if boards == Boards::Empty {
            let is_tried = |&side: &u16| side <= 12 || side == largest / 2;
            let sides = [largest].into_iter().chain((1..largest).filter(is_tried));
            let mut lists: Vec<_> = sides.map(|side| cases_on(self.empty((side, side)))).collect();
            // Or else the first cases would all be of one kind.
            for (index, list) in lists.iter_mut().enumerate().filter(|own| !own.1.is_empty()) {
                let shift = index % list.len();
                list.rotate_left(shift);
            }
            in_turn(&lists).take(self.count).collect()
        } else {
            cases_on(board)
        };
        if cases.is_empty() {
            let cause = "knightlab cannot quickly tell whether this board has a tour";
            return Err(format!("{cause}, so there is no case"));
        }
        Ok(cases)
    }

    fn empty(&self, sides: (u16, u16)) -> Board {
        redrawn(&self.board, sides, |_| true)
    }
}
