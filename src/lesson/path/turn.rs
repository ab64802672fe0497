//! A path search before a step and after it, and what that says of a square that was guessed.

use super::state::PathState;
use crate::board::Slot;
use crate::lesson::quiz::{Bearing, Judgement};
use crate::notation::Namer;
use crate::puzzle::path::Strategy;
use crate::text::{counted, grouped};

pub struct Turn<S> {
    pub before: PathState<S>,
    pub after: PathState<S>,
    pub namer: Namer,
}

impl<S: Strategy> Turn<S> {
    pub fn name(&self, slot: Slot) -> String {
        self.before.name(slot, self.namer)
    }

    /// The square that the step takes.
    pub fn taken(&self) -> Slot {
        self.after.here()
    }

    pub fn are_neighbours(&self, one: Slot, other: Slot) -> bool {
        self.before.layout().jumps(one).any(|(_, to)| to == other)
    }

    /// `at step 4`, or on a board too large to remember that, `from b3`.
    pub fn when_seen(&self, slot: Slot) -> String {
        match (self.before.ledger.seen_at(slot), self.before.machine.tree().parent(slot)) {
            (_, None) => "at the outset".to_owned(),
            (Some(step), _) => format!("at step {}", grouped(step)),
            (None, Some(parent)) => format!("from {}", self.name(parent)),
        }
    }

    /// Why a square that is not waiting cannot be taken.
    pub fn not_waiting(&self, slot: Slot) -> Option<Judgement> {
        let reason = match self.before.ledger.distance(slot) {
            None => "has not been queued",
            Some(_) if self.before.ledger.is_done(slot) => "has been taken already",
            Some(_) => return None,
        };
        Some((Bearing::Wrong, reason.to_owned()))
    }

    /// Within a layer the order comes from that of the moves, which the rule leaves open.
    pub fn judge_by_layer(&self, slot: Slot) -> Judgement {
        let (moves, taken) = (self.before.distance(slot), self.taken());
        let away = counted(moves, "move");
        match self.not_waiting(slot) {
            Some(judgement) => judgement,
            None if slot == taken => (
                Bearing::Right,
                format!("has waited longest: it was queued {}", self.when_seen(slot)),
            ),
            None if moves == self.before.distance(taken) => {
                let rest =
                    format!("is in the same layer as {}, which is at the front", self.name(taken));
                (Bearing::Tied, rest)
            }
            None => (Bearing::Wrong, format!("is {away} away, and nearer squares still wait")),
        }
    }

    pub fn judge_queued(&self, slot: Slot) -> Judgement {
        let (before, from) = (&self.before, self.name(self.taken()));
        match (before.ledger.distance(slot), self.after.ledger.arrival(slot)) {
            _ if !self.are_neighbours(self.taken(), slot) => {
                (Bearing::Wrong, format!("is not a move from {from}"))
            }
            (None, _) => {
                (Bearing::Right, format!("is a move from {from} and unseen, so it is queued"))
            }
            (Some(_), None) => (
                Bearing::Wrong,
                format!("was queued {}, so it is not queued again", self.when_seen(slot)),
            ),
            (Some(earlier), Some(_)) if self.after.distance(slot) < earlier => (
                Bearing::Right,
                format!("is waiting, but the way through {from} is shorter, so it is queued again"),
            ),
            (Some(_), Some(_)) => (Bearing::Tied, format!("is no nearer through {from}")),
        }
    }

    /// The end of the path so far that the step adds to.
    pub fn walked_from(&self) -> Slot {
        let walked = self.before.machine.walked();
        if self.after.machine.walked()[0] == self.taken() {
            walked[0]
        } else {
            walked[walked.len() - 1]
        }
    }

    /// Any neighbour in the layer before would give as short a path.
    pub fn judge_walk(&self, slot: Slot) -> Judgement {
        let (before, child, parent) = (&self.before, self.walked_from(), self.taken());
        let from = self.name(child);
        let is_as_near = before.ledger.distance(slot) == before.ledger.distance(parent)
            && before.is_far(slot) == before.is_far(parent);
        match slot {
            _ if slot == parent => {
                (Bearing::Right, format!("is the square that {from} was reached from"))
            }
            _ if !self.are_neighbours(child, slot) => {
                (Bearing::Wrong, format!("is not a move from {from}"))
            }
            _ if is_as_near => (
                Bearing::Tied,
                format!("is as near as {}, which {from} was reached from", self.name(parent)),
            ),
            _ => (Bearing::Wrong, format!("is not in the layer before {from}")),
        }
    }
}
