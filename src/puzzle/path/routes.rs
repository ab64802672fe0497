//! All the shortest paths: counting them, and going through them without building the list.
//!
//! Paths are ordered like words in a dictionary, with the moves as letters.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::BigUint;

use super::{Distances, Ends, Route};
use crate::board::{Board, BoardError, Plane, Slot, Square};
use crate::cancel::{Cancel, Stopped, uncancellable};

/// Every shortest path, each made when it is asked for. There are none if there is no path.
///
/// They are ordered like words, with the moves as letters, clockwise from the top.
///
/// ```
/// let board = knightlab::Board::new(8, 8)?;
/// let paths = knightlab::shortest_paths(&board, "a1".parse()?, "d4".parse()?)?;
/// assert_eq!(paths.map(|path| path.to_string()).collect::<Vec<_>>(), ["a1 b3 d4", "a1 c2 d4"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `from` or `to` is off the board.
pub fn shortest_paths(
    board: &Board,
    from: Square,
    to: Square,
) -> Result<impl Iterator<Item = Route> + use<>, BoardError> {
    let ends = Ends::new(board, from, to)?;
    Ok(uncancellable(|cancel| ends.routes(board, cancel)).into_iter().flat_map(Routes::all))
}

/// The number of shortest paths, exactly, without making them.
///
/// ```
/// let board = knightlab::Board::new(8, 8)?;
/// let count = knightlab::count_shortest_paths(&board, "a1".parse()?, "h8".parse()?)?;
/// assert_eq!((count.to_u128(), count.to_string()), (Some(108), "108".to_owned()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `from` or `to` is off the board.
pub fn count_shortest_paths(
    board: &Board,
    from: Square,
    to: Square,
) -> Result<PathCount, BoardError> {
    let ends = Ends::new(board, from, to)?;
    Ok(uncancellable(|cancel| ends.count(board, cancel)))
}

/// A number of paths, which can have hundreds of digits. It prints in decimal.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PathCount(BigUint);

impl PathCount {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl fmt::Display for PathCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Ends {
    pub fn routes(self, board: &Board, cancel: &Cancel) -> Result<Option<Routes>, Stopped> {
        Routes::to(self.end, &Distances::measure(board, self.start, cancel)?, cancel)
    }

    pub fn count(self, board: &Board, cancel: &Cancel) -> Result<PathCount, Stopped> {
        Ok(PathCount(match self.routes(board, cancel)? {
            Some(routes) => routes.tally(&routes.first(), cancel)?.total,
            None => BigUint::ZERO,
        }))
    }
}

/// The squares that lie on some shortest path between two ends.
#[derive(Debug)]
pub struct Routes {
    /// For each such square its [`layer`]. That is enough, as a move changes the distance by one.
    layers: Plane<u8>,
    start: Slot,
    end: Slot,
}

/// How many shortest paths there are, and where one of them comes in the order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    pub total: BigUint,
    /// From 0.
    pub rank: BigUint,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rotation {
    Forward,
    Backward,
}

const OFF_ROUTE: u8 = 0;

/// 1, 2 or 3, round and round as the distance from the start grows.
fn layer(distance: u32) -> u8 {
    (distance % 3) as u8 + 1
}

impl Routes {
    /// `None` if `end` cannot be reached.
    pub fn to(
        end: Square,
        distances: &Distances,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Stopped> {
        let end = distances.layout().slot(end);
        let Some(moves) = distances.to(end) else { return Ok(None) };
        let mut layers = Plane::filled(distances.layout(), OFF_ROUTE);
        layers[end] = layer(moves);
        let mut squares = vec![end];
        for depth in (0..moves).rev() {
            cancel.report(squares.len())?;
            let mut nearer = Vec::new();
            for parent in squares.iter().flat_map(|&square| distances.parents(square)) {
                if layers[parent] == OFF_ROUTE {
                    layers[parent] = layer(depth);
                    nearer.push(parent);
                }
            }
            squares = nearer;
        }
        Ok(Some(Self { layers, start: squares[0], end }))
    }

    /// Counts the paths and ranks `route`, which must be one of them.
    ///
    /// Going back from the end, a square's ways on are the sum of those of its next squares, so
    /// only two layers of big integers are alive at a time.
    pub fn tally(&self, route: &Route, cancel: &Cancel) -> Result<Tally, Stopped> {
        let layout = self.layers.layout();
        let mut ways = BTreeMap::from([(self.end, BigUint::from(1_u8))]);
        let mut rank = BigUint::ZERO;
        for hop in route.squares().windows(2).rev() {
            cancel.report(ways.len())?;
            let (from, to) = (layout.slot(hop[0]), layout.slot(hop[1]));
            for earlier in self.next_squares(from, Rotation::Forward).take_while(|&next| next != to)
            {
                rank += &ways[&earlier];
            }
            let mut nearer = BTreeMap::<Slot, BigUint>::new();
            for (&square, count) in &ways {
                for (_, parent) in layout.jumps(square) {
                    if self.layers[parent] == self.layers[from] {
                        *nearer.entry(parent).or_default() += count;
                    }
                }
            }
            ways = nearer;
        }
        Ok(Tally { total: ways.into_values().sum(), rank })
    }

    pub fn first(&self) -> Route {
        self.complete(vec![self.start], Rotation::Forward)
    }

    pub fn last(&self) -> Route {
        self.complete(vec![self.start], Rotation::Backward)
    }

    pub fn after(&self, route: &Route) -> Option<Route> {
        self.neighbour(route, Rotation::Forward)
    }

    pub fn before(&self, route: &Route) -> Option<Route> {
        self.neighbour(route, Rotation::Backward)
    }

    pub fn all(self) -> impl Iterator<Item = Route> {
        std::iter::successors(Some(self.first()), move |route| self.after(route))
    }

    /// Like an odometer: turn the last move that can turn, and reset those after it.
    fn neighbour(&self, route: &Route, rotation: Rotation) -> Option<Route> {
        let layout = self.layers.layout();
        let mut slots: Vec<_> = route.squares().iter().map(|&square| layout.slot(square)).collect();
        loop {
            let taken = slots.pop()?;
            let mut choices = self.next_squares(*slots.last()?, rotation);
            if let Some(other) = choices.find(|&next| next == taken).and_then(|_| choices.next()) {
                slots.push(other);
                return Some(self.complete(slots, rotation));
            }
        }
    }

    fn complete(&self, mut slots: Vec<Slot>, rotation: Rotation) -> Route {
        while let Some(next) =
            slots.last().and_then(|&last| self.next_squares(last, rotation).next())
        {
            slots.push(next);
        }
        Route::through(slots.into_iter().map(|slot| self.layers.layout().square(slot)).collect())
    }

    fn next_squares(&self, from: Slot, rotation: Rotation) -> impl Iterator<Item = Slot> + use<'_> {
        let mut jumps = self.layers.layout().jumps(from);
        std::iter::from_fn(move || {
            if rotation == Rotation::Forward { jumps.next() } else { jumps.next_back() }
        })
        .map(|(_, to)| to)
        .filter(move |&to| self.layers[to] == self.layers[from] % 3 + 1)
    }
}
