//! A board with its rulers.

use resvg::tiny_skia::Pixmap;

use super::font::Font;
use super::markup::{Anchor, Lettering, Markup};
use super::overview;
use super::painter::{SQUARE, SvgPainter};
use crate::board::Layout;
use crate::scene::Frame;

const RULER: Font = Font::regular(13.0);
const BELOW: f32 = 24.0;
/// Room for a badge on the edge of an overview.
const RIM: f32 = 10.0;

/// Where the parts of a diagram are, from its top left.
#[derive(Debug, Clone, Copy)]
pub struct Diagram {
    /// The corner and the size of the squares.
    pub corner: (f32, f32),
    pub board: (f32, f32),
}

impl Diagram {
    pub fn new(layout: Layout, is_overview: bool) -> Self {
        let (columns, rows) = (f32::from(layout.width()), f32::from(layout.height()));
        let longest = columns.max(rows);
        let square = match longest {
            _ if is_overview => 512.0 / longest,
            ..=6.0 => 72.0,
            _ => (560.0 / longest).floor().clamp(18.0, 56.0),
        };
        let left = RULER.width(&layout.height().to_string()).ceil() + 12.0;
        // The thinnest strip still shows.
        let [width, height] = [columns, rows].map(|count| (count * square).round().max(8.0));
        Self { corner: (left, RIM), board: (width, height) }
    }

    pub fn size(self) -> (f32, f32) {
        (self.corner.0 + self.board.0 + RIM, self.corner.1 + self.board.1 + BELOW)
    }

    /// With outlines an overview's image is returned, to be painted beneath, and else embedded.
    pub fn draw(self, frame: &Frame, painter: SvgPainter, markup: &mut Markup) -> Option<Pixmap> {
        let ((left, top), (width, height)) = (self.corner, self.board);
        let edge = painter.colours.muted;
        let border =
            format!("<rect width='{width}' height='{height}' fill='none' stroke='{edge}'/>");
        markup.add(format!("<g transform='translate({left} {top})'>"));
        markup.add(self.rulers(frame, painter));
        markup.end_group();
        let mut image = None;
        if let Some(side) = frame.region.overview {
            image = overview::image(frame, side, painter.colours);
            if let Some(image) = image.take_if(|_| painter.lettering == Lettering::Text) {
                markup.add(overview::embedded(&image, self.board));
            }
            markup.add(border);
            overview::landmarks(frame, side, self.board, painter, markup);
        } else {
            let scale = width / f32::from(frame.region.columns) / SQUARE;
            markup.add(format!("<g transform='scale({scale:.5})'>"));
            painter.board(frame, markup);
            markup.add(format!("</g>{border}"));
        }
        markup.add("</g>");
        markup.end_group();
        image
    }

    fn rulers(self, frame: &Frame, painter: SvgPainter) -> String {
        let (Frame { region, namer, .. }, (width, height)) = (frame, self.board);
        let write = |text: String, at, anchor| {
            painter.lettering.write(&text, at, anchor, RULER, painter.colours.muted)
        };
        let (across, down) = (width / f32::from(region.columns), height / f32::from(region.rows));
        let letters = namer.column_label(region.columns - 1).len();
        let columns = (0..region.columns).step_by(stride(across, 9.0 * letters as f32 + 6.0));
        let columns = columns.map(|x| {
            let at = ((f32::from(x) + 0.5) * across, height + 15.0);
            write(namer.column_label(x), at, Anchor::Middle)
        });
        let gap = stride(down, 16.0);
        let is_round = |(_, label): &(u16, String)| {
            label.parse().is_ok_and(|number: usize| number.is_multiple_of(gap))
        };
        let ranks = (0..region.rows).map(|row| (row, namer.rank_label(region.square(0, row).y())));
        let ranks = ranks
            .filter(is_round)
            .map(|(row, label)| write(label, (-8.0, (f32::from(row) + 0.5) * down), Anchor::End));
        columns.chain(ranks).collect()
    }
}

/// Every label if each has `room`, and else a round number of squares that leaves them well apart.
fn stride(square: f32, room: f32) -> usize {
    let round = [2, 5, 10, 20, 50, 100, 200, 500, 1000];
    let is_wide = |&count: &usize| count as f32 * square >= 2.0 * room;
    if square >= room { 1 } else { round.into_iter().find(is_wide).unwrap_or(2000) }
}
