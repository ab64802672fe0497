//! Hosts and suitors, each numbered on their own, so that an array for one of them is half as long.

use crate::board::{Board, Layout, Move, Plane, Slot};

/// A slot's index with its parity bit taken out. A move is still one addition.
pub type Seat = u32;

#[derive(Debug, Clone, Copy)]
pub struct Halves {
    layout: Layout,
    /// The bits of a slot below its parity bit.
    low_bits: usize,
    /// The parity bit as the hosts have it.
    host_parity: usize,
    /// What each move adds to the seat of a suitor.
    offsets: [i32; 8],
}

impl Halves {
    pub fn new(layout: Layout, host_parity: usize) -> Self {
        let bit = layout.parity_bit();
        let parity_change = host_parity as i32 - (host_parity ^ bit) as i32;
        let offsets = std::array::from_fn(|index| {
            let landing = layout.jump(Slot::default(), Move::from_bits(index as u8));
            (landing.index() as i32 - parity_change) / 2
        });
        Self { layout, low_bits: bit - 1, host_parity, offsets }
    }

    /// How long an array must be for either half.
    pub fn seats(&self) -> usize {
        self.layout.slot_count() / 2 + self.bit()
    }

    pub fn seat(&self, slot: Slot) -> Seat {
        ((slot.index() >> 1 & !self.low_bits) | (slot.index() & self.low_bits)) as Seat
    }

    /// Copies the suitors' values from `plane` to their seats.
    pub fn copy_suitors<T: Copy>(&self, plane: &Plane<T>, seats: &mut [T]) {
        let values = &plane.values()[self.host_parity ^ self.bit()..];
        if self.bit() == 1 {
            // The same as below, without an inner loop for each value.
            seats.iter_mut().zip(values.chunks_exact(2)).for_each(|(seat, two)| *seat = two[0]);
        } else {
            let runs = values.chunks_exact(2 * self.bit());
            for (seats, run) in seats.chunks_exact_mut(self.bit()).zip(runs) {
                seats.iter_mut().zip(run).for_each(|(seat, &value)| *seat = value);
            }
        }
    }

    /// The hosts in the order of their seats, as far as the last rank.
    pub fn hosts(&self) -> impl Iterator<Item = Slot> + use<> {
        let (low_bits, parity) = (self.low_bits, self.host_parity);
        let seats = self.layout.end_of_squares().div_ceil(2 * self.bit()) * self.bit();
        (0..seats).map(move |seat| Slot::from_index(2 * seat - (seat & low_bits) + parity))
    }

    fn bit(&self) -> usize {
        self.low_bits + 1
    }

    /// The host on which `suitor` lands by `leap`.
    pub fn host(&self, suitor: Seat, leap: Move) -> Seat {
        suitor.wrapping_add_signed(self.offsets[leap.index()])
    }

    /// The suitor that lands on `host` by `leap`.
    pub fn suitor(&self, host: Seat, leap: Move) -> Seat {
        host.wrapping_add_signed(-self.offsets[leap.index()])
    }

    /// The most by which the seats of two hosts differ if they have a suitor in common.
    pub fn reach(&self) -> usize {
        2 * self.offsets.iter().fold(0, |most, offset| offset.unsigned_abs().max(most)) as usize
    }

    /// Which squares of the board are open hosts.
    pub fn open_hosts(&self, board: &Board) -> Plane<bool> {
        let mut hosts = board.plane().clone();
        // The parity bit is among the low eight, and bytes are compared many at a time.
        let (bit, parity) = (self.bit() as u8, self.host_parity as u8);
        for (index, is_host) in hosts.parts_mut().1.iter_mut().enumerate() {
            *is_host &= index as u8 & bit == parity;
        }
        hosts
    }
}
