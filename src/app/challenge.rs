//! The challenges: which one is open, which comes next, and keeping the score.

use std::io;
use std::path::PathBuf;

use super::command::Command;
use super::files;
use super::protocol::{Effect, Intent};
use super::state::AppState;
use crate::answer::Claim;
use crate::platform::IS_BROWSER;
use crate::store::{Challenge, HandIn, Loaded, Try, Win, shown};
use crate::text::counted;

/// The set and the place in it of the challenge that the board was opened as, whatever has been
/// done to it since.
fn opened(state: &AppState) -> Option<(&[Challenge], usize)> {
    let name = state.document.name();
    let place = |set: &[Challenge]| set.iter().position(|own| own.loaded.name() == name);
    state.progress.sets.iter().find_map(|set| Some((&set[..], place(set)?)))
}

/// That challenge, while the board is still as it was set.
pub fn current(state: &AppState) -> Option<&Challenge> {
    let (set, place) = opened(state)?;
    Some(&set[place]).filter(|own| own.is(state.board(), state.puzzle_choice()))
}

/// Which of the current challenge's set are solved.
pub fn score(state: &AppState) -> Option<Vec<bool>> {
    let (set, _) = current(state).and(opened(state))?;
    Some(set.iter().map(|own| state.progress.win(&own.id).is_some()).collect())
}

pub fn record_try(state: &mut AppState, claim: &Claim, is_won: bool) {
    let Some(challenge) = current(state) else { return };
    let earlier = state.progress.hand_in.try_at(&challenge.id);
    let hints = state.was_helped || earlier.is_some_and(|own| own.hints);
    let new = Try::new(challenge, claim, is_won, hints);
    if is_won {
        state.progress.scoreboard.record(&new.id, Win::new(hints));
        state.effects.push(Effect::SaveScoreboard(state.progress.scoreboard.clone()));
    }
    state.progress.hand_in.record(new);
    if let Some(file) = state.progress.hand_in_file.clone() {
        hand_in_to(state, file);
    }
}

/// Help is kept as soon as it is given, so that it still counts when the board is opened again.
pub fn record_help(state: &mut AppState) {
    let hand_in = &state.progress.hand_in;
    let is_news = |own: &Challenge| {
        hand_in.win(&own.id).is_none() && !hand_in.try_at(&own.id).is_some_and(|own| own.hints)
    };
    if state.was_helped && current(state).is_some_and(is_news) {
        record_try(state, &Claim::of(&[]), false);
    }
}

pub fn on_handed_in(state: &mut AppState, file: PathBuf, result: io::Result<HandIn>) {
    let (name, is_new, again) =
        (shown(&file), state.progress.hand_in_file.as_ref() != Some(&file), Command::HandIn);
    match result {
        Ok(all) => state.progress.hand_in = all,
        Err(error) => {
            return state
                .complain(format!("Could not write {name}: {error}. {again} takes another name."));
        }
    }
    // A download cannot be added to.
    let later = if IS_BROWSER {
        format!("Look for it among your downloads. After more tries, {again} downloads it anew.")
    } else {
        state.progress.hand_in_file = Some(file);
        "Each try at one is kept there from now on.".to_owned()
    };
    if is_new {
        let set = opened(state).map_or(&state.progress.sets[0][..], |(set, _)| set);
        let solved = set.iter().filter(|own| state.progress.hand_in.win(&own.id).is_some()).count();
        state.inform(format!(
            "{name} has {solved} of {} solved. {later}",
            counted(set.len(), "challenge")
        ));
    }
}

pub fn go_on_with(state: &mut AppState, tries: HandIn) {
    let wins: Vec<_> =
        tries.tries().iter().filter_map(|own| Some((&own.id, tries.win(&own.id)?))).collect();
    for &(id, win) in &wins {
        state.progress.scoreboard.record(id, win);
    }
    state.inform(format!(
        "With that hand-in, you have solved {}.",
        counted(wins.len(), "challenge")
    ));
    state.effects.push(Effect::SaveScoreboard(state.progress.scoreboard.clone()));
    state.progress.hand_in = tries;
}

/// Writes the tries so far, and from now on each that is finished.
pub fn hand_in_to(state: &mut AppState, file: PathBuf) {
    state.effects.push(Effect::SaveHandIn(file, state.progress.hand_in.clone()));
}

/// The first that is unsolved after the one that is open, round and round. With none, the next.
pub fn open_next(state: &mut AppState) {
    let (set, open) = opened(state).unzip();
    let next = state.progress.next_in(set.unwrap_or(&state.progress.sets[0]), open);
    leave_for(next.loaded.clone(), state);
}

pub fn begin_set(state: &mut AppState, set: Vec<Challenge>) {
    state.progress.use_set(set);
    leave_for(state.progress.first_unsolved().loaded.clone(), state);
}

fn leave_for(loaded: Loaded, state: &mut AppState) {
    files::stop_loading(state);
    let puzzle_choice = loaded.puzzle_choice();
    files::leave(state, Intent::Open(Box::new(loaded), puzzle_choice));
}
