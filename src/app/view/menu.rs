//! The board menu: names on the left, a preview on the right.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::popup::{input_lines, list_lines};
use super::text::{at_most, clipped, wrapped};
use super::{board, header, hints};
use crate::app::command::Hint;
use crate::app::dialog::{Menu, Preview};
use crate::app::geometry::Viewport;
use crate::app::state::AppState;
use crate::format::BoardFile;
use crate::lesson::BareBoard;
use crate::scene::{Frame, Viewpoint};
use crate::store::{Entry, EntryKind, Progress, Source, Win};
use crate::text::grouped;

pub fn draw(canvas: &mut Canvas, state: &AppState, menu: &Menu, hints: &[Hint]) {
    let theme = canvas.theme;
    let [boxed, bottom] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(canvas.buffer.area);
    let title = menu
        .place
        .as_ref()
        .map_or("Open a board".to_owned(), |place| format!("Open a board in {place}"));
    let inside = canvas.boxed(boxed, &title);
    let [names, divider, preview] = Layout::horizontal([
        Constraint::Length((inside.width * 11 / 20).clamp(20, 46)),
        Constraint::Length(1),
        Constraint::Fill(1),
    ])
    .areas(inside);
    for position in divider.positions() {
        canvas.stamp(position.x, position.y, "│", theme.border);
    }
    draw_names(canvas, names, menu, &state.progress);

    let preview = preview.inner(Margin::new(1, 0));
    match (&state.notice, &menu.preview) {
        (Some(notice), _) => {
            canvas.put(preview, wrapped(&notice.text, preview.width, theme.accent));
        }
        (_, Preview::Nothing) => canvas.put(preview, [Line::styled("Reading…", theme.muted)]),
        (_, Preview::Board(file)) => draw_preview(canvas, preview, state, file),
        (_, Preview::Remark(remark)) => {
            canvas.put(preview, wrapped(remark, preview.width, theme.muted));
        }
        (_, Preview::Problem(problem)) => {
            let heading = [Line::styled("This cannot be opened.", theme.bad), Line::default()];
            canvas.put(
                preview,
                heading.into_iter().chain(wrapped(problem, preview.width, theme.page)),
            );
        }
    }
    hints::draw_all(canvas, bottom, hints);
}

fn draw_names(canvas: &mut Canvas, area: Rect, menu: &Menu, progress: &Progress) {
    let [filter, names] =
        Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(area);
    let (theme, filter, count) =
        (canvas.theme, filter.inner(Margin::new(1, 0)), menu.list.matches().len());
    let position = format!("{} of {}", grouped(count.min(menu.list.selected + 1)), grouped(count));
    let mut lines = input_lines(&menu.list.filter, filter.width, 1, theme);
    lines.push(Line::styled(position, theme.muted).right_aligned());
    canvas.put(filter, lines);
    // A filter orders the list by how well each fits.
    let is_grouped = menu.list.filter.value().trim().is_empty();
    let heading = |entry: &Entry| if is_grouped { entry.group().1 } else { "" };
    let words = |entry: &Entry| words(entry, progress);
    let (lines, commands) =
        list_lines(&menu.list, names.width, names.height, theme, |own| heading(own), words);
    canvas.put(names, lines);
    canvas.make_rows_clickable(names, commands);
}

/// Its title, and beside that whether it is solved and its name.
fn words(entry: &Entry, progress: &Progress) -> (String, String) {
    const LONGEST_NAME: u16 = 18;
    let id = entry.summary.as_ref().and_then(|own| own.id.as_ref());
    let is_set = |id: &&String| progress.sets.iter().flatten().any(|own| own.id == **id);
    let standing = match id.and_then(|id| progress.win(id)) {
        Some(Win::Unaided) => Some("solved"),
        Some(Win::WithHints) => Some("with hints"),
        None => id.filter(is_set).map(|_| "to do"),
    };
    let is_recovered = matches!(entry.kind, EntryKind::Board(Source::Recovered(_)));
    let title = entry.summary.as_ref().map(|own| &own.title);
    let title = title.filter(|title| !title.is_empty() && !is_recovered);
    let name = title.map(|_| clipped(&entry.label, LONGEST_NAME));
    let tag = standing.into_iter().chain(name.as_deref()).collect::<Vec<_>>().join(" · ");
    (title.unwrap_or(&entry.label).clone(), tag)
}

fn draw_preview(canvas: &mut Canvas, area: Rect, state: &AppState, file: &BoardFile) {
    const ABOUT_ROWS: u16 = 3;
    let (theme, board) = (canvas.theme, file.board());
    let size = header::facts(board);
    let title = file
        .title()
        .map(|title| clipped(title, area.width.saturating_sub(size.len() as u16 + 2)) + "  ")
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
    canvas.put(texts, lines);
    let window = Viewport::whole(board.layout(), picture);
    let view = Viewpoint::plain(window.region, state.notation.on(board));
    board::draw(canvas, &Frame::new(board, &BareBoard { marks: board.marks() }, &view), &window);
}
