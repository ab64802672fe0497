//! The board menu: a filtered list with a preview.

use std::io;
use std::path::{Path, PathBuf};

use super::Filtered;
use crate::app::command::Command::Confirm;
use crate::app::input::Key::Backspace;
use crate::app::protocol::{Effect, Effects, Ticket};
use crate::format::{BoardFile, ReadError, ReadErrorKind};
use crate::store::{Entry, EntryKind, Listing, Loaded, Source, shown};

pub struct Menu {
    /// The folder's name, unless it is the current one.
    pub place: Option<String>,
    pub list: Filtered<Entry>,
    pub preview: Preview,
    awaited_listing: Ticket,
    awaited_preview: Option<Ticket>,
}

pub enum Preview {
    Nothing,
    Board(Box<BoardFile>),
    Remark(String),
    Problem(String),
}

impl Menu {
    pub fn new(folder: PathBuf, effects: &mut Effects) -> Self {
        Self {
            place: None,
            list: Filtered::new(Vec::new(), |entry| &entry.words),
            preview: Preview::Nothing,
            awaited_listing: effects.request(|ticket| Effect::List(ticket, folder)),
            awaited_preview: None,
        }
    }

    pub fn refuse(&mut self, reason: String) {
        self.awaited_preview = None;
        self.preview = Preview::Problem(reason);
    }

    /// Goes into the chosen folder, or returns the chosen board.
    pub fn confirm(&mut self, effects: &mut Effects) -> Option<Source> {
        match self.list.chosen()?.kind.clone() {
            EntryKind::Board(source) => return Some(source),
            EntryKind::FileChooser => effects.push(Effect::ChooseFiles),
            EntryKind::Folder(folder) => {
                self.list.filter.reset();
                self.awaited_listing = effects.request(|ticket| Effect::List(ticket, folder));
            }
        }
        None
    }

    /// The chosen entry, if it is a copy of unsaved edits.
    pub fn chosen_copy(&self) -> Option<&PathBuf> {
        match &self.list.chosen()?.kind {
            EntryKind::Board(Source::Recovered(copy)) => Some(copy),
            _ => None,
        }
    }

    /// Changes the list, and the preview with it.
    pub fn browse(&mut self, effects: &mut Effects, change: impl FnOnce(&mut Filtered<Entry>)) {
        let before = self.list.chosen().cloned();
        change(&mut self.list);
        if self.list.chosen() != before.as_ref() {
            self.request_preview(effects);
        }
    }

    fn request_preview(&mut self, effects: &mut Effects) {
        self.awaited_preview = None;
        self.preview = match self.list.chosen().map(|entry| &entry.kind) {
            None => Preview::Remark(format!(
                "No name here has that in it; {Backspace} widens the filter."
            )),
            Some(EntryKind::FileChooser) => Preview::Remark(format!(
                "{Confirm} lets you choose a board's file. Choose several to play them as a set. \
                 You can also drop files on this page, or paste a board."
            )),
            Some(EntryKind::Folder(_)) => {
                Preview::Remark(format!("A folder: {Confirm} goes into it."))
            }
            Some(EntryKind::Board(source)) => {
                self.awaited_preview =
                    Some(effects.request(|ticket| Effect::Preview(ticket, source.clone())));
                Preview::Nothing
            }
        };
    }

    pub fn on_listed(
        &mut self,
        ticket: Ticket,
        folder: &Path,
        listing: io::Result<Listing>,
        effects: &mut Effects,
    ) {
        match listing {
            _ if self.awaited_listing != ticket => {}
            Ok(Listing { place, entries }) => {
                self.place = place;
                self.list.replace_items(entries);
                self.request_preview(effects);
            }
            Err(error) => self.refuse(format!("{}: {error}", shown(folder))),
        }
    }

    pub fn on_previewed(&mut self, ticket: Ticket, loaded: Result<Loaded, ReadError>) {
        self.preview = match loaded {
            _ if self.awaited_preview != Some(ticket) => return,
            Ok(loaded) => Preview::Board(Box::new(loaded.parsed.file)),
            Err(error) if error.kind() == ReadErrorKind::NeedsOnes => Preview::Remark(format!(
                "A matrix of 0 and 1. {Confirm} asks what 1 means, and opens it."
            )),
            Err(error) => {
                Preview::Problem(error.in_file(self.list.chosen().map_or("", |entry| &entry.label)))
            }
        };
    }
}
