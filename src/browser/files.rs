//! The files that the user has handed to the page. They are kept until it is closed.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::storage;
use crate::format::{BoardFile, Format, ReadError, decode};
use crate::puzzle::Puzzle;
use crate::store::folder::{by_name, is_hand_in, is_marks, may_be_a_board};
use crate::store::link::{MOST_BOARDS, check_board};
use crate::store::{
    BuiltIn, Challenge, Entry, EntryKind, HandIn, Listing, Loaded, Source, Stamp, file_name,
};

/// Of a file or a paste.
pub const MOST_BYTES: usize = 2 << 20;
pub const TOO_LONG: &str = "it is longer than 2 MiB, which needs the installed knightlab";

#[derive(Default)]
pub struct Files {
    kept: BTreeMap<PathBuf, Vec<u8>>,
    /// Those that were chosen or dropped together, and are yet to be opened.
    received: Vec<(PathBuf, Vec<u8>)>,
}

/// What some files come to.
#[derive(Default)]
pub struct Opened {
    pub boards: Vec<Source>,
    pub tries: Option<HandIn>,
}

impl Files {
    pub fn receive(&mut self, name: &str, bytes: Vec<u8>) {
        self.received.push((name.into(), bytes));
    }

    pub fn has(&self, name: &Path) -> bool {
        self.kept.contains_key(name)
    }

    pub fn keep(&mut self, name: PathBuf, bytes: Vec<u8>) {
        self.kept.insert(name, bytes);
    }

    /// The text of the one file that was received, if that is `wanted` as a paste.
    pub fn take_text(&mut self, wanted: impl Fn(&str) -> bool) -> Option<String> {
        let [(_, bytes)] = &self.received[..] else { return None };
        let text = Some(decode(bytes).0.into_owned()).filter(|text| wanted(text))?;
        self.received.clear();
        Some(text)
    }

    /// Files that are plainly something else are passed over, as in a folder on a disk.
    pub fn take_received(&mut self) -> Result<Opened> {
        let (mut received, mut opened) = (std::mem::take(&mut self.received), Opened::default());
        received.sort_by(|one, other| by_name(one.0.as_ref(), other.0.as_ref()));
        for (path, bytes) in received {
            let name = file_name(&path);
            if is_hand_in(&bytes) {
                let tries = HandIn::from_json(&decode(&bytes).0)
                    .map_err(|error| anyhow!("{name}: {error}"))?;
                if opened.tries.replace(tries).is_some() {
                    bail!(
                        "there are several hand-ins among these; the installed knightlab marks them"
                    );
                }
            } else if may_be_a_board(&path) && !is_marks(&bytes) && !name.starts_with('.') {
                opened.boards.push(Source::File(path.clone()));
                self.keep(path, bytes);
            }
        }
        ensure!(
            opened.tries.is_some() || !opened.boards.is_empty(),
            "there is no board there. Save a spreadsheet as CSV first. To test or watch a \
             program's file, install knightlab"
        );
        Ok(opened)
    }

    pub fn load(&self, source: &Source, format: Option<Format>) -> Result<Loaded, ReadError> {
        let refusal = |cause: &str| ReadError::io(io::Error::other(cause));
        let copy;
        let bytes = match source {
            Source::BuiltIn(board) => Some(board.text.as_bytes()),
            Source::Pasted(text) => Some(text.as_bytes()),
            Source::File(path) => self.kept.get(path).map(Vec::as_slice),
            Source::Recovered(path) => {
                copy = storage::read_copy(path);
                copy.as_deref().map(str::as_bytes)
            }
            Source::StandardInput => None,
        };
        let bytes = bytes.ok_or_else(|| refusal("it is no longer there"))?;
        if bytes.len() > MOST_BYTES {
            return Err(refusal(TOO_LONG));
        }
        let parsed = BoardFile::parse(bytes, format)?;
        check_board(parsed.file.board()).map_err(|cause| refusal(&cause))?;
        let is_unsaved = matches!(source, Source::Pasted(_));
        Ok(Loaded {
            source: Some(source.clone()),
            parsed,
            stamp: Some(Stamp::default()),
            is_unsaved,
        })
    }

    /// The same challenges as the native program makes of these files, so that it can mark them.
    pub fn set_of(&self, boards: &[Source]) -> Result<Vec<Challenge>> {
        ensure!(boards.len() <= MOST_BOARDS, "a set in a browser has at most {MOST_BOARDS} boards");
        let mut set: Vec<Challenge> = Vec::new();
        for source in boards {
            let mut loaded = self.load(source, None).map_err(|error| {
                anyhow!("each file of a set must be a board: {}", error.in_file(&source.name()))
            })?;
            if let (Some(position), Puzzle::Placement) =
                (&loaded.parsed.position, loaded.puzzle_choice().puzzle)
            {
                *loaded.parsed.file.board_mut() = position.occupied()?;
            }
            let new = Challenge::of_set(loaded).map_err(|cause| anyhow!(cause))?;
            if set.iter().all(|old| old.id != new.id) {
                set.push(new);
            }
        }
        Ok(set)
    }

    /// The user's boards come before the built-in ones.
    pub fn list(&self, recovered: Vec<PathBuf>) -> Listing {
        let mut own: Vec<_> = self.kept.keys().cloned().collect();
        own.sort_by(|one, other| by_name(one.as_ref(), other.as_ref()));
        let built_in = BuiltIn::ALL.iter().chain(BuiltIn::CHALLENGES).copied().map(Source::BuiltIn);
        let sources =
            recovered.into_iter().map(Source::Recovered).chain(own.into_iter().map(Source::File));
        let entry = |source: Source| {
            let loaded = self.load(&source, None).ok();
            Entry::new(source.name(), EntryKind::Board(source), loaded)
        };
        let chooser =
            Entry::new("Choose a file of your own…".to_owned(), EntryKind::FileChooser, None);
        let mut entries: Vec<_> =
            [chooser].into_iter().chain(sources.chain(built_in).map(entry)).collect();
        entries.sort_by_key(Entry::group);
        Listing { place: None, entries }
    }
}
