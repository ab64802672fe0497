//! Prompts, questions and pickers, in a box over the board.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use tui_input::Input;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::canvas::Canvas;
use super::text::{clipped, wrapped};
use super::{Theme, hints};
use crate::app::command::{Command, Hint};
use crate::app::dialog::{Filtered, Offer, Picker, Prompt, Question, Row, Variations};
use crate::app::state::AppState;
use crate::text::printable;

const WIDTH: u16 = 76;
const MOST_INPUT_ROWS: usize = 6;
const PICKER_WIDTH: u16 = 52;
const PICKER_ROWS: u16 = 12;

pub fn draw_prompt(canvas: &mut Canvas, prompt: &Prompt, hints: &[Hint]) {
    let (theme, width) = (canvas.theme, text_width(canvas, WIDTH));
    let mut lines = input_lines(&prompt.input, width, MOST_INPUT_ROWS, theme);
    lines.extend(match &prompt.error {
        Some(error) => wrapped(error, width, theme.bad),
        None => wrapped(&prompt.help, width, theme.muted),
    });
    draw(canvas, prompt.title, WIDTH, lines, hints);
}

pub fn draw_question(canvas: &mut Canvas, state: &AppState, question: &Question, hints: &[Hint]) {
    let text = question.text(&state.document.name(), state.namer());
    let lines = wrapped(&text, text_width(canvas, WIDTH), canvas.theme.strong);
    draw(canvas, "", WIDTH, lines, hints);
}

pub fn draw_picker(canvas: &mut Canvas, picker: &Picker, hints: &[Hint]) {
    let (theme, width) = (canvas.theme, text_width(canvas, PICKER_WIDTH));
    let rows = PICKER_ROWS.min(canvas.buffer.area.height.saturating_sub(3));
    let mut lines = input_lines(&picker.list.filter, width, 1, theme);
    let mut commands = vec![None];
    match (&picker.error, picker.list.chosen()) {
        (Some(error), _) => lines.extend(wrapped(error, width, theme.bad)),
        (None, None) => lines.extend(wrapped(&picker.help, width, theme.muted)),
        (None, Some(_)) => {
            let words = |offer: &Offer| (offer.name.clone(), offer.detail.clone());
            let (listed, clicks) = list_lines(&picker.list, width, rows, theme, |_| "", words);
            lines.extend(listed);
            commands.extend(clicks);
        }
    }
    lines.resize(usize::from(rows) + 1, Line::default());
    let area = draw(canvas, picker.title, PICKER_WIDTH, lines, hints);
    canvas.make_rows_clickable(area, commands);
}

pub fn draw_variations(canvas: &mut Canvas, form: &Variations, hints: &[Hint]) {
    const LABEL_WIDTH: u16 = 16;
    /// It keeps its height, so that no row moves as others come and go.
    const ROWS: usize = 9;
    let (theme, width) = (canvas.theme, text_width(canvas, WIDTH));
    let line = |(index, Row { label, value, input }): (usize, Row)| {
        let (is_selected, room) = (index == form.selected, width.saturating_sub(LABEL_WIDTH));
        let indent = if label.starts_with(char::is_uppercase) { "" } else { "  " };
        let (pointer, style) = if is_selected { ("▸", theme.accent) } else { (" ", theme.page) };
        let mut spans =
            vec![Span::styled(format!("{pointer} {:<14}", indent.to_owned() + label), style)];
        match input {
            None if is_selected => spans.push(Span::styled(format!("← {value} →"), theme.selected)),
            None => spans.push(Span::raw(format!("  {value}"))),
            Some(input) if is_selected => {
                spans.extend(input_lines(input, room, 1, theme).remove(0));
            }
            Some(input) => spans.push(Span::raw(format!("  {}", printable(input.value())))),
        }
        let is_empty = input.is_some_and(|input| input.value().is_empty());
        spans.extend(is_empty.then(|| Span::styled(value, theme.muted)));
        Line::from(spans)
    };
    let mut lines: Vec<_> = form.rows().into_iter().enumerate().map(line).collect();
    lines.push(Line::default());
    lines.extend(match &form.error {
        Some(error) => wrapped(error, width, theme.bad),
        None => wrapped(&form.help(), width, theme.muted),
    });
    lines.resize(lines.len().max(ROWS), Line::default());
    let area = draw(canvas, "Variations", WIDTH, lines, hints);
    canvas.make_rows_clickable(area, (0..form.rows().len()).map(Command::Choose).map(Some));
}

fn text_width(canvas: &Canvas, width: u16) -> u16 {
    canvas.buffer.area.width.min(width).saturating_sub(4)
}

/// Returns where the lines are.
fn draw(canvas: &mut Canvas, title: &str, width: u16, lines: Vec<Line>, hints: &[Hint]) -> Rect {
    let screen = canvas.buffer.area;
    let height = (lines.len() as u16 + 4).min(screen.height);
    let inside =
        canvas.boxed(screen.centered(Constraint::Length(width), Constraint::Length(height)), title);
    let padding = u16::from(usize::from(inside.height) > lines.len() + 1);
    let area = inside.inner(Margin::new(1, padding));
    canvas.put(area, lines);
    hints::draw_all(canvas, Rect { y: inside.bottom(), height: 1, ..inside }, hints);
    area
}

/// The rows around the chosen item, and what a click on each does. `words` gives an item's name,
/// and what stands at its right.
pub fn list_lines<T>(
    list: &Filtered<T>,
    width: u16,
    rows: u16,
    theme: &Theme,
    heading: impl Fn(&T) -> &str,
    words: impl Fn(&T) -> (String, String),
) -> (Vec<Line<'static>>, Vec<Option<Command>>) {
    // A row without an index is the heading of the group that its item begins.
    let (mut all, mut group) = (Vec::new(), "");
    for (index, item) in list.matches().enumerate() {
        if std::mem::replace(&mut group, heading(item)) != group {
            all.push((None, item));
        }
        all.push((Some(index), item));
    }
    let (rows, selected) = (usize::from(rows), Some(list.selected));
    let place = all.iter().position(|&(index, _)| index == selected).unwrap_or(0);
    let first = place.saturating_sub(rows / 2).min(all.len().saturating_sub(rows));
    let line = |&(index, item): &(Option<usize>, &T)| {
        if index.is_none() {
            return Line::styled(format!(" {}", heading(item)), theme.accent);
        }
        let (name, tag) = words(item);
        let room = width.saturating_sub(tag.width() as u16 + 4);
        let name = clipped(&name, room);
        let padding = " ".repeat(usize::from(room).saturating_sub(name.width()));
        if index == selected {
            Line::styled(format!("▸ {name}{padding} {tag} "), theme.selected)
        } else {
            Line::from(vec![
                Span::raw(format!("  {name}{padding} ")),
                Span::styled(tag, theme.muted),
            ])
        }
    };
    all.iter().skip(first).take(rows).map(|row| (line(row), row.0.map(Command::Choose))).unzip()
}

/// The text around the cursor, on at most `most_rows` rows.
pub fn input_lines(
    input: &Input,
    width: u16,
    most_rows: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    const PROMPT: &str = "> ";
    let room = usize::from(width).saturating_sub(PROMPT.len()).max(1);
    let first = input.cursor().saturating_sub(room * most_rows);
    let characters =
        input.value().chars().chain([' ']).enumerate().skip(first).take(2 * room * most_rows);

    let (mut rows, mut row, mut cursor_row) = (Vec::new(), Line::default(), 0);
    for (index, c) in characters {
        if row.width() + c.width().unwrap_or(1) > room {
            rows.push(std::mem::take(&mut row));
        }
        let shown = if c == '\n' { " ".to_owned() } else { printable(&c.to_string()) };
        if index == input.cursor() {
            cursor_row = rows.len();
            row.push_span(Span::styled(
                if shown == " " { "_".to_owned() } else { shown },
                theme.cursor,
            ));
        } else {
            row.push_span(shown);
        }
        if c == '\n' {
            rows.push(std::mem::take(&mut row));
        }
    }
    rows.push(row);
    let mut rows: Vec<_> =
        rows.into_iter().skip((cursor_row + 1).saturating_sub(most_rows)).take(most_rows).collect();
    for row in &mut rows {
        row.spans.insert(0, Span::styled(PROMPT, theme.accent));
    }
    rows
}
