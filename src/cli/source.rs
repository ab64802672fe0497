//! From the name of a file or a board to its content.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::CommandFactory;

use super::args::Cli;
use crate::format::{ReadError, decode, is_fen, read_bytes};
use crate::store::{BuiltIn, Source, shown};
use crate::table::Line;

/// Reads a file, or standard input for `-`, and parses it. An error names the file.
pub fn read_file<T>(file: &OsStr, parse: impl FnOnce(&[u8]) -> Result<T, ReadError>) -> Result<T> {
    let bytes = if file == "-" {
        read_bytes(std::io::stdin())
    } else {
        std::fs::File::open(file).map_err(ReadError::io).and_then(read_bytes)
    };
    bytes.and_then(|bytes| parse(&bytes)).map_err(|error| anyhow!(error.in_file(&name_of(file))))
}

pub fn read_text(file: &OsStr) -> Result<String> {
    read_file(file, |bytes| Ok(decode(bytes).0.into_owned()))
}

pub fn name_of(file: &OsStr) -> String {
    if file == "-" { Source::StandardInput.name() } else { shown(Path::new(file)) }
}

/// Some shells leave `*.py` to the program. A name that fits no file is an error.
pub fn files_matching<'a>(names: impl Iterator<Item = &'a Path>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for name in names {
        let pattern = name.to_str().filter(|_| !name.exists()).and_then(|own| glob::glob(own).ok());
        let matches: Vec<_> = pattern.into_iter().flatten().flatten().collect();
        if matches.is_empty() {
            // Of a wildcard, Windows would say that its syntax is wrong.
            ensure!(name.exists() || !shown(name).contains('*'), "no file matches {}", shown(name));
            name.symlink_metadata().with_context(|| shown(name))?;
            files.push(name.to_owned());
        }
        files.extend(matches);
    }
    Ok(files)
}

/// A file wins over a built-in board of the same name.
pub fn find_source(operand: &OsStr) -> Result<Source> {
    let path = Path::new(operand);
    let name = shown(path);
    match BuiltIn::named(&name) {
        _ if operand == "-" => Ok(Source::StandardInput),
        Some(board) if path.is_dir() || !path.exists() => Ok(Source::BuiltIn(board)),
        _ if path.is_dir() => {
            bail!("{name}: this is a folder; 'knightlab {name}' opens the menu there")
        }
        _ if !path.exists() && is_fen(&Line::new(1, &operand.to_string_lossy())) => {
            bail!(
                "a FEN is not the name of a board; save it in a file, or pipe it in and give - as BOARD"
            )
        }
        _ if path.try_exists().is_ok_and(|exists| !exists) => {
            bail!("{name}: no such file or built-in board; {}", advice(path))
        }
        _ => Ok(Source::File(path.to_owned())),
    }
}

fn advice(missing: &Path) -> String {
    const MOST_NEIGHBOURS: usize = 1000;
    let name = shown(missing);
    let commands: Vec<_> =
        Cli::command().get_subcommands().map(|command| command.get_name().to_owned()).collect();
    if commands.contains(&name) {
        return format!("a command comes first, as in 'knightlab {name} --help'");
    }
    let folder = missing.parent().unwrap_or(missing);
    let files = Path::new(".")
        .join(folder)
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .take(MOST_NEIGHBOURS);
    let files = files.map(|file| shown(&folder.join(file.file_name())));
    let built_in = BuiltIn::ALL.iter().map(|board| board.name.to_owned());
    let likeness = |other: &str| {
        let extends = name.len() >= 3 && other.starts_with(&name);
        if extends { 1.0 } else { strsim::normalized_damerau_levenshtein(&name, other) }
    };
    let candidates = files
        .chain(commands)
        .chain(built_in)
        .filter(|other| *other != name && likeness(other) >= 0.6);
    match candidates.max_by(|one, other| likeness(one).total_cmp(&likeness(other))) {
        Some(nearest) => format!("did you mean '{nearest}'?"),
        None => "'knightlab boards' lists those".to_owned(),
    }
}
