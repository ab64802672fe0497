//! Opening, saving and quitting, none of which drops an edit without asking.

use std::path::PathBuf;

use super::action::{Effect, Intent, SaveRequest, Ticket};
use super::document::Document;
use super::{App, Overlay, Prompt, Question, first_cursor, first_puzzle};
use crate::board::random::Recipe;
use crate::format::{Format, ReadError, ReadErrorKind};
use crate::store::{Loaded, Replace, SaveError, Source, Stamp, shown};
use crate::tui::geometry::Viewport;

impl App {
    pub(super) fn open(&mut self, source: Source, format: Option<Format>) {
        let ticket = self.await_board(&format!("Reading {}", source.name()));
        self.effects.push(Effect::Open(ticket, source, format));
    }

    pub(super) fn make(&mut self, recipe: Recipe) {
        let ticket = self.await_board("Making the board");
        self.effects.push(Effect::Make(ticket, recipe));
    }

    fn await_board(&mut self, doing: &str) -> Ticket {
        self.inform(format!("{doing}… Esc cancels."));
        *self.awaited_board.insert(self.tickets.next())
    }

    /// Tells whether this is the board that was being waited for.
    fn stop_waiting(&mut self, ticket: Ticket) -> bool {
        let is_awaited = self.awaited_board.take_if(|awaited| *awaited == ticket).is_some();
        self.notice.take_if(|_| is_awaited);
        is_awaited
    }

    pub(super) fn on_made(&mut self, ticket: Ticket, loaded: Loaded) {
        if self.stop_waiting(ticket) {
            self.leave(Intent::Open(Box::new(loaded)));
        }
    }

    pub(super) fn on_opened(
        &mut self,
        ticket: Ticket,
        source: Source,
        loaded: Result<Loaded, ReadError>,
    ) {
        if !self.stop_waiting(ticket) {
            return;
        }
        match (loaded, &mut self.overlay) {
            (Ok(loaded), _) => self.leave(Intent::Open(Box::new(loaded))),
            (Err(error), _) if error.kind() == ReadErrorKind::NeedsOnes => {
                self.overlay = Some(Overlay::Question(Question::Ones(source)));
            }
            (Err(error), Some(Overlay::Menu(menu))) => menu.refuse(error.in_file(&source.name())),
            (Err(error), _) => {
                let advice = if matches!(source, Source::Pasted(_)) {
                    " To check an answer, press v before pasting."
                } else {
                    ""
                };
                self.complain(format!("{}.{advice}", error.in_file(&source.name())));
            }
        }
    }

    /// Leaves the board, once the user has said what is to become of its edits.
    pub(super) fn leave(&mut self, intent: Intent) {
        if self.document.has_unsaved_edits() {
            self.overlay = Some(Overlay::Question(Question::Unsaved(intent)));
        } else {
            self.carry_out(intent);
        }
    }

    pub(super) fn carry_out(&mut self, intent: Intent) {
        let Intent::Open(loaded) = intent else { return self.effects.push(Effect::Quit) };
        self.document = Document::new(*loaded);
        self.cursor = first_cursor(self.board());
        self.puzzle = first_puzzle(self.board());
        self.viewport = Viewport::default();
        (self.overlay, self.drag) = (None, None);
        self.clear_activity();
    }

    /// Saves in place if the board is a file in one of our own formats, and else asks for a name.
    pub(super) fn save(&mut self, then: Option<Intent>) {
        let origin = self.document.origin();
        match &origin.source {
            Some(Source::File(path))
                if origin.format.keeps_everything() && origin.stamp.is_some() =>
            {
                self.save_to(path.clone(), then);
            }
            _ => self.ask(Prompt::save_as(then)),
        }
    }

    pub(super) fn save_to(&mut self, path: PathBuf, then: Option<Intent>) {
        let origin = self.document.origin();
        let keeps_format = origin.format.keeps_everything();
        let is_in_place = keeps_format && origin.source == Some(Source::File(path.clone()));
        let request = SaveRequest {
            path,
            format: if keeps_format { origin.format } else { Format::Grid },
            replace: origin
                .stamp
                .filter(|_| is_in_place)
                .map_or(Replace::Nothing, Replace::Unchanged),
            then,
        };
        if origin.has_comments {
            self.overlay = Some(Overlay::Question(Question::DropComments(request)));
        } else {
            self.write(request);
        }
    }

    pub(super) fn write(&mut self, request: SaveRequest) {
        self.effects.push(Effect::Save(request, self.document.to_file()));
    }

    pub(super) fn on_saved(&mut self, request: SaveRequest, result: Result<Stamp, SaveError>) {
        let name = shown(&request.path);
        match result {
            Ok(stamp) => {
                let mut text = format!("Saved {name}.");
                if let Some(Source::Recovered(copy)) = &self.document.origin().source {
                    self.effects
                        .push(Effect::Discard { copy: copy.clone(), saved: request.path.clone() });
                    text += " It replaces the recovered copy.";
                }
                self.inform(text);
                self.document.mark_saved(request.path, request.format, stamp);
                if let Some(intent) = request.then {
                    self.carry_out(intent);
                }
            }
            Err(SaveError::Io(error)) => {
                let mut prompt =
                    Prompt::save_as(request.then).holding(&request.path.to_string_lossy());
                prompt.error = Some(format!(
                    "Could not save {name}: {error}. Your edits are still here; try another name."
                ));
                self.ask(prompt);
            }
            Err(conflict) => {
                self.overlay = Some(Overlay::Question(Question::Replace(
                    request,
                    format!("{name} {conflict}"),
                )));
            }
        }
    }
}
