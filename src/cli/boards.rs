//! The commands that print boards: `convert`, `generate` and `boards`.

use std::io::{self, Write};

use anyhow::Result;

use super::Exit;
use super::args::{BoardArgs, ConvertArgs, FormatName, GenerateArgs};
use super::input::{Input, format_named};
use super::output::remark;
use crate::board::random::{Recipe, fresh_seed};
use crate::format::{BoardFile, Format};
use crate::store::BuiltIn;

pub fn convert(args: &ConvertArgs) -> Result<Exit> {
    let format = format_named(args.to, args.input.ones)?;
    // With a matrix to write, --ones describes the output, and the input only if that says so.
    let is_for_output =
        args.to == FormatName::Matrix && args.input.format != Some(FormatName::Matrix);
    let reading =
        BoardArgs { ones: args.input.ones.filter(|_| !is_for_output), ..args.input.clone() };
    let parsed = Input::load(args.board.as_deref(), &reading)?.loaded.parsed;
    if parsed.has_comments {
        remark("note: the comments are left out");
    }
    print(&parsed.file, format)
}

pub fn generate(args: &GenerateArgs) -> Result<Exit> {
    let format = format_named(args.to, args.ones)?;
    let seed = args.seed.unwrap_or_else(|| {
        let seed = fresh_seed();
        remark(&format!("seed: {seed}"));
        seed
    });
    let (width, height) = args.size;
    let recipe = Recipe { width, height, percent: args.percent, marks: !args.no_marks };
    print(&BoardFile::new(recipe.board(seed)?), format)
}

fn print(file: &BoardFile, format: Format) -> Result<Exit> {
    let has_marks = file.board().start().or(file.board().end()).is_some();
    if !format.keeps_everything() && (has_marks || file.title().or(file.about()).is_some()) {
        remark(
            "note: this format has no place for marks, a title or an about line, so they are left out",
        );
    }
    file.write(format, io::stdout().lock())?;
    Ok(Exit::Answered)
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
