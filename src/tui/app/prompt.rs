//! Prompts for a line of text, or for the many lines of a pasted answer.

use anyhow::{Result, anyhow, bail, ensure};
use crossterm::event::KeyCode;
use tui_input::{Input, InputRequest};

use super::action::Intent;
use super::document::{Edit, Texts};
use super::keymap::Key;
use super::{App, Overlay};
use crate::board::random::{Recipe, parse_percent};
use crate::claim::Claim;
use crate::notation::{Notation, Written, parse_size};
use crate::puzzle::Puzzle;

pub struct Prompt {
    pub title: &'static str,
    pub help: &'static str,
    pub input: Input,
    pub error: Option<String>,
    purpose: Purpose,
}

#[derive(Clone)]
enum Purpose {
    GoTo,
    NewBoard,
    SaveAs(Option<Intent>),
    Title,
    /// With the title that was just typed.
    About(String),
    Answer,
}

impl Prompt {
    fn new(title: &'static str, help: &'static str, purpose: Purpose) -> Self {
        Self { title, help, input: Input::default(), error: None, purpose }
    }

    pub fn holding(self, text: &str) -> Self {
        Self { input: Input::new(text.to_owned()), ..self }
    }

    pub fn go_to() -> Self {
        Self::new("Go to", "A square, such as b4 or 1,3.", Purpose::GoTo)
    }

    pub fn new_board() -> Self {
        let help =
            "A size, such as 12 or 16x9. Add a share, as in 12 20%, to forbid squares at random.";
        Self::new("New board", help, Purpose::NewBoard)
    }

    pub fn save_as(then: Option<Intent>) -> Self {
        Self::new(
            "Save as",
            "A file name, such as lesson.txt or boards/lesson.txt.",
            Purpose::SaveAs(then),
        )
    }

    pub fn title(texts: &Texts) -> Self {
        Self::new("Title", "What the board is called. It is saved in the file.", Purpose::Title)
            .holding(&texts.title)
    }

    fn about(title: String, texts: &Texts) -> Self {
        Self::new(
            "About",
            "One line on what the board teaches. The menu shows it.",
            Purpose::About(title),
        )
        .holding(&texts.about)
    }

    pub fn answer(puzzle: Puzzle) -> Self {
        let help = match puzzle {
            Puzzle::Path => {
                "Type or paste a path (a1 b3 d4, or [[0,0],[1,2]]), a program's whole output, a number of moves, or none."
            }
            Puzzle::Placement => {
                "Type or paste the squares of your knights, or just how many there are."
            }
        };
        Self::new("Check my answer", help, Purpose::Answer)
    }

    pub fn is_multiline(&self) -> bool {
        matches!(self.purpose, Purpose::Answer)
    }

    /// All at once: a paste can be long.
    pub fn insert(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text =
            if self.is_multiline() { text } else { text.trim_matches('\n').replace('\n', " ") };
        let (old, cursor) = (self.input.value(), self.input.cursor());
        let new: String =
            old.chars().take(cursor).chain(text.chars()).chain(old.chars().skip(cursor)).collect();
        self.input = Input::new(new).with_cursor(cursor + text.chars().count());
        self.error = None;
    }
}

/// What a key does to a line of text.
pub fn line_edit(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(c) => InputRequest::InsertChar(c),
        Key::Special(KeyCode::Backspace) | Key::Ctrl('h') => InputRequest::DeletePrevChar,
        Key::Special(KeyCode::Delete) => InputRequest::DeleteNextChar,
        Key::Special(KeyCode::Left) => InputRequest::GoToPrevChar,
        Key::Special(KeyCode::Right) => InputRequest::GoToNextChar,
        Key::Special(KeyCode::Home) | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::Special(KeyCode::End) | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        _ => return None,
    })
}

impl App {
    pub(super) fn ask(&mut self, prompt: Prompt) {
        self.overlay = Some(Overlay::Prompt(prompt));
    }

    pub(super) fn prompt_key(&mut self, mut prompt: Prompt, key: Key) {
        match key {
            Key::Special(KeyCode::Esc) => return,
            Key::Special(KeyCode::Enter) => {
                match self.submit(prompt.purpose.clone(), prompt.input.value().trim()) {
                    Ok(()) => return,
                    Err(error) => prompt.error = Some(error.to_string()),
                }
            }
            Key::Special(KeyCode::Up)
                if prompt.is_multiline() && prompt.input.value().is_empty() =>
            {
                prompt.insert(&self.last_answer);
            }
            Key::Ctrl('j') | Key::Alt(KeyCode::Enter) if prompt.is_multiline() => {
                prompt.insert("\n");
            }
            _ => {
                if let Some(edit) = line_edit(key) {
                    prompt.error = None;
                    prompt.input.handle(edit);
                }
            }
        }
        self.ask(prompt);
    }

    fn submit(&mut self, purpose: Purpose, text: &str) -> Result<()> {
        let may_be_empty = matches!(purpose, Purpose::Title | Purpose::About(_));
        ensure!(may_be_empty || !text.is_empty(), "type something, or press Esc to cancel");
        match purpose {
            Purpose::GoTo => {
                let written: Written = text.parse()?;
                let square = written.on(self.board(), self.notation_of(written)?);
                self.put_cursor(square.map_err(|reason| anyhow!(reason))?);
            }
            Purpose::NewBoard => self.make(recipe(text, self.board().piece())?),
            Purpose::SaveAs(then) => self.save_to(text.into(), then),
            Purpose::Title => self.ask(Prompt::about(text.to_owned(), self.document.texts())),
            Purpose::About(title) => {
                self.edit(Edit::Describe(Texts { title, about: text.to_owned() }));
            }
            Purpose::Answer => {
                text.clone_into(&mut self.last_answer);
                self.offer_check(Claim::parse(text, self.board(), |written| {
                    self.notation_of(written)
                })?);
            }
        }
        Ok(())
    }

    fn notation_of(&self, written: Written) -> Result<Notation> {
        if self.document.origin().format.is_ambiguous(written, self.notation) {
            bail!(
                "on a contest board {written} could be a row and a column, or x and y; press Esc, and choose with y"
            );
        }
        Ok(self.notation)
    }
}

/// Reads `12`, `16x9` or `12 20%`.
fn recipe(text: &str, piece: crate::board::Piece) -> Result<Recipe> {
    let ((width, height), percent) = match (parse_size(text), text.rsplit_once(' ')) {
        (Ok(size), _) => (size, 0.0),
        (Err(reason), None) => bail!(reason),
        (Err(_), Some((size, share))) => (
            parse_size(size).map_err(|reason| anyhow!(reason))?,
            parse_percent(share).map_err(|reason| anyhow!(reason))?,
        ),
    };
    Ok(Recipe { width, height, percent, marks: true, piece })
}
