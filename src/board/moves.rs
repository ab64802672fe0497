//! A move by its place in the order of moves. A [`Piece`](super::Piece) gives it a length.

/// One of eight moves, clockwise from up and a little right. It fits in three bits, so a search
/// keeps one byte a square.
///
/// A piece that moves straight or diagonally has only the four even ones: for it, each odd move
/// would repeat a neighbour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(u8);

impl Move {
    /// The moves that lead to a later square in reading order, nearest first.
    pub const ONWARD: [Self; 4] = [Self(5), Self(2), Self(4), Self(3)];

    /// In the order that every search tries them.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..8).map(Self)
    }

    /// The move in the low three bits; the others are ignored.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 7)
    }

    pub const fn bits(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize & 7
    }

    pub const fn reversed(self) -> Self {
        Self(self.0 ^ 4)
    }
}
