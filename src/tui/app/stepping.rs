//! Starting runs and races, and the keys that move through them.

use std::sync::Arc;

use super::keymap::Seek;
use super::{Activity, App, Effect, Playback};
use crate::lesson::Timeline;
use crate::puzzle::{Algorithm, Puzzle};
use crate::text::grouped;

/// The algorithm chosen for one puzzle, and the one that it races against.
pub struct LineUp {
    chosen: Algorithm,
    rival: Algorithm,
}

impl LineUp {
    pub fn new(puzzle: Puzzle, asked: Option<Algorithm>) -> Self {
        let first = puzzle.algorithms()[0];
        Self {
            chosen: asked.filter(|asked| asked.puzzle() == puzzle).unwrap_or(first),
            rival: first.next(),
        }
    }

    /// An algorithm never races itself: that could only tie.
    fn race(&mut self) -> [Algorithm; 2] {
        if self.rival == self.chosen {
            self.rival = self.rival.next();
        }
        [self.chosen, self.rival]
    }
}

impl App {
    pub fn algorithm(&self) -> Algorithm {
        self.line_ups[self.puzzle as usize].chosen
    }

    fn line_up(&mut self) -> &mut LineUp {
        &mut self.line_ups[self.puzzle as usize]
    }

    pub fn playback(&self) -> Option<&Playback> {
        match &self.activity {
            Activity::Stepping(playback) => Some(playback),
            Activity::Editing(_) => None,
        }
    }

    pub(super) fn playback_mut(&mut self) -> Option<&mut Playback> {
        match &mut self.activity {
            Activity::Stepping(playback) => Some(playback),
            Activity::Editing(_) => None,
        }
    }

    fn is_racing(&self) -> bool {
        self.playback().is_some_and(Playback::is_race)
    }

    fn start_run(&mut self, is_race: bool) {
        let algorithms =
            if is_race { self.line_up().race().to_vec() } else { vec![self.algorithm()] };
        let Some(timeline) = Timeline::new(Arc::clone(self.document.board()), &algorithms) else {
            return self.complain(self.ends().err().unwrap_or_default());
        };
        let mut playback = Playback::new(timeline, self.board().layout().area());
        if let Some(earlier) = self.playback() {
            playback.inherit(earlier);
        }
        self.activity = Activity::Stepping(playback);
        self.shows_numbers &= self.puzzle == Puzzle::Placement;
        self.effects.push(Effect::StopSolving);
    }

    pub(super) fn trace(&mut self) {
        self.start_run(self.is_racing());
    }

    pub(super) fn toggle_race(&mut self) {
        self.start_run(!self.is_racing());
    }

    pub(super) fn next_algorithm(&mut self) {
        let is_racing = self.is_racing();
        let line_up = self.line_up();
        line_up.chosen = line_up.chosen.next();
        if is_racing && line_up.chosen == line_up.rival {
            line_up.chosen = line_up.chosen.next();
        }
        if self.playback().is_some() {
            return self.trace();
        }
        if self.puzzle == Puzzle::Path && self.is_live() {
            return self.refresh_answer();
        }
        self.inform(format!(
            "The algorithm is now {}; t steps through it.",
            self.algorithm().name()
        ));
    }

    pub(super) fn next_rival(&mut self) {
        if !self.is_racing() {
            return self.inform("A changes the right side of a comparison; start one with c.");
        }
        let line_up = self.line_up();
        line_up.rival = line_up.rival.next();
        self.trace();
    }

    pub(super) fn toggle_playing(&mut self) {
        if self.playback().is_none() {
            self.start_run(false);
        }
        if let Some(playback) = self.playback_mut() {
            playback.toggle_playing();
        }
    }

    /// The run, for a key that needs one.
    fn run_or_advise(&mut self) -> Option<&mut Playback> {
        if self.playback().is_none() {
            self.inform(format!(
                "That key is for a run; press t to step through {}.",
                self.algorithm().name()
            ));
        }
        self.playback_mut()
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        let Some(playback) = self.run_or_advise() else { return };
        let is_backward = matches!(seek, Seek::Backward | Seek::PreviousMilestone | Seek::First);
        let (is_there, dead_end) = if is_backward {
            (playback.timeline.step() == 0, "This is the first step; n goes forward.")
        } else {
            (
                playback.timeline.is_at_end(),
                "This is the last step; p goes back, and Home to the first.",
            )
        };
        let notice = (is_there && !playback.has_work()).then(|| dead_end.to_owned());
        let too_long = playback.hopeless().filter(|_| seek == Seek::Last).map(|(lane, power)| {
            format!(
                "{} cannot finish here: it needs more than 2^{} pops. \
                 > jumps to the next best, and Enter gives the proven answer.",
                lane.algorithm().name(),
                grouped(power)
            )
        });
        playback.seek(seek);
        if let Some(text) = too_long.filter(|_| !playback.has_work()).or(notice) {
            self.inform(text);
        }
    }

    pub(super) fn change_speed(&mut self, faster: bool) {
        if self.run_or_advise().is_some_and(|playback| !playback.change_speed(faster)) {
            self.inform(if faster {
                "This is flat out; - slows down."
            } else {
                "This is the slowest; n takes single steps."
            });
        }
    }

    pub(super) fn toggle_following(&mut self) {
        let Some(playback) = self.run_or_advise() else { return };
        playback.is_followed ^= true;
        let text = if playback.is_followed {
            "The cursor and the view follow the search."
        } else {
            "The cursor stays where it is."
        };
        self.inform(text);
        self.follow();
    }

    pub(super) fn on_steps_due(&mut self, steps: u64) {
        if let Some(playback) = self.playback_mut() {
            playback.on_steps_due(steps);
        }
    }

    pub(super) fn work(&mut self, steps: u64) {
        let Some(playback) = self.playback_mut() else { return };
        playback.work(steps);
        self.follow();
    }

    fn follow(&mut self) {
        let followed = self.playback().filter(|playback| playback.is_followed);
        let lanes = followed.map_or(&[][..], |playback| playback.timeline.lanes());
        let leader = lanes.iter().find(|lane| !lane.is_finished()).or(lanes.first());
        if let Some(square) = leader.and_then(|lane| lane.lesson().focus()) {
            self.cursor = square;
            self.settle_viewport();
        }
    }
}
