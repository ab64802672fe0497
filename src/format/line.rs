//! One line of data, and the items on it.

use std::fmt::Display;

use super::error::ReadError;
use super::symbols::Symbol;
use crate::text::excerpt;

/// What lies between a line and the data line before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    Nothing,
    Blank,
    /// A line of separators alone: a spreadsheet's empty row, with its line number.
    EmptyRow(usize),
}

#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Without its `//` comment.
    pub text: &'a str,
    pub gap: Gap,
}

impl<'a> Line<'a> {
    pub fn error(&self, message: impl Display) -> ReadError {
        ReadError::at(self.number, message)
    }

    pub fn starts_second_board(&self) -> ReadError {
        let text = excerpt(self.trimmed());
        self.error(format!("'{text}' seems to start a second board; keep one board a file"))
    }

    pub fn starts_with_digit(&self) -> bool {
        self.trimmed().starts_with(|c: char| c.is_ascii_digit())
    }

    /// The text without indents, quotes and separators at either end.
    pub fn trimmed(&self) -> &'a str {
        self.text.trim_matches(is_separator)
    }

    pub fn items(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(is_separator).filter(|item| !item.is_empty())
    }

    /// The characters that are not separators.
    pub fn symbols(&self) -> impl Iterator<Item = char> + use<'a> {
        self.text.chars().filter(|&c| !is_separator(c))
    }

    /// A line of grid symbols alone is always a row.
    pub fn is_grid_row(&self) -> bool {
        self.symbols().all(|c| Symbol::of(c).is_some())
    }

    /// Takes `4` or `8x5`, which may be spaced as `8 x 5`.
    pub fn take_size(&mut self) -> &'a str {
        let text = self.text.trim_start_matches(is_separator);
        let mut size = self.take_item().unwrap_or_default();
        while size.ends_with(['x', 'X', '×'])
            || self.items().next().is_some_and(|item| ["x", "X", "×"].contains(&item))
        {
            if self.take_item().is_none() {
                break;
            }
            size = &text[..text.len() - self.text.len()];
        }
        size
    }

    /// Takes the next word, or the next pair of brackets with what is in them.
    pub fn take_item(&mut self) -> Option<&'a str> {
        // The outer brackets of `[[1,3],[3,0]]` mean nothing.
        let text = self.text.trim_start_matches(|c| is_separator(c) || c == ']');
        let text = text
            .strip_prefix('[')
            .map(str::trim_start)
            .filter(|inner| inner.starts_with('['))
            .unwrap_or(text);
        let end = match text.as_bytes().first()? {
            b'[' | b'(' => text.find([']', ')']).map(|close| close + 1),
            _ => text.find(is_separator),
        };
        let (item, rest) = text.split_at(end.unwrap_or(text.len()));
        self.text = rest;
        Some(item)
    }

    /// Outside a grid any `#` starts a comment, unless the whole line is a row of a grid.
    pub fn without_hash_comment(self) -> Self {
        match self.text.bytes().position(|byte| byte == b'#') {
            Some(hash) if !self.is_grid_row() => Self { text: &self.text[..hash], ..self },
            _ => self,
        }
    }
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';') || is_padding(c)
}

/// Spaces of any kind, and the quotes that a spreadsheet adds.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{200b}')
}
