//! Watching a run, a race or a walk, and the commands that move through it.

use std::iter;
use std::sync::Arc;

use super::predicting::Predicting;
use super::{Activity, Playback, Pointer, Transition};
use crate::app::command::Command::{
    self, Back, Compare, NextLine, NextRival, ShowFault, ShowNumbers, Slower, Solve, Watch,
};
use crate::app::command::{Hint, Seek};
use crate::app::input::Button;
use crate::app::keymap::{Scope, Topic};
use crate::app::protocol::Tick;
use crate::app::state::{AppState, advice_on};
use crate::app::watching::Watched;
use crate::lesson::{self, AtLine, Recording, RunFactory, Timeline, Walk};
use crate::puzzle::{Extra, Method};
use crate::scene::{Caption, Frame, Panel, Scene, Tone, Viewpoint};
use crate::store::View;
use crate::text::grouped;

const FORWARD: Command = Command::Seek(Seek::Forward);
const BACKWARD: Command = Command::Seek(Seek::Backward);
const FIRST: Command = Command::Seek(Seek::First);
const MILESTONE: Command = Command::Seek(Seek::NextMilestone);

pub struct Stepping {
    playback: Playback,
    /// A walk is no search: it has no algorithm, and leaves the answer waiting beneath it.
    is_walk: bool,
    /// Whether the cursor moves with the search, until the user moves it.
    is_followed: bool,
    shows_tree: bool,
    /// The next step as far as one of its lines, and how many lines came before that.
    line: Option<(usize, AtLine)>,
    /// While it is there, it alone moves the run.
    predicting: Option<Predicting>,
    /// If the run is the user's own: that, and the search of ours that it would race.
    own: Option<(Arc<Recording>, Method)>,
}

impl Stepping {
    /// Paused at step 0. If there can be no run, it says why.
    pub fn start(state: &mut AppState, is_race: bool) -> Option<Self> {
        Some(Self::of(Playback::new(timeline(state, is_race)?, state.board().layout().area())))
    }

    fn of(playback: Playback) -> Self {
        Self {
            playback,
            is_walk: false,
            is_followed: false,
            shows_tree: false,
            line: None,
            predicting: None,
            own: None,
        }
    }

    pub fn at_step(state: &mut AppState, step: u64, is_race: bool) -> Option<Self> {
        let mut run = Self::start(state, is_race)?;
        run.playback.jump_to(step);
        Some(run)
    }

    pub fn recorded(recording: Arc<Recording>, state: &mut AppState) -> Self {
        (state.cursor.is_idle, state.was_helped) = (true, true);
        let playback = Playback::new(
            lesson::timeline_of_recording(&recording, None),
            state.board().layout().area(),
        );
        let rival = recording.review.rival;
        Self { own: Some((recording, rival)), ..Self::of(playback) }
    }

    pub fn walking(walk: Walk, state: &mut AppState) -> Self {
        state.cursor.is_idle = true;
        let moves = walk.moves();
        let playback = Playback::lasting_ten_seconds(walk.into_timeline(), moves);
        Self { is_walk: true, ..Self::of(playback) }.playing()
    }

    pub fn playing(mut self) -> Self {
        self.playback.toggle_playing();
        self
    }

    pub fn predicting(mut self, state: &mut AppState) -> Self {
        self.start_predicting(state);
        self
    }

    fn start_predicting(&mut self, state: &mut AppState) {
        self.predicting = Predicting::start(&mut self.playback, state);
        if self.predicting.is_none() {
            state.inform(format!("Nothing is left to predict; {Watch} begins the run again."));
        }
    }

    fn restart(&mut self, state: &mut AppState, is_race: bool) {
        let timeline = match &self.own {
            Some((recording, rival)) => {
                Some(lesson::timeline_of_recording(recording, is_race.then_some(*rival)))
            }
            None => timeline(state, is_race),
        };
        if let Some(timeline) = timeline {
            self.playback.restart(timeline);
            self.line = None;
        }
    }

    /// In a race an algorithm passes over its rival.
    fn next_algorithm(&mut self, state: &mut AppState) {
        let (is_race, algorithm_choice) = (self.playback.is_race(), state.algorithm_choice());
        algorithm_choice.chosen = algorithm_choice.chosen.next();
        if is_race && algorithm_choice.races_itself() {
            algorithm_choice.chosen = algorithm_choice.chosen.next();
        }
        algorithm_choice.is_asked_for = true;
        self.restart(state, is_race);
    }

    fn next_rival(&mut self, state: &mut AppState) {
        if !self.playback.is_race() {
            return state.inform(format!(
                "{NextRival} changes the right side of a comparison; start one with {Compare}."
            ));
        }
        match &mut self.own {
            Some((_, rival)) => *rival = Method::new(rival.algorithm.next(), rival.variation),
            None => state.algorithm_choice().rival = state.algorithm_choice().rival.next(),
        }
        self.restart(state, true);
    }

    fn show_fault(&mut self, state: &mut AppState) {
        match self.playback.timeline.fault_step() {
            Some(step) => self.playback.jump_to(step),
            None => state.inform("No step of this run is wrong."),
        }
    }

    fn seek(&mut self, seek: Seek, state: &mut AppState) {
        let playback = &mut self.playback;
        let (is_there, dead_end) = match seek {
            Seek::Backward | Seek::PreviousMilestone | Seek::First => (
                playback.timeline.step() == 0,
                format!("This is the first step; {FORWARD} goes forward."),
            ),
            Seek::Forward | Seek::NextMilestone | Seek::Last => (
                playback.timeline.is_at_end(),
                format!("This is the last step; {BACKWARD} goes back, and {FIRST} to the first."),
            ),
        };
        if is_there && !playback.has_work() {
            state.inform(dead_end);
        }
        playback.seek(seek);
        if let Some((lane, power)) =
            playback.out_of_reach().filter(|_| seek == Seek::Last && !playback.has_work())
        {
            state.inform(format!(
                "{} cannot finish here: it needs more than 2^{} pops. \
                 {MILESTONE} jumps to the next best, and {Solve} gives the proven answer.",
                lane.name,
                grouped(power)
            ));
        }
    }

    /// After its last line the step is taken, so the steps keep their numbers.
    fn next_line(&mut self, state: &mut AppState) {
        if self.playback.is_race() {
            return state.inform(format!("A race shows no pseudocode; {Compare} leaves it."));
        } else if self.playback.timeline.is_at_end() {
            return self.seek(Seek::Forward, state);
        }
        self.playback.pause();
        let index = self.line.take().map_or(0, |(index, _)| index + 1);
        match self.playback.timeline.lanes()[0].lesson().at_line(index, state.namer()) {
            Some(line) => self.line = Some((index, line)),
            None => self.playback.step_at_once(),
        }
        self.follow(state);
    }

    fn change_speed(&mut self, faster: bool, state: &mut AppState) {
        match (self.playback.change_speed(faster), faster) {
            (true, _) => {}
            (false, true) => state.inform(format!("This is flat out; {Slower} slows down.")),
            (false, false) => {
                state.inform(format!("This is the slowest; {FORWARD} takes single steps."));
            }
        }
    }

    fn toggle_following(&mut self, state: &mut AppState) {
        self.is_followed = !(self.is_followed && state.cursor.is_idle);
        state.cursor.is_idle = true;
        state.inform(if self.is_followed {
            "The cursor and the view follow the search."
        } else {
            "The cursor stays where it is."
        });
        self.follow(state);
    }

    fn has_tree(&self) -> bool {
        self.playback.timeline.lanes().iter().any(|lane| lane.lesson().has_tree())
    }

    fn plain_frame(&self, lane: usize, state: &AppState, view: Viewpoint) -> Frame {
        let lane = &self.playback.timeline.lanes()[lane];
        let view = Viewpoint { shows_tree: self.shows_tree, ..view };
        let scene: &dyn Scene = self.line.as_ref().map_or(lane.lesson(), |(_, line)| line);
        let mut frame = lesson::frame(state.board(), scene, state.extra, &view);
        if self.shows_tree {
            frame
                .panels
                .sort_by_key(|panel| !matches!(panel, Panel::Tree(_) | Panel::Branch { .. }));
        }
        // A recorded run can end badly, and says so itself.
        if lane.is_finished() && frame.caption.tone == Tone::Plain {
            frame.caption.tone = Tone::Good;
        }
        frame
    }

    fn follow(&mut self, state: &mut AppState) {
        self.is_followed &= state.cursor.is_idle;
        let lanes = self.playback.timeline.lanes();
        let leader = lanes.iter().find(|lane| !lane.is_finished()).unwrap_or(&lanes[0]);
        if let Some(square) = leader.lesson().focus().filter(|_| self.is_followed) {
            state.cursor.at = square;
        }
    }
}

/// Of the chosen algorithm, alone or against its rival. Neither races itself: that could only tie.
fn timeline(state: &mut AppState, is_race: bool) -> Option<Timeline> {
    let algorithm_choice = state.algorithm_choice();
    if is_race && algorithm_choice.races_itself() {
        algorithm_choice.rival = algorithm_choice.rival.next();
    }
    let methods = algorithm_choice.methods();
    let timeline = lesson::timeline_of(
        state.document.board(),
        state.tour_kind,
        &methods[..=usize::from(is_race)],
    );
    state.cursor.is_idle |= timeline.is_ok();
    state.was_helped |= timeline.is_ok();
    timeline.map_err(|missing| state.complain(advice_on(missing))).ok()
}

impl Activity for Stepping {
    fn mode(&self) -> &'static str {
        match (self.is_walk, self.playback.is_race()) {
            _ if self.predicting.is_some() => "PREDICT",
            (true, _) => "HOP",
            (_, true) => "COMPARE",
            _ if self.own.is_some() => "WATCH",
            _ => "STEP",
        }
    }

    fn view(&self, state: &AppState) -> View {
        let playback = &self.playback;
        let heading_for = playback.target().filter(|_| playback.is_jumping());
        match (self.is_walk, &self.own) {
            (true, _) => View::Answer,
            (_, Some(_)) => View::Board,
            _ => View::Run {
                step: heading_for.unwrap_or(playback.timeline.step()),
                rival: playback.is_race().then(|| state.rival()),
            },
        }
    }

    fn scope(&self) -> Scope {
        if self.predicting.is_some() { Scope::Predict } else { Scope::Anywhere }
    }

    fn run(&mut self, command: Command, state: &mut AppState) -> Option<Transition> {
        use Command as C;
        if let Some(predicting) = &mut self.predicting {
            let is_for_the_run = command.topic() == Some(Topic::Stepping)
                || matches!(command, C::NextAlgorithm | C::ShowNumbers);
            match predicting.run(command, &mut self.playback, state) {
                Some(true) => {}
                Some(false) => {
                    state.inform(predicting.summary());
                    (self.predicting, state.cursor.is_idle) = (None, true);
                }
                None if is_for_the_run => {
                    state.inform(format!("That moves the run; {Back} stops predicting first."));
                }
                None => return None,
            }
            return Some(Transition::Stay);
        }
        let moves_the_run = matches!(command, C::Seek(_) | C::Run | C::Predict);
        let was_in_a_step = self.line.take_if(|_| moves_the_run).is_some();
        match command {
            C::Seek(Seek::Backward) if was_in_a_step => {}
            C::Seek(seek) => self.seek(seek, state),
            C::Faster => self.change_speed(true, state),
            C::Slower => self.change_speed(false, state),
            C::Follow => self.toggle_following(state),
            C::Run => self.playback.toggle_playing(),
            C::Back if self.playback.cancel_jump() => state.inform("Cancelled."),
            C::Back => {
                state.cursor.is_idle = self.is_walk;
                return Some(Transition::Edit);
            }
            _ if self.is_walk => return None,
            C::Predict | C::NextLine | C::Vary | C::NextAlgorithm if self.own.is_some() => {
                state.inform(format!(
                    "That is for our searches; {Back} leaves yours, and {Compare} races it."
                ));
            }
            C::Record if self.own.is_some() => state.record(),
            C::ShowFault if self.own.is_some() => self.show_fault(state),
            C::Predict => self.start_predicting(state),
            C::ShowTree if !self.has_tree() => state.inform("This search keeps no tree to show."),
            C::ShowTree => self.shows_tree ^= true,
            C::NextLine => self.next_line(state),
            C::Vary => state.open_variations(self.playback.is_race()),
            C::Begin { is_race } => self.restart(state, is_race),
            C::NextRival => self.next_rival(state),
            C::Watch => self.restart(state, self.playback.is_race()),
            C::Compare => self.restart(state, !self.playback.is_race()),
            C::NextAlgorithm => self.next_algorithm(state),
            C::ShowNumbers if state.puzzle.has(Extra::Codes) => state.toggle(Extra::Codes),
            C::ShowNumbers if !state.puzzle.has(Extra::Distances) => {
                state.inform("This puzzle has no distances or codes to show.");
            }
            C::ShowNumbers => state.inform(
                format!("The search shows each distance as it finds it. {Back} and then {ShowNumbers} shows them all."),
            ),
            _ => return None,
        }
        Some(Transition::Stay)
    }

    fn on_pointer(&mut self, pointer: Pointer, state: &mut AppState) {
        match pointer {
            Pointer::Press(square, Button::Left) if self.predicting.is_some() => {
                state.put_cursor(square);
                self.run(Command::MarkSquare, state);
            }
            _ if self.predicting.is_some() => {}
            Pointer::Press(square, _) => state.put_cursor(square),
            Pointer::OnTimeline(share) => {
                self.line = None;
                self.playback.jump_to_share(share);
            }
            Pointer::Drag(_) | Pointer::Release => {}
        }
    }

    fn on_tick(&mut self, tick: Tick, state: &mut AppState) {
        match tick {
            Tick::StepsDue(steps) => self.playback.on_steps_due(steps),
            Tick::Work(steps) => {
                self.playback.work(steps);
                self.follow(state);
            }
            Tick::Solving(_) => {}
        }
    }

    /// The new run takes the place of the old, at the same step.
    fn on_recorded(&mut self, recording: Arc<Recording>, state: &mut AppState) -> Transition {
        if let Some((own, _)) = &mut self.own {
            state.inform(format!("Ran {} again. {}", recording.name, recording.verdict().text));
            *own = recording;
            let step = self.playback.timeline.step();
            self.restart(state, self.playback.is_race());
            self.playback.jump_to(step);
        }
        Transition::Stay
    }

    fn playback(&self) -> Option<&Playback> {
        Some(&self.playback)
    }

    fn factory(&self, _: &AppState) -> Option<RunFactory> {
        Some(self.playback.timeline.factory())
    }

    fn frame(&self, lane: usize, state: &AppState, view: Viewpoint) -> Frame {
        let plain = |view| self.plain_frame(lane, state, view);
        match &self.predicting {
            Some(predicting) => predicting.frame(lane, state, view, plain),
            None => plain(view),
        }
    }

    fn guide(&self, lane: usize, state: &AppState, caption: &mut Caption) {
        let is_endless = self.playback.timeline.lanes()[lane].lesson().out_of_reach().is_some();
        if let Some(predicting) = &self.predicting {
            predicting.guide(self.playback.is_race(), caption);
        } else if self.own.is_some() {
            let timeline = &self.playback.timeline;
            if let Some(step) = timeline.fault_step().filter(|_| timeline.step() == 0) {
                caption.aside = format!(
                    "Press {ShowFault} to go to step {}, where it goes wrong.",
                    grouped(step)
                );
            }
            // An aside is left out where there is no room, and this must be seen.
            if let Some(status) =
                state.watched.as_ref().and_then(Watched::status).filter(|_| lane == 0)
            {
                for text in iter::once(&mut caption.text).chain(&mut caption.short) {
                    text.extend(["\n", &status]);
                }
            }
        } else if self.line.is_some() {
            let step = grouped(self.playback.timeline.step() + 1);
            caption.aside =
                format!("Within step {step}: {NextLine} next line, {FORWARD} the rest.");
        } else if is_endless && !caption.aside.is_empty() {
            caption.aside =
                format!("{} {MILESTONE} next best, {Solve} the proven answer.", caption.aside);
        }
    }

    fn narrated_lane(&self) -> Option<usize> {
        self.predicting.as_ref().map(Predicting::lane)
    }

    fn hints(&self, _: &AppState) -> Vec<Hint> {
        use Command as C;
        if let Some(predicting) = &self.predicting {
            return predicting.hints();
        }
        let playback = &self.playback;
        let seek = |one, other, does| Hint::new(&[C::Seek(one), C::Seek(other)], does);
        let milestone = playback.timeline.lanes()[0].lesson().milestone();
        let leave = if playback.is_jumping() { "cancel" } else { "back" };
        let mut hints = vec![
            C::Run.hint(if playback.is_playing() { "pause" } else { "run" }),
            seek(Seek::Forward, Seek::Backward, "step"),
        ];
        if self.own.is_some() {
            hints.extend(playback.timeline.fault_step().map(|_| ShowFault.hint("wrong step")));
            hints.push(Compare.hint(if playback.is_race() { "yours alone" } else { "race" }));
            hints.extend(playback.is_race().then(|| NextRival.hint("rival")));
            hints.extend([
                Hint::new(&[C::MarkStart, C::MarkEnd], "move ends"),
                C::ShowTree.hint("tree"),
                C::Export.hint("export"),
                C::Back.hint(leave),
            ]);
        } else if playback.is_race() {
            hints.extend([
                Hint::new(&[C::NextAlgorithm, C::NextRival], "left/right"),
                C::Back.hint(leave),
                C::Vary.hint("vary"),
            ]);
        } else if self.is_walk {
            hints.push(C::Back.hint(leave));
        } else {
            hints.extend([
                seek(Seek::NextMilestone, Seek::PreviousMilestone, milestone),
                C::Predict.hint("predict"),
                C::Back.hint(leave),
            ]);
            hints.extend([C::NextLine.hint("line"), C::Vary.hint("vary")]);
            hints.extend(self.has_tree().then(|| C::ShowTree.hint("tree")));
            hints.extend([C::NextAlgorithm.hint("algorithm"), C::Compare.hint("compare")]);
        }
        hints.extend([
            Hint::new(&[C::Faster, C::Slower], "speed"),
            seek(Seek::First, Seek::Last, "ends"),
            C::CopyLink.hint("link"),
            C::Follow.hint("follow"),
            Hint::new(&[C::ZoomIn, C::ZoomOut], "zoom"),
        ]);
        hints
    }
}
