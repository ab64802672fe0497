//! Making a tour by hand.

use std::sync::Arc;

use super::solution::visited;
use crate::board::{Board, Marks, Square};
use crate::cancel::{Cancel, Stopped};
use crate::lesson::NumberedRoute;
use crate::lesson::game::{Evaluation, Evaluator, Game, IllegalMove, first_loss};
use crate::notation::Namer;
use crate::puzzle::Rules;
use crate::puzzle::tour::{Loops, TIME_LIMIT, TourOutcome, TourSpec};
use crate::scene::{
    Caption, Cell, Highlight, Inspection, LegendEntry, LineSet, Panel, Role, Scene, Stroke,
    Viewpoint,
};
use crate::text::counted;

/// The move home of a closed tour is not played: the game ends on the last square.
#[derive(Clone)]
pub struct TourGame {
    board: Arc<Board>,
    spec: TourSpec,
    open: usize,
    /// From the start. Without one it is empty until the player has chosen.
    trail: NumberedRoute,
}

impl TourGame {
    pub fn new(board: &Arc<Board>, spec: TourSpec) -> Self {
        let trail = NumberedRoute::new(spec.start.as_slice());
        Self { board: Arc::clone(board), spec, open: board.open_count(), trail }
    }

    fn given(&self) -> usize {
        usize::from(self.spec.start.is_some())
    }

    fn left(&self) -> usize {
        self.open.saturating_sub(self.trail.squares().len())
    }

    fn onward(&self, from: Square) -> impl Iterator<Item = Square> {
        self.board.moves_from(from).filter(|&to| self.trail.place(to).is_none())
    }

    /// What can come of the trail's first squares.
    fn continuation(&self, length: usize, cancel: &Cancel) -> Result<TourOutcome, Stopped> {
        let opening = &self.trail.squares()[..length];
        let spec = TourSpec { start: opening.first().copied(), ..self.spec };
        Loops::continuing(&self.board, spec, opening).solve(TIME_LIMIT, cancel)
    }

    fn evaluate(&self, cancel: &Cancel) -> Result<Evaluation, Stopped> {
        let length = self.trail.squares().len();
        let onward = self.continuation(length, cancel)?;
        let at_first = match onward.exists() {
            Some(false) if length > self.given() => {
                self.continuation(self.given(), cancel)?.exists()
            }
            exists => exists,
        };
        let is_lost = (at_first, onward.exists()) == (Some(true), Some(false));
        let moves = |exists| (exists == Some(true)).then(|| self.spec.moves(self.open));
        let is_kept = |played| Ok(self.continuation(self.given() + played, cancel)?.exists());
        Ok(Evaluation {
            best: moves(at_first),
            reachable: moves(onward.exists()),
            next: onward.tour().and_then(|tour| tour.squares().get(length).copied()),
            lost_at: if is_lost { first_loss(self.played().len(), is_kept)? } else { None },
            is_decided: at_first.is_some(),
        })
    }

    /// `move 3, a1 to b3`.
    fn describe(&self, played: usize, namer: Namer) -> String {
        let name = |place: usize| namer.name(self.trail.squares()[place]);
        match played + self.given() {
            0 => format!("the start on {}", name(0)),
            number => format!("move {number}, {} to {}", name(number - 1), name(number)),
        }
    }
}

impl Game for TourGame {
    fn played(&self) -> &[Square] {
        &self.trail.squares()[self.given()..]
    }

    fn play(&mut self, at: Square, namer: Namer) -> Result<(), IllegalMove> {
        let illegal =
            self.position().and_then(|here| IllegalMove::of_jump(&self.board, here, at, namer));
        illegal.map_or(Ok(()), Err)?;
        let reason = match self.trail.place(at) {
            Some(_) => format!("{} has been visited already.", namer.name(at)),
            None if !self.board.is_open(at) => format!("{} is forbidden.", namer.name(at)),
            None => {
                self.trail.push(at);
                return Ok(());
            }
        };
        Err(IllegalMove { at, reason, clashes: Vec::new() })
    }

    fn take_back(&mut self) -> Option<Square> {
        let left = *self.played().last()?;
        self.trail.pop();
        self.position().or(Some(left))
    }

    /// A start without a move ends nothing, so that the player can still say that there is no tour.
    fn is_over(&self) -> bool {
        let is_stuck = self.position().is_some_and(|here| self.onward(here).next().is_none());
        is_stuck && (!self.played().is_empty() || (self.open == 1 && !self.spec.is_closed()))
    }

    fn position(&self) -> Option<Square> {
        self.trail.squares().last().copied()
    }

    fn way(&self) -> Option<&'static str> {
        Some(self.spec.noun())
    }

    fn evaluator(&self) -> Evaluator {
        let game = self.clone();
        Box::new(move |cancel| game.evaluate(cancel))
    }

    fn hints(&self, evaluation: Evaluation, namer: Namer) -> [String; 3] {
        let (tour, left) = (self.spec.noun(), counted(self.left(), "square"));
        let lost = format!("no {tour} can be finished from here.");
        match (evaluation.next, evaluation.lost_at, evaluation.best) {
            (Some(next), ..) => [
                format!("a {tour} can still be finished from here."),
                format!("{left} to go; those with the fewest ways in and out are the urgent ones."),
                format!("go to {}.", namer.name(next)),
            ],
            (_, Some(index), _) => [
                lost,
                format!("the first mistake was {}.", self.describe(index, namer)),
                format!("take back {}.", counted(self.played().len() - index, "square")),
            ],
            (.., Some(_)) => [lost, "there was one at first.".to_owned(), "go back.".to_owned()],
            _ if evaluation.is_decided => [
                lost,
                "look at the colours, at squares with few moves, and for parts cut off.".to_owned(),
                format!("there is no {tour}, and saying so is the answer."),
            ],
            _ => ["the search could not tell whether this can be finished."; 3].map(str::to_owned),
        }
    }

    fn verdict(&self, evaluation: Evaluation, namer: Namer) -> String {
        let ending = match (evaluation.reachable, self.left()) {
            (Some(_), _) if self.spec.is_closed() => {
                return "You visited every square once, and one more move leads home.".to_owned();
            }
            (Some(_), _) => return "You visited every square once.".to_owned(),
            (None, 0) => "You visited every square, but no move leads home.".to_owned(),
            (None, left) => format!("You are stuck, with {} unvisited.", counted(left, "square")),
        };
        match evaluation.lost_at {
            Some(index) => {
                format!("{ending} The first mistake was {}.", self.describe(index, namer))
            }
            None => ending,
        }
    }

    fn boxed_clone(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}

impl Scene for TourGame {
    fn cell(&self, at: Square) -> Cell {
        match self.trail.place(at) {
            _ if Some(at) == self.position() => Role::Current.into(),
            Some(number) => visited(number, self.open),
            None => Role::Open.into(),
        }
    }

    fn marks(&self) -> Marks {
        Marks { start: self.trail.squares().first().copied(), end: None }
    }

    fn dots(&self) -> Option<Vec<Square>> {
        self.position().map(|here| self.onward(here).collect())
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        vec![LineSet::new(Stroke::Bond, "", self.trail.moves_in(&view.region, self.trail.moves()))]
    }

    fn highlights(&self) -> Vec<Highlight> {
        let mut highlights = self.trail.highlights(Role::Done, self.trail.moves());
        highlights.extend(self.position().map(|here| (here, Role::Current)));
        highlights
    }

    fn legend(&self, _: Namer) -> Vec<LegendEntry> {
        let you = LegendEntry::of(Role::Current, "you");
        vec![you, LegendEntry::of(visited(0, 1), "your move n")]
    }

    fn caption(&self, namer: Namer) -> Caption {
        let home = match self.trail.squares().first().filter(|_| self.spec.is_closed()) {
            Some(&first) => format!(", and end a move from {}", namer.name(first)),
            None => String::new(),
        };
        Caption::new(match self.position() {
            None => format!("Choose where to begin a {}.", self.spec.noun()),
            Some(_) if self.trail.moves() == 0 => format!("Visit every open square once{home}."),
            Some(_) => format!("Visit {} more{home}.", counted(self.left(), "square")),
        })
    }

    fn panels(&self, namer: Namer) -> Vec<Panel> {
        let note = counted(self.trail.moves(), "move");
        let chips = self.trail.chips("Your tour", note, namer, |at| Some(self.cell(at)));
        Vec::from_iter((chips.length > 0).then_some(Panel::Chips(chips)))
    }

    fn inspect(&self, at: Square, _: Namer) -> Inspection {
        let note = match self.trail.place(at) {
            _ if Some(at) == self.position() => "you are here".to_owned(),
            Some(_) => "visited".to_owned(),
            None => format!("has {}", counted(self.onward(at).count(), "onward move")),
        };
        Inspection { note, links: None }
    }
}
