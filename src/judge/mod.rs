//! Tests other programs: makes cases, runs a command on each, shrinks what fails and finds hints.
//!
//! `run/` knows processes and no puzzle, `source/` knows languages, and `program/` finds the way into
//! a file. `path/`, `placement/` and `tour/` are each a `PuzzleTests`, and `by_puzzle` chooses
//! between them.

mod banner;
mod by_puzzle;
mod case;
mod choices;
mod common_hints;
mod conventions;
mod error;
mod evidence;
mod failure;
mod path;
mod placement;
pub mod program;
mod puzzle_tests;
mod queue;
mod report;
mod result;
mod run;
mod runner;
mod shrink;
mod source;
mod template;
mod tour;

pub use by_puzzle::puzzle_tests;
pub use case::TestCase;
pub use choices::{CaseChoices, MOST_CASES, USUAL_CASES};
pub use error::TestError;
pub use evidence::Hint;
pub use report::TestReport;
pub use result::CaseResult;
#[cfg(unix)]
pub use run::suspend_on_signal;
pub use run::{printing, shell_line, stopped_by_signals};
pub use runner::TestRunner;
pub use source::LANGUAGES;
pub use template::{BOARD_FILE, CommandTemplate};
