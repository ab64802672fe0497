//! Beside a board that is being edited or played: what it is for, and the algorithms to choose from.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::section::{Place, Section};
use crate::puzzle::Algorithm;
use crate::tui::activity::Sidebar;
use crate::tui::app::shortcuts;
use crate::tui::desk::Desk;
use crate::tui::keys::{Topic, help_rows};
use crate::tui::protocol::Target;
use crate::tui::view::text::{at_most, wrapped};
use crate::tui::view::{Theme, help};

/// All the sections, the most important first.
pub fn around<'a>(
    answer: Vec<Section<'a>>,
    inspector: Section<'a>,
    (desk, sidebar): (&Desk, Sidebar),
    area: Rect,
    theme: &Theme,
) -> Vec<Section<'a>> {
    let keys = (sidebar == Sidebar::Setup && answer.is_empty() && area.height > 28).then(|| {
        Section::whole(help::lines(Topic::Board, &help_rows(&shortcuts(), Topic::Board), theme))
    });
    let first =
        (sidebar == Sidebar::Setup).then(|| algorithms(desk, theme)).into_iter().chain([inspector]);
    about(desk, area.width, theme).into_iter().chain(first).chain(answer).chain(keys).collect()
}

fn about(desk: &Desk, width: u16, theme: &Theme) -> Option<Section<'static>> {
    let texts = desk.document.texts();
    let mut lines = at_most(wrapped(&texts.title, width, theme.strong), 2, width);
    lines.extend(wrapped(&texts.about, width, theme.muted));
    let rows = lines.len();
    (rows > 0).then(|| {
        Section::new(rows.min(7), rows, move |rows| at_most(lines, rows, width)).at(Place::Top)
    })
}

fn algorithms(desk: &Desk, theme: &Theme) -> Section<'static> {
    let line = |&algorithm: &Algorithm| {
        let (pointer, style) =
            if algorithm == desk.algorithm() { ("▸", theme.accent) } else { (" ", theme.page) };
        Line::from(vec![
            Span::styled(format!("{pointer} {:<14}", algorithm.name()), style),
            Span::styled(algorithm.gist(), theme.muted),
        ])
    };
    let algorithms = desk.puzzle.algorithms();
    let title = Line::styled("Algorithms to watch", theme.strong);
    let mut section =
        Section::whole([title].into_iter().chain(algorithms.iter().map(line)).collect());
    section.targets =
        [None].into_iter().chain(algorithms.into_iter().map(Target::Algorithm).map(Some)).collect();
    section
}
