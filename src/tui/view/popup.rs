//! Prompts and questions, in a box over the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use tui_input::Input;
use unicode_width::UnicodeWidthChar;

use super::text::{put, wipe, wrapped};
use super::{Theme, frame, hints};
use crate::text::printable;
use crate::tui::app::{App, Prompt, Question};

const WIDTH: u16 = 76;
const MOST_INPUT_ROWS: usize = 6;

pub fn draw_prompt(buffer: &mut Buffer, prompt: &Prompt, theme: &Theme) {
    let width = text_width(buffer);
    let mut lines = input_lines(&prompt.input, width, MOST_INPUT_ROWS, theme);
    lines.extend(match &prompt.error {
        Some(error) => wrapped(error, width, theme.bad),
        None => wrapped(prompt.help, width, theme.muted),
    });
    let extras: &[_] =
        if prompt.is_multiline() { &[("Ctrl-J", "new line"), ("↑", "last answer")] } else { &[] };
    let keys =
        [("Enter", "go ahead")].iter().chain(extras).map(|&(key, does)| (key.to_owned(), does));
    draw(buffer, prompt.title, lines, keys.collect(), theme);
}

pub fn draw_question(buffer: &mut Buffer, app: &App, question: &Question, theme: &Theme) {
    let lines = wrapped(&question.text(app), text_width(buffer), theme.strong);
    draw(
        buffer,
        "",
        lines,
        question.choices().map(|(key, does)| (key.to_string(), does)).into(),
        theme,
    );
}

fn text_width(buffer: &Buffer) -> u16 {
    buffer.area.width.min(WIDTH).saturating_sub(4)
}

fn draw(
    buffer: &mut Buffer,
    title: &str,
    lines: Vec<Line>,
    mut keys: Vec<(String, &str)>,
    theme: &Theme,
) {
    let screen = buffer.area;
    let height = (lines.len() as u16 + 4).min(screen.height);
    let area = screen.centered(Constraint::Length(WIDTH), Constraint::Length(height));
    wipe(buffer, area, theme.page);
    let inside = frame::boxed(buffer, area, title, theme);
    let padding = u16::from(usize::from(inside.height) > lines.len() + 1);
    put(buffer, inside.inner(Margin::new(1, padding)), lines);
    keys.push(("Esc".to_owned(), "cancel"));
    put(buffer, Rect { y: inside.bottom(), height: 1, ..inside }, [hints::line(keys, theme)]);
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
