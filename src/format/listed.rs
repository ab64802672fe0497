//! The formats that list their forbidden squares after a size and a count: `list` and `contest`.

use super::error::ReadError;
use super::items::parse_square;
use super::lines::Lines;
use crate::board::{Board, Square};
use crate::notation::{Notation, Written, parse_side, parse_size};
use crate::table::{Line, TableError};
use crate::text::{counted, excerpt, grouped};

/// `4` or `8x5`, the count, then squares such as `b4` or `[1,3]`.
pub fn read_list(lines: &mut Lines) -> Result<Board, ReadError> {
    let mut line = lines.expect_items("the size is missing")?;
    let (width, height) = parse_size(line.take_size()).map_err(|error| line.error(error))?;
    let board = Board::new(width, height).map_err(|error| line.error(error))?;
    if line.is_empty() {
        let cause = "the count of forbidden squares is missing; put 0 after the size for none";
        match lines.expect_items(cause) {
            Err(_) if lines.keys.has_forbidden() => return Ok(board),
            next => line = next?,
        }
    }
    let take = |line: &mut Line| line.take_item().map(parse_square);
    read_squares(lines, line, board, Notation::Xy, take, |text, board| {
        Written::chess_prefix(text).filter(|&(square, _)| board.contains(square))
    })
}

/// `n count` or `rows cols count`, then `row col` pairs.
pub fn read_contest(lines: &mut Lines) -> Result<Board, ReadError> {
    let header = lines.expect_items("the size is missing")?;
    let (mut line, numbers) = (header, header.items().take(4).count());
    if numbers > 3 {
        return Err(header.quoting("should be 'n count' or 'rows cols count'"));
    }
    let mut side =
        || parse_side(line.take_item().unwrap_or_default()).map_err(|error| header.error(error));
    let height = side()?;
    let width = if numbers == 3 { side()? } else { height };
    let board = Board::new(width, height).map_err(|error| header.error(error))?;
    if numbers == 1 {
        line = lines.expect_items("the count of forbidden squares is missing")?;
    }
    let take = |line: &mut Line| {
        let (row, column) = (line.take_item()?, line.take_item().unwrap_or_default());
        let pair = row.parse().and_then(|row| Ok(Written::Numbers(row, column.parse()?)));
        Some(pair.map_err(|_| {
            let found = excerpt(format!("{row} {column}").trim_end());
            format!("'{found}' is not a row and a column; write a pair as 1 2, or a size as 8x5")
        }))
    };
    read_squares(lines, line, board, Notation::Rc, take, plain_pair)
}

/// Reads the count that opens `line`, and then forbids so many squares. `take` takes one off a
/// line in any spelling, and `take_plain` is the quick way for one that has a line to itself.
fn read_squares<'a>(
    lines: &mut Lines<'a>,
    mut line: Line<'a>,
    mut board: Board,
    notation: Notation,
    take: impl Fn(&mut Line) -> Option<Result<Written, String>>,
    take_plain: impl Fn(&'a str, &Board) -> Option<(Square, &'a str)>,
) -> Result<Board, ReadError> {
    let count_line = line;
    let count = parse_count(line.take_item().unwrap_or_default(), &count_line)?;
    let mut listed = 0;
    let mut next = Some(line);
    while let Some(whole) = next {
        line = whole;
        while let Some(written) = take(&mut line) {
            if listed == count {
                return Err(past_the_count(&whole, written, count));
            }
            let square = written.and_then(|written| written.on(&board, notation));
            let square = square.map_err(|reason| line.error(reason))?;
            board.forbid(square).map_err(|error| line.error(error))?;
            listed += 1;
        }
        while listed < count
            && let Some(square) = lines.next_if_square(|text| take_plain(text, &board))
        {
            board.forbid(square).map_err(|error| line.error(error))?;
            listed += 1;
        }
        next = lines.next_of_items();
    }
    if listed < count {
        return Err(count_line.error(format!(
            "the count is {count} but the file lists {}; correct the count or add the rest",
            counted(listed, "square")
        )));
    }
    Ok(board)
}

fn parse_count(item: &str, line: &Line) -> Result<usize, ReadError> {
    let most = usize::from(Board::MAX_SIDE).pow(2);
    item.parse().ok().filter(|&count| count <= most).ok_or_else(|| {
        line.error(format!(
            "'{}' is not a count of forbidden squares; that is a number from 0 to {} ({side}×{side})",
            excerpt(item),
            grouped(most),
            side = grouped(Board::MAX_SIDE),
        ))
    })
}

fn past_the_count(line: &Line, written: Result<Written, String>, count: usize) -> ReadError {
    match written {
        Ok(square) => line.error(format!(
            "{square} is one square more than the count of {count}; raise the count, or keep one board a file"
        )),
        Err(_) if parse_size(line.trimmed()).is_ok() || line.is_grid_row() => {
            TableError::second_board(line).into()
        }
        Err(reason) => line.error(reason),
    }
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
