//! The library's one type for any algorithm at work.

use std::fmt;

use super::path::{Ends, PathSearch, Route};
use super::placement::{Placement, PlacementSearch};
use super::tour::{Brief, TourOutcome, TourSearch};
use super::{Machine, PathAlgorithm, PlacementAlgorithm, Progress, TourAlgorithm, TourKind};
use crate::board::{Board, BoardError, Layout, Square};
use crate::watch::unwatched;

/// A named algorithm at work on one board, to be stepped or run to the end.
///
/// It is deterministic and owns all that it needs, so a clone is a checkpoint.
#[derive(Clone)]
pub struct Search {
    layout: Layout,
    machine: AnySearch,
}

#[derive(Clone)]
enum AnySearch {
    Path(PathSearch),
    Placement(PlacementSearch),
    Tour(TourSearch),
}

impl Search {
    /// A search for a path between `from` and `to`, before its first step.
    ///
    /// # Errors
    /// If either square is off the board.
    pub fn for_path(
        board: &Board,
        from: Square,
        to: Square,
        algorithm: PathAlgorithm,
    ) -> Result<Self, BoardError> {
        let search = PathSearch::new(board, Ends::new(board, from, to)?, algorithm);
        Ok(Self { layout: board.layout(), machine: AnySearch::Path(search) })
    }

    /// A search for the most knights, before its first step.
    pub fn for_placement(board: &Board, algorithm: PlacementAlgorithm) -> Self {
        let search = PlacementSearch::new(board, algorithm);
        Self { layout: board.layout(), machine: AnySearch::Placement(search) }
    }

    /// A search for a tour from `start`, or else from anywhere, before its first step.
    ///
    /// # Errors
    /// If `start` is off the board.
    pub fn for_tour(
        board: &Board,
        start: Option<Square>,
        kind: TourKind,
        algorithm: TourAlgorithm,
    ) -> Result<Self, BoardError> {
        let search = TourSearch::new(board, Brief::new(board, start, kind)?, algorithm);
        Ok(Self { layout: board.layout(), machine: AnySearch::Tour(search) })
    }

    /// Takes one step.
    pub fn step(&mut self) -> Progress {
        match &mut self.machine {
            AnySearch::Path(search) => search.step(),
            AnySearch::Placement(search) => search.step(),
            AnySearch::Tour(search) => search.step(),
        }
    }

    /// Takes every remaining step. For `Stack`, `Pruned` and the tours that can be exponentially many.
    pub fn finish(&mut self) {
        unwatched(|watch| match &mut self.machine {
            AnySearch::Path(search) => search.run(watch),
            AnySearch::Placement(search) => search.run(watch),
            AnySearch::Tour(search) => search.run(watch),
        });
    }

    /// The square that the last step worked on, if it had one.
    pub fn current(&self) -> Option<Square> {
        let slot = match &self.machine {
            AnySearch::Path(search) => search.current(),
            AnySearch::Placement(search) => search.current(),
            AnySearch::Tour(search) => search.current(),
        };
        slot.map(|slot| self.layout.square(slot))
    }

    /// The path, once a path search is done and has found one.
    pub fn route(&self) -> Option<Route> {
        match &self.machine {
            AnySearch::Path(search) => search.outcome().route,
            _ => None,
        }
    }

    /// The best placement so far, if this is a placement search.
    pub fn placement(&self) -> Option<Placement> {
        match &self.machine {
            AnySearch::Placement(search) => Some(search.placement()),
            _ => None,
        }
    }

    /// What it has come to so far, if this is a search for a tour.
    pub fn tour(&self) -> Option<TourOutcome> {
        match &self.machine {
            AnySearch::Tour(search) => Some(search.outcome()),
            _ => None,
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("current", &self.current()).finish_non_exhaustive()
    }
}
