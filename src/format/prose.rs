//! Telling words from data. When in doubt a line is data: a mistyped first row then gives an
//! error, where taking it for a title would quietly give another board.

use super::line::Line;
use super::symbols::Symbol;

/// A row, perhaps with a slip of the finger in it.
pub fn resembles_grid_row(line: &Line) -> bool {
    line.is_grid_row()
        || !(is_mostly_text(line) || line.text.contains(|c: char| c.is_ascii_digit()))
}

/// `#`, a space, and words. `# o o o` is a row with the wrong symbol for an open square.
pub fn is_hash_comment(line: &Line) -> bool {
    let Some(text) = line.trimmed().strip_prefix('#') else { return false };
    let rest = Line { text: text.trim_start_matches('#'), ..*line };
    let is_plain_word = |item| is_word(item) && !has_square(item);
    let is_single_cells = || rest.items().all(|item| item.chars().nth(1).is_none());
    rest.text.starts_with(char::is_whitespace)
        && !rest.is_grid_row()
        && (rest.items().any(is_plain_word)
            || (is_mostly_text(&rest) && !(is_single_cells() && is_monotonous(&rest))))
}

/// No row comes before a size, so there a `#` needs no word after it.
pub fn is_remark_above_size(line: &Line, next: &Line) -> bool {
    line.trimmed().starts_with('#')
        && !line.is_grid_row()
        && next.symbols().next().is_some_and(|c| matches!(c, '2'..='9'))
}

pub fn is_title(line: &Line, next: &Line) -> bool {
    if next.starts_with_digit() {
        has_word(line) && !is_mistyped_numbers(line)
    } else {
        has_word(line) && is_mostly_text(line) && !is_mistyped_row(line, next)
    }
}

fn has_word(line: &Line) -> bool {
    if !line.starts_with_digit() {
        return line.items().any(is_word);
    }
    // A size or a list has letters too: `8x5`, `abc1`. A word has more, or has no digits.
    let is_long_word = |run: &str| {
        run.chars().count() > 3 || (run.len() == 3 && line.items().any(|item| item == run))
    };
    line.without_hash_comment().text.split(|c: char| !c.is_alphabetic()).any(is_long_word)
}

/// `8 3 header`, `l0 2` or `O100`.
fn is_mistyped_numbers(line: &Line) -> bool {
    let has_digit = |item: &str| item.contains(|c: char| c.is_ascii_digit());
    let opens_with_two_numbers = line.items().take(2).filter(|item| has_digit(item)).count() == 2;
    let bits = line.symbols().filter(|c| matches!(c, '0' | '1')).count();
    opens_with_two_numbers || (line.items().nth(1).is_none() && 2 * bits > line.symbols().count())
}

fn is_mistyped_row(line: &Line, next: &Line) -> bool {
    let is_symbols = |item: &&str| item.chars().all(is_grid_symbol);
    if line.items().nth(1).is_some() {
        // `...E <- rank 3`, or `S,.,wall`.
        let opens_with_row = line
            .items()
            .next()
            .is_some_and(|item| is_symbols(&item) && item.len() > 1 && has_square(item));
        let has_cells = line.items().filter(is_symbols).any(has_square);
        return opens_with_row
            || (has_cells && 2 * line.items().filter(is_symbols).count() >= line.items().count());
    }
    // `Soo.ooo`, or `.o?o` above rows of four.
    is_monotonous(line)
        || (has_square(line.text) && line.symbols().count() == next.symbols().count())
}

/// It has only one character that is not a grid symbol, as if that were meant as one.
fn is_monotonous(line: &Line) -> bool {
    let mut strangers =
        line.symbols().filter(|&c| !is_grid_symbol(c)).map(|c| c.to_ascii_lowercase());
    let first = strangers.next();
    strangers.all(|c| Some(c) == first)
}

/// Less than half grid symbols. A row has two marks at most, so further S, K, E, G and B count as
/// text: otherwise "Week 4 exercise" would be a row.
fn is_mostly_text(line: &Line) -> bool {
    let symbols = || line.symbols().filter_map(Symbol::of);
    let marks = symbols().filter(|symbol| symbol.is_mark()).take(2).count();
    let squares = symbols().filter(|symbol| !symbol.is_mark()).count();
    2 * (marks + squares) < line.symbols().count()
}

fn is_word(item: &str) -> bool {
    item.len() > 1 && item.contains(|c: char| c.is_alphabetic() && !is_grid_symbol(c))
}

/// It has one of the grid symbols that are not letters.
fn has_square(text: &str) -> bool {
    text.contains(['.', '#', '*'])
}

fn is_grid_symbol(c: char) -> bool {
    Symbol::of(c).is_some()
}
