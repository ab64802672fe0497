//! The screen being drawn, and the parts of it that can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::text::clipped;
use crate::app::command::Command;
use crate::app::protocol::Hotspot;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub hotspots: Vec<Hotspot>,
}

impl Canvas<'_> {
    /// One line on each row of `area`, as far as they go.
    pub fn put<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        for (line, row) in lines.into_iter().zip(area.intersection(self.buffer.area).rows()) {
            line.render(row, self.buffer);
        }
    }

    /// Text at one place, leaving the rest of the row as it is.
    pub fn stamp(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    /// Spans along the top row of `area`, each with what a click on it does.
    pub fn put_clickable<'a>(
        &mut self,
        area: Rect,
        spans: impl IntoIterator<Item = (Span<'a>, Option<Command>)>,
    ) {
        let mut rest = Rect { height: area.height.min(1), ..area };
        for (span, command) in spans {
            let place = Rect { width: rest.width.min(span.width() as u16), ..rest };
            self.put(place, [span.into()]);
            self.hotspots.extend(command.map(|command| (place, command)));
            rest = Rect { x: place.right(), width: rest.width - place.width, ..rest };
        }
    }

    /// With what a click on each row of `area` does, from the top.
    pub fn make_rows_clickable(
        &mut self,
        area: Rect,
        commands: impl IntoIterator<Item = Option<Command>>,
    ) {
        let rows = area.rows().zip(commands);
        self.hotspots.extend(rows.filter_map(|(row, command)| Some((row, command?))));
    }

    /// Blanks `area` and gives it a style of its own.
    pub fn wipe(&mut self, area: Rect, style: Style) {
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_style(style);
        }
    }

    /// Draws an empty box with a title, and returns the inside.
    pub fn boxed(&mut self, area: Rect, title: &str) -> Rect {
        self.wipe(area, self.theme.page);
        let (across, border) = (usize::from(area.width.saturating_sub(2)), self.theme.border);
        let edge = |left, right| Line::styled(format!("{left}{:─<across$}{right}", ""), border);
        let side = Span::styled("│", border);
        let sides = side.clone() + Span::raw(" ".repeat(across)) + side;
        let middle = vec![sides; area.height.saturating_sub(2).into()];
        self.put(area, [vec![edge('╭', '╮')], middle, vec![edge('╰', '╯')]].concat());
        if !title.is_empty() {
            let title = format!(" {} ", clipped(title, area.width.saturating_sub(6)));
            self.put(
                area.inner(Margin::new(1, 0)),
                [Span::styled(title, self.theme.accent).into()],
            );
        }
        area.inner(Margin::new(1, 1))
    }
}
