//! The legend, in the rule below the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Margin;
use ratatui::text::{Line, Span};

use super::text::put;
use super::{Theme, glyph};
use crate::lesson::{Legend, Role, Scene};
use crate::puzzle::Puzzle;
use crate::tui::app::App;
use crate::tui::geometry::{Panes, Zoom};
use crate::tui::solution::Solution;

const CODES: Legend = &[
    (Role::Forbidden, "forbidden or ruled out"),
    (Role::Open, "free"),
    (Role::Knight, "knight"),
    (Role::Attacked, "attacked"),
];

/// A sample and what it means.
type Entry = (Span<'static>, &'static str);

pub fn draw(buffer: &mut Buffer, panes: &Panes, app: &App, theme: &Theme) {
    let area = panes.legend.inner(Margin::new(1, 0));
    let entries = entries(app, app.window(panes.lanes[0].board).zoom, theme);
    let mut line = Line::default();
    // Neighbours with one meaning share it.
    for group in entries.chunk_by(|one, other| one.1 == other.1) {
        let mut spans: Vec<_> =
            group.iter().flat_map(|(sample, _)| [Span::raw(" "), sample.clone()]).collect();
        spans.push(Span::styled(format!(" {} ", group[0].1), theme.muted));
        if line.width() + spans.iter().map(Span::width).sum::<usize>() <= area.width.into() {
            line.extend(spans);
        }
    }
    put(buffer, area, [line]);
}

/// The most needed come first.
fn entries(app: &App, zoom: Zoom, theme: &Theme) -> Vec<Entry> {
    let scenes: Vec<&dyn Scene> = match app.playback() {
        Some(playback) => {
            // The first name for a role wins, and those of `dfs` would not suit its rival.
            let mut lanes: Vec<_> = playback.timeline.lanes().iter().collect();
            lanes.sort_by_key(|lane| lane.algorithm().caveat());
            lanes.into_iter().map(|lane| lane.lesson() as _).collect()
        }
        None => app.solution().map(Solution::scene).into_iter().collect(),
    };
    let is_close = matches!(zoom, Zoom::Squares(..));
    let shows_codes = is_close && app.shows_codes();
    let sample = |role| {
        let style = theme.square(role, false);
        match role {
            _ if shows_codes => Span::styled(glyph::code(role), style),
            Role::Knight | Role::Current if is_close => Span::styled("♞ ", style),
            _ if is_close => Span::styled(glyph::label(role, Some("n"), 3), style),
            _ if theme.has_half_blocks() => Span::styled("  ", style.bg(theme.pixel(role, 0))),
            _ => Span::styled(glyph::pixel(role), style),
        }
    };

    let mut entries = Vec::new();
    if let Zoom::Pixels(patch @ 2..) = zoom {
        entries.push((Span::styled(format!("1:{patch}"), theme.strong), "scale"));
    }
    if scenes.is_empty() && app.puzzle == Puzzle::Path {
        entries.extend([
            (Span::styled("S", theme.mark), "start"),
            (Span::styled("E", theme.mark), "end"),
        ]);
    }
    let legends =
        if shows_codes { vec![CODES] } else { scenes.iter().map(|scene| scene.legend()).collect() };
    let mut listed = Vec::new();
    for &(role, meaning) in legends.into_iter().flatten() {
        if !listed.contains(&role) {
            listed.push(role);
            entries.push((sample(role), meaning));
        }
    }
    let can_link = is_close && app.board().is_open(app.cursor);
    if let Some(scene) = scenes.iter().find(|scene| can_link && !scene.links(app.cursor).is_empty())
    {
        entries.push((Span::styled("<>", theme.link), scene.link_name()));
    }
    if !shows_codes {
        entries.push((sample(Role::Forbidden), "forbidden"));
    }
    if !is_close && !theme.has_half_blocks() {
        entries.push((Span::raw(glyph::PARTLY_FORBIDDEN), "partly"));
    }
    entries.push((Span::styled(if is_close { "[]" } else { "@" }, theme.cursor), "cursor"));
    entries
}
