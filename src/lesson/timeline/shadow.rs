//! A second copy of the run, a little behind the present, for going back to a recent step.
//!
//! On the largest boards a copy costs as much as a million steps, so checkpoints cannot be close.
//! Taking every step twice is cheaper, and never holds the run up.

use super::moment::Moment;

/// How many steps the shadow stays behind.
pub const RECENT: u64 = 1 << 14;

pub struct Shadow {
    oldest: Moment,
    /// A copy that was made in advance, between `oldest` and the present. Going back uses it up.
    spare: Option<Moment>,
}

impl Shadow {
    /// It waits here until the present is far enough ahead.
    pub fn of(now: &Moment) -> Self {
        Self { oldest: now.clone(), spare: None }
    }

    pub fn follow(&mut self, now: &Moment) {
        self.oldest.run_to(now.step.saturating_sub(RECENT));
        self.spare.take_if(|spare| spare.step < self.oldest.step);
    }

    /// The moment at an earlier step than the present, if that is recent.
    pub fn recall(&mut self, step: u64) -> Option<Moment> {
        let spare = self.spare.take().filter(|spare| spare.step <= step);
        let mut moment =
            spare.or_else(|| (self.oldest.step <= step).then(|| self.oldest.clone()))?;
        moment.run_to(step);
        Some(moment)
    }

    pub fn can_prepare(&self, now: &Moment) -> bool {
        self.spare.is_none() && self.oldest.step < now.step
    }

    /// Makes a spare of the step before `now`.
    pub fn prepare(&mut self, now: &Moment) {
        self.spare = now.step.checked_sub(1).and_then(|step| self.recall(step));
    }
}
