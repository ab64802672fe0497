//! Moves, drawn as lines between squares.

use super::RAMP_STEPS;
use crate::board::Square;
use crate::listed::listed;

/// A chain of parents can be millions long, and a frame has no time to walk it.
pub const MOST_LINKS: usize = 4096;

listed! {
    /// What a line means. Where two cross, the one that comes later here is on top.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Stroke {
        /// A move that was looked at and led nowhere, or one of very many.
        Faint,
        /// From a square to its parent, its partner or its neighbour on a tour.
        Bond,
        /// Each has the colour of a group of cells: see [`Stroke::of_group`].
        Group0,
        Group1,
        Group2,
        Group3,
        Group4,
        Group5,
        Group6,
        /// What the square under the cursor depends on.
        Link,
        /// How the search came to where it is.
        Trail,
        /// What the last step added.
        Fresh,
        Route,
        Fault,
    }
}

/// How strokes differ without colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Dotted,
    Thin,
    Thick,
}

impl Stroke {
    pub fn of_group(group: u32) -> Self {
        Self::ALL[Self::Group0 as usize + group as usize % RAMP_STEPS]
    }

    pub fn weight(self) -> Weight {
        match self {
            Self::Faint => Weight::Dotted,
            Self::Trail | Self::Route | Self::Fault => Weight::Thick,
            _ => Weight::Thin,
        }
    }
}

/// Lines with one meaning.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineSet {
    pub stroke: Stroke,
    /// For the legend. It is empty if that would only repeat the squares' own entry.
    pub meaning: &'static str,
    /// From and to.
    pub moves: Vec<(Square, Square)>,
}

impl LineSet {
    pub fn new(
        stroke: Stroke,
        meaning: &'static str,
        moves: impl IntoIterator<Item = (Square, Square)>,
    ) -> Self {
        Self { stroke, meaning, moves: moves.into_iter().collect() }
    }
}

/// The moves that join each of `squares` to the next.
pub fn along(squares: impl IntoIterator<Item = Square>) -> impl Iterator<Item = (Square, Square)> {
    let mut previous = None;
    squares.into_iter().filter_map(move |square| Some((previous.replace(square)?, square)))
}
