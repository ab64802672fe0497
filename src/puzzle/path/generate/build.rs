//! Growing a path that has no shortcut in itself, and opening all around it that adds none.

use crate::board::random::Random;
use crate::board::{Board, Plane, Slot};

/// The height that one move along the path climbs.
const RISE: u32 = 16;

/// With `forbidden` squares exactly, if that is given.
pub fn around_a_path(
    empty: &Board,
    moves: usize,
    is_unique: bool,
    forbidden: Option<usize>,
    random: &mut Random,
) -> Option<Board> {
    let (layout, path) = (empty.layout(), grow(empty, moves, random)?);
    let mut spare = surroundings(empty, &path, RISE - u32::from(is_unique), random);
    if let Some(forbidden) = forbidden {
        let wanted = layout.area() - forbidden - path.len();
        for _ in 0..spare.len().checked_sub(wanted)? {
            random.draw(&mut spare);
        }
    }
    let mut board = empty.clone();
    for y in 0..board.height() {
        board.rank_mut(y).fill(false);
    }
    let (start, end) = (layout.square(path[0]), layout.square(path[moves]));
    let opened =
        path.into_iter().chain(spare).try_for_each(|slot| board.allow(layout.square(slot)));
    opened.and(board.set_start(Some(start))).and(board.set_end(Some(end))).ok()?;
    Some(board)
}

/// Depth-first, so that each square is a move from no earlier one but the last.
fn grow(empty: &Board, moves: usize, random: &mut Random) -> Option<Vec<Slot>> {
    let (layout, open) = (empty.layout(), empty.plane());
    // How many squares of the path are a move from each, or are on it.
    let mut touches = Plane::filled(layout, 0_u8);
    let around = |slot| layout.jumps(slot).map(|(_, to)| to).chain([slot]);
    let first = layout.slot(empty.squares().nth(random.below(layout.area()))?);
    let (mut path, mut untried) = (Vec::new(), vec![vec![first]]);
    for _ in 0..2000 + 8 * moves {
        let Some(next) = untried.last_mut()?.pop() else {
            untried.pop();
            around(path.pop()?).for_each(|slot| touches[slot] -= 1);
            continue;
        };
        path.push(next);
        if path.len() > moves {
            return Some(path);
        }
        let is_untouched = |&slot: &Slot| open[slot] && touches[slot] == 0;
        let mut choices: Vec<_> =
            layout.jumps(next).map(|(_, to)| to).filter(is_untouched).collect();
        // The square that spoils the fewest others is tried first, so that a long path fits.
        let spoiled = |&slot: &Slot| around(slot).filter(is_untouched).count();
        choices.sort_by_cached_key(|slot| std::cmp::Reverse(4 * spoiled(slot) + random.below(7)));
        around(next).for_each(|slot| touches[slot] += 1);
        untried.push(choices);
    }
    None
}

/// Squares that can be open besides the path. Each gets a height that differs by at most `step`
/// from those a move away, so no way from the start climbs faster than the path, and with a
/// smaller step none as fast.
fn surroundings(empty: &Board, path: &[Slot], step: u32, random: &mut Random) -> Vec<Slot> {
    let layout = empty.layout();
    let (mut heights, mut is_unseen) = (Plane::filled(layout, None), empty.plane().clone());
    for (&slot, place) in path.iter().zip(0..) {
        (heights[slot], is_unseen[slot]) = (Some(RISE * place), false);
    }
    let (mut opened, mut layer) = (Vec::new(), path.to_vec());
    while !layer.is_empty() {
        let neighbours = layer.drain(..).flat_map(|slot| layout.jumps(slot)).map(|(_, to)| to);
        let mut candidates: Vec<_> =
            neighbours.filter(|&to| std::mem::take(&mut is_unseen[to])).collect();
        while let Some(slot) = random.draw(&mut candidates) {
            let near = layout.jumps(slot).filter_map(|(_, to)| heights[to]);
            let (low, high) =
                near.fold((u32::MAX, 0), |(low, high), own| (own.min(low), own.max(high)));
            if high - low <= 2 * step {
                heights[slot] = Some(low.midpoint(high));
                layer.push(slot);
            }
        }
        opened.extend(&layer);
    }
    // What no move leads to can do no harm.
    opened.extend(is_unseen.find_all(|unseen| unseen));
    opened
}
