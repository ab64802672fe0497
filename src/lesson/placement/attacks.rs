//! What is said and drawn of the pieces that attack a square.

use crate::board::{Layout, Square};
use crate::notation::Namer;
use crate::scene::{Inspection, LegendEntry, LineSet, Role, Stroke};

/// The squares of the board that are a move from `at`, open or not.
pub fn around(layout: Layout, at: Square) -> impl Iterator<Item = Square> {
    let landings = layout.piece().moves().filter_map(move |leap| layout.piece().landing(at, leap));
    landings.filter(move |&square| layout.contains(square))
}

/// `state` is what else there is to say of the square, if anything.
pub fn inspection(
    layout: Layout,
    at: Square,
    state: &str,
    has_piece: impl Fn(Square) -> bool,
    namer: Namer,
) -> Inspection {
    let attackers: Vec<_> = around(layout, at).filter(|&from| has_piece(from)).collect();
    let attacks = match &attackers[..] {
        [] => format!("no {} attacks it", namer.piece()),
        _ => format!("attacked by {}", namer.join(attackers.iter().copied(), " ")),
    };
    let note = match state {
        _ if has_piece(at) => format!("{}; {attacks}", namer.piece().with_article()),
        "" => attacks,
        _ => format!("{state}; {attacks}"),
    };
    let links =
        LineSet::new(Stroke::Link, "attackers", attackers.into_iter().map(|from| (from, at)));
    Inspection { note, links: Some(links) }
}

/// The piece by its name, and then other roles.
pub fn legend(namer: Namer, others: &[(Role, &str)]) -> Vec<LegendEntry> {
    let piece = LegendEntry::of(Role::Placed, &namer.piece().to_string());
    [piece]
        .into_iter()
        .chain(others.iter().map(|&(role, meaning)| LegendEntry::of(role, meaning)))
        .collect()
}
