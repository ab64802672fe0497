//! What is said and drawn of a square's way back to where the search began.

use crate::board::Square;
use crate::notation::Namer;
use crate::scene::{Inspection, LineSet, MOST_LINKS, Stroke, along};
use crate::text::counted;

/// `3 moves from the start: f3 ← d2 ← b3 ← a1`, cut short if it is long. `lineage` is the square,
/// its parent, and so on.
pub fn inspection(
    lineage: impl Iterator<Item = Square>,
    moves: u32,
    root: &str,
    namer: Namer,
) -> Inspection {
    const NAMED: usize = 8;
    let lineage: Vec<_> = lineage.take(MOST_LINKS).collect();
    let names = namer.join(lineage.iter().copied().take(NAMED), " ← ");
    let more = if lineage.len() > NAMED { " ← …" } else { "" };
    let note = match moves {
        0 => format!("0 moves: the {root}"),
        _ => format!("{} from the {root}\n{names}{more}", counted(moves, "move")),
    };
    Inspection { note, links: Some(LineSet::new(Stroke::Link, "parents", along(lineage))) }
}
