//! A matching: pairs of open squares a move apart, in one byte a square.
//!
//! A move always changes the parity, so a pair has one square of each. By König's theorem the most
//! knights are the open squares less the most pairs.

use crate::board::{Board, Layout, Move, Plane, Slot, Square};

/// The move to a square's partner, or why it has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Bond(u8);

impl Bond {
    const SINGLE: Self = Self(8);
    const FORBIDDEN: Self = Self(9);

    fn leap(self) -> Option<Move> {
        (self.0 < 8).then_some(Move::from_bits(self.0))
    }
}

#[derive(Debug, Clone)]
pub struct Pairing {
    bonds: Plane<Bond>,
}

impl Pairing {
    pub fn empty(board: &Board) -> Self {
        Self { bonds: board.plane().map(|open| if open { Bond::SINGLE } else { Bond::FORBIDDEN }) }
    }

    pub fn layout(&self) -> Layout {
        self.bonds.layout()
    }

    pub fn is_open(&self, slot: Slot) -> bool {
        self.bonds[slot] != Bond::FORBIDDEN
    }

    /// Open, and without a partner.
    pub fn is_single(&self, slot: Slot) -> bool {
        self.bonds[slot] == Bond::SINGLE
    }

    pub fn partner(&self, slot: Slot) -> Option<Slot> {
        self.bonds[slot].leap().map(|leap| self.layout().jump(slot, leap))
    }

    /// Pairs `slot` with the square that `leap` lands on. Former partners are the caller's care.
    pub fn join(&mut self, slot: Slot, leap: Move) {
        let partner = self.layout().jump(slot, leap);
        self.bonds[slot] = Bond(leap.bits());
        self.bonds[partner] = Bond(leap.reversed().bits());
    }

    /// Makes `slot` single after its partner was taken.
    pub fn release(&mut self, slot: Slot) {
        self.bonds[slot] = Bond::SINGLE;
    }

    /// Which squares have a partner.
    pub fn paired(&self) -> Plane<bool> {
        self.bonds.map(|bond| bond.leap().is_some())
    }

    pub fn next_single(&self, after: Slot) -> Option<Slot> {
        self.bonds.find_after(after, |bond| bond == Bond::SINGLE)
    }

    pub fn next_open(&self, after: Slot) -> Option<Slot> {
        self.bonds.find_after(after, |bond| bond != Bond::FORBIDDEN)
    }

    /// Each pair once, in reading order.
    pub fn pairs(&self) -> impl Iterator<Item = (Square, Square)> {
        let layout = self.layout();
        self.bonds.find_all(|bond| bond.leap().is_some()).filter_map(move |slot| {
            let partner = self.partner(slot).filter(|&partner| partner > slot)?;
            Some((layout.square(slot), layout.square(partner)))
        })
    }
}
