//! From arguments to a board and squares on it.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::CommandFactory;

use super::args::{BoardArgs, Cli, FormatName};
use crate::board::{Board, Square};
use crate::format::{BoardFile, Format, Ones, Parsed, ReadError};
use crate::notation::{Notation, Written, parse_squares};
use crate::store::{BuiltIn, Loaded, Source, shown};

/// A board that could not be read, named as a compiler would.
#[derive(Debug, thiserror::Error)]
#[error("{}", error.in_file(&origin.name()))]
pub struct Unreadable {
    pub origin: Source,
    pub error: ReadError,
}

/// The board that a command works on, with `--piece` and `--forbid` applied.
pub struct Input {
    pub loaded: Loaded,
    notation: Option<Notation>,
}

impl Input {
    pub fn load(operand: Option<&OsStr>, args: &BoardArgs) -> Result<Self> {
        let format = format_to_read(args)?;
        Self::load_with(operand, args, |bytes| BoardFile::parse(bytes, format))
    }

    pub fn load_with(
        operand: Option<&OsStr>,
        args: &BoardArgs,
        parse: impl FnOnce(&[u8]) -> Result<Parsed, ReadError>,
    ) -> Result<Self> {
        let loaded = match (operand.map(find_source).transpose()?, args.size) {
            (Some(_), Some(_)) => {
                bail!("--size makes an empty board, so leave out either it or BOARD")
            }
            (None, Some((width, height))) => {
                Loaded::unnamed(BoardFile::new(Board::new(width, height)?))
            }
            (source, None) => {
                let origin = source.unwrap_or(Source::BuiltIn(BuiltIn::CLASSIC));
                origin.load_with(parse).map_err(|error| Unreadable { origin, error })?
            }
        };
        let mut input = Self { loaded, notation: args.notation };
        if let Some(piece) = args.piece {
            input.loaded.parsed.file.board_mut().set_piece(piece);
        }
        for list in &args.forbid {
            for written in parse_squares(list).context("--forbid")? {
                let square = input.square(written).context("--forbid")?;
                input.loaded.parsed.file.board_mut().forbid(square)?;
            }
        }
        Ok(input)
    }

    pub fn board(&self) -> &Board {
        self.loaded.parsed.file.board()
    }

    /// The notation to read `written` in.
    pub fn notation_of(&self, written: Written) -> Result<Notation> {
        let notation = self.notation.unwrap_or_default();
        if self.loaded.parsed.format.is_ambiguous(written, notation) {
            bail!(
                "on a contest board {written} could be a row and a column, or x and y; \
                 say --notation rc or --notation xy"
            );
        }
        Ok(notation)
    }

    fn square(&self, written: Written) -> Result<Square> {
        written.on(self.board(), self.notation_of(written)?).map_err(|reason| anyhow!(reason))
    }
}

/// `[BOARD] [FROM TO]`.
pub struct Operands<'a> {
    pub board: Option<&'a OsStr>,
    ends: Option<[Written; 2]>,
}

impl<'a> Operands<'a> {
    pub fn parse(operands: &'a [OsString]) -> Result<Self> {
        let square = |text: &OsString| text.to_string_lossy().parse::<Written>();
        let looks_like_square = |text: &OsString| {
            find_source(text).is_err()
                && text.to_string_lossy().contains(|c: char| c.is_ascii_digit())
        };
        let (board, ends) = match operands {
            [] => (None, None),
            [only] if square(only).is_ok() && find_source(only).is_err() => {
                bail!("give both FROM and TO, or neither")
            }
            [board] => (Some(board), None),
            [board, _] if square(board).is_err() && !looks_like_square(board) => {
                find_source(board)?;
                bail!("give both FROM and TO, or neither")
            }
            [from, to] => (None, Some([square(from)?, square(to)?])),
            [board, from, to] => (Some(board), Some([square(from)?, square(to)?])),
            _ => bail!("give at most a BOARD, FROM and TO"),
        };
        Ok(Self { board: board.map(OsString::as_os_str), ends })
    }

    pub fn ends(&self, input: &Input) -> Result<Option<(Square, Square)>> {
        self.ends.map(|[from, to]| Ok((input.square(from)?, input.square(to)?))).transpose()
    }

    /// As asked, else as FROM was typed, else chess.
    pub fn output_notation(&self, args: &BoardArgs) -> Notation {
        let typed_numbers = self.ends.is_some_and(|[from, _]| from.is_numeric());
        args.notation.unwrap_or(if typed_numbers { Notation::Xy } else { Notation::Chess })
    }
}

/// The board's start and end, or what is missing.
pub fn marks(board: &Board, args: &BoardArgs) -> Result<(Square, Square)> {
    board.start().zip(board.end()).ok_or_else(|| {
        let missing = if board.start().is_none() { "start" } else { "end" };
        let dropped =
            if args.forbid.is_empty() { "" } else { " (--forbid drops a mark on its squares)" };
        anyhow!("the board has no {missing}{dropped}; give FROM and TO, such as a1 b3")
    })
}

/// A file wins over a built-in board of the same name.
fn find_source(operand: &OsStr) -> Result<Source> {
    let path = Path::new(operand);
    let name = shown(path);
    match BuiltIn::named(&name) {
        _ if operand == "-" => Ok(Source::StandardInput),
        Some(board) if path.is_dir() || !path.exists() => Ok(Source::BuiltIn(board)),
        _ if path.is_dir() => {
            bail!("{name}: this is a folder; 'knightlab {name}' opens the menu there")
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
        return format!("a command comes before its flags, as in 'knightlab {name} --help'");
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

fn format_to_read(args: &BoardArgs) -> Result<Option<Format>> {
    match (args.format, args.ones) {
        (None, ones) => Ok(ones.map(Format::Matrix)),
        (Some(name), Some(_)) if name != FormatName::Matrix => {
            bail!("--ones is for matrices, so it cannot go with this --format")
        }
        (Some(name), ones) => format_named(name, ones).map(Some),
    }
}

pub fn format_named(name: FormatName, ones: Option<Ones>) -> Result<Format> {
    Ok(match name {
        FormatName::List => Format::List,
        FormatName::Grid => Format::Grid,
        FormatName::Contest => Format::Contest,
        FormatName::Movingai => Format::MovingAi,
        FormatName::Matrix => Format::Matrix(ones.context(
            "judges disagree on what 1 means in a matrix; say --ones open or --ones forbidden",
        )?),
    })
}
