//! Whether what a text says beside its answer is true of that answer.

use std::collections::HashSet;

use super::placement::proof_sum;
use super::{Problem, Verdict};
use crate::answer::Said;
use crate::board::Board;
use crate::cancel::{Cancel, Stopped};
use crate::notation::Written;
use crate::text::grouped;

/// `None` if it is true. Otherwise the true figure, or nothing where the verdict shows that.
pub fn disagreement(
    said: &Said,
    verdict: &Verdict,
    board: &Board,
    cancel: &Cancel,
) -> Result<Option<String>, Stopped> {
    let (squares, open, given) = (verdict.claim.squares(), board.open_count(), verdict.given());
    let (marks, ends) = (verdict.problem.marks(), verdict.claim.ends());
    let closes = ends.is_some_and(|(first, last)| {
        open > 2 && (first == last || board.piece().move_between(last, first).is_some())
    });
    let agrees = match (said, verdict.problem) {
        (Said::Paths(count, is_all), Problem::Path(ends)) => {
            let total = ends.count(board, cancel)?.to_string();
            let is_fewer = (count.len(), count) < (total.len(), &total);
            return Ok((*count != total && (*is_all || !is_fewer)).then(|| grouped(total)));
        }
        (Said::Proof(numbers), _) => {
            let most = verdict.best().unwrap_or(0);
            let sum = [open, open - most, most];
            let holds = if numbers.len() == 3 {
                *numbers == sum
            } else {
                numbers.iter().all(|number| sum.contains(number))
            };
            return Ok((!holds).then(|| proof_sum(open, open - most)));
        }
        (Said::Nothing, problem) => given == problem.rules().size(None),
        (Said::GivesUp, _) => false,
        (Said::Avoided(avoided), _) => {
            HashSet::<_>::from_iter(avoided).is_disjoint(&squares.iter().collect())
        }
        (&Said::Start(Written::Chess(start)), _) => {
            marks.start.or(squares.first().copied()) == Some(start)
        }
        (Said::Square(square), Problem::Placement) => squares.contains(square),
        // Where there is no tour, the rest tells of the search.
        (_, Problem::Tour(_)) if squares.is_empty() => true,
        (Said::Square(square), _) => ends
            .map_or([marks.start, marks.end], |(first, last)| [Some(first), Some(last)])
            .contains(&Some(*square)),
        (Said::Closed, _) => closes,
        (Said::End(Written::Chess(end)), Problem::Tour(_)) => {
            let mut last = squares.iter().rev().take(1 + squares.len().saturating_sub(open));
            last.any(|own| own == end) || (closes && *end == squares[0])
        }
        (Said::End(Written::Chess(end)), _) => marks.end == Some(*end),
        (&Said::Count(moves), Problem::Tour(_)) => {
            (closes && moves == open) || open.checked_sub(1) == Some(moves)
        }
        (&Said::Length(number), Problem::Tour(_)) => [open, squares.len()].contains(&number),
        (&Said::Number(number), Problem::Tour(_)) => {
            [open, squares.len(), open.saturating_sub(1)].contains(&number)
        }
        (&Said::Length(number), _) if number == squares.len() && number > 0 => true,
        (&(Said::Count(number) | Said::Length(number) | Said::Number(number)), _) => {
            given == Some(number)
        }
        _ => true,
    };
    Ok((!agrees).then(String::new))
}
