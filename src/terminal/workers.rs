//! The threads that solve, read, export and run programs, so that the event loop never waits long.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, io, thread};

use super::message::Message;
use crate::app::{Action, ExportRequest, RecordingJob, Ticket};
use crate::board::random::fresh_seed;
use crate::cancel::Cancel;
use crate::format::Format;
use crate::lesson::{self, Evaluator};
use crate::puzzle::path::BoardSpec;
use crate::runtime::Job;
use crate::store::{self, Source, Stamp};

/// How long a small solve or a preview is waited for, and how long a file.
const SHORT_GRACE: Duration = Duration::from_millis(8);
const LONG_GRACE: Duration = Duration::from_millis(100);

/// Holds any grid. Reading more for a mere preview would hold up the next.
const MOST_PREVIEW_BYTES: u64 = 20 << 20;

pub struct Workers {
    pub solver: Worker,
    /// Opens and makes boards.
    pub loader: Worker,
    lister: Worker,
    previewer: Worker,
    pub exporter: Worker,
    /// Runs the user's own search.
    pub recorder: Worker,
    watcher: Worker,
    /// Apart from the loop's messages, so that a result overtakes keys that were typed ahead.
    results: Receiver<Action>,
}

impl Workers {
    pub fn spawn(wake: &Sender<Message>) -> Self {
        let (sender, results) = mpsc::channel();
        let outbox = || Outbox { results: sender.clone(), wake: wake.clone() };
        let [solver, loader, lister, previewer, exporter, recorder, watcher] =
            ["solver", "loader", "lister", "previewer", "exporter", "recorder", "watcher"]
                .map(|name| Worker::spawn(name, outbox()));
        Self { solver, loader, lister, previewer, exporter, recorder, watcher, results }
    }

    pub fn next_result(&self) -> Option<Action> {
        self.results.try_recv().ok()
    }

    pub fn solve(&mut self, ticket: Ticket, job: lesson::Job) {
        panic_if_a_test_asks();
        self.solver.run(grace_for_solving(lesson::is_small(&job.board)), Job::solve(ticket, job));
    }

    pub fn evaluate(&mut self, ticket: Ticket, evaluator: Evaluator, is_small: bool) {
        self.solver.run(grace_for_solving(is_small), Job::evaluate(ticket, evaluator));
    }

    pub fn export(&mut self, request: Box<ExportRequest>) {
        self.exporter.run(
            LONG_GRACE,
            Job::new(move |cancel, send| {
                let (running, finished) = mpsc::channel::<()>();
                let result = thread::scope(|scope| {
                    scope.spawn(move || {
                        while finished.recv_timeout(2 * LONG_GRACE)
                            == Err(RecvTimeoutError::Timeout)
                        {
                            send(Action::Exporting(cancel.work()));
                        }
                    });
                    let _running = running;
                    let mut own_files = request.own_files.iter();
                    if let Some((_, owner)) =
                        own_files.find(|(own, _)| store::is_same_file(own, &request.path))
                    {
                        let refusal =
                            format!("that is the {owner}'s own file; choose another name");
                        return Err(io::Error::other(refusal).into());
                    }
                    request.export.save(&request.path, Some(request.replace), cancel)
                });
                send(Action::Exported(request, result));
            }),
        );
    }

    pub fn record(&mut self, ticket: Ticket, job: RecordingJob) {
        self.recorder.run(LONG_GRACE, Job::record(ticket, job));
    }

    /// An editor may save in several writes, so a change counts once the file has come to rest.
    pub fn watch_file(&mut self, path: PathBuf) {
        let stamp = move || fs::metadata(&path).ok().as_ref().and_then(Stamp::of);
        let mut reported = stamp();
        self.watcher.run(
            Duration::ZERO,
            Job::new(move |cancel, send| {
                while cancel.report(0).is_ok() {
                    let before = stamp();
                    thread::sleep(2 * LONG_GRACE);
                    if before.is_some() && before != reported && before == stamp() {
                        reported = before;
                        send(Action::FileChanged);
                    }
                }
            }),
        );
    }

    pub fn list(&mut self, ticket: Ticket, folder: PathBuf) {
        self.lister.run(
            LONG_GRACE,
            Job::new(move |_, send| {
                let listing = store::list(&folder);
                send(Action::Listed(ticket, folder, listing));
            }),
        );
    }

    pub fn preview(&mut self, ticket: Ticket, source: Source) {
        self.previewer.run(
            SHORT_GRACE,
            Job::new(move |_, send| {
                let loaded = source.load_without_waiting(None, MOST_PREVIEW_BYTES);
                send(Action::Previewed(ticket, loaded));
            }),
        );
    }

    pub fn open(&mut self, ticket: Ticket, source: Source, format: Option<Format>) {
        self.loader.run(
            LONG_GRACE,
            Job::new(move |_, send| {
                let loaded = source.load_without_waiting(format, u64::MAX);
                send(Action::Opened(ticket, source, loaded));
            }),
        );
    }

    pub fn make(&mut self, ticket: Ticket, spec: BoardSpec) {
        self.loader.run(LONG_GRACE, Job::make(ticket, spec, fresh_seed()));
    }
}

fn grace_for_solving(is_small: bool) -> Duration {
    if is_small { SHORT_GRACE } else { Duration::ZERO }
}

/// A program that is under way is ended, and an export clears its unfinished file away.
impl Drop for Workers {
    fn drop(&mut self) {
        self.recorder.stop_and_wait();
        self.exporter.stop_and_wait();
    }
}

/// How a job hands back its results.
struct Outbox {
    results: Sender<Action>,
    wake: Sender<Message>,
}

impl Outbox {
    fn send(&self, action: Action) {
        self.results.send(action).ok();
        self.wake.send(Message::Wake).ok();
    }
}

/// Dropping the sender tells that the job is over.
type Order = (Job, Cancel, Sender<()>);

/// A thread that does one job at a time. A new job stops the one before.
pub struct Worker {
    jobs: Sender<Order>,
    latest: Cancel,
}

impl Worker {
    fn spawn(name: &str, outbox: Outbox) -> Self {
        let (jobs, waiting) = mpsc::channel::<Order>();
        let work = move || {
            while let Ok(order) = waiting.recv() {
                panic_if_a_test_asks();
                let (job, cancel, _running) = waiting.try_iter().last().unwrap_or(order);
                job.run(&cancel, &|action| outbox.send(action));
            }
        };
        thread::Builder::new()
            .name(name.to_owned())
            .spawn(work)
            .expect("the system can start a thread");
        Self { jobs, latest: Cancel::default() }
    }

    pub fn stop(&self) {
        self.latest.stop();
    }

    pub fn stop_and_wait(&mut self) {
        self.run(20 * LONG_GRACE, Job::new(|_, _| {}));
    }

    /// How many steps its latest job has taken.
    pub fn progress(&self) -> u64 {
        self.latest.work()
    }

    /// Waits up to `grace` for the job. A quick one then shows no flicker of waiting, and keys
    /// that were typed ahead find its result in place.
    fn run(&mut self, grace: Duration, job: Job) {
        std::mem::take(&mut self.latest).stop();
        let (running, finished) = mpsc::channel();
        self.jobs.send((job, self.latest.clone(), running)).ok();
        finished.recv_timeout(grace).ok();
    }
}

/// Lets the tests see a panic survived. A release build has no such switch.
fn panic_if_a_test_asks() {
    if cfg!(debug_assertions)
        && let Ok(name) = std::env::var("KNIGHTLAB_TEST_PANIC")
    {
        assert_ne!(thread::current().name(), Some(&*name), "the panic that a test asked for");
    }
}
