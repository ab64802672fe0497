//! Cancelling a long computation from outside, and reading its progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// The computation was asked to stop before it had its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stopped;

/// Shared by a computation and whoever waits for it. Clones share their state.
#[derive(Debug, Clone, Default)]
pub struct Cancel {
    stop: Arc<AtomicBool>,
    work: Arc<AtomicU64>,
    #[cfg(target_family = "wasm")]
    on_report: Option<fn(&Self)>,
}

impl Cancel {
    /// Without threads, a report is the moment at which anything else can happen.
    #[cfg(target_family = "wasm")]
    pub fn calling(on_report: fn(&Self)) -> Self {
        Self { on_report: Some(on_report), ..Self::default() }
    }

    /// Adds `steps` to the work done, and tells the computation whether to go on.
    pub fn report(&self, steps: usize) -> Result<(), Stopped> {
        self.work.fetch_add(steps as u64, Relaxed);
        #[cfg(target_family = "wasm")]
        self.on_report.inspect(|call| call(self));
        if self.is_stopped() { Err(Stopped) } else { Ok(()) }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    /// The flag behind [`Self::stop`], for a signal handler to set.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.stop)
    }

    /// How many steps the computation has reported.
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }
}

/// Runs a computation that nobody can stop.
pub fn uncancellable<T>(compute: impl FnOnce(&Cancel) -> Result<T, Stopped>) -> T {
    compute(&Cancel::default()).expect("no one else can cancel it")
}
