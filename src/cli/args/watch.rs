//! The arguments of `knightlab watch`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::render::ExportArgs;
use super::shared::{BoardArgs, LookArgs};
use super::variation::{VariationArgs, hiding};

#[derive(Debug, Args)]
#[command(mut_args(hiding(&["heuristic", "try_first"])))]
#[command(
    override_usage = "knightlab watch [OPTIONS] <FILE> [BOARD] [FROM TO]\n       \
                      knightlab watch [OPTIONS] [BOARD] [FROM TO] --trace <FILE>",
    before_help = "Examples:\n  knightlab watch knight.js\n  \
                   knightlab watch knight.py a1 d4 -o search.html\n  \
                   java Knight.java | knightlab watch a1 d4 --trace -",
    after_help = "Exit codes:\n  0  the search is right\n  1  it has a wrong step\n  \
                  2  nothing could be watched"
)]
pub struct WatchArgs {
    /// Your program, which a board and two squares may follow [default: the smallest case that it
    /// fails, or else a1 to h8]
    #[arg(value_name = "FILE BOARD FROM TO", num_args = 0..=4, value_hint = ValueHint::FilePath)]
    pub operands: Vec<OsString>,
    /// Run no program, but read lines such as 'take b3' and 'queue c5' from this file; - is
    /// standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub trace: Option<OsString>,
    /// How to call your function, such as 'knightMoves({from}, {to})'
    #[arg(long, value_name = "EXPR", conflicts_with = "trace")]
    pub call: Option<String>,
    /// What a program that prints a trace reads, such as '{x1} {y1}\n{x2} {y2}'
    #[arg(long = "input", value_name = "TEMPLATE", allow_hyphen_values = true, conflicts_with_all = ["trace", "call"])]
    pub typed: Option<String>,
    /// Print one JSON object instead of opening the interface
    #[arg(long, conflicts_with_all = ["output", "ExportArgs"])]
    pub json: bool,
    /// Write the run to this file instead, such as search.html; - is standard output
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[command(flatten, next_help_heading = "With --output")]
    pub export: ExportArgs,
    #[command(flatten)]
    pub variation: VariationArgs,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}
