//! The flat array under the board and every search.
//!
//! Squares lie in reading order inside a border two squares wide. A knight on the board always
//! lands inside the array, so a move is one addition and the edge is just more forbidden squares.

use std::ops::{Index, IndexMut};

use super::{Move, Square};

const BORDER: u32 = 2;

/// A place in a [`Plane`]: a square or a piece of border. Slots sort in reading order.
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

/// How the squares of a board map to slots.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    width: u16,
    height: u16,
    stride: u32,
}

impl Layout {
    pub fn new(width: u16, height: u16) -> Self {
        // One row's right border is the next row's left. An odd stride makes slots alternate in
        // colour across the whole array.
        Self { width, height, stride: (u32::from(width) + BORDER) | 1 }
    }

    pub fn width(self) -> u16 {
        self.width
    }

    pub fn height(self) -> u16 {
        self.height
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn slot_count(self) -> usize {
        ((u32::from(self.height) + 2 * BORDER) * self.stride + BORDER) as usize
    }

    pub fn contains(self, square: Square) -> bool {
        square.x() < self.width && square.y() < self.height
    }

    /// The slot of a square that is on the board.
    pub fn slot(self, square: Square) -> Slot {
        debug_assert!(self.contains(square));
        let row = u32::from(self.height - 1 - square.y());
        Slot((row + BORDER) * self.stride + u32::from(square.x()) + BORDER)
    }

    /// The square of a slot that is not border.
    pub fn square(self, slot: Slot) -> Square {
        let offset = slot.0 - BORDER * self.stride - BORDER;
        Square::new((offset % self.stride) as u16, self.height - 1 - (offset / self.stride) as u16)
    }

    pub fn jump(self, from: Slot, leap: Move) -> Slot {
        let (dx, dy) = leap.delta();
        Slot(from.0.wrapping_add_signed(dx - dy * self.stride as i32))
    }

    /// Every move from a square with the slot that it lands on, in the order of [`Move::ALL`].
    pub fn jumps(self, from: Slot) -> impl DoubleEndedIterator<Item = (Move, Slot)> {
        (0..8).map(Move::from_bits).map(move |leap| (leap, self.jump(from, leap)))
    }

    /// The squares in reading order: top left first.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.height).rev().flat_map(move |y| (0..self.width).map(move |x| Square::new(x, y)))
    }
}

/// One value for each slot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plane<T> {
    layout: Layout,
    values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn filled(layout: Layout, value: T) -> Self {
        Self { layout, values: vec![value; layout.slot_count()] }
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Plane<U> {
        Plane { layout: self.layout, values: self.values.iter().map(|&v| convert(v)).collect() }
    }

    /// The value of a square that is on the board.
    pub fn at(&self, square: Square) -> T {
        self[self.layout.slot(square)]
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub fn rank(&self, y: u16) -> &[T] {
        &self.values[self.layout.slot(Square::new(0, y)).index()..][..self.layout.width.into()]
    }

    pub fn rank_mut(&mut self, y: u16) -> &mut [T] {
        &mut self.values[self.layout.slot(Square::new(0, y)).index()..][..self.layout.width.into()]
    }

    /// The first slot after `slot` whose value is `wanted`. The bottom border is not searched.
    pub fn find_after(&self, slot: Slot, wanted: impl Fn(T) -> bool) -> Option<Slot> {
        let (first, end) =
            (slot.index() + 1, self.values.len() - (BORDER * self.layout.stride) as usize);
        let offset = self.values[first..end].iter().position(|&value| wanted(value))?;
        Some(Slot::from_index(first + offset))
    }

    /// Every slot whose value is `wanted`, in reading order.
    pub fn find_all(&self, wanted: impl Fn(T) -> bool) -> impl Iterator<Item = Slot> {
        let slots = self.values.iter().enumerate();
        slots.filter(move |&(_, &value)| wanted(value)).map(|(index, _)| Slot::from_index(index))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.values())
    }
}

impl Plane<bool> {
    pub fn count(&self) -> usize {
        self.values.iter().map(|&value| u32::from(value)).sum::<u32>() as usize
    }
}

impl<T> Index<Slot> for Plane<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.values[slot.index()]
    }
}

impl<T> IndexMut<Slot> for Plane<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.values[slot.index()]
    }
}
