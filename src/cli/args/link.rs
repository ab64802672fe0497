//! The arguments of `knightlab link`.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use super::interface::puzzles;
use super::shared::{AlgorithmArg, BoardArgs, ClosingArgs, algorithms};
use super::variation::VariationArgs;
use crate::puzzle::Puzzle;

const EXAMPLES: &str = "\
Examples:
  knightlab link hurdle --step 7 --base https://example.org/knightlab.html
  knightlab link lure --play --base https://example.org/knightlab.html";

#[derive(Debug, Args)]
#[command(before_help = EXAMPLES)]
pub struct LinkArgs {
    /// A board, two squares to mark (one for a tour), or both; or a folder of boards to be played
    /// as a set [default: classic]
    #[arg(value_name = "BOARD FROM TO", num_args = 0..=3, value_hint = ValueHint::AnyPath)]
    pub operands: Vec<OsString>,
    /// The address at which you have put knightlab.html
    #[arg(long, value_name = "URL", value_parser = address, value_hint = ValueHint::Url)]
    pub base: String,
    /// Open the board as a challenge
    #[arg(long, conflicts_with = "step")]
    pub play: bool,
    /// Open a run of the algorithm, paused at this step
    #[arg(long, value_name = "N")]
    pub step: Option<u64>,
    /// The algorithm to open on
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = algorithms(None))]
    pub algorithm: AlgorithmArg,
    /// The puzzle to open on [default: the board's own]
    #[arg(long, value_name = "NAME", value_parser = puzzles())]
    pub puzzle: Option<Puzzle>,
    #[command(flatten)]
    pub closing: ClosingArgs,
    #[command(flatten)]
    pub variation: VariationArgs,
    #[command(flatten)]
    pub input: BoardArgs,
}

/// An address that was copied from the page may still hold a lesson, which is dropped.
fn address(text: &str) -> Result<String, &'static str> {
    let address = text.split('#').next().unwrap_or_default().trim();
    if address.is_empty() || address.contains(char::is_control) {
        return Err("give the page's address, such as https://example.org/knightlab.html");
    }
    // A link in a message ends at its first space.
    Ok(address.replace(' ', "%20"))
}
