//! A good placement from a search that has settled only some of the squares.

use super::Pairing;
use crate::board::{Plane, Slot};

/// Adds knights on the open squares that are not `settled`. Moves join those into islands, and each
/// island is filled on whichever parity it has more of.
///
/// No knight that is already there may attack a square that is not settled.
pub fn fill_islands(knights: &mut Plane<bool>, mut settled: Plane<bool>, pairing: &Pairing) {
    let layout = pairing.layout();
    let is_odd = |square: Slot| layout.piece().is_odd(layout.square(square));
    let (mut first, mut island) = (Slot::default(), Vec::new());
    while let Some(open) = pairing.next_open(first) {
        first = open;
        if std::mem::replace(&mut settled[first], true) {
            continue;
        }
        island.push(first);
        let mut explored = 0;
        while let Some(&square) = island.get(explored) {
            for (_, to) in layout.jumps(square) {
                if pairing.is_open(to) && !std::mem::replace(&mut settled[to], true) {
                    island.push(to);
                }
            }
            explored += 1;
        }
        let has_more_odd =
            2 * island.iter().filter(|&&square| is_odd(square)).count() > island.len();
        island.drain(..).for_each(|square| knights[square] = is_odd(square) == has_more_odd);
    }
}
