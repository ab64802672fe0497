//! The level lines of a border. Its upright bars go when the rows are cut.

use super::columns;
use super::row::Row;
use crate::format::line::{is_bar, is_separator};
use crate::format::symbols::{Alphabet, Meaning};

/// Removes the rules. Returns whether the outermost bars are a border's sides, which they are
/// not in a table drawn like noughts and crosses.
pub fn peel_rules(rows: &mut Vec<Row>, alphabet: &Alphabet) -> bool {
    if !rows.iter().any(|row| is_rule(row.content())) {
        return true;
    }
    let are_dashes_squares = has_rows_of_dashes(rows, alphabet);
    let is_peeled = |row: &Row| {
        let is_dashes =
            || row.content().chars().all(|c| is_bar(c) || alphabet.meaning_of(c).is_some());
        is_rule(row.content()) && !(are_dashes_squares && is_dashes())
    };
    let is_open_ended = |rule: &str| {
        rule.starts_with(['-', '─']) && rule.ends_with(['-', '─']) && rule.contains(['+', '┼', '|'])
    };
    let has_sides = !rows.iter().any(|row| is_peeled(row) && is_open_ended(row.content()));

    // Markdown rules off the first row alone, and wants one even if it is empty.
    let is_markdown = rows.get(1).is_some_and(|row| is_peeled(row) && row.text.contains('|'))
        && rows.iter().filter(|row| is_peeled(row)).count() == 1;
    if is_markdown {
        let has_header = !rows[0].text.chars().all(|c| is_separator(c) || is_bar(c));
        rows.drain(usize::from(has_header)..2);
    }
    let (mut rules, mut follows_blank) = (0, false);
    rows.retain_mut(|row| {
        follows_blank |= row.line.follows_blank;
        if is_peeled(row) {
            rules += 1;
            return false;
        }
        row.rules_above = std::mem::take(&mut rules);
        row.line.follows_blank = std::mem::take(&mut follows_blank);
        true
    });
    has_sides
}

/// `+---+`, `╭───╮`, `|:--|` or `=====`. Dashes that stand apart are squares.
pub fn is_rule(text: &str) -> bool {
    let is_level = |c| matches!(c, '-' | '_' | '=' | '‾' | '¯' | '—') || is_box_drawing(c);
    let is_part = |c| is_level(c) || is_bar(c) || matches!(c, '+' | ':' | ' ');
    let has_corners = text.starts_with('+') && text.ends_with('+');
    let has_stroke = || ["--", "__", ":-", "-:"].iter().any(|stroke| text.contains(stroke));
    text.chars().all(is_part)
        && text.contains(is_level)
        && (has_corners || has_stroke() || text.contains(|c| is_level(c) && c != '-' && c != '_'))
}

fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c)
}

/// Whether `----` is four open squares: the symbols are packed, and no other one is open.
fn has_rows_of_dashes(rows: &[Row], alphabet: &Alphabet) -> bool {
    let is_other_open = |c| {
        let meaning = alphabet.meaning_of(c);
        !matches!(c, '-' | '_') && meaning == Some(Meaning::Open)
    };
    let inside = |row: &Row| {
        let text = row.content().trim_matches(|c| is_bar(c) || is_separator(c));
        !text.contains(|c| is_bar(c) || is_separator(c) || is_other_open(c))
    };
    alphabet.named("-").is_some()
        || rows
            .iter()
            .filter(|row| !is_rule(row.content()) && columns::labels(&row.line).is_none())
            .all(inside)
}
