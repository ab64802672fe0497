//! The pane beside the board: the algorithm, its queue or stack, and the square under the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::text::{at_most, clipped, put, wrapped};
use super::{Theme, help};
use crate::lesson::{List, Panel, Scene};
use crate::notation::Notation;
use crate::puzzle::{Algorithm, Puzzle};
use crate::text::grouped;
use crate::tui::app::App;
use crate::tui::app::keymap::KEYMAP;
use crate::tui::solution::{Solution, Summary};

/// Lines that belong together. When rows are short, each gets its `least` before any gets more.
struct Section {
    lines: Vec<Line<'static>>,
    least: usize,
}

impl Section {
    fn whole(lines: Vec<Line<'static>>) -> Self {
        Self { least: lines.len(), lines }
    }
}

pub fn draw_lesson(
    buffer: &mut Buffer,
    area: Rect,
    app: &App,
    scene: &dyn Scene,
    panel: &Panel,
    theme: &Theme,
) {
    let code = panel.code.iter().enumerate().map(|(index, line)| {
        let (pointer, style) =
            if index == panel.active_line { ("▸", theme.accent) } else { (" ", theme.muted) };
        Line::styled(format!("{pointer}{line}"), style)
    });
    let mut sections = vec![Section::whole(
        wrapped(panel.title, area.width, theme.strong).into_iter().chain(code).collect(),
    )];
    sections.extend(panel.lists.iter().map(|list| list_section(list, area.width, theme)));
    let mut figures = counters(panel, area.width, theme);
    figures.extend(wrapped(&panel.cost, area.width, theme.muted));
    sections.push(Section::whole(figures));
    stack(buffer, area, sections, Some(inspector(app, Some(scene), area.width, theme)));
}

pub fn draw_race_details(buffer: &mut Buffer, area: Rect, panel: &Panel, theme: &Theme) {
    let mut sections = vec![Section::whole(counters(panel, area.width, theme))];
    sections.extend(panel.lists.iter().map(|list| list_section(list, area.width, theme)));
    stack(buffer, area, sections, None);
}

pub fn draw_editing(
    buffer: &mut Buffer,
    area: Rect,
    app: &App,
    summary: Option<&Summary>,
    theme: &Theme,
) {
    let mut sections = Vec::new();
    let texts = app.document.texts();
    let mut about = at_most(wrapped(&texts.title, area.width, theme.strong), 2, area.width);
    about.extend(wrapped(&texts.about, area.width, theme.muted));
    if !about.is_empty() {
        sections.push(Section { lines: about, least: 1 });
    }
    let list = summary.and_then(|summary| summary.list.as_ref());
    if list.is_none() || area.height > 24 {
        sections.push(Section::whole(setup(app, area.width, theme)));
    }
    if list.is_none() && area.height > 24 {
        sections.push(Section { lines: help::lines(&KEYMAP[0], theme), least: 0 });
    }
    sections.extend(list.map(|list| Section { least: 3, ..list_section(list, area.width, theme) }));
    stack(
        buffer,
        area,
        sections,
        Some(inspector(app, app.solution().map(Solution::scene), area.width, theme)),
    );
}

/// The puzzle as it is set, and the algorithms that `a` goes through.
fn setup(app: &App, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let name = |mark: Option<_>| mark.map_or("?".to_owned(), |square| app.namer().name(square));
    let puzzle = match app.puzzle {
        Puzzle::Path => {
            format!("Path from {} to {}", name(app.board().start()), name(app.board().end()))
        }
        Puzzle::Placement => "Most knights at peace".to_owned(),
    };
    let line = |algorithm: Algorithm| {
        let (pointer, style) =
            if algorithm == app.algorithm() { ("▸", theme.accent) } else { (" ", theme.page) };
        Line::from(vec![
            Span::styled(format!("{pointer}{:<14}", algorithm.name()), style),
            Span::styled(algorithm.gist(), theme.muted),
        ])
    };
    let algorithms = app.puzzle.algorithms().into_iter();
    wrapped(&puzzle, width, theme.strong).into_iter().chain(algorithms.map(line)).collect()
}

fn list_section(list: &List, width: u16, theme: &Theme) -> Section {
    let mut lines = vec![Line::styled(clipped(&list.heading, width), theme.strong)];
    lines.extend(wrapped(&list.items.join(" "), width, theme.page));
    // An empty list keeps its row, so that what is below does not jump as it fills.
    lines.resize(lines.len().max(2), Line::default());
    Section { lines, least: 2 }
}

fn counters(panel: &Panel, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let (mut lines, mut line) = (Vec::new(), Line::default());
    for (name, count) in &panel.counters {
        let count = grouped(count);
        if line.width() + name.len() + 1 + count.len() > width.into() {
            lines.push(std::mem::take(&mut line));
        }
        line.extend([
            Span::styled(format!("{name} "), theme.muted),
            Span::raw(count),
            Span::raw("  "),
        ]);
    }
    lines.push(line);
    lines
}

fn inspector(app: &App, scene: Option<&dyn Scene>, width: u16, theme: &Theme) -> Section {
    let (board, at, namer) = (app.board(), app.cursor, app.namer());
    let numeric = if app.notation == Notation::Chess { Notation::Xy } else { app.notation };
    let names = format!("{at} {}", numeric.on(board).name(at));
    let state = match scene {
        _ if !board.is_open(at) => "forbidden".to_owned(),
        Some(scene) => scene.inspect(at, namer),
        None => "open".to_owned(),
    };
    let mut lines = wrapped(&format!("{names} {state}"), width, theme.page);
    if let Some(first) = lines.first_mut()
        && let Some(rest) = first.to_string().strip_prefix(&names)
    {
        *first = Line::from(vec![Span::styled(names, theme.strong), Span::raw(rest.to_owned())]);
    }
    let moves = namer.join(board.moves_from(at), " ");
    let moves = if moves.is_empty() { "no moves".to_owned() } else { format!("moves: {moves}") };
    let mut lines = at_most(lines, if width < 40 { 2 } else { 4 }, width);
    lines.extend(wrapped(&moves, width, theme.muted));
    Section { least: lines.len().min(3), lines }
}

/// Lays sections out from the top, and `foot` at the bottom, with gaps if there is room.
fn stack(buffer: &mut Buffer, area: Rect, mut sections: Vec<Section>, foot: Option<Section>) {
    let has_foot = foot.is_some();
    sections.extend(foot);
    let mut spare = usize::from(area.height);
    let mut take = |wanted: usize| {
        let taken = wanted.min(spare);
        spare -= taken;
        taken
    };
    let mut rows: Vec<_> =
        sections.iter().map(|section| take(section.least.min(section.lines.len()))).collect();
    // The gap above the foot comes first, as it parts the most different things.
    let mut gaps = vec![0; sections.len()];
    gaps.iter_mut().skip(1).rev().for_each(|gap| *gap = take(1));
    for _ in 0..area.height {
        for (section, rows) in sections.iter().zip(&mut rows) {
            *rows += take(usize::from(*rows < section.lines.len()));
        }
    }
    if let Some(gap) = gaps.last_mut().filter(|_| has_foot) {
        *gap += take(usize::MAX);
    }
    let lines = sections.into_iter().zip(rows).zip(gaps).flat_map(|((section, rows), gap)| {
        std::iter::repeat_n(Line::default(), gap).chain(at_most(section.lines, rows, area.width))
    });
    put(buffer, area, lines);
}
