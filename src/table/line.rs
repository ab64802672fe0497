//! One line of text, and the signs that part its cells.

use crate::board::BoardError;
use crate::text::{after_prefix, excerpt};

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
        Self { text: front(self.text, 1 << 16), ..self }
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
}

/// As much of the text as fits into so many bytes.
pub fn front(text: &str, bytes: usize) -> &str {
    &text[..(0..=text.len().min(bytes)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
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
    let text =
        after_prefix("row", text).or(after_prefix("rank", text)).map_or(text, str::trim_start);
    let (digits, rest) = text.split_at(text.bytes().take(9).take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// An invisible character that asks for the one before it as text or as an emoji.
pub fn is_variation(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// Why some lines are no table.
#[derive(Debug)]
pub struct TableError {
    pub line: usize,
    pub message: String,
}

impl TableError {
    pub fn at(line: &Line, message: impl Into<String>) -> Self {
        Self { line: line.number, message: message.into() }
    }

    /// The line's own text, and then `cause`.
    pub fn quoting(line: &Line, cause: &str) -> Self {
        Self::at(line, format!("'{}' {cause}", excerpt(line.trimmed())))
    }

    pub fn second_board(line: &Line) -> Self {
        Self::quoting(line, "seems to start a second board; keep one board a file")
    }

    pub fn too_large(line: &Line) -> Self {
        Self::at(line, format!("this row is past the limit: {}", BoardError::BadSize))
    }
}
