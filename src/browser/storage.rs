//! What the browser keeps: progress, tries and unsaved edits for good, and the screen for a reload.
//! Each is the text that the native program would write to a file.

use std::io;
use std::path::{Path, PathBuf};

use super::page;
use crate::app::App;
use crate::store::{
    HandIn, Link, Progress, Scoreboard, Source, copy_name, file_name, is_name_of_a_copy,
};

const SCOREBOARD: &str = "challenges.json";
const TRIES: &str = "hand-in.json";

#[derive(Default)]
pub struct Storage {
    /// The name under which this tab keeps its unsaved edits, while it has any.
    copy: Option<String>,
    /// What was last stored for a reload.
    screen: String,
    tries: HandIn,
}

impl Storage {
    /// With the screen that this tab showed before it was reloaded.
    pub fn after_reload() -> Option<(Self, Link)> {
        let screen = page::stored_for_reload()?;
        let (copy, json) = screen.split_once('\n')?;
        let copy = Some(copy.to_owned()).filter(|name| !name.is_empty());
        let mut link = Link::from_json(json.as_bytes()).ok()?;
        let board = link.board.as_mut()?;
        board.is_unsaved = copy.is_some();
        if let Some(recovered) = copies().into_iter().find(|own| file_name(own) == board.name()) {
            board.source = Some(Source::Recovered(recovered));
        }
        Some((Self { copy, ..Self::default() }, link))
    }

    /// The copies of unsaved edits that other visits have left.
    pub fn recovered(&self) -> Vec<PathBuf> {
        copies().into_iter().filter(|copy| Some(file_name(copy)) != self.copy).collect()
    }

    /// Stores what has changed.
    pub fn keep(&mut self, app: &App) -> io::Result<()> {
        let tries = &app.state.progress.hand_in;
        let has_new_tries = *tries != std::mem::replace(&mut self.tries, tries.clone());
        let tries = if has_new_tries { add_tries(tries) } else { Ok(()) };
        self.keep_screen(app).and(tries)
    }

    fn keep_screen(&mut self, app: &App) -> io::Result<()> {
        let state = &app.state;
        if state.document.has_unsaved_edits() {
            self.copy.get_or_insert_with(|| free_name(&state.document.name()));
        } else if let Some(copy) = self.copy.take() {
            page::store(&copy, None);
        }
        let link = Link { set: state.progress.own_set().to_vec(), ..app.link() };
        let screen = format!("{}\n{}", self.copy.as_deref().unwrap_or_default(), link.to_json());
        if screen == self.screen {
            return Ok(());
        }
        self.screen = screen;
        let edits =
            self.copy.as_ref().map_or(Ok(()), |copy| store(copy, &state.to_file().to_string()));
        edits.and(page::store_for_reload(&self.screen).then_some(()).ok_or_else(refused))
    }
}

/// What cannot be read counts as empty. Storing then says what is wrong with it.
pub fn progress() -> Progress {
    let progress = Progress::new(scoreboard().unwrap_or_default());
    Progress { hand_in: tries().unwrap_or_default(), ..progress }
}

fn scoreboard() -> io::Result<Scoreboard> {
    page::stored(SCOREBOARD)
        .map_or(Ok(Scoreboard::default()), |text| Scoreboard::from_json(text.as_bytes()))
}

pub fn tries() -> io::Result<HandIn> {
    page::stored(TRIES).map_or(Ok(HandIn::default()), |text| HandIn::from_json(&text))
}

/// Another tab may have stored wins of its own meanwhile, and the same goes for tries.
pub fn add_wins(wins: &Scoreboard) -> io::Result<()> {
    let mut all = scoreboard()?;
    all.add(wins);
    store(SCOREBOARD, &all.to_json())
}

fn add_tries(new: &HandIn) -> io::Result<()> {
    let mut all = tries()?;
    all.add(new);
    store(TRIES, &all.to_json())
}

pub fn read_copy(copy: &Path) -> Option<String> {
    page::stored(&file_name(copy))
}

pub fn discard_copy(copy: &Path) {
    page::store(&file_name(copy), None);
}

fn copies() -> Vec<PathBuf> {
    let mut names = page::stored_keys();
    names.retain(|name| is_name_of_a_copy(name));
    names.sort();
    names.into_iter().map(PathBuf::from).collect()
}

fn free_name(board: &str) -> String {
    let mut names = (1..=u32::MAX).map(|number| copy_name(board, number));
    names.find(|name| page::stored(name).is_none()).unwrap_or_default()
}

fn store(key: &str, text: &str) -> io::Result<()> {
    page::store(key, Some(text)).then_some(()).ok_or_else(refused)
}

fn refused() -> io::Error {
    io::Error::other("the browser refuses to store anything more for this page")
}
