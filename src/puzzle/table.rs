//! The table of puzzles: all that the commands and the interface know of one by name.

use super::Problem;
use super::path::{Ends, MissingMark, PathAlgorithm};
use super::placement::PlacementAlgorithm;
use crate::board::{Board, Marks, Piece};
use crate::listed::listed;

listed! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Puzzle {
        Path,
        Placement,
    }
}

/// Something that a puzzle can show besides its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Extra {
    /// The other best answers.
    Alternatives,
    /// The piece hopping along the answer.
    Walk,
    /// The fewest moves to every square.
    Distances,
    /// The exhaustive search's own number for every square.
    Codes,
    /// Why no answer is better.
    Proof,
}

pub struct PuzzleRow {
    /// Its subcommand.
    pub name: &'static str,
    /// Its tab.
    pub title: &'static str,
    pub algorithms: fn() -> Vec<Algorithm>,
    /// The question that a board's marks ask.
    pub pose: fn(Marks) -> Result<Problem, MissingMark>,
    pub uses_marks: bool,
    /// Whether solving uses the chosen algorithm. If not, it uses the fastest.
    pub solves_by_choice: bool,
    /// What solving finds.
    pub goal: fn(Piece) -> String,
    /// What may be given as an answer.
    pub answer_forms: &'static str,
    pub extras: &'static [Extra],
}

impl Puzzle {
    pub const fn row(self) -> PuzzleRow {
        match self {
            Self::Path => PuzzleRow {
                name: "path",
                title: "Path",
                algorithms: || PathAlgorithm::ALL.map(Algorithm::Path).into(),
                pose: |marks| Ends::marked(marks).map(Problem::Path),
                uses_marks: true,
                solves_by_choice: true,
                goal: |piece| format!("the {piece}'s shortest path"),
                answer_forms: "a path (a1 b3 d4, or [[0,0],[1,2]]), a program's whole output, \
                               a number of moves, or none",
                extras: &[Extra::Alternatives, Extra::Walk, Extra::Distances],
            },
            Self::Placement => PuzzleRow {
                name: "place",
                title: "Placement",
                algorithms: || PlacementAlgorithm::ALL.map(Algorithm::Placement).into(),
                pose: |_| Ok(Problem::Placement),
                uses_marks: false,
                solves_by_choice: false,
                goal: |piece| format!("the most {} at peace", piece.plural()),
                answer_forms: "the squares of your pieces, or just how many there are",
                extras: &[Extra::Proof, Extra::Codes],
            },
        }
    }

    /// The first puzzle that has a use for the board's marks, or no need of any.
    pub fn suiting(board: &Board) -> Self {
        let is_marked = board.start().or(board.end()).is_some();
        let suits = |puzzle: &Self| puzzle.row().uses_marks == is_marked;
        Self::ALL.into_iter().find(suits).unwrap_or(Self::ALL[0])
    }

    pub fn algorithms(self) -> Vec<Algorithm> {
        (self.row().algorithms)()
    }

    pub fn has(self, extra: Extra) -> bool {
        self.row().extras.contains(&extra)
    }

    /// Round and round.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Algorithm {
    Path(PathAlgorithm),
    Placement(PlacementAlgorithm),
}

impl Algorithm {
    pub fn all() -> impl Iterator<Item = Self> {
        Puzzle::ALL.into_iter().flat_map(Puzzle::algorithms)
    }

    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Path(_) => Puzzle::Path,
            Self::Placement(_) => Puzzle::Placement,
        }
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Path(algorithm) => algorithm.words(),
            Self::Placement(algorithm) => algorithm.words(),
        }
    }

    pub fn name(self) -> &'static str {
        self.words().0
    }

    pub fn gist(self) -> &'static str {
        self.words().1
    }

    /// What must be said wherever its answer is shown.
    pub fn caveat(self) -> Option<&'static str> {
        (self == Self::Path(PathAlgorithm::Dfs)).then_some("not necessarily shortest")
    }

    /// The next algorithm for the same puzzle, round and round.
    pub fn next(self) -> Self {
        let all = self.puzzle().algorithms();
        all.iter().skip_while(|&&other| other != self).nth(1).copied().unwrap_or(all[0])
    }
}
