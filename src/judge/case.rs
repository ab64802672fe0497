//! One question for a program, and what a list of them is made from.

use std::sync::Arc;

use crate::board::random::{Random, Recipe};
use crate::board::{Board, Square};
use crate::cancel::uncancellable;
use crate::puzzle::{Problem, TourKind};

/// Its board has no marks.
#[derive(Debug, Clone)]
pub struct TestCase {
    pub board: Arc<Board>,
    pub problem: Problem,
}

impl TestCase {
    pub fn on(&self, board: Board) -> Self {
        Self { board: Arc::new(board), problem: self.problem }
    }

    /// The size of a best answer.
    pub fn best(&self) -> Option<usize> {
        uncancellable(|cancel| self.problem.rules().best(&self.board, cancel)).size()
    }

    /// As in any answer, a path or a tour may leave its start out.
    pub fn is_best(&self, squares: &[Square]) -> bool {
        let start = self.problem.marks().start;
        let missing = start.filter(|start| squares.first() != Some(start));
        let squares: Vec<_> = missing.into_iter().chain(squares.iter().copied()).collect();
        let rules = self.problem.rules();
        rules.first_fault(&self.board, &squares).is_none()
            && rules.size(Some(&squares)) == self.best()
    }
}

/// A board with the same piece and other sides, whose open squares are those that `is_open`.
pub fn redrawn(
    like: &Board,
    (width, height): (u16, u16),
    is_open: impl Fn(Square) -> bool,
) -> Board {
    let mut board = Board::new(width, height).expect("the sides are those of a board, or near");
    board.set_piece(like.piece());
    for y in 0..height {
        for (x, open) in (0..).zip(board.rank_mut(y)) {
            *open = is_open(Square::new(x, y));
        }
    }
    board
}

/// The same with the same sides.
pub fn refilled(like: &Board, is_open: impl Fn(Square) -> bool) -> Board {
    redrawn(like, (like.width(), like.height()), is_open)
}

pub fn unmarked(board: &Board) -> Board {
    refilled(board, |at| board.is_open(at))
}

pub fn open_squares(board: &Board) -> Vec<Square> {
    board.squares().filter(|&at| board.is_open(at)).collect()
}

/// So many sides, which rise evenly and end with the largest.
pub fn rising_sides(smallest: u16, largest: u16, count: usize) -> impl Iterator<Item = u16> {
    let smallest = smallest.min(largest);
    let sides = usize::from(largest - smallest) + 1;
    (1..=count).map(move |index| smallest + ((index * sides - 1) / count) as u16)
}

/// The boards that a puzzle is to make cases on.
#[derive(Debug, Clone)]
pub struct CasePlan {
    /// The board of every case, or the largest if they are random.
    pub board: Board,
    pub boards: Boards,
    /// There are fewer if no more differ.
    pub count: usize,
    pub seed: u64,
    /// These two are for tours.
    pub kind: TourKind,
    pub gives_start: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Boards {
    Fixed,
    Random,
    /// One of a series of empty boards, for a program that is told only the size.
    Empty,
}

/// The first of each list, then the second of each, and so on.
pub fn in_turn(lists: &[Vec<TestCase>]) -> impl Iterator<Item = TestCase> {
    let turns = 0..lists.iter().map(Vec::len).max().unwrap_or(0);
    turns.flat_map(|turn| lists.iter().filter_map(move |list| list.get(turn).cloned()))
}

/// Seeded choices.
pub struct CaseDice(Random);

impl CaseDice {
    pub fn new(seed: u64) -> Self {
        Self(Random::new(seed, 0))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.below(limit)
    }

    /// A board with the same piece, of which 10 to 45% is forbidden. Some square stays open.
    pub fn board(&mut self, like: &Board, (width, height): (u16, u16)) -> Board {
        let percent = (10 + self.below(36)) as f64;
        let recipe = Recipe { width, height, percent, marks: false, piece: like.piece() };
        recipe.board(self.0.seed()).expect("the sides are no longer than a board's")
    }
}
