//! What the user does with the keyboard and the mouse, whatever device reports it.

use std::fmt;

use ratatui::layout::Position;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Mouse(Mouse, Position),
    Paste(String),
    /// The screen now has this many columns and rows.
    Resize(u16, u16),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    Press(Button),
    Drag,
    Release,
    WheelUp,
    WheelDown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Arrow),
    Shift(Arrow),
    Enter,
    /// Only a browser tells it from Enter.
    ShiftEnter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// One that can be bound to nothing.
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Down,
    Up,
    Right,
}

impl Key {
    /// The key that types `c`.
    pub fn typing(c: char) -> Self {
        match c {
            '\r' => Self::Enter,
            '\t' => Self::Tab,
            '\n' => Self::Ctrl('j'),
            _ => Self::Char(c),
        }
    }

    /// The reverse of [`Self::typing`].
    pub fn character(self) -> Option<char> {
        match self {
            Self::Char(c) => Some(c),
            _ => "\r\t\n".chars().find(|&c| Self::typing(c) == self),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c @ 'A'..='Z') => write!(f, "Shift-{c}"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Arrow(arrow) => f.write_str(["←", "↓", "↑", "→"][arrow as usize]),
            Self::Shift(arrow) => write!(f, "Shift-{}", Self::Arrow(arrow)),
            Self::ShiftEnter => f.write_str("Shift-Enter"),
            Self::Delete => f.write_str("Del"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            Self::Other => f.write_str("That key"),
            named => write!(f, "{named:?}"),
        }
    }
}
