//! The `contest` format: `n count` or `rows cols count`, then `row col` pairs.

use std::io::{self, Write};

use super::error::ReadError;
use super::items::{one_too_many, parse_count, too_few};
use super::lines::Lines;
use crate::board::{Board, Square};
use crate::notation::{Notation, Written, parse_side};
use crate::text::excerpt;

pub fn read(lines: &mut Lines) -> Result<Board, ReadError> {
    let header = lines.next_of_items().ok_or_else(|| lines.ended_early("the size is missing"))?;
    let mut numbers: Vec<_> = header.items().take(4).collect();
    if numbers.len() == 1
        && let Some(count) = lines.next_of_items()
    {
        numbers.push(count.trimmed());
    }
    let (rows, columns, count) = match numbers[..] {
        [side, count] => (side, side, count),
        [rows, columns, count] => (rows, columns, count),
        _ => {
            let found = excerpt(header.trimmed());
            return Err(header.error(format!("'{found}' should be 'n count' or 'rows cols count'")));
        }
    };
    let side = |text| parse_side(text).map_err(|error| header.error(error));
    let (height, width, count) = (side(rows)?, side(columns)?, parse_count(count, &header)?);

    let mut board = Board::new(width, height).map_err(|error| header.error(error))?;
    let mut listed = 0;
    while let Some(line) = lines.next_of_items() {
        let mut items = line.items();
        while let Some(row) = items.next() {
            let (Ok(row), Some(Ok(column))) = (row.parse(), items.next().map(str::parse)) else {
                let found = excerpt(line.trimmed());
                return Err(line.error(format!(
                    "'{found}' is not a row and a column; write a pair as 1 2, or a size as 8x5"
                )));
            };
            if listed == count {
                return Err(one_too_many(&line, &format!("'{row} {column}'"), count));
            }
            let square = Written::Numbers(row, column).on(&board, Notation::Rc);
            board
                .forbid(square.map_err(|reason| line.error(reason))?)
                .map_err(|error| line.error(error))?;
            listed += 1;
        }
        while let Some(square) =
            lines.next_if_square(|text| plain_pair(text, &board).filter(|_| listed < count))
        {
            board.forbid(square).map_err(|error| line.error(error))?;
            listed += 1;
        }
    }
    if listed < count { Err(too_few(&header, count, listed)) } else { Ok(board) }
}

/// Takes `3 2` off the front of `text`, if that is on the board.
fn plain_pair<'a>(text: &'a str, board: &Board) -> Option<(Square, &'a str)> {
    let number = |text: &'a str| {
        let (digits, rest) =
            text.split_at(text.bytes().take(4).take_while(u8::is_ascii_digit).count());
        Some((digits.parse::<u16>().ok()?, rest))
    };
    let (row, rest) = number(text)?;
    let (column, rest) = number(rest.strip_prefix(' ')?)?;
    let square = Square::new(column.checked_sub(1)?, board.height().checked_sub(row)?);
    board.contains(square).then_some((square, rest))
}

pub fn write(board: &Board, out: &mut impl Write) -> io::Result<()> {
    let (width, height, count) = (board.width(), board.height(), board.forbidden().count());
    // `1 1` and then `1 1` would also read as a matrix.
    if width == height && (width > 1 || count == 0) {
        writeln!(out, "{width} {count}")?;
    } else {
        writeln!(out, "{height} {width} {count}")?;
    }
    board
        .forbidden()
        .try_for_each(|square| writeln!(out, "{} {}", height - square.y(), square.x() + 1))
}
