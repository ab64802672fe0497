//! Opening, saving and quitting, none of which drops an edit without asking.

use std::path::PathBuf;

use super::command::Command::{Back, Check, DeleteCopy, OpenMenu};
use super::dialog::{Dialog, Menu, Prompt, Question};
use super::protocol::{Effect, Intent, SaveRequest, Ticket};
use super::state::{AppState, Change};
use crate::format::{Format, ReadError, ReadErrorKind};
use crate::platform::IS_BROWSER;
use crate::puzzle::path::{BoardSpec, GenerateError};
use crate::puzzle::{MarksUsed, Puzzle, PuzzleChoice};
use crate::store::{Loaded, Replace, SaveError, Source, Stamp, file_name, shown};

pub fn open_menu(state: &mut AppState, folder: PathBuf) {
    stop_loading(state);
    let menu = Menu::new(folder, &mut state.effects);
    state.open(menu);
}

pub fn open(state: &mut AppState, source: Source, format: Option<Format>) {
    state.inform(format!("Reading {}… {Back} cancels.", source.name()));
    state.awaited_board =
        Some(state.effects.request(|ticket| Effect::Open(ticket, source, format)));
}

/// A notice rather than a question, so that no key is spent on it.
pub fn offer_copies(state: &mut AppState, copies: &[PathBuf]) {
    let is_open = |copy: &&PathBuf| match &state.document.origin().source {
        Some(Source::Recovered(open)) => open == *copy,
        _ => false,
    };
    let what = match copies.iter().filter(|copy| !is_open(copy)).collect::<Vec<_>>()[..] {
        [] => return,
        [only] => file_name(only),
        [newest, ref rest @ ..] => format!("{} and {} more", file_name(newest), rest.len()),
    };
    if state.dialog.is_none() && state.notice.is_none() {
        state.inform(format!(
            "Unsaved edits were recovered: {what}. Press {OpenMenu} to open them, and {DeleteCopy} there to delete them."
        ));
    }
}

pub fn make(state: &mut AppState, spec: BoardSpec) {
    state.inform(format!("Making the board… {Back} cancels."));
    state.awaited_board = Some(state.effects.request(|ticket| Effect::Make(ticket, spec)));
}

pub fn stop_loading(state: &mut AppState) {
    if state.awaited_board.take().is_some() {
        state.effects.push(Effect::StopLoading);
    }
}

/// A board that came now would ask about the edits, and a key meant for other work would answer.
pub fn on_work_resumed(state: &mut AppState) {
    if state.awaited_board.is_some() && state.dialog.is_none() && state.document.has_unsaved_edits()
    {
        stop_loading(state);
        state.inform("The other board will not be opened, as you went on with this one.");
    }
}

/// Tells whether this is the board that was being waited for.
fn stop_waiting(state: &mut AppState, ticket: Ticket) -> bool {
    let is_awaited = state.awaited_board.take_if(|awaited| *awaited == ticket).is_some();
    state.notice.take_if(|_| is_awaited);
    is_awaited
}

pub fn on_made(
    state: &mut AppState,
    ticket: Ticket,
    spec: BoardSpec,
    made: Result<Loaded, GenerateError>,
) {
    match made {
        _ if !stop_waiting(state, ticket) => {}
        Ok(mut loaded) => {
            // An empty board can be made again, and a random one cannot.
            let board = loaded.parsed.file.board();
            loaded.is_unsaved = board.squares().any(|square| !board.is_open(square));
            let puzzle_choice =
                if spec.is_demanding() { Puzzle::Path.into() } else { state.puzzle_choice() };
            leave(state, Intent::Open(Box::new(loaded), puzzle_choice));
        }
        Err(error) => state.complain(format!("There is {error}.")),
    }
}

pub fn on_opened(
    state: &mut AppState,
    ticket: Ticket,
    source: Source,
    loaded: Result<Loaded, ReadError>,
) {
    if !stop_waiting(state, ticket) {
        return;
    }
    match (loaded, &mut state.dialog) {
        (Ok(loaded), _) => {
            let puzzle_choice = puzzle_for(&loaded, state);
            leave(state, Intent::Open(Box::new(loaded), puzzle_choice));
        }
        (Err(error), _) if error.kind() == ReadErrorKind::NeedsOnes => {
            state.open(Question::Ones(source));
        }
        (Err(error), Some(Dialog::Menu(menu))) => menu.refuse(error.in_file(&source.name())),
        (Err(error), _) => {
            let advice = if matches!(source, Source::Pasted(_)) {
                format!(" To check an answer, press {Check} before pasting.")
            } else {
                String::new()
            };
            state.complain(format!("{}.{advice}", error.in_file(&source.name())));
        }
    }
}

/// A file without an end could be meant for a tour, so it does not take the user out of one.
fn puzzle_for(loaded: &Loaded, state: &AppState) -> PuzzleChoice {
    let is_touring = state.puzzle.row().marks == MarksUsed::Start;
    if is_touring && loaded.own_puzzle().is_none() {
        state.puzzle_choice()
    } else {
        loaded.puzzle_choice()
    }
}

/// Leaves the board, once the user has said what is to become of its edits.
pub fn leave(state: &mut AppState, intent: Intent) {
    if state.document.has_unsaved_edits() {
        state.open(Question::Unsaved(intent));
    } else {
        carry_out(state, intent);
    }
}

pub fn carry_out(state: &mut AppState, intent: Intent) {
    match intent {
        Intent::Quit => state.effects.push(Effect::Quit),
        Intent::Open(loaded, puzzle_choice) => {
            state.changes.push(Change::Replace(loaded, puzzle_choice));
        }
    }
}

/// The board's own file, if it has one in a format of ours.
fn own_file(state: &AppState) -> Option<&PathBuf> {
    let origin = state.document.origin();
    match &origin.source {
        Some(Source::File(path)) if origin.format.keeps_everything() && origin.stamp.is_some() => {
            Some(path)
        }
        _ => None,
    }
}

pub fn saves_in_place(state: &AppState) -> bool {
    own_file(state).is_some()
}

pub fn save(state: &mut AppState, then: Option<Intent>) {
    match own_file(state) {
        Some(path) => save_to(state, path.clone(), then),
        None => state.open(Prompt::save_as(then)),
    }
}

pub fn save_to(state: &mut AppState, path: PathBuf, then: Option<Intent>) {
    let origin = state.document.origin();
    let keeps_format = origin.format.keeps_everything();
    let is_in_place = keeps_format && origin.source == Some(Source::File(path.clone()));
    let request = SaveRequest {
        path,
        format: if keeps_format { origin.format } else { Format::Grid },
        replace: origin.stamp.filter(|_| is_in_place).map_or(Replace::Nothing, Replace::Unchanged),
        then,
    };
    if is_in_place && !origin.is_utf8 {
        state.open(Question::LoseLetters(request));
    } else if origin.has_comments {
        state.open(Question::DropComments(request));
    } else {
        write(state, request);
    }
}

pub fn write(state: &mut AppState, request: SaveRequest) {
    state.effects.push(Effect::Save(request, state.to_file()));
}

pub fn on_saved(state: &mut AppState, request: SaveRequest, result: Result<Stamp, SaveError>) {
    let name = shown(&request.path);
    match result {
        Ok(stamp) => {
            let place = if IS_BROWSER { " in this browser, and as a download" } else { "" };
            let mut text = format!("Saved {name}{place}.");
            if let Some(Source::Recovered(copy)) = &state.document.origin().source {
                let saved = Some(request.path.clone());
                state.effects.push(Effect::Discard { copy: copy.clone(), saved });
                text += " It replaces the recovered copy.";
            }
            state.inform(text);
            state.document.mark_saved(request.path, request.format, stamp);
            if let Some(intent) = request.then {
                carry_out(state, intent);
            }
        }
        Err(SaveError::Io(error)) => {
            let mut prompt = Prompt::save_as(request.then).holding(&request.path.to_string_lossy());
            prompt.error = Some(format!(
                "Could not save {name}: {error}. Your edits are still here; try another name."
            ));
            state.open(prompt);
        }
        Err(conflict) => {
            state.open(Question::Replace(request, format!("{name} {conflict}")));
        }
    }
}
