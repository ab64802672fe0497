//! What is written about the two sides of a comparison.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Theme;
use super::text::{clipped, put, wrapped};
use crate::lesson::{Lane, Panel, Timeline, verdict};
use crate::text::grouped;

/// On a narrower screen an arrow to its board stands in for an algorithm's name.
const NAMES_NEED_COLUMNS: u16 = 110;

/// The name, and as much of the rest as fits.
pub fn draw_heading(buffer: &mut Buffer, area: Rect, lane: &Lane, panel: &Panel, theme: &Theme) {
    let score = lane.lesson().score();
    let standing = match panel.best_so_far {
        _ if lane.is_finished() => Some((score.result, theme.good)),
        best => best.map(|best| (format!("best so far {}", grouped(best)), theme.page)),
    };
    let caveat = lane.algorithm().caveat().map(|caveat| (caveat.to_owned(), theme.bad));
    let mut line =
        Line::from(Span::styled(clipped(lane.algorithm().name(), area.width), theme.accent));
    // Beside a caveat a narrow heading has room only for the number.
    let is_tight = caveat.is_some() && area.width < 56;
    let tally = if is_tight { grouped(score.work.amount()) } else { score.work.tally() };
    for (text, style) in caveat.into_iter().chain([(tally, theme.muted)]).chain(standing) {
        if line.width() + 2 + text.len() <= area.width.into() {
            line.push_span(Span::styled(format!("  {text}"), style));
        }
    }
    put(buffer, area, [line.centered()]);
}

/// A line for each side, until the verdict takes their place.
pub fn narration(
    timeline: &Timeline,
    panels: &[Panel],
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let [left, right] = timeline.lanes() else { return Vec::new() };
    let verdict = verdict(left, right).unwrap_or_default();
    if timeline.is_at_end() {
        return wrapped(&verdict, width, theme.good);
    }
    let line = |((lane, arrow), panel): ((&Lane, &str), &Panel)| {
        if lane.is_finished() {
            return Line::styled(clipped(&verdict, width), theme.good);
        }
        let side = if width >= NAMES_NEED_COLUMNS {
            format!("{}:", lane.algorithm().name())
        } else {
            arrow.to_owned()
        };
        Line::raw(shortened(&format!("{side} {}", panel.sentence), width))
    };
    [(left, "←"), (right, "→")].into_iter().zip(panels).map(line).collect()
}

/// A sentence that is too long loses its aside, and then its last clauses, before it is cut.
fn shortened(sentence: &str, width: u16) -> String {
    let fits = |text: &str| text.chars().count() <= width.into();
    let mut text = sentence.to_owned();
    let aside = text
        .find(" (")
        .zip(text.find(") "))
        .filter(|&(open, close)| open < close && text[open + 2..close].contains(' '));
    if let Some((open, close)) = aside.filter(|_| !fits(&text)) {
        text.replace_range(open..=close, "");
    }
    while let Some(clause) =
        [": ", "; ", ", which"].iter().filter_map(|start| text.rfind(start)).max()
    {
        // What is left must still say something.
        if fits(&text) || clause < usize::from(width) / 3 {
            break;
        }
        text.replace_range(clause.., ".");
    }
    clipped(&text, width)
}
