//! The arguments that open the interface.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use super::shared::{BoardArgs, LookArgs, Method, algorithms};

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
