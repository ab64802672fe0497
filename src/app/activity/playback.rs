//! A run being watched: its timeline, where it is heading, and how fast.

use crate::app::command::Seek;
use crate::lesson::{Lane, Timeline};

const SPEEDS: [Pace; 12] = {
    use Pace::{FlatOut, PerSecond};
    [
        PerSecond(1),
        PerSecond(2),
        PerSecond(4),
        PerSecond(10),
        PerSecond(30),
        PerSecond(100),
        PerSecond(300),
        PerSecond(1_000),
        PerSecond(10_000),
        PerSecond(100_000),
        PerSecond(1_000_000),
        FlatOut,
    ]
};
/// Slow enough to read the narration.
const READING_SPEED: usize = 2;
const HOPPING_SPEED: usize = 1;
/// The length of the track of a run whose end is unknown.
const TENFOLDS: f64 = 10.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    PerSecond(u32),
    FlatOut,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Goal {
    Step(u64),
    NextMilestone,
    /// The end of the lanes that have one within reach.
    LastWithinReach,
}

pub struct Playback {
    pub timeline: Timeline,
    is_playing: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    goal: Option<Goal>,
}

impl Playback {
    /// Paused at step 0, at a speed that crosses a large board in about ten seconds.
    pub fn new(timeline: Timeline, area: usize) -> Self {
        let brisk = SPEEDS.partition_point(|&pace| pace <= Pace::PerSecond((area / 10) as u32));
        let speed = if area <= 400 { READING_SPEED } else { brisk - 1 };
        Self::paused(timeline, speed)
    }

    /// At the first speed that takes `steps` in about ten seconds.
    pub fn lasting_ten_seconds(timeline: Timeline, steps: usize) -> Self {
        let speed = SPEEDS.partition_point(|&pace| pace < Pace::PerSecond((steps / 10) as u32));
        Self::paused(timeline, speed.max(HOPPING_SPEED))
    }

    fn paused(timeline: Timeline, speed: usize) -> Self {
        Self { timeline, is_playing: false, speed, goal: None }
    }

    /// Replaces the run, and keeps the speed.
    pub fn restart(&mut self, timeline: Timeline) {
        *self = Self::paused(timeline, self.speed);
    }

    /// How far along the track a step is, from 0 to 1. While the end is unknown, every
    /// tenfold takes as much of it, so that a step's place does not depend on what was visited.
    pub fn share(&self, step: u64) -> f64 {
        let step = step as f64;
        match self.timeline.total() {
            Some(total) => step / total.max(1) as f64,
            None => ((step + 1.0).log10() / TENFOLDS).min(1.0),
        }
    }

    /// The reverse of [`Self::share`], as far as the steps are known to exist.
    pub fn jump_to_share(&mut self, share: f64) {
        let step = match self.timeline.total() {
            Some(total) => share * total as f64,
            None => 10_f64.powf(share * TENFOLDS) - 1.0,
        };
        self.jump_to((step.round() as u64).min(self.timeline.extent()));
    }

    pub fn is_race(&self) -> bool {
        self.timeline.lanes().len() > 1
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn pace(&self) -> Pace {
        SPEEDS[self.speed]
    }

    pub fn has_work(&self) -> bool {
        self.goal.is_some()
    }

    pub fn is_jumping(&self) -> bool {
        self.goal.is_some() && !self.is_playing
    }

    /// The step that a jump is heading for, if that is known.
    pub fn target(&self) -> Option<u64> {
        match self.goal {
            Some(Goal::Step(u64::MAX)) => self.timeline.total(),
            Some(Goal::Step(step)) => Some(step),
            _ => None,
        }
    }

    /// The lane that cannot finish, and the power of two that its steps exceed.
    pub fn out_of_reach(&self) -> Option<(&Lane, usize)> {
        self.timeline.lanes().iter().find_map(|lane| Some((lane, lane.lesson().out_of_reach()?)))
    }

    fn has_end_within_reach(&self) -> bool {
        self.timeline
            .lanes()
            .iter()
            .any(|lane| !lane.is_finished() && lane.lesson().out_of_reach().is_none())
    }

    /// Playing from the last step starts again.
    pub fn toggle_playing(&mut self) {
        self.is_playing ^= true;
        self.goal = (self.is_playing && self.timeline.is_at_end()).then_some(Goal::Step(0));
    }

    /// Tells whether there was another speed.
    pub fn change_speed(&mut self, faster: bool) -> bool {
        let speed = if faster { self.speed + 1 } else { self.speed.wrapping_sub(1) };
        if speed < SPEEDS.len() {
            self.speed = speed;
            self.goal.take_if(|_| self.is_playing);
        }
        speed < SPEEDS.len()
    }

    pub fn seek(&mut self, seek: Seek) {
        // A step during a short replay counts from where that is heading.
        let from = self.target().filter(|_| self.is_jumping()).unwrap_or(self.timeline.step());
        self.is_playing = false;
        self.goal = match seek {
            Seek::Forward => Some(Goal::Step(from.saturating_add(1))),
            Seek::Backward => Some(Goal::Step(from.saturating_sub(1))),
            Seek::NextMilestone => Some(Goal::NextMilestone),
            Seek::PreviousMilestone => Some(Goal::Step(self.timeline.previous_milestone())),
            Seek::First => Some(Goal::Step(0)),
            Seek::Last if self.out_of_reach().is_none() => Some(Goal::Step(u64::MAX)),
            Seek::Last => self.has_end_within_reach().then_some(Goal::LastWithinReach),
        };
    }

    pub fn jump_to(&mut self, step: u64) {
        self.is_playing = false;
        self.goal = Some(Goal::Step(step));
    }

    pub fn pause(&mut self) {
        (self.is_playing, self.goal) = (false, None);
    }

    /// Without waiting for the clock.
    pub fn step_at_once(&mut self) {
        let next = self.timeline.step() + 1;
        while !self.timeline.seek(next, 1) {}
    }

    /// Tells whether there was one.
    pub fn cancel_jump(&mut self) -> bool {
        self.is_jumping() && self.goal.take().is_some()
    }

    /// Steps that fall due while earlier ones are still being taken are dropped, not owed.
    pub fn on_steps_due(&mut self, steps: u64) {
        if self.is_playing {
            self.goal.get_or_insert(Goal::Step(self.timeline.step().saturating_add(steps)));
        }
    }

    pub fn work(&mut self, steps: u64) {
        let has_arrived = match self.goal {
            None => return,
            // Flat out, the run may be paused anywhere. A jump stops only at its target.
            Some(Goal::Step(step)) if !self.is_playing => {
                self.timeline.seek(self.target().unwrap_or(step), steps)
            }
            Some(Goal::Step(step)) => self.timeline.seek(step, steps),
            Some(Goal::NextMilestone) => self.timeline.seek_milestone(steps),
            Some(Goal::LastWithinReach) => {
                self.timeline.seek_milestone(steps) && !self.has_end_within_reach()
            }
        };
        if has_arrived {
            self.goal = None;
            self.is_playing &= !self.timeline.is_at_end();
        }
    }
}
