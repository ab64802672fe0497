//! The board menu: names on the left, a preview on the right.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board::BoardView;
use super::popup::input_lines;
use super::text::{at_most, clipped, put, stamp, wrapped};
use super::{Theme, frame, hints};
use crate::format::BoardFile;
use crate::store::{Entry, EntryKind, Source};
use crate::text::grouped;
use crate::tui::app::{App, Menu, Preview};
use crate::tui::geometry::Viewport;

pub fn draw(buffer: &mut Buffer, app: &App, menu: &Menu, theme: &Theme) {
    let [boxed, bottom] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(buffer.area);
    let place = menu.listing.as_ref().and_then(|listing| listing.place.as_ref());
    let title = place.map_or("Open a board".to_owned(), |place| format!("Open a board in {place}"));
    let inside = frame::boxed(buffer, boxed, &title, theme);
    let [names, divider, preview] = Layout::horizontal([
        Constraint::Length((inside.width * 2 / 5).clamp(20, 44)),
        Constraint::Length(1),
        Constraint::Fill(1),
    ])
    .areas(inside);
    for position in divider.positions() {
        stamp(buffer, position.x, position.y, "│", theme.border);
    }
    draw_names(buffer, names, menu, theme);

    let preview = preview.inner(Margin::new(1, 0));
    match (&app.notice, &menu.preview) {
        (Some(notice), _) => {
            put(buffer, preview, wrapped(&notice.text, preview.width, theme.accent));
        }
        (_, Preview::Nothing) => put(buffer, preview, [Line::styled("Reading…", theme.muted)]),
        (_, Preview::Board(file)) => draw_preview(buffer, preview, app, file, theme),
        (_, Preview::Remark(remark)) => {
            put(buffer, preview, wrapped(remark, preview.width, theme.muted));
        }
        (_, Preview::Problem(problem)) => {
            let heading = [Line::styled("This cannot be opened.", theme.bad), Line::default()];
            put(
                buffer,
                preview,
                heading.into_iter().chain(wrapped(problem, preview.width, theme.page)),
            );
        }
    }
    let keys = [("type", "to filter"), ("↑ ↓", "choose"), ("Enter", "open"), ("Esc", "close")];
    put(buffer, bottom, [hints::line(keys.map(|(key, does)| (key.to_owned(), does)), theme)]);
}

fn draw_names(buffer: &mut Buffer, area: Rect, menu: &Menu, theme: &Theme) {
    let [filter, list] = Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(area);
    let filter = filter.inner(Margin::new(1, 0));
    let count = menu.matches().len();
    let position = format!("{} of {}", grouped(count.min(menu.selected + 1)), grouped(count));
    let mut lines = input_lines(&menu.filter, filter.width, 1, theme);
    lines.push(Line::styled(position, theme.muted).right_aligned());
    put(buffer, filter, lines);

    let rows = usize::from(list.height);
    let first = menu.selected.saturating_sub(rows / 2).min(count.saturating_sub(rows));
    let entries = menu.matches().enumerate().skip(first);
    put(
        buffer,
        list,
        entries.map(|(index, entry)| entry_line(entry, index == menu.selected, list.width, theme)),
    );
}

fn entry_line(entry: &Entry, is_selected: bool, width: u16, theme: &Theme) -> Line<'static> {
    let tag = match entry.kind {
        EntryKind::Board(Source::BuiltIn(_)) => " built-in ",
        EntryKind::Board(Source::Recovered(_)) => " recovered ",
        EntryKind::Board(_) | EntryKind::Folder(_) => " ",
    };
    let room = width.saturating_sub(tag.len() as u16 + 2);
    let label = clipped(&entry.label, room);
    let padding = " ".repeat(usize::from(room).saturating_sub(label.width()));
    if is_selected {
        Line::styled(format!("▸ {label}{padding}{tag}"), theme.selected)
    } else {
        Line::from(vec![Span::raw(format!("  {label}{padding}")), Span::styled(tag, theme.muted)])
    }
}

fn draw_preview(buffer: &mut Buffer, area: Rect, app: &App, file: &BoardFile, theme: &Theme) {
    const ABOUT_ROWS: u16 = 3;
    let board = file.board();
    let size = format!("{}×{}", board.width(), board.height());
    let title = file
        .title()
        .map(|title| clipped(title, area.width.saturating_sub(11)) + "  ")
        .unwrap_or_default();
    let mut lines =
        vec![Line::from(vec![Span::styled(title, theme.strong), Span::styled(size, theme.muted)])];
    lines.extend(at_most(
        wrapped(file.about().unwrap_or_default(), area.width, theme.page),
        ABOUT_ROWS.into(),
        area.width,
    ));
    let [texts, picture] =
        Layout::vertical([Constraint::Length(1 + ABOUT_ROWS), Constraint::Fill(1)]).areas(area);
    put(buffer, texts, lines);
    let view = BoardView {
        board,
        scene: None,
        cursor: None,
        namer: app.notation.on(board),
        shows_marks: true,
        shows_codes: false,
        theme,
    };
    view.draw(buffer, &Viewport::whole(board.layout(), picture));
}
