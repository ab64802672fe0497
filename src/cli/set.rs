//! A set of challenges: the boards of a folder, or one board.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::args::BoardArgs;
use super::input::Input;
use super::output::remark;
use crate::puzzle::Puzzle;
use crate::store::{Challenge, board_files, folder, shown};

/// What `--play` plays. Without a board of the user's it is empty, for the built-in challenges.
pub fn to_play(
    operands: &[OsString],
    input: Input,
    is_puzzle_asked: bool,
    args: &BoardArgs,
) -> Result<Vec<Challenge>> {
    match operands {
        [folder] if Path::new(folder).is_dir() => {
            ensure!(!is_puzzle_asked, "in a set, each file names its puzzle, as in 'puzzle: tour'");
            load(folder, args)
        }
        [] if args.size.is_none() && args.forbid.is_empty() && !is_puzzle_asked => Ok(Vec::new()),
        _ => Ok(vec![challenge(input)?]),
    }
}

/// There is at least one, and they are in the order of their names.
pub fn load(operand: &OsStr, args: &BoardArgs) -> Result<Vec<Challenge>> {
    let folder = Path::new(operand);
    if !folder.is_dir() {
        return Ok(vec![challenge(Input::load(Some(operand), args)?)?]);
    }
    let mut files = board_files(folder).with_context(|| shown(folder))?;
    files.retain(|file| file.is_file() && !is_hand_in_or_marks(file));
    ensure!(!files.is_empty(), "{} has no board", shown(folder));
    let mut set: Vec<Challenge> = Vec::new();
    for file in files {
        let input = Input::load(Some(file.as_os_str()), args);
        let new = challenge(
            input.context("each file of a set must be a board, so mend or move this one")?,
        )?;
        match set.iter().find(|old| old.id == new.id) {
            Some(old) => remark(&format!(
                "note: {} is left out, as it repeats {}",
                shown(&file),
                old.loaded.name()
            )),
            None => set.push(new),
        }
    }
    Ok(set)
}

fn is_hand_in_or_marks(file: &Path) -> bool {
    let mut head = Vec::new();
    File::open(file).and_then(|own| own.take(100).read_to_end(&mut head)).ok();
    folder::is_hand_in(&head) || folder::is_marks(&head)
}

pub fn challenge(mut input: Input) -> Result<Challenge> {
    if input.loaded.puzzle_choice().puzzle == Puzzle::Placement {
        input = input.without_a_mover()?;
    }
    Challenge::of_set(input.loaded).map_err(|cause| anyhow!(cause))
}
