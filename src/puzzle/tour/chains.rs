//! Mending a cover. A square that lacks a move takes one from a neighbour, whose old partner takes
//! another, and so on to a second square that lacks one: an augmenting path, as in a matching.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cover::{Cover, Link};
use super::pauses::{in_parts, pause};
use crate::board::{Layout, Move, MoveSet, Plane, Slot, Square};
use crate::puzzle::machine::BATCH;

/// Once a sweep looks at this many squares for each chain, the chains are long, and worth aiming.
const SQUARES_A_LONG_CHAIN: usize = 1024;
/// A step may do this much work, even on a board of fewer squares.
const LEAST_ALLOWANCE: usize = 1 << 20;
/// Comparing so many targets takes as long as expanding one square.
const TARGETS_A_SQUARE: usize = 16;

/// A breadth-first tree from each of several squares. No two trees share a square.
#[derive(Clone)]
pub struct Chains {
    came_by: Plane<CameBy>,
    /// The squares that need a move, each with the index of its root.
    takers: Vec<(Slot, u32)>,
    /// The squares that they would take it from.
    givers: Vec<Slot>,
    work: u64,
    work_at_pause: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct CameBy(u8);

impl CameBy {
    const NONE: Self = Self(8);
    const ROOT: Self = Self(9);
}

impl Chains {
    pub fn new(layout: Layout) -> Self {
        let came_by = Plane::filled(layout, CameBy::NONE);
        Self { came_by, takers: vec![], givers: vec![], work: 0, work_at_pause: 0 }
    }

    /// About how many squares have been expanded so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The work at which a run of chains that begins now must end its step. Each can fill the board.
    pub fn work_limit(&self) -> u64 {
        self.work + self.came_by.layout().area().max(LEAST_ALLOWANCE) as u64
    }

    fn is_pause_due(&mut self) -> bool {
        let is_due = self.work - self.work_at_pause >= BATCH as u64;
        if is_due {
            self.work_at_pause = self.work;
        }
        is_due
    }

    /// Makes at most one chain from each of `roots`, which lack a move and are on one side, and
    /// tells how many it made. If none, the takers need more moves than they can get.
    pub async fn grow(&mut self, cover: &mut Cover, roots: &[Slot]) -> usize {
        self.plant(roots).await;
        let mut is_served = vec![false; roots.len()];
        let (mut next, mut made) = (0, 0);
        while let Some(&(taker, root)) = self.takers.get(next).filter(|_| cover.missing() > 0) {
            if self.is_pause_due() {
                pause().await;
            }
            next += 1;
            if !is_served[root as usize]
                && let Some(giver) = self.expand(cover, taker, root)
            {
                self.shift(cover, giver);
                is_served[root as usize] = true;
                made += 1;
            }
        }
        made
    }

    /// Makes a chain from `root`, trying first the squares that are nearest to `target`.
    async fn aim(&mut self, cover: &mut Cover, root: Slot, target: Square) -> bool {
        self.plant(&[root]).await;
        let layout = cover.layout();
        let mut nearest = BinaryHeap::from([Reverse((0, root))]);
        while let Some(Reverse((_, taker))) = nearest.pop() {
            if self.is_pause_due() {
                pause().await;
            }
            let known = self.takers.len();
            if let Some(giver) = self.expand(cover, taker, 0) {
                self.shift(cover, giver);
                return true;
            }
            let ranked = |&(slot, _): &_| Reverse((gap(layout.square(slot), target), slot));
            nearest.extend(self.takers[known..].iter().map(ranked));
        }
        false
    }

    async fn plant(&mut self, roots: &[Slot]) {
        let Self { came_by, takers, givers, .. } = self;
        let mut reached = takers.drain(..).map(|(slot, _)| slot).chain(givers.drain(..));
        in_parts(0..reached.size_hint().0, |part| {
            reached.by_ref().take(part.len()).for_each(|slot| came_by[slot] = CameBy::NONE);
        })
        .await;
        drop(reached);
        for (&root, index) in roots.iter().zip(0..) {
            self.came_by[root] = CameBy::ROOT;
            self.takers.push((root, index));
        }
    }

    /// Returns a neighbour that has a move to spare, if it comes upon one.
    fn expand(&mut self, cover: &Cover, taker: Slot, root: u32) -> Option<Slot> {
        self.work += 1;
        // All eight are looked at, so that their waits for memory overlap.
        let mut new = MoveSet::default();
        for leap in Move::all() {
            new.set(leap, !self.has_reached(cover.landing((taker, leap))));
        }
        for leap in (cover.nodes()[taker].unused() & new).iter() {
            let giver = cover.landing((taker, leap));
            self.arrive(giver, leap);
            self.givers.push(giver);
            let node = cover.nodes()[giver];
            if node.lack > 0 {
                return Some(giver);
            }
            for leap in node.loose().iter() {
                let partner = cover.landing((giver, leap));
                if self.arrive(partner, leap) {
                    self.takers.push((partner, root));
                }
            }
        }
        None
    }

    fn arrive(&mut self, slot: Slot, leap: Move) -> bool {
        let is_new = !self.has_reached(slot);
        if is_new {
            self.came_by[slot] = CameBy(leap.bits());
        }
        is_new
    }

    fn has_reached(&self, slot: Slot) -> bool {
        self.came_by[slot] != CameBy::NONE
    }

    /// Makes every second link on the way back to the root, and breaks the others.
    fn shift(&self, cover: &mut Cover, mut giver: Slot) {
        let back = |slot: Slot| (slot, Move::from_bits(self.came_by[slot].0).reversed());
        loop {
            let taker = cover.landing(back(giver));
            if self.came_by[taker] == CameBy::ROOT {
                return cover.link(back(giver));
            }
            cover.unlink(back(taker));
            cover.link(back(giver));
            giver = cover.landing(back(taker));
        }
    }

    /// Makes chains from the squares of the first side that lack a move, and tells how many.
    pub async fn sweep(&mut self, cover: &mut Cover) -> usize {
        let roots = cover.short().to_vec();
        let made = self.grow(cover, &roots).await;
        let are_long = made > 0 && self.takers.len() / made >= SQUARES_A_LONG_CHAIN;
        made + if are_long && cover.missing() > 0 { self.aim_all(cover).await } else { 0 }
    }

    /// Trees that must go far shut each other in, and each fills the board. A chain that is aimed
    /// at the nearest square that it could end on looks at little but its own way.
    async fn aim_all(&mut self, cover: &mut Cover) -> usize {
        let layout = cover.layout();
        let mut targets: Vec<_> =
            cover.short_on(1).map(|slot| (slot, layout.square(slot))).collect();
        let (mut made, mut failed, limit) = (0, 0, self.work_limit());
        for root in cover.short().to_vec() {
            // A root that fails can only be an end, and there are two at most.
            if cover.missing() == 0 || failed > 2 || self.work > limit {
                break;
            }
            self.work += (targets.len() / TARGETS_A_SQUARE) as u64;
            targets.retain(|&(slot, _)| cover.nodes()[slot].lack > 0);
            let (from, squares) = (layout.square(root), targets.iter().map(|&(_, square)| square));
            let Some(target) = squares.min_by_key(|&target| gap(from, target)) else { break };
            *(if self.aim(cover, root, target).await { &mut made } else { &mut failed }) += 1;
        }
        made
    }

    /// Completes the cover, if that can be done.
    pub async fn mend(&mut self, cover: &mut Cover) -> bool {
        while cover.missing() > 0 && self.sweep(cover).await > 0 {}
        cover.missing() == 0
    }

    /// The squares that the last trees came to, in reading order.
    pub fn reached(&self) -> impl Iterator<Item = Slot> {
        self.came_by.find_all(|came_by| came_by != CameBy::NONE)
    }

    /// After a mend that failed for one forced link: the others that would fail in the same way.
    /// The takers need all that the givers have, so no giver has a move for anyone else.
    pub async fn unaffordable(&self, cover: &Cover) -> Vec<Link> {
        let unused = |&giver: &Slot| cover.nodes()[giver].unused().iter().map(move |m| (giver, m));
        let mut found = Vec::new();
        in_parts(0..self.givers.len(), |part| {
            let links = self.givers[part].iter().flat_map(unused);
            found.extend(links.filter(|&link| !self.has_reached(cover.landing(link))));
        })
        .await;
        found
    }

    pub fn bytes(&self) -> usize {
        self.came_by.bytes() + size_of_val(&*self.takers) + size_of_val(&*self.givers)
    }
}

/// The square of the distance.
fn gap(one: Square, other: Square) -> u32 {
    u32::from(one.x().abs_diff(other.x())).pow(2) + u32::from(one.y().abs_diff(other.y())).pow(2)
}
