//! The bottom line: the keys that matter now, as many as fit. A click presses one.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::Canvas;
use crate::tui::common::{Common, KEYMAP};
use crate::tui::keys::Hint;
use crate::tui::protocol::Target;

pub fn draw(canvas: &mut Canvas, area: Rect, hints: &[Hint]) {
    let mut last = vec![KEYMAP.hint(&[Common::Help], "help"), KEYMAP.hint(&[Common::Quit], "quit")];
    if area.width >= 96 {
        last.insert(0, KEYMAP.hint(&[Common::Palette], "commands"));
    }
    let mut room = usize::from(area.width + 1).saturating_sub(last.iter().map(columns).sum());
    let fitting = hints.iter().take_while(|hint| {
        let fits = columns(hint) <= room;
        room = room.saturating_sub(columns(hint));
        fits
    });
    draw_all(canvas, area, fitting.chain(&last));
}

pub fn draw_all<'a>(canvas: &mut Canvas, area: Rect, hints: impl IntoIterator<Item = &'a Hint>) {
    let (theme, mut spans) = (canvas.theme, Vec::new());
    for Hint { keys, does } in hints {
        for (index, &key) in keys.iter().enumerate() {
            let text = format!("{}{key}", if index == 0 { ' ' } else { '/' });
            spans.push((Span::styled(text, theme.accent), Some(Target::Key(key))));
        }
        let target = keys.first().map(|&key| Target::Key(key));
        spans.push((Span::styled(format!(" {does} "), theme.muted), target));
    }
    canvas.put_clickable(area, spans);
}

fn columns(hint: &Hint) -> usize {
    hint.keys.iter().map(|key| key.to_string().chars().count() + 1).sum::<usize>()
        + hint.does.len()
        + 2
}
