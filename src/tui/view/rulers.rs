//! Around the board: rank and file labels, and bars that show where the view is.

use ratatui::buffer::Buffer;

use super::board::{BoardView, text_row};
use super::text::stamp;
use crate::tui::geometry::{Window, Zoom};

pub fn draw(buffer: &mut Buffer, view: &BoardView, window: &Window) {
    if window.label_columns == 0 {
        return;
    }
    draw_ranks(buffer, view, window);
    draw_files(buffer, view, window);
    let (area, theme) = (window.area, view.theme);
    if window.columns < window.board.width() {
        for (x, is_thumb) in
            (area.x..).zip(bar(area.width, window.left, window.columns, window.board.width()))
        {
            let (text, style) =
                if is_thumb { ("━", theme.accent) } else { ("─", theme.border) };
            stamp(buffer, x, area.bottom() + 1, text, style);
        }
    }
    if window.rows < window.board.height() {
        for (y, is_thumb) in
            (area.y..).zip(bar(area.height, window.top, window.rows, window.board.height()))
        {
            let (text, style) =
                if is_thumb { ("┃", theme.accent) } else { ("│", theme.border) };
            stamp(buffer, area.right(), y, text, style);
        }
    }
}

fn draw_ranks(buffer: &mut Buffer, view: &BoardView, window: &Window) {
    // The row of the view that each label names, and the row of the screen that it is on.
    let places: Vec<(u16, u16)> = match window.zoom {
        Zoom::Squares(_, height) => {
            let middle = text_row(height, view.is_lowered(window));
            (0..window.rows).map(|row| (row, row * height + middle)).collect()
        }
        Zoom::Pixels(patch) => {
            (0..window.area.height).step_by(3).map(|y| (y * 2 * patch, y)).collect()
        }
    };
    for (row, y) in places {
        let rank = window.square(0, row).y();
        let label = view.namer.rank_label(rank);
        let is_cursors = view.cursor.is_some_and(|cursor| cursor.y() == rank);
        let style = if is_cursors { view.theme.strong } else { view.theme.muted };
        stamp(buffer, window.area.x - 1 - label.len() as u16, window.area.y + y, &label, style);
    }
}

fn draw_files(buffer: &mut Buffer, view: &BoardView, window: &Window) {
    let label = |column| view.namer.column_label(window.left + column);
    let longest = label(window.columns - 1).len() as u16;
    let (width, patch, gap) = match window.zoom {
        Zoom::Squares(width, _) => (width, 1, (longest + 1).div_ceil(width)),
        Zoom::Pixels(patch) => (1, patch, longest + 4),
    };
    for place in (0..window.columns.div_ceil(patch)).step_by(gap.into()) {
        let text = label(place * patch);
        let x = window.area.x + place * width + width.saturating_sub(text.len() as u16) / 2;
        let is_cursors =
            view.cursor.is_some_and(|cursor| cursor.x() == window.left + place * patch);
        if place == 0 || x + text.len() as u16 <= window.area.right() {
            stamp(
                buffer,
                x,
                window.area.bottom(),
                &text,
                if is_cursors { view.theme.strong } else { view.theme.muted },
            );
        }
    }
}

/// For each cell of a bar, whether its part of the `total` is among the `shown` from `first`.
fn bar(length: u16, first: u16, shown: u16, total: u16) -> impl Iterator<Item = bool> {
    let [length, first, shown, total] = [length, first, shown, total].map(u32::from);
    let thumb = first * length / total..((first + shown) * length).div_ceil(total);
    (0..length).map(move |cell| thumb.contains(&cell))
}
