//! The algorithms by name, and running one of them.

mod search;

use std::fmt;

pub use search::Search;

/// A path search that can be stepped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PathAlgorithm {
    /// Breadth-first search.
    Bfs,
    /// Breadth-first search from both ends.
    Bidirectional,
    /// A*, guided by the knight distance on an endless open board.
    AStar,
    /// Depth-first search. Its path is not necessarily shortest.
    Dfs,
}

/// A placement search that can be stepped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlacementAlgorithm {
    /// Every placement, on an explicit stack. An empty 8×8 takes 2×10¹¹ steps.
    Stack,
    /// The same tree, cut by a bound.
    Pruned,
    /// Augmenting paths, then König's theorem.
    Matching,
}

impl fmt::Display for PathAlgorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Algorithm::Path(*self).name())
    }
}

impl fmt::Display for PlacementAlgorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Algorithm::Placement(*self).name())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Puzzle {
    Path,
    Placement,
}

impl Puzzle {
    pub fn other(self) -> Self {
        match self {
            Self::Path => Self::Placement,
            Self::Placement => Self::Path,
        }
    }

    pub fn algorithms(self) -> &'static [Algorithm] {
        match self {
            Self::Path => &[
                Algorithm::Path(PathAlgorithm::Bfs),
                Algorithm::Path(PathAlgorithm::Bidirectional),
                Algorithm::Path(PathAlgorithm::AStar),
                Algorithm::Path(PathAlgorithm::Dfs),
            ],
            Self::Placement => &[
                Algorithm::Placement(PlacementAlgorithm::Stack),
                Algorithm::Placement(PlacementAlgorithm::Pruned),
                Algorithm::Placement(PlacementAlgorithm::Matching),
            ],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Algorithm {
    Path(PathAlgorithm),
    Placement(PlacementAlgorithm),
}

impl Algorithm {
    pub fn all() -> impl Iterator<Item = Self> {
        [Puzzle::Path, Puzzle::Placement].into_iter().flat_map(Puzzle::algorithms).copied()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Path(PathAlgorithm::Bfs) => "bfs",
            Self::Path(PathAlgorithm::Bidirectional) => "bidirectional",
            Self::Path(PathAlgorithm::AStar) => "astar",
            Self::Path(PathAlgorithm::Dfs) => "dfs",
            Self::Placement(PlacementAlgorithm::Stack) => "stack",
            Self::Placement(PlacementAlgorithm::Pruned) => "pruned",
            Self::Placement(PlacementAlgorithm::Matching) => "matching",
        }
    }

    /// What must be said wherever its answer is shown.
    pub fn caveat(self) -> Option<&'static str> {
        (self == Self::Path(PathAlgorithm::Dfs)).then_some("not necessarily shortest")
    }

    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Path(_) => Puzzle::Path,
            Self::Placement(_) => Puzzle::Placement,
        }
    }

    /// The next algorithm for the same puzzle, round and round.
    pub fn next(self) -> Self {
        let all = self.puzzle().algorithms();
        all.iter().skip_while(|&&other| other != self).nth(1).copied().unwrap_or(all[0])
    }
}
