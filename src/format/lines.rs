//! The lines of a file that hold data. Blank lines, `//` comments and `key:` lines are taken out
//! here, once for every format.

use std::fmt::Display;

use super::error::ReadError;
use super::keys::KeyLines;
use super::line::{Gap, Line, is_separator};
use crate::board::Square;
use crate::notation::Written;

pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
    pub keys: KeyLines<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0, keys: KeyLines::default() }
    }

    /// The lines to come, to be read without consuming them.
    pub fn ahead(&self) -> Self {
        Self { keys: KeyLines::default(), ..*self }
    }

    /// The next line of a format made of numbers and squares, where `#` starts a comment too.
    pub fn next_of_items(&mut self) -> Option<Line<'a>> {
        loop {
            let line = self.next()?;
            let data = line.without_hash_comment();
            if data.text.len() == line.text.len() {
                return Some(line);
            }
            self.keys.has_comments = true;
            if !data.trimmed().is_empty() {
                return Some(data);
            }
        }
    }

    /// Consumes the next line if it is one square such as `b4` and nothing else. Nearly every
    /// line of a long list is, and this skips all the leniency that it has no use for.
    pub fn next_if_square(&mut self, is_wanted: impl Fn(Square) -> bool) -> Option<Square> {
        let (square, rest) =
            Written::chess_prefix(self.rest).filter(|&(square, _)| is_wanted(square))?;
        self.rest = rest.strip_prefix('\n').or_else(|| rest.strip_prefix("\r\n"))?;
        self.number += 1;
        Some(square)
    }

    /// An error for data that should have come and did not.
    pub fn ended_early(&self, message: impl Display) -> ReadError {
        ReadError::at(self.number.max(1), message)
    }

    fn next_raw(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let (text, rest) = self.rest.split_at(end);
        self.rest = rest.strip_prefix("\r\n").or_else(|| rest.get(1..)).unwrap_or_default();
        self.number += 1;
        Some(text)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut gap = Gap::Nothing;
        loop {
            let raw = self.next_raw()?;
            let may_have_keys = KeyLines::may_be_in(raw);
            let text = if may_have_keys { self.keys.take(self.number, raw) } else { raw };
            if !text.chars().all(is_separator) {
                return Some(Line { number: self.number, text, gap });
            }
            gap = match gap {
                _ if may_have_keys => gap,
                Gap::Nothing | Gap::Blank if text.contains([',', ';', '\t']) => {
                    Gap::EmptyRow(self.number)
                }
                Gap::Nothing => Gap::Blank,
                _ => gap,
            };
        }
    }
}
