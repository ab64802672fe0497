//! The arguments of `knightlab render`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint, value_parser};

use super::interface::puzzles;
use super::shared::{AlgorithmArg, BoardArgs, ClosingArgs, algorithms};
use super::variation::VariationArgs;
use crate::export::{ExportFormat, Steps};
use crate::puzzle::Puzzle;
use crate::render::ThemeChoice;

#[derive(Debug, Args)]
#[command(
    override_usage = "knightlab render [OPTIONS] [BOARD] [[FROM] TO] --output <FILE>",
    before_help = "Examples:\n  knightlab render detour -o answer.svg\n  \
                   knightlab render four-by-four --show proof --theme mono -o proof.png\n  \
                   knightlab render lure --algorithm astar -o lesson.html\n  \
                   knightlab render --algorithm stack --steps 0..60 -o stack.gif\n  \
                   knightlab render hurdle --steps 1..3 --panels -o 'slide-{step}.svg'\n  \
                   knightlab render hurdle --show worksheet --steps 1..8 -o sheet.html",
    after_help = "'knightlab help render' also explains each value of --show and --to."
)]
pub struct RenderArgs {
    /// A file or a built-in board, two squares (one for a tour), or both; for a worksheet, also a
    /// folder [default: an empty 8×8, and the board's own start and end]
    #[arg(value_name = "BOARD FROM TO", num_args = 0..=3, value_hint = ValueHint::FilePath)]
    pub operands: Vec<OsString>,
    /// The file to write, or - for standard output. With {step} in its name, each step gets a picture
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: PathBuf,
    /// The puzzle [default: the board's own]
    #[arg(long, value_name = "NAME", value_parser = puzzles())]
    pub puzzle: Option<Puzzle>,
    #[command(flatten)]
    pub closing: ClosingArgs,
    /// The search; in a run, auto means bfs, stack or warnsdorff
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = algorithms(None))]
    pub algorithm: AlgorithmArg,
    /// What to show [default: answer for svg and png, and otherwise run]
    #[arg(long, value_name = "WHAT")]
    pub show: Option<Show>,
    #[command(flatten)]
    pub export: ExportArgs,
    /// The colours; auto is light
    #[arg(long, default_value = "auto")]
    pub theme: ThemeChoice,
    #[command(flatten)]
    pub variation: VariationArgs,
    #[command(flatten)]
    pub input: BoardArgs,
}

#[derive(Debug, Args)]
#[group(requires = "output")]
pub struct ExportArgs {
    /// The format [default: by the file's extension]
    #[arg(long, value_name = "FORMAT")]
    pub to: Option<ExportFormat>,
    /// Show this step of the run
    #[arg(long, value_name = "N", conflicts_with = "steps")]
    pub step: Option<u64>,
    /// Show these steps of the run, both included; either may be left out
    #[arg(long, value_name = "A..B", value_parser = steps)]
    pub steps: Option<Steps>,
    /// The width of a png or a gif
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u32).range(100..=8000))]
    pub width: Option<u32>,
    /// Leave the legend and the caption out of an svg, a png or a gif
    #[arg(long)]
    pub bare: bool,
    /// Put the pseudocode and the queue beside the board of an svg, a png or a gif
    #[arg(long)]
    pub panels: bool,
}

impl ExportArgs {
    /// The steps that are asked for, if any are.
    pub fn range(&self) -> Option<Steps> {
        self.step.map(|step| Steps { first: step, last: Some(step) }).or(self.steps)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Show {
    /// The question alone
    Board,
    /// The path, the placement or the tour; a path or a tour is walked in a gif or a page
    Answer,
    /// The fewest moves to every square
    Distances,
    /// The pairs that show why no more pieces fit
    Proof,
    /// The search, step by step
    Run,
    /// A page to print, with the question and room to answer; with --steps, a trace table to fill in
    Worksheet,
    /// The same with the answers
    Key,
}

fn steps(text: &str) -> Result<Steps, &'static str> {
    const FORM: &str = "give two steps, such as 0..40, 10.. or ..40";
    let step = |text: &str| (!text.is_empty()).then(|| text.parse().or(Err(FORM))).transpose();
    let (first, last) = text.split_once("..").ok_or(FORM)?;
    let steps = Steps { first: step(first)?.unwrap_or(0), last: step(last)? };
    if steps.last.is_some_and(|last| last < steps.first) {
        return Err("the first step must not come after the last");
    }
    Ok(steps)
}
