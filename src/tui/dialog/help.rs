//! The help, made from the keymaps.

use ratatui::layout::Rect;

use crate::tui::keys::{Key, Shortcut, Topic, help_rows};

pub const MOUSE: [&str; 2] = [
    "Click a square, a tab, an algorithm, a hint or the timeline. Wheel: zoom.",
    "Right-click or drag: forbid squares. Drag S or E to move it.",
];

type TopicRows = (Topic, Vec<(String, &'static str)>);

pub struct Help {
    topics: Vec<TopicRows>,
    /// The first of its rows that is shown.
    pub first_row: u16,
}

impl Help {
    pub fn new(shortcuts: &[Shortcut]) -> Self {
        Self {
            topics: Topic::ALL.map(|topic| (topic, help_rows(shortcuts, topic))).into(),
            first_row: 0,
        }
    }

    /// The topics in each column, on a screen this wide.
    pub fn columns(&self, screen_columns: u16) -> impl Iterator<Item = &[TopicRows]> {
        self.topics.chunks(self.topics.len().div_ceil(if screen_columns >= 78 { 2 } else { 1 }))
    }

    /// Its longest column, and the mouse.
    pub fn height(&self, screen_columns: u16) -> u16 {
        let rows =
            |topics: &[TopicRows]| topics.iter().map(|(_, rows)| rows.len() + 1).sum::<usize>();
        (self.columns(screen_columns).map(rows).max().unwrap_or(0) + MOUSE.len()) as u16
    }

    /// Tells whether the key was one that scrolls. Any other closes the help.
    pub fn scroll(&mut self, key: Key, screen: Rect) -> bool {
        let down = match key {
            Key::UP | Key::Char('k') => -1,
            Key::DOWN | Key::Char('j') => 1,
            _ => return false,
        };
        let most = self.height(screen.width).saturating_sub(screen.height.saturating_sub(2));
        self.first_row = self.first_row.saturating_add_signed(down).min(most);
        true
    }
}
