//! The answer on the board. It is replaced whenever what it rests on changes, so it is never stale.

use std::sync::Arc;

use super::action::{Effect, Ticket};
use super::document::Marks;
use super::{Activity, App, Overlay, Playback, Question};
use crate::claim::Claim;
use crate::puzzle::path::Ends;
use crate::puzzle::{Algorithm, Puzzle};
use crate::tui::solution::{Direction, Job, Solution, Task};

#[derive(Default)]
pub struct Answer {
    /// Whether Enter was pressed, so that the answer follows every edit.
    is_live: bool,
    shows_proof: bool,
    awaited: Option<Ticket>,
    pub state: AnswerState,
}

#[derive(Default)]
pub enum AnswerState {
    #[default]
    NotAsked,
    /// It cannot be worked out, for this reason.
    Blocked(&'static str),
    /// A worker is at it, and has taken this many steps.
    Solving(u64),
    Ready(Box<Solution>),
}

impl App {
    pub fn answer(&self) -> Option<&Answer> {
        match &self.activity {
            Activity::Editing(answer) => Some(answer),
            Activity::Stepping(_) => None,
        }
    }

    pub fn solution(&self) -> Option<&Solution> {
        match &self.answer()?.state {
            AnswerState::Ready(solution) => Some(solution),
            _ => None,
        }
    }

    pub fn is_live(&self) -> bool {
        self.answer().is_some_and(|answer| answer.is_live)
    }

    pub fn is_solving(&self) -> bool {
        self.answer().is_some_and(|answer| matches!(answer.state, AnswerState::Solving(_)))
    }

    /// Ends any run, and gives the answer that is then being edited under.
    pub(super) fn end_run(&mut self) -> &mut Answer {
        if self.playback().is_some() {
            self.activity = Activity::Editing(Answer::default());
        }
        match &mut self.activity {
            Activity::Editing(answer) => answer,
            Activity::Stepping(_) => unreachable!("the run has just ended"),
        }
    }

    /// Drops the answer, and asks for the one that the board and the switches now call for.
    pub(super) fn refresh_answer(&mut self) {
        let is_live = self.end_run().is_live;
        let task = match self.algorithm() {
            Algorithm::Placement(_) => is_live.then_some(Ok(Task::Placement)),
            Algorithm::Path(algorithm) if is_live => {
                Some(self.ends().map(|ends| Task::Path(ends, algorithm)))
            }
            Algorithm::Path(_) => self.shows_numbers.then(|| {
                let start = self.board().start().ok_or(NO_START)?;
                Ok(Task::Distances(start))
            }),
        };
        self.request(task);
    }

    fn request(&mut self, task: Option<Result<Task, &'static str>>) {
        let ticket = self.tickets.next();
        let (state, effect) = match task {
            None => (AnswerState::NotAsked, Effect::StopSolving),
            Some(Err(reason)) => (AnswerState::Blocked(reason), Effect::StopSolving),
            Some(Ok(task)) => {
                let job = Job { board: Arc::clone(self.document.board()), task };
                (AnswerState::Solving(0), Effect::Solve(ticket, job))
            }
        };
        let answer = self.end_run();
        (answer.state, answer.awaited) = (state, Some(ticket));
        self.effects.push(effect);
    }

    /// The marked ends, or what to do about a missing one.
    pub(super) fn ends(&self) -> Result<Ends, &'static str> {
        let missing = if self.board().start().is_none() { NO_START } else { NO_END };
        Ends::marked(self.board()).or(Err(missing))
    }

    pub(super) fn on_solving(&mut self, steps: u64) {
        if self.is_solving() {
            self.end_run().state = AnswerState::Solving(steps);
        }
    }

    pub(super) fn on_solved(&mut self, ticket: Ticket, solution: Box<Solution>) {
        if self.answer().is_some_and(|answer| answer.awaited == Some(ticket)) {
            self.end_run().state = AnswerState::Ready(solution);
            self.apply_switches();
        }
    }

    fn apply_switches(&mut self) {
        let shows_numbers = self.shows_numbers;
        let Answer { state: AnswerState::Ready(solution), shows_proof, .. } = self.end_run() else {
            return;
        };
        match &mut **solution {
            Solution::Path(path) => path.shows_distances = shows_numbers,
            Solution::Placement(placement) => placement.shows_pairs = *shows_proof,
            Solution::Checked(_) => {}
        }
    }

    pub(super) fn solve(&mut self) {
        self.end_run().is_live = true;
        self.refresh_answer();
    }

    pub(super) fn switch_puzzle(&mut self) {
        self.puzzle = self.puzzle.next();
        self.shows_numbers = false;
        self.end_run().shows_proof = false;
        self.refresh_answer();
    }

    pub(super) fn toggle_numbers(&mut self) {
        match (self.puzzle, self.answer().map(|answer| answer.is_live)) {
            (Puzzle::Path, None) => self.inform(
                "The search shows each distance as it finds it. Esc and then d shows them all.",
            ),
            (Puzzle::Placement, _) => self.shows_numbers ^= true,
            (Puzzle::Path, Some(is_live)) => {
                self.shows_numbers ^= true;
                if is_live { self.apply_switches() } else { self.refresh_answer() }
            }
        }
    }

    pub(super) fn toggle_proof(&mut self) {
        if self.puzzle == Puzzle::Path {
            return self.inform("The pairs prove a placement; press Tab, then m.");
        }
        self.shows_numbers = false;
        let answer = self.end_run();
        answer.shows_proof ^= true;
        if answer.is_live { self.apply_switches() } else { self.solve() }
    }

    pub(super) fn browse(&mut self, direction: Direction) {
        if self.puzzle == Puzzle::Placement {
            return self.inform("] and [ go through the shortest paths; press Tab first.");
        }
        let answer = self.end_run();
        let browsed = match &mut answer.state {
            _ if !answer.is_live => return self.solve(),
            AnswerState::Ready(solution) => match &mut **solution {
                Solution::Path(path) => path.browse(direction),
                Solution::Placement(_) | Solution::Checked(_) => Ok(()),
            },
            _ => Ok(()),
        };
        if let Err(reason) = browsed {
            self.inform(reason);
        }
    }

    /// Esc: gives up a jump or a board that is on its way, or else whatever covers the board.
    pub(super) fn go_back(&mut self) {
        if self.awaited_board.take().is_some()
            || self.playback_mut().is_some_and(Playback::cancel_jump)
        {
            return self.inform("Cancelled.");
        }
        if self.is_solving() {
            self.inform("Cancelled; Enter solves again.");
        }
        self.clear_activity();
    }

    pub(super) fn clear_activity(&mut self) {
        self.activity = Activity::Editing(Answer::default());
        self.shows_numbers = false;
        self.effects.push(Effect::StopSolving);
    }

    /// Judges an answer. If a path's ends are not the marks, first offers to move them.
    pub(super) fn offer_check(&mut self, claim: Claim) {
        let own_ends = claim.ends().filter(|&(from, to)| {
            claim.is_all_on_the_board() && self.board().is_open(from) && self.board().is_open(to)
        });
        let marks = own_ends.map(|(from, to)| Marks { start: Some(from), end: Some(to) });
        match marks.filter(|&marks| self.puzzle == Puzzle::Path && marks != self.document.marks()) {
            Some(marks) => {
                self.overlay = Some(Overlay::Question(Question::MoveMarks(claim, marks)));
            }
            None => self.check(claim),
        }
    }

    pub(super) fn check(&mut self, claim: Claim) {
        let own_ends = claim.ends().and_then(|(from, to)| Ends::new(self.board(), from, to).ok());
        let ends = match self.puzzle {
            Puzzle::Path => self.ends().or_else(|reason| own_ends.ok_or(reason)).map(Some),
            Puzzle::Placement => Ok(None),
        };
        self.clear_activity();
        self.request(Some(ends.map(|ends| Task::Check(claim, ends))));
    }
}

const NO_START: &str = "A path needs two ends: mark a start with s.";
const NO_END: &str = "A path needs two ends: mark an end with e.";
