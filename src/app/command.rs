//! Everything that the user can ask for. Keys, the palette and clicks all give these.

use crate::board::Piece;
use crate::format::Ones;
use crate::lesson::Direction;
use crate::puzzle::{Algorithm, Puzzle};

/// The keymap has the name and the keys of each. In text, a command is written as its key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// The cursor, by columns right and ranks up.
    Move(i16, i16),
    GoTo,
    ZoomIn,
    ZoomOut,
    NextNotation,
    MarkStart,
    MarkEnd,
    Forbid,
    ChoosePiece,
    SetPiece(Piece),
    Undo,
    Redo,

    NextPuzzle,
    SetPuzzle(Puzzle),
    NextAlgorithm,
    SetAlgorithm(Algorithm),
    Solve,
    Browse(Direction),
    Hop,
    ShowNumbers,
    ShowProof,
    ToggleClosed,
    Check,
    /// Out of whatever is innermost: a dialog, work that is under way, an activity or an answer.
    Back,

    Play,
    NextChallenge,
    HandIn,
    PlaySquare,
    Aim(Direction),
    GiveHint,
    ClaimNone,
    ShowBest,

    Predict,
    Answer,
    MarkSquare,
    Yes,
    No,

    Watch,
    Run,
    Compare,
    Vary,
    /// A run of what has just been chosen.
    Begin {
        is_race: bool,
    },
    Seek(Seek),
    NextLine,
    Faster,
    Slower,
    ShowTree,
    Follow,
    NextRival,
    /// The user's own search.
    Record,
    ShowFault,

    OpenMenu,
    Save,
    SaveAs,
    Export,
    NewBoard,
    Describe,
    CopyLink,
    Paste,
    OpenPalette,
    ShowHelp,
    Quit,
    Interrupt,
    Suspend,

    Confirm,
    Up,
    Down,
    /// A click on this row of a list.
    Choose(usize),
    NewLine,
    Recall,
    DeleteCopy,
    ReadOnesAs(Ones),
}

/// Where to go in a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seek {
    Forward,
    Backward,
    NextMilestone,
    PreviousMilestone,
    First,
    Last,
}

/// Commands that matter now, and what they do in a word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub commands: Vec<Command>,
    pub does: &'static str,
}

impl Hint {
    pub fn new(commands: &[Command], does: &'static str) -> Self {
        Self { commands: commands.to_vec(), does }
    }
}

impl Command {
    pub fn hint(self, does: &'static str) -> Hint {
        Hint::new(&[self], does)
    }
}
