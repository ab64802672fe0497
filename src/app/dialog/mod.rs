//! The dialogs. Each keeps its own state, and its hints are the commands that it takes.

mod board_spec;
mod filtered;
mod help;
mod line;
mod menu;
mod picker;
mod prompt;
mod question;
mod variations;

use ratatui::layout::Rect;

pub use board_spec::parse_board_spec;
pub use filtered::Filtered;
pub use help::{Help, MOUSE};
pub use menu::{Menu, Preview};
pub use picker::{Offer, Picker};
pub use prompt::{Prompt, Purpose};
pub use question::Question;
pub use variations::{Row, Settled, Variations};

use super::command::Command::{self, Back, Confirm, Down, Up};
use super::command::Hint;
use super::input::Key;
use super::protocol::Effects;

/// Defines `Dialog` with a variant for each type, and the conversions into it.
macro_rules! dialogs {
    ($($name:ident),*) => {
        pub enum Dialog { $($name($name)),* }

        $(impl From<$name> for Dialog {
            fn from(dialog: $name) -> Self {
                Self::$name(dialog)
            }
        })*
    };
}

dialogs!(Help, Menu, Picker, Prompt, Question, Variations);

impl Dialog {
    pub fn hints(&self) -> Vec<Hint> {
        let (choose, go_ahead) = (Hint::new(&[Down, Up], "choose"), Confirm.hint("go ahead"));
        let (close, cancel) = (Back.hint("close"), Back.hint("cancel"));
        match self {
            Self::Help(_) => {
                vec![Hint::new(&[Command::Move(0, -1), Command::Move(0, 1)], "scroll"), close]
            }
            Self::Menu(menu) => {
                let mut hints = vec![choose, Confirm.hint("open"), close];
                hints.extend(menu.chosen_copy().map(|_| Command::DeleteCopy.hint("delete")));
                hints.push(Hint::new(&[], "Type to filter."));
                hints
            }
            Self::Picker(_) => vec![choose, go_ahead, cancel],
            Self::Prompt(prompt) if prompt.is_multiline() => {
                let (paste, new_line) =
                    (Command::Paste.hint("paste"), Command::NewLine.hint("new line"));
                // Both would not fit beside the rest.
                let last = if paste.is_offered() && prompt.input.value().is_empty() {
                    paste
                } else {
                    new_line
                };
                vec![go_ahead, last, Command::Recall.hint("last answer"), cancel]
            }
            Self::Prompt(_) => vec![go_ahead, cancel],
            Self::Variations(_) => {
                let change = Hint::new(&[Command::Move(-1, 0), Command::Move(1, 0)], "change");
                vec![choose, change, Confirm.hint("watch"), cancel]
            }
            Self::Question(question) => question.answers().into_iter().chain([cancel]).collect(),
        }
    }

    /// What `key` asks for here, unless it is text.
    pub fn command(&self, key: Key) -> Option<Command> {
        let key = match (self, key) {
            (Self::Question(_), Key::Char(c)) => Key::Char(c.to_ascii_lowercase()),
            _ => key,
        };
        let mut commands = self.hints().into_iter().flat_map(|hint| hint.commands);
        commands.find(|command| command.keys().contains(&key))
    }

    /// Selects the row that was clicked, and returns what else the click asks for.
    pub fn choose(&mut self, row: usize, effects: &mut Effects) -> Option<Command> {
        match self {
            Self::Menu(menu) => menu.browse(effects, |list| list.select(row)),
            Self::Picker(picker) => picker.browse(|list| list.select(row)),
            Self::Variations(form) => {
                form.select(row);
                return Some(Command::Move(1, 0));
            }
            Self::Help(_) | Self::Prompt(_) | Self::Question(_) => return None,
        }
        Some(Confirm)
    }

    /// Whether it asks for what a program printed.
    #[cfg(target_family = "wasm")]
    pub fn takes_output(&self) -> bool {
        matches!(self, Self::Prompt(prompt) if prompt.is_multiline())
    }

    /// Whether typing is all that can be done in it.
    #[cfg(target_family = "wasm")]
    pub fn needs_keyboard(&self) -> bool {
        match self {
            Self::Prompt(_) => true,
            Self::Variations(form) => form.rows()[form.selected].input.is_some(),
            _ => false,
        }
    }

    pub fn scroll(&mut self, down: i16, screen: Rect, effects: &mut Effects) {
        match self {
            Self::Help(help) => help.scroll(down, screen),
            Self::Menu(menu) => menu.browse(effects, |list| list.scroll(down.into())),
            Self::Picker(picker) => picker.browse(|list| list.scroll(down.into())),
            Self::Variations(form) => form.scroll(down),
            Self::Prompt(_) | Self::Question(_) => {}
        }
    }

    pub fn type_key(&mut self, key: Key, effects: &mut Effects) {
        match self {
            Self::Menu(menu) => menu.browse(effects, |list| list.type_key(key)),
            Self::Picker(picker) => picker.browse(|list| list.type_key(key)),
            Self::Prompt(prompt) => prompt.type_key(key),
            Self::Variations(form) => form.type_key(key),
            Self::Help(_) | Self::Question(_) => {}
        }
    }

    pub fn paste(&mut self, text: &str, effects: &mut Effects) {
        match self {
            Self::Menu(menu) => menu.browse(effects, |list| list.paste(text)),
            Self::Picker(picker) => picker.browse(|list| list.paste(text)),
            Self::Prompt(prompt) => prompt.insert(text),
            Self::Variations(form) => form.paste(text),
            Self::Help(_) | Self::Question(_) => {}
        }
    }
}
