//! Keys, and the tables that bind them. Each activity has a table of its own, and the tables drive
//! dispatch, the hints, the help, the command palette and a test of the manual.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::listed::listed;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Alt(KeyCode),
    /// Of the arrows alone: with a letter, Shift makes another letter.
    Shift(KeyCode),
    Special(KeyCode),
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let held = |modifier| event.modifiers.contains(modifier);
        match (event.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
            (KeyCode::Char(c), true, false) => Self::Ctrl(c.to_ascii_lowercase()),
            (code, false, true) => Self::Alt(code),
            // Control and Alt together is AltGr, which some keyboards need for [ and ].
            (KeyCode::Char(c), ..) => Self::Char(c),
            (code @ (KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down), ..)
                if held(KeyModifiers::SHIFT) =>
            {
                Self::Shift(code)
            }
            (code, ..) => Self::Special(code),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Alt(code) => write!(f, "Alt-{code}"),
            Self::Shift(code) => write!(f, "Shift-{}", Self::Special(*code)),
            Self::Special(KeyCode::Left) => f.write_str("←"),
            Self::Special(KeyCode::Down) => f.write_str("↓"),
            Self::Special(KeyCode::Up) => f.write_str("↑"),
            Self::Special(KeyCode::Right) => f.write_str("→"),
            Self::Special(KeyCode::PageDown) => f.write_str("PgDn"),
            Self::Special(KeyCode::PageUp) => f.write_str("PgUp"),
            Self::Special(KeyCode::Enter) => f.write_str("Enter"),
            Self::Special(code) => write!(f, "{code}"),
        }
    }
}

impl Key {
    pub const ENTER: Self = Self::Special(KeyCode::Enter);
    pub const ESC: Self = Self::Special(KeyCode::Esc);
    pub const UP: Self = Self::Special(KeyCode::Up);
    pub const DOWN: Self = Self::Special(KeyCode::Down);
}

listed! {
    /// A heading of the help and of the manual.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Topic {
        Board,
        Solving,
        Playing,
        Stepping,
        Files,
    }
}

/// A command as the user knows it. Whoever shows one can run it by pressing its first key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shortcut {
    pub keys: &'static [Key],
    pub name: &'static str,
    /// There is none if it only stands in for another table's binding of the same key.
    pub topic: Option<Topic>,
    /// Its line in the help, which neighbours with the same text share.
    pub row: &'static str,
}

#[derive(Clone, Copy)]
pub struct Binding<C> {
    command: C,
    shortcut: Shortcut,
}

impl Topic {
    pub const fn bind<C>(self, command: C, keys: &'static [Key], name: &'static str) -> Binding<C> {
        Binding { command, shortcut: Shortcut { keys, name, topic: Some(self), row: name } }
    }
}

/// Gives a key that the help lists elsewhere a meaning of its own in one activity.
pub const fn rebind<C>(command: C, keys: &'static [Key]) -> Binding<C> {
    Binding { command, shortcut: Shortcut { keys, name: "", topic: None, row: "" } }
}

impl<C: Copy> Binding<C> {
    pub const fn in_row(self, row: &'static str) -> Self {
        Self { shortcut: Shortcut { row, ..self.shortcut }, ..self }
    }
}

pub struct Keymap<C: 'static>(pub &'static [Binding<C>]);

impl<C: Copy + PartialEq> Keymap<C> {
    pub fn command(&self, key: Key) -> Option<C> {
        let binding = self.0.iter().find(|binding| binding.shortcut.keys.contains(&key))?;
        Some(binding.command)
    }

    pub fn shortcuts(&self) -> Vec<Shortcut> {
        let shortcuts = self.0.iter().map(|binding| binding.shortcut);
        shortcuts.filter(|shortcut| shortcut.topic.is_some()).collect()
    }

    /// The first key that is bound to a command of this table.
    pub fn key(&self, command: C) -> Key {
        let binding = self.0.iter().find(|binding| binding.command == command);
        binding.expect("every command has a key").shortcut.keys[0]
    }

    pub fn hint(&self, commands: &[C], does: &'static str) -> Hint {
        Hint { keys: commands.iter().map(|&command| self.key(command)).collect(), does }
    }
}

/// Keys that matter now, and what they do in a word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub keys: Vec<Key>,
    pub does: &'static str,
}

impl Hint {
    pub fn new(keys: &[Key], does: &'static str) -> Self {
        Self { keys: keys.to_vec(), does }
    }
}

/// The lines of the help under one topic: keys, and what they do.
pub fn help_rows(shortcuts: &[Shortcut], topic: Topic) -> Vec<(String, &'static str)> {
    let own: Vec<_> = shortcuts.iter().filter(|shortcut| shortcut.topic == Some(topic)).collect();
    let row = |shortcuts: &[&Shortcut]| {
        // The first keys of all come before their second ones. Shift is said in words.
        let nth = |place| shortcuts.iter().filter_map(move |shortcut| shortcut.keys.get(place));
        let keys = (0..3).flat_map(nth).filter(|key| !matches!(key, Key::Shift(_)));
        (keys.map(Key::to_string).collect::<Vec<_>>().join(" "), shortcuts[0].row)
    };
    own.chunk_by(|one, other| one.row == other.row).map(row).collect()
}
