//! The bottom line: the commands that matter now, as many as fit. Each can be clicked.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::Canvas;
use crate::app::command::{Command, Hint};
use crate::platform::IS_BROWSER;

pub fn draw(canvas: &mut Canvas, area: Rect, hints: &[Hint]) {
    let mut last = vec![Command::ShowHelp.hint("help"), Command::Quit.hint("quit")];
    last.retain(Hint::is_offered);
    // Without a keyboard, the palette is the way to everything else.
    if area.width >= 96 || IS_BROWSER {
        last.insert(0, Command::OpenPalette.hint("commands"));
    }
    let mut room = usize::from(area.width + 1).saturating_sub(last.iter().map(columns).sum());
    let fitting = hints.iter().filter(|hint| hint.is_offered()).take_while(|hint| {
        let fits = columns(hint) <= room;
        room = room.saturating_sub(columns(hint));
        fits
    });
    draw_all(canvas, area, fitting.chain(&last));
}

pub fn draw_all<'a>(canvas: &mut Canvas, area: Rect, hints: impl IntoIterator<Item = &'a Hint>) {
    let (theme, mut spans) = (canvas.theme, Vec::new());
    for Hint { commands, does } in hints {
        for (index, &command) in commands.iter().enumerate() {
            let text = format!("{}{command}", if index == 0 { ' ' } else { '/' });
            spans.push((Span::styled(text, theme.accent), Some(command)));
        }
        // The gap goes with the second of two keys, which a finger could hardly hit otherwise.
        spans.push((Span::styled(" ", theme.muted), commands.last().copied()));
        spans.push((Span::styled(format!("{does} "), theme.muted), commands.first().copied()));
    }
    canvas.put_clickable(area, spans);
}

fn columns(hint: &Hint) -> usize {
    hint.commands.iter().map(|command| command.to_string().chars().count() + 1).sum::<usize>()
        + hint.does.len()
        + 2
}
