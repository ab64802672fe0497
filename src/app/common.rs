//! The commands that mean the same in every activity: looking about, and files.

use ratatui::layout::Rect;

use super::activity::Activity;
use super::command::Command::{self, Record, ZoomIn, ZoomOut};
use super::dialog::{Help, Picker, Prompt};
use super::protocol::{Effect, Intent};
use super::state::AppState;
use super::watching::Watched;
use super::{challenge, export, files};
use crate::board::Square;

/// Tells whether it was one of them. `pane` is where the board is drawn.
pub fn run(command: Command, state: &mut AppState, activity: &dyn Activity, pane: Rect) -> bool {
    match command {
        Command::Move(right, up) => {
            let (board, at) = (state.board(), state.cursor.at);
            let x = at.x().saturating_add_signed(right).min(board.width() - 1);
            let y = at.y().saturating_add_signed(up).min(board.height() - 1);
            state.put_cursor(Square::new(x, y));
        }
        Command::GoTo => state.open(Prompt::go_to()),
        ZoomIn | ZoomOut => zoom(state, pane, command == ZoomIn),
        Command::NextNotation => {
            state.notation = state.notation.next();
            state.inform(state.notation.description());
        }
        Command::Back if state.exporting.is_some() => export::cancel(state),
        Command::Back if state.awaited_board.is_some() => {
            files::stop_loading(state);
            state.inform("Cancelled.");
        }
        Command::Back if state.watched.as_ref().is_some_and(Watched::is_running) => {
            state.watched.iter_mut().for_each(|watched| watched.stop(&mut state.effects));
            state.inform(format!("Cancelled; {Record} runs it again."));
        }
        Record if state.watched.as_ref().is_none_or(|watched| watched.is_pasted) => {
            state.open(Prompt::trace());
        }
        // The screen says that it is running.
        Command::ShowFault if state.watched.as_ref().is_some_and(Watched::is_running) => {}
        Command::NextChallenge => challenge::open_next(state),
        Command::HandIn => state.open(Prompt::hand_in()),
        Command::OpenMenu => files::open_menu(state, ".".into()),
        Command::Save => files::save(state, None),
        Command::SaveAs => state.open(Prompt::save_as(None)),
        Command::Export => export::offer(activity, state),
        Command::NewBoard => state.open(Prompt::new_board()),
        Command::CopyLink => state.effects.push(Effect::CopyLink),
        Command::Paste => state.effects.push(Effect::ReadClipboard),
        Command::OpenPalette => state.open(Picker::of_commands(&activity.hints(state))),
        Command::ShowHelp => state.open(Help::new()),
        Command::Quit => files::leave(state, Intent::Quit),
        Command::Interrupt => state.effects.push(Effect::Interrupt),
        Command::Suspend => state.effects.push(Effect::Suspend),
        _ => return false,
    }
    true
}

fn zoom(state: &mut AppState, pane: Rect, closer: bool) {
    let board = state.board().layout();
    if !state.viewport.step_zoom(closer, board, pane, state.cursor.at) {
        state.inform(if closer {
            format!("This is the closest view; {ZoomOut} zooms out.")
        } else {
            format!("This is the widest view; {ZoomIn} zooms in.")
        });
    }
}
