//! The pairs of squares that a program is asked to join.

use std::collections::HashSet;
use std::sync::Arc;

use crate::board::{Board, Square};
use crate::cancel::uncancellable;
use crate::judge::case::{
    Boards, CaseDice, CasePlan, TestCase, in_turn, open_squares, refilled, unmarked,
};
use crate::puzzle::Problem;
use crate::puzzle::path::{Distances, Ends, Route, solve};

pub fn ends_of(case: &TestCase) -> Ends {
    case.problem.ends().expect("a path case has ends")
}

pub fn route_of(case: &TestCase) -> Option<Route> {
    uncancellable(|cancel| solve(&case.board, ends_of(case), cancel)).route
}

fn case(board: &Arc<Board>, (start, end): (Square, Square)) -> TestCase {
    TestCase { board: Arc::clone(board), problem: Problem::Path(Ends { start, end }) }
}

pub fn cases(plan: &CasePlan) -> Vec<TestCase> {
    let board = Arc::new(unmarked(&plan.board));
    let open = open_squares(&board);
    let marked = plan.board.start().zip(plan.board.end());
    let mut seen = HashSet::new();
    let mut kinds: Vec<Vec<_>> = Vec::new();
    for mut pairs in telling_pairs(&board, &open).into_iter().chain([Vec::from_iter(marked)]) {
        pairs.retain(|&pair| board.is_open(pair.0) && board.is_open(pair.1) && seen.insert(pair));
        kinds.push(pairs.into_iter().map(|pair| case(&board, pair)).collect());
    }
    if plan.boards == Boards::Random {
        let far: Vec<_> =
            kinds.iter().flatten().filter(|own| own.best() > Some(1)).take(3).collect();
        let obstructed =
            [detour, walled_in].map(|obstruct| far.iter().map(|own| obstruct(own)).collect());
        kinds.extend(obstructed);
    }
    let mut cases: Vec<_> = in_turn(&kinds).take(plan.count).collect();

    let mut dice = CaseDice::new(plan.seed);
    let pair_of = |dice: &mut CaseDice, open: &[Square]| {
        (open[dice.below(open.len())], open[dice.below(open.len())])
    };
    while cases.len() < plan.count {
        if plan.boards == Boards::Random {
            let board = Arc::new(dice.board(&board, (board.width(), board.height())));
            cases.push(case(&board, pair_of(&mut dice, &open_squares(&board))));
        } else if seen.len() < open.len().saturating_mul(open.len()) {
            let pair = pair_of(&mut dice, &open);
            cases.extend(seen.insert(pair).then(|| case(&board, pair)));
        } else {
            break;
        }
    }
    cases
}

/// By kind: start = end, single moves, corners, neighbours, the longest, and no path.
fn telling_pairs(board: &Board, open: &[Square]) -> Vec<Vec<(Square, Square)>> {
    let (right, top, piece) = (board.width() - 1, board.height() - 1, board.piece());
    let apart =
        |one: Square, other: Square| one.x().abs_diff(other.x()) + one.y().abs_diff(other.y());
    let nearest = |x, y, is_fit: &dyn Fn(Square) -> bool| {
        open.iter().copied().filter(|&at| is_fit(at)).min_by_key(|&at| apart(at, Square::new(x, y)))
    };
    let places = [(right / 2, top / 2), (0, 0), (right, top), (right, 0), (0, top)];
    let anchors: Vec<_> =
        places.into_iter().filter_map(|(x, y)| nearest(x, y, &|_| true)).collect();
    let corners = anchors.get(1..).unwrap_or_default();

    let single_moves = piece.moves().filter_map(|leap| {
        let landing = |from| piece.landing(from, leap).filter(|&to| board.is_open(to));
        let from = nearest(right / 2, top / 2, &|from| landing(from).is_some())?;
        Some((from, landing(from)?))
    });
    let across = corners.iter().flat_map(|&from| corners.iter().map(move |&to| (from, to)));
    let steps = [(1, 1), (-1, -1), (-1, 1), (1, -1), (1, 0), (0, 1), (2, 2)];
    let neighbours = steps.into_iter().flat_map(|(dx, dy)| {
        anchors.iter().rev().filter_map(move |&at| {
            Some((at, Square::new(at.x().checked_add_signed(dx)?, at.y().checked_add_signed(dy)?)))
        })
    });

    let (mut longest, mut unjoined) = (Vec::new(), Vec::new());
    for &anchor in &anchors {
        let (far, cut_off) = extremes(board, open, anchor);
        longest.push((far, extremes(board, open, far).0));
        unjoined.extend(cut_off.into_iter().flat_map(|other| [(anchor, other), (other, anchor)]));
    }
    let same = anchors.iter().take(3).map(|&at| (at, at));
    vec![
        same.collect(),
        single_moves.collect(),
        across.collect(),
        neighbours.collect(),
        longest,
        unjoined,
    ]
}

/// The farthest square that can be reached, and one that cannot.
fn extremes(board: &Board, open: &[Square], from: Square) -> (Square, Option<Square>) {
    let distances = uncancellable(|cancel| Distances::measure(board, from, cancel));
    let moves = |&to: &Square| distances.to(board.layout().slot(to));
    let open = open.iter().copied();
    (open.clone().max_by_key(moves).unwrap_or(from), open.clone().find(|to| moves(to).is_none()))
}

/// With the first step of every shortest path forbidden.
fn detour(case: &TestCase) -> TestCase {
    let (board, ends) = (&case.board, ends_of(case));
    let distances = uncancellable(|cancel| Distances::measure(board, ends.end, cancel));
    let steps = distances.parents(board.layout().slot(ends.start));
    let steps: Vec<_> = steps.map(|slot| board.layout().square(slot)).collect();
    case.on(refilled(board, |at| !steps.contains(&at)))
}

/// With every square forbidden that is a move from the end.
fn walled_in(case: &TestCase) -> TestCase {
    let walls: Vec<_> = case.board.moves_from(ends_of(case).end).collect();
    case.on(refilled(&case.board, |at| !walls.contains(&at)))
}
