//! The boards that a program is asked to fill. All are square, and have an open square.

use std::collections::HashSet;

use super::shortcuts::{greedy_by_attacks, greedy_from_bottom, greedy_from_top, larger_colour};
use crate::board::Board;
use crate::judge::case::{Boards, CaseDice, CasePlan, TestCase, redrawn, rising_sides};
use crate::puzzle::Problem;
use crate::puzzle::placement::most_knights;

/// Traps are looked for among so many random boards of each side up to the largest.
const TRIES: usize = 300;
const LARGEST_TRAP: u16 = 8;

pub fn cases(plan: &CasePlan) -> Vec<TestCase> {
    let (like, largest) = (&plan.board, plan.board.width());
    let case = |board: Board| TestCase { board: board.into(), problem: Problem::Placement };
    if plan.boards != Boards::Random {
        return vec![case(like.clone())];
    }
    let mut dice = CaseDice::new(plan.seed);
    let mut seen = HashSet::new();
    let mut is_new = |board: &Board| seen.insert((board.width(), board.plane().values().to_vec()));

    let mut boards = Vec::new();
    for side in 1..=largest.min(LARGEST_TRAP) {
        boards.push(redrawn(like, (side, side), |_| true));
        boards.extend(traps(like, side, &mut dice));
    }
    boards.retain(&mut is_new);
    // The largest size is tried however few the cases are.
    boards.truncate(plan.count - usize::from(largest > LARGEST_TRAP));

    for side in rising_sides(3, largest, plan.count - boards.len()) {
        boards.extend((0..20).map(|_| dice.board(like, (side, side))).find(&mut is_new));
    }
    boards.into_iter().map(case).collect()
}

/// For each shortcut, a board on which it places too few.
fn traps(like: &Board, side: u16, dice: &mut CaseDice) -> Vec<Board> {
    let shortcuts = [larger_colour, greedy_from_top, greedy_from_bottom, greedy_by_attacks];
    let trap = |shortcut: fn(&Board) -> usize| {
        let mut boards = (0..TRIES).map(|_| dice.board(like, (side, side)));
        boards.find(|board| shortcut(board) < most_knights(board).count())
    };
    shortcuts.into_iter().filter(|_| side > 2).filter_map(trap).collect()
}
