//! The lines of a file that hold data. Blank lines, `//` comments and `key:` lines are taken out
//! here, once for every format.

use std::fmt::Display;

use super::error::ReadError;
use super::keys::KeyLines;
use super::line::{Line, is_separator};
use crate::board::Square;
use crate::notation::Written;

/// The most bytes that a file may spend on anything but data, besides a share for each line of it.
const MOST_IDLE_BYTES: usize = 2 << 20;
const IDLE_BYTES_A_LINE: usize = 64;

#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    /// How many lines lie before `rest`.
    number: usize,
    /// The lines and bytes without data that were passed.
    idle: (usize, usize),
    pub keys: KeyLines<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0, idle: (0, 0), keys: KeyLines::default() }
    }

    /// The lines to come, to be read without consuming them.
    pub fn ahead(&self) -> Self {
        Self { keys: KeyLines::default(), ..*self }
    }

    /// The lines from here to where `later` has got to.
    pub fn up_to(&self, later: &Lines) -> Self {
        Self { rest: &self.rest[..self.rest.len() - later.rest.len()], ..self.ahead() }
    }

    /// The lines from where `later` has got to, with a fresh start.
    pub fn at(&self, later: &Lines) -> Self {
        let rest = &self.rest[self.rest.len() - later.rest.len()..];
        Self { rest, number: later.number, idle: (later.number, 0), keys: KeyLines::default() }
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
            if !data.is_empty() {
                return Some(data);
            }
            self.pass(line.text)?;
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

    /// The next line of data, or a spreadsheet's empty row: a line of separators alone.
    pub fn next_row(&mut self) -> Option<Line<'a>> {
        let mut follows_blank = false;
        loop {
            let raw = self.next_raw()?;
            let may_have_keys = KeyLines::may_be_in(raw);
            let text = if may_have_keys { self.keys.take(self.number, raw) } else { raw };
            let line = Line { number: self.number, text, follows_blank };
            if !text.chars().all(is_separator) {
                return Some(line);
            }
            self.pass(raw)?;
            if !may_have_keys && text.contains([',', ';', '\t']) {
                return Some(line);
            }
            follows_blank |= !may_have_keys;
        }
    }

    /// The next line as it stands, whatever it holds.
    pub fn next_raw(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let (text, rest) = self.rest.split_at(end);
        self.rest = rest.strip_prefix("\r\n").or_else(|| rest.get(1..)).unwrap_or_default();
        self.number += 1;
        Some(text)
    }

    /// Counts a line without data. Too many end the reading, so that junk is soon refused.
    pub fn pass(&mut self, text: &str) -> Option<()> {
        self.idle = (self.idle.0 + 1, self.idle.1 + text.len() + 1);
        let data_lines = self.number.saturating_sub(self.idle.0);
        if self.idle.1 <= MOST_IDLE_BYTES + IDLE_BYTES_A_LINE * data_lines {
            return Some(());
        }
        self.rest = "";
        let megabytes = MOST_IDLE_BYTES >> 20;
        let cause =
            format!("over {megabytes} MiB so far is words or blanks, so this is no board file");
        self.keys.refuse(self.number, cause);
        None
    }

    /// An error for data that should have come and did not.
    pub fn ended_early(&self, message: impl Display) -> ReadError {
        ReadError::at(self.number.max(1), message)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut follows_blank = false;
        loop {
            let line = self.next_row()?;
            if !line.is_empty() {
                return Some(Line { follows_blank: follows_blank || line.follows_blank, ..line });
            }
            follows_blank = true;
        }
    }
}
