//! What a key does in a dialog.

use crossterm::event::KeyCode;
use tui_input::InputRequest;

use crate::tui::keys::Key;

pub enum Response<T> {
    Stay,
    Cancel,
    Submit(T),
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
