//! Draws an `&App` from its frames. It changes nothing, and knows no algorithm and no rule.

mod board;
mod canvas;
mod header;
mod help;
mod hints;
mod legend;
mod menu;
mod message;
mod popup;
mod race;
mod side;
mod text;
mod theme;
mod timeline;

use ratatui::buffer::Buffer;

pub use theme::Theme;

use super::app::App;
use super::dialog::Dialog;
use super::protocol::Hotspot;
use crate::scene::Viewpoint;
use crate::text::ascii;
use canvas::Canvas;

/// Returns the parts that can be clicked.
pub fn draw(buffer: &mut Buffer, app: &App, theme: &Theme) -> Vec<Hotspot> {
    buffer.set_style(buffer.area, theme.page);
    let (desk, canvas) = (&app.desk, &mut Canvas { buffer, theme, hotspots: Vec::new() });
    if !matches!(desk.dialog, Some(Dialog::Menu(_) | Dialog::Help(_))) {
        draw_workbench(canvas, app);
    }
    if let Some(dialog) = &desk.dialog {
        canvas.hotspots.clear();
        match dialog {
            Dialog::Menu(menu) => menu::draw(canvas, desk, menu),
            Dialog::Help(help) => help::draw(canvas, help),
            Dialog::Picker(picker) => popup::draw_picker(canvas, picker),
            Dialog::Prompt(prompt) => popup::draw_prompt(canvas, prompt),
            Dialog::Question(question) => popup::draw_question(canvas, desk, question),
        }
    }
    if theme.is_ascii {
        for cell in canvas.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char(cell.symbol().chars().next().map_or(' ', ascii));
        }
    }
    std::mem::take(&mut canvas.hotspots)
}

fn draw_workbench(canvas: &mut Canvas, app: &App) {
    let (desk, panes) = (&app.desk, app.panes(canvas.buffer.area));
    let mut frames = Vec::new();
    for (lane, pane) in panes.lanes.iter().enumerate() {
        let window = app.window(pane.board);
        let view = Viewpoint {
            cursor: Some(desk.cursor),
            ..Viewpoint::plain(window.region, desk.namer())
        };
        frames.push(app.activity().frame(lane, desk, view));
        app.activity().guide(lane, desk, &mut frames[lane].caption);
        board::draw(canvas, &frames[lane], &window);
    }

    header::draw(canvas, panes.header, desk, app.activity().mode());
    legend::draw(canvas, panes.legend, &frames);
    if desk.dialog.is_none() {
        hints::draw(canvas, panes.hints, &app.activity().hints(desk));
    }
    if let Some(playback) = app.playback() {
        timeline::draw(canvas, &panes, playback);
    }
    let narration = if let Some(playback) = app.playback().filter(|playback| playback.is_race()) {
        race::draw(canvas, &panes, &playback.timeline, &frames);
        if let Some(lane) = app.activity().speaker() {
            let mut caption = frames[lane].caption.clone();
            caption.text.insert_str(0, &format!("{}: ", playback.timeline.lanes()[lane].name));
            message::lines(canvas.theme, &caption, None, panes.message)
        } else {
            race::narration(canvas.theme, &playback.timeline, &frames, panes.message.width)
        }
    } else {
        let left_out =
            side::draw(canvas, panes.lanes[0].side, &frames[0], desk, app.activity().sidebar());
        message::lines(canvas.theme, &frames[0].caption, left_out, panes.message)
    };
    let notice = desk
        .notice
        .as_ref()
        .map(|notice| message::lines(canvas.theme, notice, None, panes.message));
    message::draw(canvas, &panes, notice.unwrap_or(narration));
}
