//! The lines of a file that hold data. Blank lines, `//` comments and `key:` lines are taken out
//! here, once for every format.

use std::fmt::Display;

use super::ReadError;
use super::preamble::is_row;
use crate::board::Square;
use crate::notation::Written;

/// Everything in a file besides the squares.
#[derive(Debug, Clone, Default)]
pub struct Notes<'a> {
    pub title: Option<String>,
    pub about: Option<String>,
    /// The first text above the data, which is the title if no `title:` line is.
    pub heading: Option<&'a str>,
    /// Lines such as `start: a1`. Three are enough to find a repeat.
    pub marks: Vec<Line<'a>>,
    /// Whether the file has text that writing it back would drop.
    pub has_comments: bool,
}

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

    /// Outside a grid any `#` starts a comment, unless the whole line is a row of a grid.
    pub fn without_hash_comment(self) -> Self {
        match self.text.bytes().position(|byte| byte == b'#') {
            Some(hash) if !is_row(&self) => Self { text: &self.text[..hash], ..self },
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

#[derive(Debug, Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
    pub notes: Notes<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0, notes: Notes::default() }
    }

    /// The lines to come, to be read without consuming them.
    pub fn ahead(&self) -> Self {
        Self { notes: Notes::default(), ..*self }
    }

    /// The next line of a format made of numbers and squares, where `#` starts a comment too.
    pub fn next_of_items(&mut self) -> Option<Line<'a>> {
        loop {
            let line = self.next()?;
            let data = line.without_hash_comment();
            if data.text.len() == line.text.len() {
                return Some(line);
            }
            self.notes.has_comments = true;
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

    /// Files away what is not data, and returns what is left.
    fn take_notes(&mut self, text: &'a str) -> &'a str {
        if is_wrapping(text) {
            return "";
        }
        if let Some(title) = value_of("title:", text) {
            self.notes.has_comments |= self.notes.title.is_some();
            self.notes.title.get_or_insert(title);
            return "";
        }
        if let Some(more) = value_of("about:", text) {
            let about = self.notes.about.get_or_insert_default();
            about.extend([if about.is_empty() { "" } else { " " }, &more]);
            return "";
        }
        let (mut data, comment) = text.split_at(text.find("//").unwrap_or(text.len()));
        self.notes.has_comments |= !comment.is_empty();
        if let Some(first_mark) = find_mark(data) {
            let marks = Line { number: self.number, text: &data[first_mark..], gap: Gap::Nothing };
            if self.notes.marks.len() < 3 {
                self.notes.marks.push(marks.without_hash_comment());
            }
            self.notes.has_comments |= marks.text.contains('#');
            data = &data[..first_mark];
        }
        data
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut gap = Gap::Nothing;
        loop {
            let raw = self.next_raw()?;
            let may_have_notes =
                memchr::memchr2(b':', b'/', raw.as_bytes()).is_some() || is_wrapping(raw);
            let text = if may_have_notes { self.take_notes(raw) } else { raw };
            if !text.chars().all(is_separator) {
                return Some(Line { number: self.number, text, gap });
            }
            gap = match gap {
                _ if may_have_notes => gap,
                Gap::Nothing | Gap::Blank if text.contains([',', ';', '\t']) => {
                    Gap::EmptyRow(self.number)
                }
                Gap::Nothing => Gap::Blank,
                _ => gap,
            };
        }
    }
}

/// A Markdown fence, or the line by which Excel names its separator.
fn is_wrapping(text: &str) -> bool {
    text.starts_with("```") || (text.starts_with("sep=") && text.len() == "sep=,".len())
}

/// What follows `key` at the start of `text`, in either letter case.
pub fn after_key<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    let (head, rest) = text.trim_start_matches(is_padding).split_at_checked(key.len())?;
    head.eq_ignore_ascii_case(key).then_some(rest)
}

/// The value is verbatim, unless a spreadsheet has quoted the whole line.
fn value_of(key: &str, text: &str) -> Option<String> {
    let value = after_key(key, text)?;
    Some(match value.rsplit_once('"') {
        Some((inside, _)) if text.trim_start().starts_with('"') => {
            inside.trim().replace("\"\"", "\"")
        }
        _ => value.trim().to_owned(),
    })
}

/// Where `start:` or `end:` begins, if it opens the line or follows a list written on one line.
fn find_mark(text: &str) -> Option<usize> {
    if after_key("start:", text).or_else(|| after_key("end:", text)).is_some() {
        return Some(0);
    }
    let before_colon = &text[..text.find(':')?];
    let key = before_colon.rsplit(is_separator).next()?;
    let is_key = key.eq_ignore_ascii_case("start") || key.eq_ignore_ascii_case("end");
    let is_data =
        text.trim_start().starts_with(|c: char| c.is_ascii_digit()) && !before_colon.contains('#');
    (is_key && is_data).then_some(before_colon.len() - key.len())
}
