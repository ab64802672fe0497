//! A path search at one step, and what can be read off it.

use super::ledger::Ledger;
use crate::board::{Board, Layout, Slot, Square};
use crate::notation::Namer;
use crate::puzzle::Progress;
use crate::puzzle::path::{Ends, PathMachine, Side, Stage, Strategy, Wave};
use crate::scene::{Attempt, Cell, Chip, Chips, Fate, Role};
use crate::text::{counted, grouped};

#[derive(Clone)]
pub struct PathState<S> {
    pub machine: PathMachine<S>,
    pub ledger: Ledger,
    /// The stage in which the last step was taken, and what it achieved.
    pub last: Option<(Stage, Progress)>,
    /// Whether the step before that was a milestone, or there was none.
    pub began_layer: bool,
    /// For a question, which puts the piece where it needs it.
    pub hides_piece: bool,
    /// Where the two sides touched, the start's first.
    pub meeting: Option<(Slot, Slot)>,
}

impl<S: Strategy> PathState<S> {
    pub fn new(board: &Board, ends: Ends) -> Self {
        let machine = PathMachine::new(board, ends);
        let ledger = Ledger::new(machine.tree(), machine.ends());
        Self { machine, ledger, last: None, began_layer: false, hides_piece: false, meeting: None }
    }

    pub fn layout(&self) -> Layout {
        self.machine.tree().layout()
    }

    pub fn square(&self, slot: Slot) -> Square {
        self.layout().square(slot)
    }

    pub fn name(&self, slot: Slot, namer: Namer) -> String {
        namer.name(self.square(slot))
    }

    /// Where the piece stands.
    pub fn here(&self) -> Slot {
        self.machine.current().unwrap_or(self.machine.ends().start)
    }

    pub fn distance(&self, slot: Slot) -> u32 {
        self.ledger.distance(slot).unwrap_or_default()
    }

    pub fn is_far(&self, slot: Slot) -> bool {
        self.machine.tree()[slot].is_from(Side::End)
    }

    pub fn is_milestone(&self) -> bool {
        matches!(self.last, Some((_, Progress::Milestone)))
    }

    /// The length of the path, once the search has ended on one.
    pub fn moves(&self) -> u32 {
        match self.meeting {
            Some((near, far)) => self.distance(near) + 1 + self.distance(far),
            None => self.distance(self.machine.ends().end),
        }
    }

    pub fn cell(&self, slot: Slot) -> Cell {
        let Some(distance) = self.ledger.distance(slot) else { return Role::Open.into() };
        let is_running = matches!(self.machine.stage(), Stage::Searching | Stage::WalkingBack);
        let is_current = is_running && !self.hides_piece && self.machine.current() == Some(slot);
        let is_meeting = self.meeting.is_some_and(|(near, far)| slot == near || slot == far);
        let place = || if self.is_far(slot) { self.moves() - distance } else { distance };
        let cell = match (self.ledger.is_done(slot), self.is_far(slot)) {
            _ if is_current => Role::Current.into(),
            _ if is_meeting => Cell::numbered(Role::Meeting, place()),
            _ if self.ledger.is_on_route(slot) => Cell::numbered(Role::Route, place()),
            _ if self.ledger.arrival(slot).is_some() => Cell::at_distance(Role::Fresh, distance),
            (false, false) => Cell::at_distance(Role::Waiting, distance),
            (false, true) => Cell::at_distance(Role::FarWaiting, distance),
            (true, false) => Cell::at_distance(Role::Done, distance),
            (true, true) => Cell::at_distance(Role::FarDone, distance),
        };
        let stands_on = if is_running { self.here() } else { self.machine.ends().start };
        // The start's number is always 0, so the piece can have its place.
        if slot == stands_on && !self.hides_piece {
            Cell::from(cell.role).with_piece(true)
        } else {
            cell
        }
    }

    pub fn chip(&self, slot: Slot, namer: Namer) -> Chip {
        Chip::new(self.name(slot, namer), self.cell(slot))
    }

    /// The queue of a breadth-first search.
    pub fn queue(&self, title: &str, wave: &Wave, namer: Namer) -> Chips {
        let chip = |slot| self.chip(slot, namer);
        let own =
            self.ledger.fresh().filter(|&slot| self.machine.tree()[slot].is_from(wave.side()));
        let note = format!("{} waiting", grouped(wave.waiting_count()));
        let first = Chips::list(title, note, wave.waiting_count(), wave.waiting().map(chip));
        first.with_front().ending_in(own.map(chip))
    }

    /// `queued f3, f1`, and the same with a count for the names.
    pub fn queued_phrases(&self, namer: Namer) -> [String; 2] {
        let names: Vec<_> = self.ledger.fresh().map(|slot| self.name(slot, namer)).collect();
        if names.is_empty() {
            return ["found nothing new"; 2].map(str::to_owned);
        }
        [names.join(", "), counted(names.len(), "square")].map(|what| format!("queued {what}"))
    }

    /// The moves from a square, and what the last step made of them if it `tried` them.
    pub fn attempts(&self, from: Slot, tried: bool, namer: Namer) -> Vec<Attempt> {
        let (layout, tree) = (self.layout(), self.machine.tree());
        let attempt = |(leap, to): (_, Slot)| {
            let landing = layout.piece().landing(self.square(from), leap);
            let is_on_board = landing.is_some_and(|square| layout.contains(square));
            let fate = match self.ledger.arrival(to) {
                _ if !is_on_board => Fate::OffBoard,
                _ if tree[to].is_forbidden() => Fate::Forbidden,
                _ if !tried => Fate::Untried,
                Some(arrival) if arrival.was_seen => Fate::Requeued,
                Some(_) => Fate::Queued,
                None => Fate::Seen,
            };
            let landing = match fate {
                Fate::OffBoard => None,
                Fate::Forbidden => Some(Chip::new(self.name(to, namer), Role::Forbidden)),
                _ => Some(self.chip(to, namer)),
            };
            Attempt { landing, fate }
        };
        layout.jumps(from).map(attempt).collect()
    }
}
