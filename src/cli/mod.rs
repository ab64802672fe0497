//! The command line: arguments, the subcommands, and their text and JSON output.

mod args;
mod batch;
mod boards;
mod check;
mod check_set;
mod check_trace;
mod class_table;
mod destination;
mod distances;
mod exit;
mod generate;
mod input;
mod interface;
mod link;
mod manual;
mod operands;
mod output;
mod path;
mod place;
mod progress;
mod puzzle_choice;
mod render;
mod set;
mod sheet;
mod source;
mod test;
mod tour;
mod watch;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::judge::TestError;
use crate::text::{ascii, printable};
use args::{Check, Cli, Verb, command_first};
use exit::Exit;

pub fn main() -> ExitCode {
    let arguments = command_first(std::env::args_os().collect(), &Cli::command());
    let complaint = match Cli::try_parse_from(arguments).map(run) {
        Ok(Ok(code)) => return code,
        Ok(Err(error)) if is_closed_pipe(&error) => return Exit::Answered.into(),
        // Only this kind has several lines, such as a compiler's.
        Ok(Err(error)) if matches!(error.downcast_ref(), Some(TestError::Refused { .. })) => {
            error.to_string().lines().map(printable).collect::<Vec<_>>().join("\n")
        }
        Ok(Err(error)) => printable(&format!("{error:#}")),
        // clap quotes arguments, and those can be file names.
        Err(usage) if usage.use_stderr() => {
            usage.to_string().lines().map(printable).collect::<Vec<_>>().join("\n")
        }
        Err(help) => help.exit(),
    };
    let wants_ascii = std::env::args_os().any(|argument| argument == "--ascii");
    output::remark(&if wants_ascii { complaint.chars().map(ascii).collect() } else { complaint });
    Exit::BadInput.into()
}

fn run(cli: Cli) -> Result<ExitCode> {
    let Some(command) = cli.command else { return interface::run(&cli.interface) };
    let exit = match command {
        Verb::Path(args) => path::run(&args),
        Verb::Place(args) => place::run(&args),
        Verb::Tour(args) => tour::run(&args),
        Verb::Check(Check::Tour { board, closing, check }) => {
            check::tour(board.as_deref(), closing.kind(), &check)
        }
        Verb::Check(Check::Path { operands, check }) => check::path(&operands, &check),
        Verb::Check(Check::Place { board, check }) => check::place(board.as_deref(), &check),
        Verb::Check(Check::Trace(args)) => check_trace::run(&args),
        Verb::Check(Check::Set(args)) => check_set::run(&args),
        Verb::Test(verb) => test::run(&verb),
        Verb::Watch(args) => return watch::run(&args),
        Verb::Distances(args) => distances::run(&args),
        Verb::Render(args) => render::run(&args),
        Verb::Link(args) => link::run(&args),
        Verb::Convert(args) => boards::convert(&args),
        Verb::Generate(args) => generate::run(&args),
        Verb::Boards => boards::list(),
        Verb::Completions { target } => manual::completions(target),
        Verb::Man => manual::man_page(),
    };
    exit.map(ExitCode::from)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
