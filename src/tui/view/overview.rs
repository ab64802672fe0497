//! The board from afar. Half a character sums up a patch of squares.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::board::BoardView;
use super::glyph;
use super::text::stamp;
use super::theme::SHADES;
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
    let mut pixels: Vec<Vec<_>> =
        (0..down).map(|row| sum_up_row(view, window, patch, row)).collect();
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
            stamp(
                buffer,
                window.area.x + column / patch,
                window.area.y + row / patch / 2,
                text,
                style,
            );
        }
    }
}

fn sum_up_row(view: &BoardView, window: &Window, patch: u16, pixel_row: u16) -> Vec<Pixel> {
    let top = pixel_row * patch;
    let height = patch.min(window.rows - top);
    // Forbidden squares are counted in full, so that a thin wall shows.
    let mut open_in_column = vec![0_u16; window.columns.into()];
    for row in top..top + height {
        let rank = &view.board.plane().rank(window.square(0, row).y())[window.left.into()..];
        open_in_column.iter_mut().zip(rank).for_each(|(count, &open)| *count += u16::from(open));
    }
    let patches = open_in_column.chunks(patch.into()).zip((0..).step_by(patch.into()));
    let sum_up = |(columns, left): (&[u16], u32)| {
        let (width, left) = (columns.len() as u16, left as u16);
        let squares = columns.len() * usize::from(height);
        let forbidden = squares - columns.iter().map(|&open| usize::from(open)).sum::<usize>();
        // Two squares side by side, so that knights are seen whichever colour they stand on.
        let pair = |&(x, y): &(u16, u16)| {
            let (column, row) = (x * (width - 1) / 6, top + y * height / 6);
            [column, (column + 1).min(width - 1)].map(|column| window.square(left + column, row))
        };
        let samples = SAMPLES
            .iter()
            .take(if view.scene.is_some() { height.into() } else { 0 })
            .flat_map(pair);
        let floor = if forbidden == squares { Role::Forbidden } else { Role::Open };
        let chief = samples
            .map(|at| view.cell(at))
            .max_by_key(|cell| cell.role)
            .filter(|cell| cell.role > floor);
        let Cell { role, number } = chief.unwrap_or(floor.into());
        let shade = if forbidden == squares {
            SHADES
        } else {
            (forbidden * (SHADES - 1)).div_ceil(squares)
        };
        // Distances are too small to read here, so they are drawn as contour bands.
        let is_band = matches!(role, Role::Done | Role::FarDone)
            && view.theme.has_half_blocks()
            && number.is_some_and(|moves| moves / (2 * u32::from(patch)) % 2 == 1);
        let shade = (shade + 2 * usize::from(is_band)).min(SHADES);
        Pixel { role, shade, is_dark_square: patch == 1 && window.square(left, top).is_dark() }
    };
    patches.map(sum_up).collect()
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
