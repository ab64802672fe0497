//! What the app asks of an activity.

use std::sync::Arc;

use super::Playback;
use crate::app::command::{Command, Hint};
use crate::app::input::Button;
use crate::app::keymap::Scope;
use crate::app::protocol::{Tick, Ticket};
use crate::app::state::AppState;
use crate::board::Square;
use crate::lesson::{Evaluation, Recording, RunFactory, Solution};
use crate::scene::{Caption, Frame, Viewpoint};
use crate::store::View;

/// Which activity goes on after a command.
pub enum Transition {
    Stay,
    Edit,
    /// Editing, with the answer shown.
    Solve,
    Begin(Box<dyn Activity>),
}

#[derive(Debug, Clone, Copy)]
pub enum Pointer {
    Press(Square, Button),
    Drag(Square),
    /// Pressed or dragged there, from 0 to 1.
    OnTimeline(f64),
    Release,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sidebar {
    Nothing,
    /// The board's title and what it is about.
    Texts,
    /// Those, and the algorithms to choose from.
    Setup,
}

pub trait Activity {
    /// Its name in the header.
    fn mode(&self) -> &'static str;

    /// As much of it as a link can hold.
    fn view(&self, state: &AppState) -> View;

    /// Which of the keymap's narrower bindings hold in it.
    fn scope(&self) -> Scope {
        Scope::Anywhere
    }

    /// `None` leaves the command to editing.
    fn run(&mut self, command: Command, state: &mut AppState) -> Option<Transition>;

    fn on_pointer(&mut self, pointer: Pointer, state: &mut AppState);

    fn on_tick(&mut self, _tick: Tick, _state: &mut AppState) {}

    fn on_evaluated(&mut self, _ticket: Ticket, _evaluation: Evaluation, _state: &mut AppState) {}

    /// Returns a solution that it did not ask for, which is then editing's.
    fn claim_solution(
        &mut self,
        _ticket: Ticket,
        solution: Box<dyn Solution>,
    ) -> Option<Box<dyn Solution>> {
        Some(solution)
    }

    /// The user's own search has been run on the present board.
    fn on_recorded(&mut self, _recording: Arc<Recording>, _state: &mut AppState) -> Transition {
        Transition::Stay
    }

    /// Its run, if it has one: that gets a timeline, the clock, and a board for each lane.
    fn playback(&self) -> Option<&Playback> {
        None
    }

    /// Its whole run, for a worker to go through anew and export.
    fn factory(&self, _state: &AppState) -> Option<RunFactory> {
        None
    }

    /// Whether it awaits the solver, whose progress it then hears of.
    fn is_solving(&self) -> bool {
        false
    }

    /// It may be exported, so it names no key.
    fn frame(&self, lane: usize, state: &AppState, view: Viewpoint) -> Frame;

    /// Adds to a frame's caption what only the screen says: which keys to press.
    fn guide(&self, lane: usize, state: &AppState, caption: &mut Caption);

    /// What stands beside the board, besides the frame's own panels.
    fn sidebar(&self) -> Sidebar {
        Sidebar::Nothing
    }

    /// In a race, the one lane whose caption is shown, instead of a line of each.
    fn narrated_lane(&self) -> Option<usize> {
        None
    }

    /// The most useful first.
    fn hints(&self, state: &AppState) -> Vec<Hint>;
}
