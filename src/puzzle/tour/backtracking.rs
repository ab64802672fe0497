//! Move on while there is an unvisited square, and take a move back when there is none.

use super::trail::Trail;
use super::{NoTour, Tour, TourOutcome, TourSpec};
use crate::board::{Board, Move, MoveOrder, Plane, Slot};
use crate::puzzle::{Machine, Progress};

/// Which untried move comes next. Ties go by the order of the moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Preference {
    First,
    /// Warnsdorff's rule: the one to the square with the fewest onward moves.
    FewestOnward,
}

/// What a step did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Nothing,
    Onto(Slot),
    BackFrom(Slot),
    /// No start is left to try.
    GaveUp,
}

#[derive(Clone)]
pub struct Backtracking {
    pub spec: TourSpec,
    pub preference: Preference,
    pub order: MoveOrder,
    pub trail: Trail,
    pub event: Event,
    /// The most squares that the trail has had.
    pub longest: usize,
    /// The squares that are still to be tried as the first.
    starts: Plane<bool>,
    last_start: Slot,
}

impl Backtracking {
    pub fn new(board: &Board, spec: TourSpec, preference: Preference, order: MoveOrder) -> Self {
        let mut starts = board.plane().clone();
        // A closed tour passes through every square, so one start is as good as all.
        let any = || board.squares().find(|&square| board.is_open(square));
        if let Some(only) = spec.start.or_else(|| any().filter(|_| spec.is_closed())) {
            starts = Plane::filled(board.layout(), false);
            starts[only] = board.is_open(only);
        }
        let (trail, last_start) = (Trail::new(board), Slot::default());
        Self {
            spec,
            preference,
            order,
            trail,
            event: Event::Nothing,
            longest: 0,
            starts,
            last_start,
        }
    }

    pub fn is_complete(&self) -> bool {
        let (visits, layout) = (&self.trail.visits, self.trail.layout());
        let closes = || {
            let last = visits[visits.len() - 1].slot;
            layout.jumps(last).any(|(_, landing)| landing == visits[0].slot)
        };
        self.trail.left() == 0
            && visits.len() >= self.spec.fewest_squares()
            && (!self.spec.is_closed() || closes())
    }

    pub fn current(&self) -> Option<Slot> {
        self.trail.visits.last().map(|visit| visit.slot)
    }

    pub fn outcome(&self) -> TourOutcome {
        let layout = self.trail.layout();
        if self.is_complete() {
            let squares = self.trail.visits.iter().map(|visit| layout.square(visit.slot));
            TourOutcome::Found(Tour { squares: squares.collect() })
        } else if self.event == Event::GaveUp {
            TourOutcome::Impossible(NoTour::all_tried(layout, self.spec))
        } else {
            TourOutcome::Undecided
        }
    }

    /// The move that the next step makes, if it goes on from the last square.
    pub fn choice(&self) -> Option<Move> {
        let (here, onward) = (self.trail.visits.last()?, self.trail.onward());
        let moves = self.order.moves(onward.layout().piece());
        let mut untried = moves.filter(|&leap| here.untried.contains(leap));
        match self.preference {
            Preference::First => untried.next(),
            Preference::FewestOnward => {
                untried.min_by_key(|&leap| onward[onward.jump(here.slot, leap)].len())
            }
        }
    }

    fn next_square(&mut self) -> Option<Slot> {
        let choice = self.choice();
        let Some(here) = self.trail.visits.last_mut() else {
            self.last_start = self.starts.find_after(self.last_start, |is_start| is_start)?;
            return Some(self.last_start);
        };
        here.untried.set(choice?, false);
        let slot = here.slot;
        Some(self.trail.onward().jump(slot, choice?))
    }

    pub fn bytes(&self) -> usize {
        self.trail.bytes() + self.starts.bytes()
    }
}

impl Machine for Backtracking {
    /// A milestone is a dead end that is further than any before.
    fn step(&mut self) -> Progress {
        if self.is_complete() {
            return Progress::Done;
        }
        let Some(slot) = self.next_square() else {
            self.event = self.trail.leave().map_or(Event::GaveUp, Event::BackFrom);
            return if self.event == Event::GaveUp { Progress::Done } else { Progress::Step };
        };
        self.trail.enter(slot);
        self.event = Event::Onto(slot);
        let is_record = self.trail.visits.len() > self.longest;
        self.longest = self.longest.max(self.trail.visits.len());
        if self.is_complete() {
            Progress::Done
        } else if is_record && self.trail.onward()[slot].is_empty() {
            Progress::Milestone
        } else {
            Progress::Step
        }
    }
}
