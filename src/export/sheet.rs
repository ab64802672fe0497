//! Boards with their questions or their answers, as a page to print.

use std::sync::Arc;

use super::error::ExportError;
use super::figure::Figure;
use super::markup::{Lettering, escaped};
use super::painter::KNIGHT;
use super::run_range::{RunPlayer, RunRange};
use super::slide::{Slide, SlideBuilder};
use super::style::FigureStyle;
use super::table::{self, Row};
use crate::board::Board;
use crate::cancel::Cancel;
use crate::render::ThemeChoice;
use crate::scene::{Caption, Panel};

const STYLE: &str = include_str!("../../web/sheet.css");
/// As many as fit on a page, with room to write in each.
const MOST_STEPS: usize = 16;
/// A board with more columns needs the whole width of the page.
const MOST_COLUMNS_BESIDE: u16 = 12;

pub struct Sheet {
    pub title: String,
    pub is_key: bool,
    pub theme: ThemeChoice,
    pub exercises: Vec<Exercise>,
}

pub struct Exercise {
    pub title: String,
    pub about: String,
    /// A paragraph each.
    pub question: Vec<String>,
    pub board: Arc<Board>,
    /// In a key, it shows the answer.
    pub slide: Slide,
    pub table: Option<TraceTable>,
}

pub struct TraceTable {
    headings: [String; 4],
    /// The first is given: it is the step before those that are asked for.
    rows: Vec<Row>,
}

impl TraceTable {
    /// With the slide that goes with it: the search before these steps, or in a key after them.
    pub fn of(
        range: &RunRange,
        builder: &SlideBuilder,
        [taken, queued]: [&str; 2],
        is_key: bool,
    ) -> Result<(Self, Slide), ExportError> {
        let (cancel, given) = (Cancel::default(), range.steps.first.saturating_sub(1));
        let too_many = || ExportError::TooMany { most: MOST_STEPS, what: "a sheet" };
        if range.steps.last.is_some_and(|last| last - given > MOST_STEPS as u64) {
            return Err(too_many());
        }
        let mut player = RunPlayer::new(range, builder, &cancel)?;
        let mut before = player.slide(given, builder)?;
        // The lines tell of the last step, and the students draw their own.
        before.frames[0].lines.clear();
        let queues = player.timeline.lanes()[0].lesson().queues(builder.view.namer);
        let titles: Vec<_> = queues.into_iter().flatten().map(|list| list.title).collect();
        let mut rows = Vec::new();
        table::each_row(&mut player, builder.view.namer, |row| {
            rows.push(row);
            if rows.len() > MOST_STEPS + 1 { Err(too_many()) } else { Ok(()) }
        })?;
        if rows.len() < 2 {
            return Err(ExportError::NoRows);
        }
        let end = given + rows.len() as u64 - 1;
        let slide = if is_key { player.slide(end, builder)? } else { before };
        if !is_key {
            // All that were asked for, so that their number does not tell when the search ends.
            let blank = |step: u64| [&step.to_string(), "", "", ""].map(str::to_owned);
            rows.splice(1.., (given + 1..=range.steps.last.unwrap_or(end)).map(blank));
        }
        let headings = ["Step", taken, queued, &titles.join(" | ")].map(str::to_owned);
        Ok((Self { headings, rows }, slide))
    }

    fn html(&self) -> String {
        let columns = if self.headings[3].is_empty() { 3 } else { 4 };
        let row = |row: &Row, tag| {
            let cells: String = row[..columns].iter().map(|text| element(tag, text)).collect();
            format!("<tr>{cells}</tr>\n")
        };
        let body: String = self.rows.iter().map(|own| row(own, "td")).collect();
        format!("<table><thead>{}</thead>{body}</table>", row(&self.headings, "th"))
    }
}

impl Sheet {
    pub fn html(&self) -> String {
        let style = FigureStyle::new("", self.theme, false);
        let (title, colours) = (escaped(&self.title), style.colours.properties());
        let corner = if self.is_key { "<b>Key</b>" } else { "<span class='name'>Name</span>" };
        let exercises = (1..).zip(&self.exercises);
        let exercises: String =
            exercises.map(|(number, own)| own.html(number, self.is_key, &style)).collect();
        format!(
            "<!doctype html>\n<html lang='en' style='{colours}'>\n<meta charset='utf-8'>\n\
             <meta name='viewport' content='width=device-width, initial-scale=1'>\n\
             <title>{title}</title>\n<style>{STYLE}</style>\n\
             <svg class='shapes' aria-hidden='true'>{KNIGHT}</svg>\n\
             <header><h1>{title}</h1>{corner}</header>\n{exercises}</html>\n"
        )
    }
}

impl Exercise {
    fn html(&self, number: usize, is_key: bool, style: &FigureStyle) -> String {
        // The words stand beside the figure, where they can be as large as the question's.
        let mut slide = self.slide.clone();
        let Caption { text, aside, .. } = std::mem::take(&mut slide.frames[0].caption);
        let figure = Figure::still(&slide, style, &self.board).draw(&slide, "", Lettering::Text);

        let mut words: Vec<_> = self.question.iter().map(|text| element("p", text)).collect();
        words.extend(slide.frames[0].panels.iter().filter_map(|panel| match panel {
            Panel::Code { lines, .. } if self.table.is_some() => {
                let lines: Vec<_> = lines.iter().map(|line| escaped(line.text)).collect();
                Some(format!("<pre>{}</pre>", lines.join("\n")))
            }
            Panel::Chips(list) if self.table.is_none() => {
                Some(element("p class='answer'", &list.in_words()))
            }
            _ => None,
        }));
        match (&self.table, is_key) {
            (Some(_), _) => {}
            (None, true) => words.insert(
                self.question.len(),
                element("p class='answer'", &format!("{text} {aside}")),
            ),
            (None, false) => words.push(format!("<div class='lines'>{}</div>", "<hr>".repeat(5))),
        }
        let kind = if self.board.width() > MOST_COLUMNS_BESIDE { "wide" } else { "beside" };
        format!(
            "<section>{}{}\n<div class='{kind}'>{}<div>{}</div></div>\n{}</section>\n",
            element("h2", &format!("{number}. {}", self.title)),
            element("p class='about'", &self.about),
            figure.svg.replace(KNIGHT, ""),
            words.concat(),
            self.table.as_ref().map(TraceTable::html).unwrap_or_default()
        )
    }
}

/// `opening` is its name and any attributes.
fn element(opening: &str, text: &str) -> String {
    let name = opening.split(' ').next().unwrap_or_default();
    format!("<{opening}>{}</{name}>", escaped(text.trim()))
}
