//! `knightlab link`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::args::LinkArgs;
use super::exit::Exit;
use super::input::Input;
use super::operands::Operands;
use super::puzzle_choice::{asked_puzzle, choose_puzzle};
use super::set;
use crate::store::{Link, View};

pub fn run(args: &LinkArgs) -> Result<Exit> {
    let fragment = link(args)?.to_fragment().map_err(|cause| anyhow!(cause))?;
    writeln!(io::stdout(), "{}#{fragment}", args.base)?;
    Ok(Exit::Answered)
}

fn link(args: &LinkArgs) -> Result<Link> {
    let is_folder = matches!(&args.operands[..], [only] if Path::new(only).is_dir());
    let named = args.algorithm.algorithm();
    let asked = asked_puzzle(args.puzzle, args.closing, named)?;
    let operands = Operands::parse_for(asked, if is_folder { &[] } else { &args.operands })?;
    let mut input = Input::load(operands.board, &args.input)?;
    operands.mark(&mut input)?;
    let choice = choose_puzzle(args.puzzle, asked, args.closing, &input);
    input.loaded.parsed.file.set_puzzle(choice.into());
    let notation = operands.output_notation(&args.input);
    let method = args.variation.chosen(named, choice.puzzle, notation.on(input.board()))?;

    if is_folder || args.play {
        let is_for_a_run = method.is_some() || args.step.is_some();
        ensure!(!is_for_a_run, "challenges are played, so they take no algorithm and no --step");
        let set = set::to_play(&args.operands, input, asked.is_some(), &args.input)?;
        return Ok(Link { set, notation, ..Link::default() });
    }
    if args.step.is_some() {
        choice.pose(input.board().marks()).map_err(|mark| input.lacks(mark))?;
    }
    let view = args.step.map_or(View::Board, |step| View::Run { step, rival: None });
    Ok(Link { board: Some(input.loaded), set: Vec::new(), method, view, notation })
}
