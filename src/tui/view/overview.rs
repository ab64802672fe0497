//! The board from afar. Half a character sums up a patch of squares.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::board::BoardView;
use super::glyph;
use super::text::stamp;
use super::theme::SHADES;
use crate::board::Square;
use crate::lesson::{Cell, Role, Scene};
use crate::tui::geometry::Window;

/// Where a patch is sampled, in sixths across and down.
const SAMPLES: [(u16, u16); 3] = [(1, 1), (2, 5), (5, 3)];

#[derive(Clone, Copy)]
struct Pixel {
    role: Role,
    /// From 0 for no forbidden squares to `SHADES` for nothing else.
    shade: usize,
    is_dark_square: bool,
}

pub fn draw(buffer: &mut Buffer, view: &BoardView, window: &Window, patch: u16) {
    let (across, down) = (window.columns.div_ceil(patch), window.rows.div_ceil(patch));
    let row_of_pixels = |row| {
        let patches = patches(view, window, patch, row * patch);
        patches.iter().map(|squares| squares.pixel(view, window, patch)).collect()
    };
    let mut pixels: Vec<Vec<_>> = (0..down).map(row_of_pixels).collect();
    // Sampling would miss a path or a frontier, which are thin.
    for (square, role) in view.scene.map(Scene::highlights).unwrap_or_default() {
        if let Some((column, row)) = window.place(square) {
            let pixel = &mut pixels[usize::from(row / patch)][usize::from(column / patch)];
            *pixel = Pixel { role: role.max(pixel.role), shade: 0, is_dark_square: false };
        }
    }

    for (pair, y) in pixels.chunks(2).zip(window.area.y..) {
        for x in 0..across {
            let (upper, lower) =
                (pair[0][usize::from(x)], pair.get(1).map(|row| row[usize::from(x)]));
            let (text, style) = character(view, upper, lower);
            stamp(buffer, window.area.x + x, y, text, style);
        }
    }

    let marks = [view.board.start(), view.board.end()].into_iter().flatten();
    let marks = marks.filter_map(|at| Some((at, &view.mark(at)?[..1], view.theme.mark)));
    let cursor =
        view.cursor.map(|at| (at, view.mark(at).map_or("@", |mark| &mark[..1]), view.theme.cursor));
    for (square, text, style) in marks.chain(cursor) {
        if let Some((column, row)) = window.place(square) {
            let (x, y) = (window.area.x + column / patch, window.area.y + row / patch / 2);
            stamp(buffer, x, y, text, style);
        }
    }
}

/// The squares of one pixel, placed in the view.
struct Patch {
    left: u16,
    top: u16,
    width: u16,
    height: u16,
    open_squares: usize,
}

/// One row of pixels. Open squares are counted in full, so that a thin wall shows.
fn patches(view: &BoardView, window: &Window, side: u16, top: u16) -> Vec<Patch> {
    let height = side.min(window.rows - top);
    let mut open_in_column = vec![0_u16; window.columns.into()];
    for row in top..top + height {
        let rank = &view.board.plane().rank(window.square(0, row).y())[window.left.into()..];
        open_in_column.iter_mut().zip(rank).for_each(|(count, &open)| *count += u16::from(open));
    }
    let patch = |(index, columns): (usize, &[u16])| {
        let open_squares = columns.iter().map(|&open| usize::from(open)).sum();
        Patch { left: index as u16 * side, top, width: columns.len() as u16, height, open_squares }
    };
    open_in_column.chunks(side.into()).enumerate().map(patch).collect()
}

impl Patch {
    /// In twos side by side, so that knights are seen whichever colour they stand on.
    fn samples(&self, window: &Window) -> impl Iterator<Item = Square> {
        SAMPLES.into_iter().take(self.height.into()).flat_map(|(across, down)| {
            let (column, row) = (across * (self.width - 1) / 6, self.top + down * self.height / 6);
            let beside = (column + 1).min(self.width - 1);
            [column, beside].map(|column| window.square(self.left + column, row))
        })
    }

    fn pixel(&self, view: &BoardView, window: &Window, side: u16) -> Pixel {
        let squares = usize::from(self.width) * usize::from(self.height);
        let (bare, shade) = match self.open_squares {
            0 => (Role::Forbidden, SHADES),
            open => (Role::Open, ((squares - open) * (SHADES - 1)).div_ceil(squares)),
        };
        let mut cell = chief(view, self.samples(window));
        if view.scene.is_some()
            && matches!(cell.role, Role::Forbidden | Role::Attacked | Role::Paired)
        {
            // The samples have missed what there may be to see, so look along a whole rank.
            let rank = (0..self.width)
                .map(|column| window.square(self.left + column, self.top + self.height / 2));
            cell = std::cmp::max_by_key(cell, chief(view, rank), |cell| cell.role);
        }
        let (role, number) = (cell.role.max(bare), cell.number);
        // Distances are too small to read here, so they are drawn as contour bands.
        let is_band = matches!(role, Role::Done | Role::FarDone)
            && view.theme.has_half_blocks()
            && number.is_some_and(|moves| moves / (2 * u32::from(side)) % 2 == 1);
        Pixel {
            role,
            shade: shade + usize::from(is_band),
            is_dark_square: side == 1 && window.square(self.left, self.top).is_dark(),
        }
    }
}

/// The cell whose role matters most.
fn chief(view: &BoardView, squares: impl Iterator<Item = Square>) -> Cell {
    squares.map(|at| view.cell(at)).max_by_key(|cell| cell.role).unwrap_or(Role::Forbidden.into())
}

fn character(view: &BoardView, upper: Pixel, lower: Option<Pixel>) -> (&'static str, Style) {
    let colour = |pixel: Pixel| {
        let chequer = view.theme.square(pixel.role, true).bg.filter(|_| pixel.is_dark_square);
        chequer.unwrap_or(view.theme.pixel(pixel.role, pixel.shade))
    };
    if view.theme.has_half_blocks() {
        let style = Style::new().fg(colour(upper));
        return ("▀", lower.map_or(style, |lower| style.bg(colour(lower))));
    }
    let lower = lower.unwrap_or(upper);
    let role = upper.role.max(lower.role);
    let text = match upper.shade.max(lower.shade) {
        shade if shade >= SHADES / 2 && role <= Role::FarDone => glyph::pixel(Role::Forbidden),
        1.. if role == Role::Open => glyph::PARTLY_FORBIDDEN,
        _ => glyph::pixel(role),
    };
    (text, view.theme.square(role, false))
}
