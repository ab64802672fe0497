//! What the browser keeps: progress, tries, saved boards and unsaved edits for good, and the screen
//! for a reload. Each is the text that the native program would write to a file.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::page;
use crate::app::App;
use crate::store::{HandIn, Link, Progress, Scoreboard, Source, copy_name, copy_number, file_name};

const SCOREBOARD: &str = "challenges.json";
const TRIES: &str = "hand-in.json";
/// The number of the newest copy of unsaved edits.
const LAST_COPY: &str = "last-copy";
/// What the key of a saved board begins with.
const SAVED: &str = "saved/";

#[derive(Default)]
pub struct Storage {
    /// The name under which this tab keeps its unsaved edits, while it has any.
    copy: Option<String>,
    /// Those that were last stored.
    tries: HandIn,
}

impl Storage {
    /// With the screen that this tab showed before it was reloaded.
    pub fn after_reload() -> Option<(Self, Link)> {
        let text = page::stored_for_reload()?;
        let (copy, json) = text.split_once('\n')?;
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

    pub fn keep(&mut self, app: &App) -> io::Result<()> {
        let tries = &app.state.progress.hand_in;
        let mut added = Ok(());
        if *tries != self.tries {
            self.tries.clone_from(tries);
            added = add_tries(tries);
        }
        self.keep_screen(app).and(added)
    }

    fn keep_screen(&mut self, app: &App) -> io::Result<()> {
        let state = &app.state;
        if state.document.has_unsaved_edits() {
            self.copy.get_or_insert_with(|| free_name(&state.document.name()));
        } else if let Some(copy) = self.copy.take() {
            page::store(&copy, None);
        }
        let link = Link { set: state.progress.own_set().to_vec(), ..app.link() };
        let text = format!("{}\n{}", self.copy.as_deref().unwrap_or_default(), link.to_json());
        // Always, since another tab may have deleted the copy. A browser skips what is unchanged.
        let edits =
            self.copy.as_ref().map_or(Ok(()), |copy| store(copy, &state.to_file().to_string()));
        edits.and(page::store_for_reload(&text).then_some(()).ok_or_else(refused))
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

/// A win in the file stands, as it does when the native program goes on with a hand-in.
pub fn put_before_tries(mut file: HandIn) -> io::Result<HandIn> {
    file.add(&tries()?);
    store(TRIES, &file.to_json()).map(|()| file)
}

/// A page is not told if its download was refused or cancelled, so it keeps the board too.
pub fn save_board(name: &str, bytes: &[u8]) -> io::Result<()> {
    store(&format!("{SAVED}{name}"), &String::from_utf8_lossy(bytes))
}

/// Their names and texts.
pub fn saved_boards() -> impl Iterator<Item = (String, String)> {
    let board = |key: String| Some((key.strip_prefix(SAVED)?.to_owned(), page::stored(&key)?));
    page::stored_keys().into_iter().filter_map(board)
}

pub fn read_copy(copy: &Path) -> Option<String> {
    page::stored(&file_name(copy))
}

pub fn discard_copy(copy: &Path) {
    page::store(&file_name(copy), None);
}

/// Newest first.
fn copies() -> Vec<PathBuf> {
    let mut names = page::stored_keys();
    names.retain(|name| !name.starts_with(SAVED) && copy_number(name).is_some());
    names.sort_by_key(|name| Reverse(copy_number(name)));
    names.into_iter().map(PathBuf::from).collect()
}

/// No number is used twice, as the tab that had it may still be open.
fn free_name(board: &str) -> String {
    let last = page::stored(LAST_COPY).and_then(|text| text.parse::<u32>().ok());
    let number = last.unwrap_or(0).wrapping_add(1);
    page::store(LAST_COPY, Some(&number.to_string()));
    copy_name(board, number)
}

fn store(key: &str, text: &str) -> io::Result<()> {
    page::store(key, Some(text)).then_some(()).ok_or_else(refused)
}

fn refused() -> io::Error {
    io::Error::other("the browser refuses to store anything more for this page")
}
