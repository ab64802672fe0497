//! One line of data, and the items on it.

use std::fmt::Display;

use super::error::ReadError;
use super::symbols::{Meaning, is_variation};
use crate::text::excerpt;

#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Without its `//` comment.
    pub text: &'a str,
    /// Whether a blank line lies between it and the data before it.
    pub follows_blank: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str) -> Self {
        Self { number, text, follows_blank: false }
    }

    /// Enough of the line to tell what it is, however long it runs. A whole row always fits.
    pub fn opening(self) -> Self {
        let fits = |end: &usize| self.text.is_char_boundary(*end);
        let end = (0..=self.text.len().min(1 << 16)).rfind(fits).unwrap_or(0);
        Self { text: &self.text[..end], ..self }
    }

    pub fn error(&self, message: impl Display) -> ReadError {
        ReadError::at(self.number, message)
    }

    pub fn starts_second_board(&self) -> ReadError {
        let text = excerpt(self.trimmed());
        self.error(format!("'{text}' seems to start a second board; keep one board a file"))
    }

    pub fn is_empty(&self) -> bool {
        self.text.chars().all(is_separator)
    }

    pub fn starts_with_digit(&self) -> bool {
        self.text.trim_start_matches(is_separator).starts_with(|c: char| c.is_ascii_digit())
    }

    /// The text without indents, quotes and separators at either end.
    pub fn trimmed(&self) -> &'a str {
        self.text.trim_matches(is_separator)
    }

    pub fn items(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(is_separator).filter(|item| !item.is_empty())
    }

    /// The items, where a border's bars part them too.
    pub fn between_bars(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(|c| is_separator(c) || is_bar(c)).filter(|item| !item.is_empty())
    }

    /// The characters that are not separators.
    pub fn symbols(&self) -> impl Iterator<Item = char> + use<'a> {
        self.text.chars().filter(|&c| !is_separator(c) && !is_variation(c))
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

pub fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';') || is_padding(c)
}

/// Spaces of any kind, and the quotes that a spreadsheet adds.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{200b}')
}

/// An upright piece of a border.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦' | '｜')
}

/// Takes a row's number off its front: `4`, `| 4`, `4:` or `Row 4.`.
pub fn split_number(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches(|c| is_padding(c) || is_bar(c));
    let after = |word: &str| {
        let (head, rest) = text.split_at_checked(word.len())?;
        head.eq_ignore_ascii_case(word).then(|| rest.trim_start())
    };
    let text = after("row").or_else(|| after("rank")).unwrap_or(text);
    let (digits, rest) = text.split_at(text.bytes().take(9).take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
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
