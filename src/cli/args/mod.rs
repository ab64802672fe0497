//! The command line, as clap reads it. The doc comments here are the text of `--help`.

mod interface;
mod link;
mod order;
mod render;
mod shared;
mod test;
mod variation;
mod watch;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::NonEmptyStringValueParser;
use clap::{Arg, ArgAction, Args, Command, Parser, Subcommand, ValueEnum, ValueHint, value_parser};

pub use interface::InterfaceArgs;
pub use link::LinkArgs;
pub use order::command_first;
pub use render::{ExportArgs, RenderArgs, Show};
pub use shared::{AlgorithmArg, BoardArgs, ClosingArgs, FormatName, LookArgs};
use shared::{algorithms, ones, writable_formats};
pub use test::{TestArgs, TestVerb};
use variation::{VariationArgs, hiding};
pub use watch::WatchArgs;

use crate::board::Piece;
use crate::board::random::parse_percent;
use crate::format::Ones;
use crate::notation::parse_size;
use crate::puzzle::Puzzle;

const EXAMPLES: &str = "\
Examples:
  knightlab                             open the chessboard; ? lists the keys
  knightlab path 0,0 3,3                a Knights Travails answer
  knightlab place four-by-four          the most knights on a built-in board
  knightlab tour --closed               every square once, and home again
  knightlab test knight.js              test your own program
  knightlab watch knight.js             see its search on the board
  knightlab render detour -o path.svg   make a figure";

const EXIT_CODES: &str = "\
Exit codes:
  0  answered
  1  there is no path or tour, or the answer that was checked is wrong
  2  bad input
  3  stopped before the answer was certain";

/// Play, solve and watch three knight puzzles: the shortest path, the most knights that do not attack
/// each other, and the tour
#[derive(Debug, Parser)]
#[command(name = "knightlab", version, args_conflicts_with_subcommands = true)]
#[command(
    override_usage = "knightlab [OPTIONS] [BOARD] [FROM TO]\n       knightlab <COMMAND>",
    before_help = EXAMPLES,
    after_help = EXIT_CODES,
    help_template = HELP_LAYOUT,
    mut_subcommands(examples_first),
    disable_help_flag = true,
    arg(help_flag())
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Verb>,
    #[command(flatten)]
    pub interface: InterfaceArgs,
}

/// A command keeps its examples in `before_help`.
const HELP_LAYOUT: &str =
    "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

fn examples_first(command: Command) -> Command {
    command.help_template(HELP_LAYOUT).mut_subcommands(examples_first)
}

/// The long form of help is twice as tall, so its examples would scroll out of sight.
fn help_flag() -> Arg {
    let flag = Arg::new("help").short('h').long("help").action(ArgAction::HelpShort);
    flag.global(true).help_heading(None).display_order(usize::MAX).help("Print help")
}

#[derive(Debug, Subcommand)]
pub enum Verb {
    /// Find the fewest knight moves between two squares
    #[command(
        override_usage = "knightlab path [OPTIONS] [BOARD] [[FROM] TO]",
        before_help = "Examples:\n  knightlab path a1 h8\n  knightlab path a8 b7 --forbid b6\n  \
                      knightlab path detour --count\n  \
                      knightlab path --size 100 0,0 99,99 --json"
    )]
    Path(PathArgs),
    /// Find the most knights that do not attack each other
    #[command(
        before_help = "Examples:\n  knightlab place --size 5\n  knightlab place four-by-four\n  \
                            knightlab generate --size 200 --seed 1 | knightlab place -q -\n  \
                            knightlab place --algorithm stack --time-limit 0.1"
    )]
    Place(PlaceArgs),
    /// Visit every open square once, or learn why that cannot be done
    #[command(
        override_usage = "knightlab tour [OPTIONS] [BOARD] [FROM]",
        before_help = "Examples:\n  knightlab tour d4 --closed\n  knightlab tour --size 5 --count\n  \
                      knightlab tour --size 10 --piece zebra -q"
    )]
    Tour(TourArgs),
    /// Print the fewest moves to every square, or -1 where there is no path
    #[command(
        override_usage = "knightlab distances [OPTIONS] [BOARD] [FROM]",
        before_help = "Examples:\n  knightlab distances d4\n  knightlab distances detour --json"
    )]
    Distances(DistancesArgs),
    /// Judge your own answer
    #[command(
        subcommand,
        before_help = "Examples:\n  knightlab check path --answer 'a1 b3 d4'\n  \
                       knightlab check place four-by-four --answer 7"
    )]
    Check(Check),
    /// Run your own program on many cases, and find out why it fails
    #[command(
        subcommand,
        override_usage = "knightlab test [COMMAND] [OPTIONS] <FILE|FOLDER>",
        before_help = "Examples:\n  knightlab test knight.js                     a shortest path\n  \
                       knightlab test tour tour.py                  a tour\n  \
                       knightlab test submissions --csv marks.csv   a whole class",
        after_help = "Without a COMMAND, it is path. 'knightlab test path --help' lists the options."
    )]
    Test(TestVerb),
    /// See your own path search on the board, and the first step that goes wrong
    Watch(WatchArgs),
    /// Make a figure, slides, an animation, a web page, a worksheet or a trace
    Render(RenderArgs),
    /// Print a link that opens a board or a set in a browser
    Link(LinkArgs),
    /// Print a board in another format
    #[command(before_help = "Examples:\n  knightlab convert detour --to list\n  \
                            knightlab convert four-by-four --to matrix --ones open")]
    Convert(ConvertArgs),
    /// Print a random board, or fill a folder with them
    #[command(
        before_help = "Examples:\n  knightlab generate --size 12x8 --percent 30 --seed 7\n  \
                            knightlab generate --size 8 --moves 7 --unique --count 5 -o week4"
    )]
    Generate(GenerateArgs),
    /// List the built-in boards
    Boards,
    /// Print a script that makes Tab complete these commands in a shell
    Completions {
        #[arg(value_name = "SHELL")]
        target: CompletionTarget,
    },
    /// Print the man page
    Man,
}

#[derive(Debug, Subcommand)]
pub enum Check {
    /// Check that a path is legal and as short as possible
    #[command(
        override_usage = "knightlab check path [OPTIONS] [BOARD] [[FROM] TO] --answer <ANSWER>",
        before_help = "Examples:\n  knightlab check path --answer '[[3,3],[1,2],[0,0]]'\n  \
                      knightlab check path walled-in --answer none"
    )]
    Path {
        /// A file or a built-in board, two squares, or both [default: an empty 8×8, and the
        /// answer's own start and end]
        #[arg(value_name = "BOARD FROM TO", num_args = 0..=3, value_hint = ValueHint::FilePath)]
        operands: Vec<OsString>,
        #[command(flatten)]
        check: CheckArgs,
    },
    /// Check that no knight attacks another, and that no placement has more
    #[command(before_help = "Examples:\n  knightlab check place --size 2 --answer a1,a2,b1,b2")]
    Place {
        /// A file, - for standard input, or a built-in board [default: an empty 8×8]
        #[arg(value_hint = ValueHint::FilePath)]
        board: Option<OsString>,
        #[command(flatten)]
        check: CheckArgs,
    },
    /// Check that a tour is legal and visits every square once
    #[command(before_help = "Examples:\n  knightlab check tour --size 4 --answer none\n  \
                            knightlab tour dead-end -q | knightlab check tour dead-end --answer -")]
    Tour {
        /// A file, - for standard input, or a built-in board, on whose start the tour must begin
        /// [default: an empty 8×8]
        #[arg(value_hint = ValueHint::FilePath)]
        board: Option<OsString>,
        #[command(flatten)]
        closing: ClosingArgs,
        #[command(flatten)]
        check: CheckArgs,
    },
    /// Check the order in which breadth-first search takes the squares
    #[command(
        override_usage = "knightlab check trace [OPTIONS] [BOARD] [[FROM] TO] --answer <ANSWER>",
        before_help = "Examples:\n  knightlab check trace a1 d4 --answer 'a1 c2 b3 e1'\n  \
                      knightlab check trace --mark never --answer 'a1 b3 c2 a1'"
    )]
    Trace(CheckTraceArgs),
    /// Mark the hand-ins of a class against your own boards
    #[command(
        override_usage = "knightlab check set [OPTIONS] <FOLDER> --each <FILE>...",
        before_help = "Each student plays your boards, and sends you the file that this writes:\n  \
                       knightlab week4 --hand-in my-name.txt\n\
                       Put those files in one folder, and mark them:\n  \
                       knightlab check set week4 --each hand-ins --csv marks.csv"
    )]
    Set(CheckSetArgs),
}

#[derive(Debug, Args)]
pub struct CheckSetArgs {
    /// The folder of boards that was played, or one board
    #[arg(value_name = "FOLDER", value_hint = ValueHint::AnyPath)]
    pub set: OsString,
    /// The files that --hand-in wrote, or a folder of them
    #[arg(long, value_name = "FILE", required = true, num_args = 1.., value_hint = ValueHint::FilePath)]
    pub each: Vec<PathBuf>,
    /// Also write the table to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub csv: Option<PathBuf>,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
#[command(mut_args(hiding(&["heuristic", "try_first"])))]
#[command(mut_arg("mark", |mark| mark.help("When a square is marked as seen [default: any time]")))]
pub struct CheckTraceArgs {
    /// A file or a built-in board, two squares, or both [default: an empty 8×8, and the board's
    /// own start and end]
    #[arg(value_name = "BOARD FROM TO", num_args = 0..=3, value_hint = ValueHint::FilePath)]
    pub operands: Vec<OsString>,
    /// The squares in order, lines such as 'take b3' and 'queue c5', @FILE, or - for standard input
    #[arg(long, allow_hyphen_values = true)]
    pub answer: String,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub variation: VariationArgs,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
#[command(mut_args(hiding(&["try_first"])))]
pub struct PathArgs {
    /// A file or a built-in board, two squares, or both [default: an empty 8×8, and the board's
    /// own start and end]
    #[arg(value_name = "BOARD FROM TO", num_args = 0..=3, value_hint = ValueHint::FilePath)]
    pub operands: Vec<OsString>,
    /// The search to run; auto is the fastest exact one
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = algorithms(Some(Puzzle::Path)))]
    pub algorithm: AlgorithmArg,
    /// Also count the shortest paths, exactly
    #[arg(long)]
    pub count: bool,
    /// List every shortest path, one a line
    #[arg(long, conflicts_with_all = ["count", "quiet", "move_order", "mark", "heuristic", "try_first"])]
    pub all: bool,
    /// Stop the list after this many paths
    #[arg(long, value_name = "N", requires = "all")]
    pub limit: Option<usize>,
    /// Answer each line FROM TO of this file (- for standard input) with one line
    #[arg(long, value_name = "FILE", conflicts_with = "all", value_hint = ValueHint::FilePath)]
    pub batch: Option<OsString>,
    #[command(flatten)]
    pub shape: ShapeArgs,
    #[command(flatten)]
    pub variation: VariationArgs,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
#[command(mut_args(hiding(&["move_order", "mark", "heuristic"])))]
pub struct PlaceArgs {
    /// A file, - for standard input, or a built-in board [default: an empty 8×8]
    #[arg(value_hint = ValueHint::FilePath)]
    pub board: Option<OsString>,
    /// The search to run; auto is the fastest exact one
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = algorithms(Some(Puzzle::Placement)))]
    pub algorithm: AlgorithmArg,
    /// Stop after this long and print the best so far; auto is never stopped
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Answer each board of this file (- for standard input) with one line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "size"], value_hint = ValueHint::FilePath)]
    pub batch: Option<OsString>,
    #[command(flatten)]
    pub shape: ShapeArgs,
    #[command(flatten)]
    pub variation: VariationArgs,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
#[command(mut_args(hiding(&["mark", "heuristic", "try_first"])))]
pub struct TourArgs {
    /// A file or a built-in board, a square, or both [default: an empty 8×8, and the board's own
    /// start if it has one]
    #[arg(value_name = "BOARD FROM", num_args = 0..=2, value_hint = ValueHint::FilePath)]
    pub operands: Vec<OsString>,
    #[command(flatten)]
    pub closing: ClosingArgs,
    /// The search to run; auto is the fastest
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = algorithms(Some(Puzzle::Tour)))]
    pub algorithm: AlgorithmArg,
    /// Stop after this long and say that it is undecided, as Ctrl-C does
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
    /// Also count the tours; a closed one counts once, whichever way round it goes
    #[arg(long)]
    pub count: bool,
    /// Print the squares alone, or none; with --count, the number alone
    #[arg(short, long, conflicts_with = "json")]
    pub quiet: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub variation: VariationArgs,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
pub struct DistancesArgs {
    /// A file or a built-in board, a square, or both [default: an empty 8×8, and the board's own
    /// start]
    #[arg(value_name = "BOARD FROM", num_args = 0..=2, value_hint = ValueHint::FilePath)]
    pub operands: Vec<OsString>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// Squares, a number, none, or all that a program printed; '@FILE' reads a file, and - standard input
    #[arg(long, allow_hyphen_values = true)]
    pub answer: String,
    /// Read only what follows the last TEXT in the answer
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    pub after: Option<String>,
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
    /// The percentage of squares to forbid [default: 20, unless --moves or --unique needs another]
    #[arg(long, value_parser = parse_percent)]
    pub percent: Option<f64>,
    /// Mark two squares whose shortest path has exactly this many moves
    #[arg(long, value_name = "N", conflicts_with = "no_marks")]
    pub moves: Option<usize>,
    /// Mark two squares that have a single shortest path
    #[arg(long, conflicts_with = "no_marks")]
    pub unique: bool,
    /// How many different boards to write
    #[arg(long, value_name = "N", default_value = "1", requires = "output", value_parser = value_parser!(u32).range(1..=10_000))]
    pub count: u32,
    /// Write them to this folder, as new files
    #[arg(short, long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub output: Option<PathBuf>,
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
    /// The piece, by name or as a leap such as 2,5
    #[arg(long, value_name = "NAME|A,B", default_value = "knight", allow_hyphen_values = true)]
    pub piece: Piece,
}

#[derive(Debug, Clone, Copy, Args)]
pub struct ShapeArgs {
    /// Print the number alone; for a path, -1 means none
    #[arg(short, long, conflicts_with = "json")]
    pub quiet: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("give a number of seconds, such as 2 or 0.5")
}
