//! The command line, as clap reads it. The doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use crate::board::random::parse_percent;
use crate::catalog::{Algorithm, Puzzle};
use crate::format::Ones;
use crate::notation::{Notation, parse_size};
use crate::tui::ThemeChoice;

const EXAMPLES: &str = "\
Examples:
  knightlab                            open the chessboard; ? lists the keys
  knightlab path 0,0 3,3               a Knights Travails answer
  knightlab place four-by-four         the most knights on a built-in board
  knightlab check path --answer 'a1 b3 d4'
  knightlab generate --size 200 --seed 1 | knightlab place -q -

Exit codes:
  0 answered; 1 no path, or a checked answer is illegal or not optimal;
  2 bad input or usage; 3 stopped early with a best so far";

/// Solve and watch two knight puzzles: the shortest path, and the most knights at peace
#[derive(Debug, Parser)]
#[command(name = "knightlab", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub interface: InterfaceArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Find the fewest knight moves between two squares
    #[command(
        override_usage = "knightlab path [OPTIONS] [BOARD] [FROM TO]",
        after_help = "Examples:\n  knightlab path a8 b7 --forbid b6\n  knightlab path detour --count\n  \
                      knightlab path --size 100 0,0 99,99 --json"
    )]
    Path(PathArgs),
    /// Find the most knights that do not attack each other
    #[command(after_help = "Examples:\n  knightlab place --size 5\n  \
                            knightlab place --algorithm stack --time-limit 0.1")]
    Place(PlaceArgs),
    /// Judge your own answer
    #[command(subcommand)]
    Check(Check),
    /// Print a board in another format
    #[command(after_help = "Examples:\n  knightlab convert detour --to list\n  \
                            knightlab convert four-by-four --to matrix --ones open")]
    Convert(ConvertArgs),
    /// Print a random board
    #[command(after_help = "Examples:\n  knightlab generate --size 12x8 --percent 30 --seed 7")]
    Generate(GenerateArgs),
    /// List the built-in boards
    Boards,
    /// Print a completion script for a shell
    Completions {
        #[arg(value_name = "SHELL")]
        target: CompletionTarget,
    },
    /// Print the man page
    Man,
}

#[derive(Debug, Subcommand)]
pub enum Check {
    /// Is it legal? Where is the first bad move? Is it shortest?
    #[command(
        override_usage = "knightlab check path [OPTIONS] [BOARD] [FROM TO] --answer <ANSWER>",
        after_help = "Examples:\n  knightlab check path --answer '[[3,3],[1,2],[0,0]]'\n  \
                      knightlab check path walled-in --answer none"
    )]
    Path {
        /// A board, two squares, or both; the squares default to a given board's marks, else to
        /// the answer's own ends
        #[arg(value_name = "BOARD FROM TO", num_args = 0..=3, value_hint = ValueHint::FilePath)]
        operands: Vec<OsString>,
        #[command(flatten)]
        check: CheckArgs,
    },
    /// Who attacks whom? Is it the maximum?
    #[command(after_help = "Examples:\n  knightlab check place --size 2 --answer a1,a2,b1,b2")]
    Place {
        /// A file, - for standard input, or a built-in board [default: classic]
        #[arg(value_hint = ValueHint::FilePath)]
        board: Option<OsString>,
        #[command(flatten)]
        check: CheckArgs,
    },
}

#[derive(Debug, Args)]
pub struct InterfaceArgs {
    /// A file, - for standard input, a built-in board, or a folder to open the menu in
    /// [default: classic]
    #[arg(value_name = "BOARD | FOLDER", value_hint = ValueHint::AnyPath)]
    pub board: Option<OsString>,
    /// The algorithm to open on
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = algorithms(None))]
    pub algorithm: Method,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
pub struct PathArgs {
    /// A board (a file, - or a built-in name), two squares, or both; the defaults are classic and
    /// the board's marks
    #[arg(value_name = "BOARD FROM TO", num_args = 0..=3, value_hint = ValueHint::FilePath)]
    pub operands: Vec<OsString>,
    /// The search to run; auto is the fastest exact one
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = algorithms(Some(Puzzle::Path)))]
    pub algorithm: Method,
    /// Also count the shortest paths, exactly
    #[arg(long)]
    pub count: bool,
    /// List every shortest path, one a line
    #[arg(long, conflicts_with_all = ["count", "quiet"])]
    pub all: bool,
    /// Stop the list after this many paths
    #[arg(long, value_name = "N", requires = "all")]
    pub limit: Option<usize>,
    #[command(flatten)]
    pub shape: ShapeArgs,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
pub struct PlaceArgs {
    /// A file, - for standard input, or a built-in board [default: classic]
    #[arg(value_hint = ValueHint::FilePath)]
    pub board: Option<OsString>,
    /// The search to run; auto is the fastest exact one
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = algorithms(Some(Puzzle::Placement)))]
    pub algorithm: Method,
    /// Stop any search but auto and print the best so far, as Ctrl-C does
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[command(flatten)]
    pub shape: ShapeArgs,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// A list of squares, a number, none (or -1), @FILE, or - for standard input
    #[arg(long, allow_hyphen_values = true)]
    pub answer: String,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
pub struct ConvertArgs {
    /// A file, - for standard input, or a built-in board
    #[arg(required_unless_present = "size", value_hint = ValueHint::FilePath)]
    pub board: Option<OsString>,
    /// The format to print; matrix needs --ones
    #[arg(long, value_name = "FORMAT", value_parser = writable_formats())]
    pub to: FormatName,
    #[command(flatten)]
    pub input: BoardArgs,
}

#[derive(Debug, Args)]
pub struct GenerateArgs {
    /// The side of a square board, or width and height
    #[arg(long, value_name = "N|WxH", value_parser = parse_size)]
    pub size: (u16, u16),
    /// The share of squares to forbid
    #[arg(long, default_value = "20", value_parser = parse_percent)]
    pub percent: f64,
    /// The same seed always gives the same board [default: a new one, printed on standard error]
    #[arg(long)]
    pub seed: Option<u64>,
    /// The format to print; matrix needs --ones
    #[arg(long, value_name = "FORMAT", default_value = "grid", value_parser = writable_formats())]
    pub to: FormatName,
    /// What 1 means in a matrix
    #[arg(long, value_name = "MEANING", value_parser = ones())]
    pub ones: Option<Ones>,
    /// Do not mark a1 and the far corner
    #[arg(long)]
    pub no_marks: bool,
}

#[derive(Debug, Clone, Copy, Args)]
pub struct ShapeArgs {
    /// Print the number alone; -1 means no path
    #[arg(short, long, conflicts_with = "json")]
    pub quiet: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Board")]
pub struct BoardArgs {
    /// Use an empty board of this size instead of BOARD
    #[arg(long, value_name = "N|WxH", value_parser = parse_size)]
    pub size: Option<(u16, u16)>,
    /// Forbid more squares, such as b6,c7
    #[arg(long, value_name = "SQUARES")]
    pub forbid: Vec<String>,
    /// Read BOARD in this format instead of detecting it
    #[arg(long, value_name = "NAME")]
    pub format: Option<FormatName>,
    /// What 1 means in a 0/1 matrix; implies --format matrix
    #[arg(long, value_name = "MEANING", value_parser = ones())]
    pub ones: Option<Ones>,
    /// How to read numeric squares and to write all squares [default: as FROM was typed, else chess]
    #[arg(long)]
    pub notation: Option<Notation>,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Auto,
    Named(Algorithm),
}

impl Method {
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

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum CompletionTarget {
    Bash,
    Elvish,
    Fish,
    Powershell,
    Zsh,
    Man,
}

fn algorithms(puzzle: Option<Puzzle>) -> impl TypedValueParser<Value = Method> {
    let fitting =
        Algorithm::all().filter(|algorithm| puzzle.is_none_or(|own| own == algorithm.puzzle()));
    PossibleValuesParser::new(["auto"].into_iter().chain(fitting.map(Algorithm::name))).map(
        |name| {
            Algorithm::all()
                .find(|algorithm| algorithm.name() == name)
                .map_or(Method::Auto, Method::Named)
        },
    )
}

fn writable_formats() -> impl TypedValueParser<Value = FormatName> {
    PossibleValuesParser::new(["list", "grid", "matrix", "contest"])
        .try_map(|name| FormatName::from_str(&name, false))
}

fn ones() -> impl TypedValueParser<Value = Ones> {
    PossibleValuesParser::new(["open", "forbidden"])
        .map(|name| if name == "open" { Ones::Open } else { Ones::Forbidden })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("give a number of seconds, such as 2 or 0.5")
}
