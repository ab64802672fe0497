//! The flat array under the board and every search.

use std::ops::{Index, IndexMut};

use super::{Layout, Move, Slot, Square};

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

    /// As [`Layout::jump`], without a copy of the layout.
    #[inline(always)]
    pub fn jump(&self, from: Slot, leap: Move) -> Slot {
        self.layout.jump(from, leap)
    }

    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Plane<U> {
        Plane { layout: self.layout, values: self.values.iter().map(|&v| convert(v)).collect() }
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The layout is lent and not copied, so that a hot loop need not hold its offsets in registers.
    pub fn parts_mut(&mut self) -> (&Layout, &mut [T]) {
        (&self.layout, &mut self.values)
    }

    pub fn rank(&self, y: u16) -> &[T] {
        &self.values[self.layout.slot(Square::new(0, y)).index()..][..self.layout.width().into()]
    }

    pub fn rank_mut(&mut self, y: u16) -> &mut [T] {
        &mut self.values[self.layout.slot(Square::new(0, y)).index()..]
            [..self.layout.width().into()]
    }

    /// The first slot after `slot` whose value is `wanted`. The bottom border is not searched.
    pub fn find_after(&self, slot: Slot, wanted: impl Fn(T) -> bool) -> Option<Slot> {
        let (first, end) = (slot.index() + 1, self.layout.end_of_squares());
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

/// The square must be on the board.
impl<T> Index<Square> for Plane<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self[self.layout.slot(square)]
    }
}

impl<T> IndexMut<Square> for Plane<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.values[self.layout.slot(square).index()]
    }
}
