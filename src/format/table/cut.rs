//! Choosing how the rows fall into cells, and whether a blank is a square.

use super::row::{Cut, Row};
use crate::format::chess::Man;
use crate::format::error::ReadError;
use crate::format::line::{is_bar, is_padding, is_separator};
use crate::format::symbols::{Alphabet, Meaning};

pub fn choose(rows: &mut [Row], has_sides: bool) {
    let filled = |row: &&Row| !row.line.is_empty();
    if has_sides {
        peel_sides(rows);
    }
    let all = |test: fn(&str) -> bool| rows.iter().filter(filled).all(|row| test(row.text));
    let shared = if all(|text| text.contains(is_bar)) {
        Some(Cut::Bars)
    } else {
        all(|text| text.trim_start().starts_with('[') && text.trim_end().ends_with(']'))
            .then_some(Cut::Boxes)
    };
    // A whole row in the first cell, as in `"..#";;`, makes no sheet.
    let has_cells = |row: &Row| {
        let is_single = row.content().chars().nth(1).is_none();
        separator(row).is_some_and(|separator| is_single || row.content().contains(separator))
    };
    let is_sheet = rows.iter().filter(filled).any(has_cells);
    for row in rows {
        let own = || separator(row).filter(|_| is_sheet).map(Cut::At);
        row.cut = shared.filter(|_| !row.line.is_empty()).or_else(own).unwrap_or(Cut::Symbols);
    }
}

/// Removes a bar that opens or closes every row.
fn peel_sides(rows: &mut [Row]) {
    let filled = |row: &&mut Row| !row.line.is_empty();
    if rows.iter_mut().filter(filled).all(|row| row.text.trim_start().starts_with(is_bar)) {
        for row in rows.iter_mut().filter(filled) {
            row.text = row.text.split_once(is_bar).unwrap_or_default().1;
        }
    }
    if rows.iter_mut().filter(filled).all(|row| row.text.trim_end().ends_with(is_bar)) {
        for row in rows.iter_mut().filter(filled) {
            row.text = row.text.rsplit_once(is_bar).unwrap_or_default().0;
        }
    }
}

/// What splits the row into cells that keep their places. Tabs around a whole row are indents.
fn separator(row: &Row) -> Option<char> {
    let content = row.content();
    let is_single = content.chars().nth(1).is_none();
    let around = || [',', ';'].into_iter().find(|&separator| row.text.contains(separator));
    // The first one, since a remark further on may hold the others.
    memchr::memchr3(b',', b';', b'\t', content.as_bytes())
        .map(|at| {
            let run = content[at..].split(|c| !is_separator(c)).next().unwrap_or_default();
            run.chars().find(|c| matches!(c, ',' | ';')).unwrap_or('\t')
        })
        .or_else(around)
        .or_else(|| (is_single && row.text.contains('\t')).then_some('\t'))
}

/// Whether blank cells are the open squares, which they are if no symbol is. Between bars a blank
/// is always a square.
pub fn settle_blanks(rows: &mut Vec<Row>, alphabet: &Alphabet) -> Result<bool, ReadError> {
    let any_cut = |test: fn(Cut) -> bool| rows.iter().any(|row| test(row.cut));
    if any_cut(|cut| matches!(cut, Cut::Bars | Cut::Boxes)) {
        return Ok(true);
    }
    let is_sheet = any_cut(|cut| matches!(cut, Cut::At(_)));
    // The search also stops at a stranger, whose error comes later.
    let settles = |cell: &str| match alphabet.meaning(cell) {
        Some(meaning) => meaning == Meaning::Open,
        None => !cell.is_empty() && cell.parse().ok().and_then(Man::of).is_none(),
    };
    let may_have_blanks = is_sheet || rows.iter().any(|row| row.text.contains(' '));
    if !may_have_blanks {
        return Ok(false);
    }
    match rows.iter().find_map(|row| row.find_cell(alphabet, settles)) {
        Some(cell) => Ok(is_sheet && alphabet.meaning(cell).is_none()),
        None if is_sheet => Ok(true),
        None if rows.iter().any(|row| row.text.contains([',', ';'])) => Ok(false),
        None => settle_spaces(rows),
    }
}

/// Spaces are squares in a maze of packed walls. Elsewhere they might as well stand between them.
fn settle_spaces(rows: &mut Vec<Row>) -> Result<bool, ReadError> {
    rows.retain(|row| !row.line.is_empty());
    let Some(first) = rows.first().copied() else { return Ok(false) };
    let shape = |text: &'_ str| text.trim_end().chars().map(is_padding).collect::<Vec<_>>();
    let first_shape = shape(first.text);
    let is_packed = |row: &Row| shape(row.text).windows(2).any(|pair| pair == [false, false]);
    let has_walls = rows.iter().any(is_packed);
    let has_inner_space = rows.iter().any(|row| row.content().contains(' '));
    let are_alike = rows.iter().all(|row| shape(row.text) == first_shape);
    if (are_alike && !has_walls) || (has_walls && !has_inner_space && is_flush(rows)) {
        return Ok(false);
    }
    let indent = |row: &Row| row.text.len() - row.text.trim_start_matches(' ').len();
    let indent = rows.iter().map(indent).min().unwrap_or(0);
    let is_framed = first.line.trimmed().ends_with(is_bar);
    let has_edge = rows.iter().any(|row| !row.text.ends_with(' '));
    if !has_walls || !has_edge || (is_framed && indent > 0) {
        return Err(first
            .line
            .error("the spaces may be squares or lie between them; put . in open squares"));
    }
    for row in rows {
        (row.text, row.cut) = (&row.text[indent..], Cut::Characters);
    }
    Ok(true)
}

/// Whether the rows' symbols all take up the same length.
fn is_flush(rows: &[Row]) -> bool {
    let span = |row: &Row| (row.text.find(|c| !is_separator(c)), row.content().chars().count());
    rows.windows(2).all(|pair| span(&pair[0]) == span(&pair[1]))
}
