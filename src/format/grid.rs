//! The `grid` format: one symbol a square.

use std::io::{self, Write};

use super::error::ReadError;
use super::line::Line;
use super::lines::Lines;
use super::rows::{Rows, SizeLine};
use super::symbols::Symbol;
use crate::board::{Board, Square};
use crate::text::{excerpt, printable};

/// Where a mark was found. Its rank is not known until the last row is.
#[derive(Clone, Copy)]
struct Found {
    line: usize,
    row: u16,
    column: u16,
}

#[derive(Default)]
struct Marks {
    start: Option<Found>,
    end: Option<Found>,
}

impl Marks {
    fn note(&mut self, symbol: Symbol, found: Found) -> Result<(), String> {
        let marks =
            [(Symbol::Start, "start", &mut self.start), (Symbol::End, "end", &mut self.end)];
        for (_, name, mark) in
            marks.into_iter().filter(|(own, ..)| [*own, Symbol::Both].contains(&symbol))
        {
            if let Some(first) = mark.replace(found) {
                return Err(format!(
                    "a second {name}; the first is on line {}, so keep one",
                    first.line
                ));
            }
        }
        Ok(())
    }
}

pub fn read(lines: &mut Lines) -> Result<Board, ReadError> {
    let has_size_line = lines.ahead().next().is_some_and(|line| is_size_line(&line));
    let size =
        has_size_line.then(|| lines.next_of_items()).flatten().map(SizeLine::parse).transpose()?;

    let mut rows = Rows::new("put . in open squares");
    let mut marks = Marks::default();
    while let Some(line) = rows.next_row(lines)? {
        if rows.height() > 0 && is_size_line(&line) {
            return Err(line.starts_second_board());
        }
        let row = rows.height();
        rows.push_row(&line, *b".#", |c, column| {
            let symbol = Symbol::of(c).ok_or_else(|| unknown_symbol(c, &line, row))?;
            if symbol.is_mark() {
                marks.note(symbol, Found { line: line.number, row, column })?;
            }
            Ok(symbol != Symbol::Forbidden)
        })?;
    }

    let mut board = rows.into_board(size)?;
    let top = board.height() - 1;
    let square = |found: Found| Square::new(found.column, top - found.row);
    let marked = board.set_start(marks.start.map(square)).and(board.set_end(marks.end.map(square)));
    marked.map_err(|error| ReadError::of_file(error.to_string()))?;
    Ok(board)
}

fn is_size_line(line: &Line) -> bool {
    line.starts_with_digit()
        && line.without_hash_comment().symbols().all(|c| c.is_ascii_digit() || "xX×".contains(c))
}

fn unknown_symbol(symbol: char, line: &Line, row: u16) -> String {
    let if_words = if row == 0 { "title:" } else { "//" };
    format!(
        "unknown symbol '{}' in '{}'; a row is made of . # S E, and words need {if_words} before them",
        printable(&symbol.to_string()),
        excerpt(line.trimmed())
    )
}

pub fn write(board: &Board, out: &mut impl Write) -> io::Result<()> {
    for y in (0..board.height()).rev() {
        let mut row: Vec<_> =
            board.plane().rank(y).iter().map(|&open| if open { b'.' } else { b'#' }).collect();
        for (mark, symbol) in [(board.start(), b'S'), (board.end(), b'E')] {
            if let Some(square) = mark.filter(|square| square.y() == y) {
                row[usize::from(square.x())] =
                    if board.start() == board.end() { b'B' } else { symbol };
            }
        }
        row.push(b'\n');
        out.write_all(&row)?;
    }
    Ok(())
}
