//! The two lines below the board: a notice, the narration of a run, or how the puzzle stands.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::text::{at_most, clipped, put, wipe, wrapped};
use super::{Theme, frame, race};
use crate::lesson::Panel;
use crate::puzzle::Puzzle;
use crate::text::counted;
use crate::tui::app::{AnswerState, App, Notice};
use crate::tui::geometry::Panes;
use crate::tui::solution::Summary;

struct Message {
    headline: String,
    style: Style,
    /// Shown if the headline leaves a line free.
    afterthought: String,
}

pub fn draw(
    buffer: &mut Buffer,
    panes: &Panes,
    app: &App,
    panels: &[Panel],
    summary: Option<&Summary>,
    theme: &Theme,
) {
    let area = panes.message;
    let message = match (&app.notice, app.playback(), panels) {
        (Some(notice), ..) => return draw_notice(buffer, panes, notice, theme),
        (_, Some(playback), [_, _]) => {
            return put(
                buffer,
                area,
                race::narration(&playback.timeline, panels, area.width, theme),
            );
        }
        (_, Some(playback), [panel]) => narration(panel, playback.timeline.is_at_end(), theme),
        _ => standing(app, summary, theme),
    };
    let mut lines = at_most(
        wrapped(&message.headline, area.width, message.style),
        area.height.into(),
        area.width,
    );
    lines.push(Line::styled(clipped(&message.afterthought, area.width), theme.muted));
    put(buffer, area, lines);
}

fn draw_notice(buffer: &mut Buffer, panes: &Panes, notice: &Notice, theme: &Theme) {
    let area = panes.message;
    let lines =
        wrapped(&notice.text, area.width, if notice.is_problem { theme.bad } else { theme.accent });
    if lines.len() <= area.height.into() || panes.frame.is_empty() {
        return put(buffer, area, at_most(lines, area.height.into(), area.width));
    }
    // It must be read whole, even if it has to cover some of the board.
    let height = (lines.len() as u16 + 2).min(panes.frame.height);
    let grown = Rect { y: panes.frame.bottom() - height, height, ..panes.frame };
    wipe(buffer, grown, theme.page);
    let inside = frame::boxed(buffer, grown, "", theme);
    put(buffer, inside.inner(Margin::new(1, 0)), lines);
}

fn narration(panel: &Panel, is_last: bool, theme: &Theme) -> Message {
    let advice = panel.best_so_far.map(|best| {
        let knights = counted(best, "knight");
        format!("The best so far is {knights}: > next best, Enter the proven answer.")
    });
    Message {
        headline: panel.sentence.clone(),
        style: if is_last { theme.good } else { theme.page },
        afterthought: advice.unwrap_or_default(),
    }
}

/// While the board is being edited.
fn standing(app: &App, summary: Option<&Summary>, theme: &Theme) -> Message {
    let message = |headline: &str, style, afterthought: &str| Message {
        headline: headline.to_owned(),
        style,
        afterthought: afterthought.to_owned(),
    };
    if let Some(Summary { headline, detail, is_negative, .. }) = summary {
        return message(headline, if *is_negative { theme.bad } else { theme.good }, detail);
    }
    let invitation = match app.puzzle {
        Puzzle::Path => "Arrows move; s, e and x mark squares. Enter finds the shortest path.",
        Puzzle::Placement => {
            "Arrows move; x forbids a square. Enter finds the most knights that fit."
        }
    };
    match app.answer().map(|answer| &answer.state) {
        Some(AnswerState::Blocked(reason)) => message(reason, theme.accent, ""),
        Some(AnswerState::Solving(steps)) => message(
            &format!("Solving… {} so far.", counted(steps, "step")),
            theme.accent,
            "Esc cancels.",
        ),
        _ => message(
            invitation,
            theme.page,
            &format!("t steps through {}, and Space plays it.", app.algorithm().name()),
        ),
    }
}
