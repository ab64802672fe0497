//! A run as one page. Every step is drawn here, and the script only chooses which to show.

use std::collections::HashMap;
use std::hash::Hash;
use std::io::{self, Write};

use serde::Serialize;

use super::diagram::Diagram;
use super::markup::{Lettering, Markup, escaped};
use super::painter::{KNIGHT, SvgPainter};
use super::run_range::Selection;
use super::slide::Slide;
use super::style::FigureStyle;
use super::{html_panels, legend};
use crate::board::Board;
use crate::scene::Frame;

const TEMPLATE: &str = include_str!("../../web/page.html");
const STYLE: &str = include_str!("../../web/page.css");
const SCRIPT: &str = include_str!("../../web/page.js");

/// Gives each distinct item a number.
struct Numbering<T>(HashMap<T, usize>);

impl<T: Hash + Eq> Numbering<T> {
    fn number(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }

    fn in_order(&self) -> Vec<&T> {
        let mut items: Vec<_> = self.0.keys().collect();
        items.sort_by_key(|item| self.0[item]);
        items
    }
}

/// `page.js` describes the fields.
#[derive(Serialize)]
struct PageJson<'a> {
    parts: Vec<&'a String>,
    groups: Vec<&'a Vec<usize>>,
    slides: &'a [SlideJson],
}

#[derive(Serialize)]
struct SlideJson {
    step: u64,
    label: String,
    milestone: bool,
    boards: Vec<usize>,
    words: Vec<usize>,
    details: Vec<usize>,
}

pub struct Page<'a> {
    style: &'a FigureStyle,
    board: &'a Board,
    selection: &'a Selection,
    parts: Numbering<String>,
    groups: Numbering<Vec<usize>>,
    slides: Vec<SlideJson>,
    arrangement: &'static str,
}

impl<'a> Page<'a> {
    pub fn new(style: &'a FigureStyle, board: &'a Board, selection: &'a Selection) -> Self {
        let (parts, groups) = (Numbering(HashMap::new()), Numbering(HashMap::new()));
        Self { style, board, selection, parts, groups, slides: Vec::new(), arrangement: "" }
    }

    pub fn add(&mut self, step: u64, slide: &Slide) {
        let painter = SvgPainter { colours: &self.style.colours, lettering: Lettering::Text };
        let [mut boards, mut words, mut details] = std::array::from_fn(|_| Markup::new());
        self.draw_legend(slide, painter, &mut details);
        boards.add("<div role='img' aria-label='");
        for text in slide.description(self.board) {
            boards.add(sentence(&text));
        }
        boards.add("'>");
        boards.end_group();
        for (lane, frame) in slide.frames.iter().enumerate() {
            let name = slide.names.get(lane).map(|name| format!("<h2>{}</h2>", escaped(name)));
            boards.add(format!("<div>{}", name.unwrap_or_default()));
            draw_board(frame, painter, &mut boards);
            boards.add("</div>");

            let name = slide.names.get(lane).map(|name| format!("<b>{}:</b> ", escaped(name)));
            words.add(format!("<p>{}", name.unwrap_or_default()));
            words.add(sentence(&frame.caption.text));
            words.add(format!("<small>{}</small></p>", escaped(&frame.caption.aside)));

            details.add("<div class='panels'>");
            html_panels::draw(&frame.panels, painter.colours, &mut details);
            details.add("</div>");
        }
        boards.add("</div>");
        for result in slide.result.as_deref().into_iter().chain(self.selection.cut_note(step)) {
            words.add(format!("<p class='result'>{}</p>", escaped(result)));
        }
        let [boards, words, details] = [boards, words, details].map(|markup| self.keep(markup));
        let label = self.selection.label(step);
        // On a thinned page, the first slide after a milestone stands for it.
        let passed = |step| self.selection.milestones.partition_point(|&own| own <= step);
        let milestone = self.slides.last().is_some_and(|last| passed(last.step) < passed(step));
        self.slides.push(SlideJson { step, label, milestone, boards, words, details });
        self.arrangement = arrangement(slide);
    }

    fn draw_legend(&self, slide: &Slide, painter: SvgPainter, markup: &mut Markup) {
        markup.add("<ul class='legend'>");
        for entry in legend::entries(slide, self.board, false) {
            markup.add(format!(
                "<li><svg viewBox='0 0 60 60' aria-hidden='true'>{}</svg>{}</li>",
                legend::swatch(entry.sample, slide.is_overview(), painter),
                escaped(&entry.meaning)
            ));
        }
        markup.add(format!("<li><small>{}</small></li></ul>", slide.scale_note()));
        markup.end_group();
    }

    fn keep(&mut self, markup: Markup) -> Vec<usize> {
        let group = |parts: Vec<String>| {
            self.groups.number(parts.into_iter().map(|part| self.parts.number(part)).collect())
        };
        markup.groups.into_iter().map(group).collect()
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (parts, groups) = (self.parts.in_order(), self.groups.in_order());
        let run = serde_json::to_string(&PageJson { parts, groups, slides: &self.slides })?;
        let value = |name| match name {
            "title" => escaped(&self.style.title_of(self.board)),
            "colours" => self.style.colours.properties(),
            "arrangement" => self.arrangement.to_owned(),
            "milestone" => self.selection.milestone_name.to_owned(),
            "thinning" => self.selection.thinning.clone().unwrap_or_default(),
            "fault" => self.selection.fault.map_or(String::new(), |step| {
                format!("<a href='#step={step}'>Go to the first wrong step, {step}</a>")
            }),
            "knight" => KNIGHT.to_owned(),
            "style" => STYLE.to_owned(),
            "script" => SCRIPT.to_owned(),
            // Text is escaped already, so only our own closing tags could end the element.
            "run" => run.replace("</", "<\\/"),
            _ => unreachable!("the template has no other names"),
        };
        // In one pass, so that a title cannot be taken for a name.
        for (index, piece) in TEMPLATE.split('@').enumerate() {
            write!(out, "{}", if index % 2 == 0 { piece.to_owned() } else { value(piece) })?;
        }
        Ok(())
    }
}

/// The description and the words share it, as one part.
fn sentence(text: &str) -> String {
    escaped(text) + " "
}

/// The class by which the style sheet places the boards and the panels.
fn arrangement(slide: &Slide) -> &'static str {
    let layout = slide.frames[0].region.board;
    match slide.frames.len() {
        1 if layout.width() > 2 * layout.height() => "wide",
        1 => "single",
        _ => "race",
    }
}

fn draw_board(frame: &Frame, painter: SvgPainter, markup: &mut Markup) {
    let diagram = Diagram::new(frame.region.board, frame.region.overview.is_some());
    let (width, height) = diagram.size();
    // An overview has no numbers to read, so it may be as narrow as the screen.
    let columns = if frame.region.overview.is_some() { 0 } else { frame.region.columns };
    let squares = format!("--columns:{columns};--rows:{}", frame.region.rows);
    markup.add(format!("<svg viewBox='0 0 {width} {height}' style='{squares}'>"));
    diagram.draw(frame, painter, markup);
    markup.add("</svg>");
}
