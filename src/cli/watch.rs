//! `knightlab watch`.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

use super::args::WatchArgs;
use super::check_trace::ReviewJson;
use super::destination::Destination;
use super::exit::Exit;
use super::input::Input;
use super::interface;
use super::operands::{Operands, notation_after};
use super::output::Output;
use super::progress::stop_on;
use super::source::name_of;
use crate::app::{Opening, Options, Tracer, Watched, recorder};
use crate::board::{Board, Square};
use crate::cancel::Cancel;
use crate::export::{Content, RunRange, SlideBuilder, Steps};
use crate::format::{ReadError, decode, read_bytes};
use crate::judge::program::{Program, is_program};
use crate::judge::{CommandTemplate, LANGUAGES, stopped_by_signals};
use crate::lesson::{self, Recording};
use crate::notation::{Notation, Written};
use crate::puzzle::Puzzle;
use crate::puzzle::path::Ends;
use crate::store::{Progress, file_name, shown};
use crate::trace::{self, Ending, Trace};

/// A longer trace is cut.
const MOST_MEBIBYTES: u64 = 16;

/// A program or a trace.
struct Subject {
    name: String,
    tracer: Tracer,
    /// The one that its squares are named in.
    notation: Notation,
}

pub fn run(args: &WatchArgs) -> Result<ExitCode> {
    let traced = args.trace.as_ref().map(|file| (file, &args.operands[..]));
    let (file, squares) = traced
        .or(args.operands.split_first())
        .context("give the FILE of your program, or --trace")?;
    let operands = Operands::parse(squares)?;
    let readers = [Some(&**file), operands.board]
        .iter()
        .filter(|own| own.is_some_and(|own| own == "-"))
        .count();
    ensure!(readers < 2, "standard input can give the board or the trace, but not both");
    let mut input = Input::load(operands.board, &args.input)?;
    operands.mark(&mut input)?;
    let variation =
        args.variation.variation(operands.output_notation(&args.input).on(input.board()))?;

    let destination = args.output.as_ref().map(|output| Destination::new(output, &args.export));
    let destination = destination.transpose()?;
    if let Some(destination) = &destination {
        destination.spare_board(&input)?;
        destination
            .spare(if file == "-" { "/dev/stdin".as_ref() } else { file.as_ref() }, "search")?;
    } else if !args.json {
        interface::require_terminal(readers > 0, "add --json or -o FILE")?;
    }
    // A program runs in a group of its own, which Ctrl-C does not reach.
    let cancel = if args.trace.is_some() { Cancel::default() } else { stopped_by_signals()? };
    let Subject { name, tracer, notation } = match args.trace {
        Some(_) => open_trace(file, &operands, &input, args)?,
        None => open_program(file.as_ref(), &operands, &mut input, args, &cancel)?,
    };
    let ends = mark_corners(&mut input)?;

    let recorder = recorder(name.clone(), tracer, variation);
    if destination.is_none() && !args.json {
        let file = Some(PathBuf::from(file)).filter(|path| file != "-" && path.is_file());
        let opening = Opening::Watched(Watched::new(name, file, recorder));
        let (puzzle_choice, options) =
            (Puzzle::Path.into(), Options::new(input.loaded, Progress::load()));
        return interface::open(Options { opening, puzzle_choice, notation, ..options }, args.look);
    }

    let board = Arc::new(input.board().clone());
    let recording = saying(format!("Running {name}"), || recorder(board, ends, notation, &cancel));
    let recording = Arc::new(recording?);
    let exit = if let Some(destination) = destination {
        export(&recording, &destination, notation, args)?
    } else {
        let mut out = Output::new(args.look);
        out.json(&ReviewJson::of(&recording.review))?;
        out.finish().map(|()| Exit::Answered)?
    };
    Ok(exit.max(recording.fault_step().map_or(Exit::Answered, |_| Exit::Negative)).into())
}

/// Meanwhile a terminal shows what is being done, and for how long.
fn saying<T>(doing: String, work: impl FnOnce() -> T) -> T {
    let style = ProgressStyle::with_template("{wide_msg} {elapsed}").expect("it is well formed");
    let line = ProgressBar::new_spinner().with_style(style);
    line.set_message(doing + "; Ctrl-C stops");
    line.enable_steady_tick(Duration::from_millis(500));
    let result = work();
    line.finish_and_clear();
    result
}

/// A board without marks is searched from corner to corner.
fn mark_corners(input: &mut Input) -> Result<Ends> {
    let board = input.board_mut();
    let corners = [Square::new(0, 0), Square::new(board.width() - 1, board.height() - 1)];
    if board.start().or(board.end()).is_none() && corners.iter().all(|&at| board.is_open(at)) {
        board.set_start(Some(corners[0])).and(board.set_end(Some(corners[1])))?;
    }
    Ends::marked(input.board().marks()).map_err(|mark| input.lacks(mark))
}

/// Unless ends were given, it marks the smallest case that the program fails.
fn open_program(
    file: &Path,
    operands: &Operands,
    input: &mut Input,
    args: &WatchArgs,
    cancel: &Cancel,
) -> Result<Subject> {
    ensure!(
        is_program(file),
        "by its name, {} is not {LANGUAGES}; a file of 'take' and 'queue' lines goes after --trace",
        shown(file)
    );
    let given = CommandTemplate {
        call: args.call.clone(),
        input: args.typed.clone(),
        ..CommandTemplate::new(Puzzle::Path, args.input.notation.unwrap_or(Notation::Xy))
    };
    // Unless squares were typed, they are named as the program names them.
    let notation =
        operands.typed().map_or(given.notation, |_| operands.output_notation(&args.input));
    let program = Program::new(file, given)?;
    let board = input.board_mut();
    let doing = format!("Looking for the smallest case that {} fails", file_name(file));
    // The default board's marks were not asked for.
    let is_default = operands.board.is_none() && operands.typed().is_none();
    if (is_default || board.start().or(board.end()).is_none())
        && let Some(ends) = saying(doing, || program.smallest_failure(board, cancel))?
    {
        board.set_start(Some(ends.start)).and(board.set_end(Some(ends.end)))?;
    }
    let tracer: Tracer =
        Box::new(move |board, ends, cancel| Ok(program.record(board, ends, cancel)?));
    Ok(Subject { name: file_name(file), tracer, notation })
}

/// A pipe can be read only once, whereas a file is read for each run.
fn open_trace(
    file: &OsStr,
    operands: &Operands,
    input: &Input,
    args: &WatchArgs,
) -> Result<Subject> {
    let (file, read_as) = (file.to_owned(), input.notation());
    let name = if file == "-" { "the trace".to_owned() } else { file_name(file.as_ref()) };
    let is_file = file != "-" && Path::new(&file).is_file();
    let text = if is_file { TraceText::of(&file) } else { TraceText::of_pipe(&file) }?;
    let (_, first) = text.read(input.board(), read_as)?;
    first.map_or(Ok(()), |written| input.check_numbers(written)).context("--trace")?;
    let tracer: Tracer = if is_file {
        Box::new(move |board, _, _| Ok(TraceText::of(&file)?.read(board, read_as)?.0))
    } else {
        Box::new(move |board, _, _| Ok(text.read(board, read_as)?.0))
    };
    Ok(Subject { name, tracer, notation: notation_after(operands.typed().or(first), &args.input) })
}

struct TraceText {
    origin: String,
    text: String,
    /// Why the rest was not read.
    cut: Option<String>,
}

impl TraceText {
    fn of(file: &OsStr) -> Result<Self> {
        let (origin, most) = (name_of(file), MOST_MEBIBYTES << 20);
        let bytes = if file == "-" {
            read_bytes(io::stdin().take(most))
        } else {
            File::open(file).map_err(ReadError::io).and_then(|own| read_bytes(own.take(most)))
        };
        let bytes = bytes.map_err(|error| anyhow!(error.in_file(&origin)))?;
        let cut = (bytes.len() as u64 == most)
            .then(|| format!("The trace was cut after {MOST_MEBIBYTES} MiB."));
        Ok(Self { origin, text: decode(&bytes).0.into_owned(), cut })
    }

    /// Ctrl-C ends the program that writes to the pipe, and what that did until then is shown.
    fn of_pipe(file: &OsStr) -> Result<Self> {
        let cancel = Cancel::default();
        stop_on(SIGINT, &cancel)?;
        let text = saying("Waiting for the end of the trace".to_owned(), || Self::of(file))?;
        let is_stopped = cancel.stop_flag().swap(false, Relaxed);
        let stopped = is_stopped.then(|| "It was stopped with Ctrl-C.".to_owned());
        Ok(Self { cut: stopped.or(text.cut), ..text })
    }

    fn read(&self, board: &Board, notation: Notation) -> Result<(Trace, Option<Written>)> {
        // Half a line could name another square.
        let whole_lines = self.cut.as_ref().and(self.text.rsplit_once('\n')).map(|own| own.0);
        let (trace, first) = trace::read(whole_lines.unwrap_or(&self.text), board, notation)
            .map_err(|cause| anyhow!("{}: {cause}", self.origin))?;
        let ending = self.cut.clone().map_or(trace.ending, Ending::Cut);
        Ok((Trace { ending, ..trace }, first))
    }
}

/// A picture shows the first wrong step, or else the last.
fn export(
    recording: &Arc<Recording>,
    destination: &Destination,
    notation: Notation,
    args: &WatchArgs,
) -> Result<Exit> {
    let Recording { name, board, .. } = &**recording;
    let last = recording.fault_step().filter(|_| destination.format.is_picture());
    let steps = args.export.range().unwrap_or(Steps { first: 0, last });
    let factory = lesson::timeline_of_recording(recording, None).factory();
    let builder = SlideBuilder::new(Arc::clone(board), notation.on(board), None);
    destination.write(Content::Run(RunRange { factory, steps }), builder, name, args.look.theme)
}
