//! Going through a run, and choosing which of its steps to show.

use super::error::ExportError;
use super::slide::{Slide, SlideBuilder};
use crate::cancel::{Cancel, Stopped};
use crate::lesson::{RunFactory, Timeline};
use crate::text::{counted, grouped};

/// Enough for any path search on the largest board.
const MOST_STEPS: u64 = 100_000_000;
/// Fewer milestones than this would leave most of a run untold.
const FEWEST_MILESTONES: usize = 12;

/// A stretch of a run, both ends included.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Steps {
    pub first: u64,
    /// Without one, it goes on to the run's end.
    pub last: Option<u64>,
}

#[derive(Clone)]
pub struct RunRange {
    pub factory: RunFactory,
    pub steps: Steps,
}

/// The steps of a range that are shown.
pub struct Selection {
    pub steps: Vec<u64>,
    pub milestones: Vec<u64>,
    /// Such as `layer`.
    pub milestone_name: &'static str,
    /// The run's last step, if the range reaches it.
    pub total: Option<u64>,
    /// The first wrong step, if it is among them.
    pub fault: Option<u64>,
    /// What must be said if some are left out.
    pub thinning: Option<String>,
}

impl Selection {
    pub fn of_one_slide() -> Self {
        Self {
            steps: vec![0],
            milestones: Vec::new(),
            milestone_name: "",
            total: Some(0),
            fault: None,
            thinning: None,
        }
    }

    /// Such as `Step 7 of 45`.
    pub fn label(&self, step: u64) -> String {
        let total = self.total.map(|total| format!(" of {}", grouped(total)));
        format!("Step {}{}", grouped(step), total.unwrap_or_default())
    }

    /// What keeps the last step that is shown from being taken for the run's last.
    pub fn cut_note(&self, step: u64) -> Option<&'static str> {
        (self.total.is_none() && self.steps.last() == Some(&step))
            .then_some("The run goes on after this step.")
    }
}

/// A timeline that reports its work, and can be stopped.
pub struct RunPlayer<'a> {
    pub timeline: Timeline,
    pub steps: Steps,
    cancel: &'a Cancel,
    /// The steps between two checks for cancellation. One step can read the whole board.
    batch: u64,
}

impl<'a> RunPlayer<'a> {
    /// At the range's first step.
    pub fn new(
        range: &RunRange,
        builder: &SlideBuilder,
        cancel: &'a Cancel,
    ) -> Result<Self, ExportError> {
        let Steps { first, last } = range.steps;
        if last.unwrap_or(first) > MOST_STEPS {
            return Err(ExportError::TooLong { most: MOST_STEPS });
        }
        let timeline = Timeline::new(range.factory.clone());
        let batch = (4_000_000 / builder.board.layout().area() as u64).clamp(16, 4096);
        let mut player = Self { timeline, steps: range.steps, cancel, batch };
        player.go_to(first)?;
        match player.timeline.step() {
            last if last < first => Err(ExportError::NoSuchStep { step: first, last }),
            _ => Ok(player),
        }
    }

    /// Refuses a range that is known never to end.
    pub fn ensure_end(&self) -> Result<(), ExportError> {
        let mut lanes = self.timeline.lanes().iter();
        let endless =
            lanes.find_map(|lane| Some((lane.name.clone(), lane.lesson().out_of_reach()?)));
        match (endless, self.steps.last) {
            (Some((name, power)), None) => Err(ExportError::Endless { name, power }),
            _ => Ok(()),
        }
    }

    /// Whether it is at the last step of the range or of the run.
    pub fn is_done(&self) -> bool {
        self.timeline.is_at_end() || Some(self.timeline.step()) == self.steps.last
    }

    /// Or to the run's end, if that comes first.
    pub fn go_to(&mut self, step: u64) -> Result<(), Stopped> {
        while !self.reporting(|timeline, batch| timeline.seek(step, batch))? {}
        Ok(())
    }

    fn reporting(&mut self, go: impl FnOnce(&mut Timeline, u64) -> bool) -> Result<bool, Stopped> {
        let before = self.timeline.step();
        let has_arrived = go(&mut self.timeline, self.batch);
        self.cancel.report(self.timeline.step().saturating_sub(before).min(self.batch) as usize)?;
        Ok(has_arrived)
    }

    pub fn slide(&mut self, step: u64, builder: &SlideBuilder) -> Result<Slide, Stopped> {
        self.go_to(step)?;
        Ok(builder.of_lanes(self.timeline.lanes()))
    }

    /// Goes on to the range's end, and chooses at most `most` of the steps on the way: all, else
    /// the milestones, else `sparse` of them at even intervals.
    pub fn select(&mut self, most: usize, sparse: usize) -> Result<Selection, ExportError> {
        self.ensure_end()?;
        let (first, stop) = (self.timeline.step(), self.steps.last.unwrap_or(MOST_STEPS));
        let mut milestones = Vec::new();
        while self.timeline.step() < stop && !self.timeline.is_at_end() {
            let left = stop - self.timeline.step();
            let is_milestone =
                self.reporting(|timeline, batch| timeline.seek_milestone(batch.min(left)))?;
            milestones.extend(is_milestone.then(|| self.timeline.step()));
        }
        if !self.is_done() {
            return Err(ExportError::TooLong { most: MOST_STEPS });
        }
        let last = self.timeline.step();
        let (mut steps, thinning) = thin(first, last, &milestones, most, sparse);
        let fault = self.timeline.fault_step().filter(|step| (first..=last).contains(step));
        steps.extend(fault);
        steps.sort_unstable();
        steps.dedup();
        Ok(Selection {
            steps,
            milestones,
            milestone_name: self.timeline.lanes()[0].lesson().milestone(),
            total: self.timeline.is_at_end().then_some(last),
            fault,
            thinning,
        })
    }
}

fn thin(
    first: u64,
    last: u64,
    milestones: &[u64],
    most: usize,
    sparse: usize,
) -> (Vec<u64>, Option<String>) {
    let span = last - first;
    if span < most as u64 {
        return ((first..=last).collect(), None);
    }
    let (mut steps, how) = if (FEWEST_MILESTONES..=most - 2).contains(&milestones.len()) {
        ([&[first], milestones].concat(), "the milestones".to_owned())
    } else {
        let gap = span.div_ceil(sparse as u64 - 1);
        ((first..last).step_by(gap as usize).collect(), format!("one step in {}", grouped(gap)))
    };
    steps.push(last);
    steps.dedup();
    (steps, Some(format!("Thinned from {} to {how}.", counted(span, "step"))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_both_ends_and_the_limit() {
        assert_eq!(thin(3, 6, &[], 4, 4), (vec![3, 4, 5, 6], None));
        let (steps, note) = thin(0, 10, &[4], 5, 4);
        assert_eq!(steps, [0, 4, 8, 10]);
        assert_eq!(note.unwrap(), "Thinned from 10 steps to one step in 4.");

        let milestones: Vec<_> = (1..=20).map(|layer| layer * 5).collect();
        let (steps, note) = thin(0, 100, &milestones, 30, 10);
        assert_eq!((steps[0], &steps[1..]), (0, &milestones[..]));
        assert_eq!(note.unwrap(), "Thinned from 100 steps to the milestones.");
        assert_eq!(thin(0, 100, &milestones, 20, 10).0.len(), 10);
    }
}
