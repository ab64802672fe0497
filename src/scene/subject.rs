//! Anything that can be shown on a board.

use super::{Caption, Cell, LegendEntry, LineSet, Panel, Role, Viewpoint};
use crate::board::{Marks, Square};
use crate::notation::Namer;

pub type Highlight = (Square, Role);

/// What a scene knows of one square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Inspection {
    pub note: String,
    /// To the squares that it depends on: its parents, its attackers or its partner.
    pub links: Option<LineSet>,
}

/// A run at one step, an answer, or a bare board. No method's cost grows with the board.
pub trait Scene {
    /// An open square.
    fn cell(&self, at: Square) -> Cell;

    fn forbidden_cell(&self, _at: Square) -> Cell {
        Role::Forbidden.into()
    }

    /// The start and the end, where they play a part.
    fn marks(&self) -> Marks {
        Marks::default()
    }

    /// At least those that cross the region.
    fn lines(&self, _view: &Viewpoint) -> Vec<LineSet> {
        Vec::new()
    }

    /// Thin features that must survive zooming out.
    fn highlights(&self) -> Vec<Highlight> {
        Vec::new()
    }

    /// For its cells, the most needed first.
    fn legend(&self, namer: Namer) -> Vec<LegendEntry>;

    fn caption(&self, namer: Namer) -> Caption;

    fn panels(&self, _namer: Namer) -> Vec<Panel> {
        Vec::new()
    }

    /// An open square.
    fn inspect(&self, at: Square, namer: Namer) -> Inspection;
}

/// An even sample of `items` that is small enough to draw in every frame.
pub fn thinned<T>(items: impl ExactSizeIterator<Item = T>) -> impl Iterator<Item = T> {
    const MOST: usize = 30_000;
    let gap = items.len() / MOST + 1;
    items.step_by(gap)
}
