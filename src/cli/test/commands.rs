//! The commands that a report gives.

use std::ffi::OsString;
use std::io::{self, Write};

use super::session::TestSession;
use crate::board::{Board, Piece};
use crate::format::{BoardFile, Format};
use crate::judge::{BOARD_FILE, CaseResult, CommandTemplate, Hint, printing, shell_line};
use crate::notation::Notation;
use crate::puzzle::Problem;
use crate::store::shown;
use crate::text::printable;

/// A board or an answer that takes more bytes is not spelt out.
const LONGEST_BOARD: usize = 1000;

/// What was done with a file.
pub fn how_it_was_run(template: &CommandTemplate) -> Option<String> {
    let file = shown(&template.source.as_ref()?.file);
    let name = (template.notation != Notation::Xy).then(|| template.notation.name());
    let notation = name.map(|name| format!(", with --notation {name}"));
    let how = match (&template.call, &template.input) {
        (Some(call), _) => format!("{call} in {file}"),
        (_, Some(input)) => format!("{file} with the input '{input}'"),
        _ if template.words.is_empty() => format!("{file} as a program"),
        _ => format!("{file} with the arguments {}", template.words.join(" ".as_ref()).display()),
    };
    Some(printable(&(how + &notation.unwrap_or_default())))
}

/// Runs the program on this case again. For a function it is the call.
pub fn to_repeat(result: &CaseResult, template: &CommandTemplate) -> io::Result<String> {
    let filled = template.fill(&result.case, BOARD_FILE.as_ref());
    if let Some(call) = filled.call {
        return Ok(printable(&call));
    }
    let (build, program) = template.source.as_ref().map(|own| own.by_hand()).unwrap_or_default();
    let mut lines = Vec::from_iter(build.map(shell_line));
    if template.has_board_file() {
        lines.push(format!("{} > {BOARD_FILE}", giving(&template.board_text(&result.case))?));
    }
    let pipe = filled.input.as_deref().map(giving).transpose()?.map(|input| input + " | ");
    lines.push(pipe.unwrap_or_default() + &shell_line([program, filled.words].concat()));
    Ok(lines.join(if cfg!(windows) { "; " } else { " && " }))
}

fn giving(text: &str) -> io::Result<String> {
    let is_long = text.len() > LONGEST_BOARD;
    Ok(if is_long { shell_line(["cat", &kept(text.as_bytes())?]) } else { printing(text) })
}

/// This test's own command line, with the flags of a hint.
pub fn to_retest(hint: &Hint) -> Option<String> {
    let mut words: Vec<_> = std::env::args_os().skip(1).collect();
    let command = words.split_off(words.iter().position(|own| own == "--").unwrap_or(words.len()));
    for (flag, value) in &hint.flags {
        words.retain(|own| !own.to_string_lossy().starts_with(&format!("{flag}=")));
        if let Some(at) = words.iter().position(|own| own == flag) {
            words.drain(at..words.len().min(at + 2));
        }
        words.extend([flag.into(), value.into()]);
    }
    let line = ["knightlab".into()].into_iter().chain(words).chain(command);
    (!hint.flags.is_empty()).then(|| shell_line(line))
}

/// Shows the search of a file on this case.
pub fn to_watch(
    result: &CaseResult,
    template: &CommandTemplate,
    session: &TestSession,
) -> Option<String> {
    let (file, board) = (&template.source.as_ref()?.file, &result.case.board);
    result.case.problem.ends()?;
    let mut words = vec![OsString::from("knightlab"), "watch".into(), file.into()];
    let spelt_out = board_flags(board).map(|flags| flags.into_iter().map(OsString::from).collect());
    match spelt_out.or_else(|| Some(vec![session.board?.to_owned()]))? {
        flags if flags == ["--size", "8"] => {}
        flags => words.extend(flags),
    }
    for (flag, value) in [("--call", &session.template.call), ("--input", &template.input)] {
        words.extend(value.iter().flat_map(|value| [flag.into(), value.into()]));
    }
    words.extend(ends(result, template.notation).into_iter().map(OsString::from));
    Some(shell_line(words))
}

/// The name of a new file in the temporary folder.
fn kept(content: &[u8]) -> io::Result<String> {
    let mut file = tempfile::Builder::new().prefix("knightlab-").suffix(".txt").tempfile()?;
    file.write_all(content)?;
    Ok(file.keep()?.1.to_string_lossy().into_owned())
}

/// Opens the case in the interface, with the program's answer on it.
pub fn to_open(result: &CaseResult, template: &CommandTemplate) -> io::Result<String> {
    let (board, problem) = (&result.case.board, result.case.problem);
    let mut words = vec!["knightlab".to_owned()];
    if problem.ends().is_none() {
        words.extend(["--puzzle".to_owned(), template.puzzle.row().name.to_owned()]);
    }
    if let Some(flags) = board_flags(board) {
        words.extend(flags);
    } else {
        let mut grid = Vec::new();
        BoardFile::new(board.as_ref().clone()).write(Format::Grid, &mut grid)?;
        words.push(kept(&grid)?);
    }
    if matches!(problem, Problem::Tour(spec) if spec.is_closed()) {
        words.push("--closed".to_owned());
    }
    words.extend(ends(result, result.notation));
    let answer = Notation::Chess.on(board).join(result.squares().iter().copied(), " ");
    // A square left of or below the board has no name in chess.
    let have_names = result.squares().iter().all(|at| at.x().max(at.y()) < Board::MAX_SIDE);
    if have_names && (1..=LONGEST_BOARD).contains(&answer.len()) {
        words.extend(["--answer".to_owned(), answer]);
    }
    Ok(shell_line(words))
}

/// Unless they would be too long.
fn board_flags(board: &Board) -> Option<Vec<String>> {
    let forbidden = Notation::Chess.on(board).join(board.forbidden().take(LONGEST_BOARD), ",");
    let (width, height) = (board.width(), board.height());
    let size = if width == height { width.to_string() } else { format!("{width}x{height}") };
    let piece = (board.piece() != Piece::KNIGHT).then(|| board.piece().spelling());
    let is_short = forbidden.len() <= LONGEST_BOARD;
    let flags = [("--size", size), ("--forbid", forbidden), ("--piece", piece.unwrap_or_default())];
    let flags = flags.into_iter().filter(|(_, value)| !value.is_empty());
    is_short.then(|| flags.flat_map(|(flag, value)| [flag.to_owned(), value]).collect())
}

/// FROM and TO as far as the case has them, after `--notation` if they do not tell that.
fn ends(result: &CaseResult, notation: Notation) -> Vec<String> {
    let (marks, namer) = (result.case.problem.marks(), notation.on(&result.case.board));
    let implied = if marks.start.is_some() { Notation::Xy } else { Notation::Chess };
    let name = (notation != implied).then(|| notation.name());
    let flag = name.into_iter().flat_map(|name| ["--notation", name].map(str::to_owned));
    let ends = marks.start.into_iter().chain(marks.end);
    flag.chain(ends.map(|end| namer.name(end).replace(['[', ']', '(', ')'], ""))).collect()
}
