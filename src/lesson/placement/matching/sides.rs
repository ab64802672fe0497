//! The two sides of `matching`: its chain as a zigzag, then the other pairs, then the single squares.

use super::story::kinds;
use crate::board::Slot;
use crate::puzzle::placement::Matching;
use crate::puzzle::placement::matching::Event;
use crate::scene::{Chip, Column, Join, Sides};

/// Of a longer chain, only so many columns at its tip are shown.
const MOST_OF_A_CHAIN: usize = 12;

/// `others` are squares that are not on the chain.
pub fn sides(machine: &Matching, others: &[Slot], chip: impl Fn(Slot) -> Chip) -> Sides {
    let (pairing, chain) = (machine.pairing(), machine.chain());
    let column = |odd: Option<Slot>, even: Option<Slot>, onward| Column {
        squares: [odd, even].map(|slot| slot.map(&chip)),
        is_pair: even.is_some() && odd.and_then(|odd| pairing.partner(odd)) == even,
        onward,
    };
    // An odd square stands over its partner: the one before it on the chain, or once flipped the next.
    let is_flipped = machine.event() == Some(Event::Flipped);
    let count = if is_flipped || chain.is_empty() { chain.len() / 2 } else { chain.len() / 2 + 1 };
    let of_chain = (count.saturating_sub(MOST_OF_A_CHAIN)..count).map(|place| {
        let (even, join) = if is_flipped {
            (Some(2 * place + 1), Join::Up)
        } else {
            ((2 * place).checked_sub(1), Join::Down)
        };
        let onward = (place + 1 < count).then_some(join);
        column(chain.get(2 * place).copied(), even.map(|even| chain[even]), onward)
    });
    let (odd, even): (Vec<_>, Vec<_>) = others.iter().partition(|&&slot| machine.is_odd(slot));
    let pairs = odd.iter().filter_map(|&odd| Some((odd, pairing.partner(odd)?)));
    let pairs = pairs.map(|(odd, even)| column(Some(odd), Some(even), None));
    let [mut odd, mut even] =
        [&odd, &even].map(|side| side.iter().copied().filter(|&slot| pairing.is_single(slot)));
    let singles = std::iter::from_fn(|| match (odd.next(), even.next()) {
        (None, None) => None,
        (odd, even) => Some(column(odd, even, None)),
    });
    let columns = of_chain.chain(pairs).chain(singles).collect();
    Sides { names: kinds(pairing.layout().piece()), columns, is_partial: false }
}
