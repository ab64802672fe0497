//! A list to choose from, filtered as one types.

use tui_input::{Input, InputRequest};

use super::line::line_edit;
use crate::app::input::Key;

const PAGE: isize = 10;

pub struct Filtered<T> {
    items: Vec<T>,
    label: fn(&T) -> &str,
    pub filter: Input,
    /// The items that pass the filter, by index.
    matches: Vec<usize>,
    pub selected: usize,
}

impl<T> Filtered<T> {
    pub fn new(items: Vec<T>, label: fn(&T) -> &str) -> Self {
        let matches = (0..items.len()).collect();
        Self { items, label, filter: Input::default(), matches, selected: 0 }
    }

    pub fn matches(&self) -> impl ExactSizeIterator<Item = &T> {
        self.matches.iter().map(|&index| &self.items[index])
    }

    pub fn chosen(&self) -> Option<&T> {
        self.items.get(*self.matches.get(self.selected)?)
    }

    /// The filter stays.
    pub fn replace_items(&mut self, items: Vec<T>) {
        self.items = items;
        self.apply_filter();
    }

    pub fn scroll(&mut self, down: isize) {
        self.select(self.selected.saturating_add_signed(down));
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.matches.len().saturating_sub(1));
    }

    pub fn type_key(&mut self, key: Key) {
        match key {
            Key::PageUp => self.scroll(-PAGE),
            Key::PageDown => self.scroll(PAGE),
            Key::Home => self.scroll(isize::MIN),
            Key::End => self.scroll(isize::MAX),
            _ => {
                let change = line_edit(key).and_then(|edit| self.filter.handle(edit));
                if change.is_some_and(|change| change.value) {
                    self.apply_filter();
                }
            }
        }
    }

    pub fn paste(&mut self, text: &str) {
        const LONGEST_NAME: usize = 255;
        for c in text.chars().filter(|c| !c.is_control()).take(LONGEST_NAME) {
            self.filter.handle(InputRequest::InsertChar(c));
        }
        self.apply_filter();
    }

    /// A label passes if it has every word. Those that begin with the filter come first.
    fn apply_filter(&mut self) {
        let filter = self.filter.value().trim().to_lowercase();
        let found = self.items.iter().enumerate().filter_map(|(index, item)| {
            let label = (self.label)(item).to_lowercase();
            let passes = filter.split_whitespace().all(|word| label.contains(word));
            let is_named = label == filter || label.starts_with(&format!("{filter} "));
            passes.then(|| (!is_named, !label.starts_with(&filter), index))
        });
        let mut found: Vec<_> = found.collect();
        found.sort_unstable();
        self.matches = found.into_iter().map(|(.., index)| index).collect();
        self.selected = 0;
    }
}
