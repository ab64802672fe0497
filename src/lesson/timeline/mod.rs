//! One clock for one or two lessons, that runs backwards as well as forwards.
//!
//! A run is never recorded: `stack` on 8×8 has 2×10¹¹ steps. Checkpoints are kept at a stride,
//! and going back is restoring one and replaying. When the store is full, every second
//! checkpoint is dropped and the stride doubles. Where that leaves them far apart, a [`Shadow`]
//! keeps the recent steps near.

mod moment;
mod shadow;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use moment::Lane;
use moment::Moment;
use shadow::{RECENT, Shadow};

const MOST_CHECKPOINTS: usize = 16_384;
const MOST_BYTES: usize = 160 << 20;
/// Replaying this many steps is quick enough to need no shadow.
const SHORT_REPLAY: u64 = 1 << 18;

/// All that is needed to run the same lanes again, on any thread.
#[derive(Clone)]
pub struct Beginning {
    /// How many squares a checkpoint copies.
    area: usize,
    lanes: Arc<dyn Fn() -> Vec<Lane> + Send + Sync>,
}

impl Beginning {
    pub fn new(area: usize, lanes: impl Fn() -> Vec<Lane> + Send + Sync + 'static) -> Self {
        Self { area, lanes: Arc::new(lanes) }
    }
}

pub struct Timeline {
    beginning: Beginning,
    now: Moment,
    /// The moments at `stride`, `2 × stride` and so on. Step 0 is begun anew.
    checkpoints: Vec<Moment>,
    checkpoint_bytes: usize,
    stride: u64,
    furthest: u64,
    total: Option<u64>,
    expects_steps_back: bool,
    shadow: Option<Shadow>,
}

impl Timeline {
    pub fn new(beginning: Beginning) -> Self {
        let area = beginning.area as u64;
        let mut timeline = Self {
            now: Moment::first((beginning.lanes)()),
            beginning,
            checkpoints: Vec::new(),
            checkpoint_bytes: 0,
            // A checkpoint copies the board, so it should stand for about as much work.
            stride: (area / 8).max(64),
            furthest: 0,
            total: None,
            expects_steps_back: false,
            shadow: None,
        };
        timeline.scout(area);
        timeline
    }

    /// A short run is run once in advance, so that its total is known from the first step.
    fn scout(&mut self, area: u64) {
        const SQUARE_STEPS: u64 = 3_000_000;
        let steps = SQUARE_STEPS / area;
        if steps >= area && self.lanes().iter().all(|lane| lane.lesson().out_of_reach().is_none()) {
            self.seek(steps, steps);
            self.seek(0, 0);
            self.furthest = 0;
        }
    }

    /// Makes recent steps quick to go back to on any board. On a large one, every step forward is
    /// then taken twice.
    pub fn expecting_steps_back(self) -> Self {
        Self { expects_steps_back: true, ..self }
    }

    pub fn beginning(&self) -> Beginning {
        self.beginning.clone()
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.now.lanes
    }

    pub fn step(&self) -> u64 {
        self.now.step
    }

    /// The number of steps in the run, once its end has been seen.
    pub fn total(&self) -> Option<u64> {
        self.total
    }

    /// The steps that are known to exist: all of them, or those visited so far.
    pub fn extent(&self) -> u64 {
        self.total.unwrap_or(self.furthest)
    }

    /// Whether the step after this one has been shown before.
    pub fn has_seen_next(&self) -> bool {
        self.furthest > self.now.step
    }

    pub fn is_at_end(&self) -> bool {
        self.now.is_last()
    }

    pub fn previous_milestone(&self) -> u64 {
        self.now.previous_milestone
    }

    /// Moves towards `target` by at most `work` steps, and tells whether it is there or at the end.
    /// A recent step is reached whatever the `work`.
    pub fn seek(&mut self, target: u64, work: u64) -> bool {
        if target < self.now.step
            && let Some(recalled) = self.shadow.as_mut().and_then(|shadow| shadow.recall(target))
        {
            self.now = recalled;
            return true;
        }
        let first_recent = target.saturating_sub(if self.needs_shadow() { RECENT } else { 0 });
        let usable = (first_recent / self.stride).min(self.checkpoints.len() as u64);
        if target < self.now.step || usable * self.stride > self.now.step {
            self.restore(usable as usize);
        }
        let stop = target.min(self.now.step.saturating_add(work));
        if target <= self.furthest {
            // The run is known to get there, so only the last of the way needs a shadow.
            self.shadow.take_if(|_| target - self.now.step > SHORT_REPLAY);
            if self.shadow.is_none() {
                self.run_to(stop.min(first_recent));
            }
        }
        if self.now.step < stop {
            self.shadowed(|timeline| timeline.run_to(stop));
        }
        self.now.step == target || self.is_at_end()
    }

    /// Moves on by at most `work` steps, and tells whether it came to a milestone or the end.
    pub fn seek_milestone(&mut self, work: u64) -> bool {
        let stop = self.now.step + work;
        self.shadowed(|timeline| {
            while timeline.now.step < stop && !timeline.is_at_end() {
                timeline.advance(stop - timeline.now.step);
                if timeline.now.is_milestone {
                    return true;
                }
            }
            timeline.is_at_end()
        })
    }

    /// Whether [`Self::prepare_step_back`] has anything to do.
    pub fn can_prepare(&self) -> bool {
        self.shadow.as_ref().is_some_and(|shadow| shadow.can_prepare(&self.now))
    }

    /// Does the slow part of the next step back, for a caller that has time to spare.
    pub fn prepare_step_back(&mut self) {
        if let Some(shadow) = &mut self.shadow {
            shadow.prepare(&self.now);
        }
    }

    /// Goes to the moment at `count × stride`.
    fn restore(&mut self, count: usize) {
        self.shadow = None;
        // Freed first, so that the two are never in memory together.
        self.now.lanes.clear();
        self.now = match count.checked_sub(1) {
            Some(index) => self.checkpoints[index].clone(),
            None => Moment::first((self.beginning.lanes)()),
        };
    }

    fn needs_shadow(&self) -> bool {
        self.expects_steps_back && self.stride > SHORT_REPLAY
    }

    /// Moves forward by `go`, with the shadow behind if one is needed.
    fn shadowed<T>(&mut self, go: impl FnOnce(&mut Self) -> T) -> T {
        if self.needs_shadow() {
            self.shadow.get_or_insert_with(|| Shadow::of(&self.now));
        }
        let result = go(self);
        if let Some(shadow) = &mut self.shadow {
            shadow.follow(&self.now);
        }
        result
    }

    fn run_to(&mut self, step: u64) {
        while self.now.step < step && !self.is_at_end() {
            self.advance(step - self.now.step);
        }
    }

    fn advance(&mut self, most: u64) {
        self.now.advance(most.min(self.next_checkpoint() - self.now.step));
        self.furthest = self.furthest.max(self.now.step);
        if self.is_at_end() {
            self.total = Some(self.now.step);
        }
        while self.now.step == self.next_checkpoint() {
            let bytes = self.checkpoint_bytes + self.now.bytes();
            if self.checkpoints.len() < MOST_CHECKPOINTS && bytes <= MOST_BYTES {
                self.checkpoints.push(self.now.clone());
                self.checkpoint_bytes = bytes;
            } else {
                self.thin_out();
            }
        }
    }

    fn next_checkpoint(&self) -> u64 {
        (self.checkpoints.len() as u64 + 1) * self.stride
    }

    fn thin_out(&mut self) {
        self.stride *= 2;
        self.checkpoints.retain(|moment| moment.step.is_multiple_of(self.stride));
        self.checkpoint_bytes = self.checkpoints.iter().map(Moment::bytes).sum();
    }

    #[cfg(test)]
    pub fn history(&self) -> (usize, u64) {
        (self.checkpoints.iter().map(Moment::bytes).sum(), self.stride)
    }
}
