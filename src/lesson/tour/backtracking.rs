//! Backtracking, plain or by Warnsdorff's rule, as a lesson.

use std::rc::Rc;
use std::sync::Arc;

use super::backtracking_questions;
use super::solution::visited;
use crate::board::{Board, Marks, Move, Plane, Slot, Square};
use crate::lesson::run::graph_size;
use crate::lesson::{Lesson, Quiz, Score, Work};
use crate::notation::Namer;
use crate::puzzle::tour::{Backtracking, Brief, Hop, Preference};
use crate::puzzle::{Machine, Progress, Rules};
use crate::scene::{
    Attempt, Caption, Cell, Chip, Chips, Fate, Highlight, Inspection, LegendEntry, LineSet, Panel,
    Role, Scene, Stroke, Viewpoint,
};
use crate::text::{counted, grouped};

const PLAIN_CODE: [&str; 6] = [
    "step onto a start",
    "until it is a tour",
    "  list the untried moves",
    "  take the first of them",
    "  or, with none, back up",
    "with no start left: no tour",
];
const WARNSDORFF_CODE: [&str; 6] = [
    PLAIN_CODE[0],
    PLAIN_CODE[1],
    "  count each one's ways on",
    "  take the one with fewest",
    PLAIN_CODE[4],
    PLAIN_CODE[5],
];

#[derive(Clone)]
pub struct BacktrackingLesson {
    board: Arc<Board>,
    pub(super) machine: Backtracking,
    /// Each square's place on the trail, from 1.
    places: Plane<u32>,
    steps: u64,
    retreats: u64,
    /// They would answer a question.
    hides_candidates: bool,
    graph_size: String,
}

impl BacktrackingLesson {
    pub fn new(board: &Board, brief: Brief, preference: Preference) -> Self {
        Self {
            board: Arc::new(board.clone()),
            machine: Backtracking::new(board, brief, preference),
            places: Plane::filled(board.layout(), 0),
            steps: 0,
            retreats: 0,
            hides_candidates: false,
            graph_size: graph_size(board),
        }
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn square(&self, slot: Slot) -> Square {
        self.places.layout().square(slot)
    }

    /// The number of the move that reached it.
    pub(super) fn number(&self, at: Square) -> Option<u32> {
        self.places.at(at).checked_sub(1)
    }

    pub(super) fn onward(&self, at: Square) -> usize {
        self.machine.trail.onward().at(at).len()
    }

    pub(super) fn is_warnsdorff(&self) -> bool {
        self.machine.preference == Preference::FewestOnward
    }

    fn at_number(&self, number: usize) -> Square {
        self.square(self.machine.trail.visits[number].slot)
    }

    /// What has come of a move from the last square.
    pub(super) fn fate(&self, leap: Move) -> Option<(Option<Square>, Fate)> {
        let here = self.machine.trail.visits.last()?;
        let landing = self.board.piece().landing(self.square(here.slot), leap);
        let Some(to) = landing.filter(|&to| self.board.contains(to)) else {
            return Some((None, Fate::OffBoard));
        };
        let fate = match self.number(to) {
            _ if !self.board.is_open(to) => Fate::Forbidden,
            Some(_) => Fate::Seen,
            None if !here.untried.contains(leap) => Fate::Failed,
            None if self.is_warnsdorff() => Fate::Onward(self.onward(to)),
            None => Fate::Untried,
        };
        Some((landing, fate))
    }

    fn sentence(&self, namer: Namer) -> Caption {
        let (name, trail) = (|slot| namer.name(self.square(slot)), &self.machine.trail);
        let (brief, noun) = (self.machine.brief, self.machine.brief.noun());
        match (self.machine.hop, trail.visits.last()) {
            (Hop::Nothing, _) => Caption::new(match brief.start {
                Some(start) => format!("The search is about to step onto {}.", namer.name(start)),
                None => "The search is about to step onto the first open square.".to_owned(),
            }),
            (Hop::GaveUp, _) => Caption::new(format!(
                "{}: every possibility was tried.",
                brief.subject(None, namer)
            )),
            (Hop::BackFrom(left), None) => {
                Caption::new(format!("No {noun} starts on {}, so backed out of it.", name(left)))
            }
            (Hop::BackFrom(left), Some(here)) => {
                let (left, here) = (name(left), name(here.slot));
                Caption::new(format!("{left} has no untried move, so backed up to {here}."))
            }
            (Hop::Onto(slot), _) => self.arrival(self.square(slot), namer),
        }
    }

    fn arrival(&self, at: Square, namer: Namer) -> Caption {
        let (trail, name, onward) = (&self.machine.trail, namer.name(at), self.onward(at));
        let ending = match trail.left() {
            _ if self.machine.is_complete() => format!(" That is a {}.", self.machine.brief.noun()),
            0 => " That is every square, but it does not close.".to_owned(),
            left if onward == 0 => format!(" It is a dead end, with {} left.", grouped(left)),
            _ => String::new(),
        };
        let number = trail.visits.len() - 1;
        let why = match number {
            0 => return Caption::new(format!("Stepped onto {name} as the start.{ending}")),
            _ if self.is_warnsdorff() => format!("which has the fewest onward moves: {onward}"),
            _ => format!("the first untried move from {}", namer.name(self.at_number(number - 1))),
        };
        let hop = format!("Move {} to {name}", grouped(number));
        Caption::new(format!("{hop}, {why}.{ending}")).briefly(format!("{hop}.{ending}"))
    }

    fn code(&self) -> Panel {
        let runs: &[usize] = match (self.machine.hop, self.machine.trail.visits.len()) {
            (Hop::Nothing, _) => &[],
            (Hop::Onto(_), 1) => &[1],
            (Hop::Onto(_), _) => &[0, 1, 1, 1],
            (Hop::BackFrom(_), _) => &[0, 1, 1, 0, 1],
            (Hop::GaveUp, _) => &[0, 0, 0, 0, 0, 1],
        };
        if self.is_warnsdorff() {
            Panel::code("Warnsdorff's rule", &WARNSDORFF_CODE, runs)
        } else {
            Panel::code("Backtracking", &PLAIN_CODE, runs)
        }
    }
}

impl Scene for BacktrackingLesson {
    fn cell(&self, at: Square) -> Cell {
        let here = self.focus();
        let leap = || self.board.piece().move_between(here?, at);
        match (self.number(at), leap().and_then(|leap| self.fate(leap))) {
            _ if Some(at) == here => Cell::from(Role::Current).with_piece(true),
            (Some(number), _) => visited(number, self.machine.trail.squares()),
            (_, Some((_, Fate::Failed))) => Role::RuledOut.into(),
            _ if self.hides_candidates => Role::Open.into(),
            (_, Some((_, Fate::Onward(moves)))) => Cell::numbered(Role::Fresh, moves as u32),
            (_, Some(_)) => Role::Fresh.into(),
            _ => Role::Open.into(),
        }
    }

    fn marks(&self) -> Marks {
        let first = (!self.machine.trail.visits.is_empty()).then(|| self.at_number(0));
        Marks { start: first.or(self.machine.brief.start), end: None }
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        let arrival = |at| Some((self.at_number(self.number(at)?.checked_sub(1)? as usize), at));
        let (here, moves) = (self.focus(), view.region.surroundings().filter_map(arrival));
        let mut lines = vec![LineSet::new(Stroke::Bond, "", moves)];
        lines.extend(match (self.machine.hop, here) {
            (Hop::BackFrom(left), Some(here)) => {
                Some(LineSet::new(Stroke::Fault, "taken back", [(self.square(left), here)]))
            }
            (_, Some(here)) if self.machine.is_complete() && self.machine.brief.is_closed() => {
                Some(LineSet::new(Stroke::Route, "the move home", [(here, self.at_number(0))]))
            }
            _ => Some(LineSet::new(Stroke::Trail, "", here.and_then(arrival))),
        });
        lines
    }

    fn highlights(&self) -> Vec<Highlight> {
        Vec::from_iter(self.focus().map(|here| (here, Role::Current)))
    }

    fn legend(&self, _: Namer) -> Vec<LegendEntry> {
        let candidate = if self.is_warnsdorff() {
            LegendEntry::of(Cell::numbered(Role::Fresh, 0), "has n onward moves")
        } else {
            LegendEntry::of(Role::Fresh, "untried")
        };
        let mut legend = vec![
            LegendEntry::of(Cell::from(Role::Current).with_piece(true), "current"),
            LegendEntry::of(visited(0, 1), "after move n"),
        ];
        legend.extend((!self.hides_candidates).then_some(candidate));
        legend.push(LegendEntry::of(Role::RuledOut, "led nowhere"));
        legend
    }

    fn caption(&self, namer: Namer) -> Caption {
        self.sentence(namer)
    }

    fn panels(&self, namer: Namer) -> Vec<Panel> {
        let visits = &self.machine.trail.visits;
        let chip = |at| {
            let cell = if self.board.is_open(at) { self.cell(at) } else { Role::Forbidden.into() };
            Chip::new(namer.name(at), cell)
        };
        let attempt = |leap| {
            let (landing, fate) = self.fate(leap)?;
            Some(Attempt { landing: landing.map(chip), fate })
        };
        let stack = visits.iter().rev().map(|visit| chip(self.square(visit.slot)));
        let note = format!("{} high, top first", grouped(visits.len()));
        let counts = [
            ("left", self.machine.trail.left() as u64),
            ("longest", self.machine.longest as u64),
            ("backed up", self.retreats),
        ];
        let mut panels = vec![self.code()];
        panels.extend(self.focus().map(|here| Panel::Moves {
            from: chip(here),
            attempts: self.board.piece().moves().filter_map(attempt).collect(),
        }));
        panels.push(Panel::Chips(Chips::list("Stack", note, visits.len(), stack).with_front()));
        panels.push(Panel::Counters {
            counts: counts.map(|(name, count)| (name.to_owned(), count)).into(),
            cost: format!("{}: exponential at worst", self.graph_size),
        });
        panels
    }

    fn inspect(&self, at: Square, _: Namer) -> Inspection {
        let note = match self.number(at) {
            Some(0) => "the start".to_owned(),
            Some(number) => format!("move {} lands here", grouped(number)),
            None => format!("unvisited, with {}", counted(self.onward(at), "onward move")),
        };
        Inspection { note, links: None }
    }
}

impl Lesson for BacktrackingLesson {
    fn step(&mut self) -> Progress {
        if self.machine.is_complete() || self.machine.hop == Hop::GaveUp {
            return Progress::Done;
        }
        let progress = self.machine.step();
        self.steps += 1;
        match self.machine.hop {
            Hop::Onto(slot) => self.places[slot] = self.machine.trail.visits.len() as u32,
            Hop::BackFrom(slot) => (self.places[slot], self.retreats) = (0, self.retreats + 1),
            Hop::Nothing | Hop::GaveUp => {}
        }
        progress
    }

    fn milestone(&self) -> &'static str {
        "longest"
    }

    fn focus(&self) -> Option<Square> {
        self.machine.current().map(|slot| self.square(slot))
    }

    fn added(&self) -> Vec<Square> {
        Vec::from_iter(self.focus().filter(|_| matches!(self.machine.hop, Hop::Onto(_))))
    }

    fn score(&self) -> Score {
        let result = if self.machine.is_complete() { "a tour" } else { "no tour" }.to_owned();
        Score { work: Work::Steps(self.steps), result, best_so_far: Some(self.machine.longest) }
    }

    fn quiz(&self, namer: Namer) -> Option<Quiz> {
        backtracking_questions::quiz(
            Rc::new(Self { hides_candidates: true, ..self.clone() }),
            namer,
        )
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.machine.bytes() + self.places.bytes()
    }
}
