//! The arguments of `knightlab test`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::NonEmptyStringValueParser;
use clap::{Arg, Args, Subcommand, ValueHint, value_parser};

use super::shared::{BoardArgs, ClosingArgs, FormatName, LookArgs, ones, writable_formats};
use crate::board::Piece;
use crate::format::Ones;
use crate::judge::{MOST_CASES, USUAL_CASES};
use crate::notation::{Notation, parse_size};

const CASES: &str = "Cases";
const CLASS: &str = "A class";

/// Few who test a program need these.
fn only_in_long_help(flag: Arg) -> Arg {
    let is_rare =
        ["format", "ones", "symbols", "safe", "ascii", "theme"].contains(&flag.get_id().as_str());
    flag.hide_short_help(is_rare)
}

#[derive(Debug, Subcommand)]
pub enum TestVerb {
    /// Test a program that finds a shortest path
    #[command(
        mut_args(only_in_long_help),
        override_usage = "knightlab test [path] [OPTIONS] <FILE|FOLDER> [BOARD]\n       \
                          knightlab test path [OPTIONS] [BOARD] -- <COMMAND>...",
        before_help = "Examples:\n  knightlab test knight.js\n  \
                       knightlab test submissions --csv marks.csv\n  \
                       knightlab test path -- ./knight '{from}' '{to}'\n\n\
                       This is no sandbox: the program can do whatever you can.",
        after_help = "Placeholders in --call, --input and COMMAND:\n  \
                      {from} {to}          the start and the end, such as [3,3]\n  \
                      {x1} {y1} {x2} {y2}  their numbers\n  \
                      {size}               the side of the board\n  \
                      {board}              a file that holds the board\n\n\
                      'knightlab help test path' also lists the flags for board files and colours."
    )]
    Path {
        #[command(flatten)]
        test: TestArgs,
        /// Try every pair of open squares
        #[arg(long, conflicts_with = "cases", help_heading = CASES)]
        all: bool,
        #[command(flatten)]
        input: BoardArgs,
        #[command(flatten)]
        look: LookArgs,
    },
    /// Test a program that places the most knights
    #[command(
        override_usage = "knightlab test place [OPTIONS] <FILE|FOLDER>\n       \
                          knightlab test place [OPTIONS] -- <COMMAND>...",
        before_help = "Examples:\n  knightlab test place -- ./knights '{board}'\n  \
                       knightlab test place --to contest --notation rc -- python3 knights.py\n\n\
                       This is no sandbox: the program can do whatever you can.",
        after_help = "Placeholders in --call, --input and COMMAND:\n  \
                      {size}   the side of the board\n  \
                      {board}  a file that holds the board\n\
                      Without them, the board goes to standard input."
    )]
    Place {
        #[command(flatten)]
        test: TestArgs,
        #[command(flatten)]
        boards: GrowingBoardArgs,
        #[command(flatten)]
        look: LookArgs,
    },
    /// Test a program that finds a tour
    #[command(
        override_usage = "knightlab test tour [OPTIONS] <FILE|FOLDER> [BOARD]\n       \
                          knightlab test tour [OPTIONS] [BOARD] -- <COMMAND>...",
        before_help = "Examples:\n  knightlab test tour tour.py\n  \
                       knightlab test tour --input '{size}\\n{x1} {y1}' --notation rc0 -- ./tour\n\n\
                       The boards go up to 5×5, or to --size.\n\
                       This is no sandbox: the program can do whatever you can.",
        after_help = "Placeholders in --call, --input and COMMAND:\n  \
                      {from}     the start, such as [3,3]\n  \
                      {x1} {y1}  its numbers\n  \
                      {size}     the side of the board\n  \
                      {board}    a file that holds the board\n\
                      Without them, the board goes to standard input."
    )]
    Tour {
        #[command(flatten)]
        closing: ClosingArgs,
        #[command(flatten)]
        test: TestArgs,
        #[command(flatten)]
        input: BoardArgs,
        #[command(flatten)]
        look: LookArgs,
    },
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Board")]
pub struct GrowingBoardArgs {
    /// The side of the largest board
    #[arg(long, value_name = "N", default_value = "5", value_parser = side)]
    pub size: u16,
    /// The piece, by name or as a leap such as 2,5
    #[arg(long, value_name = "NAME|A,B", default_value = "knight", allow_hyphen_values = true)]
    pub piece: Piece,
    /// How to read the numeric squares of an answer [default: xy]
    #[arg(long)]
    pub notation: Option<Notation>,
    /// What 1 means in a matrix
    #[arg(long, value_name = "MEANING", value_parser = ones())]
    pub ones: Option<Ones>,
}

#[derive(Debug, Args)]
pub struct TestArgs {
    /// Your program in JavaScript, Python, Ruby, C, C++, Java or Rust, or a folder with a class's
    /// programs
    #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub operands: Vec<OsString>,
    /// How to call the file's function, such as 'Knight.new.moves({from}, {to})'
    #[arg(long, value_name = "EXPR", conflicts_with_all = ["command", "typed"], value_parser = NonEmptyStringValueParser::new())]
    pub call: Option<String>,
    /// What the program reads on standard input, such as '{x1} {y1}\n{x2} {y2}'
    #[arg(long = "input", value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub typed: Option<String>,
    /// How many cases to run
    #[arg(long, value_name = "N", help_heading = CASES, default_value_t = USUAL_CASES, value_parser = value_parser!(u32).range(1..=i64::from(MOST_CASES)))]
    pub cases: u32,
    /// Another seed gives other random cases
    #[arg(long, help_heading = CASES, default_value = "0")]
    pub seed: u64,
    /// The format in which the program gets a board; matrix needs --ones
    #[arg(long, value_name = "FORMAT", default_value = "list", value_parser = writable_formats())]
    pub to: FormatName,
    /// Read only what follows the last TEXT in the program's output
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    pub after: Option<String>,
    /// How long each case may take
    #[arg(long, value_name = "SECONDS", help_heading = CASES, default_value = "5", value_parser = some_seconds)]
    pub time_limit: Duration,
    /// How many cases to run at once [default: one for each processor]
    #[arg(long, value_name = "N", help_heading = CASES, value_parser = value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Test each of these files, and print a table; in a COMMAND, {each} stands for the file
    #[arg(long, value_name = "FILE", help_heading = CLASS, num_args = 1.., value_hint = ValueHint::FilePath)]
    pub each: Vec<PathBuf>,
    /// Also write the table to this file
    #[arg(long, value_name = "FILE", help_heading = CLASS, value_hint = ValueHint::FilePath)]
    pub csv: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Instead of FILE, any command. It is run once for each case, without a shell
    #[arg(last = true, value_hint = ValueHint::CommandName)]
    pub command: Vec<OsString>,
}

fn side(text: &str) -> Result<u16, String> {
    match parse_size(text) {
        Ok((width, height)) if width == height => Ok(width),
        Ok(_) => Err("these boards are square, so give one number".to_owned()),
        Err(error) => Err(error),
    }
}

fn some_seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|time| !time.is_zero()).ok_or("give more than 0 seconds, such as 2 or 0.5")
}
