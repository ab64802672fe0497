//! The most knights on the board, and the pairs that prove it.

use std::collections::HashMap;
use std::sync::Arc;

use super::Summary;
use crate::board::{Board, Square};
use crate::lesson::{Cell, Legend, List, Role, Scene, attackers_note};
use crate::notation::Namer;
use crate::puzzle::placement::{self, Placement, proof_sum};
use crate::text::counted;
use crate::watch::{Stopped, Watch};

/// Longer numbers would not fit in a square.
const MOST_NUMBERED_PAIRS: usize = 999;

#[derive(Debug)]
pub struct PlacementSolution {
    board: Arc<Board>,
    placement: Placement,
    open_squares: usize,
    pair_numbers: HashMap<Square, u32>,
    /// The first knights and pairs: finding them on a sparse board is too slow for every frame.
    first_knights: Vec<Square>,
    first_pairs: Vec<(Square, Square)>,
    pub shows_pairs: bool,
}

impl PlacementSolution {
    pub fn solve(board: &Arc<Board>, watch: &Watch) -> Result<Self, Stopped> {
        let placement = placement::solve(board, watch)?;
        let open_squares = board.open_count();
        let first_pairs: Vec<_> =
            placement.pairs().into_iter().flatten().take(MOST_NUMBERED_PAIRS).collect();
        let is_numbered = first_pairs.len() == open_squares - placement.count();
        let numbered = first_pairs.iter().zip(1..).filter(|_| is_numbered);
        Ok(Self {
            board: Arc::clone(board),
            open_squares,
            pair_numbers: numbered
                .flat_map(|(&(one, other), number)| [(one, number), (other, number)])
                .collect(),
            first_knights: placement.knights().take(MOST_NUMBERED_PAIRS).collect(),
            first_pairs,
            placement,
            shows_pairs: false,
        })
    }

    pub fn summary(&self, namer: Namer, max_items: usize) -> Summary {
        let knights = counted(self.placement.count(), "knight");
        let pairs = self.open_squares - self.placement.count();
        let (headline, detail, list) = if self.shows_pairs {
            let items = self
                .first_pairs
                .iter()
                .take(max_items)
                .map(|&pair| namer.join(<[_; 2]>::from(pair), "-"));
            (
                format!("{}.", proof_sum(self.open_squares, pairs)),
                "A pair is a move apart, so one of its squares stays empty: no more fit.",
                List { heading: counted(pairs, "pair"), items: items.collect() },
            )
        } else {
            let items = self.first_knights.iter().take(max_items).map(|&square| namer.name(square));
            (
                format!("{knights}, the most that fit."),
                "Solved by auto (bipartite matching); m shows the proof.",
                List { heading: knights, items: items.collect() },
            )
        };
        Summary { headline, detail: detail.to_owned(), is_negative: false, list: Some(list) }
    }

    fn partner(&self, at: Square) -> Option<Square> {
        let layout = self.board.layout();
        self.placement.pairing()?.partner(layout.slot(at)).map(|slot| layout.square(slot))
    }

    fn attackers(&self, at: Square) -> Vec<Square> {
        self.board.moves_from(at).filter(|&from| self.placement.has_knight(from)).collect()
    }
}

impl Scene for PlacementSolution {
    fn cell(&self, at: Square) -> Cell {
        let role = match (self.placement.has_knight(at), self.shows_pairs) {
            (true, _) => Role::Knight,
            (false, true) => Role::Paired,
            (false, false) => Role::Attacked,
        };
        Cell {
            role,
            number: self.shows_pairs.then(|| self.pair_numbers.get(&at).copied()).flatten(),
        }
    }

    fn legend(&self) -> Legend {
        if self.shows_pairs {
            &[(Role::Knight, "knight"), (Role::Paired, "its empty partner")]
        } else {
            &[(Role::Knight, "knight"), (Role::Attacked, "attacked")]
        }
    }

    fn links(&self, at: Square) -> Vec<Square> {
        if self.shows_pairs { self.partner(at).into_iter().collect() } else { self.attackers(at) }
    }

    fn link_name(&self) -> &'static str {
        if self.shows_pairs { "partner" } else { "attackers" }
    }

    fn inspect(&self, at: Square, namer: Namer) -> String {
        let knight = if self.placement.has_knight(at) { "a knight; " } else { "" };
        let note = match self.partner(at) {
            _ if !self.shows_pairs => attackers_note(&self.attackers(at), namer),
            Some(partner) => format!("paired with {}", namer.name(partner)),
            None => "in no pair".to_owned(),
        };
        format!("{knight}{note}")
    }
}
