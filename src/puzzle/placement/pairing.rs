//! A matching: pairs of open squares a move apart, in one byte a square.
//!
//! A move always changes the parity, so a pair has one square of each. By König's theorem the most
//! knights are the open squares less the most pairs.

use crate::board::{Board, Layout, Move, Plane, Slot, Square};

/// The move to a square's partner, or why it has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bond(u8);

impl Bond {
    const SINGLE: Self = Self(8);
    pub const FORBIDDEN: Self = Self(9);
    const VISITED: u8 = 16;

    pub fn is_single(self) -> bool {
        self == Self::SINGLE
    }

    /// Pairs two single squares if `is_wanted`, without a branch.
    pub fn join_if(&mut self, is_wanted: bool, partner: &mut Self, leap: Move) {
        let mask = u8::from(is_wanted).wrapping_neg();
        self.0 ^= mask & (Self::SINGLE.0 ^ leap.bits());
        partner.0 ^= mask & (Self::SINGLE.0 ^ leap.reversed().bits());
    }

    pub fn leap(self) -> Option<Move> {
        (self.0 < 8).then_some(self.any_leap())
    }

    /// The move to the partner, or some move if there is none: for loops that must not branch.
    pub fn any_leap(self) -> Move {
        Move::from_bits(self.0)
    }

    /// Marks a search's own copy. True on the first visit to a square that has a partner.
    pub fn visit(&mut self) -> bool {
        std::mem::replace(self, Self(self.0 | Self::VISITED)).leap().is_some()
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
        self.bonds[slot].is_single()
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

    /// Pairs the single `slot` with the square that `leap` lands on, and returns the square that
    /// this makes single.
    #[inline(always)]
    pub fn take(&mut self, slot: Slot, leap: Move) -> Option<Slot> {
        let (layout, bonds) = self.bonds.parts_mut();
        let partner = layout.jump(slot, leap);
        bonds[slot.index()] = Bond(leap.bits());
        let former = std::mem::replace(&mut bonds[partner.index()], Bond(leap.reversed().bits()));
        let ousted = layout.jump(partner, former.leap()?);
        bonds[ousted.index()] = Bond::SINGLE;
        Some(ousted)
    }

    pub fn bonds(&self) -> &Plane<Bond> {
        &self.bonds
    }

    /// The caller must leave each pair's two bonds in agreement.
    pub fn parts_mut(&mut self) -> (&Layout, &mut [Bond]) {
        self.bonds.parts_mut()
    }

    pub fn next_single(&self, after: Slot) -> Option<Slot> {
        self.bonds.find_after(after, Bond::is_single)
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
