//! Anything that can be shown on a board.

use super::{Caption, Cell, LegendEntry, LineSet, Panel, Role, Viewpoint};
use crate::board::{Marks, Square};
use crate::notation::Namer;

pub type Highlight = (Square, Role);

/// What a scene knows of one square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Inspection {
    pub note: String,
    /// To the squares that it depends on, such as its parents or its attackers.
    pub links: Option<LineSet>,
}

/// A run at one step, an answer, a game or a bare board. No method's cost grows with the board.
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

    /// The squares that can be moved to, where those are not the ones a move from the cursor.
    fn dots(&self) -> Option<Vec<Square>> {
        None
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

/// In a scene that lies over the one in its `$field`, the methods that it leaves to that one.
#[rustfmt::skip]
macro_rules! pass_on {
    ($field:ident: $($method:ident),+) => { $(pass_on!(@ $field $method);)+ };
    (@ $field:ident cell) => { pass_on!(@ $field cell(at: $crate::board::Square) -> $crate::scene::Cell); };
    (@ $field:ident forbidden_cell) => { pass_on!(@ $field forbidden_cell(at: $crate::board::Square) -> $crate::scene::Cell); };
    (@ $field:ident marks) => { pass_on!(@ $field marks() -> $crate::board::Marks); };
    (@ $field:ident lines) => { pass_on!(@ $field lines(view: &$crate::scene::Viewpoint) -> Vec<$crate::scene::LineSet>); };
    (@ $field:ident highlights) => { pass_on!(@ $field highlights() -> Vec<$crate::scene::Highlight>); };
    (@ $field:ident legend) => { pass_on!(@ $field legend(namer: $crate::notation::Namer) -> Vec<$crate::scene::LegendEntry>); };
    (@ $field:ident caption) => { pass_on!(@ $field caption(namer: $crate::notation::Namer) -> $crate::scene::Caption); };
    (@ $field:ident panels) => { pass_on!(@ $field panels(namer: $crate::notation::Namer) -> Vec<$crate::scene::Panel>); };
    (@ $field:ident inspect) => { pass_on!(@ $field inspect(at: $crate::board::Square, namer: $crate::notation::Namer) -> $crate::scene::Inspection); };
    (@ $field:ident $method:ident($($name:ident: $kind:ty),*) -> $result:ty) => {
        fn $method(&self, $($name: $kind),*) -> $result {
            self.$field.$method($($name),*)
        }
    };
}

pub(crate) use pass_on;

/// An even sample of `items` that is small enough to draw in every frame.
pub fn thinned<T>(items: impl ExactSizeIterator<Item = T>) -> impl Iterator<Item = T> {
    const MOST: usize = 30_000;
    let gap = items.len() / MOST + 1;
    items.step_by(gap)
}
