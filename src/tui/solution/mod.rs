//! Finished answers: the job that a worker runs, and how its result is shown.

mod checked;
mod path;
mod placement;

use std::sync::Arc;

pub use checked::Checked;
pub use path::{Direction, PathSolution};
pub use placement::PlacementSolution;

use crate::board::{Board, Square};
use crate::claim::Claim;
use crate::lesson::{List, Scene};
use crate::notation::Namer;
use crate::puzzle::PathAlgorithm;
use crate::puzzle::path::Ends;
use crate::watch::{Stopped, Watch};

#[derive(Debug, Clone)]
pub struct Job {
    pub board: Arc<Board>,
    pub task: Task,
}

#[derive(Debug, Clone)]
pub enum Task {
    Distances(Square),
    Path(Ends, PathAlgorithm),
    Placement,
    /// A path between these ends, or without any a placement.
    Check(Claim, Option<Ends>),
}

impl Job {
    /// Whether the answer is likely to be there before the next frame is due.
    pub fn is_small(&self) -> bool {
        self.board.layout().area() <= 10_000
    }

    /// On a large board a path is delivered twice: at once, and again with the paths counted.
    pub fn run(self, watch: &Watch, mut deliver: impl FnMut(Solution)) -> Result<(), Stopped> {
        let (board, is_small) = (&self.board, self.is_small());
        let solution = match self.task {
            Task::Distances(start) => Solution::Path(PathSolution::distances(board, start, watch)?),
            Task::Path(ends, algorithm) => {
                let found = PathSolution::solve(board, ends, algorithm, watch)?;
                if !is_small {
                    deliver(Solution::Path(found.clone()));
                }
                Solution::Path(found.counted(ends, watch)?)
            }
            Task::Placement => Solution::Placement(PlacementSolution::solve(board, watch)?),
            Task::Check(claim, ends) => {
                Solution::Checked(Checked::judge(board, claim, ends, watch)?)
            }
        };
        deliver(solution);
        Ok(())
    }
}

#[derive(Debug)]
pub enum Solution {
    Path(PathSolution),
    Placement(PlacementSolution),
    Checked(Checked),
}

/// What is written about a solution.
pub struct Summary {
    pub headline: String,
    pub detail: String,
    /// Whether this is bad news: no path, or an answer that fails.
    pub is_negative: bool,
    pub list: Option<List>,
}

impl Solution {
    pub fn scene(&self) -> &dyn Scene {
        match self {
            Self::Path(path) => path,
            Self::Placement(placement) => placement,
            Self::Checked(checked) => checked,
        }
    }

    pub fn summary(&self, namer: Namer, max_items: usize) -> Summary {
        match self {
            Self::Path(path) => path.summary(namer, max_items),
            Self::Placement(placement) => placement.summary(namer, max_items),
            Self::Checked(checked) => checked.summary(namer, max_items),
        }
    }
}
