//! One clock for one or two lessons, that runs backwards as well as forwards.
//!
//! A run is never recorded: `stack` on 8×8 has 2×10¹¹ steps. Checkpoints are kept at a stride,
//! and going back is restoring one and replaying. When the store is full, every second
//! checkpoint is dropped and the stride doubles. A replay can be long, so it is done a part at a
//! time.

mod moment;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

pub use moment::Lane;
use moment::Moment;

const MOST_CHECKPOINTS: usize = 16_384;
const MOST_BYTES: usize = 160 << 20;
/// A smaller copy is quick anyway, and the allocator would not keep a larger block for reuse.
const REUSED_BYTES: Range<usize> = 1 << 20..30 << 20;
/// A run whose queue keeps growing must not spend its time on copying that.
const MOST_BYTES_A_STEP: u64 = 512;

/// Makes the lanes of a run at step 0, as often as needed and on any thread.
#[derive(Clone)]
pub struct RunFactory {
    /// How many squares a checkpoint copies.
    area: usize,
    lanes: Arc<dyn Fn() -> Vec<Lane> + Send + Sync>,
}

impl RunFactory {
    pub fn new(area: usize, lanes: impl Fn() -> Vec<Lane> + Send + Sync + 'static) -> Self {
        Self { area, lanes: Arc::new(lanes) }
    }
}

pub struct Timeline {
    factory: RunFactory,
    now: Moment,
    /// The moments at `stride`, `2 × stride` and so on. Step 0 is begun anew.
    checkpoints: Vec<Moment>,
    checkpoint_bytes: usize,
    /// For each lane, memory that is held for its next checkpoint.
    room: [Vec<u8>; 2],
    stride: u64,
    furthest: u64,
    total: Option<u64>,
}

impl Timeline {
    pub fn new(factory: RunFactory) -> Self {
        let area = factory.area as u64;
        let mut timeline = Self {
            now: Moment::first((factory.lanes)()),
            factory,
            checkpoints: Vec::new(),
            checkpoint_bytes: 0,
            room: Default::default(),
            // A checkpoint copies the board, so it should stand for about as much work.
            stride: (area / 8).max(64),
            furthest: 0,
            total: None,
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

    pub fn factory(&self) -> RunFactory {
        self.factory.clone()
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

    pub fn fault_step(&self) -> Option<u64> {
        self.lanes().iter().find_map(|lane| lane.lesson().fault_step())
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
    /// A long step can take many calls.
    pub fn seek(&mut self, target: u64, work: u64) -> bool {
        let usable = (target / self.stride).min(self.checkpoints.len() as u64);
        if target < self.now.step || usable * self.stride > self.now.step {
            self.restore(usable as usize);
        }
        let stop = target.min(self.now.step.saturating_add(work));
        while self.now.step < stop && !self.is_at_end() && self.now.prepare() {
            self.advance(stop - self.now.step);
        }
        self.now.step == target || self.is_at_end()
    }

    /// Moves on by at most `work` steps, and tells whether it came to a milestone or the end.
    pub fn seek_milestone(&mut self, work: u64) -> bool {
        let stop = self.now.step + work;
        while self.now.step < stop && !self.is_at_end() && self.now.prepare() {
            self.advance(stop - self.now.step);
            if self.now.is_milestone {
                return true;
            }
        }
        self.is_at_end()
    }

    /// Goes to the moment at `count × stride`.
    fn restore(&mut self, count: usize) {
        // Freed first, so that the two are never in memory together.
        self.now.lanes.clear();
        self.now = match count.checked_sub(1) {
            Some(index) => self.checkpoints[index].clone(),
            None => Moment::first((self.factory.lanes)()),
        };
    }

    fn advance(&mut self, most: u64) {
        self.now.advance(most.min(self.next_checkpoint() - self.now.step));
        self.furthest = self.furthest.max(self.now.step);
        if self.is_at_end() {
            self.total = Some(self.now.step);
        }
        self.make_room();
        while self.now.step == self.next_checkpoint() {
            self.room = Default::default();
            let bytes = self.checkpoint_bytes + self.now.bytes();
            let is_worth_it = self.now.bytes() as u64 <= self.stride * MOST_BYTES_A_STEP;
            if is_worth_it && self.checkpoints.len() < MOST_CHECKPOINTS && bytes <= MOST_BYTES {
                self.checkpoints.push(self.now.clone());
                self.checkpoint_bytes = bytes;
            } else {
                self.thin_out();
            }
        }
    }

    /// Most of the time of a large copy goes to getting fresh pages from the system, and a key would
    /// wait for that. So they are touched a few at a time, and freed just before the copy needs them.
    fn make_room(&mut self) {
        let steps_done = self.stride.saturating_sub(self.next_checkpoint() - self.now.step);
        for (lane, room) in self.now.lanes.iter().zip(&mut self.room) {
            let bytes = lane.lesson().bytes();
            if room.capacity() == 0 && REUSED_BYTES.contains(&bytes) {
                room.reserve_exact(bytes);
            }
            let due = (room.capacity() as f64 * steps_done as f64 / self.stride as f64) as usize;
            room.resize(due.clamp(room.len(), room.capacity()), 1);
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
