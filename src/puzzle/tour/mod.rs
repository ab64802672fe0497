//! The knight's tour: every open square once.

mod algorithm;
mod answer;
pub mod backtracking;
mod chains;
mod count;
mod cover;
mod guesses;
pub mod loops;
mod obstacles;
mod partition;
pub mod pauses;
mod reason;
mod rules;
mod spec;
mod trail;

#[cfg(test)]
pub mod oracle;
#[cfg(test)]
mod tests;

use std::time::Duration;

use web_time::Instant;

pub use algorithm::TourAlgorithm;
pub use answer::{Tour, TourOutcome};
pub use backtracking::{Backtracking, Preference};
pub use count::TourCount;
pub use loops::Loops;
pub use partition::Partition;
pub use reason::{Cause, NoTour};
pub use spec::{TourKind, TourSpec};

use crate::board::{Board, BoardError, Square};
use crate::cancel::{Cancel, Stopped, uncancellable};

/// How long a tour is looked for, unless someone says otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Finds a tour of the board's open squares, or proves that there is none, within `limit`.
///
/// It starts on `start`, or else anywhere; the board's own marks play no part. The same question
/// has the same answer if there is time for it, but which tour that is may differ between releases.
///
/// ```
/// use std::time::Duration;
///
/// use knightlab::{Board, TourKind, TourOutcome, find_tour};
///
/// let (board, limit) = (Board::new(5, 5)?, Duration::from_secs(10));
/// let open = find_tour(&board, Some("c3".parse()?), TourKind::Open, limit)?;
/// assert_eq!(open.tour().map(|tour| tour.squares().len()), Some(25));
///
/// let TourOutcome::Impossible(reason) = find_tour(&board, None, TourKind::Closed, limit)? else {
///     panic!("25 squares cannot alternate round a loop");
/// };
/// assert!(reason.to_string().starts_with("the colours do not balance"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `start` is off the board.
pub fn find_tour(
    board: &Board,
    start: Option<Square>,
    kind: TourKind,
    limit: Duration,
) -> Result<TourOutcome, BoardError> {
    let spec = TourSpec::new(board, start, kind)?;
    Ok(uncancellable(|cancel| solve(board, spec, limit, cancel)))
}

/// Counts the tours one by one, or gives `None` if that takes longer than `limit`.
///
/// An open tour and its reverse are two, as far as `start` allows both. A closed tour counts once,
/// wherever it is begun and whichever way round.
///
/// ```
/// use knightlab::{Board, TourKind, count_tours};
///
/// let count = count_tours(&Board::new(5, 5)?, None, TourKind::Open, std::time::Duration::MAX)?;
/// assert_eq!(count, Some(1728));
/// # Ok::<(), knightlab::BoardError>(())
/// ```
///
/// # Errors
/// If `start` is off the board.
pub fn count_tours(
    board: &Board,
    start: Option<Square>,
    kind: TourKind,
    limit: Duration,
) -> Result<Option<u64>, BoardError> {
    let started = Instant::now();
    let outcome = find_tour(board, start, kind, limit)?;
    let rest = limit.saturating_sub(started.elapsed());
    Ok(TourCount::after(&outcome, board, TourSpec { start, kind }, rest, &Cancel::default())
        .total())
}

/// By the fastest algorithm.
pub fn solve(
    board: &Board,
    spec: TourSpec,
    limit: Duration,
    cancel: &Cancel,
) -> Result<TourOutcome, Stopped> {
    Loops::new(board, spec).solve(limit, cancel)
}
