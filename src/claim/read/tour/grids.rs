//! Which blocks of rows are grids of the board, and which are lists of squares.

use std::collections::HashSet;
use std::ops::Range;

use super::numbering::{TourGrid, move_number};
use super::rows::{GridRow, RowBlock, blocks};
use crate::claim::read::cells::{BARS, are_labels};
use crate::claim::read::setting::{AnswerSetting, UnreadAnswer};
use crate::notation::Notation;
use crate::text::counted;

/// Each grid, with where it stands in the text.
pub fn grids(
    text: &str,
    setting: AnswerSetting,
) -> Result<Vec<(Range<usize>, TourGrid)>, UnreadAnswer> {
    let board = setting.board;
    let (width, height) = (usize::from(board.width()), usize::from(board.height()));
    let is_labels =
        |block: &RowBlock| matches!(&block.rows[..], [only] if are_labels(&only.cells, width));
    let blocks = blocks(text, width, height);
    let mut grids: Vec<(Range<usize>, TourGrid)> = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let (mut span, taken) = (block.span(), grids.last().map_or(0, |(span, _)| span.end));
        if span.start < taken {
            continue;
        }
        // Without a frame, so few columns or rows are what a list has too.
        let is_narrow = width <= 2 || height == 1;
        let may_be_list = is_narrow && !text[span.clone()].contains(BARS);
        let is_list = may_be_list
            && (block.columns() != width || (setting.notation == Notation::Index && width > 1));
        let Some(cells) = ranks(&block.rows, width, height).filter(|_| !is_list) else {
            check_other_size(block, setting)?;
            continue;
        };
        let grid = match TourGrid::read(&cells, board) {
            Ok(grid) if !may_be_list || !grid.squares.is_empty() => grid,
            Err(error) if !may_be_list => return Err(error),
            _ => continue,
        };
        let above = blocks[..index].last().filter(|_| block.is_attached);
        if let Some(above) = above.filter(|own| is_labels(own) && own.span().start >= taken) {
            span.start = above.span().start;
        }
        if let Some(below) = blocks.get(index + 1).filter(|own| own.is_attached && is_labels(own)) {
            span.end = below.span().end;
        }
        grids.push((span, grid));
    }
    Ok(grids)
}

/// The cells of the squares in reading order, without the labels around them.
fn ranks<'a>(mut rows: &[GridRow<'a>], width: usize, height: usize) -> Option<Vec<&'a str>> {
    if rows.len() > height && are_labels(&rows[0].cells, width) {
        rows = &rows[1..];
    }
    if rows.len() > height && are_labels(&rows[height].cells, width) {
        rows = &rows[..rows.len() - 1];
    }
    let extra = rows[0].cells.len().checked_sub(width).filter(|_| rows.len() == height)?;
    let label = |row: &GridRow| row.cells[0].parse::<usize>().ok();
    let is_step = |two: &[GridRow]| {
        label(&two[0]).zip(label(&two[1])).is_some_and(|(one, next)| one.abs_diff(next) == 1)
    };
    let are_labelled = extra <= 2 && label(&rows[0]).is_some() && rows.windows(2).all(is_step);
    let cells = rows.iter().flat_map(|row| &row.cells[extra.min(1)..][..width]);
    (extra == 0 || are_labelled).then(|| cells.copied().collect())
}

/// The numbers of a list come again and again, and those of a grid never.
fn check_other_size(block: &RowBlock, setting: AnswerSetting) -> Result<(), UnreadAnswer> {
    let (rows, columns) = (block.rows.len(), block.columns());
    let cells = || block.rows.iter().flat_map(|row| &row.cells);
    let mut seen = HashSet::new();
    let mut numbers = cells().filter_map(|cell| move_number(cell)).filter(|&number| number > 0);
    let is_grid = rows > 1
        && columns > 2
        && setting.notation != Notation::Index
        && numbers.all(|number| seen.insert(number))
        && seen.len() > columns;
    if !is_grid {
        return Ok(());
    }
    if cells().any(|&cell| cell == "...") {
        return Err(UnreadAnswer("the grid is cut short with '...'; print all of it".to_owned()));
    }
    let (width, height) = (setting.board.width(), setting.board.height());
    Err(UnreadAnswer(format!(
        "a grid has {} of {columns} numbers, but the board has {} of {width}",
        counted(rows, "row"),
        counted(height, "row")
    )))
}
