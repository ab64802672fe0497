//! The first pairs. On an empty board with even sides they are already the most.

use crate::board::{Move, Slot, Square};
use crate::puzzle::placement::pairing::{Bond, Pairing};

/// Narrower ranks are quicker a square at a time.
const LEAST_WIDTH: u16 = 64;
/// So many slots are tested at once for a single square.
const RUN: usize = 64;

/// Pairs each single square with its first single neighbour in reading order, and returns the
/// squares left over, by their side and in reading order.
pub fn pair_up(pairing: &mut Pairing) -> [Vec<Slot>; 2] {
    let layout = pairing.layout();
    if layout.piece().has_eight_moves() && layout.width() >= LEAST_WIDTH {
        pair_by_ranks(pairing);
    }
    pair_by_squares(pairing)
}

fn pair_by_squares(pairing: &mut Pairing) -> [Vec<Slot>; 2] {
    pairing.layout().specialised(
        #[inline(always)]
        |layout| {
            let mut left_over = [Vec::new(), Vec::new()];
            for first in (0..layout.end_of_squares()).step_by(RUN) {
                let run = first..layout.end_of_squares().min(first + RUN);
                let bonds = &pairing.bonds().values()[run.clone()];
                if !bonds.iter().fold(false, |any, bond| any | bond.is_single()) {
                    continue;
                }
                for square in run.map(Slot::from_index) {
                    if !pairing.is_single(square) {
                        continue;
                    }
                    match layout.onward_jumps(square).find(|&(_, to)| pairing.is_single(to)) {
                        Some((leap, _)) => pairing.join(square, leap),
                        None => left_over[layout.side(square)].push(square),
                    }
                }
            }
            left_over
        },
    )
}

/// Makes the same pairs in loops without branches, which the compiler does many squares at a time.
fn pair_by_ranks(pairing: &mut Pairing) {
    let (layout, bonds) = pairing.parts_mut();
    let width = usize::from(layout.width());
    let mut ripple = Ripple::new(width);
    for y in (0..layout.height()).rev() {
        let first = layout.slot(Square::new(0, y));
        // A move to the left and its mirror image land on the same rank.
        for (left, right) in [0, 2].map(|index| (Move::ONWARD[index], Move::ONWARD[index + 1])) {
            let [on_left, on_right] = [left, right].map(|leap| layout.jump(first, leap).index());
            let (above, below) = bonds.split_at_mut(on_left);
            let (rank, gap) = (&mut above[first.index()..][..width], on_right - on_left);

            let goes_right = ripple.settle(rank, below, gap);
            for ((square, target), &goes) in rank.iter_mut().zip(&mut below[gap..]).zip(goes_right)
            {
                square.join_if(goes, target, right);
            }
            for (square, target) in rank.iter_mut().zip(below) {
                square.join_if(square.is_single() & target.is_single(), target, left);
            }
        }
    }
}

/// Finds the squares of a rank that must move right. One that does takes the left move of the
/// square `gap` further on, and so on: it ripples like the carry of an addition.
struct Ripple {
    goes: Vec<bool>,
    /// Whether the square goes right if the one a stride before it does.
    follows: Vec<bool>,
    copy: Vec<bool>,
}

impl Ripple {
    fn new(width: usize) -> Self {
        Self { goes: vec![false; width], follows: vec![false; width], copy: vec![false; width] }
    }

    /// `below` starts where the first square's left move lands, and its right lands `gap` later.
    fn settle(&mut self, rank: &[Bond], below: &[Bond], gap: usize) -> &[bool] {
        let width = rank.len();
        let (goes, follows) = (&mut self.goes[..width], &mut self.follows[..width]);
        let (left, right) = (&below[..width], &below[gap..][..width]);
        for x in 0..width {
            follows[x] = rank[x].is_single() & right[x].is_single();
            goes[x] = follows[x] & !left[x].is_single();
        }
        let (mut stride, mut has_spread) = (gap, true);
        while has_spread && stride < width {
            has_spread = false;
            self.copy.copy_from_slice(goes);
            for ((goes, &follows), &leads) in
                goes[stride..].iter_mut().zip(&follows[stride..]).zip(&self.copy)
            {
                let went = *goes;
                *goes |= leads & follows;
                has_spread |= *goes != went;
            }
            self.copy.copy_from_slice(follows);
            follows[stride..]
                .iter_mut()
                .zip(&self.copy)
                .for_each(|(own, &earlier)| *own &= earlier);
            stride *= 2;
        }
        goes
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{leaper_boards, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn ranks_and_squares_make_the_same_pairs(board in leaper_boards(50)) {
            prop_assume!(board.piece().has_eight_moves());
            let (mut by_ranks, mut by_squares) = (Pairing::empty(&board), Pairing::empty(&board));
            pair_by_ranks(&mut by_ranks);
            pair_by_squares(&mut by_squares);
            prop_assert_eq!(by_ranks.bonds(), by_squares.bonds());
        }
    }
}
