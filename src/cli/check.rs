//! `knightlab check`.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::iter;

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;

use super::args::{BoardArgs, CheckArgs};
use super::exit::Exit;
use super::input::Input;
use super::operands::Operands;
use super::output::Output;
use super::progress::to_the_end;
use super::puzzle_choice::note_if_meant_closed;
use super::source::read_text;
use crate::answer::{Submission, WAY_OUT};
use crate::board::{Board, Marks};
use crate::notation::{JsonSquare, Namer, Notation};
use crate::puzzle::path::Ends;
use crate::puzzle::tour::TourSpec;
use crate::puzzle::{Finding, Problem, Puzzle, Review, TourKind};

#[derive(Serialize)]
struct CheckJson {
    /// Both are null if the search could not tell whether there is a tour.
    legal: Option<bool>,
    optimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<JsonSquare>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<JsonSquare>,
    given: Option<usize>,
    best: Option<usize>,
    reason: String,
    /// Which part of the text was taken as the answer, unless that is all of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    read: Option<String>,
    /// Each of several runs. The other fields are then those of the worst.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    runs: Vec<Self>,
}

impl CheckJson {
    fn of(finding: &Finding, namer: Namer) -> Self {
        let (marks, is_decided) = (finding.verdict.problem.marks(), finding.verdict.is_decided());
        Self {
            legal: is_decided.then(|| finding.is_legal()),
            optimal: is_decided.then(|| finding.is_optimal()),
            from: marks.start.map(|start| JsonSquare(start, namer)),
            to: marks.end.map(|end| JsonSquare(end, namer)),
            given: finding.verdict.given(),
            best: finding.verdict.best(),
            reason: finding.reason(namer),
            read: finding.reading.clone(),
            runs: Vec::new(),
        }
    }
}

pub fn path(operands: &[OsString], args: &CheckArgs) -> Result<Exit> {
    let operands = Operands::parse(operands)?;
    let mut input = load(operands.board, &args.answer, &args.input)?;
    let submission = read(Puzzle::Path, &input, args)?;
    let fixed = fixed_ends(&operands, &input, &submission)?;
    let ends = submission.runs.iter().map(|run| Ends::of_run(run, fixed, input.board()));
    let ends = ends.collect::<Result<Vec<_>, _>>().map_err(|mark| input.lacks(mark))?;
    if input.is_position() && ends.iter().any(|&other| other != ends[0]) {
        bail!("in a chess position the board depends on FROM and TO, so check one run at a time");
    }
    input.aim(Some(ends[0].start), Some(ends[0].end))?;
    let problems = ends.into_iter().map(Problem::Path);
    report(&input, problems, submission, operands.output_notation(&args.input), args)
}

pub fn place(board: Option<&OsStr>, args: &CheckArgs) -> Result<Exit> {
    let input = load(board, &args.answer, &args.input)?.without_a_mover()?;
    let submission = read(Puzzle::Placement, &input, args)?;
    report(&input, iter::repeat(Problem::Placement), submission, input.notation(), args)
}

/// It must begin on the start of a board that was named.
pub fn tour(board: Option<&OsStr>, kind: TourKind, args: &CheckArgs) -> Result<Exit> {
    let input = load(board, &args.answer, &args.input)?;
    note_if_meant_closed(kind, &input);
    let spec = TourSpec { start: board.and(input.board().start()), kind };
    let submission = read(Puzzle::Tour, &input, args)?;
    report(&input, iter::repeat(Problem::Tour(spec)), submission, input.notation(), args)
}

/// FROM and TO, else the marks of a board that was named.
fn fixed_ends(operands: &Operands, input: &Input, submission: &Submission) -> Result<Marks> {
    if let Some((start, end)) = operands.ends(input)? {
        return Ok(Marks { start: Some(start), end: Some(end) });
    }
    let board = operands.board.map(|_| input.board());
    // A path that begins on another piece is that piece's.
    let first = submission.runs[0].claim.ends().map(|(first, _)| first);
    let mover = first.filter(|&first| input.is_position() && !input.board().is_open(first));
    Ok(Marks { start: mover.or_else(|| board?.start()), end: board.and_then(Board::end) })
}

pub fn load(board: Option<&OsStr>, answer: &str, args: &BoardArgs) -> Result<Input> {
    if answer == "-" && board.is_some_and(|board| board == "-") {
        bail!("standard input can give the board or the answer, but not both");
    }
    Input::load(board, args)
}

/// What `--answer` gives: the text itself, `@FILE` or `-`.
pub fn answer_text(answer: &str) -> Result<String> {
    match answer.strip_prefix('@') {
        Some(file) => read_text(file.as_ref()),
        None if answer == "-" => read_text("-".as_ref()),
        None => Ok(answer.to_owned()),
    }
}

fn read(puzzle: Puzzle, input: &Input, args: &CheckArgs) -> Result<Submission> {
    let text = answer_text(&args.answer)?;
    if text.trim().is_empty() {
        let other = if puzzle == Puzzle::Tour { "a grid of move numbers" } else { "a number" };
        bail!("--answer is empty; give squares, {other} or none");
    }
    let submission = puzzle
        .read_answer_after(args.after.as_deref(), &text, input.board(), input.notation())
        .map_err(refusal)?;
    submission
        .numeric
        .map_or(Ok(()), |written| input.check_numbers(written))
        .context("--answer")?;
    Ok(submission)
}

fn refusal(cause: impl Display) -> anyhow::Error {
    anyhow!("--answer: {cause}. {WAY_OUT}")
}

/// JSON is in the `asked` notation. Text is in the answer's own, unless a flag says otherwise.
fn report(
    input: &Input,
    problems: impl IntoIterator<Item = Problem>,
    submission: Submission,
    asked: Notation,
    args: &CheckArgs,
) -> Result<Exit> {
    let board = input.board();
    let own = args.input.notation.or(submission.notation).unwrap_or(asked);
    let review = to_the_end(|cancel| Review::judge(board, problems, submission, cancel));
    if let Some(doubt) = &review.worst().doubt {
        return Err(refusal(doubt));
    }
    let mut out = Output::new(args.look);
    let summary = review.summary();
    if args.json {
        let json = |finding| CheckJson::of(finding, asked.on(board));
        let runs = summary.map(|_| review.findings().iter().map(json).collect());
        out.json(&CheckJson { runs: runs.unwrap_or_default(), ..json(review.worst()) })?;
    } else {
        for (finding, number) in review.findings().iter().zip(1..) {
            let run = if summary.is_some() { format!("Run {number}: ") } else { String::new() };
            out.line(&(run + &finding.sentence(own.on(board))))?;
            finding.reading.iter().try_for_each(|reading| out.line(reading))?;
        }
        summary.iter().try_for_each(|summary| out.line(summary))?;
    }
    out.finish()?;
    Ok(match review.worst() {
        worst if worst.is_optimal() => Exit::Answered,
        worst if worst.verdict.is_decided() => Exit::Negative,
        _ => Exit::StoppedEarly,
    })
}
