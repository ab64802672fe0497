//! Below the board: the legend, and the narration or message.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::text::{at_most, clipped, put, wipe, wrapped};
use super::{Theme, frame, glyph};
use crate::catalog::Puzzle;
use crate::lesson::{Panel, Role, Scene, verdict};
use crate::text::counted;
use crate::tui::app::{AnswerState, App, Playback};
use crate::tui::geometry::{Panes, Zoom};
use crate::tui::solution::{Solution, Summary};

const NAMES_NEED_COLUMNS: u16 = 100;

const CODES: [(Role, &str); 4] = [
    (Role::Forbidden, "forbidden or ruled out"),
    (Role::Open, "free"),
    (Role::Knight, "knight"),
    (Role::Attacked, "attacked"),
];

pub fn draw_legend(buffer: &mut Buffer, panes: &Panes, app: &App, theme: &Theme) {
    let area = panes.legend.inner(Margin::new(1, 0));
    let mut line = Line::default();
    for (sample, meaning) in legend(app, app.window(panes.lanes[0].board).zoom, theme) {
        let meaning = if meaning.is_empty() { meaning } else { format!(" {meaning} ") };
        if line.width() + 1 + sample.width() + meaning.chars().count() <= area.width.into() {
            line.extend([Span::raw(" "), sample, Span::styled(meaning, theme.muted)]);
        }
    }
    put(buffer, area, [line]);
}

/// Samples and their meanings, the most needed first.
fn legend(app: &App, zoom: Zoom, theme: &Theme) -> Vec<(Span<'static>, String)> {
    let scenes: Vec<&dyn Scene> = match app.playback() {
        Some(playback) => {
            playback.timeline.lanes().iter().map(|lane| lane.lesson() as &dyn Scene).collect()
        }
        None => app.solution().map(Solution::scene).into_iter().collect(),
    };
    let shows_codes = app.shows_numbers && app.puzzle == Puzzle::Placement;
    let mut roles: Vec<(Role, &str)> = if shows_codes { CODES.to_vec() } else { Vec::new() };
    let own = scenes.iter().flat_map(|scene| scene.legend()).filter(|_| !shows_codes);
    for &(role, meaning) in own.chain(&[(Role::Forbidden, "forbidden")]) {
        if roles.iter().all(|&(listed, _)| listed != role) {
            roles.push((role, meaning));
        }
    }

    let is_close = matches!(zoom, Zoom::Squares(..));
    let sample = |role| match role {
        _ if shows_codes => glyph::code(role).to_owned(),
        _ if !is_close && theme.has_half_blocks() => "  ".to_owned(),
        Role::Knight | Role::Current => format!("{} ", glyph::symbol(role)),
        _ if is_close => glyph::label(role, Some("n"), 3),
        _ => glyph::symbol(role).to_owned(),
    };
    let style = |role| {
        let square = theme.square(role, false);
        if is_close || !theme.has_half_blocks() { square } else { square.bg(theme.pixel(role, 0)) }
    };
    let mut entries: Vec<_> = roles
        .into_iter()
        .map(|(role, meaning)| (Span::styled(sample(role), style(role)), meaning.to_owned()))
        .collect();
    if scenes.is_empty() && app.puzzle == Puzzle::Path {
        entries.splice(
            0..0,
            [("S", "start"), ("E", "end")]
                .map(|(mark, meaning)| (Span::styled(mark, theme.mark), meaning.to_owned())),
        );
    }
    if let Zoom::Pixels(patch @ 2..) = zoom {
        entries.insert(0, (Span::styled(format!("1:{patch}"), theme.strong), "scale".to_owned()));
    }
    let has_links = app.board().is_open(app.cursor)
        && scenes.iter().any(|scene| !scene.links(app.cursor).is_empty());
    if is_close && has_links {
        let meaning = scenes.first().map_or("", |scene| scene.link_name());
        entries.insert(entries.len() - 1, (Span::styled("<>", theme.link), meaning.to_owned()));
    }
    entries
        .push((Span::styled(if is_close { "[]" } else { "@" }, theme.cursor), "cursor".to_owned()));
    entries
}

pub fn draw_message(
    buffer: &mut Buffer,
    panes: &Panes,
    app: &App,
    panels: &[Panel],
    summary: Option<&Summary>,
    theme: &Theme,
) {
    let (area, width) = (panes.message, panes.message.width);
    let (mut lines, afterthought) = match (&app.notice, app.playback()) {
        (Some(notice), _) => (
            wrapped(&notice.text, width, if notice.is_problem { theme.bad } else { theme.accent }),
            None,
        ),
        (None, Some(playback)) => narration(playback, panels, width, theme),
        (None, None) => {
            let (headline, style, detail) = standing(app, summary, theme);
            (wrapped(&headline, width, style), Some(detail))
        }
    };
    // An error must be read whole, even if it has to cover some of the board.
    if app.notice.as_ref().is_some_and(|notice| notice.is_problem)
        && lines.len() > area.height.into()
        && !panes.frame.is_empty()
    {
        let height = (lines.len() as u16 + 2).min(panes.frame.height);
        let grown = Rect { y: panes.frame.bottom() - height, height, ..panes.frame };
        wipe(buffer, grown, theme.page);
        let inside = frame::boxed(buffer, grown, "", theme);
        return put(buffer, inside.inner(Margin::new(1, 0)), lines);
    }
    if lines.len() < area.height.into() {
        lines.extend(afterthought.map(|text| Line::styled(clipped(&text, width), theme.muted)));
    }
    put(buffer, area, at_most(lines, area.height.into(), width));
}

fn narration(
    playback: &Playback,
    panels: &[Panel],
    width: u16,
    theme: &Theme,
) -> (Vec<Line<'static>>, Option<String>) {
    match (playback.timeline.lanes(), panels) {
        ([left, right], _) => {
            // An arrow to its board stands in for a name that would crowd the sentence out.
            let told = [(left, "←"), (right, "→")].into_iter().zip(panels).map(
                |((lane, arrow), panel)| {
                    let named = format!("{}: {}", lane.algorithm().name(), panel.sentence);
                    if width >= NAMES_NEED_COLUMNS {
                        named
                    } else {
                        format!("{arrow} {}", panel.sentence)
                    }
                },
            );
            let lines = match verdict(left, right) {
                Some(verdict) if playback.timeline.is_at_end() => {
                    wrapped(&verdict, width, theme.good)
                }
                Some(interim) => {
                    let going = told
                        .zip([left, right])
                        .filter(|(_, lane)| !lane.is_finished())
                        .map(|(text, _)| text);
                    let going = going.map(|text| Line::raw(clipped(&text, width)));
                    [Line::styled(clipped(&interim, width), theme.good)]
                        .into_iter()
                        .chain(going)
                        .collect()
                }
                None => told.map(|text| Line::raw(clipped(&text, width))).collect(),
            };
            (lines, None)
        }
        (_, [panel, ..]) => {
            let style = if playback.timeline.is_at_end() { theme.good } else { theme.page };
            let advice = |best| {
                format!(
                    "{} is the best so far: > next best, Enter the proven answer.",
                    counted(best, "knight")
                )
            };
            (wrapped(&panel.sentence, width, style), panel.best_so_far.map(advice))
        }
        _ => (Vec::new(), None),
    }
}

/// The headline and the line below it while the board is being edited.
fn standing(app: &App, summary: Option<&Summary>, theme: &Theme) -> (String, Style, String) {
    let stepping = format!("t steps through {}, and Space plays it.", app.algorithm().name());
    match (summary, app.answer().map(|answer| &answer.state), app.puzzle) {
        (Some(summary), ..) => (
            summary.headline.clone(),
            if summary.is_negative { theme.bad } else { theme.good },
            summary.detail.clone(),
        ),
        (_, Some(AnswerState::Blocked(reason)), _) => {
            ((*reason).to_owned(), theme.accent, "The answer appears as soon as it can.".to_owned())
        }
        (_, Some(AnswerState::Solving(steps)), _) => (
            format!("Solving… {} so far.", counted(steps, "step")),
            theme.accent,
            "Esc cancels.".to_owned(),
        ),
        (.., Puzzle::Path) => (
            "Arrows move; s, e and x mark squares. Enter finds the shortest path.".to_owned(),
            theme.page,
            stepping,
        ),
        (.., Puzzle::Placement) => (
            "Arrows move; x forbids a square. Enter finds the most knights that fit.".to_owned(),
            theme.page,
            stepping,
        ),
    }
}
