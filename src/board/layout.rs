//! How squares lie in the flat array under the board and every search.
//!
//! They are in reading order, inside a border as wide as the piece's longest leap. A move from the
//! board always lands inside the array, so it is one addition, and the edge is just more forbidden
//! squares.

use super::{Move, Piece, Square};

/// The most squares that a side can have.
pub const MAX_SIDE: u16 = 4096;

/// A place in the array: a square or a piece of border. Slots sort in reading order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(u32);

impl Slot {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn from_index(index: usize) -> Self {
        Self(index as u32)
    }
}

/// How the squares of a board map to slots, and the moves of its piece to differences of slots.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    width: u16,
    height: u16,
    piece: Piece,
    stride: u32,
    /// The slot of the top left square.
    first: u32,
    offsets: [i32; 8],
}

impl Layout {
    pub fn new(width: u16, height: u16, piece: Piece) -> Self {
        let border = u32::from(piece.leap().1);
        // One row's right border is the next row's left. The stride is odd or even, whichever
        // makes every move flip the same bit of a slot: see `parity_bit`.
        let least = u32::from(width) + border;
        let stride =
            if piece.parity().is_chequered { least | 1 } else { least.next_multiple_of(2) };
        let offsets = piece.deltas().map(|(dx, dy)| dx - dy * stride as i32);
        let first = border * stride + border;
        Self { width, height, piece, stride, first, offsets }
    }

    /// Runs `work` with this layout. Inlined, it is compiled once more for the knight alone, whose
    /// leap is then a constant.
    #[inline(always)]
    pub fn specialised<T>(self, work: impl FnOnce(Self) -> T) -> T {
        match self.piece {
            Piece::KNIGHT => work(Self { piece: Piece::KNIGHT, ..self }),
            _ => work(self),
        }
    }

    pub fn width(self) -> u16 {
        self.width
    }

    pub fn height(self) -> u16 {
        self.height
    }

    pub fn piece(self) -> Piece {
        self.piece
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The index past the last square's row.
    pub fn end_of_squares(self) -> usize {
        (self.first + u32::from(self.height) * self.stride) as usize
    }

    pub fn slot_count(self) -> usize {
        self.end_of_squares() + self.first as usize
    }

    /// The bit of a slot's index that every move flips.
    pub fn parity_bit(self) -> usize {
        1 << self.piece.parity().scale
    }

    /// 0 or 1. Every move goes from one side to the other.
    #[inline(always)]
    pub fn side(self, slot: Slot) -> usize {
        usize::from(slot.index() & self.parity_bit() != 0)
    }

    pub fn contains(self, square: Square) -> bool {
        square.x() < self.width && square.y() < self.height
    }

    /// The slot of a square that is on the board.
    pub fn slot(self, square: Square) -> Slot {
        debug_assert!(self.contains(square));
        let row = u32::from(self.height - 1 - square.y());
        Slot(self.first + row * self.stride + u32::from(square.x()))
    }

    /// The square of a slot that is not border.
    pub fn square(self, slot: Slot) -> Square {
        let offset = slot.0 - self.first;
        Square::new((offset % self.stride) as u16, self.height - 1 - (offset / self.stride) as u16)
    }

    #[inline(always)]
    pub fn jump(&self, from: Slot, leap: Move) -> Slot {
        Slot(from.0.wrapping_add_signed(self.offsets[leap.index()]))
    }

    /// Every move from a square with the slot that it lands on, in the order of the moves.
    #[inline(always)]
    pub fn jumps(self, from: Slot) -> impl DoubleEndedIterator<Item = (Move, Slot)> {
        self.eight_jumps(from).filter(move |&(leap, _)| self.piece.has(leap))
    }

    /// The same, but a piece with four moves lands on each slot twice. It is faster, for a loop
    /// to which a repeat does no harm.
    #[inline(always)]
    pub fn eight_jumps(self, from: Slot) -> impl DoubleEndedIterator<Item = (Move, Slot)> {
        Move::all().map(move |leap| (leap, self.jump(from, leap)))
    }

    /// Those of the moves that lead to a later square in reading order.
    #[inline(always)]
    pub fn onward_jumps(self, from: Slot) -> impl Iterator<Item = (Move, Slot)> {
        let moves =
            (0..4).map(|index| Move::ONWARD[index]).filter(move |&leap| self.piece.has(leap));
        moves.map(move |leap| (leap, self.jump(from, leap)))
    }

    /// The squares in reading order: top left first.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.height).rev().flat_map(move |y| (0..self.width).map(move |x| Square::new(x, y)))
    }
}
