//! The lessons of a run or a race, all at one step.

use crate::lesson::Lesson;
use crate::puzzle::Progress;

pub struct Lane {
    pub name: String,
    /// What must be said wherever its answer is shown.
    pub caveat: Option<&'static str>,
    lesson: Box<dyn Lesson>,
    is_finished: bool,
}

impl Lane {
    pub fn new(name: &str, caveat: Option<&'static str>, lesson: Box<dyn Lesson>) -> Self {
        Self { name: name.to_owned(), caveat, lesson, is_finished: false }
    }

    pub fn lesson(&self) -> &dyn Lesson {
        &*self.lesson
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }
}

impl Clone for Lane {
    fn clone(&self) -> Self {
        Self { name: self.name.clone(), lesson: self.lesson.snapshot(), ..*self }
    }
}

/// Everything at one step.
#[derive(Clone)]
pub struct Moment {
    pub lanes: Vec<Lane>,
    pub step: u64,
    pub is_milestone: bool,
    /// The last milestone before this step, or 0.
    pub previous_milestone: u64,
}

impl Moment {
    pub fn first(lanes: Vec<Lane>) -> Self {
        Self { lanes, step: 0, is_milestone: false, previous_milestone: 0 }
    }

    pub fn is_last(&self) -> bool {
        self.lanes.iter().all(Lane::is_finished)
    }

    /// Tells whether every lane's next step is ready, and works on it if not.
    pub fn prepare(&mut self) -> bool {
        self.lanes.iter_mut().all(|lane| lane.lesson.prepare())
    }

    /// Takes the step that is ready and at most `most` in all, and never passes a milestone of any lane.
    pub fn advance(&mut self, most: u64) {
        if std::mem::take(&mut self.is_milestone) {
            self.previous_milestone = self.step;
        }
        let is_alone = self.lanes.iter().filter(|lane| !lane.is_finished).count() == 1;
        let mut taken = 0;
        for lane in self.lanes.iter_mut().filter(|lane| !lane.is_finished) {
            let progress;
            (taken, progress) = lane.lesson.advance(if is_alone { most } else { 1 });
            lane.is_finished = progress == Progress::Done;
            self.is_milestone |= progress != Progress::Step;
        }
        self.step += taken;
    }

    pub fn bytes(&self) -> usize {
        /// Generous for the structs, strings and allocator slack around a lesson's arrays.
        const OVERHEAD: usize = 1024;
        self.lanes.iter().map(|lane| lane.lesson.bytes() + OVERHEAD).sum()
    }
}
