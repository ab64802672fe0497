//! Sharing out the rows of a pane.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::command::Command;
use crate::app::view::Theme;
use crate::app::view::canvas::Canvas;

type Draw<'a> = Box<dyn FnOnce(usize) -> Vec<Line<'static>> + 'a>;

/// Lines that belong together.
pub struct Section<'a> {
    least: usize,
    wanted: usize,
    most: usize,
    draw: Draw<'a>,
    pub place: Place,
    /// What a click on each of its rows does.
    pub commands: Vec<Option<Command>>,
}

/// Sections are given room in the order of their importance, and drawn in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Top,
    Middle,
    Counters,
    Foot,
}

impl<'a> Section<'a> {
    pub fn new(
        least: usize,
        most: usize,
        draw: impl FnOnce(usize) -> Vec<Line<'static>> + 'a,
    ) -> Self {
        Self {
            least,
            wanted: least,
            most: most.max(least),
            draw: Box::new(draw),
            place: Place::Middle,
            commands: Vec::new(),
        }
    }

    pub fn whole(lines: Vec<Line<'static>>) -> Self {
        Self::new(lines.len(), lines.len(), |_| lines)
    }

    /// What it takes before any less important section gets a row.
    pub fn wanting(self, rows: usize) -> Self {
        Self { wanted: rows.clamp(self.least, self.most), ..self }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }
}

pub fn heading(title: &str, note: &str, width: u16, theme: &Theme) -> Line<'static> {
    let fits = title.chars().count() + 1 + note.chars().count() <= width.into();
    let note = Span::styled(if fits { format!(" {note}") } else { String::new() }, theme.muted);
    Line::from(vec![Span::styled(title.to_owned(), theme.strong), note])
}

/// Each section in turn gets what it wants, and then the rest is shared out. None takes the place
/// of an earlier one that does not fit, as it would lose that again on a larger screen. Tells
/// whether the counters were among them.
pub fn lay_out(canvas: &mut Canvas, area: Rect, sections: Vec<Section>) -> bool {
    // Each but the first has an empty row above it.
    let mut spare = usize::from(area.height) + 1;
    let mut shown = Vec::new();
    for section in sections {
        if spare <= section.least {
            break;
        }
        let rows = section.wanted.min(spare - 1);
        spare -= rows + 1;
        shown.push((rows, section));
    }
    for _ in 0..area.height {
        for (rows, section) in &mut shown {
            let more = usize::from(spare > 0 && *rows < section.most);
            (*rows, spare) = (*rows + more, spare - more);
        }
    }
    shown.sort_by_key(|(_, section)| section.place);
    let has_counters = shown.iter().any(|(_, section)| section.place == Place::Counters);
    let mut y = area.y;
    for (rows, section) in shown {
        y += if section.place >= Place::Counters { std::mem::take(&mut spare) as u16 } else { 0 };
        let own = Rect { y, height: rows as u16, ..area };
        canvas.put(own, (section.draw)(rows));
        canvas.make_rows_clickable(own, section.commands);
        y = own.bottom() + 1;
    }
    has_counters
}
