//! Telling the format from the first lines of data.

use super::error::{ReadError, ReadErrorKind};
use super::kind::{Format, Ones};
use super::line::Line;
use super::lines::Lines;
use super::prose::{is_hash_comment, resembles_grid_row};
use super::{contest, matrix, movingai};

pub fn detect(lines: &Lines, first: Line) -> Result<Format, ReadError> {
    let second = lines.ahead().skip(1).find(|line| !is_hash_comment(line));
    if movingai::is_header(&first, second.as_ref()) {
        return Ok(Format::MovingAi);
    }
    let starts_with_number =
        first.trimmed().trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit());
    if !starts_with_number || second.is_some_and(|line| resembles_grid_row(&line)) {
        return Ok(Format::Grid);
    }

    let mut ahead = lines.ahead();
    let head: Vec<_> = std::iter::from_fn(|| ahead.next_of_items()).take(3).collect();
    let items = || head.iter().flat_map(Line::items);
    let names_squares =
        items().any(|item| item.starts_with(|c: char| c.is_alphabetic() || "[(".contains(c)));
    let is_empty_list = match items().take(3).collect::<Vec<_>>()[..] {
        [size, "0"] => size == "0" || !size.starts_with('0'),
        _ => false,
    };
    if names_squares || is_empty_list {
        return Ok(Format::List);
    }
    among_numbers(lines, &head)
}

/// A file of numbers alone is a contest board, a matrix, or a list that has gone wrong.
fn among_numbers(lines: &Lines, head: &[Line]) -> Result<Format, ReadError> {
    let Some(first) = head.first() else { return Ok(Format::List) };
    let has_contest_header = matches!(first.items().take(4).count(), 2 | 3);
    let is_contest = has_contest_header && contest::read(&mut lines.ahead()).is_ok();
    match matrix::read(&mut lines.ahead(), Ones::Open) {
        Ok(_) if is_contest && matrix::is_row(first) => Err(ReadError::new(
            ReadErrorKind::Ambiguous,
            Some(first.number),
            "this reads both as a contest board and as a 0/1 matrix; \
             settle it with --format contest, --ones open or --ones forbidden",
        )),
        // `2 1` and `1 1` is a real judge's test, and no one's idea of a matrix with a size line.
        _ if is_contest => Ok(Format::Contest),
        Ok(_) => Err(ReadError::new(
            ReadErrorKind::NeedsOnes,
            Some(first.number),
            "this is a 0/1 matrix, and judges disagree on what 1 means; \
             say --ones open or --ones forbidden",
        )),
        Err(error)
            if head.iter().any(|line| matrix::is_row(line) && line.symbols().nth(2).is_some()) =>
        {
            Err(error)
        }
        Err(_) if has_contest_header => Ok(Format::Contest),
        Err(_) => Ok(Format::List),
    }
}
