//! Draws an `&App`. It changes nothing, and never asks which algorithm it shows.

mod board;
mod frame;
mod glyph;
mod help;
mod hints;
mod legend;
mod menu;
mod message;
mod overview;
mod palette;
mod popup;
mod race;
mod rulers;
mod side;
mod text;
mod theme;
mod timeline;

use ratatui::buffer::Buffer;

#[cfg(test)]
pub use theme::Depth;
pub use theme::{Theme, ThemeChoice};

use super::app::{App, Overlay};
use super::geometry::LanePanes;
use super::solution::Solution;
use crate::lesson::Scene;
use crate::puzzle::Puzzle;
use crate::text::ascii;
use board::BoardView;

/// More than any pane has room for.
const MOST_ITEMS: usize = 300;

pub fn draw(buffer: &mut Buffer, app: &App, theme: &Theme) {
    buffer.set_style(buffer.area, theme.page);
    match &app.overlay {
        Some(Overlay::Menu(menu)) => menu::draw(buffer, app, menu, theme),
        Some(Overlay::Help { scroll }) => help::draw(buffer, *scroll, theme),
        overlay => {
            draw_workbench(buffer, app, theme);
            match overlay {
                Some(Overlay::Prompt(prompt)) => popup::draw_prompt(buffer, prompt, theme),
                Some(Overlay::Question(question)) => {
                    popup::draw_question(buffer, app, question, theme);
                }
                _ => {}
            }
        }
    }
    if theme.is_ascii {
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char(cell.symbol().chars().next().map_or(' ', ascii));
        }
    }
}

fn draw_workbench(buffer: &mut Buffer, app: &App, theme: &Theme) {
    let panes = app.panes(buffer.area);
    frame::draw(buffer, app, &panes, theme);
    let draw_board = |buffer: &mut Buffer, pane: &LanePanes, scene: Option<&dyn Scene>| {
        let view = BoardView {
            board: app.board(),
            scene,
            cursor: Some(app.cursor),
            namer: app.namer(),
            shows_marks: app.puzzle == Puzzle::Path,
            shows_codes: app.shows_codes(),
            theme,
        };
        view.draw(buffer, &app.window(pane.board));
    };

    let lanes = app.playback().map_or(&[][..], |playback| playback.timeline.lanes());
    let panels: Vec<_> =
        lanes.iter().map(|lane| lane.lesson().panel(app.namer(), MOST_ITEMS)).collect();
    for ((lane, panel), pane) in lanes.iter().zip(&panels).zip(&panes.lanes) {
        draw_board(buffer, pane, Some(lane.lesson()));
        if lanes.len() > 1 {
            race::draw_heading(buffer, pane.heading, lane, panel, theme);
            side::draw_race_details(buffer, pane.side, panel, theme);
        } else {
            side::draw_lesson(buffer, pane.side, app, lane.lesson(), panel, theme);
        }
    }
    let summary = app.solution().map(|solution| solution.summary(app.namer(), MOST_ITEMS));
    if lanes.is_empty() {
        draw_board(buffer, &panes.lanes[0], app.solution().map(Solution::scene));
        side::draw_editing(buffer, panes.lanes[0].side, app, summary.as_ref(), theme);
    }

    legend::draw(buffer, &panes, app, theme);
    timeline::draw(buffer, &panes, app, theme);
    hints::draw(buffer, panes.hints, app, panels.first(), theme);
    message::draw(buffer, &panes, app, &panels, summary.as_ref(), theme);
}
