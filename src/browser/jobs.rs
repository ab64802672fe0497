//! Long work without threads, which a page from a disk cannot have. A job pauses where it reports
//! its progress, and the page carries on with keys and frames meanwhile.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use super::page;
use crate::app::Action;
use crate::cancel::Cancel;
use crate::runtime::Job;

/// A job that takes less shows no flicker of waiting.
const BETWEEN_PAUSES: Duration = Duration::from_millis(8);

thread_local! {
    static WAITING: RefCell<VecDeque<(Job, Cancel)>> = RefCell::default();
    static RESULTS: RefCell<VecDeque<Action>> = RefCell::default();
    static LAST_PAUSE: Cell<Instant> = Cell::new(Instant::now());
}

/// One kind of job. A new one stops the one before.
#[derive(Default)]
pub struct Worker {
    latest: Cancel,
}

impl Worker {
    pub fn run(&mut self, job: Job) {
        self.stop();
        self.latest = Cancel::calling(pause_if_due);
        WAITING.with_borrow_mut(|waiting| waiting.push_back((job, self.latest.clone())));
    }

    pub fn stop(&self) {
        self.latest.stop();
    }

    /// How many steps its latest job has taken.
    pub fn progress(&self) -> u64 {
        self.latest.work()
    }
}

pub fn are_waiting() -> bool {
    WAITING.with_borrow(|waiting| !waiting.is_empty())
}

pub fn next_result() -> Option<Action> {
    RESULTS.with_borrow_mut(VecDeque::pop_front)
}

pub fn run_waiting() {
    LAST_PAUSE.set(Instant::now());
    while let Some((job, cancel)) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        job.run(&cancel, &|result| RESULTS.with_borrow_mut(|results| results.push_back(result)));
    }
}

/// Jobs that came during the pause go first, so that a solve does not wait for a long export.
fn pause_if_due(cancel: &Cancel) {
    if !cancel.is_stopped() && LAST_PAUSE.get().elapsed() >= BETWEEN_PAUSES {
        page::pause();
        if !cancel.is_stopped() {
            run_waiting();
        }
    }
}
