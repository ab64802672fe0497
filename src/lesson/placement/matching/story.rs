//! What is said of each step of `matching`.

use crate::board::{Piece, Slot};
use crate::notation::Namer;
use crate::puzzle::placement::matching::Event;
use crate::puzzle::placement::{Matching, proof_sum};
use crate::scene::{Caption, Panel};

/// The names of the odd squares and of the even ones. They are colours where a move changes that.
pub fn kinds(piece: Piece) -> [&'static str; 2] {
    if piece.changes_colour() { ["light", "dark"] } else { ["odd", "even"] }
}

/// What the two kinds are, where they are not the colours.
fn definition(piece: Piece) -> String {
    let (parity, side) = (piece.parity(), 1 << piece.parity().scale);
    let pattern = match (parity.is_chequered, side) {
        (true, 1) => return String::new(),
        (true, _) => format!("{side}×{side} blocks"),
        (false, 1) => "columns".to_owned(),
        (false, _) => format!("strips of {side} columns"),
    };
    format!("Its moves join odd and even {pattern}, and a1 is even.")
}

pub fn code(machine: &Matching) -> Panel {
    let is_by_colour = machine.pairing().layout().piece().changes_colour();
    let code = [
        "pair up single neighbours",
        if is_by_colour { "from each single light square" } else { "from each single odd square" },
        "  reached a single? flip it",
        "  else extend over a pair",
        "  or, if stuck, back up",
        "read one piece off each pair",
    ];
    let runs: &[usize] = match machine.event() {
        None => &[],
        Some(Event::Paired { .. }) => &[1],
        Some(Event::Started(_) | Event::PairsComplete) => &[0, 1],
        Some(Event::Reached(_) | Event::Flipped) => &[0, 0, 1],
        Some(Event::Extended { .. }) => &[0, 0, 0, 1],
        Some(Event::BackedUp(_) | Event::StaysSingle(_)) => &[0, 0, 0, 0, 1],
        Some(Event::Knight(_)) => &[0, 0, 0, 0, 0, 1],
    };
    Panel::code("Matching by augmenting chains", &code, runs)
}

pub fn caption(machine: &Matching, open_squares: usize, namer: Namer) -> Caption {
    let (piece, layout) = (namer.piece(), machine.pairing().layout());
    let name = |slot: Slot| namer.name(layout.square(slot));
    let proof = || proof_sum(open_squares, machine.pairs());
    // The first part is the whole of it in brief.
    let told = |head: String, tail: &str| {
        Caption::new(format!("{head}{tail}.")).briefly(format!("{head}."))
    };
    let Some(event) = machine.event() else {
        let head = format!("A pair of squares holds one {piece} at most");
        let tail = format!(" if they are a move apart, so each pair found is one {piece} fewer");
        let caption = told(head, &tail);
        return Caption {
            text: format!("{} {}", caption.text, definition(piece)).trim_end().to_owned(),
            ..caption
        };
    };
    match event {
        Event::Paired { odd, even } => told(
            format!("Paired {} with {}", name(odd), name(even)),
            ": both were single, and they are a move apart",
        ),
        Event::Started(root) => told(
            format!("A chain starts on {}", name(root)),
            ", which is still single while no neighbour is",
        ),
        Event::Extended { even, odd } => Caption::new(format!(
            "Extended the chain by a move to {}, and on to its partner {}.",
            name(even),
            name(odd)
        ))
        .briefly(format!("Extended the chain to {} and {}.", name(even), name(odd))),
        Event::BackedUp(tip) => told(
            format!("No move from {} leads anywhere new", name(tip)),
            ", so the chain backs up by a pair",
        ),
        Event::StaysSingle(root) => told(
            format!("No chain from {} reaches a single square", name(root)),
            ", so it stays single",
        ),
        Event::Reached(even) => told(
            format!("The chain reached {}, which is single", name(even)),
            ": it can be flipped",
        ),
        Event::Flipped => {
            let chain = machine.chain();
            let head = format!(
                "Flipped the chain from {} to {}",
                name(chain[0]),
                name(chain[chain.len() - 1])
            );
            told(head, ": each square takes its other neighbour on it, which makes one more pair")
        }
        Event::PairsComplete => {
            let tail = format!(", so the most {} are known: {}", piece.plural(), proof());
            told("No chain can add a pair".to_owned(), &tail)
        }
        Event::Knight(at) if machine.is_done() => told(
            format!("The last {piece} goes on {}", name(at)),
            &format!(": {}, and no more fit", proof()),
        ),
        Event::Knight(at) => {
            let [odd, even] = kinds(piece);
            let (which, kind) = if machine.is_odd(at) { ("a", odd) } else { ("no", even) };
            let reason = machine.pairing().partner(at).map_or(": it has no partner".to_owned(), |partner| {
                format!(": {which} failed chain passed through its pair, so the {kind} square gets it, not {}", name(partner))
            });
            told(format!("Placed {} on {}", piece.with_article(), name(at)), &reason)
        }
    }
}
