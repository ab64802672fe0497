//! What a board file's line may hold: a size, squares, a comment.

use std::fmt::Display;

use super::error::ReadError;
use super::symbols::Meaning;
use crate::notation::Written;
use crate::table::{Line, TableError, is_bar, is_separator, split_number};
use crate::text::excerpt;

impl<'a> Line<'a> {
    pub fn error(&self, message: impl Display) -> ReadError {
        ReadError::at(self.number, message)
    }

    pub fn quoting(&self, cause: &str) -> ReadError {
        TableError::quoting(self, cause).into()
    }

    /// A line of grid symbols alone is always a row.
    pub fn is_grid_row(&self) -> bool {
        self.symbols().all(|c| Meaning::in_grid(c).is_some())
    }

    /// Takes `4` or `8x5`, which may be spaced as `8 x 5`.
    pub fn take_size(&mut self) -> &'a str {
        let text = self.text.trim_start_matches(is_separator);
        let mut size = self.take_item().unwrap_or_default();
        for _ in 0..2 {
            let goes_on = size.ends_with(['x', 'X', '×'])
                || self.items().next().is_some_and(|item| ["x", "X", "×"].contains(&item));
            if !goes_on || self.take_item().is_none() {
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
        match memchr::memchr(b'#', self.text.as_bytes()) {
            Some(hash) if !self.opening().is_grid_row() => {
                Self { text: &self.text[..hash], ..self }
            }
            _ => self,
        }
    }
}

/// Numbers need their brackets, which tell them from a size and a count.
pub fn parse_square(item: &str) -> Result<Written, String> {
    let is_plain = |square: &Written| !square.is_numeric() || item.starts_with('[');
    item.parse().ok().filter(is_plain).ok_or_else(|| {
        format!("'{}' is not a square; write b4, or x and y in brackets: [1,3]", excerpt(item))
    })
}

/// Whether the two lines are `3 #..` and `2 ...`, in which the `#` starts no comment.
pub fn are_numbered_rows(one: &Line, other: &Line) -> bool {
    let Some(((one, row), (other, below))) = split_number(one.text).zip(split_number(other.text))
    else {
        return false;
    };
    let symbols = |text| Line::new(0, text).symbols();
    let is_square = |c: char| !c.is_ascii_digit() && (Meaning::usually(c).is_some() || is_bar(c));
    one.abs_diff(other) == 1
        && symbols(below).next().is_some()
        && symbols(below).all(is_square)
        && symbols(row).count() == symbols(below).count()
}
