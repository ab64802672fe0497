//! Squares, pieces and moves as shapes, in units of which a square has [`SQUARE`].

use super::colours::{Colour, Colours};
use super::font::Font;
use super::markup::{Anchor, Lettering, Markup};
use crate::board::Square;
use crate::render::glyph;
use crate::scene::{Cell, Frame, Label, Role, Stroke, Weight};

pub const SQUARE: f32 = 60.0;
const HALF: f32 = SQUARE / 2.0;
/// A knight's move passes the squares between at 26.8 units, so it clears a disc.
const DISC: f32 = 22.0;
const VERTEX: f32 = 9.0;

/// About its own centre, with holes for the eye and the mane.
pub const KNIGHT: &str = "<defs><path id='knight' fill-rule='evenodd' d='\
    M-12 17H15V13.5H-12Z\
    M-9.5 12H13C15.5 0 14-12.5 2-16L.5-21L-3-16.5L-7-19.5L-7.5-14\
    C-10.5-11-12-7-16.5-1C-17.5 1-16.5 3-14.5 4C-12.5 5-11 4-9.5 2.5\
    C-7 .5-3.5.5-1-2.5C-.5 3.5-8 5.5-9.5 12Z\
    M-8-9A1.4 1.4 0 1 0-5.2-9A1.4 1.4 0 1 0-8-9Z\
    M2.5-13C10.5-9.5 12 0 10.5 9.5H9.5C10.5 0 9-8 2.5-13Z'/></defs>";

type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct SvgPainter<'a> {
    pub colours: &'a Colours,
    pub lettering: Lettering,
}

/// Where a line ends, and how far short of that it stops to leave room for what stands there.
type Tip = (Point, f32);

fn is_blank(cell: Cell) -> bool {
    matches!(cell.role, Role::Open | Role::Forbidden) && cell.label == Label::Blank
}

/// An empty square of a matching.
fn is_vertex(cell: Cell) -> bool {
    matches!(cell.label, Label::Side { .. }) && !cell.has_piece
}

fn is_entered_from_top_left(frame: &Frame, at: Square) -> bool {
    let routes = frame.lines.iter().filter(|set| set.stroke >= Stroke::Route);
    let mut moves = routes.flat_map(|set| &set.moves);
    moves.any(|&(from, to)| to == at && from.x() < at.x() && from.y() > at.y())
}

impl SvgPainter<'_> {
    /// The squares, then the lines, then what stands on the squares.
    pub fn board(self, frame: &Frame, markup: &mut Markup) {
        let centre = |at: Square| {
            let (column, row) = frame.region.offset(at);
            (column as f32 * SQUARE + HALF, row as f32 * SQUARE + HALF)
        };
        let layer = |markup: &mut Markup, draw: &dyn Fn(Square, Cell) -> String| {
            for (row, patches) in (0..).zip(&frame.patches) {
                for (column, patch) in (0..).zip(patches) {
                    markup.add(draw(frame.region.square(column, row), patch.cell));
                }
                markup.end_group();
            }
        };
        let tip = |at: Square| {
            let place = frame.region.place(at);
            let cell = place
                .map(|(column, row)| frame.patches[usize::from(row)][usize::from(column)].cell);
            if cell.is_some_and(is_vertex) {
                return (centre(at), VERTEX);
            }
            let is_empty = cell.is_some_and(|cell| is_blank(cell) && !cell.has_piece);
            (centre(at), if is_empty && frame.mark(at).is_none() { 0.0 } else { DISC - 3.0 })
        };
        layer(markup, &|at, cell| self.tile(centre(at), cell, at.is_dark()));
        for set in &frame.lines {
            for &(from, to) in &set.moves {
                markup.add(self.line(set.stroke, tip(from), tip(to)));
            }
            markup.end_group();
        }
        layer(markup, &|at, cell| {
            let mark = frame.mark(at).map(|mark| (mark, is_entered_from_top_left(frame, at)));
            self.content(centre(at), cell, mark, None)
        });
    }

    pub fn tile(self, (x, y): Point, cell: Cell, is_dark: bool) -> String {
        let ground = if cell.role.stands_out() { Cell { role: Role::Open, ..cell } } else { cell };
        let (left, top, paper) = (x - HALF, y - HALF, self.colours.cell(ground, is_dark).0);
        let tile = format!(
            "<path d='M{left} {top}h60v60h-60z' fill='{paper}' shape-rendering='crispEdges'/>"
        );
        if cell != Role::Forbidden.into() {
            return tile;
        }
        format!(
            "{tile}<path d='M{left} {top}m0 15l15-15m15 0l-30 30m0 15l45-45m15 0l-60 60\
             m15 0l45-45m0 15l-30 30m15 0l15-15' stroke='{}' stroke-width='1.5'/>",
            self.colours.hatch
        )
    }

    /// The answer and the last step stand on the squares as discs. `label` replaces the cell's own.
    /// A mark goes at the top left, or with its flag at the top right, to be clear of an arrowhead.
    pub fn content(
        self,
        at: Point,
        cell: Cell,
        mark: Option<(&str, bool)>,
        label: Option<&str>,
    ) -> String {
        if is_vertex(cell) {
            return self.vertex(at, cell.role);
        }
        let ((x, y), (paper, ink)) = (at, self.colours.cell(cell, false));
        let own = if is_blank(cell) { String::new() } else { glyph::label(cell, 8, true) };
        let size = if label.is_some() { 28.0 } else { 21.0 };
        let label = label.unwrap_or(&own);
        if let Some((mark, _)) = mark.filter(|_| is_blank(cell) && !cell.has_piece) {
            return self.badge(at, 19.0, mark, self.colours.mark(mark));
        }
        let mut parts = Vec::new();
        if cell.role.stands_out() {
            let radius = if cell.has_piece { DISC + 3.0 } else { DISC - 2.0 };
            parts.push(self.disc(at, radius, paper));
        }
        if cell.has_piece && !matches!(cell.label, Label::Code(_)) {
            let (ink, scale) =
                if cell.role.stands_out() { (ink, 1.0) } else { (self.colours.text, 1.2) };
            parts.push(format!(
                "<use xlink:href='#knight' transform='translate({x} {}) scale({scale})' fill='{ink}'/>",
                y + 1.0
            ));
            if !label.is_empty() {
                let colours = (self.colours.paper, self.colours.text);
                parts.push(self.badge((x + 18.0, y + 18.0), 11.0, label, colours));
            }
        } else {
            let font = Font { size, is_bold: cell.role.stands_out() };
            let font = font.fitting(label, if cell.role.stands_out() { 34.0 } else { 46.0 });
            parts.push(self.lettering.write(label, at, Anchor::Middle, font, ink));
        }
        let badge = |(mark, is_right)| {
            let corner = (if is_right { x + 19.0 } else { x - 19.0 }, y - 19.0);
            self.badge(corner, 10.0, mark, self.colours.mark(mark))
        };
        parts.extend(mark.map(badge));
        parts.concat()
    }

    fn vertex(self, at: Point, role: Role) -> String {
        let Colours { paper, text, .. } = *self.colours;
        match role {
            Role::Open => self.disc(at, VERTEX, paper),
            Role::Paired => self.disc(at, VERTEX, text),
            Role::Tried => self.lettering.write("×", at, Anchor::Middle, Font::bold(34.0), text),
            _ => {
                let ((x, y), ink) = (at, self.colours.stroke(Stroke::Fresh));
                format!("<path d='M{x} {y}m0-14l14 14-14 14-14-14z' fill='{ink}'/>")
            }
        }
    }

    /// It has an edge where it would else be lost on the page or on another disc.
    fn disc(self, (x, y): Point, radius: f32, paper: Colour) -> String {
        let edge = if paper == self.colours.paper { self.colours.text } else { self.colours.paper };
        format!(
            "<circle cx='{x}' cy='{y}' r='{radius}' fill='{paper}' stroke='{edge}' stroke-width='1.5'/>"
        )
    }

    pub fn badge(
        self,
        at: Point,
        radius: f32,
        text: &str,
        (paper, ink): (Colour, Colour),
    ) -> String {
        let font = Font::bold(radius * 1.25).fitting(text, radius * 1.7);
        self.disc(at, radius, paper) + &self.lettering.write(text, at, Anchor::Middle, font, ink)
    }

    /// A move has an arrowhead. What only joins two squares has none.
    pub fn line(self, stroke: Stroke, (from, start): Tip, (to, gap): Tip) -> String {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let length = (across * across + down * down).sqrt();
        if length < 1.0 {
            return String::new();
        }
        let point = |along: f32, aside: f32| {
            let x = from.0 + (across * along - down * aside) / length;
            format!("{x:.1} {:.1}", from.1 + (down * along + across * aside) / length)
        };
        let (width, dashes) = match stroke.weight() {
            Weight::Dotted => (2.0, " stroke-dasharray='1 5' stroke-linecap='round'"),
            Weight::Thin => (2.2, ""),
            Weight::Thick => (4.0, ""),
        };
        let is_move = matches!(stroke, Stroke::Fresh | Stroke::Route | Stroke::Fault);
        let head = if is_move { 7.0 + 2.0 * width } else { 0.0 };
        let (ink, end) = (self.colours.stroke(stroke), length - gap - f32::from(is_move) * 2.0);
        let ends = [point(start, 0.0), point(end - head * 0.8, 0.0)];
        let shaft = format!("<path d='M{}L{}'", ends[0], ends[1]);
        let mut parts = Vec::new();
        if stroke.weight() != Weight::Dotted {
            // A pale edge, to show on a forbidden square and where lines cross.
            let (paper, wider) = (self.colours.paper, width + 2.0);
            parts.push(format!(
                "{shaft} stroke='{paper}' stroke-width='{wider}' stroke-opacity='.7'/>"
            ));
        }
        parts.push(format!("{shaft} stroke='{ink}' stroke-width='{width}'{dashes}/>"));
        if is_move {
            let [left, right] = [0.42, -0.42].map(|spread| point(end - head, head * spread));
            parts.push(format!("<path d='M{}L{left}L{right}z' fill='{ink}'/>", point(end, 0.0)));
        } else if stroke == Stroke::Bond {
            let free = [(from, start), (to, gap)].into_iter().filter(|&(_, room)| room == 0.0);
            parts.extend(
                free.map(|((x, y), _)| format!("<circle cx='{x}' cy='{y}' r='3.5' fill='{ink}'/>")),
            );
        }
        parts.concat()
    }
}
