//! The flags that several commands have.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::board::Piece;
use crate::format::{Ones, Symbols};
use crate::notation::{Notation, parse_size};
use crate::puzzle::{Algorithm, Puzzle, TourKind};
use crate::render::ThemeChoice;

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Board")]
pub struct BoardArgs {
    /// Use an empty board of this size instead of BOARD
    #[arg(long, value_name = "N|WxH", value_parser = parse_size)]
    pub size: Option<(u16, u16)>,
    /// Forbid more squares, such as b6,c7, or a range such as c1-c8 or c1:d8
    #[arg(long, value_name = "SQUARES")]
    pub forbid: Vec<String>,
    /// Use another piece: knight, camel, zebra, giraffe, antelope, wazir, ferz, dabbaba, alfil, or
    /// a leap such as 2,5
    #[arg(long, value_name = "NAME|A,B", allow_hyphen_values = true)]
    pub piece: Option<Piece>,
    /// How squares are written: chess is b4, xy counts from 0 at the bottom left, and rc and rc0
    /// are row and column from 1 or 0 at the top left
    #[arg(long, value_name = "NAME")]
    pub notation: Option<Notation>,
    /// Read BOARD in this format instead of detecting it
    #[arg(long, value_name = "NAME")]
    pub format: Option<FormatName>,
    /// What 1 means in a matrix of 0 and 1
    #[arg(long, value_name = "MEANING", value_parser = ones())]
    pub ones: Option<Ones>,
    /// What the symbols of a grid mean, such as 'open=1,forbidden=02,start=3,end=4'
    #[arg(long, value_name = "MEANINGS")]
    pub symbols: Option<Symbols>,
    /// In a chess position, also forbid the squares that the other side attacks
    #[arg(long)]
    pub safe: bool,
}

#[derive(Debug, Clone, Copy, Args)]
#[command(next_help_heading = "Look")]
pub struct LookArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// The colours; auto follows the terminal
    #[arg(long, default_value = "auto")]
    pub theme: ThemeChoice,
}

#[derive(Debug, Clone, Copy, Args)]
pub struct ClosingArgs {
    /// A closed tour: one more move leads back to the start
    #[arg(long)]
    pub closed: bool,
}

impl ClosingArgs {
    pub fn kind(self) -> TourKind {
        if self.closed { TourKind::Closed } else { TourKind::Open }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AlgorithmArg {
    Auto,
    Named(Algorithm),
}

impl AlgorithmArg {
    pub fn algorithm(self) -> Option<Algorithm> {
        match self {
            Self::Auto => None,
            Self::Named(algorithm) => Some(algorithm),
        }
    }

    pub fn name(self) -> &'static str {
        self.algorithm().map_or("auto", Algorithm::name)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FormatName {
    List,
    Grid,
    Matrix,
    Contest,
    Movingai,
}

pub fn algorithms(puzzle: Option<Puzzle>) -> impl TypedValueParser<Value = AlgorithmArg> {
    let fitting =
        Algorithm::all().filter(|algorithm| puzzle.is_none_or(|own| own == algorithm.puzzle()));
    PossibleValuesParser::new(["auto"].into_iter().chain(fitting.map(Algorithm::name))).map(
        |name| {
            Algorithm::all()
                .find(|algorithm| algorithm.name() == name)
                .map_or(AlgorithmArg::Auto, AlgorithmArg::Named)
        },
    )
}

pub fn writable_formats() -> impl TypedValueParser<Value = FormatName> {
    PossibleValuesParser::new(["list", "grid", "matrix", "contest"])
        .try_map(|name| FormatName::from_str(&name, false))
}

pub fn ones() -> impl TypedValueParser<Value = Ones> {
    PossibleValuesParser::new(["open", "forbidden"])
        .map(|name| if name == "open" { Ones::Open } else { Ones::Forbidden })
}
