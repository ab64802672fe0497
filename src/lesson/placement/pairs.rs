//! A square's partner in a matching, and the line to it.

use crate::board::Square;
use crate::puzzle::placement::Pairing;
use crate::scene::{LineSet, Stroke};

pub fn partner(pairing: &Pairing, at: Square) -> Option<Square> {
    let layout = pairing.layout();
    pairing.partner(layout.slot(at)).map(|partner| layout.square(partner))
}

pub fn link(at: Square, partner: Option<Square>) -> Option<LineSet> {
    partner.map(|partner| LineSet::new(Stroke::Link, "partner", [(at, partner)]))
}
