//! What comes of the commands and the text that a dialog is given.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use ratatui::layout::Rect;

use super::command::Command::{self, Back, Confirm, Export, NextNotation, SaveAs};
use super::dialog::{Dialog, Prompt, Purpose, Question, Settled, parse_board_spec};
use super::document::{Edit, Texts};
use super::input::Key;
use super::protocol::{Effect, SaveRequest};
use super::state::{AppState, Change};
use super::watching::Watched;
use super::{challenge, export, files};
use crate::answer::Submission;
use crate::board::Marks;
use crate::format::Format;
use crate::notation::{Notation, Written};
use crate::platform::IS_BROWSER;
use crate::puzzle::path::Ends;
use crate::store::{Replace, Source, file_name};
use crate::trace;

/// The dialog has been closed, and is opened again unless the command ends it. Returns a command
/// that was picked from a list.
pub fn run(
    command: Command,
    state: &mut AppState,
    dialog: Dialog,
    screen: Rect,
) -> Option<Command> {
    call_off_menu_choice(state, &dialog);
    match (dialog, command) {
        (_, Back) => {}
        (mut dialog, Command::Choose(row)) => match dialog.choose(row, &mut state.effects) {
            Some(command) => return run(command, state, dialog, screen),
            None => state.open(dialog),
        },
        (Dialog::Menu(mut menu), Confirm) => {
            if let Some(source) = menu.confirm(&mut state.effects) {
                files::open(state, source, None);
            }
            state.open(menu);
        }
        (Dialog::Menu(menu), Command::DeleteCopy) => match menu.chosen_copy() {
            Some(copy) => state.open(Question::DeleteCopy(copy.clone())),
            None => state.open(menu),
        },
        (Dialog::Picker(mut picker), Confirm) => match picker.confirm() {
            None => state.open(picker),
            picked => return picked,
        },
        (Dialog::Variations(mut form), Confirm) => match form.confirm() {
            Some(settled @ Settled { is_race, .. }) => {
                state.vary(settled);
                return Some(Command::Begin { is_race });
            }
            None => state.open(form),
        },
        (Dialog::Variations(mut form), Command::Move(right, 0)) => {
            form.change(right > 0);
            state.open(form);
        }
        (Dialog::Prompt(mut prompt), Confirm) => {
            if let Err(error) = submit(state, prompt.purpose.clone(), prompt.input.value().trim()) {
                prompt.error = Some(error.to_string());
                state.open(prompt);
            }
        }
        (Dialog::Prompt(mut prompt), Command::NewLine) => {
            prompt.insert("\n");
            state.open(prompt);
        }
        (Dialog::Prompt(mut prompt), Command::Recall) if prompt.input.value().is_empty() => {
            prompt.insert(&state.last_answer);
            state.open(prompt);
        }
        (Dialog::Question(question), _) if question.takes(command) => {
            answer(state, question, command);
        }
        (mut dialog, _) => {
            match command {
                Command::Up => dialog.scroll(-1, screen, &mut state.effects),
                Command::Down => dialog.scroll(1, screen, &mut state.effects),
                Command::Move(0, up) => dialog.scroll(-up, screen, &mut state.effects),
                _ => {}
            }
            state.open(dialog);
        }
    }
    None
}

/// For a key that is none of the open dialog's commands. Any such key closes the help.
pub fn type_key(state: &mut AppState, key: Key) {
    if let Some(mut dialog) = state.dialog.take().filter(|own| !matches!(own, Dialog::Help(_))) {
        call_off_menu_choice(state, &dialog);
        dialog.type_key(key, &mut state.effects);
        state.open(dialog);
    }
}

/// Outside a dialog, pasted text is a trace or a board.
pub fn paste(state: &mut AppState, text: &str) {
    state.notice = None;
    // A terminal pastes each line's end as Enter.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(dialog) = &mut state.dialog {
        dialog.paste(&text, &mut state.effects);
    } else if !trace::is_trace(&text, state.board(), state.notation) {
        files::open(state, Source::Pasted(text.into()), None);
    } else if let Err(error) = watch(state, &text) {
        state.complain(format!("The trace cannot be read: {error}."));
    }
}

fn watch(state: &mut AppState, text: &str) -> Result<()> {
    text.clone_into(&mut state.last_answer);
    let (_, first) =
        trace::read(text, state.board(), state.notation).map_err(|cause| anyhow!(cause))?;
    first.map(|written| notation_of(state, written)).transpose()?;
    state.changes.push(Change::Watch(Watched::pasted(text.to_owned(), state.notation)));
    Ok(())
}

/// Whoever goes on in the menu no longer waits for the board that was chosen before.
fn call_off_menu_choice(state: &mut AppState, dialog: &Dialog) {
    if matches!(dialog, Dialog::Menu(_)) {
        files::stop_loading(state);
    }
}

fn submit(state: &mut AppState, purpose: Purpose, text: &str) -> Result<()> {
    let may_be_empty = matches!(purpose, Purpose::Title | Purpose::About(_));
    ensure!(may_be_empty || !text.is_empty(), "type something, or press {Back} to cancel");
    match purpose {
        Purpose::GoTo => {
            let written = Written::typed(text)?;
            let square = written.on(state.board(), notation_of(state, written)?);
            state.put_cursor(square.map_err(|reason| anyhow!(reason))?);
        }
        Purpose::NewBoard => files::make(state, parse_board_spec(text, state.board().piece())?),
        Purpose::SaveAs(then) => files::save_to(state, typed_path(text, state), then),
        Purpose::HandIn => challenge::hand_in_to(state, typed_path(text, state)),
        Purpose::Export(exportable) => export::submit(state, *exportable, typed_path(text, state))?,
        Purpose::Title => state.open(Prompt::about(text.to_owned(), state.document.texts())),
        Purpose::About(title) => {
            state
                .changes
                .push(Change::Edit(Edit::Describe(Texts { title, about: text.to_owned() })));
        }
        Purpose::Trace => watch(state, text)?,
        Purpose::Answer
            if state.puzzle.has_ends() && trace::is_trace(text, state.board(), state.notation) =>
        {
            watch(state, text)?;
        }
        Purpose::Answer => {
            text.clone_into(&mut state.last_answer);
            let submission = state.puzzle.read_answer(text, state.board(), state.notation)?;
            submission.numeric.map(|written| notation_of(state, written)).transpose()?;
            offer_check(state, Box::new(submission));
        }
    }
    Ok(())
}

fn notation_of(state: &AppState, written: Written) -> Result<Notation> {
    if state.document.origin().format.is_ambiguous(written, state.notation) {
        bail!(
            "on a contest board {written} could be a row and a column, or x and y; press {Back}, and choose with {NextNotation}"
        );
    }
    Ok(state.notation)
}

/// No shell has expanded a `~` in it.
fn typed_path(text: &str, state: &AppState) -> PathBuf {
    match (Path::new(text).strip_prefix("~"), state.home.clone()) {
        // A download has no folder.
        _ if IS_BROWSER => file_name(text.as_ref()).into(),
        // Joined as text, because a path would lose a separator at its end.
        (Ok(_), Some(mut home)) => {
            home.as_mut_os_string().push(&text[1..]);
            home
        }
        _ => text.into(),
    }
}

/// If the ends of a single run are not the marks, first offers to move them.
fn offer_check(state: &mut AppState, submission: Box<Submission>) {
    let board = state.board();
    let own = match &submission.runs[..] {
        [run] if state.puzzle.has_ends() && run.claim.is_all_on_the_board() => {
            Ends::of_run(run, Marks::default(), board).ok()
        }
        _ => None,
    };
    let differs = |&Ends { start, end }: &Ends| {
        // A path may leave its start out.
        let fits_start = board
            .start()
            .is_some_and(|mark| mark == start || board.moves_from(mark).any(|to| to == start));
        board.is_open(start) && board.is_open(end) && !(fits_start && board.end() == Some(end))
    };
    match own.filter(differs) {
        Some(ends) => state.open(Question::MoveMarks(submission, ends.into())),
        None => state.changes.push(Change::Check(submission)),
    }
}

fn answer(state: &mut AppState, question: Question, command: Command) {
    match (question, command == Command::Yes) {
        (Question::Unsaved(intent), true) => files::save(state, Some(intent)),
        (Question::Unsaved(intent), false) => files::carry_out(state, intent),
        (Question::Replace(request, _), true) => {
            files::write(state, SaveRequest { replace: Replace::Anything, ..request });
        }
        (Question::DropComments(request) | Question::LoseLetters(request), true) => {
            files::write(state, request);
        }
        (Question::Replace(..) | Question::DropComments(_) | Question::LoseLetters(_), false) => {
            state.inform(format!("Not saved; {SaveAs} saves under another name."));
        }
        (Question::DeleteCopy(copy), deletes_it) => {
            if deletes_it {
                state.effects.push(Effect::Discard { copy, saved: None });
            }
            files::open_menu(state, ".".into());
        }
        (Question::ReplaceExport(mut request), true) => {
            request.replace = Replace::Anything;
            export::start(state, request);
        }
        (Question::ReplaceExport(_), false) => {
            state.inform(format!("Not exported; {Export} takes another name."));
        }
        (Question::Ones(source), _) => {
            if let Command::ReadOnesAs(ones) = command {
                files::open(state, source, Some(Format::Matrix(ones)));
            }
        }
        (Question::MoveMarks(submission, marks), moves_them) => {
            state.changes.extend(moves_them.then_some(Change::Edit(Edit::Mark(marks))));
            state.changes.push(Change::Check(submission));
        }
    }
}
