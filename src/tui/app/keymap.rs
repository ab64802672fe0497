//! The keys. This one table drives dispatch, the hints, the help and a test of the manual.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::tui::solution::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Columns right and ranks up.
    Move(i16, i16),
    GoTo,
    MarkStart,
    MarkEnd,
    ToggleForbidden,
    Undo,
    Redo,
    Describe,
    ZoomIn,
    ZoomOut,
    NextNotation,
    SwitchPuzzle,
    NextAlgorithm,
    Solve,
    Browse(Direction),
    Numbers,
    Proof,
    Check,
    Back,
    Trace,
    Play,
    Compare,
    NextRival,
    Seek(Seek),
    Faster,
    Slower,
    Follow,
    Menu,
    Save,
    SaveAs,
    New,
    Help,
    Quit,
    Interrupt,
    Suspend,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seek {
    Forward,
    Backward,
    NextMilestone,
    PreviousMilestone,
    First,
    Last,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Alt(KeyCode),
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

pub struct Binding {
    pub keys: &'static [(Key, Command)],
    pub does: &'static str,
}

impl Binding {
    pub fn label(&self) -> String {
        self.keys.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" ")
    }
}

pub struct Group {
    pub name: &'static str,
    pub bindings: &'static [Binding],
}

const fn bind(keys: &'static [(Key, Command)], does: &'static str) -> Binding {
    Binding { keys, does }
}

#[rustfmt::skip]
pub const KEYMAP: &[Group] = {
    use Command as C;
    use Key::{Char, Ctrl, Special};
    use KeyCode::{Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up};
    const LEFT: C = C::Move(-1, 0);
    const DOWN: C = C::Move(0, -1);
    const UP: C = C::Move(0, 1);
    const RIGHT: C = C::Move(1, 0);
    const FORWARD: C = C::Seek(Seek::Forward);
    const BACKWARD: C = C::Seek(Seek::Backward);
    &[
        Group { name: "Board", bindings: &[
            bind(&[(Special(Left), LEFT), (Special(Down), DOWN), (Special(Up), UP), (Special(Right), RIGHT)], "move the cursor"),
            bind(&[(Char('h'), LEFT), (Char('j'), DOWN), (Char('k'), UP), (Char('l'), RIGHT)], "the same; with Shift by 8"),
            bind(&[(Char('g'), C::GoTo)], "go to a typed square"),
            bind(&[(Char('s'), C::MarkStart), (Char('e'), C::MarkEnd)], "mark the start, the end"),
            bind(&[(Char('x'), C::ToggleForbidden)], "forbid or open a square"),
            bind(&[(Char('u'), C::Undo)], "undo"),
            bind(&[(Char('U'), C::Redo), (Ctrl('r'), C::Redo)], "redo"),
            bind(&[(Char('z'), C::ZoomIn), (Char('Z'), C::ZoomOut)], "zoom in, out"),
            bind(&[(Char('y'), C::NextNotation)], "next notation"),
        ]},
        Group { name: "Solving", bindings: &[
            bind(&[(Special(Tab), C::SwitchPuzzle)], "switch puzzle"),
            bind(&[(Char('a'), C::NextAlgorithm)], "next algorithm"),
            bind(&[(Special(Enter), C::Solve)], "solve, and follow edits"),
            bind(&[(Char(']'), C::Browse(Direction::Next)), (Char('['), C::Browse(Direction::Previous))], "next, previous path"),
            bind(&[(Char('d'), C::Numbers)], "distances, or the codes"),
            bind(&[(Char('m'), C::Proof)], "the pairs that prove it"),
            bind(&[(Char('v'), C::Check)], "check my answer"),
            bind(&[(Special(Esc), C::Back)], "cancel, back to editing"),
        ]},
        Group { name: "Stepping", bindings: &[
            bind(&[(Char('t'), C::Trace)], "step through the search"),
            bind(&[(Char(' '), C::Play)], "play, pause"),
            bind(&[(Char('n'), FORWARD), (Char('.'), FORWARD), (Special(PageDown), FORWARD)], "one step forward"),
            bind(&[(Char('p'), BACKWARD), (Char(','), BACKWARD), (Special(PageUp), BACKWARD)], "one step back"),
            bind(&[(Char('>'), C::Seek(Seek::NextMilestone)), (Char('<'), C::Seek(Seek::PreviousMilestone))], "next, previous milestone"),
            bind(&[(Special(Home), C::Seek(Seek::First)), (Special(End), C::Seek(Seek::Last))], "first, last step"),
            bind(&[(Char('+'), C::Faster), (Char('='), C::Faster), (Char('-'), C::Slower)], "faster (+ or =), slower"),
            bind(&[(Char('f'), C::Follow)], "cursor follows the search"),
            bind(&[(Char('c'), C::Compare), (Char('A'), C::NextRival)], "compare two; next rival"),
        ]},
        Group { name: "Files", bindings: &[
            bind(&[(Char('o'), C::Menu)], "open the board menu"),
            bind(&[(Char('w'), C::Save), (Ctrl('s'), C::Save)], "save"),
            bind(&[(Char('W'), C::SaveAs)], "save as"),
            bind(&[(Char('N'), C::New)], "new board"),
            bind(&[(Char('T'), C::Describe)], "set title and about line"),
            bind(&[(Char('?'), C::Help)], "help"),
            bind(&[(Char('q'), C::Quit), (Ctrl('c'), C::Interrupt)], "quit"),
            bind(&[(Ctrl('z'), C::Suspend)], "suspend"),
        ]},
    ]
};

/// What the help says of the mouse.
pub const MOUSE: [&str; 2] = [
    "Click: move the cursor, or seek on the timeline. Wheel: zoom.",
    "Right-click or drag: forbid squares. Drag S or E to move it.",
];

/// The groups in each column of the help, on a screen this wide.
pub fn help_columns(screen_columns: u16) -> impl Iterator<Item = &'static [Group]> {
    KEYMAP.chunks(if screen_columns >= 78 { KEYMAP.len() / 2 } else { KEYMAP.len() })
}

/// The height of the help: its longest column, and the mouse.
pub fn help_rows(screen_columns: u16) -> u16 {
    let rows =
        |groups: &[Group]| groups.iter().map(|group| group.bindings.len() + 1).sum::<usize>();
    (help_columns(screen_columns).map(rows).max().unwrap_or(0) + 1 + MOUSE.len()) as u16
}

fn bindings() -> impl Iterator<Item = (Key, Command)> {
    KEYMAP.iter().flat_map(|group| group.bindings).flat_map(|binding| binding.keys).copied()
}

impl Command {
    pub fn of(event: KeyEvent) -> Option<Self> {
        const STRIDE: i16 = 8;
        let bound = |key| bindings().find(|&(bound, _)| bound == key).map(|(_, command)| command);
        let key = Key::from(event);
        let unshifted = match key {
            Key::Char(c) if c.is_ascii_uppercase() => Some(Key::Char(c.to_ascii_lowercase())),
            _ => event.modifiers.contains(KeyModifiers::SHIFT).then_some(key),
        };
        match unshifted.and_then(bound) {
            Some(Self::Move(right, up)) => Some(Self::Move(right * STRIDE, up * STRIDE)),
            _ => bound(key),
        }
    }

    /// The first key that is bound to it.
    pub fn key(self) -> Option<Key> {
        bindings().find(|&(_, command)| command == self).map(|(key, _)| key)
    }
}
