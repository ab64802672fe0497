//! Finding pictures of the board in a text. `table` cuts them into cells.

use std::collections::HashSet;

use super::context::{Context, Read, UnreadAnswer, quote};
use super::drawing::{Drawing, PIECES, is_blank, move_number, read_drawing};
use crate::notation::Written;
use crate::platform::NOTATION_FLAG;
use crate::table::{
    Cells, Line, Lists, Row, align, is_bar, is_lettered, is_rule, is_separator, is_variation,
    read_drawn, split_number, without_name,
};
use crate::text::counted;

const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];

/// These belong to lists and labels.
const SIGNS: [char; 10] = ['(', ')', '{', '}', '<', '>', ':', '=', '→', '←'];

pub type Found = Read<Drawing>;

impl Cells for Context<'_> {
    fn is_cell(&self, word: &str) -> bool {
        let length = length(word);
        is_value(word)
            || (length > 0 && is_one_cell(word) && (length == 1 || length != self.sides().0))
    }

    fn is_background(&self, symbol: char) -> bool {
        matches!(symbol, '.' | '·')
    }

    fn size(&self) -> Option<(usize, usize)> {
        Some(self.sides())
    }
}

fn is_value(word: &str) -> bool {
    ["none", "null", "nil", "true", "false"].iter().any(|value| word.eq_ignore_ascii_case(value))
}

/// A number, a value, or one symbol, which may be repeated to fill a wide cell.
fn is_one_cell(word: &str) -> bool {
    let mut symbols = word.chars().filter(|&c| !is_variation(c));
    let is_symbol =
        symbols.next().is_none_or(|first| !SIGNS.contains(&first) && symbols.all(|c| c == first));
    is_symbol || is_value(word) || move_number(word.strip_prefix('-').unwrap_or(word)).is_some()
}

/// A row without spaces, such as `K..K`, perhaps of another length. A word has more kinds of letter.
fn is_packed(word: &str, context: Context) -> bool {
    let letters = || word.chars().filter(|c| c.is_alphabetic());
    let has_dots = word.contains('.') && letters().count() > 0 && !word.contains(char::is_numeric);
    let is_figure =
        context.is_tour() && context.board.open_count() > 10 && word.parse::<u64>().is_ok();
    ((length(word) == context.sides().0 && !is_figure) || (has_dots && length(word) > 3))
        && (letters().collect::<HashSet<_>>().len() <= 2
            || letters().all(|c| "KNXOSEAknxo".contains(c)))
        && !Written::chess(word).is_some_and(|at| context.board.contains(at))
        && !(is_value(word) || word.contains(SIGNS))
}

fn length(word: &str) -> usize {
    word.chars().filter(|&c| !is_variation(c)).count()
}

/// How many cells a line has, its labels among them, if it holds nothing else.
fn cell_count(line: &str, context: Context) -> Option<usize> {
    let (width, height) = context.sides();
    // `Row 1:`, `1)` and `A:` go, and `[0, 0], [1, 2]` is a list.
    let label = line.split_once([':', ')']).filter(|(label, _)| {
        label.trim().trim_start_matches("Row ").len() == 1
            || split_number(label).is_some_and(|(_, rest)| rest.is_empty())
    });
    let line = label.map_or(line, |(_, rest)| rest);
    let is_pair =
        |inside: &str| inside.split_once(']').is_some_and(|(own, _)| own.matches(',').count() == 1);
    let line = Some(line).filter(|line| width == 2 || !line.split('[').any(is_pair))?;
    let words = line.split(|c| is_separator(c) || is_bar(c) || "[]'".contains(c));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(width * height + 3).collect();
    let is_column = |word: &str| width > 26 && word.len() == 2 && Written::chess(word).is_none();
    let is_cell = |word: &&str| is_one_cell(word) || is_column(word);
    let odd: Vec<_> = words.iter().filter(|word| !is_cell(word)).collect();
    let packed = words.iter().filter(|word| is_packed(word, context)).max_by_key(|word| word.len());
    match packed.filter(|row| words.len() <= 3 && odd.iter().all(|word| word == row)) {
        Some(row) => Some(length(row) + words.len() - 1),
        None => odd.is_empty().then(|| words.len().max(line.matches(is_bar).count().max(1) - 1)),
    }
}

/// The picture whose first line is the first of `lines`, and how many lines it takes. Without one,
/// that many lines are known to begin none.
pub fn drawn_picture(lines: &[&str], context: Context) -> (Option<Found>, usize) {
    let (width, height) = context.sides();
    let count = |line: &str| cell_count(line, context);
    let is_filler = |line: &str| line.trim().is_empty() || is_rule(line.trim());
    let top_rank = context.board.plane().rank(context.board.height() - 1);
    let fewest = top_rank.iter().filter(|&&is_open| is_open).take(3).count().max(1);
    let is_frame = is_rule(lines[0].trim()) && lines[0].trim().len() != width;
    let Some(first) = count(lines[0]).filter(|&count| count >= fewest && !is_frame) else {
        return (None, 1);
    };
    let block = lines.iter().take(4 * height + 8).zip(0..);
    let block = block.take_while(|(line, _)| is_filler(line) || count(line).is_some());
    let filled = block.filter(|(text, _)| !text.trim().is_empty());
    let mut rows: Vec<_> = filled.map(|(text, at)| Row::new(Line::new(at, text))).collect();
    let is_framed = rows.iter().take(2).any(|row| row.text.contains(is_bar));
    if let Ok(labelling) = read_drawn(&mut rows, &context)
        && let Some(cells) = cells_of(&rows, false, context).or_else(|| {
            (width > 2 && rows.len() == height && align(&mut rows))
                .then(|| cells_of(&rows, true, context))?
        })
    {
        let end = labelling.last_line + 1;
        let is_alike = |next: &&&str| !is_filler(next) && count(next) == Some(first);
        let more = lines[end..].iter().take(height).take_while(is_alike).count();
        let is_marked = is_framed
            || labelling.has_ranks
            || labelling.columns.is_some_and(|(line, _)| is_lettered(&line));
        if more % height == 0
            && let Some(found) = read(&cells, is_marked, more > 0, context)
        {
            return (Some(found), end);
        }
    }
    if first == width * height
        && let Some(found) = flat_picture(lines[0], context)
    {
        return (Some(found), 1);
    }
    let alike = lines.iter().take_while(|line| count(line) == Some(first)).count();
    (misfit(lines, first, context).map(Err), alike)
}

/// The cells in reading order, if the rows are as many and as long as the board's. Rows that
/// `have_holes` leave forbidden squares blank, and so may end early.
fn cells_of<'a>(rows: &[Row<'a>], have_holes: bool, context: Context) -> Option<Vec<&'a str>> {
    let (width, height) = context.sides();
    let mut all = Vec::new();
    for row in rows.iter().filter(|_| rows.len() == height) {
        let mut cells = row.cells(&context);
        // A separator may end each row.
        if (have_holes && cells.len() < width) || cells.get(width..) == Some(&[""]) {
            cells.resize(width, "");
        }
        all.extend((cells.len() == width).then_some(cells)?);
    }
    let fits = |(square, cell): (_, &&str)| {
        is_one_cell(cell) && !(have_holes && cell.is_empty() && context.board.is_open(square))
    };
    (!all.is_empty() && context.board.squares().zip(&all).all(fits)).then_some(all)
}

/// Cells of the board's shape are a picture, unless they are mere numbers that may be a list.
fn read(cells: &[&str], is_marked: bool, goes_on: bool, context: Context) -> Option<Found> {
    let (width, height) = context.sides();
    let numbers: Option<Vec<i32>> = cells.iter().map(|cell| cell.parse().ok()).collect();
    if !is_marked && width <= 2 && cells.iter().all(|cell| is_value(cell)) {
        return None;
    }
    let Some(numbers) = numbers.filter(|_| !is_marked) else {
        return Some(read_drawing(cells, context));
    };
    if width > 2 && height > 1 {
        return (!goes_on || looks_drawn(cells)).then(|| read_drawing(cells, context));
    }
    let mut seen = HashSet::new();
    let is_new_square = |two: &[i32]| matches!(*two, [a, b] if context.square(Written::Numbers(a, b)).is_ok() && seen.insert([a, b]));
    let is_list =
        goes_on || (context.is_index() && cells.len() > 1) || numbers.chunks(2).all(is_new_square);
    let drawing = read_drawing(cells, context).ok().filter(|drawing| !drawing.squares().is_empty());
    drawing.filter(|_| !is_list && (context.is_tour() || (width == 2 && height > 1))).map(Ok)
}

/// A list repeats its numbers. A picture has each move number once, or has only a few symbols.
fn looks_drawn(cells: &[&str]) -> bool {
    let filled: Vec<_> = cells.iter().filter(|cell| !is_blank(cell)).collect();
    let kinds = filled.iter().collect::<HashSet<_>>().len();
    kinds == filled.len() || kinds == 1 || cells.iter().any(|cell| cell.parse::<i64>().is_err())
}

/// Refuses what is clearly a picture, but not one of this board.
fn misfit(lines: &[&str], first: usize, context: Context) -> Option<UnreadAnswer> {
    let (width, height) = context.sides();
    let counts = lines.iter().map_while(|line| cell_count(line, context).filter(|&own| own > 2));
    let counts: Vec<_> = counts.take(4 * height + 8).collect();
    let rows = lines[..counts.len()].iter().map(|line| Line::new(0, line));
    let cells: Vec<_> = rows.flat_map(|line| line.between_bars()).collect();
    let has_pieces = PIECES.iter().any(|piece| lines[0].contains(piece));
    let is_number = |cell: &&str| move_number(cell.trim_matches(BRACKETS)).is_some();
    let are_squares = context.is_index() && cells.iter().all(is_number);
    let is_row =
        first == width && context.is_tour() && height > 1 && lines.len().min(cells.len()) > 1;
    let is_drawn = (counts.len() > 1 || has_pieces || is_row) && looks_drawn(&cells);
    (first > 2 && is_drawn && !are_squares).then_some(())?;
    let odd = counts.iter().position(|&count| count != width).unwrap_or(counts.len());
    let line = lines.get(odd).filter(|line| (1..height).contains(&odd) && !line.trim().is_empty());
    Some(match line {
        Some(line) => UnreadAnswer::quoting(line, &format!("is not a row of {width} cells")),
        None => other_size(lines[0], counts.len(), first, context),
    })
}

fn other_size(text: &str, rows: usize, columns: usize, context: Context) -> UnreadAnswer {
    let ((width, height), rows) = (context.sides(), counted(rows, "row"));
    let size = format!("a picture with {rows} of {columns} is not of the {width}×{height} board");
    UnreadAnswer(format!("{size}; it begins '{}'", quote(text)))
}

/// The length of the list that `text` begins with, or of the several lists that follow each other.
pub fn lists_length(text: &str) -> Option<usize> {
    const DEEPEST: usize = 8;
    let mut depth = 0;
    let mut is_nested = false;
    for (at, bracket) in text.match_indices(BRACKETS) {
        depth = if "[{(".contains(bracket) { depth + 1 } else { depth - 1 };
        is_nested |= depth > 1;
        let next = text[at + 1..].trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        if depth > DEEPEST {
            return None;
        } else if depth == 0 && (is_nested || !without_name(next).starts_with(&text[..1])) {
            return Some(at + 1);
        }
    }
    None
}

/// The picture that these nested lists are, if they have the board's shape.
pub fn listed_picture(text: &str, context: Context) -> Option<Found> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).map(|line| Line::new(0, line));
    let lists = Lists::read(lines, &context).ok();
    let rows = lists.as_ref().map(Lists::rows).unwrap_or_default();
    if let Some(cells) = cells_of(&rows, false, context) {
        return read(&cells, false, false, context);
    }
    let cells: Vec<_> = rows.iter().flat_map(|row| row.cells(&context)).collect();
    let columns = cells.len() / rows.len().max(1);
    let is_table = rows.len() > 1 && columns > 2 && cells.iter().all(|cell| is_one_cell(cell));
    let is_misfit = is_table && !context.is_index() && looks_drawn(&cells);
    flat_picture(text, context)
        .or(is_misfit.then(|| Err(other_size(text, rows.len(), columns, context))))
}

/// A tour's grid as one array. The same numbers could be its squares, numbered along the rows.
fn flat_picture(text: &str, context: Context) -> Option<Found> {
    let (width, height) = context.sides();
    let inside = text.trim().trim_matches(BRACKETS);
    let cells: Vec<_> = Line::new(0, inside).items().take(width * height + 1).collect();
    let may_be = context.is_tour() && !context.is_index();
    let is_flat = may_be && width > 2 && height > 1 && cells.len() == width * height;
    (is_flat && cells.iter().all(|cell| is_one_cell(cell)) && looks_drawn(&cells)).then_some(())?;
    let is_move = |two: &[_]| context.board.piece().move_between(two[0], two[1]).is_some();
    let doubt = &format!(
        "may be a grid or a list of squares; {NOTATION_FLAG} index reads squares that are numbered from 0"
    );
    Some(match read_drawing(&cells, context) {
        Ok(drawing) if !drawing.squares().windows(2).all(is_move) => {
            Err(UnreadAnswer::quoting(text, doubt))
        }
        read => read,
    })
}
