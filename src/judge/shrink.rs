//! Making a failing board simpler, for as long as it fails in the same way.

use std::collections::HashSet;

use super::case::{TestCase, redrawn, refilled};
use super::failure::FailureKind;
use super::puzzle_tests::PuzzleTests;
use super::result::CaseResult;
use crate::board::Square;
use crate::puzzle::Problem;
use crate::puzzle::tour::TourSpec;

const MOST_RUNS: usize = 120;

/// It stops at a run that is out of time, as many of those would take too long.
pub fn shrunk<E>(
    mut smallest: CaseResult,
    puzzle_tests: &dyn PuzzleTests,
    run: impl Fn(&TestCase) -> Result<CaseResult, E>,
) -> Result<CaseResult, E> {
    let mut runs = 0..MOST_RUNS;
    'smaller: while smallest.failure != Some(FailureKind::Timeout) {
        let case = smallest.case.clone();
        for (case, _) in puzzle_tests.simpler(&case).zip(&mut runs) {
            let result = run(&case)?;
            if result.failure == smallest.failure {
                smallest = result;
                continue 'smaller;
            } else if result.failure == Some(FailureKind::Timeout) {
                break;
            }
        }
        break;
    }
    Ok(smallest)
}

/// With all of the forbidden squares opened, then each half, each quarter and so on.
pub fn emptier(case: &TestCase) -> impl Iterator<Item = TestCase> {
    let forbidden: Vec<_> = case.board.forbidden().collect();
    let count = forbidden.len();
    let halved = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = std::iter::successors((count > 0).then_some(count), halved);
    let parts =
        lengths.flat_map(move |length| (0..count).step_by(length).map(move |at| (at, length)));
    parts.map(move |(first, length)| {
        let opened: HashSet<_> = forbidden[first..].iter().take(length).collect();
        case.on(refilled(&case.board, |at| case.board.is_open(at) || opened.contains(&at)))
    })
}

/// Each corner of the board, at half the sides and then at one less. It has an open square, and the
/// start if the case is a tour from one.
pub fn cropped(case: &TestCase) -> impl Iterator<Item = TestCase> {
    let (width, height) = (case.board.width(), case.board.height());
    let mut sizes = vec![(width / 2, height / 2), (width - 1, height - 1)];
    sizes.dedup();
    sizes.into_iter().filter(|size| size.0 > 0 && size.1 > 0).flat_map(move |size| {
        let (right, up) = (width - size.0, height - size.1);
        let origins = [(0, 0), (right, 0), (0, up), (right, up)];
        origins.into_iter().filter_map(move |origin| part(case, origin, size))
    })
}

fn part(case: &TestCase, (left, bottom): (u16, u16), size: (u16, u16)) -> Option<TestCase> {
    let is_open = |at: Square| case.board.is_open(Square::new(at.x() + left, at.y() + bottom));
    let (board, mut problem) = (redrawn(&case.board, size, is_open), case.problem);
    if let Problem::Tour(TourSpec { start: Some(start), .. }) = &mut problem {
        let moved = Square::new(start.x().checked_sub(left)?, start.y().checked_sub(bottom)?);
        *start = board.contains(moved).then_some(moved)?;
    }
    (board.open_count() > 0).then(|| TestCase { board: board.into(), problem })
}
