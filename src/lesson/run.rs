//! A scene that moves a step at a time.

use super::{AtLine, Quiz, code};
use crate::board::{Board, Square};
use crate::notation::Namer;
use crate::puzzle::Progress;
use crate::scene::{Chips, Panel, Scene};
use crate::text::{counted, grouped};

/// A machine together with what only the screen needs.
pub trait Lesson: Scene {
    fn step(&mut self) -> Progress;

    /// Where the next step is too long for a key to wait for, does a part of its work, unseen.
    /// Tells whether the step is ready.
    fn prepare(&mut self) -> bool {
        true
    }

    /// Takes up to `most` steps that are ready, and stops after a milestone or the last.
    /// Returns how many it took and what the final one achieved.
    fn advance(&mut self, most: u64) -> (u64, Progress) {
        for taken in 1..=most {
            if !self.prepare() {
                return (taken - 1, Progress::Step);
            }
            match self.step() {
                Progress::Step => {}
                progress => return (taken, progress),
            }
        }
        (most, Progress::Step)
    }

    /// The next step, stopped at the line with this index among those that it runs.
    ///
    /// A search that tells no events has no state in between, so only the marked line moves,
    /// and its last line is the step itself.
    fn at_line(&self, index: usize, namer: Namer) -> Option<AtLine> {
        let mut next = self.snapshot();
        next.step();
        let (_, lines) = code::lines_of(&*next, namer)?;
        let mut ran = lines.iter().enumerate().filter(|(_, line)| line.runs > 0).skip(index);
        let ((place, line), _) = ran.next().zip(ran.next())?;
        let sentence = format!("This line runs now: {}", line.text.trim());
        Some(AtLine { scene: self.snapshot(), place, sentence })
    }

    /// What a milestone is, in a word or two.
    fn milestone(&self) -> &'static str;

    /// Whether it has a search tree to show.
    fn has_tree(&self) -> bool {
        false
    }

    /// The square that the last step worked on.
    fn focus(&self) -> Option<Square>;

    /// The squares that the last step queued, put a piece on or gave a move to.
    fn added(&self) -> Vec<Square> {
        Vec::new()
    }

    /// Its queues or its stack, until the search proper is over.
    fn queues(&self, namer: Namer) -> Option<Vec<Chips>> {
        Some(
            self.panels(namer)
                .into_iter()
                .filter_map(Panel::list)
                .filter(|own| own.has_front)
                .collect(),
        )
    }

    fn score(&self) -> Score;

    /// If the run is certainly too long to finish: it has more than 2 to this power steps.
    fn out_of_reach(&self) -> Option<usize> {
        None
    }

    /// The first step that goes wrong, in a search that is not ours.
    fn fault_step(&self) -> Option<u64> {
        None
    }

    /// A question about the next step, unless there is nothing in it to predict.
    fn quiz(&self, _namer: Namer) -> Option<Quiz> {
        None
    }

    fn snapshot(&self) -> Box<dyn Lesson>;

    /// About how much memory a snapshot takes.
    fn bytes(&self) -> usize;
}

/// How a lesson stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Score {
    pub work: Work,
    /// Such as `6 moves`. It is final once the run is.
    pub result: String,
    /// Of a search that improves on its answer as it goes.
    pub best_so_far: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Expanded(u64),
    Pops(u64),
    Steps(u64),
}

impl Work {
    pub fn amount(self) -> u64 {
        match self {
            Self::Expanded(amount) | Self::Pops(amount) | Self::Steps(amount) => amount,
        }
    }

    /// Such as `expanded 5`.
    pub fn label(self) -> String {
        match self {
            Self::Expanded(squares) => format!("expanded {}", grouped(squares)),
            Self::Pops(pops) => counted(pops, "pop"),
            Self::Steps(steps) => counted(steps, "step"),
        }
    }

    /// Such as `expanded 5 squares`.
    pub fn phrase(self) -> String {
        match self {
            Self::Expanded(squares) => format!("expanded {}", counted(squares, "square")),
            Self::Pops(_) | Self::Steps(_) => format!("took {}", self.label()),
        }
    }
}

/// The size of the graph, as a cost line opens.
pub fn graph_size(board: &Board) -> String {
    format!("{}, {}", counted(board.open_count(), "square"), counted(board.move_count(), "move"))
}
