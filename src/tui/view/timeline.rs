//! The timeline in the frame's bottom edge. It shows a total only when one is known.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::Theme;
use super::text::{put, stamp};
use crate::text::grouped;
use crate::tui::app::{App, Pace, Playback};
use crate::tui::geometry::Panes;

pub fn draw(buffer: &mut Buffer, panes: &Panes, app: &App, theme: &Theme) {
    let Some(playback) = app.playback().filter(|_| !panes.status.is_empty()) else { return };
    let (timeline, track) = (&playback.timeline, panes.track());
    let (state, style) = match (playback.is_jumping(), playback.is_playing()) {
        (true, _) => (" seeking", theme.accent),
        (_, true) => (" playing", theme.accent),
        _ if timeline.is_at_end() => (" done", theme.good),
        _ => (" paused", theme.strong),
    };
    let out_of = if playback.is_jumping() { playback.target() } else { timeline.total() };
    let out_of = out_of.map_or("?".to_owned(), grouped);
    let count =
        Span::styled(format!(" step {} of {out_of} ", grouped(timeline.step())), theme.page);

    if track.width >= 4 {
        draw_track(buffer, panes, playback, theme);
        let speed = match playback.pace() {
            _ if playback.is_jumping() => " Esc cancels ".to_owned(),
            Pace::PerSecond(steps) => format!(" {} / s ", grouped(steps)),
            Pace::FlatOut => " flat out ".to_owned(),
        };
        stamp(buffer, panes.status.right() - speed.len() as u16, track.y, &speed, theme.muted);
    }
    put(buffer, panes.status, [Line::from(vec![Span::styled(state, style), count])]);
}

/// Until the end has been seen, the track is dotted and stands for the steps visited so far.
fn draw_track(buffer: &mut Buffer, panes: &Panes, playback: &Playback, theme: &Theme) {
    let (timeline, track) = (&playback.timeline, panes.track());
    let share = timeline.step() as f64 / timeline.extent().max(1) as f64;
    let knob = track.x + (share * f64::from(track.width - 1)).round() as u16;
    for x in track.left()..track.right() {
        let (text, style) = match x.cmp(&knob) {
            Ordering::Equal => ("●", theme.accent),
            _ if timeline.total().is_none() => ("·", theme.muted),
            Ordering::Less => ("━", theme.accent),
            Ordering::Greater => ("─", theme.muted),
        };
        stamp(buffer, x, track.y, text, style);
    }
    stamp(buffer, track.left() - 1, track.y, " ", theme.muted);
    stamp(
        buffer,
        track.right(),
        track.y,
        if timeline.total().is_some() { " " } else { "··→ " },
        theme.muted,
    );
}
