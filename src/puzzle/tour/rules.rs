//! What makes a tour legal.

use super::{TIME_LIMIT, TourOutcome, TourSpec, solve};
use crate::board::{Board, Square};
use crate::cancel::{Cancel, Stopped};
use crate::notation::Namer;
use crate::puzzle::{Best, Fault, Rules, Standing};
use crate::text::counted;

/// A list may show the way back by giving its first square again.
fn visits(squares: &[Square]) -> &[Square] {
    match squares {
        [first, _, _, .., last] if first == last => &squares[..squares.len() - 1],
        _ => squares,
    }
}

impl Rules for TourSpec {
    fn noun(&self) -> &'static str {
        if self.is_closed() { "closed tour" } else { "tour" }
    }

    fn best(&self, board: &Board, cancel: &Cancel) -> Result<Best, Stopped> {
        Ok(match solve(board, *self, TIME_LIMIT, cancel)? {
            TourOutcome::Found(tour) => Best::Size(self.moves(tour.squares().len())),
            TourOutcome::Impossible(_) => Best::Nothing,
            TourOutcome::Undecided => Best::Unknown,
        })
    }

    fn is_any_answer_best(&self) -> bool {
        true
    }

    fn first_fault(&self, board: &Board, squares: &[Square]) -> Option<(usize, Fault)> {
        let visits = visits(squares);
        let Some(&first) = visits.first() else { return Some((0, Fault::Empty)) };
        let stumble = |from, to| {
            board.piece().move_between(from, to).is_none().then_some(Fault::NotAMove { from, to })
        };
        let mut is_unvisited = board.plane().clone();
        for (index, &square) in visits.iter().enumerate() {
            let arrival = match index.checked_sub(1) {
                Some(previous) => stumble(visits[previous], square),
                None => self
                    .start
                    .filter(|&start| start != square)
                    .map(|_| Fault::WrongStart { square }),
            };
            let repeat = || {
                let is_new = std::mem::take(&mut is_unvisited[square]);
                (!is_new).then_some(Fault::Repeated { square })
            };
            if let Some(fault) = Fault::of_square(board, square).or(arrival).or_else(repeat) {
                return Some((index, fault));
            }
        }
        let (last, count) = (visits.len() - 1, board.open_count() - visits.len());
        if let Some(slot) = is_unvisited.find_all(|is_unvisited| is_unvisited).next() {
            return Some((last, Fault::Missed { square: board.layout().square(slot), count }));
        }
        if visits.len() < self.fewest_squares() {
            return Some((last, Fault::TooShort));
        }
        let goes_back = self.is_closed() || visits.len() < squares.len();
        let is_unclosed = goes_back && stumble(visits[last], first).is_some();
        is_unclosed.then_some((last, Fault::Unclosed { last: visits[last], first }))
    }

    fn size(&self, squares: Option<&[Square]>) -> Option<usize> {
        squares.map(|squares| self.moves(visits(squares).len()))
    }

    fn is_better(&self, _: usize, _: usize) -> bool {
        false
    }

    fn subject(&self, moves: Option<usize>, namer: Namer) -> String {
        let given = match moves {
            Some(moves) => format!("A {} of {}", self.noun(), counted(moves, "move")),
            None => format!("No {}", self.noun()),
        };
        given + &self.origin(namer)
    }

    fn reason(&self, standing: Standing, best: Option<usize>, _: Namer) -> String {
        match (standing, best) {
            (Standing::Undecided, _) => {
                format!("undecided, as {} s of search could not tell", TIME_LIMIT.as_secs())
            }
            (Standing::Optimal, Some(_)) => {
                "correct, as it visits every open square once".to_owned()
            }
            (Standing::Optimal, None) => "correct, as there is none".to_owned(),
            (_, Some(moves)) => format!("wrong, as there is one of {}", counted(moves, "move")),
            (_, None) => "wrong, as there is none".to_owned(),
        }
    }

    fn locate(&self, index: usize, fault: Fault, namer: Namer) -> String {
        match (fault, self.start) {
            (Fault::WrongStart { .. }, Some(start)) => format!(", not {}", namer.name(start)),
            (Fault::Missed { .. } | Fault::TooShort | Fault::Unclosed { .. }, _) => String::new(),
            _ if index > 0 => format!(" (move {index})"),
            _ => String::new(),
        }
    }
}
