//! From arguments to a board and squares on it.

use std::cell::Cell;
use std::ffi::{OsStr, OsString};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::args::{BoardArgs, FormatName};
use super::output::remark;
use super::source::find_source;
use crate::board::{Board, Square};
use crate::format::{BoardFile, Format, Ones, Parsed, ReadError, ReadOptions};
use crate::notation::{Notation, Written, parse_areas, squares_between};
use crate::puzzle::path::MissingMark;
use crate::puzzle::{MarksUsed, Puzzle};
use crate::store::{BuiltIn, Loaded, Source};

/// A board that could not be read, named as a compiler would.
#[derive(Debug, thiserror::Error)]
#[error("{}", error.in_file(&origin.name()))]
pub struct Unreadable {
    pub origin: Source,
    pub error: ReadError,
}

/// The board that a command works on, with `--piece`, `--forbid` and `--safe` applied.
pub struct Input {
    pub loaded: Loaded,
    args: BoardArgs,
    has_noted_numbers: Cell<bool>,
}

impl Input {
    pub fn load(operand: Option<&OsStr>, args: &BoardArgs) -> Result<Self> {
        let options = read_options(args)?;
        Self::load_with(operand, args, |bytes| BoardFile::parse_with(bytes, &options))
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
        Self::of(loaded, args)
    }

    pub fn of(loaded: Loaded, args: &BoardArgs) -> Result<Self> {
        let mut input = Self { loaded, args: args.clone(), has_noted_numbers: Cell::new(false) };
        if input.is_position() {
            input.aim(None, None)?;
        } else if args.safe {
            bail!("--safe is for a chess position, given as a FEN or a diagram");
        } else {
            input.apply_flags()?;
        }
        Ok(input)
    }

    pub fn board(&self) -> &Board {
        self.loaded.parsed.file.board()
    }

    fn board_mut(&mut self) -> &mut Board {
        self.loaded.parsed.file.board_mut()
    }

    pub fn is_position(&self) -> bool {
        self.loaded.parsed.position.is_some()
    }

    /// In a chess position, the board depends on which man moves, and where to.
    pub fn aim(&mut self, from: Option<Square>, to: Option<Square>) -> Result<()> {
        let Some(position) = &self.loaded.parsed.position else { return Ok(()) };
        *self.board_mut() = position.board(from, to, self.args.safe)?;
        self.apply_flags()
    }

    /// For a placement: in a chess position, every man stays where it is.
    pub fn without_a_mover(mut self) -> Result<Self> {
        if self.args.safe {
            bail!("--safe is for a piece that moves, so it cannot go with a placement");
        }
        if let Some(position) = &self.loaded.parsed.position {
            *self.board_mut() = position.occupied()?;
            self.apply_flags()?;
        }
        Ok(self)
    }

    fn apply_flags(&mut self) -> Result<()> {
        if let Some(piece) = self.args.piece {
            self.board_mut().set_piece(piece);
        }
        for list in &self.args.forbid {
            for [one, other] in parse_areas(list, self.notation()).context("--forbid")? {
                let corner = |written| self.square(written).context("--forbid");
                for square in squares_between([corner(one)?, corner(other)?]) {
                    self.loaded.parsed.file.board_mut().forbid(square)?;
                }
            }
        }
        Ok(())
    }

    /// The notation that numbers are read in.
    pub fn notation(&self) -> Notation {
        self.args.notation.unwrap_or_default()
    }

    /// Where the board's own format suggests another meaning for two numbers than x and y,
    /// refuses them or says how they are read.
    pub fn check_numbers(&self, written: Written) -> Result<()> {
        let Written::Numbers(..) = written else { return Ok(()) };
        let format = self.loaded.parsed.format;
        if format.is_ambiguous(written, self.notation()) {
            bail!(
                "on a contest board {written} could be a row and a column, or x and y; \
                 say --notation rc or --notation xy"
            );
        }
        let other = match format {
            Format::Matrix(_) => {
                "row and column from the top left, say --notation rc0 (from 0) or rc"
            }
            Format::MovingAi => {
                "x and y from the top left, as Moving AI counts, say --notation movingai"
            }
            _ => return Ok(()),
        };
        if self.notation() == Notation::Chess && !self.has_noted_numbers.replace(true) {
            remark(&format!(
                "note: {written} is read as x and y from 0 at the bottom left; for {other}"
            ));
        }
        Ok(())
    }

    pub fn square(&self, written: Written) -> Result<Square> {
        self.check_numbers(written)?;
        written.on(self.board(), self.notation()).map_err(|reason| anyhow!(reason))
    }

    pub fn start(&self) -> Result<Square> {
        self.board().start().ok_or_else(|| self.lacks(MissingMark::Start))
    }

    pub fn lacks(&self, mark: MissingMark) -> anyhow::Error {
        let (missing, operand) = match mark {
            MissingMark::Start => ("start", "FROM"),
            MissingMark::End => ("end", "TO"),
        };
        let dropped = if self.args.forbid.is_empty() {
            ""
        } else {
            " (--forbid drops a mark on its squares)"
        };
        anyhow!("the board has no {missing}{dropped}; give {operand}, a square such as b3")
    }
}

/// A board and the squares after it, as far as they are given.
pub struct Operands<'a> {
    pub board: Option<&'a OsStr>,
    from: Option<Written>,
    to: Option<Written>,
}

impl<'a> Operands<'a> {
    /// `[BOARD] [FROM TO]`, or `BOARD TO`.
    pub fn parse(operands: &'a [OsString]) -> Result<Self> {
        let (board, from, to) = match operands {
            [] => (None, None, None),
            [only] if names_a_square(only) => bail!("give both FROM and TO, or a BOARD and TO"),
            [board] => (Some(board), None, None),
            [from, to] if begins_two_squares(from) => {
                (None, Some(square(from)?), Some(square(to)?))
            }
            [board, to] => {
                find_source(board)?;
                (Some(board), None, Some(square(to)?))
            }
            [board, from, to] => (Some(board), Some(square(from)?), Some(square(to)?)),
            _ => bail!("give at most a BOARD, FROM and TO"),
        };
        Ok(Self { board: board.map(OsString::as_os_str), from, to })
    }

    /// With the squares that the puzzle takes, if that is known.
    pub fn parse_for(puzzle: Option<Puzzle>, operands: &'a [OsString]) -> Result<Self> {
        let takes_one = puzzle.is_some_and(|puzzle| puzzle.row().marks == MarksUsed::Start);
        if takes_one { Self::parse_with_start(operands) } else { Self::parse(operands) }
    }

    /// `[BOARD] [FROM]`.
    pub fn parse_with_start(operands: &'a [OsString]) -> Result<Self> {
        let (board, from) = match operands {
            [] => (None, None),
            [only] if names_a_square(only) => (None, Some(square(only)?)),
            [board] => (Some(board), None),
            [from, _] if names_a_square(from) => bail!("give one square, FROM, and no TO"),
            [board, from] => (Some(board), Some(square(from)?)),
            _ => bail!("give at most a BOARD and FROM"),
        };
        Ok(Self { board: board.map(OsString::as_os_str), from, to: None })
    }

    /// FROM, else the board's start.
    pub fn start(&self, input: &Input) -> Result<Square> {
        self.from.map_or_else(|| input.start(), |from| input.square(from))
    }

    /// The same, where it can do without.
    pub fn any_start(&self, input: &Input) -> Result<Option<Square>> {
        self.from.map_or(Ok(input.board().start()), |from| input.square(from).map(Some))
    }

    /// FROM, else the board's start, and TO. There are none without TO.
    pub fn ends(&self, input: &Input) -> Result<Option<(Square, Square)>> {
        self.to.map(|to| Ok((self.start(input)?, input.square(to)?))).transpose()
    }

    /// Marks FROM and TO on the board, as far as they are given.
    pub fn mark(&self, input: &mut Input) -> Result<()> {
        if self.from.or(self.to).is_none() {
            return Ok(());
        }
        let (from, to) = (self.start(input)?, self.to.map(|to| input.square(to)).transpose()?);
        input.aim(Some(from), to)?;
        let board = input.board_mut();
        for end in [from].into_iter().chain(to) {
            ensure!(board.is_open(end), "{end} is forbidden, so it cannot be marked");
        }
        Ok(board.set_start(Some(from)).and(board.set_end(to.or(board.end())))?)
    }

    /// As asked, else as the first square was typed, else chess.
    pub fn output_notation(&self, args: &BoardArgs) -> Notation {
        notation_after(self.from.or(self.to), args)
    }
}

/// As asked, else as this square was typed, else chess.
pub fn notation_after(typed: Option<Written>, args: &BoardArgs) -> Notation {
    let typed_numbers = typed.is_some_and(Written::is_numeric);
    args.notation.unwrap_or(if typed_numbers { Notation::Xy } else { Notation::Chess })
}

fn square(text: &OsStr) -> Result<Written> {
    Ok(Written::typed(&text.to_string_lossy())?)
}

fn names_a_square(text: &OsStr) -> bool {
    square(text).is_ok() && find_source(text).is_err()
}

/// Whether the first of two operands is a square, perhaps mistyped, rather than a board.
fn begins_two_squares(first: &OsStr) -> bool {
    let text = first.to_string_lossy();
    let is_mistyped =
        text.contains(|c: char| c.is_ascii_digit()) && !text.contains(['.', '/', '\\']);
    text.parse::<Written>().is_ok() || (is_mistyped && find_source(first).is_err())
}

pub fn read_options(args: &BoardArgs) -> Result<ReadOptions> {
    Ok(ReadOptions { format: format_to_read(args)?, symbols: args.symbols.clone() })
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
