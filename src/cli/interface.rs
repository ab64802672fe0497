//! `knightlab [BOARD | FOLDER] [FROM TO]`: everything is checked here, before the terminal is
//! touched.

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

use super::args::{InterfaceArgs, LookArgs};
use super::input::{Input, Unreadable};
use super::operands::Operands;
use super::puzzle_choice::{asked_puzzle, choose_puzzle};
use super::set;
use crate::app::{Opening, Options};
use crate::format::ReadErrorKind;
use crate::notation::Notation;
use crate::render::Look;
use crate::store::{HandIn, Link, Progress, Source, View, recovery, shown};
use crate::terminal;

pub fn run(args: &InterfaceArgs) -> Result<ExitCode> {
    let folder = match &args.operands[..] {
        [only] if Path::new(only).is_dir() => Some(only.into()),
        _ => None,
    };
    let plays = args.play || args.hand_in.is_some();
    let asked = asked_puzzle(args.puzzle, args.closing, args.algorithm.algorithm())?;
    let operands = Operands::parse_for(asked, if folder.is_some() { &[] } else { &args.operands })?;
    let (mut input, opening) = match (Input::load(operands.board, &args.input), folder, args.step) {
        (_, Some(_), Some(_)) => {
            bail!("--step opens a run on one board, so give a BOARD and not a folder")
        }
        (Ok(input), folder, step) => (input, folder.map(Opening::Menu).or(step.map(run_at))),
        (Err(error), ..) if plays => return Err(error),
        (Err(error), ..) => {
            let source = matrix_to_ask_about(&error, args).ok_or(error)?;
            (Input::load(None, &args.input)?, Some(Opening::Matrix(source)))
        }
    };
    operands.mark(&mut input)?;
    let puzzle_choice = choose_puzzle(args.puzzle, asked, args.closing, &input);
    let namer = operands.output_notation(&args.input).on(input.board());
    let method = args.variation.chosen(args.algorithm.algorithm(), puzzle_choice.puzzle, namer)?;
    if args.step.is_some() {
        puzzle_choice.pose(input.board().marks()).map_err(|mark| input.lacks(mark))?;
    }
    let notation = operands.output_notation(&args.input);
    let read = |text: &String| puzzle_choice.puzzle.read_answer(text, input.board(), notation);
    let answer = args.answer.as_ref().map(read).transpose().context("--answer")?;
    let opening = opening.or(answer.map(|answer| Opening::Answer(answer.into())));

    let is_input_read = operands.board.is_some_and(|board| board == "-");
    require_terminal(is_input_read, "use 'knightlab path', 'place' or 'tour'")?;
    if plays {
        input.loaded.parsed.file.set_puzzle(puzzle_choice.into());
        return play(input, asked.is_some(), args, notation);
    }
    let opening = opening.unwrap_or(Opening::View(View::Board));
    let options = Options::new(input.loaded, Progress::load());
    open(Options { opening, puzzle_choice, method, notation, ..options }, args.look)
}

fn run_at(step: u64) -> Opening {
    Opening::View(View::Run { step, rival: None })
}

/// Opens the first challenge that is unsolved. Without a board of the user's, they are the built-in ones.
fn play(
    input: Input,
    is_puzzle_asked: bool,
    args: &InterfaceArgs,
    notation: Notation,
) -> Result<ExitCode> {
    let set = set::to_play(&args.operands, input, is_puzzle_asked, &args.input)?;
    let mut progress = Progress::load();
    if let Some(file) = &args.hand_in {
        let kept = HandIn::default().add_to(file);
        progress.hand_in = kept.with_context(|| format!("--hand-in: {}", shown(file)))?;
        progress.hand_in_file = Some(file.clone());
    }
    open(Options::of_link(Link { set, notation, ..Link::default() }, progress), args.look)
}

/// Once standard input has been read, the keys come from the terminal itself.
pub fn require_terminal(is_input_read: bool, advice: &str) -> Result<()> {
    ensure!(
        io::stdout().is_terminal() && (io::stdin().is_terminal() || is_input_read),
        "the interface needs a terminal; without one, {advice}"
    );
    ensure!(
        env::var_os("TERM").is_none_or(|name| name != "dumb"),
        "the interface needs a terminal that can move its cursor, and TERM is 'dumb'; {advice}"
    );
    Ok(())
}

/// With what earlier runs of the program have left.
pub fn open(mut options: Options, look: LookArgs) -> Result<ExitCode> {
    if let Some(Source::File(path)) = &options.loaded.source
        && let Some(copy) = recovery::copy_at(path)
    {
        options.loaded.source = Some(Source::Recovered(copy));
    }
    (options.recovered, options.home) = (recovery::copies(), dirs::home_dir());
    terminal::run(options, Look::from_environment(look.theme, look.ascii))
}

/// The interface can ask what 1 means, if it can then read the file again and have it as asked.
fn matrix_to_ask_about(error: &anyhow::Error, args: &InterfaceArgs) -> Option<Source> {
    let Unreadable { origin, error } = error.downcast_ref()?;
    let can_reread = matches!(origin, Source::File(path) if path.is_file());
    let changes_board =
        !args.input.forbid.is_empty() || args.input.piece.is_some() || args.operands.len() > 1;
    let is_plain = !changes_board && args.step.is_none();
    (error.kind() == ReadErrorKind::NeedsOnes && can_reread && is_plain).then(|| origin.clone())
}
