//! Boards with a symbol for every square, top rank first: grids, matrices, sheets and diagrams.
//!
//! The rows are gathered, from lines or from nested lists. Borders and labels are peeled off, what
//! is left is cut into cells, and one [`Alphabet`] gives each cell its meaning.

mod border;
mod brackets;
mod columns;
mod cut;
mod fill;
mod gather;
mod labels;
mod nested;
mod occupants;
mod ranks;
mod row;
mod sheet;
pub mod size_line;

pub use brackets::opens_lists;
pub use columns::{is_lettered, refuse_mirrored};
pub use fill::needs_ones;

use super::chess::Position;
use super::error::ReadError;
use super::lines::Lines;
use super::symbols::Alphabet;
use crate::board::Board;
use row::{Cut, Row};

pub struct Table {
    pub board: Board,
    /// Set if it is a chess diagram.
    pub position: Option<Position>,
    /// Whether a size line or labels vouch that no row is missing.
    pub is_measured: bool,
    /// Whether empty cells are its open squares.
    pub has_blanks: bool,
}

pub fn read(lines: &mut Lines, alphabet: &Alphabet) -> Result<Table, ReadError> {
    let size = size_line::take(lines, alphabet)?;
    let lists;
    let (mut rows, labels, has_blanks);
    if lines.ahead().next().is_some_and(|line| opens_lists(&line)) {
        lists = nested::read(lines)?;
        rows = lists.iter().map(nested::ListedRow::row).collect();
        labels = labels::Labelling::default();
        has_blanks = cut::settle_blanks(&mut rows, alphabet)?;
    } else {
        rows = gather::rows(lines)?;
        let has_sides = border::peel_rules(&mut rows, alphabet);
        labels = labels::peel(&mut rows, alphabet)?;
        cut::choose(&mut rows, has_sides || labels.has_ranks);
        let has_remarks = sheet::peel_remarks(&mut rows, alphabet)?;
        lines.keys.has_comments |= has_remarks;
        has_blanks = cut::settle_blanks(&mut rows, alphabet)?;
        let states = |width| {
            let by_size = size.as_ref().map(|size| size.height_for(width).is_some());
            by_size.or(labels.columns.map(|(_, count)| count == width))
        };
        if has_blanks && !sheet::is_padded(&rows, states) {
            sheet::refuse_blank_lines(&rows)?;
            rows.retain(|row| !(row.line.is_empty() && row.cut == Cut::Symbols));
        } else {
            sheet::peel_margins(&mut rows)?;
        }
    }

    let occupants = occupants::find(&rows, alphabet, &labels)?;
    let board = fill_one(&rows, occupants.alphabet.as_ref().unwrap_or(alphabet), has_blanks)?;
    labels.check(&board)?;
    size.as_ref().map_or(Ok(()), |size| size.check(&board))?;
    lines.keys.has_comments |= occupants.alphabet.is_some();
    let position = occupants.position(&board);
    Ok(Table { board, position, is_measured: size.is_some(), has_blanks })
}

/// Rows of symbols with nothing around them.
pub fn read_bare(lines: &mut Lines, alphabet: &Alphabet) -> Result<Board, ReadError> {
    let mut rows = gather::rows(lines)?;
    cut::choose(&mut rows, true);
    sheet::peel_margins(&mut rows)?;
    fill_one(&rows, alphabet, false)
}

/// Reports whichever fault comes first: a bad row, or the start of a second board.
fn fill_one(rows: &[Row], alphabet: &Alphabet, has_blanks: bool) -> Result<Board, ReadError> {
    let count = gather::first_board(rows);
    let board = fill::board(&rows[..count], alphabet, has_blanks)?;
    rows.get(count).map_or(Ok(board), |row| Err(row.line.starts_second_board()))
}
