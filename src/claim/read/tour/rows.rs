//! The parts of a text that could be rows of a grid.

use std::ops::Range;

use super::numbering::move_number;
use crate::claim::read::cells::{cells_or, is_rule, row_texts};

pub struct GridRow<'a> {
    pub span: Range<usize>,
    pub cells: Vec<&'a str>,
}

/// Rows of one length, with nothing but blank lines and rules between them.
pub struct RowBlock<'a> {
    pub rows: Vec<GridRow<'a>>,
    /// Whether no words part it from the block before.
    pub is_attached: bool,
}

impl RowBlock<'_> {
    pub fn columns(&self) -> usize {
        self.rows[0].cells.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.rows[0].span.start..self.rows[self.rows.len() - 1].span.end
    }
}

/// A blank line ends a block that has as many rows as the board.
pub fn blocks(text: &str, width: usize, height: usize) -> Vec<RowBlock<'_>> {
    let mut blocks: Vec<RowBlock> = Vec::new();
    let (mut start, mut is_attached, mut follows_blank) = (0, false, false);
    while start < text.len() {
        let span = start..start + row_length(&text[start..]);
        start = span.end;
        let line = &text[span.clone()];
        if bare(line).is_empty() || is_rule(line, width) {
            follows_blank |= line == "\n" && text[..span.start].ends_with('\n');
            continue;
        }
        // A prompt or a key may stand before the first row.
        let lead = line.rfind([':', '=']).map_or(0, |colon| colon + 1);
        let is_prompt = line[..lead].contains("Enter");
        let row = cells_or(bare(&line[lead..]), width, is_float);
        let row =
            row.filter(|row| lead == 0 || row.len() > 2 || (width * height == 1 && is_prompt));
        let is_labelled = line[..lead].trim_matches([' ', ':']).parse::<u16>().is_ok()
            || line.trim_start().to_ascii_lowercase().starts_with("row");
        let Some(cells) = row else {
            is_attached = false;
            continue;
        };
        is_attached &= lead == 0 || is_labelled;
        let row =
            GridRow { span: span.start + if is_labelled { 0 } else { lead }..span.end, cells };
        let goes_on = |last: &&mut RowBlock| {
            last.columns() == row.cells.len() && !(follows_blank && last.rows.len() == height)
        };
        match blocks.last_mut().filter(|_| is_attached).filter(goes_on) {
            Some(last) => last.rows.push(row),
            None => blocks.push(RowBlock { rows: vec![row], is_attached }),
        }
        (is_attached, follows_blank) = (true, false);
    }
    blocks
}

/// That of a line, or of an inner list, which may be wrapped over several.
fn row_length(text: &str) -> usize {
    let (row, length) = row_texts(text).next().unwrap_or((text, text.len()));
    let is_open = row.rfind('[') > row.rfind(']');
    match is_open.then(|| text[length..].find(['[', ']'])).flatten() {
        Some(at) if text[length + at..].starts_with(']') => length + at + 1,
        _ => length,
    }
}

/// Without the brackets of any language around it.
fn bare(row: &str) -> &str {
    let row = row.trim_start();
    let row = row.strip_prefix("array").unwrap_or(row);
    row.trim_matches(|c: char| c.is_whitespace() || "[](){},;".contains(c))
}

fn is_float(cell: &str) -> bool {
    move_number(cell.trim_start_matches('-')).is_some()
}
