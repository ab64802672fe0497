//! Backtracking, plain or by Warnsdorff's rule, as a lesson.

mod questions;
mod story;

use std::rc::Rc;
use std::sync::Arc;

use super::solution::visited;
use crate::board::{Board, Marks, Move, MoveOrder, Plane, Slot, Square};
use crate::lesson::run::graph_size;
use crate::lesson::{Lesson, Quiz, Score, Work};
use crate::notation::Namer;
use crate::puzzle::tour::backtracking::Event;
use crate::puzzle::tour::{Backtracking, Preference, TourSpec};
use crate::puzzle::{Machine, Progress};
use crate::scene::{
    Attempt, Caption, Cell, Chip, Chips, Fate, Highlight, Inspection, LegendEntry, LineSet, Panel,
    Role, Scene, Stroke, Viewpoint,
};
use crate::text::{counted, grouped};

#[derive(Clone)]
pub struct BacktrackingLesson {
    board: Arc<Board>,
    search: Backtracking,
    /// Each square's place on the trail, from 1.
    places: Plane<u32>,
    steps: u64,
    retreats: u64,
    /// They would answer a question.
    hides_candidates: bool,
    graph_size: String,
}

impl BacktrackingLesson {
    pub fn new(board: &Board, spec: TourSpec, preference: Preference, order: MoveOrder) -> Self {
        Self {
            board: Arc::new(board.clone()),
            search: Backtracking::new(board, spec, preference, order),
            places: Plane::filled(board.layout(), 0),
            steps: 0,
            retreats: 0,
            hides_candidates: false,
            graph_size: graph_size(board),
        }
    }

    fn square(&self, slot: Slot) -> Square {
        self.places.layout().square(slot)
    }

    /// The number of the move that reached it.
    fn number(&self, at: Square) -> Option<u32> {
        self.places[at].checked_sub(1)
    }

    fn is_warnsdorff(&self) -> bool {
        self.search.preference == Preference::FewestOnward
    }

    fn at_number(&self, number: usize) -> Square {
        self.square(self.search.trail.visits[number].slot)
    }

    /// What has come of a move from the last square.
    fn fate(&self, leap: Move) -> Option<(Option<Square>, Fate)> {
        let here = self.search.trail.visits.last()?;
        let landing = self.board.piece().landing(self.square(here.slot), leap);
        let Some(to) = landing.filter(|&to| self.board.contains(to)) else {
            return Some((None, Fate::OffBoard));
        };
        let fate = match self.number(to) {
            _ if !self.board.is_open(to) => Fate::Forbidden,
            Some(_) => Fate::Seen,
            None if !here.untried.contains(leap) => Fate::Failed,
            None if self.is_warnsdorff() => Fate::Onward(self.search.trail.onward()[to].len()),
            None => Fate::Untried,
        };
        Some((landing, fate))
    }
}

impl Lesson for BacktrackingLesson {
    fn step(&mut self) -> Progress {
        if self.search.is_complete() || self.search.event == Event::GaveUp {
            return Progress::Done;
        }
        let progress = self.search.step();
        self.steps += 1;
        match self.search.event {
            Event::Onto(slot) => self.places[slot] = self.search.trail.visits.len() as u32,
            Event::BackFrom(slot) => (self.places[slot], self.retreats) = (0, self.retreats + 1),
            Event::Nothing | Event::GaveUp => {}
        }
        progress
    }

    fn milestone(&self) -> &'static str {
        "longest"
    }

    fn focus(&self) -> Option<Square> {
        self.search.current().map(|slot| self.square(slot))
    }

    fn added(&self) -> Vec<Square> {
        Vec::from_iter(self.focus().filter(|_| matches!(self.search.event, Event::Onto(_))))
    }

    fn score(&self) -> Score {
        let result = if self.search.is_complete() { "a tour" } else { "no tour" }.to_owned();
        Score { work: Work::Steps(self.steps), result, best_so_far: Some(self.search.longest) }
    }

    fn quiz(&self, namer: Namer) -> Option<Quiz> {
        let fates = self.board.piece().moves().filter_map(|leap| self.fate(leap));
        let fates = fates.filter_map(|(landing, fate)| Some((landing?, fate))).collect();
        let backdrop = Rc::new(Self { hides_candidates: true, ..self.clone() });
        questions::quiz(&self.search, fates, backdrop, namer)
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.search.bytes() + self.places.bytes()
    }
}

impl Scene for BacktrackingLesson {
    fn cell(&self, at: Square) -> Cell {
        let here = self.focus();
        let leap = || self.board.piece().move_between(here?, at);
        match (self.number(at), leap().and_then(|leap| self.fate(leap))) {
            _ if Some(at) == here => Role::Current.into(),
            (Some(number), _) => visited(number, self.search.trail.squares()),
            (_, Some((_, Fate::Failed))) => Role::RuledOut.into(),
            _ if self.hides_candidates => Role::Open.into(),
            (_, Some((_, Fate::Onward(moves)))) => Cell::numbered(Role::Fresh, moves as u32),
            (_, Some(_)) => Role::Fresh.into(),
            _ => Role::Open.into(),
        }
    }

    fn marks(&self) -> Marks {
        let first = (!self.search.trail.visits.is_empty()).then(|| self.at_number(0));
        Marks { start: first.or(self.search.spec.start), end: None }
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        let arrival = |at| Some((self.at_number(self.number(at)?.checked_sub(1)? as usize), at));
        let (here, moves) = (self.focus(), view.region.surroundings().filter_map(arrival));
        let mut lines = vec![LineSet::new(Stroke::Bond, "", moves)];
        lines.extend(match (self.search.event, here) {
            (Event::BackFrom(left), Some(here)) => {
                Some(LineSet::new(Stroke::Fault, "taken back", [(self.square(left), here)]))
            }
            (_, Some(here)) if self.search.is_complete() && self.search.spec.is_closed() => {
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
            LegendEntry::of(Role::Current, "current"),
            LegendEntry::of(visited(0, 1), "after move n"),
        ];
        legend.extend((!self.hides_candidates).then_some(candidate));
        legend.push(LegendEntry::of(Role::RuledOut, "led nowhere"));
        legend
    }

    fn caption(&self, namer: Namer) -> Caption {
        story::caption(&self.search, namer)
    }

    fn panels(&self, namer: Namer) -> Vec<Panel> {
        let visits = &self.search.trail.visits;
        let chip = |at| {
            let cell = if self.board.is_open(at) { self.cell(at) } else { Role::Forbidden.into() };
            Chip::new(namer.name(at), cell)
        };
        let attempt = |leap| {
            let (landing, fate) = self.fate(leap)?;
            Some(Attempt {
                name: namer.name_move(self.board.piece().delta(leap)),
                landing: landing.map(chip),
                fate,
            })
        };
        let stack = visits.iter().rev().map(|visit| chip(self.square(visit.slot)));
        let note = format!("{} high, top first", grouped(visits.len()));
        let counts = [
            ("left", self.search.trail.left() as u64),
            ("most visited", self.search.longest as u64),
            ("backed up", self.retreats),
        ];
        let mut panels = vec![story::code(&self.search)];
        panels.extend(self.focus().map(|here| Panel::Moves {
            from: chip(here),
            attempts: self.search.order.moves(self.board.piece()).filter_map(attempt).collect(),
        }));
        panels.push(Panel::Chips(Chips::list("Stack", note, visits.len(), stack).with_front()));
        panels.push(Panel::counters(counts, format!("{}: O(8^V)", self.graph_size)));
        panels
    }

    fn inspect(&self, at: Square, _: Namer) -> Inspection {
        let note = match self.number(at) {
            Some(0) => "the start".to_owned(),
            Some(number) => format!("move {} lands here", grouped(number)),
            None => {
                let onward = self.search.trail.onward()[at].len();
                format!("unvisited, with {}", counted(onward, "onward move"))
            }
        };
        Inspection { note, links: None }
    }
}
