//! A path on the board, with the distances and the other shortest paths behind it.

use std::collections::HashMap;
use std::sync::Arc;

use num_bigint::BigUint;

use super::Summary;
use crate::board::{Board, Square};
use crate::lesson::{Cell, Highlight, Legend, List, MOST_LINKS, Role, Scene, chain_note, thinned};
use crate::notation::Namer;
use crate::puzzle::path::{Distances, Ends, PathSearch, Route, Routes, Tally};
use crate::puzzle::{Machine, PathAlgorithm};
use crate::text::{counted, grouped};
use crate::watch::{Stopped, Watch};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Next,
    Previous,
}

#[derive(Debug, Clone)]
pub struct PathSolution {
    start: Square,
    distances: Arc<Distances>,
    /// There is none if only the distances were asked for.
    search: Option<Found>,
    pub shows_distances: bool,
}

#[derive(Debug, Clone)]
struct Found {
    algorithm: PathAlgorithm,
    expanded: u64,
    end: Square,
    route: Option<Route>,
    /// The number of each square of a `dfs` path. On a shortest path that is its distance.
    wandering: Option<Arc<HashMap<Square, u32>>>,
    all: Option<(Arc<Routes>, Tally)>,
    /// Whether the user has moved on from the algorithm's own path.
    is_browsing: bool,
}

impl PathSolution {
    pub fn distances(board: &Board, start: Square, watch: &Watch) -> Result<Self, Stopped> {
        let distances = Arc::new(Distances::from(board, start, watch)?);
        Ok(Self { start, distances, search: None, shows_distances: false })
    }

    pub fn solve(
        board: &Board,
        ends: Ends,
        algorithm: PathAlgorithm,
        watch: &Watch,
    ) -> Result<Self, Stopped> {
        let mut search = PathSearch::new(board, ends, algorithm);
        search.run(watch)?;
        let outcome = search.outcome();
        let wandering = outcome.route.as_ref().filter(|_| algorithm == PathAlgorithm::Dfs);
        let found = Found {
            algorithm,
            expanded: outcome.expanded,
            end: ends.end,
            wandering: wandering
                .map(|route| Arc::new(route.squares().iter().copied().zip(0..).collect())),
            route: outcome.route,
            all: None,
            is_browsing: false,
        };
        Ok(Self { search: Some(found), ..Self::distances(board, ends.start, watch)? })
    }

    pub fn counted(mut self, ends: Ends, watch: &Watch) -> Result<Self, Stopped> {
        if let Some(found) = &mut self.search
            && let Some(routes) = Routes::to(ends.end, &self.distances, watch)?
        {
            let shortest = found.route.clone().filter(|_| found.wandering.is_none());
            let tally = routes.tally(&shortest.unwrap_or_else(|| routes.first()), watch)?;
            found.all = Some((Arc::new(routes), tally));
        }
        Ok(self)
    }

    /// Shows the neighbouring shortest path, round and round, or says why it cannot.
    pub fn browse(&mut self, direction: Direction) -> Result<(), &'static str> {
        let Some(Found { route: Some(route), all, wandering, is_browsing, .. }) = &mut self.search
        else {
            return Err("There is no path to go through; open some squares with x.");
        };
        let (routes, tally) =
            all.as_mut().ok_or("The paths are still being counted; try again in a moment.")?;
        let one = BigUint::from(1_u8);
        let is_shortest = wandering.take().is_none();
        if is_shortest && tally.total == one {
            return Err("This is the only shortest path.");
        }
        let neighbour = is_shortest.then(|| match direction {
            Direction::Next => routes.after(route),
            Direction::Previous => routes.before(route),
        });
        (*route, tally.rank) = match (neighbour.flatten(), direction) {
            (Some(next), Direction::Next) => (next, &tally.rank + one),
            (Some(previous), Direction::Previous) => (previous, &tally.rank - one),
            (None, Direction::Next) => (routes.first(), BigUint::ZERO),
            (None, Direction::Previous) => (routes.last(), &tally.total - one),
        };
        *is_browsing = true;
        Ok(())
    }

    pub fn summary(&self, namer: Namer, max_items: usize) -> Summary {
        let start = namer.name(self.start);
        let Some(found) = &self.search else {
            let headline = format!("The fewest moves from {start} to each square.");
            return Summary {
                headline,
                detail: "They follow every edit; d hides them.".to_owned(),
                is_negative: false,
                list: None,
            };
        };
        let work = format!("{} expanded {}.", found.algorithm, counted(found.expanded, "square"));
        let Some(route) = &found.route else {
            let headline = format!("There is no path from {start} to {}.", namer.name(found.end));
            return Summary {
                headline,
                detail: format!("{work} d shows what can be reached."),
                is_negative: true,
                list: None,
            };
        };
        let moves = counted(route.moves(), "move");
        let work = if found.is_browsing { "] and [ go through them.".to_owned() } else { work };
        let headline = match &found.all {
            _ if found.wandering.is_some() => {
                let fewest = grouped(self.distance(found.end).unwrap_or_default());
                format!("{moves} by dfs, not necessarily shortest: the fewest is {fewest}.")
            }
            None => format!("{moves}; counting the shortest paths…"),
            Some((_, tally)) if tally.total == BigUint::from(1_u8) => {
                format!("{moves}, the only shortest path.")
            }
            Some((_, tally)) if found.is_browsing => {
                format!("{moves}, {} of {} shortest paths.", place(tally), abridged(&tally.total))
            }
            Some((_, tally)) => {
                format!("{moves}, one of {} shortest paths.", abridged(&tally.total))
            }
        };
        let items =
            route.squares().iter().take(max_items).map(|&square| namer.name(square)).collect();
        Summary {
            headline,
            detail: format!("{work} The answer follows every edit until Esc."),
            is_negative: false,
            list: Some(List { heading: format!("Path, {moves}"), items }),
        }
    }

    fn distance(&self, at: Square) -> Option<u32> {
        self.distances.to(self.distances.layout().slot(at))
    }

    fn path(&self) -> &[Square] {
        self.search.as_ref().and_then(|found| found.route.as_ref()).map_or(&[], Route::squares)
    }

    /// Where `at` comes on the path, if that is a shortest one.
    fn place_on_shortest(&self, at: Square) -> Option<u32> {
        self.distance(at).filter(|&moves| self.path().get(moves as usize) == Some(&at))
    }
}

/// Which of the paths this is. A place too long to write is counted from the end.
fn place(tally: &Tally) -> String {
    let from_the_end = &tally.total - &tally.rank;
    match abridged(&(&tally.rank + 1_u8)) {
        place if place.starts_with("about") => format!("{} from the end", abridged(&from_the_end)),
        place => place,
    }
}

/// A count in full while it fits a line, and then as a power of ten.
fn abridged(count: &BigUint) -> String {
    if let Ok(small @ ..1_000_000_000_000_000) = u64::try_from(count) {
        return grouped(small);
    }
    // From the top bits alone: writing out a million digits would hold up the frame.
    let dropped = count.bits().saturating_sub(64);
    let top = (count >> dropped).iter_u64_digits().next().unwrap_or(1);
    let power = (top as f64).log10() + dropped as f64 * std::f64::consts::LOG10_2;
    format!("about {:.2}×10^{}", 10_f64.powf(power.fract()), power.trunc())
}

impl Scene for PathSolution {
    fn cell(&self, at: Square) -> Cell {
        let on_path = match self.search.as_ref().and_then(|found| found.wandering.as_ref()) {
            Some(numbers) => numbers.get(&at).copied(),
            None => self.place_on_shortest(at),
        };
        match (on_path, self.distance(at)) {
            (Some(number), _) => Cell::numbered(Role::Route, number),
            (None, Some(moves)) if self.shows_distances => Cell::numbered(Role::Done, moves),
            _ => Role::Open.into(),
        }
    }

    fn legend(&self) -> Legend {
        const ALL: Legend = &[(Role::Route, "path"), (Role::Done, "moves from the start")];
        let (route, distance) = (!self.path().is_empty(), self.shows_distances);
        &ALL[usize::from(!route)..if distance { 2 } else { 1 }]
    }

    fn links(&self, at: Square) -> Vec<Square> {
        if let Some(moves) = self.place_on_shortest(at) {
            return self.path()[..moves as usize].iter().rev().take(MOST_LINKS).copied().collect();
        }
        let layout = self.distances.layout();
        let chain = std::iter::successors(Some(layout.slot(at)), |&slot| {
            self.distances.parents(slot).next()
        });
        chain.skip(1).take(MOST_LINKS).map(|slot| layout.square(slot)).collect()
    }

    fn link_name(&self) -> &'static str {
        "parents"
    }

    fn inspect(&self, at: Square, namer: Namer) -> String {
        match self.distance(at) {
            None => "cannot be reached from the start".to_owned(),
            Some(moves) => chain_note(at, moves, "start", &self.links(at), namer),
        }
    }

    fn highlights(&self) -> Vec<Highlight> {
        thinned(self.path().iter()).map(|&square| (square, Role::Route)).collect()
    }
}
