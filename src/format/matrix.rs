//! The `matrix` format: rows of 0 and 1.

use std::io::{self, Write};

use super::error::ReadError;
use super::kind::Ones;
use super::line::Line;
use super::lines::Lines;
use super::rows::{Rows, SizeLine};
use crate::board::Board;
use crate::text::{excerpt, printable};

/// The symbols for an open and a forbidden square.
fn symbols(ones: Ones) -> [u8; 2] {
    match ones {
        Ones::Open => *b"10",
        Ones::Forbidden => *b"01",
    }
}

pub fn read(lines: &mut Lines, ones: Ones) -> Result<Board, ReadError> {
    let size = size_line(lines)?;
    if size.is_some() {
        lines.next_of_items();
    }
    let mut rows = Rows::new("put 0 or 1 in every square");
    while let Some(line) = rows.next_row(lines)? {
        if !is_evenly_spaced(&line) && is_bits(&line) {
            let found = excerpt(line.trimmed());
            return Err(line.error(format!("'{found}' is not a row; put one 0 or 1 in a cell")));
        }
        rows.push_row(&line, symbols(ones), |symbol, _| match symbol {
            '0' | '1' => Ok(symbol == char::from(symbols(ones)[0])),
            _ => Err(format!(
                "unknown symbol '{}' in '{}'; a matrix is one board of 0 and 1",
                printable(&symbol.to_string()),
                excerpt(line.trimmed())
            )),
        })?;
    }
    rows.into_board(size)
}

pub fn is_row(line: &Line) -> bool {
    is_bits(line) && is_evenly_spaced(line)
}

fn is_bits(line: &Line) -> bool {
    line.symbols().all(|c| matches!(c, '0' | '1'))
}

/// Either all apart or all together: `10 1` is not a row.
fn is_evenly_spaced(line: &Line) -> bool {
    line.items().nth(1).is_none() || line.items().all(|item| item.len() == 1)
}

/// A first line such as `10` can be a size or a row. The width of the next line tells which.
fn size_line<'a>(lines: &Lines<'a>) -> Result<Option<SizeLine<'a>>, ReadError> {
    let mut ahead = lines.ahead();
    let (Some(first), Some(second)) = (ahead.next_of_items(), ahead.next_of_items()) else {
        return Ok(None);
    };
    let width = second.symbols().count();
    let is_as_wide = first.symbols().count() == width;
    let is_one_by_one = first.trimmed() == "1" && is_as_wide && ahead.next_of_items().is_none();
    if !is_row(&first) && !is_as_wide {
        // It cannot be a row, so what is wrong with it as a size is the error to give.
        return SizeLine::parse(first).map(Some);
    }
    let fits_as_row = is_row(&first) && is_as_wide && !is_one_by_one;
    Ok(SizeLine::parse(first).ok().filter(|size| size.allows_width(width) && !fits_as_row))
}

pub fn write(board: &Board, ones: Ones, out: &mut impl Write) -> io::Result<()> {
    // A lone 1 above one more square would read as a size.
    if (board.width(), board.height()) == (1, 2) {
        writeln!(out, "1x2")?;
    }
    for y in (0..board.height()).rev() {
        let cells = board.plane().rank(y).iter().map(|&open| symbols(ones)[usize::from(!open)]);
        let mut row: Vec<_> = cells.flat_map(|cell| [cell, b' ']).collect();
        row.pop();
        row.push(b'\n');
        out.write_all(&row)?;
    }
    Ok(())
}
