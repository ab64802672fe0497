//! The fastest exact placement: a maximum matching by push-relabel, and König's knights.
//!
//! Squares of one colour are *suitors* and the others *hosts*. A host's label is a lower bound on
//! how many pairs a chain must pass through to get from it to a single host. A single suitor
//! takes its neighbour with the lowest label, and whoever was there becomes single in turn.
//! Labels drift low, so now and then a breadth-first search makes them exact again.

use super::{Pairing, Placement, Proof};
use crate::board::{Board, Layout, Move, Plane, Slot};
use crate::watch::{Stopped, Watch};

/// The label of a host from which no chain reaches a single host, and of a forbidden square.
/// It leaves three bits of a `u32` for a move.
const UNREACHABLE: u32 = u32::MAX >> 4;

pub fn solve(board: &Board, watch: &Watch) -> Result<Placement, Stopped> {
    let mut pairing = Pairing::empty(board);
    pair_greedily(&mut pairing);
    let mut solver = PushRelabel::new(pairing);
    solver.maximise(watch)?;
    Ok(solver.into_placement())
}

fn pair_greedily(pairing: &mut Pairing) {
    let layout = pairing.layout();
    let mut square = Slot::default();
    while let Some(single) = pairing.next_single(square) {
        square = single;
        let is_free = |&leap: &Move| pairing.is_single(layout.jump(square, leap));
        if let Some(leap) = Move::ONWARD.into_iter().find(is_free) {
            pairing.join(square, leap);
        }
    }
}

struct PushRelabel {
    layout: Layout,
    pairing: Pairing,
    host_parity: usize,
    labels: Vec<u32>,
    suitors: Vec<Slot>,
    single_hosts: Vec<Slot>,
    queue: Vec<Slot>,
}

impl PushRelabel {
    fn new(pairing: Pairing) -> Self {
        let layout = pairing.layout();
        let (even, odd): (Vec<_>, Vec<_>) =
            pairing.singles().partition(|slot| slot.index() % 2 == 0);
        let (host_parity, single_hosts, suitors) =
            if even.len() >= odd.len() { (0, even, odd) } else { (1, odd, even) };
        Self {
            layout,
            pairing,
            host_parity,
            labels: vec![UNREACHABLE; layout.slot_count() / 2 + 1],
            suitors,
            single_hosts,
            queue: vec![],
        }
    }

    fn maximise(&mut self, watch: &Watch) -> Result<(), Stopped> {
        loop {
            self.relabel();
            let mut pushes = 0;
            while pushes <= self.layout.area() / 6 && !self.suitors.is_empty() {
                watch.report(self.suitors.len())?;
                let mut suitors = std::mem::take(&mut self.suitors);
                suitors
                    .retain_mut(|suitor| self.push(*suitor).map(|next| *suitor = next).is_some());
                pushes += suitors.len();
                self.suitors = suitors;
            }
            if self.suitors.is_empty() {
                self.relabel();
                return Ok(());
            }
        }
    }

    fn push(&mut self, suitor: Slot) -> Option<Slot> {
        let (mut lowest, mut second) = (u32::MAX, u32::MAX);
        for (leap, host) in self.layout.jumps(suitor) {
            let key = self.labels[host.index() / 2] << 3 | u32::from(leap.bits());
            second = second.min(lowest.max(key));
            lowest = lowest.min(key);
        }
        if lowest >> 3 >= UNREACHABLE {
            return None;
        }
        let leap = Move::from_bits(lowest as u8);
        let host = self.layout.jump(suitor, leap);
        let evicted = self.pairing.partner(host);
        self.pairing.join(suitor, leap);
        self.labels[host.index() / 2] = ((second >> 3) + 1).min(UNREACHABLE);
        self.pairing.release(evicted?);
        evicted
    }

    fn relabel(&mut self) {
        self.labels.fill(UNREACHABLE);
        self.single_hosts.retain(|&host| self.pairing.is_single(host));
        self.queue.clone_from(&self.single_hosts);
        for host in &self.queue {
            self.labels[host.index() / 2] = 0;
        }
        let mut head = 0;
        while let Some(&host) = self.queue.get(head) {
            head += 1;
            let label = self.labels[host.index() / 2] + 1;
            for (_, suitor) in self.layout.jumps(host) {
                if let Some(next) = self.pairing.partner(suitor)
                    && self.labels[next.index() / 2] == UNREACHABLE
                {
                    self.labels[next.index() / 2] = label;
                    self.queue.push(next);
                }
            }
        }
    }

    fn into_placement(self) -> Placement {
        let mut knights = Plane::filled(self.layout, false);
        let mut count = 0;
        for index in 0..self.layout.slot_count() {
            let slot = Slot::from_index(index);
            let reached = |host: Slot| self.labels[host.index() / 2] < UNREACHABLE;
            knights[slot] = if index % 2 == self.host_parity {
                reached(slot)
            } else {
                self.pairing.is_open(slot) && !self.pairing.partner(slot).is_some_and(reached)
            };
            count += usize::from(knights[slot]);
        }
        Placement { knights, count, proof: Proof::Pairs(self.pairing) }
    }
}
