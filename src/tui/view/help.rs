//! The help screen, made from the keymap.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use super::text::put;
use super::{Theme, frame, hints};
use crate::tui::app::keymap::{Group, MOUSE, help_columns, help_rows};

const COLUMN_WIDTH: u16 = 39;

pub fn draw(buffer: &mut Buffer, scroll: u16, theme: &Theme) {
    let screen = buffer.area;
    let rows = help_rows(screen.width);
    let columns: Vec<Vec<_>> = help_columns(screen.width)
        .map(|groups| groups.iter().flat_map(|group| lines(group, theme)).collect())
        .collect();
    let width = (columns.len() as u16 * COLUMN_WIDTH).max(64) + 2;
    let area = screen.centered(Constraint::Length(width), Constraint::Length(rows + 2));
    let inside = frame::boxed(buffer, area, "Keys", theme);

    for (index, mut lines) in (0..).zip(columns) {
        if index == 0 {
            lines.resize(usize::from(rows) - MOUSE.len(), Line::default());
            lines.extend(MOUSE.map(|text| Line::styled(text, theme.muted)));
        }
        let column = Rect { x: inside.x + 1 + index * COLUMN_WIDTH, ..inside }.intersection(inside);
        put(buffer, column, lines.into_iter().skip(scroll.into()));
    }
    let scrolling = (rows > inside.height).then(|| ("↑ ↓".to_owned(), "scroll"));
    let bottom = Rect { y: inside.bottom(), height: 1, ..inside };
    put(
        buffer,
        bottom,
        [hints::line(scrolling.into_iter().chain([("Esc".to_owned(), "close")]), theme)],
    );
}

pub fn lines(group: &Group, theme: &Theme) -> Vec<Line<'static>> {
    let bindings = group.bindings.iter().map(|binding| {
        Line::from(vec![
            Span::styled(format!(" {:<10}", binding.label()), theme.accent),
            Span::raw(binding.does),
        ])
    });
    [Line::styled(group.name, theme.strong)].into_iter().chain(bindings).collect()
}
