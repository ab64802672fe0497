//! How far the end is at the least, whatever is in the way.

use crate::board::{Delta, Move, Piece, Square};

/// A lower bound on the moves from any square to one goal. A move changes it by exactly one.
///
/// A move covers at most the long leap along one axis and both leaps along the two, and it changes
/// the parity. For the knight that is the true distance on an endless open board, but for two near
/// squares. For most other pieces it is less.
#[derive(Clone, Copy)]
pub struct LowerBound {
    piece: Piece,
    goal: Square,
    /// The moves, in their order.
    deltas: [Delta; 8],
    long: u32,
    both: u32,
}

impl LowerBound {
    pub fn new(piece: Piece, goal: Square) -> Self {
        let (short, long) = piece.leap();
        let deltas = piece.deltas();
        Self { piece, goal, deltas, long: long.into(), both: u32::from(short + long) }
    }

    pub fn least_moves(&self, from: Square) -> u32 {
        let (far, near) = self.gaps(from);
        let moves = far.div_ceil(self.long).max((far + near).div_ceil(self.both));
        let changes_parity = self.piece.is_odd(from) != self.piece.is_odd(self.goal);
        (moves + ((moves + u32::from(changes_parity)) & 1)).max(self.awkward_moves(far, near))
    }

    /// Where a move that stays on the board lands, and the bound there. `least` is the bound at
    /// `from`, so only the direction of the change is unknown, and that needs no division.
    #[inline(always)]
    pub fn after(&self, from: Square, least: u32, leap: Move) -> (Square, u32) {
        let (dx, dy) = self.deltas[leap.index()];
        let to = Square::new((i32::from(from.x()) + dx) as u16, (i32::from(from.y()) + dy) as u16);
        let ((far, near), fewer) = (self.gaps(to), least.saturating_sub(1));
        let is_nearer = far <= fewer * self.long
            && far + near <= fewer * self.both
            && (fewer >= 4 || self.awkward_moves(far, near) <= fewer);
        (to, if is_nearer { fewer } else { least + 1 })
    }

    /// The square of the straight distance to the goal.
    #[inline(always)]
    pub fn squared_gap(&self, from: Square) -> u32 {
        let (far, near) = self.gaps(from);
        far * far + near * near
    }

    /// The larger and the smaller of the gaps along the two axes.
    #[inline(always)]
    fn gaps(&self, from: Square) -> (u32, u32) {
        let (dx, dy) = (from.x().abs_diff(self.goal.x()), from.y().abs_diff(self.goal.y()));
        (dx.max(dy).into(), dx.min(dy).into())
    }

    /// The two near squares that are further for a knight than they look.
    fn awkward_moves(&self, far: u32, near: u32) -> u32 {
        match (self.piece, far, near) {
            (Piece::KNIGHT, 1, 0) => 3,
            (Piece::KNIGHT, 2, 2) => 4,
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_changes_the_bound_by_one_and_the_shortcut_knows_which_way() {
        let from = Square::new(70, 64);
        let goals = (0..400).map(|n| Square::new(64 + n % 12 * (n / 150 + 1), 58 + n / 12));
        for (short, long) in (1..=32).flat_map(|long| (0..=long).map(move |short| (short, long))) {
            let piece = Piece::new(short, long).unwrap();
            for bound in goals.clone().map(|goal| LowerBound::new(piece, goal)) {
                let here = bound.least_moves(from);
                assert_eq!(here == 0, from == bound.goal);
                for (to, there) in piece.moves().map(|leap| bound.after(from, here, leap)) {
                    assert_eq!(
                        (there, here.abs_diff(there)),
                        (bound.least_moves(to), 1),
                        "{piece}"
                    );
                }
            }
        }
    }
}
