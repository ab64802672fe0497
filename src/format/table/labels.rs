//! The labels of ranks and columns. They never flip the board: its top row is its top rank.

use super::row::Row;
use crate::board::{Board, column_name};
use crate::format::error::ReadError;
use crate::format::line::{Line, is_bar, is_padding, is_separator, split_number};
use crate::format::symbols::Alphabet;
use crate::text::{counted, excerpt};

/// What was peeled off.
#[derive(Default)]
pub struct Labels<'a> {
    /// A line of column labels, and how many it has.
    pub columns: Option<(Line<'a>, usize)>,
    pub has_ranks: bool,
    /// Whether the ranks' labels rise from the top down.
    pub count_down_the_page: bool,
    /// Whether all stand inside the border, as in the boards that this program prints.
    pub are_inside: bool,
}

impl Labels<'_> {
    pub fn check(&self, board: &Board) -> Result<(), ReadError> {
        match self.columns {
            Some((line, count)) if count != usize::from(board.width()) => Err(line.error(format!(
                "'{}' labels {} but the rows have {}; correct one of them",
                excerpt(line.trimmed()),
                counted(count, "column"),
                board.width()
            ))),
            _ => Ok(()),
        }
    }
}

/// Where digits are squares too, numbers are labels only on good evidence: they stand on two
/// sides, or are set off by a mark, or three of them are no symbols.
pub fn peel<'a>(rows: &mut Vec<Row<'a>>, alphabet: &Alphabet) -> Result<Labels<'a>, ReadError> {
    let filled = |row: &Row| !row.is_empty();
    let (Some(top), Some(bottom)) = (rows.iter().position(filled), rows.iter().rposition(filled))
    else {
        return Ok(Labels::default());
    };
    let mut above = columns(&rows[top].line).filter(|_| top < bottom);
    let mut below = columns(&rows[bottom].line).filter(|_| top < bottom);
    // A row of digits with its label can look like labels, but is one longer.
    match (&above, &below) {
        (Some(one), Some(other)) if one.len() > other.len() => above = None,
        (Some(one), Some(other)) if one.len() < other.len() || top + 1 == bottom => below = None,
        _ => {}
    }
    let inner =
        above.as_ref().map_or(0, |_| top + 1)..below.as_ref().map_or(rows.len(), |_| bottom);
    let names = above.as_ref().or(below.as_ref());
    let ranks = Ranks::left_of(&rows[inner.clone()], names.map(Vec::len));

    let is_stranger =
        |name: &&String| alphabet.named(name).is_none() && !["0", "1"].contains(&name.as_str());
    let opens_with_digit =
        |text: &str| split_number(text.trim_start_matches(is_separator)).is_some();
    let has_digits = ('0'..='9').any(|digit| alphabet.named(&digit.to_string()).is_some())
        || match &ranks {
            Some(ranks) => ranks.rests.iter().any(|rest| opens_with_digit(rest)),
            None => rows[inner.clone()].iter().any(|row| opens_with_digit(row.text)),
        };
    let is_evident = |names: &[String]| {
        let is_number = names[0].starts_with(|c: char| c.is_ascii_digit());
        let strangers = names.iter().filter(is_stranger).count();
        if is_number { !has_digits || strangers >= 3 } else { strangers > 0 }
    };
    let on_two_sides = names.zip(ranks.as_ref()).is_some_and(|(names, ranks)| {
        let cells = words(ranks.rests[0]).take(names.len() + 1).collect::<Vec<_>>();
        cells.len() == names.len() || (cells.len() == 1 && cells[0].len() == names.len())
    });
    let has_columns = names.is_some_and(|names| {
        // Above a single column without ranks, 0 is a square.
        let could_be_row = names.len() == 1 && names[0] == "0" && ranks.is_none();
        on_two_sides || (is_evident(names) && !could_be_row)
    });

    let mut labels = Labels::default();
    let mut ranks = ranks;
    if let Some(names) = names.filter(|_| has_columns) {
        let line = rows[if above.is_some() { top } else { bottom }].line;
        labels.columns = Some((line, names.len()));
        labels.are_inside =
            ranks.is_some() && above.is_none() && line.trimmed().starts_with(is_bar);
        rows.truncate(inner.end);
        rows.drain(..inner.start);
    } else if names.is_some() {
        ranks = Ranks::left_of(rows, None);
    }
    let left = ranks.filter(|ranks| on_two_sides || ranks.are_set_off || is_evident(&ranks.names));
    if let Some(ranks) = &left {
        labels.has_ranks = true;
        labels.count_down_the_page = ranks.rise;
        ranks.remove_from(rows);
    }
    if !labels.are_inside
        && let Some(ranks) = Ranks::right_of(rows)
    {
        let mirrors = left.is_some_and(|left| left.names == ranks.names && left.names.len() > 2);
        if mirrors || is_evident(&ranks.names) {
            labels.count_down_the_page = ranks.rise;
            ranks.remove_from(rows);
        }
    }
    let ends = [rows.first(), rows.last()];
    ends.into_iter().flatten().try_for_each(|row| refuse_mirrored(&row.line))?;
    Ok(labels)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_separator(c) || is_bar(c)).filter(|word| !word.is_empty())
}

/// The line's labels, if it is `a b c`, `1 2 3` or `0 1 2`, with or without the spaces.
pub fn columns(line: &Line) -> Option<Vec<String>> {
    let first = words(line.text).next()?;
    let is_packed = words(line.text).nth(1).is_none();
    let name: fn(u16) -> String = match first.as_bytes()[0] {
        b'a' | b'A' => column_name,
        b'0' => |x| x.to_string(),
        b'1' => |x| (x + 1).to_string(),
        _ => return None,
    };
    let found: Box<dyn Iterator<Item = &str>> = if is_packed {
        Box::new(first.split_inclusive(|_| true))
    } else {
        Box::new(words(line.text))
    };
    let fits = |(label, x): (&str, u16)| {
        // Packed labels have room for their last digit only.
        let name = name(x);
        let shown = if is_packed { &name[name.len() - 1..] } else { &name };
        label.eq_ignore_ascii_case(shown).then(|| label.to_owned())
    };
    found.zip(0..=Board::MAX_SIDE).map(fits).collect()
}

pub fn is_lettered(line: &Line) -> bool {
    !line.starts_with_digit() && columns(line).is_some()
}

/// `h g f e d c b a`: every square would get another's name.
pub fn refuse_mirrored(line: &Line) -> Result<(), ReadError> {
    let letters = || words(line.text).flat_map(str::bytes).map(|byte| byte.to_ascii_lowercase());
    let count = letters().take(27).count();
    if (3..=26).contains(&count) && letters().eq((b'a'..b'a' + count as u8).rev()) {
        let found = excerpt(line.trimmed());
        return Err(line
            .error(format!("'{found}' runs backwards; turn the board so that a is on the left")));
    }
    Ok(())
}

/// A number beside every row.
struct Ranks<'a> {
    names: Vec<String>,
    /// Each row without it.
    rests: Vec<&'a str>,
    rise: bool,
    /// Whether a colon or a bar parts them from the squares.
    are_set_off: bool,
}

impl<'a> Ranks<'a> {
    fn left_of(rows: &[Row<'a>], width: Option<usize>) -> Option<Self> {
        let split: Vec<_> =
            filled(rows).map(|row| split_number(row.text)).collect::<Option<_>>()?;
        let is_list_stop = |rest: &str| rest.starts_with(". ");
        let has_stops = split.iter().all(|(_, rest)| is_list_stop(rest));
        let are_set_off = split.iter().all(|(_, rest)| {
            let is_barred =
                rest.trim_start().starts_with(is_bar) && rest.matches(is_bar).nth(2).is_none();
            rest.starts_with([':', ')'])
                || (is_barred
                    && words(rest).nth(1).is_some()
                    && !rest.trim().trim_matches(is_bar).contains(is_bar))
        });
        let rest = |rest: &'a str| {
            let rest = if has_stops { &rest[1..] } else { rest.trim_start_matches([':', ')']) };
            let after_quote = rest.trim_start_matches(['"', ' ']);
            after_quote.strip_prefix([',', ';', '\t']).unwrap_or(rest)
        };
        let ranks = Self::of(split.iter().map(|&(number, text)| (number, rest(text))), width)?;
        Some(Self { are_set_off, ..ranks })
    }

    fn right_of(rows: &[Row<'a>]) -> Option<Self> {
        let split = |row: &Row<'a>| {
            let text = row.text.trim_end_matches(|c| is_padding(c) || is_bar(c));
            let (rest, digits) = text.split_at(
                text.len() - text.bytes().rev().take(9).take_while(u8::is_ascii_digit).count(),
            );
            Some((digits.parse().ok()?, rest.strip_suffix([',', ';', '\t']).unwrap_or(rest)))
        };
        Self::of(filled(rows).map(split).collect::<Option<Vec<_>>>()?.into_iter(), None)
    }

    /// The numbers must count the rows from 0 or 1, at either end; or count squares, a row at a time.
    fn of(split: impl Iterator<Item = (u32, &'a str)>, width: Option<usize>) -> Option<Self> {
        let (mut numbers, rests): (Vec<u32>, Vec<&str>) = split.unzip();
        let names = numbers.iter().map(u32::to_string).collect();
        let rise = numbers.first()? < numbers.last()?;
        if !rise {
            numbers.reverse();
        }
        let steps_by = |step: u32| numbers.windows(2).all(|pair| pair[0] + step == pair[1]);
        let counts_squares = numbers[0] == 0 && width.is_some_and(|width| steps_by(width as u32));
        let counts = (numbers[0] <= 1 && steps_by(1)) || counts_squares;
        // Before a single row without column labels, 0 is a square.
        let is_square = numbers == [0] && width.is_none();
        let has_squares = rests.iter().all(|rest| !rest.is_empty());
        (counts && has_squares && !is_square).then_some(Self {
            names,
            rests,
            rise,
            are_set_off: false,
        })
    }

    fn remove_from(&self, rows: &mut Vec<Row<'a>>) {
        rows.retain(|row| !row.line.is_empty());
        for (row, rest) in rows.iter_mut().zip(&self.rests) {
            row.text = rest;
        }
    }
}

fn filled<'a, 'b>(rows: &'b [Row<'a>]) -> impl Iterator<Item = &'b Row<'a>> {
    rows.iter().filter(|row| !row.line.is_empty())
}
