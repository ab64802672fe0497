//! Progress on standard error, and Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

use crate::text::counted;
use crate::watch::{Stopped, Watch, unwatched};

/// A quick run shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Runs `work`, and meanwhile shows its progress on a terminal.
pub fn watching<T>(watch: &Watch, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let started = Instant::now();
    let (running, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let line = ProgressBar::new_spinner()
                .with_style(ProgressStyle::default_spinner().tick_chars("-\\|/ "));
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if started.elapsed() >= PATIENCE {
                    let seconds = started.elapsed().as_secs();
                    line.set_message(format!(
                        "{} in {seconds} s; Ctrl-C stops",
                        counted(watch.work(), "step")
                    ));
                    line.tick();
                }
            }
            if started.elapsed() >= PATIENCE {
                line.finish_and_clear();
            }
        });
        let result = work();
        drop(running);
        result
    })
}

/// Runs work that has something to show even if it is stopped. The first Ctrl-C stops it. Another,
/// or one after it, ends the program.
pub fn until_interrupted<T>(work: impl FnOnce(&Watch) -> T) -> io::Result<T> {
    let watch = Watch::default();
    signal_hook::flag::register_conditional_default(SIGINT, watch.stop_flag())?;
    signal_hook::flag::register(SIGINT, watch.stop_flag())?;
    let result = watching(&watch, || work(&watch));
    watch.stop();
    Ok(result)
}

/// Runs work that nothing will stop, and shows its progress.
pub fn to_the_end<T>(work: impl FnOnce(&Watch) -> Result<T, Stopped>) -> T {
    unwatched(|watch| watching(watch, || work(watch)))
}
