//! Which loop each square of a cover is on. The path of an open tour counts as a loop here.

use std::ops::Range;

use super::cover::{Cover, Link};
use super::pauses::{find_in_parts, in_parts};
use crate::board::{Layout, Move, MoveSet, Plane, Slot};

/// The label of the forbidden squares and the border. Loops count from 1.
const NO_LOOP: u32 = 0;

#[derive(Clone)]
pub struct Partition {
    /// The loop that each square was on when they were last traced.
    traced: Plane<u32>,
    /// For each of those loops, the one that it is now a part of.
    wholes: Vec<u32>,
    /// For each, the next part of the same whole, round in a circle.
    next_parts: Vec<u32>,
    sizes: Vec<u32>,
    count: usize,
}

/// Two parallel links, and the two moves that make a rhombus of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rhombus {
    /// Its first corner in reading order.
    pub corner: Slot,
    pub linked: Move,
    pub unused: Move,
}

/// The unused moves that lead from one loop to another.
#[derive(Debug, Clone, Copy)]
pub struct Exits {
    pub label: u32,
    pub count: usize,
    /// One of them, chosen by lot.
    pub drawn: Option<Link>,
}

impl Partition {
    pub fn new(layout: Layout) -> Self {
        let traced = Plane::filled(layout, NO_LOOP);
        Self { traced, wholes: vec![], next_parts: vec![], sizes: vec![], count: 0 }
    }

    /// Labels the loops afresh, in the order of their first squares.
    ///
    /// To follow each loop would jump about in memory, so it makes two passes in reading order.
    /// After the first, each square names an earlier one of its loop, if there is any. In the
    /// second it takes that one's label.
    pub async fn trace(&mut self, cover: &Cover) {
        let (slots, values) = (1..cover.layout().end_of_squares(), self.traced.parts_mut().1);
        in_parts(slots.clone(), |part| name_earlier_squares(cover, values, part)).await;
        let mut sizes = vec![0];
        in_parts(slots, |part| take_labels(values, &mut sizes, part)).await;
        self.wholes = (0..sizes.len() as u32).collect();
        self.next_parts.clone_from(&self.wholes);
        (self.count, self.sizes) = (sizes.len() - 1, sizes);
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The label of an open square's loop. A joined loop keeps that of its larger part.
    pub fn label(&self, slot: Slot) -> u32 {
        self.wholes[self.traced[slot] as usize]
    }

    /// One for each loop.
    pub fn labels(&self) -> impl Iterator<Item = u32> {
        (1..self.wholes.len() as u32).filter(|&label| self.wholes[label as usize] == label)
    }

    pub fn size(&self, label: u32) -> usize {
        self.sizes[label as usize] as usize
    }

    fn are_apart(&self, one: Slot, other: Slot) -> bool {
        self.label(one) != self.label(other)
    }

    /// Whether the open squares among these slots are all on the same loop.
    fn are_together(&self, slots: Range<usize>) -> bool {
        let labels = self.traced.values()[slots].iter().map(|&part| self.wholes[part as usize]);
        let mut labels = labels.filter(|&label| label != NO_LOOP);
        labels.next().is_none_or(|first| labels.all(|label| label == first))
    }

    /// The first rhombus whose links are on different loops, from `first` on and round again: a
    /// join can make one further back.
    pub async fn find_rhombus(&self, cover: &Cover, first: Slot) -> Option<Rhombus> {
        let find = |part| self.rhombus_in(cover, part);
        match find_in_parts(first.index()..cover.layout().end_of_squares(), find).await {
            None => find_in_parts(0..first.index(), find).await,
            found => found,
        }
    }

    fn rhombus_in(&self, cover: &Cover, slots: Range<usize>) -> Option<Rhombus> {
        // Most of the board is soon on one loop, and that is quick to see.
        let landings = cover.layout().onward_jumps(Slot::from_index(slots.end));
        if self.are_together(slots.start..landings.map(|(_, to)| to.index()).max()?) {
            return None;
        }
        let nodes = cover.nodes();
        for (node, index) in nodes.values()[slots.clone()].iter().zip(slots) {
            let corner = Slot::from_index(index);
            for linked in (node.loose() & MoveSet::ONWARD).iter() {
                let partner = nodes[cover.landing((corner, linked))];
                for unused in (node.unused() & partner.unused() & MoveSet::ONWARD).iter() {
                    let across = cover.landing((corner, unused));
                    if nodes[across].loose().contains(linked) && self.are_apart(corner, across) {
                        return Some(Rhombus { corner, linked, unused });
                    }
                }
            }
        }
        None
    }

    /// Swaps the rhombus's links for its other sides, which makes one loop of two.
    pub fn join(&mut self, cover: &mut Cover, Rhombus { corner, linked, unused }: Rhombus) {
        let (partner, across) = (cover.landing((corner, linked)), cover.landing((corner, unused)));
        cover.unlink((corner, linked));
        cover.unlink((across, linked));
        cover.link((corner, unused));
        cover.link((partner, unused));
        let (mut kept, mut lost) = (self.label(corner), self.label(across));
        if self.size(kept) < self.size(lost) {
            (kept, lost) = (lost, kept);
        }
        let mut part = lost as usize;
        while self.wholes[part] == lost {
            self.wholes[part] = kept;
            part = self.next_parts[part] as usize;
        }
        self.next_parts.swap(kept as usize, lost as usize);
        self.sizes[kept as usize] += self.sizes[lost as usize];
        self.count -= 1;
    }

    /// Those of every loop but the largest. The same `seed` draws the same lots.
    pub async fn exits(&self, cover: &Cover, seed: u64) -> Vec<Exits> {
        let mut all: Vec<_> = (0..self.wholes.len() as u32).map(Exits::none).collect();
        let largest = self.labels().max_by_key(|&label| self.size(label));
        in_parts(0..cover.layout().end_of_squares(), |part| {
            let slots = part.map(Slot::from_index);
            for slot in slots.filter(|&slot| Some(self.label(slot)) != largest) {
                for leap in cover.nodes()[slot].unused().iter() {
                    if self.are_apart(slot, cover.landing((slot, leap))) {
                        all[self.label(slot) as usize].add((slot, leap), seed);
                    }
                }
            }
        })
        .await;
        let others = self.labels().filter(|&label| Some(label) != largest);
        others.map(|label| all[label as usize]).collect()
    }

    pub fn bytes(&self) -> usize {
        self.traced.bytes() + 3 * size_of_val(&*self.wholes)
    }
}

/// A union-find whose roots are the first squares. What is not open names slot 0, which is border.
fn name_earlier_squares(cover: &Cover, earlier: &mut [u32], slots: Range<usize>) {
    for (node, index) in cover.nodes().values()[slots.clone()].iter().zip(slots) {
        let mut first = if node.is_open() { index } else { 0 };
        for leap in (node.linked - MoveSet::ONWARD).iter() {
            let other = first_of_loop(earlier, cover.landing((Slot::from_index(index), leap)));
            earlier[first.max(other)] = first.min(other) as u32;
            first = first.min(other);
        }
        earlier[index] = first as u32;
    }
}

/// It halves the way there for the next time.
fn first_of_loop(earlier: &mut [u32], slot: Slot) -> usize {
    let mut index = earlier[slot.index()] as usize;
    while earlier[index] as usize != index {
        earlier[index] = earlier[earlier[index] as usize];
        index = earlier[index] as usize;
    }
    index
}

/// The values before `slots` are labels already.
fn take_labels(values: &mut [u32], sizes: &mut Vec<u32>, slots: Range<usize>) {
    for index in slots {
        let earlier = values[index] as usize;
        if earlier == index {
            values[index] = sizes.len() as u32;
            sizes.push(0);
        }
        values[index] = values[earlier];
        sizes[values[index] as usize] += 1;
    }
}

impl Exits {
    fn none(label: u32) -> Self {
        Self { label, count: 0, drawn: None }
    }

    /// The nth exit takes the place of the one drawn once in n times, so all are equally likely.
    fn add(&mut self, link: Link, seed: u64) {
        self.count += 1;
        let lot = scrambled(seed << 32 | (link.0.index() * 8 + link.1.index()) as u64);
        if lot.is_multiple_of(self.count as u64) {
            self.drawn = Some(link);
        }
    }
}

/// The finaliser of `SplitMix64`. The standard hasher may change between releases of Rust.
fn scrambled(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
