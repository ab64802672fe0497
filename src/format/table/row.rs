//! One row of a table, and its cells.

use crate::format::line::{Line, is_bar, is_separator};
use crate::format::symbols::{Alphabet, is_variation};

/// How a row falls into cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    /// Every symbol is a cell, and spaces mean nothing.
    Symbols,
    /// Every character is a cell, a space too.
    Characters,
    /// A spreadsheet's cells, which keep their places.
    At(char),
    /// Between the bars of a border.
    Bars,
    /// `[ ][x][ ]`
    Boxes,
}

#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    /// The whole line, for errors.
    pub line: Line<'a>,
    /// What has not been peeled off.
    pub text: &'a str,
    pub cut: Cut,
    /// How many lines of a border lie between it and the row above.
    pub rules_above: usize,
}

impl<'a> Row<'a> {
    pub fn new(line: Line<'a>) -> Self {
        Self { line, text: line.text, cut: Cut::Symbols, rules_above: 0 }
    }

    /// The text without separators at either end.
    pub fn content(&self) -> &'a str {
        self.text.trim_matches(is_separator)
    }

    /// Whether it is a spreadsheet's empty row.
    pub fn is_empty(&self) -> bool {
        self.text.chars().all(is_separator)
    }

    /// Gives each cell to `visit`, until that fails. A blank cell is empty.
    #[inline]
    pub fn each_cell<E>(
        &self,
        alphabet: &Alphabet,
        mut visit: impl FnMut(&'a str) -> Result<(), E>,
    ) -> Result<(), E> {
        match self.cut {
            Cut::Symbols => {
                let content = self.content();
                let is_spaced = content.contains(is_separator);
                content.split(is_separator).try_for_each(|word| {
                    if word.len() == 1 {
                        return visit(word);
                    }
                    // `10 1` is two cells and not three.
                    let is_number = is_spaced && word.contains(|c: char| c.is_ascii_digit());
                    if is_number || alphabet.meaning(word).is_some() {
                        return visit(word);
                    }
                    characters(word).try_for_each(&mut visit)
                })
            }
            Cut::Characters => characters(self.text).map(bare).try_for_each(visit),
            Cut::At(separator) => self.text.split([separator]).map(bare).try_for_each(visit),
            Cut::Bars => {
                self.text.split(is_bar).map(|cell| unrepeated(bare(cell))).try_for_each(visit)
            }
            Cut::Boxes => {
                let cells = self.text.trim_end().split_terminator(']');
                cells.map(|cell| bare(bare(cell).trim_start_matches('['))).try_for_each(visit)
            }
        }
    }

    /// The first cell that `is_wanted` accepts.
    pub fn find_cell(
        &self,
        alphabet: &Alphabet,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Option<&'a str> {
        self.each_cell(alphabet, |cell| if is_wanted(cell) { Err(cell) } else { Ok(()) }).err()
    }
}

/// A cell without the spaces, quotes and stray separators around it.
#[inline]
pub fn bare(cell: &str) -> &str {
    match *cell.as_bytes() {
        [byte] if byte > b'"' && byte != b',' && byte != b';' => cell,
        _ => cell.trim_matches(|c| is_separator(c) || is_variation(c)),
    }
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    let shown = text.char_indices().filter(|&(_, c)| !is_variation(c));
    shown.map(|(at, c)| &text[at..at + c.len_utf8()])
}

/// `###` fills one wide cell.
fn unrepeated(cell: &str) -> &str {
    match cell.chars().next() {
        Some(first) if !first.is_ascii_digit() && cell.chars().all(|c| c == first) => {
            &cell[..first.len_utf8()]
        }
        _ => cell,
    }
}
