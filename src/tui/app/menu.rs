//! The board menu: a filtered list with a preview.

use std::io;
use std::path::{Path, PathBuf};

use crossterm::event::KeyCode;
use tui_input::{Input, InputRequest};

use super::action::{Effect, Ticket};
use super::keymap::Key;
use super::prompt::line_edit;
use super::{App, Overlay};
use crate::format::{BoardFile, ReadError, ReadErrorKind};
use crate::store::{Entry, EntryKind, Listing, Loaded, shown};

const PAGE: isize = 10;

#[derive(Default)]
pub struct Menu {
    /// There is none until the first folder has been read.
    pub listing: Option<Listing>,
    pub filter: Input,
    /// The entries that pass the filter, by index.
    matches: Vec<usize>,
    pub selected: usize,
    pub preview: Preview,
    awaited_listing: Option<Ticket>,
    awaited_preview: Option<Ticket>,
}

#[derive(Default)]
pub enum Preview {
    #[default]
    Nothing,
    Board(BoardFile),
    Remark(&'static str),
    Problem(String),
}

impl Menu {
    pub fn matches(&self) -> impl ExactSizeIterator<Item = &Entry> {
        let entries = self.listing.as_ref().map_or(&[][..], |listing| &listing.entries);
        self.matches.iter().map(|&index| &entries[index])
    }

    fn chosen(&self) -> Option<&Entry> {
        self.listing.as_ref()?.entries.get(*self.matches.get(self.selected)?)
    }

    pub fn refuse(&mut self, reason: String) {
        self.awaited_preview = None;
        self.preview = Preview::Problem(reason);
    }

    /// Names that begin with the filter come before names that only contain it.
    fn apply_filter(&mut self) {
        let filter = self.filter.value().trim().to_lowercase();
        let entries = self.listing.iter().flat_map(|listing| &listing.entries).enumerate();
        let found = entries.filter_map(|(index, entry)| {
            Some((entry.label.to_lowercase().find(&filter)? > 0, index))
        });
        let mut found: Vec<_> = found.collect();
        found.sort_unstable();
        self.matches = found.into_iter().map(|(_, index)| index).collect();
        self.selected = 0;
    }

    fn select_by(&mut self, offset: isize) {
        self.selected =
            self.selected.saturating_add_signed(offset).min(self.matches.len().saturating_sub(1));
    }
}

impl App {
    pub(super) fn open_menu(&mut self, folder: PathBuf) {
        self.enter_folder(Menu::default(), folder);
    }

    fn enter_folder(&mut self, mut menu: Menu, folder: PathBuf) {
        let ticket = *menu.awaited_listing.insert(self.tickets.next());
        self.effects.push(Effect::List(ticket, folder));
        self.overlay = Some(Overlay::Menu(menu));
    }

    pub(super) fn menu_key(&mut self, mut menu: Menu, key: Key) {
        let before = menu.chosen().cloned();
        match (key, before.as_ref().map(|entry| entry.kind.clone())) {
            (Key::Special(KeyCode::Esc), _) => return self.awaited_board = None,
            (Key::Special(KeyCode::Enter), Some(EntryKind::Folder(folder))) => {
                menu.filter.reset();
                return self.enter_folder(menu, folder);
            }
            (Key::Special(KeyCode::Enter), Some(EntryKind::Board(source))) => {
                self.open(source, None);
            }
            (Key::Special(KeyCode::Up), _) => menu.select_by(-1),
            (Key::Special(KeyCode::Down), _) => menu.select_by(1),
            (Key::Special(KeyCode::PageUp), _) => menu.select_by(-PAGE),
            (Key::Special(KeyCode::PageDown), _) => menu.select_by(PAGE),
            (Key::Special(KeyCode::Home), _) => menu.select_by(isize::MIN),
            (Key::Special(KeyCode::End), _) => menu.select_by(isize::MAX),
            _ => {
                if line_edit(key)
                    .and_then(|edit| menu.filter.handle(edit))
                    .is_some_and(|change| change.value)
                {
                    menu.apply_filter();
                }
            }
        }
        let has_moved = menu.chosen() != before.as_ref();
        self.overlay = Some(Overlay::Menu(menu));
        if has_moved {
            self.request_preview();
        }
    }

    pub(super) fn paste_into_menu(&mut self, text: &str) {
        const LONGEST_NAME: usize = 255;
        let Some(Overlay::Menu(menu)) = &mut self.overlay else { return };
        for c in text.chars().filter(|c| !c.is_control()).take(LONGEST_NAME) {
            menu.filter.handle(InputRequest::InsertChar(c));
        }
        menu.apply_filter();
        self.request_preview();
    }

    fn request_preview(&mut self) {
        let Some(Overlay::Menu(menu)) = &mut self.overlay else { return };
        let ticket = *menu.awaited_preview.insert(self.tickets.next());
        menu.preview = match menu.chosen().map(|entry| &entry.kind) {
            None => Preview::Remark("No name here has that in it; Backspace widens the filter."),
            Some(EntryKind::Folder(_)) => Preview::Remark("A folder: Enter goes into it."),
            Some(EntryKind::Board(source)) => {
                self.effects.push(Effect::Preview(ticket, source.clone()));
                Preview::Nothing
            }
        };
    }

    pub(super) fn on_listed(
        &mut self,
        ticket: Ticket,
        folder: &Path,
        listing: io::Result<Listing>,
    ) {
        let Some(Overlay::Menu(menu)) = &mut self.overlay else { return };
        match listing {
            _ if menu.awaited_listing != Some(ticket) => {}
            Ok(listing) => {
                menu.listing = Some(listing);
                menu.apply_filter();
                self.request_preview();
            }
            Err(error) => menu.refuse(format!("{}: {error}", shown(folder))),
        }
    }

    pub(super) fn on_previewed(&mut self, ticket: Ticket, loaded: Result<Loaded, ReadError>) {
        let Some(Overlay::Menu(menu)) = &mut self.overlay else { return };
        menu.preview = match loaded {
            _ if menu.awaited_preview != Some(ticket) => return,
            Ok(loaded) => Preview::Board(loaded.parsed.file),
            Err(error) if error.kind() == ReadErrorKind::NeedsOnes => {
                Preview::Remark("A matrix of 0 and 1. Enter asks what 1 means, and opens it.")
            }
            Err(error) => {
                Preview::Problem(error.in_file(menu.chosen().map_or("", |entry| &entry.label)))
            }
        };
    }
}
