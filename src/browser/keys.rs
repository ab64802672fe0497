//! The browser's names of keys.

use crate::app::{Arrow, Key};

/// There is none for a key that is left to the browser.
pub fn named(name: &str, is_shifted: bool, is_control: bool) -> Option<Key> {
    if is_control {
        return (name == "z" && !is_shifted).then_some(Key::Ctrl('z'));
    }
    let arrow = if is_shifted { Key::Shift } else { Key::Arrow };
    Some(match name {
        "ArrowLeft" => arrow(Arrow::Left),
        "ArrowDown" => arrow(Arrow::Down),
        "ArrowUp" => arrow(Arrow::Up),
        "ArrowRight" => arrow(Arrow::Right),
        "Enter" if is_shifted => Key::ShiftEnter,
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        // Shift-Tab is the keyboard's way out of the page.
        "Tab" if !is_shifted => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        _ => Key::typing(name.parse().ok()?),
    })
}
