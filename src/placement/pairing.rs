//! A matching: pairs of open squares a move apart, in one byte a square.
//!
//! A move always changes colour, so a pair has one square of each. By König's theorem the most
//! knights are the open squares less the most pairs.

use crate::board::{Board, Layout, Move, Plane, Slot, Square};

/// The move to a square's partner, or why it has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Link(u8);

impl Link {
    const SINGLE: Self = Self(8);
    const FORBIDDEN: Self = Self(9);

    fn leap(self) -> Option<Move> {
        (self.0 < 8).then_some(Move::from_bits(self.0))
    }
}

#[derive(Debug, Clone)]
pub struct Pairing {
    links: Plane<Link>,
}

impl Pairing {
    pub fn empty(board: &Board) -> Self {
        Self { links: board.plane().map(|open| if open { Link::SINGLE } else { Link::FORBIDDEN }) }
    }

    pub fn layout(&self) -> Layout {
        self.links.layout()
    }

    pub fn is_open(&self, slot: Slot) -> bool {
        self.links[slot] != Link::FORBIDDEN
    }

    /// Open, and without a partner.
    pub fn is_single(&self, slot: Slot) -> bool {
        self.links[slot] == Link::SINGLE
    }

    pub fn partner(&self, slot: Slot) -> Option<Slot> {
        self.links[slot].leap().map(|leap| self.layout().jump(slot, leap))
    }

    /// Pairs `slot` with the square that `leap` lands on. Former partners are the caller's care.
    pub fn join(&mut self, slot: Slot, leap: Move) {
        let partner = self.layout().jump(slot, leap);
        self.links[slot] = Link(leap.bits());
        self.links[partner] = Link(leap.reversed().bits());
    }

    /// Makes `slot` single after its partner was taken.
    pub fn release(&mut self, slot: Slot) {
        self.links[slot] = Link::SINGLE;
    }

    /// Which squares have a partner.
    pub fn paired(&self) -> Plane<bool> {
        self.links.map(|link| link.leap().is_some())
    }

    pub fn next_single(&self, after: Slot) -> Option<Slot> {
        self.links.find_after(after, |link| link == Link::SINGLE)
    }

    pub fn next_open(&self, after: Slot) -> Option<Slot> {
        self.links.find_after(after, |link| link != Link::FORBIDDEN)
    }

    /// Each pair once, in reading order.
    pub fn pairs(&self) -> impl Iterator<Item = (Square, Square)> {
        let layout = self.layout();
        self.links.find_all(|link| link.leap().is_some()).filter_map(move |slot| {
            let partner = self.partner(slot).filter(|&partner| partner > slot)?;
            Some((layout.square(slot), layout.square(partner)))
        })
    }
}
