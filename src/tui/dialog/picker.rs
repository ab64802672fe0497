//! A short list in a box: the command palette, and the pieces.

use super::{Filtered, Response};
use crate::board::Piece;
use crate::tui::keys::{Key, Shortcut};

#[derive(Clone, Copy)]
pub enum Pick {
    Key(Key),
    Piece(Piece),
}

pub struct Offer {
    pub name: String,
    pub detail: String,
    pick: Pick,
}

pub struct Picker {
    pub title: &'static str,
    pub help: &'static str,
    pub list: Filtered<Offer>,
    pub error: Option<String>,
    /// Reads what was typed, if no offer matches it.
    parse: fn(&str) -> Result<Pick, String>,
}

impl Picker {
    pub fn of_commands(shortcuts: &[Shortcut]) -> Self {
        let offer = |shortcut: &Shortcut| Offer {
            name: shortcut.name.to_owned(),
            detail: shortcut.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" "),
            pick: Pick::Key(shortcut.keys[0]),
        };
        // No one looks up how to move the cursor, so that comes last.
        let (moves, others): (Vec<_>, Vec<_>) =
            shortcuts.iter().map(offer).partition(|offer| offer.name.starts_with("move "));
        Self {
            title: "Commands",
            help: "No command has that in its name.",
            list: Filtered::new(others.into_iter().chain(moves).collect(), |offer| &offer.name),
            error: None,
            parse: |_| {
                Err("No command has that in its name; Backspace widens the filter.".to_owned())
            },
        }
    }

    pub fn of_pieces(present: Piece) -> Self {
        let offer = |(name, piece): (&str, Piece)| {
            let (short, long) = piece.leap();
            Offer {
                name: name.to_owned(),
                detail: format!("{short},{long}"),
                pick: Pick::Piece(piece),
            }
        };
        let mut list = Filtered::new(Piece::NAMED.map(offer).into(), |offer: &Offer| &offer.name);
        list.selected = Piece::NAMED.iter().position(|&(_, piece)| piece == present).unwrap_or(0);
        Self {
            title: "Piece: a name, or any leap such as 2,5",
            help: "Enter takes two numbers from 0 to 32 as a leap.",
            list,
            error: None,
            parse: |text| text.parse().map(Pick::Piece).map_err(|error| error.to_string()),
        }
    }

    pub fn on_key(&mut self, key: Key) -> Response<Pick> {
        self.error = None;
        match (key, self.list.chosen()) {
            (Key::ESC, _) => return Response::Cancel,
            (Key::ENTER, Some(offer)) => return Response::Submit(offer.pick),
            (Key::ENTER, None) => match (self.parse)(self.list.filter.value()) {
                Ok(pick) => return Response::Submit(pick),
                Err(error) => self.error = Some(error),
            },
            _ => self.list.on_key(key),
        }
        Response::Stay
    }

    pub fn paste(&mut self, text: &str) {
        self.error = None;
        self.list.paste(text);
    }
}
