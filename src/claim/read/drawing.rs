//! Pictures of the board: a grid of move numbers, or the pieces where they stand.

use super::setting::{AnswerSetting, UnreadAnswer};
use crate::board::{Board, Square, column_name};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Drawing {
    /// A path in order, or a placement.
    Answer(Vec<Square>),
    /// Marks in no order, which only illustrate a path.
    Marks(Vec<Square>),
}

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// What stands on a square that is no part of the answer.
const BLANKS: &str = "._-·•#□■▢◻◼⬜⬛░▒▓█";
/// What stands for a piece only where nothing else does, the likeliest first.
const LAST_RESORTS: [&str; 5] = ["X", "x", "*", "O", "o"];

/// The picture that `text` begins with, if it does, and the text after it.
pub fn find_drawing<'a>(
    text: &'a str,
    setting: AnswerSetting,
) -> Result<Option<(Drawing, &'a str)>, UnreadAnswer> {
    let board = setting.board;
    let (width, height) = (usize::from(board.width()), usize::from(board.height()));
    let first_line = text.lines().next().unwrap_or_default();
    if is_rule(first_line, width) {
        return Ok(None);
    }
    // Each row comes with the length of the text up to its end.
    let lines = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((line, *end))
    });
    let mut rows = lines
        .filter(|(line, _)| !is_rule(line, width))
        .map_while(|(line, end)| Some((cells(line, width)?, end)))
        .peekable();
    // A line of a list has one or two numbers, and is ruled out before the next is looked at.
    let is_framed = first_line.contains(BARS);
    let has_symbol = |row: &[&str]| row.iter().any(|cell| cell.parse::<i64>().is_err());
    let is_numeric_row =
        |row: &[&str]| height > 1 && width > 2 && (width..width + 3).contains(&row.len());
    if !rows.peek().is_some_and(|(row, _)| is_framed || has_symbol(row) || is_numeric_row(row)) {
        return Ok(None);
    }
    let rows: Vec<_> = rows.take(height + 2).collect();
    let is_labels = |at: usize| rows.get(at).is_some_and(|(row, _)| are_labels(row, width));
    for first in [1, 0].into_iter().filter(|&first| first == 0 || is_labels(0)) {
        let Some(ranks) = rows.get(first..first + height) else { continue };
        let length = ranks[0].0.len();
        let skipped = usize::from(length > width);
        let labels: Vec<_> = ranks.iter().map(|(row, _)| row[0].parse::<usize>().ok()).collect();
        let is_step =
            |two: &[Option<usize>]| two[0].zip(two[1]).is_some_and(|(a, b)| a.abs_diff(b) == 1);
        if (width..width + 3).contains(&length)
            && ranks.iter().all(|(row, _)| row.len() == length)
            && (length == width || (labels[0].is_some() && labels.windows(2).all(is_step)))
        {
            let cells = ranks.iter().flat_map(|(row, _)| &row[skipped..skipped + width]);
            let cells: Vec<_> = board.squares().zip(cells.copied()).collect();
            let drawing = if setting.is_path() { path(&cells, board)? } else { placement(&cells) };
            let last = first + height - usize::from(!is_labels(first + height));
            return Ok(Some((drawing, &text[rows[last].1..])));
        }
    }
    match &rows[..] {
        [(one, _), (other, _), ..] if one.len().min(other.len()) > 2 && has_symbol(one) => {
            let complaint = format!("begins a picture, but not of the {width}×{height} board");
            Err(UnreadAnswer::quoting(first_line, &complaint))
        }
        _ => Ok(None),
    }
}

/// A line of a frame. Dashes that are spaced out, or as many as the squares, are an empty rank.
fn is_rule(line: &str, width: usize) -> bool {
    let line = line.trim();
    let is_stroke = |c| matches!(c, '+' | '-' | '=' | ' ' | '|' | '\u{2500}'..='\u{257f}');
    let dashes = || line.matches('-').count();
    let is_rank = || !line.contains('+') && (dashes() == width || line.contains("- -"));
    line.chars().all(is_stroke) && line.contains(['-', '=', '─', '━', '═']) && !is_rank()
}

/// The cells of a line, if it holds nothing but short symbols and numbers.
fn cells(line: &str, width: usize) -> Option<Vec<&str>> {
    let is_gap = |c: char| c.is_whitespace() || BARS.contains(&c) || ",[]'\"\u{fe0f}".contains(c);
    let is_cell = |cell: &str| {
        let mut symbols = cell.chars();
        let first = symbols.next();
        cell.parse::<i64>().is_ok()
            || (symbols.all(|c| Some(c) == first)
                && cell.len() <= 8
                && !cell.contains(['(', ')', '{', '}', '>', ':', '→']))
            || (cell.len() == 2 && width > 26 && cell.bytes().all(|b| b.is_ascii_lowercase()))
    };
    let words = || line.split(is_gap).filter(|word| !word.is_empty());
    let mut cells = Vec::new();
    let first: Vec<_> = words().take(3).collect();
    if let [ref label @ .., row] = first[..]
        && label.len() < 2
        && label.iter().all(|label| label.parse::<u16>().is_ok())
        && is_packed_row(row, width)
    {
        cells.extend(label);
        cells.extend(row.split_inclusive(|_| true));
    } else if line.matches(BARS).count() > width.max(2) {
        // Between bars a square can be blank.
        let boxed = line.trim().trim_start_matches(BARS).trim_end_matches([' ']);
        let boxed =
            if line.trim().starts_with(BARS) { line.trim().strip_prefix(BARS)? } else { boxed };
        for cell in boxed.strip_suffix(BARS).unwrap_or(boxed).split(BARS).map(str::trim) {
            cells
                .push(Some(if cell.is_empty() { "." } else { cell }).filter(|cell| is_cell(cell))?);
        }
    } else {
        for word in words() {
            cells.push(Some(word).filter(|word| is_cell(word))?);
        }
    }
    Some(cells).filter(|cells| !cells.is_empty())
}

/// A rank without spaces: `K..K`, or `1001` if that is the width.
fn is_packed_row(word: &str, width: usize) -> bool {
    let is_symbol = |c: char| BLANKS.contains(c) || "KNXOSEknxo*♞♘".contains(c);
    let length = word.chars().count();
    let is_uniform = word.chars().all(|c| word.starts_with(c));
    word.chars().all(|c| c.is_ascii_digit() || is_symbol(c))
        && if word.parse::<f64>().is_ok()
            || is_uniform
            || word.contains(|c: char| c.is_ascii_digit())
        {
            length == width && width > 2
        } else {
            length == width || (length > 2 && word.contains(|c| BLANKS.contains(c)))
        }
}

/// `a b c`, `0 1 2` or `1 2 3`.
fn are_labels(row: &[&str], width: usize) -> bool {
    let are = |label: &dyn Fn(u16) -> String| {
        row.iter().zip(0..).all(|(cell, x)| cell.eq_ignore_ascii_case(&label(x)))
    };
    row.len() == width
        && (are(&column_name) || are(&|x| x.to_string()) || are(&|x| (x + 1).to_string()))
}

fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| BLANKS.contains(c)) || cell.parse::<i64>().is_ok_and(|number| number <= 0)
}

fn marked(cells: &[(Square, &str)], is_mark: impl Fn(&str) -> bool) -> Vec<Square> {
    cells.iter().filter(|(_, cell)| is_mark(cell)).map(|&(square, _)| square).collect()
}

fn placement(cells: &[(Square, &str)]) -> Drawing {
    let pieces = marked(cells, |cell| !is_blank(cell) && !LAST_RESORTS.contains(&cell));
    let others = LAST_RESORTS.iter().map(|&symbol| marked(cells, |cell| cell == symbol));
    let pieces = [pieces].into_iter().chain(others).find(|pieces| !pieces.is_empty());
    pieces.map_or(Drawing::Marks(Vec::new()), Drawing::Answer)
}

fn path(cells: &[(Square, &str)], board: &Board) -> Result<Drawing, UnreadAnswer> {
    let numbered = cells.iter().filter_map(|&(square, cell)| Some((cell.parse().ok()?, square)));
    let mut steps: Vec<(usize, Square)> = numbered.collect();
    let times =
        |steps: &[(usize, Square)], number| steps.iter().filter(|step| step.0 == number).count();
    if times(&steps, 0) > 1 {
        steps.retain(|&(number, _)| number > 0);
    }
    if steps.is_empty() || (steps.len() > 1 && times(&steps, 1) == steps.len()) {
        let mut marks = marked(cells, |cell| !is_blank(cell));
        marks.retain(|&square| board.is_open(square));
        return Ok(Drawing::Marks(marks));
    }
    steps.sort_by_key(|&(number, _)| number);
    let start = marked(cells, |cell| ["S", "K", "N", "♞", "♘"].contains(&cell));
    let first = steps[0].0.min(1 + start.len());
    if let Some((&(found, _), wanted)) = steps.iter().zip(first..).find(|(step, at)| step.0 != *at)
    {
        let mistake = if found < wanted {
            format!("{found} twice")
        } else {
            format!("{found} but no {wanted}")
        };
        return Err(UnreadAnswer(format!("the grid of move numbers has {mistake}")));
    }
    let others = marked(cells, |cell| {
        !is_blank(cell) && cell.parse::<usize>().is_err() && !LAST_RESORTS.contains(&cell)
    });
    let end = others.iter().filter(|square| !start.contains(square)).take(2);
    let squares = start.iter().chain(steps.iter().map(|(_, square)| square)).chain(end);
    Ok(Drawing::Answer(squares.copied().collect()))
}

/// The squares in each of the ways that a program may lay its rows and columns out.
pub fn views<'a>(
    squares: &'a [Square],
    board: &Board,
) -> impl Iterator<Item = Vec<Square>> + use<'a> {
    let (right, top) = (board.width() - 1, board.height() - 1);
    (0..if right == top { 8 } else { 4 }).map(move |view| {
        let turned = |square: &Square| {
            let x = if view & 1 == 0 { square.x() } else { right - square.x() };
            let y = if view & 2 == 0 { square.y() } else { top - square.y() };
            if view & 4 == 0 { Square::new(x, y) } else { Square::new(y, x) }
        };
        squares.iter().map(turned).collect()
    })
}
