//! `knightlab [BOARD | FOLDER]`: everything is checked here, before the terminal is touched.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};

use super::args::{BoardArgs, InterfaceArgs};
use super::input::{Input, Unreadable};
use crate::format::ReadErrorKind;
use crate::store::Source;
use crate::tui::{self, Opening, Options};

pub fn run(args: &InterfaceArgs) -> Result<ExitCode> {
    let operand = args.board.as_deref();
    let folder = operand.map(PathBuf::from).filter(|path| path.is_dir());
    let (input, opening) = match folder {
        Some(folder) => (Input::load(None, &args.input)?, Opening::Menu(folder)),
        None => match Input::load(operand, &args.input) {
            Ok(input) => (input, Opening::Board),
            Err(error) => {
                let source = matrix_to_ask_about(&error, &args.input).ok_or(error)?;
                (Input::load(None, &args.input)?, Opening::Matrix(source))
            }
        },
    };

    let has_keyboard = io::stdin().is_terminal() || operand.is_some_and(|board| board == "-");
    if !io::stdout().is_terminal() || !has_keyboard {
        bail!(
            "the interface needs a terminal; without one, use 'knightlab path' or 'knightlab place'"
        );
    }
    let options = Options {
        loaded: input.loaded,
        opening,
        algorithm: args.algorithm.algorithm(),
        notation: args.input.notation.unwrap_or_default(),
    };
    tui::run(options, args.look.theme, args.look.ascii)
}

/// The interface can ask what 1 means, if it can then read the file again and have it as asked.
fn matrix_to_ask_about(error: &anyhow::Error, args: &BoardArgs) -> Option<Source> {
    let Unreadable { origin, error } = error.downcast_ref()?;
    let can_reread = matches!(origin, Source::File(path) if path.is_file());
    (error.kind() == ReadErrorKind::NeedsOnes && can_reread && args.forbid.is_empty())
        .then(|| origin.clone())
}
