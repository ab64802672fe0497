//! The pseudocode and the queue as shapes, to stand beside a figure's board.

use super::font::Font;
use super::markup::Anchor;
use super::painter::SvgPainter;
use crate::scene::{Chip, Chips, CodeLine, Join, Panel, Sides, Stroke};

pub const WIDTH: f32 = 370.0;
const LINE: f32 = 26.0;
const BODY: Font = Font::regular(17.0);
const STRONG: Font = Font::bold(17.0);
const SMALL: Font = Font::regular(14.0);
/// More would make the panels far taller than the board.
const MOST_ENTRIES: usize = 40;
const MOST_BANDS: usize = 2;

/// Shapes that are added from the top down.
pub struct SvgPanels<'a> {
    painter: SvgPainter<'a>,
    pub parts: Vec<String>,
    pub height: f32,
}

impl<'a> SvgPanels<'a> {
    pub fn new(painter: SvgPainter<'a>) -> Self {
        Self { painter, parts: Vec::new(), height: 0.0 }
    }

    pub fn of(panels: &[Panel], painter: SvgPainter<'a>) -> Self {
        let mut shapes = Self::new(painter);
        for panel in panels {
            match panel {
                Panel::Code { title, lines } => shapes.code(title, lines),
                Panel::Chips(list) => shapes.chips(list),
                Panel::Sides(sides) => {
                    shapes.heading(Sides::TITLE, "");
                    shapes.sides(sides);
                }
                _ => continue,
            }
            shapes.height += LINE / 2.0;
        }
        shapes
    }

    /// On the line that is being filled.
    fn write(&mut self, text: &str, x: f32, font: Font, is_muted: bool) {
        let SvgPainter { colours, lettering } = self.painter;
        let ink = if is_muted { colours.muted } else { colours.text };
        self.parts.push(lettering.write(
            text,
            (x, self.height + LINE / 2.0),
            Anchor::Start,
            font,
            ink,
        ));
    }

    fn heading(&mut self, title: &str, note: &str) {
        self.write(title, 0.0, STRONG, false);
        self.write(note, STRONG.width(title) + 8.0, SMALL, true);
        self.height += LINE + 2.0;
    }

    fn code(&mut self, title: &str, lines: &[CodeLine]) {
        self.heading(title, "");
        for &CodeLine { text, runs } in lines {
            let indent = 12.0 + 9.0 * (text.len() - text.trim_start().len()) as f32;
            let times = if runs > 1 { format!(" ×{runs}") } else { String::new() };
            let text = format!("{}{times}", text.trim_start());
            if runs > 0 {
                let (top, ink) = (self.height, self.painter.colours.accent);
                self.parts.push(format!("<path d='M0 {top}h5v{LINE}h-5z' fill='{ink}'/>"));
            }
            let font = if runs > 0 { STRONG } else { BODY };
            self.write(&text, indent, font.fitting(&text, WIDTH - indent), runs == 0);
            self.height += LINE;
        }
    }

    /// Centred on `at`.
    fn chip(&mut self, chip: &Chip, text: &str, at: (f32, f32), width: f32) {
        let SvgPainter { colours, lettering } = self.painter;
        let ((paper, ink), edge) = (colours.cell(chip.cell, false), colours.border);
        let (x, y) = (at.0 - width / 2.0, at.1 - LINE / 2.0);
        self.parts.push(format!(
            "<rect x='{x}' y='{y}' width='{width}' height='{LINE}' rx='4' fill='{paper}' stroke='{edge}'/>"
        ));
        self.parts.push(lettering.write(text, at, Anchor::Middle, BODY, ink));
    }

    fn chips(&mut self, list: &Chips) {
        self.heading(&list.title, &list.note);
        let mut x = 0.0;
        for chip in list.abridged(MOST_ENTRIES) {
            let text = chip.map_or("…".to_owned(), |chip| self.painter.colours.chip_text(chip));
            let width = BODY.width(&text).ceil() + 12.0;
            if x + width > WIDTH {
                (x, self.height) = (0.0, self.height + LINE + 4.0);
            }
            match chip {
                Some(chip) => {
                    self.chip(chip, &text, (x + width / 2.0, self.height + LINE / 2.0), width);
                }
                None => self.write(&text, x, BODY, true),
            }
            x += width + 4.0;
        }
        self.height += LINE;
    }

    pub fn sides(&mut self, sides: &Sides) {
        const LEFT: f32 = 42.0;
        const DROP: f32 = 2.0 * LINE;
        let width =
            sides.chips().map(|chip| BODY.width(&chip.text)).fold(0.0, f32::max).ceil() + 8.0;
        let pitch = width + 5.0;
        let across = ((WIDTH - LEFT) / pitch) as usize;
        for band in sides.columns.chunks(across).take(MOST_BANDS) {
            let (top, bottom) = (self.height + LINE, self.height + DROP);
            for (place, column) in band.iter().enumerate() {
                let x = LEFT + width / 2.0 + place as f32 * pitch;
                let pair = column.is_pair.then_some((Stroke::Trail, (x, top), (x, bottom)));
                let onward = column.onward.map(|join| match join {
                    Join::Down => (Stroke::Fresh, (x, top), (x + pitch, bottom)),
                    Join::Up => (Stroke::Fresh, (x, bottom), (x + pitch, top)),
                });
                for (stroke, from, to) in pair.into_iter().chain(onward) {
                    self.parts.push(self.painter.line(stroke, (from, 0.0), (to, 0.0)));
                }
                for (chip, y) in column.squares.iter().zip([top - LINE / 2.0, bottom + LINE / 2.0])
                {
                    if let Some(chip) = chip {
                        self.chip(chip, &chip.text, (x, y), width);
                    }
                }
            }
            for (name, rise) in sides.names.into_iter().zip([DROP, LINE + 14.0]) {
                self.write(name, 0.0, SMALL, true);
                self.height += rise;
            }
        }
        if sides.is_partial || sides.columns.len() > MOST_BANDS * across {
            self.write("and more", 0.0, SMALL, true);
            self.height += LINE;
        }
    }
}
