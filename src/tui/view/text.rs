//! Putting text on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthChar;

use crate::text::printable;

/// A title from a file can be far longer than this, but no screen holds more.
const MOST_CHARACTERS: usize = 2000;

/// `text` made safe to show, and broken into lines of at most `width`.
pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let text: String = text.chars().take(MOST_CHARACTERS).collect();
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let paragraphs: Vec<_> = text.lines().map(printable).collect();
    let lines = paragraphs.iter().flat_map(|paragraph| textwrap::wrap(paragraph, &options));
    lines.map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// `text` made safe to show, and cut to `width` with an ellipsis.
pub fn clipped(text: &str, width: u16) -> String {
    let text = printable(&text.chars().take(MOST_CHARACTERS).collect::<String>());
    let columns = |c: char| c.width().unwrap_or(0);
    if text.chars().map(columns).sum::<usize>() <= width.into() {
        return text;
    }
    let mut used = 0;
    let fits = |&c: &char| {
        used += columns(c);
        used < width.into()
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// The first `rows` lines, the last with an ellipsis if there were more.
pub fn at_most(mut lines: Vec<Line<'static>>, rows: usize, width: u16) -> Vec<Line<'static>> {
    if lines.len() > rows {
        lines.truncate(rows);
        if let Some(last) = lines.last_mut() {
            last.spans = vec![Span::raw(clipped(&format!("{last} …"), width))];
        }
    }
    lines
}

/// One line on each row of `area`, as far as they go.
pub fn put<'a>(buffer: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (line, row) in lines.into_iter().zip(area.intersection(buffer.area).rows()) {
        line.render(row, buffer);
    }
}

/// Text at one place, leaving the rest of the row as it is.
pub fn stamp(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains((x, y).into()) {
        buffer.set_string(x, y, text, style);
    }
}

/// Blanks `area` and gives it a style of its own.
pub fn wipe(buffer: &mut Buffer, area: Rect, style: Style) {
    for position in area.intersection(buffer.area).positions() {
        buffer[position].reset();
        buffer[position].set_style(style);
    }
}
