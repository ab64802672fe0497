//! What each algorithm shows and says, and the timeline that plays it in both directions.

mod path;
mod placement;
mod race;
mod scene;
mod timeline;

#[cfg(test)]
mod tests;

pub use race::{Score, verdict};
pub use scene::{
    Cell, Highlight, Legend, MOST_LINKS, Role, Scene, attackers_note, chain_note, thinned,
};
pub use timeline::{Lane, Timeline};

use crate::board::{Board, Square};
use crate::notation::Namer;
use crate::puzzle::Progress;
use crate::puzzle::path::{AStar, Bfs, Bidirectional, Dfs, Ends};
use crate::puzzle::placement::{Pruned, Stack};
use crate::puzzle::{Algorithm, PathAlgorithm, PlacementAlgorithm};
use crate::text::counted;
use path::PathLesson;
use placement::{DecisionLesson, MatchingLesson};

/// A machine together with what only the screen needs. The view never asks which one it draws.
pub trait Lesson: Scene {
    fn step(&mut self) -> Progress;

    /// Takes up to `most` steps, and stops after one that is a milestone or the last.
    /// Returns how many it took and what the final one achieved.
    fn advance(&mut self, most: u64) -> (u64, Progress) {
        for taken in 1..=most {
            match self.step() {
                Progress::Step => {}
                progress => return (taken, progress),
            }
        }
        (most, Progress::Step)
    }

    /// The square that the last step worked on.
    fn focus(&self) -> Option<Square>;

    fn panel(&self, namer: Namer, max_items: usize) -> Panel;

    fn score(&self) -> Score;

    /// If the run is certainly too long to finish: it has more than 2 to this power steps.
    fn hopeless(&self) -> Option<usize> {
        None
    }

    fn snapshot(&self) -> Box<dyn Lesson>;

    /// About how much memory a snapshot takes.
    fn bytes(&self) -> usize;
}

/// All that is written beside the board for one step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Panel {
    pub title: &'static str,
    /// What `>` and `<` move by.
    pub milestone: &'static str,
    pub sentence: String,
    pub code: &'static [&'static str],
    pub active_line: usize,
    pub lists: Vec<List>,
    pub counters: Vec<(&'static str, u64)>,
    pub cost: String,
    /// The knights of a search whose answer is not proven yet.
    pub best_so_far: Option<usize>,
}

/// The start of a queue, stack or chain.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List {
    pub heading: String,
    pub items: Vec<String>,
}

/// The lesson at step 0. A path needs the board's two marks.
fn begin(board: &Board, algorithm: Algorithm) -> Option<Box<dyn Lesson>> {
    Some(match algorithm {
        Algorithm::Path(algorithm) => {
            let ends = Ends::marked(board).ok()?;
            match algorithm {
                PathAlgorithm::Bfs => Box::new(PathLesson::<Bfs>::new(board, ends)),
                PathAlgorithm::Bidirectional => {
                    Box::new(PathLesson::<Bidirectional>::new(board, ends))
                }
                PathAlgorithm::AStar => Box::new(PathLesson::<AStar>::new(board, ends)),
                PathAlgorithm::Dfs => Box::new(PathLesson::<Dfs>::new(board, ends)),
            }
        }
        Algorithm::Placement(PlacementAlgorithm::Stack) => {
            Box::new(DecisionLesson::new(board, Stack::new(board)))
        }
        Algorithm::Placement(PlacementAlgorithm::Pruned) => {
            Box::new(DecisionLesson::new(board, Pruned::new(board)))
        }
        Algorithm::Placement(PlacementAlgorithm::Matching) => Box::new(MatchingLesson::new(board)),
    })
}

/// The size of the graph, as every cost line opens.
fn graph_size(board: &Board) -> String {
    format!("{}, {}", counted(board.open_count(), "square"), counted(board.move_count(), "move"))
}
