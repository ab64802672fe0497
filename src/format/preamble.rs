//! Telling words from rows. A mistyped first row must be an error, never a title.

use super::grid::Symbol;
use super::lines::{Gap, Line, Lines};
use super::movingai;

/// Consumes the title and comments above the data.
pub fn skip(lines: &mut Lines) {
    loop {
        let mut ahead = lines.ahead();
        let Some(line) = ahead.next() else { return };
        let is_comment = is_hash_comment(&line);
        let next = ahead.next();
        let is_title = !is_comment
            && !movingai::is_header(&line, next.as_ref())
            && next.is_some_and(|next| is_title(&line, &next));
        if !is_comment && !is_title {
            return;
        }
        lines.next();
        if is_title && lines.notes.heading.is_none() {
            lines.notes.heading = Some(line.trimmed());
        } else {
            lines.notes.has_comments = true;
        }
    }
}

/// A line of grid symbols alone is always a row.
pub fn is_row(line: &Line) -> bool {
    line.symbols().all(is_grid_symbol)
}

/// A row, perhaps with a slip of the finger in it.
pub fn resembles_row(line: &Line) -> bool {
    is_row(line) || !(is_mostly_text(line) || line.text.contains(|c: char| c.is_ascii_digit()))
}

/// `#`, a space, and words.
pub fn is_hash_comment(line: &Line) -> bool {
    let Some(text) = line.trimmed().strip_prefix('#') else { return false };
    let rest = Line { text: text.trim_start_matches('#'), ..*line };
    let is_plain_word = |item: &str| is_word(item) && !item.contains(['.', '#', '*']);
    rest.text.starts_with(char::is_whitespace)
        && !is_row(&rest)
        && (rest.items().any(is_plain_word) || is_mostly_text(&rest))
}

fn is_title(line: &Line, next: &Line) -> bool {
    let starts_with_digit = |line: &Line| line.trimmed().starts_with(|c: char| c.is_ascii_digit());
    let has_word = if starts_with_digit(line) {
        // A size or a list with a typing error has letters too, so ask for more of them.
        let is_long_word = |run: &str| {
            run.chars().count() >= 4 || (run.len() == 3 && line.items().any(|item| item == run))
        };
        line.without_hash_comment().text.split(|c: char| !c.is_alphabetic()).any(is_long_word)
    } else {
        line.items().any(is_word)
    };
    has_word && (is_mostly_text(line) || starts_with_digit(next)) && !could_be_row_above(line, next)
}

/// One word as wide as the row right below it, that has a row's symbols or a row's monotony.
fn could_be_row_above(line: &Line, row: &Line) -> bool {
    let width = line.symbols().count();
    if row.gap != Gap::Nothing || line.items().count() > 1 || width != row.symbols().count() {
        return false;
    }
    if row.symbols().all(|c| matches!(c, '0' | '1')) {
        return width > 2 && line.text.contains(['0', '1']);
    }
    let mut strangers = line.symbols().filter(|&c| !is_grid_symbol(c));
    let first_stranger = strangers.next();
    is_row(row)
        && (line.text.contains(['.', '#', '*']) || strangers.all(|c| Some(c) == first_stranger))
}

fn is_word(item: &str) -> bool {
    item.len() > 1 && item.contains(|c: char| c.is_alphabetic() && !is_grid_symbol(c))
}

/// Less than half grid symbols. A row has two marks at most, so further S, K, E, G and B count as
/// text: otherwise "Week 4 exercise" would be a row.
fn is_mostly_text(line: &Line) -> bool {
    let marks = line.symbols().filter(|&c| is_mark(c)).take(2).count();
    let squares = line.symbols().filter(|&c| is_grid_symbol(c) && !is_mark(c)).count();
    2 * (marks + squares) < line.symbols().count()
}

fn is_grid_symbol(c: char) -> bool {
    Symbol::of(c).is_some()
}

fn is_mark(c: char) -> bool {
    Symbol::of(c).is_some_and(Symbol::is_mark)
}
