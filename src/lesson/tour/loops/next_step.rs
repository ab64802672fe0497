//! A long step, taken a part at a time on a copy of the search, while the last step stays on show.

use std::pin::Pin;
use std::task::Poll;

use crate::puzzle::tour::Loops;
use crate::puzzle::tour::pauses::{finish, resume};
use crate::puzzle::{Machine, Progress};

/// On a board of fewer squares, no step is long.
const LEAST_AREA: usize = 1 << 15;

/// It gives the search after the step.
type Work = Pin<Box<dyn Future<Output = (Loops, Progress)>>>;

#[derive(Default)]
pub struct NextStep(Option<Work>);

/// A copy begins the step anew.
impl Clone for NextStep {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl NextStep {
    /// Works on to the next pause, and tells whether the step can now be taken without delay.
    pub fn prepare(&mut self, search: &Loops) -> bool {
        if !search.has_long_step_next() || search.cover().layout().area() < LEAST_AREA {
            return true;
        }
        let work = self.0.get_or_insert_with(|| {
            let mut search = search.clone();
            Box::pin(async move {
                let progress = search.step_with_pauses().await;
                (search, progress)
            })
        });
        let Poll::Ready(result) = resume(work.as_mut()) else { return false };
        *work = Box::pin(std::future::ready(result));
        true
    }

    /// However much of it is prepared.
    pub fn take(&mut self, search: &mut Loops) -> Progress {
        let Some(work) = self.0.take() else { return search.step() };
        let progress;
        (*search, progress) = finish(work);
        progress
    }
}
