//! The arguments that open the interface.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::shared::{AlgorithmArg, BoardArgs, ClosingArgs, LookArgs, algorithms};
use super::variation::VariationArgs;
use crate::puzzle::Puzzle;

#[derive(Debug, Args)]
pub struct InterfaceArgs {
    /// A file, a folder or a built-in board to open, and the start and the end to mark on it
    /// [default: an empty 8×8]
    #[arg(value_name = "BOARD FROM TO", num_args = 0..=3, value_hint = ValueHint::AnyPath)]
    pub operands: Vec<OsString>,
    /// Play the board, or the boards of the folder, as challenges
    #[arg(long, conflicts_with_all = ["step", "answer"])]
    pub play: bool,
    /// Play, and keep each finished try in this file for a teacher
    #[arg(long, value_name = "FILE", conflicts_with_all = ["step", "answer"], value_hint = ValueHint::FilePath)]
    pub hand_in: Option<PathBuf>,
    /// The puzzle to open on [default: the board's own]
    #[arg(long, value_name = "NAME", value_parser = puzzles())]
    pub puzzle: Option<Puzzle>,
    #[command(flatten)]
    pub closing: ClosingArgs,
    /// The algorithm to open on
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = algorithms(None))]
    pub algorithm: AlgorithmArg,
    /// Open a run of the algorithm, paused at this step
    #[arg(long, value_name = "N")]
    pub step: Option<u64>,
    /// Open with this answer checked on the board
    #[arg(long, value_name = "TEXT", conflicts_with = "step", allow_hyphen_values = true)]
    pub answer: Option<String>,
    #[command(flatten)]
    pub variation: VariationArgs,
    #[command(flatten)]
    pub input: BoardArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

pub fn puzzles() -> impl TypedValueParser<Value = Puzzle> {
    let named = |name: String| {
        Puzzle::ALL.into_iter().find(|puzzle| puzzle.row().name == name).ok_or("no such puzzle")
    };
    PossibleValuesParser::new(Puzzle::ALL.map(|puzzle| puzzle.row().name)).try_map(named)
}
