//! The guesses that A* can make at the moves from a square to the end.

use std::fmt;
use std::ops::Add;

use super::{Distances, LowerBound};
use crate::board::{Piece, Square};
use crate::listed::listed;
use crate::named::named;
use crate::notation::Namer;
use crate::text::counted;

listed! {
    /// How A* guesses the moves from a square to the end.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Heuristic {
        /// The least moves that the piece could need on an endless open board.
        #[default]
        Exact,
        /// Always 0, which makes the search Dijkstra's.
        Zero,
        /// The straight distance over the length of a move.
        Euclidean,
        /// The columns plus the ranks. It can be too high, and the path is then not always shortest.
        Manhattan,
    }
}

named!(Heuristic, "a heuristic", |heuristic| match heuristic {
    Heuristic::Exact => "exact",
    Heuristic::Zero => "zero",
    Heuristic::Euclidean => "euclidean",
    Heuristic::Manhattan => "manhattan",
});

impl Heuristic {
    pub(crate) fn can_be_too_high(self, piece: Piece) -> bool {
        self == Self::Manhattan && piece.leap() != (0, 1)
    }
}

/// A number of moves that need not be whole. It counts millionths, so that sums are exact.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u64);

impl Cost {
    const ONE: u64 = 1_000_000;

    pub fn floor(self) -> u64 {
        self.0 / Self::ONE
    }

    pub fn tenths(self) -> u32 {
        ((self.0 + Self::ONE / 20) / (Self::ONE / 10)) as u32
    }
}

impl From<u32> for Cost {
    fn from(moves: u32) -> Self {
        Self(u64::from(moves) * Self::ONE)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = if self.0.is_multiple_of(Self::ONE) { 0 } else { 2 };
        write!(f, "{:.decimals$}", self.0 as f64 / Self::ONE as f64)
    }
}

/// A heuristic, for one piece and one end.
#[derive(Clone, Copy)]
pub struct HeuristicFn {
    pub kind: Heuristic,
    piece: Piece,
    end: Square,
    bound: LowerBound,
}

impl HeuristicFn {
    pub fn new(heuristic: Heuristic, piece: Piece, end: Square) -> Self {
        Self { kind: heuristic, piece, end, bound: LowerBound::new(piece, end) }
    }

    pub fn is_exact(&self) -> bool {
        self.kind == Heuristic::Exact
    }

    pub fn h(&self, from: Square) -> Cost {
        let (right, up) = from.delta_to(self.end);
        match self.kind {
            Heuristic::Exact => self.bound.least_moves(from).into(),
            Heuristic::Zero => Cost::default(),
            Heuristic::Euclidean => {
                let (short, long) = self.piece.leap();
                let squared = |a: i32, b: i32| f64::from(a * a + b * b);
                let moves = (squared(right, up) / squared(short.into(), long.into())).sqrt();
                Cost((moves * Cost::ONE as f64) as u64)
            }
            Heuristic::Manhattan => (right.unsigned_abs() + up.unsigned_abs()).into(),
        }
    }

    /// `to_end` has the true distances.
    pub fn overestimate(&self, square: Square, to_end: &Distances) -> Option<Overestimate> {
        let (guess, moves) = (self.h(square), to_end.moves_to(square)? as u32);
        (guess > moves.into()).then_some(Overestimate { square, guess, moves })
    }

    /// The overestimate that most needs telling: where a shorter way leaves this path, if one does.
    pub fn blame(&self, squares: &[Square], to_end: &Distances) -> Option<Overestimate> {
        let goes_astray = |hop: &&[Square]| to_end.moves_to(hop[1]) > to_end.moves_to(hop[0]);
        let fork = squares.windows(2).find(goes_astray);
        let shorter_way = fork.into_iter().flat_map(|hop| to_end.way_back(hop[0]).skip(1));
        shorter_way.chain(squares.iter().copied()).find_map(|at| self.overestimate(at, to_end))
    }
}

/// A square whose guess is more than the moves that it needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Overestimate {
    pub square: Square,
    pub guess: Cost,
    pub moves: u32,
}

impl Overestimate {
    pub fn words(self, namer: Namer) -> String {
        let (square, moves) = (namer.name(self.square), counted(self.moves, "move"));
        format!("The guess for {square} was {}, but it is {moves} from the end.", self.guess)
    }
}
