//! A frame as lines of text, which is how the commands draw an answer. It reads back as a board.

use anstyle::Style;

use super::{Look, glyph};
use crate::board::{Board, Square};
use crate::scene::{Cell, Frame, LegendEntry, Palette, Role, Sample};

const MOST_COLUMNS: usize = 80;
const MOST_RANKS: u16 = 80;

/// Whether a picture could fit at all, so that its frame is worth making.
pub fn may_fit(board: &Board) -> bool {
    usize::from(board.width()) * 2 < MOST_COLUMNS && board.height() <= MOST_RANKS
}

/// There are none if it does not fit.
pub fn lines(frame: &Frame, look: Look) -> Vec<String> {
    let (region, namer) = (frame.region, frame.namer);
    let row = |row: u16| {
        let cells = frame.patches[usize::from(row)].iter().map(|patch| patch.cell);
        (0..).zip(cells).map(move |(column, cell)| (region.square(column, row), cell))
    };
    let labels: Vec<_> = (0..region.columns).map(|x| namer.column_label(region.left + x)).collect();
    let texts = (0..region.rows).flat_map(row).map(|(at, cell)| text(frame, at, cell));
    let widest = texts.chain(labels.clone()).map(|text| text.chars().count()).max().unwrap_or(1);
    let margin = region.board.height().to_string().len();
    // A square has a space on each side if there is room, and on one if not.
    let inside = |width: usize| margin + labels.len() * width + 3;
    let fits = |&width: &usize| inside(width) + 2 <= MOST_COLUMNS;
    let Some(width) = [widest + 2, widest + 1].into_iter().find(fits) else { return Vec::new() };
    let pad = |text: &str| format!("{:^width$}", format!("{text:>widest$}"));

    let edge = "─".repeat(inside(width));
    let mut lines = vec![format!("╭{edge}╮")];
    for index in 0..region.rows {
        let squares = row(index).map(|(at, cell)| {
            let style = style(look, at, cell);
            format!("{style}{}{style:#}", pad(&text(frame, at, cell)))
        });
        let rank = namer.rank_label(region.square(0, index).y());
        lines.push(format!("│ {rank:>margin$} {} │", squares.collect::<String>()));
    }
    let labels: String = labels.iter().map(|label| pad(label)).collect();
    lines.extend([format!("│ {:margin$} {labels} │", ""), format!("╰{edge}╯")]);
    lines
}

/// What its signs mean, if it has any.
pub fn key(legend: &[LegendEntry]) -> Option<String> {
    let explained = legend.iter().filter_map(|entry| match entry.sample {
        Sample::Cell(cell) => Some(format!("{} {}", sign(cell)?, entry.meaning)),
        _ => None,
    });
    Some(explained.collect::<Vec<_>>().join("   ")).filter(|key| !key.is_empty())
}

/// For the squares that an argument is about.
fn sign(cell: Cell) -> Option<&'static str> {
    match cell.role {
        _ if cell.has_piece || cell.number().is_some() => None,
        Role::Fault | Role::Done | Role::FarDone => Some(glyph::symbol(cell.role)),
        _ => None,
    }
}

fn text(frame: &Frame, at: Square, cell: Cell) -> String {
    match (cell.number(), sign(cell).or(frame.mark(at))) {
        _ if cell.role == Role::Forbidden => "#".to_owned(),
        (Some(number), _) => number.to_string(),
        (None, Some(mark)) => mark.to_owned(),
        (None, None) => if cell.has_piece { glyph::PIECE } else { "." }.to_owned(),
    }
}

fn style(look: Look, at: Square, cell: Cell) -> Style {
    let Some(palette) = look.palette() else { return Style::new() };
    let face = palette.face(cell.role, Palette::ramp_step(cell.layer()), at.is_dark());
    let style = look.colour(face.ink).on(look.colour(face.paper));
    if cell.role.stands_out() { style.bold() } else { style }
}
