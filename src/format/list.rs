//! The `list` format: a size, a count, then that many forbidden squares.

use std::io::{self, Write};

use super::ReadError;
use super::lines::{Line, Lines, after_key, is_separator};
use super::preamble::is_row;
use crate::board::{Board, Square};
use crate::notation::{Notation, Written, parse_size};
use crate::text::{counted, excerpt, grouped};

pub fn read(lines: &mut Lines) -> Result<Board, ReadError> {
    let mut line = lines.next_of_items().ok_or_else(|| lines.ended_early("the size is missing"))?;
    let (width, height) = parse_size(take_size(&mut line)).map_err(|error| line.error(error))?;
    if line.trimmed().is_empty() {
        let cure = "the count of forbidden squares is missing; put 0 after the size for none";
        line = lines.next_of_items().ok_or_else(|| lines.ended_early(cure))?;
    }
    let count_line = line;
    let count = parse_count(take_item(&mut line).unwrap_or_default(), &count_line)?;

    let mut board = Board::new(width, height).map_err(|error| line.error(error))?;
    let mut listed = 0;
    let mut next = Some(line);
    while let Some(mut line) = next {
        while let Some(item) = take_item(&mut line) {
            let square = read_square(item, &board).map_err(|reason| {
                let starts_a_board =
                    parse_size(item).is_ok() || is_row(&Line { text: item, ..line });
                if listed == count && starts_a_board {
                    second_board(&line, item)
                } else {
                    line.error(reason)
                }
            })?;
            if listed == count {
                return Err(one_too_many(&line, item, count));
            }
            board.forbid(square).map_err(|error| line.error(error))?;
            listed += 1;
        }
        while let Some(square) = lines.next_if_square(|at| listed < count && board.contains(at)) {
            board.forbid(square).map_err(|error| line.error(error))?;
            listed += 1;
        }
        next = lines.next_of_items();
    }
    if listed < count { Err(too_few(&count_line, count, listed)) } else { Ok(board) }
}

/// Reads `start: a1` or `end: h8`, or both from one line.
pub fn read_marks(mut line: Line, board: &mut Board) -> Result<(), ReadError> {
    while !line.trimmed().is_empty() {
        let text = line.trimmed();
        let (name, earlier, rest) = match (after_key("start:", text), after_key("end:", text)) {
            (Some(rest), _) => ("start", board.start(), rest),
            (_, Some(rest)) => ("end", board.end(), rest),
            _ => return Err(line.error(format!("'{}' follows a mark; remove it", excerpt(text)))),
        };
        line.text = rest;
        let item =
            take_item(&mut line).ok_or_else(|| line.error(format!("{name}: needs a square")))?;
        let square = read_square(item, board).map_err(|reason| line.error(reason))?;
        if let Some(earlier) = earlier {
            return Err(line.error(format!("a second {name}, {square}, after {earlier}; keep one")));
        }
        if !board.is_open(square) {
            return Err(
                line.error(format!("the {name} {square} is forbidden; open it or move the {name}"))
            );
        }
        let set = if name == "start" { Board::set_start } else { Board::set_end };
        set(board, Some(square)).map_err(|error| line.error(error))?;
    }
    Ok(())
}

/// Takes `4` or `8x5`, which may be spaced as `8 x 5`.
pub fn take_size<'a>(line: &mut Line<'a>) -> &'a str {
    let text = line.text.trim_start_matches(is_separator);
    let mut size = take_item(line).unwrap_or_default();
    while size.ends_with(['x', 'X', '×'])
        || line.items().next().is_some_and(|item| ["x", "X", "×"].contains(&item))
    {
        if take_item(line).is_none() {
            break;
        }
        size = &text[..text.len() - line.text.len()];
    }
    size
}

/// Takes the next word, or the next pair of brackets with what is in them.
fn take_item<'a>(line: &mut Line<'a>) -> Option<&'a str> {
    let text = line.text.trim_start_matches(is_separator);
    let end = match text.as_bytes().first()? {
        b'[' | b'(' => text.find([']', ')']).map(|close| close + 1),
        _ => text.find(is_separator),
    };
    let (item, rest) = text.split_at(end.unwrap_or(text.len()));
    line.text = rest;
    Some(item)
}

fn read_square(item: &str, board: &Board) -> Result<Square, String> {
    const LONGEST_PAIR: usize = 64;
    let is_bracketed = || item.starts_with(['[', '(']) && item.ends_with([']', ')']);
    let written = match Written::chess(item) {
        Some(square) => Some(Written::Chess(square)),
        None if is_bracketed() && item.len() <= LONGEST_PAIR => item.parse().ok(),
        None => None,
    };
    let not_a_square = || {
        let cure = if item.parse::<u32>().is_ok() {
            ", or use --format contest for row and column"
        } else {
            ""
        };
        format!("'{}' is not a square; write b4, or [1,3] in brackets{cure}", excerpt(item))
    };
    written.ok_or_else(not_a_square)?.on(board, Notation::Xy)
}

pub fn parse_count(item: &str, line: &Line) -> Result<usize, ReadError> {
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

pub fn one_too_many(line: &Line, item: &str, count: usize) -> ReadError {
    line.error(format!(
        "{} is one square more than the count of {count}; raise the count, or keep one board a file",
        excerpt(item)
    ))
}

pub fn too_few(count_line: &Line, count: usize, listed: usize) -> ReadError {
    count_line.error(format!(
        "the count is {count} but the file lists {}; correct the count or add the rest",
        counted(listed, "square")
    ))
}

pub fn second_board(line: &Line, text: &str) -> ReadError {
    line.error(format!("'{}' seems to start a second board; keep one board a file", excerpt(text)))
}

pub fn write(board: &Board, out: &mut impl Write) -> io::Result<()> {
    match (board.width(), board.height()) {
        (width, height) if width == height => writeln!(out, "{width}")?,
        (width, height) => writeln!(out, "{width}x{height}")?,
    }
    writeln!(out, "{}", board.forbidden().count())?;
    for square in board.forbidden() {
        writeln!(out, "{square}")?;
    }
    for (key, mark) in [("start", board.start()), ("end", board.end())] {
        if let Some(square) = mark {
            writeln!(out, "{key}: {square}")?;
        }
    }
    Ok(())
}
