//! The border, and the title in it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::Theme;
use super::text::{clipped, put, stamp};
use crate::puzzle::Puzzle;
use crate::tui::app::App;
use crate::tui::geometry::Panes;

/// Draws a rounded border with a title, and returns the inside.
pub fn boxed(buffer: &mut Buffer, area: Rect, title: &str, theme: &Theme) -> Rect {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.border)
        .render(area, buffer);
    if !title.is_empty() {
        let title = Span::styled(
            format!(" {} ", clipped(title, area.width.saturating_sub(6))),
            theme.accent,
        );
        put(buffer, area.inner(Margin::new(1, 0)), [Line::from(title)]);
    }
    area.inner(Margin::new(1, 1))
}

pub fn draw(buffer: &mut Buffer, app: &App, panes: &Panes, theme: &Theme) {
    for position in panes.divider.positions() {
        stamp(buffer, position.x, position.y, "│", theme.border);
    }
    if panes.frame.is_empty() {
        return;
    }
    boxed(buffer, panes.frame, "", theme);
    let rule = format!("├{}┤", "─".repeat(usize::from(panes.legend.width) - 2));
    stamp(buffer, panes.legend.x, panes.legend.y, &rule, theme.border);
    if !panes.divider.is_empty() {
        stamp(buffer, panes.divider.x, panes.legend.y, "┴", theme.border);
    }

    let top = panes.frame.inner(Margin::new(1, 0));
    let mode = match app.playback() {
        Some(playback) if playback.is_race() => " COMPARE ",
        Some(_) => " STEP ",
        None if app.is_live() => " LIVE ",
        None => " EDIT ",
    };
    put(buffer, top, [title(app, top.width, theme)]);
    if top.width >= 56 {
        stamp(buffer, top.right() - 1 - mode.len() as u16, top.y, mode, theme.selected);
    }
}

fn title(app: &App, width: u16, theme: &Theme) -> Line<'static> {
    /// Everything but the board's name.
    const FIXED_COLUMNS: u16 = 58;
    let tab = |puzzle, name| {
        if puzzle == app.puzzle {
            Span::styled(format!(" [{name}]"), theme.strong)
        } else {
            Span::styled(format!(" {name}"), theme.muted)
        }
    };
    let name = clipped(&app.document.name(), width.saturating_sub(FIXED_COLUMNS).max(10));
    let edited = if app.document.has_unsaved_edits() { "*" } else { "" };
    let program = [Span::styled(" knightlab ", theme.accent), Span::styled("─", theme.border)];
    let rest = [
        Span::styled(format!(" {name}{edited}"), theme.strong),
        Span::styled(format!(" {}×{} ", app.board().width(), app.board().height()), theme.muted),
        Span::styled("─", theme.border),
        tab(Puzzle::Path, "Path"),
        tab(Puzzle::Placement, "Placement"),
        Span::raw(" "),
    ];
    program.into_iter().filter(|_| width >= 68).chain(rest).collect()
}
