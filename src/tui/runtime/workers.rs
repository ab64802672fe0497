//! The threads that solve and read, so that the event loop never waits long.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::{Message, panic_if_a_test_asks};
use crate::tui::app::Action;

/// How a job hands back its results.
pub struct Outbox {
    results: Sender<Action>,
    wake: Sender<Message>,
}

impl Outbox {
    pub fn send(&self, action: Action) {
        self.results.send(action).ok();
        self.wake.send(Message::Wake).ok();
    }
}

type Job = Box<dyn FnOnce(&Outbox) + Send>;

/// A thread that does one job at a time. Of the jobs that are waiting, the newest wins.
pub struct Worker {
    jobs: Sender<Job>,
}

impl Worker {
    pub fn spawn(name: &str, results: &Sender<Action>, wake: &Sender<Message>) -> Self {
        let outbox = Outbox { results: results.clone(), wake: wake.clone() };
        let (jobs, waiting): (_, Receiver<Job>) = mpsc::channel();
        let work = move || {
            while let Ok(job) = waiting.recv() {
                panic_if_a_test_asks();
                waiting.try_iter().last().unwrap_or(job)(&outbox);
            }
        };
        thread::Builder::new()
            .name(name.to_owned())
            .spawn(work)
            .expect("the system can start a thread");
        Self { jobs }
    }

    /// Waits up to `grace` for the job. A quick one then shows no flicker of waiting, and keys
    /// that were typed ahead find its result in place.
    pub fn run(&self, grace: Duration, job: impl FnOnce(&Outbox) + Send + 'static) {
        let (running, finished) = mpsc::channel::<()>();
        let job = move |outbox: &Outbox| {
            job(outbox);
            drop(running);
        };
        self.jobs.send(Box::new(job)).ok();
        finished.recv_timeout(grace).ok();
    }
}
