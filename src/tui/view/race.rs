//! The line above each board of a comparison.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Theme;
use super::text::put;
use crate::lesson::{Lane, Panel};
use crate::text::grouped;

pub fn draw_heading(buffer: &mut Buffer, area: Rect, lane: &Lane, panel: &Panel, theme: &Theme) {
    let score = lane.lesson().score();
    let mut line = Line::from(Span::styled(lane.algorithm().name(), theme.accent));
    line.push_span(Span::styled(format!("  {}", score.work.tally()), theme.muted));
    if lane.is_finished() {
        line.push_span(Span::styled(format!("  {}", score.result), theme.good));
    } else if let Some(best) = panel.best_so_far {
        line.push_span(Span::raw(format!("  best so far {}", grouped(best))));
    }
    put(buffer, area, [line.centered()]);
}
