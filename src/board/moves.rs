//! The knight's moves. Nothing else spells them out.

use super::Square;

const DELTAS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// One of the eight moves. It fits in three bits, so a search keeps one byte a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(u8);

impl Move {
    /// In the order that every search tries them: clockwise, from up and a little right.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The moves that lead to a later square in reading order, nearest first.
    pub const ONWARD: [Self; 4] = [Self(5), Self(2), Self(4), Self(3)];

    /// The move in the low three bits; the others are ignored.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 7)
    }

    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Columns right and ranks up.
    pub const fn delta(self) -> (i32, i32) {
        DELTAS[self.0 as usize & 7]
    }

    pub const fn reversed(self) -> Self {
        Self(self.0 ^ 4)
    }

    pub fn between(from: Square, to: Square) -> Option<Self> {
        let delta =
            (i32::from(to.x()) - i32::from(from.x()), i32::from(to.y()) - i32::from(from.y()));
        Self::ALL.into_iter().find(|leap| leap.delta() == delta)
    }

    /// Where this move lands, unless that is left of or below every board.
    pub fn from(self, square: Square) -> Option<Square> {
        let (dx, dy) = self.delta();
        let x = square.x().checked_add_signed(dx as i16)?;
        let y = square.y().checked_add_signed(dy as i16)?;
        Some(Square::new(x, y))
    }
}

/// The fewest moves between two squares on an endless open board.
pub fn open_distance(from: Square, to: Square) -> u32 {
    let (dx, dy) = (from.x().abs_diff(to.x()), from.y().abs_diff(to.y()));
    let (long, short) = (u32::from(dx.max(dy)), u32::from(dx.min(dy)));
    match (long, short) {
        (1, 0) => 3,
        (2, 2) => 4,
        _ => {
            // A move covers at most 2 along one axis and 3 along both, and changes the colour.
            let moves = long.div_ceil(2).max((long + short).div_ceil(3));
            moves + ((moves + long + short) & 1)
        }
    }
}
