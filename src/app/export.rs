//! Exporting what is on screen, or the whole run. A worker writes the file meanwhile.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::activity::Activity;
use super::command::Command::{Back, Watch};
use super::dialog::{Prompt, Purpose, Question};
use super::protocol::{Effect, ExportRequest, Exportable};
use super::state::AppState;
use crate::export::{
    Content, Export, ExportError, ExportFormat, FigureStyle, RunRange, Slide, SlideBuilder, Steps,
};
use crate::lesson::Timeline;
use crate::platform::IS_BROWSER;
use crate::render::ThemeChoice;
use crate::scene::{Frame, Panel};
use crate::store::{Replace, SaveError, Source, shown};
use crate::text::counted;

/// Asks for a name. What is on screen is taken now, as a run plays on behind the prompt.
pub fn offer(activity: &dyn Activity, state: &mut AppState) {
    if let Some(name) = &state.exporting {
        return state.inform(format!("{name} is still being written; {Back} cancels that."));
    }
    let builder = SlideBuilder::new(Arc::clone(state.document.board()), state.namer(), state.extra);
    let timeline = activity.playback().map(|playback| &playback.timeline);
    let lanes = timeline.map_or(&[][..], |timeline| timeline.lanes());
    let frames =
        (0..lanes.len().max(1)).map(|lane| activity.frame(lane, state, builder.view)).collect();

    let is_endless = lanes.iter().any(|lane| lane.lesson().out_of_reach().is_some());
    let last = timeline.filter(|_| is_endless).map(Timeline::step);
    let exportable = Exportable {
        slide: Slide::new(frames, lanes),
        range: activity
            .factory(state)
            .map(|factory| RunRange { factory, steps: Steps { first: 0, last } }),
        builder,
    };
    state.open(prompt(exportable));
}

fn prompt(exportable: Exportable) -> Prompt {
    let run = match &exportable.range {
        None => &format!(
            "To export a run as .gif, .html, .jsonl or .csv, begin one with {Watch} first."
        ),
        Some(RunRange { steps: Steps { last: None, .. }, .. }) => {
            "With .gif, .html, .jsonl or .csv it is the whole run."
        }
        Some(_) => {
            "With .gif, .html, .jsonl or .csv it is the run up to this step, as it has no end."
        }
    };
    let help = format!("A file name. With .svg or .png it is what is on screen. {run}");
    Prompt::new("Export", &help, Purpose::Export(Box::new(exportable)))
}

pub fn submit(state: &mut AppState, exportable: Exportable, path: PathBuf) -> Result<()> {
    let format = ExportFormat::of_file(&path)
        .with_context(|| format!("end the name in {}", ExportFormat::EXTENSIONS))?;
    let board_file = match &state.document.origin().source {
        Some(Source::File(own) | Source::Recovered(own)) => Some((own.clone(), "board")),
        _ => None,
    };
    let search_file = state.watched.as_ref().and_then(|own| Some((own.file.clone()?, "search")));
    let own_files = board_file.into_iter().chain(search_file).collect();
    let has_code = |frame: &Frame| frame.panels.iter().any(|own| matches!(own, Panel::Code { .. }));
    let is_one_run = matches!(&exportable.slide.frames[..], [only] if has_code(only));
    let program = exportable.slide.frames[0].panels.iter().find_map(|panel| match panel {
        Panel::Notes { title, .. } => Some(title.clone()),
        _ => None,
    });
    let content = if format.is_picture() {
        Content::Slide(exportable.slide)
    } else {
        Content::Run(
            exportable.range.context("there is no run on screen; end the name in .svg or .png")?,
        )
    };
    let title = state.document.texts_for(state.puzzle).map_or("", |texts| &texts.title);
    let title = if is_one_run { state.method().title(title) } else { title.to_owned() };
    let style = FigureStyle::new(&program.unwrap_or(title), ThemeChoice::Light, false);
    let export = Export { format, content, builder: exportable.builder, style, width: None };
    start(state, Box::new(ExportRequest { export, path, replace: Replace::Nothing, own_files }));
    Ok(())
}

pub fn start(state: &mut AppState, request: Box<ExportRequest>) {
    let name = shown(&request.path);
    state.inform(format!("Exporting {name}… {Back} cancels."));
    state.exporting = Some(name);
    state.effects.push(Effect::Export(request));
}

/// The worker has the last word: it may have finished just now.
pub fn cancel(state: &mut AppState) {
    state.inform("Cancelling the export…");
    state.effects.push(Effect::StopExporting);
}

pub fn on_progress(state: &mut AppState, steps: u64) {
    if let Some(name) = &state.exporting {
        state.inform(format!(
            "Exporting {name}… {} so far. {Back} cancels.",
            counted(steps, "step")
        ));
    }
}

pub fn on_exported(
    state: &mut AppState,
    request: Box<ExportRequest>,
    result: Result<Vec<String>, ExportError>,
) {
    let name = state.exporting.take().unwrap_or_default();
    state.notice = None;
    match result {
        Ok(notes) => {
            let place = if IS_BROWSER { " as a download" } else { "" };
            state.inform([vec![format!("Exported {name}{place}.")], notes].concat().join(" "));
        }
        Err(ExportError::Stopped) => state.inform(format!("Cancelled; {name} was not written.")),
        Err(ExportError::Save(SaveError::Exists)) => {
            state.open(Question::ReplaceExport(request));
        }
        Err(error @ ExportError::TooLong { .. }) if !IS_BROWSER => state.complain(format!(
            "Could not export {name}: {error}. 'knightlab render --steps' takes a part."
        )),
        Err(error) => state.complain(format!("Could not export {name}: {error}.")),
    }
}
