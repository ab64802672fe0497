//! One export, from what it shows to its bytes.

use std::io::{self, BufWriter, Write};

use super::animation::Animation;
use super::error::ExportError;
use super::figure::Figure;
use super::format::ExportFormat;
use super::markup::Lettering;
use super::page::Page;
use super::run_range::{RunPlayer, RunRange, Selection};
use super::slide::{Slide, SlideBuilder};
use super::style::FigureStyle;
use super::{font, raster, table, trace};
use crate::cancel::Cancel;

/// A page holds a picture of an overview for each step, so those are kept small.
const PATCHES_A_SIDE_OF_A_PAGE: u16 = 256;

#[derive(Clone)]
pub enum Content {
    Slide(Slide),
    /// A picture shows its last step.
    Run(RunRange),
}

#[derive(Clone)]
pub struct Export {
    pub format: ExportFormat,
    pub content: Content,
    pub builder: SlideBuilder,
    pub style: FigureStyle,
    /// In pixels, if not the format's own.
    pub width: Option<u32>,
}

impl Export {
    /// Returns what the user should be told of it.
    pub fn write(&self, out: &mut dyn Write, cancel: &Cancel) -> Result<Vec<String>, ExportError> {
        self.write_to(out, false, cancel)
    }

    /// The same for a reader who stops when it has enough, so a trace or a table need never end.
    #[cfg(feature = "app")]
    pub fn stream(&self, out: &mut dyn Write, cancel: &Cancel) -> Result<Vec<String>, ExportError> {
        self.write_to(out, true, cancel)
    }

    fn write_to(
        &self,
        out: &mut dyn Write,
        may_be_endless: bool,
        cancel: &Cancel,
    ) -> Result<Vec<String>, ExportError> {
        if self.format.has_pixels() {
            // The board alone may be too large, and that is known before any step is taken.
            let least = Figure::empty(&self.style, &self.builder.board, self.is_overview());
            raster::size(&least, self.width, self.format)?;
        }
        let mut out = BufWriter::new(out);
        let mut notes = Vec::new();
        match (self.format, &self.content) {
            (ExportFormat::Svg | ExportFormat::Png, _) => self.write_picture(&mut out, cancel)?,
            (ExportFormat::Gif, _) => notes.extend(self.write_animation(&mut out, cancel)?),
            (ExportFormat::Html, _) => notes.extend(self.write_page(&mut out, cancel)?),
            (ExportFormat::Jsonl | ExportFormat::Csv, Content::Run(range)) => {
                let mut player = RunPlayer::new(range, &self.builder, cancel)?;
                if !may_be_endless {
                    player.ensure_end()?;
                }
                let write =
                    if self.format == ExportFormat::Csv { table::write } else { trace::write };
                write(&mut player, self.builder.view.namer, &mut out)?;
            }
            (ExportFormat::Jsonl | ExportFormat::Csv, Content::Slide(_)) => {
                return Err(ExportError::NoRun);
            }
        }
        out.flush()?;
        notes.extend(self.font_note());
        cancel.report(0)?;
        Ok(notes)
    }

    pub(super) fn font_note(&self) -> Option<String> {
        (self.format.has_pixels() && !self.style.is_bare && !font::covers(&self.style.title))
            .then(|| "The built-in font lacks some of the title's letters; svg keeps them.".into())
    }

    fn write_picture(&self, out: &mut dyn Write, cancel: &Cancel) -> Result<(), ExportError> {
        let (mut source, selection) = self.select(2, 2, cancel)?;
        let slide = source(selection.steps[selection.steps.len() - 1], &self.builder)?;
        let figure = Figure::still(&slide, &self.style, &self.builder.board);
        Ok(out.write_all(&self.picture(&figure, &slide, "")?)?)
    }

    pub(super) fn picture(
        &self,
        figure: &Figure,
        slide: &Slide,
        foot: &str,
    ) -> Result<Vec<u8>, ExportError> {
        if self.format == ExportFormat::Svg {
            return Ok(figure.draw(slide, foot, Lettering::Text).svg.into_bytes());
        }
        let size = raster::size(figure, self.width, self.format)?;
        let pixels = raster::paint(&figure.draw(slide, foot, Lettering::Outlines), size)?;
        Ok(pixels.encode_png().map_err(io::Error::other)?)
    }

    fn write_animation(
        &self,
        out: &mut dyn Write,
        cancel: &Cancel,
    ) -> Result<Option<String>, ExportError> {
        let (most, sparse) = if self.is_overview() { (80, 60) } else { (300, 120) };
        let (mut source, selection) = self.select(most, sparse, cancel)?;
        let foot = |step| {
            let notes = selection.thinning.as_deref().into_iter().chain(selection.cut_note(step));
            match (&self.content, notes.collect::<Vec<_>>().join(" ")) {
                (Content::Slide(_), _) => String::new(),
                (_, notes) if notes.is_empty() => selection.label(step),
                (_, notes) => format!("{}. {notes}", selection.label(step)),
            }
        };
        let figure = self.figure_for_all(&mut source, &selection, foot)?;
        let size = raster::size(&figure, self.width, self.format)?;
        let is_brisk = self.is_overview() && selection.thinning.is_some();
        let mut animation = Animation::begin(out, size, selection.steps.len(), is_brisk)?;
        for &step in &selection.steps {
            let drawing =
                figure.draw(&source(step, &self.builder)?, &foot(step), Lettering::Outlines);
            animation.add(raster::paint(&drawing, size)?)?;
        }
        animation.finish()?;
        Ok(selection.thinning)
    }

    /// Every picture has one size, so room is made for the longest words first.
    pub(super) fn figure_for_all(
        &self,
        source: &mut SlideSource,
        selection: &Selection,
        foot: impl Fn(u64) -> String,
    ) -> Result<Figure<'_>, ExportError> {
        let words = self.builder.clone().for_words_alone();
        let mut figure = Figure::empty(&self.style, &self.builder.board, self.is_overview());
        for &step in &selection.steps {
            figure.make_room(&source(step, &words)?, &foot(step));
        }
        Ok(figure)
    }

    fn write_page(
        &self,
        out: &mut dyn Write,
        cancel: &Cancel,
    ) -> Result<Option<String>, ExportError> {
        const MOST_SQUARES_IN_ALL: usize = 500_000;
        let most = match self.builder.board.layout().area() {
            _ if self.is_overview() => 60,
            area => (MOST_SQUARES_IN_ALL / area).min(2000),
        };
        let (mut source, selection) = self.select(most, most.min(500), cancel)?;
        let builder = self.builder.clone().with_patches_a_side(PATCHES_A_SIDE_OF_A_PAGE);
        let mut page = Page::new(&self.style, &builder.board, &selection);
        for &step in &selection.steps {
            page.add(step, &source(step, &builder)?);
        }
        page.write(out)?;
        Ok(selection.thinning)
    }

    fn is_overview(&self) -> bool {
        self.builder.view.region.overview.is_some()
    }

    /// The steps to show, and where their slides come from.
    pub(super) fn select<'a>(
        &'a self,
        most: usize,
        sparse: usize,
        cancel: &'a Cancel,
    ) -> Result<(SlideSource<'a>, Selection), ExportError> {
        Ok(match &self.content {
            Content::Slide(slide) => {
                (Box::new(|_, _| Ok(slide.clone())), Selection::of_one_slide())
            }
            Content::Run(range) => {
                let mut player = RunPlayer::new(range, &self.builder, cancel)?;
                let selection = player.select(most, sparse)?;
                (Box::new(move |step, builder| Ok(player.slide(step, builder)?)), selection)
            }
        })
    }
}

type SlideSource<'a> = Box<dyn FnMut(u64, &SlideBuilder) -> Result<Slide, ExportError> + 'a>;
