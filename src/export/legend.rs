//! The legend of a slide, and the small pictures in it.

use super::painter::{SQUARE, SvgPainter};
use super::slide::Slide;
use crate::board::Board;
use crate::render::glyph;
use crate::scene::{Cell, Frame, Label, LegendEntry, Role, Sample};

/// Those of every lane, once each, with the marks and without the cursor. A still picture also
/// leaves out what is not on its board; in a run that would make the legend flicker.
pub fn entries(slide: &Slide, board: &Board, is_still: bool) -> Vec<LegendEntry> {
    let marks = LegendEntry::of_marks(slide.frames[0].marks);
    let has_forbidden = board.open_count() < board.layout().area();
    let mut entries: Vec<LegendEntry> = Vec::new();
    for entry in marks.chain(slide.frames.iter().flat_map(|frame| frame.legend.clone())) {
        let is_wanted = match entry.sample {
            sample if is_still && !slide.frames.iter().any(|frame| is_shown(sample, frame)) => {
                false
            }
            Sample::Dot | Sample::Cursor => false,
            Sample::Cell(cell) if cell.role == Role::Forbidden => has_forbidden,
            Sample::Start | Sample::End => entries.iter().all(|own| own.sample != entry.sample),
            _ => true,
        };
        if is_wanted && !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    // Neighbours that mean the same share their words.
    for next in 1..entries.len() {
        if entries[next - 1].meaning == entries[next].meaning {
            entries[next - 1].meaning.clear();
        }
    }
    entries
}

fn is_shown(sample: Sample, frame: &Frame) -> bool {
    match sample {
        Sample::Cell(cell) => frame.patches.iter().flatten().any(|own| own.cell.role == cell.role),
        Sample::Line(stroke) => {
            frame.lines.iter().any(|set| set.stroke == stroke && !set.moves.is_empty())
        }
        _ => true,
    }
}

/// It is the size of a square.
pub fn swatch(sample: Sample, is_overview: bool, painter: SvgPainter) -> String {
    let centre = (SQUARE / 2.0, SQUARE / 2.0);
    let outline = format!(
        "<rect x='1' y='1' width='58' height='58' fill='none' stroke='{}' stroke-width='2'/>",
        painter.colours.border
    );
    let mark = |mark| painter.badge(centre, 24.0, mark, painter.colours.mark(mark));
    match sample {
        Sample::Cell(cell) if is_overview => {
            // A stripe for each of a few distances, which differ if the cell has one.
            let stripe = |index: u32| {
                let cell = Cell { label: Label::Distance(6 * index), ..cell };
                let (x, paper) = (15 * index, painter.colours.pixel(cell.into(), 1));
                format!("<path d='M{x} 0H60V60H{x}z' fill='{paper}'/>")
            };
            let stripes = if matches!(cell.label, Label::Distance(_)) { 4 } else { 1 };
            (0..stripes).map(stripe).chain([outline]).collect()
        }
        Sample::Cell(cell) => {
            let label =
                cell.number().filter(|_| !cell.has_piece).map(|_| glyph::sample(cell, true));
            let label = label.as_deref().or(cell.has_piece.then_some(""));
            painter.tile(centre, cell, false)
                + &painter.content(centre, cell, None, label)
                + &outline
        }
        Sample::Line(stroke) => {
            let line = painter.line(stroke, ((2.0, 15.0), 0.0), ((28.0, 15.0), 0.0));
            format!("<g transform='scale(2)'>{line}</g>")
        }
        Sample::Start => mark("S"),
        Sample::End => mark("E"),
        Sample::Dot | Sample::Cursor => String::new(),
    }
}
