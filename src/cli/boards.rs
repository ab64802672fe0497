//! The commands that print boards: `convert` and `boards`.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use super::Exit;
use super::args::{ConvertArgs, FormatName};
use super::input::{Input, format_named};
use super::output::remark;
use crate::board::Piece;
use crate::format::{BoardFile, Format, ReadErrorKind, ReadOptions};
use crate::store::BuiltIn;
use crate::text::printable;

pub fn convert(args: &ConvertArgs) -> Result<Exit> {
    let format = format_named(args.to, args.input.ones)?;
    let board = args.board.as_deref();
    let input = if args.to == FormatName::Matrix {
        // Here --ones describes the output, and the input only if that is a matrix too.
        let named =
            args.input.format.map(|name| format_named(name, args.input.ones)).transpose()?;
        let options = |format| ReadOptions { format, symbols: args.input.symbols.clone() };
        Input::load_with(board, &args.input, |bytes| {
            match BoardFile::parse_with(bytes, &options(named)) {
                Err(error) if error.kind() == ReadErrorKind::NeedsOnes => {
                    BoardFile::parse_with(bytes, &options(Some(format)))
                }
                parsed => parsed,
            }
        })
    } else {
        Input::load(board, &args.input)
    };
    let mut parsed = input?.loaded.parsed;
    if io::stdout().is_terminal() {
        let [title, about] = [parsed.file.title(), parsed.file.about()]
            .map(|text| printable(text.unwrap_or_default()));
        parsed.file.set_title(&title);
        parsed.file.set_about(&about);
    }
    if parsed.has_comments {
        remark("note: the comments are left out");
    }
    print(&parsed.file, format)
}

pub fn print(file: &BoardFile, format: Format) -> Result<Exit> {
    note_what_is_lost(file, format);
    file.write(format, io::stdout().lock())?;
    Ok(Exit::Answered)
}

pub fn note_what_is_lost(file: &BoardFile, format: Format) {
    if format.keeps_everything() {
        return;
    }
    let has_marks = file.board().start().or(file.board().end()).is_some();
    if has_marks || file.title().or(file.about()).is_some() {
        remark(
            "note: this format has no place for marks, a title or an about line, so they are left out",
        );
    }
    let piece = file.board().piece();
    if piece != Piece::KNIGHT {
        let spelling = piece.spelling();
        remark(&format!(
            "note: this format has no place for the piece; read it with --piece {spelling}"
        ));
    }
    if let Some(puzzle) = file.untold_puzzle() {
        remark(&format!("note: this format has no place for 'puzzle: {}'", puzzle.name()));
    }
}

pub fn list() -> Result<Exit> {
    let mut out = io::stdout().lock();
    for built_in in BuiltIn::ALL {
        let file = BoardFile::read(built_in.text.as_bytes())?;
        let size = format!("{}x{}", file.board().width(), file.board().height());
        writeln!(out, "{:<13} {size:<8} {}", built_in.name, file.about().unwrap_or_default())?;
    }
    Ok(Exit::Answered)
}
