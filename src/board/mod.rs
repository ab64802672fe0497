//! Squares, pieces and the board.

mod error;
mod layout;
mod move_order;
mod moves;
mod piece;
mod plane;
pub mod random;
mod square;

use std::fmt;

pub use error::BoardError;
pub use layout::{Layout, Slot};
pub use move_order::MoveOrder;
pub use moves::{Move, MoveSet};
pub use piece::{Piece, PieceError};
pub use plane::Plane;
pub use square::{Delta, Square, column_name, write_squares};

/// A rectangle of open and forbidden squares, with a piece and an optional start and end.
///
/// The piece jumps over forbidden squares and never lands on one. Every solver and check uses
/// it, though their names speak of knights. A mark is always on an open square.
///
/// It parses from any [format](crate::Format), and prints as a grid.
///
/// ```
/// let board: knightlab::Board = "3 1 b3 start: a1".parse()?;
/// assert_eq!(board.to_string(), ".#.\n...\nS..");
/// # Ok::<(), knightlab::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    open: Plane<bool>,
    start: Option<Square>,
    end: Option<Square>,
}

impl Board {
    /// The most squares that a side can have.
    pub const MAX_SIDE: u16 = layout::MAX_SIDE;

    /// A board with every square open, no marks, and the knight.
    ///
    /// # Errors
    /// If a side is 0 or more than [`Self::MAX_SIDE`].
    pub fn new(width: u16, height: u16) -> Result<Self, BoardError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(BoardError::BadSize);
        }
        let mut open = Plane::filled(Layout::new(width, height, Piece::KNIGHT), false);
        for y in 0..height {
            open.rank_mut(y).fill(true);
        }
        Ok(Self { open, start: None, end: None })
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.layout().width()
    }

    /// The number of ranks.
    pub fn height(&self) -> u16 {
        self.layout().height()
    }

    /// The piece that moves on this board.
    pub fn piece(&self) -> Piece {
        self.layout().piece()
    }

    /// Changes the piece. The squares and the marks stay.
    pub fn set_piece(&mut self, piece: Piece) {
        if piece != self.piece() {
            let mut open = Plane::filled(Layout::new(self.width(), self.height(), piece), false);
            for y in 0..self.height() {
                open.rank_mut(y).copy_from_slice(self.open.rank(y));
            }
            self.open = open;
        }
    }

    /// Whether the square is on the board, open or not.
    pub fn contains(&self, square: Square) -> bool {
        self.layout().contains(square)
    }

    /// Whether a piece may stand on the square. A square off the board is not open.
    pub fn is_open(&self, square: Square) -> bool {
        self.contains(square) && self.open[square]
    }

    /// Every square in reading order: top left first.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.layout().squares()
    }

    /// The open squares that are one move from `square`, in the order that searches try them.
    pub fn moves_from(&self, square: Square) -> impl Iterator<Item = Square> {
        let piece = self.piece();
        let landings = piece.moves().filter_map(move |leap| piece.landing(square, leap));
        landings.filter(|&landing| self.is_open(landing))
    }

    /// Forbids a square, and removes any mark on it.
    ///
    /// # Errors
    /// If the square is off the board.
    pub fn forbid(&mut self, square: Square) -> Result<(), BoardError> {
        let slot = self.slot(square)?;
        self.open[slot] = false;
        self.start.take_if(|start| *start == square);
        self.end.take_if(|end| *end == square);
        Ok(())
    }

    /// Opens a square.
    ///
    /// # Errors
    /// If the square is off the board.
    pub fn allow(&mut self, square: Square) -> Result<(), BoardError> {
        let slot = self.slot(square)?;
        self.open[slot] = true;
        Ok(())
    }

    /// Where a path or a tour starts, if that is marked.
    pub fn start(&self) -> Option<Square> {
        self.start
    }

    /// Where a path ends, if that is marked.
    pub fn end(&self) -> Option<Square> {
        self.end
    }

    /// Moves or removes the start. Marking a forbidden square opens it.
    ///
    /// # Errors
    /// If the square is off the board.
    pub fn set_start(&mut self, start: Option<Square>) -> Result<(), BoardError> {
        start.map_or(Ok(()), |square| self.allow(square))?;
        self.start = start;
        Ok(())
    }

    /// Moves or removes the end. Marking a forbidden square opens it.
    ///
    /// # Errors
    /// If the square is off the board.
    pub fn set_end(&mut self, end: Option<Square>) -> Result<(), BoardError> {
        end.map_or(Ok(()), |square| self.allow(square))?;
        self.end = end;
        Ok(())
    }

    pub(crate) fn layout(&self) -> Layout {
        self.open.layout()
    }

    pub(crate) fn marks(&self) -> Marks {
        Marks { start: self.start, end: self.end }
    }

    pub(crate) fn is_marked(&self, square: Square) -> bool {
        [self.start, self.end].contains(&Some(square))
    }

    /// Which slots are open.
    pub(crate) fn plane(&self) -> &Plane<bool> {
        &self.open
    }

    /// For filling a board that has no marks yet.
    pub(crate) fn rank_mut(&mut self, y: u16) -> &mut [bool] {
        self.open.rank_mut(y)
    }

    pub(crate) fn slot(&self, square: Square) -> Result<Slot, BoardError> {
        if self.contains(square) {
            Ok(self.layout().slot(square))
        } else {
            Err(BoardError::OffBoard { square, width: self.width(), height: self.height() })
        }
    }

    /// The forbidden squares, in reading order.
    pub fn forbidden(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| !self.open[square])
    }

    /// The number of open squares.
    pub fn open_count(&self) -> usize {
        self.open.count()
    }

    /// The moves from each open square to others.
    pub(crate) fn move_sets(&self) -> Plane<MoveSet> {
        let (layout, open) = (self.layout(), self.open.values());
        let mut plane = Plane::filled(layout, MoveSet::default());
        let sets = plane.parts_mut().1;
        for (leap, offset) in layout.onward_jumps(Slot::default()) {
            let joined =
                || open.iter().zip(&open[offset.index()..]).map(|(&one, &other)| one & other);
            for (first, leap) in [(0, leap), (offset.index(), leap.reversed())] {
                sets[first..]
                    .iter_mut()
                    .zip(joined())
                    .for_each(|(set, is_in)| set.set(leap, is_in));
            }
        }
        plane
    }

    /// The moves between open squares, counting each direction.
    pub(crate) fn move_count(&self) -> usize {
        let open = self.open.values();
        let joined_by = |(_, offset): (Move, Slot)| {
            let later = &open[offset.index()..];
            open.iter().zip(later).map(|(&from, &to)| u32::from(from & to)).sum::<u32>() as usize
        };
        2 * self.layout().onward_jumps(Slot::default()).map(joined_by).sum::<usize>()
    }
}

/// A start and an end, as far as they are marked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks {
    pub start: Option<Square>,
    pub end: Option<Square>,
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let forbidden: Vec<_> = self.forbidden().map(|square| square.to_string()).collect();
        f.debug_struct("Board")
            .field("size", &(self.width(), self.height()))
            .field("piece", &self.piece())
            .field("forbidden", &forbidden.join(" "))
            .field("start", &self.start)
            .field("end", &self.end)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::square;

    #[test]
    fn a_mark_and_a_forbidden_square_never_share_a_place() {
        let mut board = Board::new(4, 4).unwrap();
        board.forbid(square("b2")).unwrap();
        board.set_start(Some(square("b2"))).unwrap();
        assert!(board.is_open(square("b2")));
        board.forbid(square("b2")).unwrap();
        assert_eq!(board.start(), None);
    }

    #[test]
    fn sizes_and_squares_out_of_range_are_errors() {
        assert_eq!(Board::new(0, 4), Err(BoardError::BadSize));
        assert_eq!(Board::new(4, 4097), Err(BoardError::BadSize));
        let mut board = Board::new(4, 4).unwrap();
        let error = board.forbid(square("e1")).unwrap_err();
        assert_eq!(error.to_string(), "e1 is off the 4×4 board (columns a to d)");
        assert_eq!(board.moves_from(Square::new(u16::MAX, u16::MAX)).count(), 0);
    }
}
