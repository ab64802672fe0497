//! A short list of commands in a box: the palette, and the pieces.

use super::Filtered;
use crate::app::command::Command::{self, Confirm};
use crate::app::command::Hint;
use crate::app::input::Key::{self, Backspace};
use crate::app::keymap::{self, Binding};
use crate::board::Piece;

pub struct Offer {
    pub name: String,
    pub detail: String,
    command: Command,
}

pub struct Picker {
    pub title: &'static str,
    pub help: String,
    pub list: Filtered<Offer>,
    pub error: Option<String>,
    /// Reads what was typed, if no offer matches it.
    parse: fn(&str) -> Result<Command, String>,
}

impl Picker {
    /// Those of the `hints` come first, as the bottom line has room for only some of them.
    pub fn of_commands(hints: &[Hint]) -> Self {
        let offer = |binding: &Binding| Offer {
            name: binding.name.to_owned(),
            detail: binding.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" "),
            command: binding.command,
        };
        let hinted = || hints.iter().flat_map(|hint| &hint.commands);
        let mut offers: Vec<_> = keymap::bindings().map(offer).collect();
        offers.sort_by_key(|offer| match hinted().position(|&own| own == offer.command) {
            Some(place) => (0, place),
            // No one looks up how to move the cursor.
            None => (1, usize::from(matches!(offer.command, Command::Move(..)))),
        });
        Self {
            title: "Commands",
            help: "No command has that in its name.".to_owned(),
            list: Filtered::new(offers, |offer| &offer.name),
            error: None,
            parse: |_| {
                Err(format!("No command has that in its name; {Backspace} widens the filter."))
            },
        }
    }

    pub fn of_pieces(present: Piece) -> Self {
        let offer = |(name, piece): (&str, Piece)| {
            let (short, long) = piece.leap();
            Offer {
                name: name.to_owned(),
                detail: format!("{short},{long}"),
                command: Command::SetPiece(piece),
            }
        };
        let mut list = Filtered::new(Piece::NAMED.map(offer).into(), |offer: &Offer| &offer.name);
        list.selected = Piece::NAMED.iter().position(|&(_, piece)| piece == present).unwrap_or(0);
        Self {
            title: "Piece: a name, or any leap such as 2,5",
            help: format!("{Confirm} takes two numbers from 0 to 32 as a leap."),
            list,
            error: None,
            parse: |text| text.parse().map(Command::SetPiece).map_err(|error| error.to_string()),
        }
    }

    /// The chosen command. If there is none, it shows why.
    pub fn confirm(&mut self) -> Option<Command> {
        let chosen = self.list.chosen().map(|offer| Ok(offer.command));
        let picked = chosen.unwrap_or_else(|| (self.parse)(self.list.filter.value()));
        picked.map_err(|error| self.error = Some(error)).ok()
    }

    pub fn browse(&mut self, change: impl FnOnce(&mut Filtered<Offer>)) {
        self.error = None;
        change(&mut self.list);
    }
}
