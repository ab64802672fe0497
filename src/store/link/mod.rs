//! A lesson in the part of an address after `#`.
//!
//! That is the version, a dot, and then JSON, packed with zlib and written in URL-safe base 64.
//! The checksum of zlib tells a link that was cut or changed.

mod json;
#[cfg(any(test, target_family = "wasm"))]
mod read;
#[cfg(test)]
mod tests;
mod write;

use super::{Challenge, Loaded};
use crate::board::Board;
use crate::notation::Notation;
use crate::puzzle::Method;

const VERSION: u32 = 1;
const MOST_CHARACTERS: usize = 30_000;
const MOST_JSON_BYTES: usize = 2 << 20;
pub const MOST_BOARDS: usize = 100;
/// Of a board in a browser, and so in a link.
const LONGEST_SIDE: u16 = 256;

#[derive(Debug, Clone, Default)]
pub struct Link {
    /// Without one, the first challenge that is unsolved is opened.
    pub board: Option<Loaded>,
    pub set: Vec<Challenge>,
    pub method: Option<Method>,
    pub view: View,
    pub notation: Notation,
}

/// What is shown of a board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum View {
    /// A challenge opens in play.
    #[default]
    Board,
    Answer,
    Play,
    Run {
        step: u64,
        rival: Option<Method>,
    },
}

pub fn check_size(width: u16, height: u16) -> Result<(), String> {
    if width.max(height) > LONGEST_SIDE {
        return Err(format!(
            "a browser takes boards up to {LONGEST_SIDE}×{LONGEST_SIDE}, and this is \
             {width}×{height}; the installed knightlab takes up to 4,096×4,096"
        ));
    }
    Ok(())
}

pub fn check_board(board: &Board) -> Result<(), String> {
    check_size(board.width(), board.height())
}
