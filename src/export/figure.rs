//! A slide as a figure: the boards side by side, then the legend, then the caption.

use resvg::tiny_skia::Pixmap;

use super::colours::Colour;
use super::diagram::Diagram;
use super::font::Font;
use super::legend;
use super::markup::{Anchor, Lettering, Markup, escaped};
use super::painter::{KNIGHT, SQUARE, SvgPainter};
use super::slide::Slide;
use super::style::FigureStyle;
use super::svg_panels::{self, SvgPanels};
use crate::board::Board;
use crate::scene::{Frame, LegendEntry};

/// Fonts no wider than the built-in one, by which lines are broken.
const FONT_FAMILY: &str = "Helvetica Neue,Helvetica,Arial,DejaVu Sans,sans-serif";
const MARGIN: f32 = 10.0;
/// A caption needs this much, however narrow the board.
const NARROWEST: f32 = 390.0;
const HEADING: f32 = 26.0;
const SWATCH: f32 = 26.0;
const LEGEND_ROW: f32 = SWATCH + 6.0;
const LINE: f32 = 21.0;
const MOST_TITLE_LINES: usize = 3;
const BODY: Font = Font::regular(15.0);
const STRONG: Font = Font::bold(15.0);
const SMALL: Font = Font::regular(13.0);

pub struct Drawing {
    pub svg: String,
    pub paper: Colour,
    pub underlays: Vec<Underlay>,
}

/// The image of an overview, which belongs beneath a drawing.
pub struct Underlay {
    pub image: Pixmap,
    pub corner: (f32, f32),
    pub size: (f32, f32),
}

type TextLine = (String, Font, Colour);

/// The room for each part. An animation has one for all its slides, so that nothing jumps.
pub struct Figure<'a> {
    style: &'a FigureStyle,
    board: &'a Board,
    diagram: Diagram,
    is_overview: bool,
    is_still: bool,
    lanes: usize,
    panels_height: f32,
    legend_rows: usize,
    caption_lines: usize,
    foot_lines: usize,
}

impl<'a> Figure<'a> {
    pub fn empty(style: &'a FigureStyle, board: &'a Board, is_overview: bool) -> Self {
        Self {
            style,
            board,
            diagram: Diagram::new(board.layout(), is_overview),
            is_overview,
            is_still: false,
            lanes: 1,
            panels_height: 0.0,
            legend_rows: 0,
            caption_lines: 0,
            foot_lines: 0,
        }
    }

    pub fn still(slide: &Slide, style: &'a FigureStyle, board: &'a Board) -> Self {
        let mut figure = Self { is_still: true, ..Self::empty(style, board, slide.is_overview()) };
        figure.make_room(slide, "");
        figure
    }

    /// `foot` is a last, small line.
    pub fn make_room(&mut self, slide: &Slide, foot: &str) {
        self.lanes = slide.frames.len();
        let panels = self.panels(slide, Lettering::Text);
        self.panels_height = panels.map_or(0.0, |panels| panels.height).max(self.panels_height);
        if !self.style.is_bare {
            let rows = self.legend(slide).last().map_or(0, |&(_, _, row)| row + 1);
            let captions = slide.frames.iter().map(|frame| self.caption(frame).len());
            self.caption_lines = captions.fold(self.caption_lines, usize::max);
            self.legend_rows = self.legend_rows.max(rows);
            self.foot_lines = self.foot_lines.max(self.foot(slide, foot).len());
        }
    }

    pub fn size(&self) -> (f32, f32) {
        let lines = self.title().len() + self.caption_lines + self.foot_lines;
        let width = self.lanes as f32 * self.lane_width() + self.panels_width() + 2.0 * MARGIN;
        (width, self.words_top() + lines as f32 * LINE + MARGIN)
    }

    fn lane_width(&self) -> f32 {
        self.diagram.size().0.max(if self.style.is_bare { 0.0 } else { NARROWEST })
    }

    fn panels(&self, slide: &Slide, lettering: Lettering) -> Option<SvgPanels<'a>> {
        let painter = SvgPainter { colours: &self.style.colours, lettering };
        self.style.has_panels.then(|| SvgPanels::of(&slide.frames[0].panels, painter))
    }

    fn panels_width(&self) -> f32 {
        if self.panels_height > 0.0 { svg_panels::WIDTH + 3.0 * MARGIN } else { 0.0 }
    }

    /// Words line up with the squares of a board that fills its lane.
    fn indent(&self) -> f32 {
        MARGIN + self.diagram.corner.0
    }

    fn room(&self, lanes: usize) -> f32 {
        lanes as f32 * self.lane_width() + self.panels_width() - self.diagram.corner.0 - MARGIN
    }

    fn boards_top(&self) -> f32 {
        MARGIN + if self.lanes > 1 { HEADING } else { 0.0 }
    }

    fn legend_top(&self) -> f32 {
        self.boards_top()
            + self.diagram.size().1.max(self.panels_height)
            + if self.style.is_bare { 0.0 } else { 8.0 }
    }

    fn words_top(&self) -> f32 {
        self.legend_top() + self.legend_rows as f32 * LEGEND_ROW + 4.0
    }

    /// Each entry, with how far along which row it is.
    fn legend(&self, slide: &Slide) -> Vec<(LegendEntry, f32, usize)> {
        let (mut x, mut row) = (0.0, 0);
        let place = |entry: LegendEntry| {
            let width = SWATCH + 6.0 + SMALL.width(&entry.meaning).ceil();
            // A sample without words keeps to the row of the next, which has them.
            let needed = if entry.meaning.is_empty() { 6.0 * SWATCH } else { width };
            if x > 0.0 && x + needed > self.room(self.lanes) {
                (x, row) = (0.0, row + 1);
            }
            let left = x;
            x += if entry.meaning.is_empty() { SWATCH + 2.0 } else { width + 14.0 };
            (entry, left, row)
        };
        legend::entries(slide, self.board, self.is_still).into_iter().map(place).collect()
    }

    fn wrapped(&self, text: &str, font: Font, ink: Colour, lanes: usize) -> Vec<TextLine> {
        font.wrap(text, self.room(lanes)).into_iter().map(|line| (line, font, ink)).collect()
    }

    fn title(&self) -> Vec<TextLine> {
        let title = if self.style.is_bare { "" } else { &self.style.title };
        let mut lines = self.wrapped(title, STRONG, self.style.colours.text, self.lanes);
        if lines.len() > MOST_TITLE_LINES {
            lines.truncate(MOST_TITLE_LINES);
            lines[MOST_TITLE_LINES - 1].0.push('…');
        }
        lines
    }

    fn caption(&self, frame: &Frame) -> Vec<TextLine> {
        let (caption, colours) = (&frame.caption, &self.style.colours);
        let aside = self.wrapped(&caption.aside, SMALL, colours.muted, 1);
        [self.wrapped(&caption.text, BODY, colours.text, 1), aside].concat()
    }

    fn foot(&self, slide: &Slide, foot: &str) -> Vec<TextLine> {
        let (result, colours) = (slide.result.as_deref().unwrap_or_default(), &self.style.colours);
        let foot = self.wrapped(foot, SMALL, colours.muted, self.lanes);
        let scale = self.wrapped(&slide.scale_note(), SMALL, colours.muted, self.lanes);
        [self.wrapped(result, BODY, colours.accent, self.lanes), scale, foot].concat()
    }

    pub fn draw(&self, slide: &Slide, foot: &str, lettering: Lettering) -> Drawing {
        let ((width, height), colours) = (self.size(), &self.style.colours);
        let (painter, mut markup) = (SvgPainter { colours, lettering }, Markup::new());
        // Older programs know `href` only by its long name.
        markup.add(format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' role='img' font-family='{FONT_FAMILY}' \
             text-anchor='middle' xmlns:xlink='http://www.w3.org/1999/xlink'>\
             \n<title>{}</title>\n<desc>{}</desc>\n{KNIGHT}\n",
            escaped(&self.style.title_of(self.board)),
            escaped(&slide.description(self.board).join(" ")),
        ));
        if lettering == Lettering::Text {
            markup.add(format!("<rect width='100%' height='100%' fill='{}'/>\n", colours.paper));
        }
        let mut underlays = Vec::new();
        for (lane, frame) in slide.frames.iter().enumerate() {
            let Diagram { corner, board } = self.diagram;
            let slack = ((self.lane_width() - self.diagram.size().0) / 2.0).floor();
            let (x, y) = (MARGIN + lane as f32 * self.lane_width() + slack, self.boards_top());
            if let Some(name) = slide.names.get(lane) {
                let at = (x + corner.0 + board.0 / 2.0, y - 8.0);
                markup.add(lettering.write(name, at, Anchor::Middle, STRONG, colours.text));
            }
            markup.add(format!("<g transform='translate({x} {y})'>"));
            let image = self.diagram.draw(frame, painter, &mut markup);
            let corner = (x + corner.0, y + corner.1);
            underlays.extend(image.map(|image| Underlay { image, corner, size: board }));
            markup.add("</g>\n");
        }
        if let Some(SvgPanels { parts, .. }) = self.panels(slide, lettering) {
            let (x, y) = (self.lanes as f32 * self.lane_width() + 2.0 * MARGIN, self.boards_top());
            markup.add(format!("<g transform='translate({x} {y})'>{}</g>\n", parts.concat()));
        }
        if !self.style.is_bare {
            self.draw_legend(slide, painter, &mut markup);
            self.draw_words(slide, foot, lettering, &mut markup);
        }
        markup.add("</svg>\n");
        Drawing { svg: markup.joined(), paper: colours.paper, underlays }
    }

    fn draw_legend(&self, slide: &Slide, painter: SvgPainter, markup: &mut Markup) {
        for (entry, along, row) in self.legend(slide) {
            let (x, y) = (self.indent() + along, self.legend_top() + row as f32 * LEGEND_ROW);
            let swatch = legend::swatch(entry.sample, self.is_overview, painter);
            let at = (x + SWATCH + 6.0, y + SWATCH / 2.0);
            markup.add(format!(
                "<g transform='translate({x} {y}) scale({:.4})'>{swatch}</g>{}\n",
                SWATCH / SQUARE,
                painter.lettering.write(
                    &entry.meaning,
                    at,
                    Anchor::Start,
                    SMALL,
                    painter.colours.text
                )
            ));
        }
    }

    fn draw_words(&self, slide: &Slide, foot: &str, lettering: Lettering, markup: &mut Markup) {
        let mut write = |lines: Vec<TextLine>, lane: usize, first: usize| {
            let x = self.indent() + lane as f32 * self.lane_width();
            for (row, (text, font, ink)) in (first..).zip(lines) {
                let y = self.words_top() + (row as f32 + 0.5) * LINE;
                markup.add(lettering.write(&text, (x, y), Anchor::Start, font, ink) + "\n");
            }
        };
        let (title, foot) = (self.title(), self.foot(slide, foot));
        let title_lines = title.len();
        write(title, 0, 0);
        for (lane, frame) in slide.frames.iter().enumerate() {
            write(self.caption(frame), lane, title_lines);
        }
        let first = title_lines + self.caption_lines + self.foot_lines - foot.len();
        write(foot, 0, first);
    }
}
