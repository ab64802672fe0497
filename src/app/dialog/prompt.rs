//! Prompts for a line of text, or for the many lines of a pasted answer.

use tui_input::Input;

use super::line::line_edit;
use crate::app::document::Texts;
use crate::app::input::Key;
use crate::app::protocol::{Exportable, Intent};
use crate::platform::IS_BROWSER;
use crate::puzzle::Puzzle;

pub struct Prompt {
    pub title: &'static str,
    pub help: String,
    pub input: Input,
    pub error: Option<String>,
    pub purpose: Purpose,
}

#[derive(Clone)]
pub enum Purpose {
    GoTo,
    NewBoard,
    SaveAs(Option<Intent>),
    HandIn,
    Export(Box<Exportable>),
    Title,
    /// With the title that was just typed.
    About(String),
    Answer,
    Trace,
}

impl Prompt {
    pub fn new(title: &'static str, help: &str, purpose: Purpose) -> Self {
        Self { title, help: help.to_owned(), input: Input::default(), error: None, purpose }
    }

    pub fn holding(self, text: &str) -> Self {
        Self { input: Input::new(text.to_owned()), ..self }
    }

    pub fn go_to() -> Self {
        Self::new("Go to", "A square, such as b4 or 1,3.", Purpose::GoTo)
    }

    pub fn new_board() -> Self {
        let help = "A size, such as 12 or 16x9. Add a share to forbid at random, as in 12 20%, \
                    or order a puzzle, as in 8 7 moves unique.";
        Self::new("New board", help, Purpose::NewBoard)
    }

    pub fn save_as(then: Option<Intent>) -> Self {
        let help = if IS_BROWSER {
            "A name for the download, such as lesson.txt."
        } else {
            "A file name, such as lesson.txt or boards/lesson.txt."
        };
        Self::new("Save as", help, Purpose::SaveAs(then))
    }

    pub fn hand_in() -> Self {
        let when =
            if IS_BROWSER { "It is downloaded now." } else { "It is written after each try." };
        let help =
            format!("A file for your tries at the challenges, such as your name with .txt. {when}");
        Self::new("Hand in", &help, Purpose::HandIn)
    }

    pub fn title(texts: &Texts) -> Self {
        Self::new("Title", "What the board is called. It is saved in the file.", Purpose::Title)
            .holding(&texts.title)
    }

    pub fn about(title: String, texts: &Texts) -> Self {
        Self::new(
            "About",
            "One line on what the board teaches. The menu shows it.",
            Purpose::About(title),
        )
        .holding(&texts.about)
    }

    pub fn answer(puzzle: Puzzle) -> Self {
        let help = format!("Type or paste {}.", puzzle.row().answer_forms);
        Self::new("Check my answer", &help, Purpose::Answer)
    }

    pub fn trace() -> Self {
        let help = "Paste what your search printed: a line such as 'take b3' for each square that \
                    it takes, and 'queue c5' for each that it queues. Or list the squares in the \
                    order in which it takes them.";
        Self::new("Watch my own search", help, Purpose::Trace)
    }

    pub fn is_multiline(&self) -> bool {
        matches!(self.purpose, Purpose::Answer | Purpose::Trace)
    }

    pub fn type_key(&mut self, key: Key) {
        if let Some(edit) = line_edit(key) {
            self.error = None;
            self.input.handle(edit);
        }
    }

    /// All at once: a paste can be long.
    pub fn insert(&mut self, text: &str) {
        let text = if self.is_multiline() {
            text.to_owned()
        } else {
            text.trim_matches('\n').replace('\n', " ")
        };
        let (old, cursor) = (self.input.value(), self.input.cursor());
        let new: String =
            old.chars().take(cursor).chain(text.chars()).chain(old.chars().skip(cursor)).collect();
        self.input = Input::new(new).with_cursor(cursor + text.chars().count());
        self.error = None;
    }
}
