//! The app with a clock and a screen: when a run takes its steps, and when a frame is drawn.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use web_time::Instant;

use super::clock::Clock;
use super::codes;
use crate::app::{self, Action, App, Effect, Input, Options, Playback, Theme, Tick};
use crate::render::Look;

/// The time between frames that no key asked for.
const FRAME: Duration = Duration::from_millis(33);
/// How long a run is stepped before keys get their turn.
pub const SLICE: Duration = Duration::from_millis(2);

pub struct Driver {
    pub app: App,
    /// What the app has asked for, and the runtime has yet to perform.
    effects: Vec<Effect>,
    theme: Theme,
    shown: Buffer,
    clock: Clock,
    /// When the screen is to be drawn, if anything has changed.
    frame_due: Option<Instant>,
    last_frame: Instant,
}

impl Driver {
    pub fn new(options: Options, look: Look) -> Self {
        let (app, effects) = App::new(options);
        Self {
            app,
            effects,
            theme: Theme::new(look),
            shown: Buffer::default(),
            clock: Clock::default(),
            frame_due: None,
            last_frame: Instant::now(),
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn input(&mut self, input: Input) {
        self.deliver(Action::Input(input));
        // A short jump is over before the next key or frame.
        if self.app.playback().is_some_and(Playback::is_jumping) {
            self.work_a_slice();
        }
    }

    /// For what the user is waiting for. It gets a frame at once.
    pub fn deliver(&mut self, action: Action) {
        self.update(action);
        self.frame_due = Some(self.last_frame);
    }

    fn update(&mut self, action: Action) {
        self.frame_due.get_or_insert(self.last_frame + FRAME);
        self.effects.extend(self.app.update(action));
    }

    pub fn set_look(&mut self, look: Look) {
        self.theme = Theme::new(look);
        self.frame_due = Some(self.last_frame);
    }

    /// After a time in which the screen was somebody else's.
    #[cfg(unix)]
    pub fn resume(&mut self) {
        (self.clock, self.shown) = Default::default();
    }

    /// Takes the steps of a run that are due, and tells the app how far the solver has come.
    pub fn keep_time(&mut self, solver_steps: u64) {
        let pace = self.app.playback().filter(|playback| playback.is_playing()).map(Playback::pace);
        let steps = self.clock.tick(pace, Instant::now());
        if steps > 0 {
            self.update(Action::Clock(Tick::StepsDue(steps)));
        }
        if self.app.activity().is_solving() && self.last_frame.elapsed() >= FRAME {
            self.update(Action::Clock(Tick::Solving(solver_steps)));
        }
        self.work_a_slice();
    }

    /// A step takes nanoseconds or milliseconds, so the batches start at one and double.
    /// Effects go first, as the app counts on their results before anything else.
    fn work_a_slice(&mut self) {
        const LARGEST_BATCH: u64 = 256;
        let (began, mut batch) = (Instant::now(), 1);
        while self.has_work() && self.effects.is_empty() && began.elapsed() < SLICE {
            self.update(Action::Clock(Tick::Work(batch)));
            batch = (batch * 2).min(LARGEST_BATCH);
        }
    }

    /// Whether a run has steps to take now.
    pub fn has_work(&self) -> bool {
        self.app.playback().is_some_and(Playback::has_work)
    }

    /// When a step or a frame is next due. None is while the interface is idle or paused.
    pub fn next_deadline(&self) -> Option<Instant> {
        let next_frame = self.last_frame + FRAME;
        let next_step = self.clock.next_step().map(|due| due.max(next_frame));
        let next_tick = self.app.activity().is_solving().then_some(next_frame);
        [self.frame_due, next_step, next_tick].into_iter().flatten().min()
    }

    pub fn is_frame_due(&self) -> bool {
        self.frame_due.is_some_and(|due| due <= Instant::now())
    }

    /// The codes that bring a terminal of this size up to date.
    pub fn frame(&mut self, (columns, rows): (u16, u16)) -> Vec<u8> {
        let (mut out, mut next) = (Vec::new(), Buffer::empty(Rect::new(0, 0, columns, rows)));
        if self.shown.area != next.area {
            out.extend(codes::CLEAR);
            self.shown = next.clone();
        }
        let hotspots = app::draw(&mut next, &self.app, &self.theme);
        codes::write_changes(&mut out, &self.shown, &next).expect("a vector takes any bytes");
        out.extend(codes::HIDE_CURSOR);
        self.update(Action::Drawn(next.area, hotspots));
        (self.shown, self.frame_due, self.last_frame) = (next, None, Instant::now());
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Key, Opening};
    use crate::render::{Depth, ThemeChoice};
    use crate::store::{BuiltIn, Loaded, Progress, Scoreboard, View};

    #[test]
    fn a_run_waits_while_a_save_is_yet_to_be_performed() {
        let loaded = Loaded::built_in(BuiltIn::named("five-by-five").unwrap()).unwrap();
        let opening = Opening::View(View::Run { step: u64::MAX - 1, rival: None });
        let options = Options::new(loaded, Progress::new(Scoreboard::default()));
        let look = Look { theme: ThemeChoice::Mono, depth: Depth::Basic, is_ascii: true };
        let mut driver = Driver::new(Options { opening, ..options }, look);
        let step = |driver: &Driver| driver.app.playback().unwrap().timeline.step();
        "Wa".chars().for_each(|key| driver.deliver(Action::Input(Input::Key(Key::Char(key)))));
        driver.input(Input::Key(Key::Enter));
        assert_eq!((step(&driver), driver.has_work()), (0, true));
        assert!(matches!(driver.take_effects()[..], [Effect::Save(..)]));
    }
}
