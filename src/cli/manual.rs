//! Shell completions and the man page, both made from the argument definitions.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Exit;
use super::args::{Cli, CompletionTarget};

pub fn completions(target: CompletionTarget) -> Result<Exit> {
    let shell = match target {
        CompletionTarget::Bash => Shell::Bash,
        CompletionTarget::Elvish => Shell::Elvish,
        CompletionTarget::Fish => Shell::Fish,
        CompletionTarget::Powershell => Shell::PowerShell,
        CompletionTarget::Zsh => Shell::Zsh,
        CompletionTarget::Man => return man_page(),
    };
    // The generator panics if its writer fails, as a closed pipe would.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "knightlab", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Answered)
}

/// One page that covers every command, so that there is one file to install.
pub fn man_page() -> Result<Exit> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let mut out = io::stdout().lock();
    let page = Man::new(program.clone());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_options_section(&mut out)?;
    describe_commands(&program, &mut out)?;
    writeln!(out, ".SH EXAMPLES AND EXIT CODES")?;
    for text in [program.get_before_help(), program.get_after_help()].into_iter().flatten() {
        write_verbatim(&format!("{text}\n\n"), &mut out)?;
    }
    Ok(Exit::Answered)
}

fn describe_commands(parent: &clap::Command, out: &mut impl Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            describe_commands(command, out)?;
        } else {
            writeln!(out, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
            write_verbatim(&command.clone().term_width(72).render_help().to_string(), out)?;
        }
    }
    Ok(())
}

fn write_verbatim(text: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, ".nf")?;
    for line in text.lines() {
        writeln!(out, "\\&{}", line.replace('-', "\\-").replace('\'', "\\(aq"))?;
    }
    writeln!(out, ".fi")
}
