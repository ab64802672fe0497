//! Work that can take long, and so is done beside the interface.

use std::sync::Arc;

use crate::app::{Action, RecordingJob, Ticket};
use crate::cancel::Cancel;
use crate::format::BoardFile;
use crate::lesson::{self, Evaluator};
use crate::puzzle::path::BoardSpec;
use crate::store::Loaded;

/// It hands its results to the function that it is given.
type Work = dyn FnOnce(&Cancel, &(dyn Fn(Action) + Sync)) + Send;

pub struct Job(Box<Work>);

impl Job {
    pub fn new(work: impl FnOnce(&Cancel, &(dyn Fn(Action) + Sync)) + Send + 'static) -> Self {
        Self(Box::new(work))
    }

    pub fn run(self, cancel: &Cancel, send: &(dyn Fn(Action) + Sync)) {
        self.0(cancel, send);
    }

    pub fn solve(ticket: Ticket, job: lesson::Job) -> Self {
        // No one is waiting for work that was stopped.
        Self::new(move |cancel, send| _ = job.run(cancel, |own| send(Action::Solved(ticket, own))))
    }

    pub fn evaluate(ticket: Ticket, evaluator: Evaluator) -> Self {
        Self::new(move |cancel, send| {
            if let Ok(evaluation) = evaluator(cancel) {
                send(Action::Evaluated(ticket, evaluation));
            }
        })
    }

    pub fn record(ticket: Ticket, job: RecordingJob) -> Self {
        Self::new(move |cancel, send| send(Action::Recorded(ticket, job(cancel).map(Arc::new))))
    }

    pub fn make(ticket: Ticket, spec: BoardSpec, seed: u64) -> Self {
        Self::new(move |cancel, send| {
            let made = spec.board_unless_stopped(seed, cancel);
            send(Action::Made(ticket, spec, made.map(BoardFile::new).map(Loaded::unnamed)));
        })
    }
}
