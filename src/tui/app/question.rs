//! Questions that one key answers.

use crossterm::event::KeyCode;

use super::action::{Intent, SaveRequest};
use super::document::{Edit, Marks};
use super::keymap::Key;
use super::{App, Overlay};
use crate::claim::Claim;
use crate::format::{Format, Ones};
use crate::store::{Replace, Source};

pub enum Question {
    Unsaved(Intent),
    /// With what is in the way.
    Replace(SaveRequest, String),
    DropComments(SaveRequest),
    Ones(Source),
    MoveMarks(Claim, Marks),
}

impl Question {
    pub fn text(&self, app: &App) -> String {
        let name = app.document.name();
        match self {
            Self::Unsaved(Intent::Quit) => {
                format!("{name} has unsaved edits. Save them before you quit?")
            }
            Self::Unsaved(Intent::Open(_)) => {
                format!("{name} has unsaved edits. Save them before it is replaced?")
            }
            Self::Replace(_, conflict) => format!("{conflict}. Replace it?"),
            Self::DropComments(_) => {
                format!("{name} has comments, and the saved file will not. Save without them?")
            }
            Self::Ones(source) => {
                format!("{} is a matrix of 0 and 1. What does 1 mean?", source.name())
            }
            Self::MoveMarks(_, marks) => {
                let ends = app.namer().join(marks.start.into_iter().chain(marks.end), " to ");
                format!(
                    "Your path runs from {ends}, and the marks are elsewhere. Move the marks there?"
                )
            }
        }
    }

    /// The two answers and their keys. Esc is always a third.
    pub fn choices(&self) -> [(char, &'static str); 2] {
        match self {
            Self::Unsaved(_) => [('y', "save"), ('n', "discard")],
            Self::Replace(..) => [('y', "replace"), ('n', "keep the file")],
            Self::DropComments(_) => [('y', "save"), ('n', "do not save")],
            Self::Ones(_) => [('o', "open"), ('f', "forbidden")],
            Self::MoveMarks(..) => [('y', "move them"), ('n', "leave them")],
        }
    }
}

impl App {
    pub(super) fn question_key(&mut self, question: Question, key: Key) {
        let is_key = |&(choice, _): &(char, _)| {
            key == Key::Char(choice) || key == Key::Char(choice.to_ascii_uppercase())
        };
        match question.choices().iter().position(is_key) {
            Some(index) => self.on_answer(question, index == 0),
            None if key == Key::Special(KeyCode::Esc) => {}
            None => self.overlay = Some(Overlay::Question(question)),
        }
    }

    fn on_answer(&mut self, question: Question, is_first_choice: bool) {
        match (question, is_first_choice) {
            (Question::Unsaved(intent), true) => self.save(Some(intent)),
            (Question::Unsaved(intent), false) => self.carry_out(intent),
            (Question::Replace(request, _), true) => {
                self.write(SaveRequest { replace: Replace::Anything, ..request });
            }
            (Question::DropComments(request), true) => self.write(request),
            (Question::Replace(..) | Question::DropComments(_), false) => {
                self.inform("Not saved; W saves under another name.");
            }
            (Question::Ones(source), true) => self.open(source, Some(Format::Matrix(Ones::Open))),
            (Question::Ones(source), false) => {
                self.open(source, Some(Format::Matrix(Ones::Forbidden)));
            }
            (Question::MoveMarks(claim, marks), moves_them) => {
                if moves_them {
                    self.edit(Edit::Mark(marks));
                }
                self.check(claim);
            }
        }
    }
}
