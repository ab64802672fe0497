//! Where `-o` sends an export, and in which format.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::args::ExportArgs;
use super::exit::Exit;
use super::input::Input;
use super::output::remark;
use super::progress::{stop_on, watching};
use crate::cancel::Cancel;
use crate::export::{
    Content, Export, ExportError, ExportFormat, FigureStyle, Series, SlideBuilder, Steps,
};
use crate::render::ThemeChoice;
use crate::store::{Source, is_same_file, shown, write_output};

pub struct Destination<'a> {
    /// There is none for standard output.
    file: Option<&'a Path>,
    pub format: ExportFormat,
    args: &'a ExportArgs,
}

impl<'a> Destination<'a> {
    pub fn new(output: &'a Path, args: &'a ExportArgs) -> Result<Self> {
        let file = Some(output).filter(|&path| path != Path::new("-"));
        Ok(Self { file, format: choose_format(args, file)?, args })
    }

    /// Refuses to write over the file that the `owner` was read from.
    pub fn spare(&self, own: &Path, owner: &str) -> Result<()> {
        let files = match self.file.and_then(Series::named).zip(self.args.range()) {
            Some((series, Steps { first, last })) => {
                let steps = (first..=last.unwrap_or(u64::MAX)).take(Series::MOST);
                steps.map(|step| series.file(step)).collect()
            }
            None => Vec::from_iter(self.file.map(Path::to_owned)),
        };
        if let Some(file) = files.iter().find(|file| is_same_file(file, own)) {
            bail!("{} is the {owner}'s own file; give -o another name", shown(file));
        }
        Ok(())
    }

    pub fn spare_board(&self, input: &Input) -> Result<()> {
        self.spare_source(input.loaded.source.as_ref())
    }

    pub fn spare_source(&self, source: Option<&Source>) -> Result<()> {
        match source {
            Some(Source::File(path)) => self.spare(path, "board"),
            Some(Source::StandardInput) => self.spare(Path::new("/dev/stdin"), "board"),
            _ => Ok(()),
        }
    }

    pub fn write_text(&self, text: &str) -> Result<()> {
        match self.file {
            Some(path) => write_output(path, |out| out.write_all(text.as_bytes()))
                .with_context(|| shown(path)),
            None => Ok(io::stdout().write_all(text.as_bytes())?),
        }
    }

    pub fn write(
        &self,
        content: Content,
        builder: SlideBuilder,
        title: &str,
        theme: ThemeChoice,
    ) -> Result<Exit> {
        let &Self { file, format, args } = self;
        let style =
            FigureStyle { has_panels: args.panels, ..FigureStyle::new(title, theme, args.bare) };
        let series = file.and_then(Series::named);
        let export = Export { format, content, builder, style, width: args.width };
        let cancel = Cancel::default();
        // The first signal stops the export, which then clears its unfinished file away.
        if file.is_some() {
            stop_on(SIGINT, &cancel)?;
            stop_on(SIGTERM, &cancel)?;
        }
        let outcome = watching(&cancel, || match (series, file) {
            (Some(series), _) => series.save(&export, &cancel),
            (None, Some(path)) => export.save(path, None, &cancel),
            (None, None) if args.steps.is_some() => {
                export.stream(&mut io::stdout().lock(), &cancel)
            }
            (None, None) => export.write(&mut io::stdout().lock(), &cancel),
        });
        match outcome {
            Ok(notes) => {
                for note in notes {
                    remark(&format!("note: {note}"));
                }
                Ok(Exit::Answered)
            }
            Err(ExportError::Stopped) => {
                let lost = if series.is_some() {
                    "the series is not whole"
                } else {
                    "nothing was written"
                };
                remark(&format!("Cancelled; {lost}."));
                Ok(Exit::StoppedEarly)
            }
            Err(error) => Err(explained(error, format, file)),
        }
    }
}

fn choose_format(args: &ExportArgs, file: Option<&Path>) -> Result<ExportFormat> {
    let format = args.to.or(file.and_then(ExportFormat::of_file)).with_context(|| match file {
        Some(_) => format!("end the file's name in {}, or say --to", ExportFormat::EXTENSIONS),
        None => "standard output has no extension, so say --to, as in --to svg".to_owned(),
    })?;
    let is_figure = format.is_picture() || format.has_pixels();
    ensure!(args.width.is_none() || format.has_pixels(), "--width is for png and gif");
    ensure!(!args.bare || is_figure, "--bare is for svg, png and gif");
    ensure!(!args.panels || is_figure, "--panels is for svg, png and gif");
    if file.and_then(Series::named).is_some() {
        ensure!(format.is_picture(), "{{step}} in the name is for a series of svg or png");
        ensure!(args.range().is_some(), "{{step}} in the name needs steps, as in --steps 1..8");
    } else {
        ensure!(
            args.steps.is_none() || !format.is_picture(),
            "a picture shows one step, so say --step N, or for a series -o 'slide-{{step}}.png'"
        );
    }
    ensure!(
        file.is_some() || !format.has_pixels() || !io::stdout().is_terminal(),
        "an image would garble the terminal; give -o a file, or redirect the output"
    );
    Ok(format)
}

fn explained(error: ExportError, format: ExportFormat, file: Option<&Path>) -> anyhow::Error {
    let advice = match error {
        // As it is, so that a closed pipe is known for one.
        ExportError::Io(error) if file.is_none() => return error.into(),
        ExportError::Io(_) | ExportError::Save(_) => {
            return anyhow!("{}: {error}", file.map(shown).unwrap_or_default());
        }
        ExportError::Endless { .. } | ExportError::TooLong { .. }
            if format.is_picture() && file.and_then(Series::named).is_none() =>
        {
            "; choose a step, as in --step 40"
        }
        ExportError::Endless { .. } | ExportError::TooLong { .. } | ExportError::TooMany { .. } => {
            "; choose a part, as in --steps 0..200"
        }
        ExportError::TooLarge { .. } => "; give a smaller --width",
        ExportError::NoRun => "; say --show run",
        ExportError::NoSuchStep { .. }
        | ExportError::NoRows
        | ExportError::Race
        | ExportError::Stopped => "",
    };
    anyhow!("{error}{advice}")
}
