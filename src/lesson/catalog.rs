//! From a puzzle's names to its lessons and its answers.

use std::sync::Arc;

use super::game::Game;
use super::reviewed::Reviewed;
use super::{Lane, Lesson, Recording, RunFactory, Solution, Timeline, path, placement, tour};
use crate::answer::Submission;
use crate::board::{Board, Square};
use crate::cancel::{Cancel, Stopped};
use crate::puzzle::path::{Ends, MissingMark};
use crate::puzzle::tour::TourSpec;
use crate::puzzle::{Algorithm, Extra, Method, Plan, Problem, Review, TourKind, Variation};
use crate::scene::{Frame, Scene, Viewpoint};

/// One method or a race, at step 0.
pub fn timeline_of(
    board: &Arc<Board>,
    kind: TourKind,
    methods: &[Method],
) -> Result<Timeline, MissingMark> {
    let plan = |method: &Method| {
        Ok(match method.algorithm {
            Algorithm::Path(own) => Plan::Path(Ends::marked(board.marks())?, own),
            Algorithm::Placement(own) => Plan::Placement(own),
            Algorithm::Tour(own) => Plan::Tour(TourSpec { start: board.start(), kind }, own),
        })
    };
    let plans: Vec<_> = methods.iter().map(plan).collect::<Result<_, _>>()?;
    let (area, board, methods) = (board.layout().area(), Arc::clone(board), methods.to_vec());
    let lanes = move || {
        let lane = |(&plan, method): (&Plan, &Method)| {
            let lesson = lesson_of(&board, plan, method.variation);
            Lane::new(&method.name(), method.caveat(board.piece()), lesson)
        };
        let mut lanes: Vec<_> = plans.iter().zip(&methods).map(lane).collect();
        if let [left, right] = &mut lanes[..]
            && left.name == right.name
        {
            (left.name, right.name) =
                (format!("left {}", left.name), format!("right {}", right.name));
        }
        lanes
    };
    Ok(Timeline::new(RunFactory::new(area, lanes)))
}

/// Alone, or against a path search of ours.
pub fn timeline_of_recording(recording: &Arc<Recording>, rival: Option<Method>) -> Timeline {
    let (area, recording) = (recording.board.layout().area(), Arc::clone(recording));
    let lanes = move || {
        let Recording { name, board, review } = &*recording;
        let lesson = Box::new(path::PathLesson::recorded(&recording));
        let own = Lane::new(name, review.fault.as_ref().map(|_| "faulty"), lesson);
        let ours = rival.and_then(|method| {
            let Algorithm::Path(algorithm) = method.algorithm else { return None };
            let lesson = path::begin(board, review.ends, algorithm, method.variation);
            Some(Lane::new(&format!("our {}", method.name()), method.caveat(board.piece()), lesson))
        });
        [own].into_iter().chain(ours).collect()
    };
    Timeline::new(RunFactory::new(area, lanes))
}

fn lesson_of(board: &Arc<Board>, plan: Plan, variation: Variation) -> Box<dyn Lesson> {
    match plan {
        Plan::Path(ends, algorithm) => path::begin(board, ends, algorithm, variation),
        Plan::Placement(algorithm) => placement::begin(board, algorithm, variation.try_first),
        Plan::Tour(spec, algorithm) => {
            tour::begin(board, spec, algorithm, variation.move_order.unwrap_or_default())
        }
    }
}

pub fn game_of(board: &Arc<Board>, problem: Problem) -> Box<dyn Game> {
    match problem {
        Problem::Path(ends) => Box::new(path::PathGame::new(board, ends)),
        Problem::Placement => Box::new(placement::PlacementGame::new(board)),
        Problem::Tour(spec) => Box::new(tour::TourGame::new(board, spec)),
    }
}

/// A scene's frame, with the extra that can lie over any scene.
pub fn frame(board: &Board, scene: &dyn Scene, extra: Option<Extra>, view: &Viewpoint) -> Frame {
    if extra == Some(Extra::Codes) && view.region.overview.is_none() {
        Frame::new(board, &placement::Coded { board, scene }, view)
    } else {
        Frame::new(board, scene, view)
    }
}

/// Whether an answer is likely to be there before the next frame is due.
pub fn is_small(board: &Board) -> bool {
    board.layout().area() <= 10_000
}

/// Work for another thread.
#[derive(Debug, Clone)]
pub struct Job {
    pub board: Arc<Board>,
    pub request: Request,
}

#[derive(Debug, Clone)]
pub enum Request {
    /// By this method, or else by the fastest.
    Solve(Problem, Option<Method>),
    /// With a problem for each run.
    Check(Vec<Problem>, Submission),
    Distances(Square),
}

impl Job {
    /// On a large board a path is delivered twice: at once, and again with the paths counted.
    pub fn run(
        self,
        cancel: &Cancel,
        mut deliver: impl FnMut(Box<dyn Solution>),
    ) -> Result<(), Stopped> {
        let (board, is_small) = (&self.board, is_small(&self.board));
        let solution: Box<dyn Solution> = match self.request {
            Request::Distances(start) => {
                Box::new(path::PathSolution::distances(board, start, cancel)?)
            }
            Request::Solve(Problem::Path(ends), method) => {
                let found = path::PathSolution::solve(board, ends, method, cancel)?;
                if !is_small {
                    deliver(Box::new(found.clone()));
                }
                Box::new(found.counted(cancel)?)
            }
            Request::Solve(Problem::Placement, _) => {
                Box::new(placement::PlacementSolution::solve(board, cancel)?)
            }
            Request::Solve(Problem::Tour(spec), method) => {
                Box::new(tour::TourSolution::solve(board, spec, method, cancel)?)
            }
            Request::Check(problems, submission) => {
                let notation = submission.notation;
                let review = Review::judge(board, problems, submission, cancel)?;
                Box::new(Reviewed::new(board.layout(), review, notation))
            }
        };
        deliver(solution);
        Ok(())
    }
}
