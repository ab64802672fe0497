//! `knightlab check`.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;

use super::Exit;
use super::args::CheckArgs;
use super::input::{Input, Operands, marks};
use super::output::{JsonSquare, Output};
use super::progress::to_the_end;
use crate::claim::Claim;
use crate::format::{ReadError, decode, read_bytes};
use crate::notation::Namer;
use crate::puzzle::path::Ends;
use crate::puzzle::{Problem, Verdict};

#[derive(Serialize)]
struct Json {
    legal: bool,
    optimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<JsonSquare>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<JsonSquare>,
    given: Option<usize>,
    best: Option<usize>,
    reason: String,
}

pub fn path(operands: &[OsString], args: &CheckArgs) -> Result<Exit> {
    let operands = Operands::parse(operands)?;
    let (input, claim) = read(operands.board, args)?;
    let board = input.board();
    let own_ends = claim.ends().map(|(first, last)| match operands.board {
        Some(_) => (board.start().unwrap_or(first), board.end().unwrap_or(last)),
        None => (first, last),
    });
    let (from, to) =
        operands.ends(&input)?.or(own_ends).map_or_else(|| marks(board, &args.input), Ok)?;
    let ends = Ends::new(board, from, to)?;
    let verdict = to_the_end(|watch| Verdict::judge(board, Problem::Path(ends), claim, watch));
    report(&verdict, operands.output_notation(&args.input).on(board), args)
}

pub fn place(board: Option<&OsStr>, args: &CheckArgs) -> Result<Exit> {
    let (input, claim) = read(board, args)?;
    let verdict =
        to_the_end(|watch| Verdict::judge(input.board(), Problem::Placement, claim, watch));
    report(&verdict, args.input.notation.unwrap_or_default().on(input.board()), args)
}

fn read(board: Option<&OsStr>, args: &CheckArgs) -> Result<(Input, Claim)> {
    if args.answer == "-" && board.is_some_and(|board| board == "-") {
        bail!("standard input can give the board or the answer, but not both");
    }
    let input = Input::load(board, &args.input)?;
    let text = answer_text(&args.answer)?;
    if text.trim().is_empty() {
        bail!("--answer is empty; give squares, a number or none");
    }
    let claim = Claim::parse(&text, input.board(), |written| input.notation_of(written))
        .context("--answer")?;
    Ok((input, claim))
}

fn answer_text(answer: &str) -> Result<String> {
    let (name, bytes) = match answer.strip_prefix('@') {
        Some(file) => (file, File::open(file).map_err(ReadError::io).and_then(read_bytes)),
        None if answer == "-" => ("<stdin>", read_bytes(io::stdin())),
        None => return Ok(answer.to_owned()),
    };
    bytes
        .and_then(|bytes| Ok(decode(&bytes)?.into_owned()))
        .map_err(|error| anyhow!(error.in_file(name)))
}

fn report(verdict: &Verdict, namer: Namer, args: &CheckArgs) -> Result<Exit> {
    let mut out = Output::new(args.look);
    if args.json {
        out.json(&Json {
            legal: verdict.is_legal(),
            optimal: verdict.is_optimal(),
            from: verdict.problem.ends().map(|ends| JsonSquare(ends.start, namer)),
            to: verdict.problem.ends().map(|ends| JsonSquare(ends.end, namer)),
            given: verdict.given(),
            best: verdict.best(),
            reason: verdict.reason(namer),
        })?;
    } else {
        out.line(&verdict.sentence(namer))?;
    }
    out.finish()?;
    Ok(if verdict.is_optimal() { Exit::Answered } else { Exit::Negative })
}
