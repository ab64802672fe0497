//! The picture of the board below a text answer.

use std::io;

use super::output::Output;
use crate::board::{Board, Square};
use crate::lesson::Role;
use crate::notation::Namer;

const MOST_COLUMNS: usize = 80;
const MOST_RANKS: u16 = 80;

/// Whether a picture could fit at all, so that its labels are worth working out.
pub fn may_fit(board: &Board) -> bool {
    usize::from(board.width()) * 2 < MOST_COLUMNS && board.height() <= MOST_RANKS
}

/// Draws the board if it fits. `mark` gives the role and text of each square of the answer.
pub fn draw(
    out: &mut Output,
    board: &Board,
    namer: Namer,
    mark: impl Fn(Square) -> Option<(Role, String)>,
) -> io::Result<()> {
    if !may_fit(board) {
        return Ok(());
    }
    let content = |at| match mark(at) {
        Some(marked) => marked,
        None if board.is_open(at) => (Role::Open, ".".to_owned()),
        None => (Role::Forbidden, "#".to_owned()),
    };
    let column_labels: Vec<_> = (0..board.width()).map(|x| namer.column_label(x)).collect();
    let texts = board.squares().map(|at| content(at).1).chain(column_labels.iter().cloned());
    let widest = texts.map(|text| text.chars().count()).max().unwrap_or(1);
    let margin = board.height().to_string().len();
    let columns = usize::from(board.width());
    // A cell has a space on each side if there is room, and on one if not.
    let fits = |cell: &usize| margin + columns * cell + 5 <= MOST_COLUMNS;
    let Some(cell) = [widest + 2, widest + 1].into_iter().find(fits) else { return Ok(()) };
    let pad = |text: &str| format!("{:^cell$}", format!("{text:>widest$}"));

    let theme = out.theme();
    let edge = "─".repeat(margin + columns * cell + 3);
    out.line(&format!("╭{edge}╮"))?;
    for y in (0..board.height()).rev() {
        let squares = (0..board.width()).map(|x| Square::new(x, y)).map(|at| {
            let (role, text) = content(at);
            theme.paint(&pad(&text), role, at)
        });
        out.line(&format!("│ {:>margin$} {} │", namer.rank_label(y), squares.collect::<String>()))?;
    }
    let labels: String = column_labels.iter().map(|label| pad(label)).collect();
    out.line(&format!("│ {:margin$} {labels} │", ""))?;
    out.line(&format!("╰{edge}╯"))
}
