//! A scene that is a finished answer: ours, or the user's with its verdict.

use super::Walk;
use crate::notation::Namer;
use crate::puzzle::{Extra, Finding};
use crate::scene::{Caption, Scene, Tone};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Next,
    Previous,
}

pub trait Solution: Scene + Send {
    /// Shows an extra with the answer, if it has that one, and hides any other.
    fn show(&mut self, _extra: Option<Extra>) {}

    /// Whether it is the user's text, with several answers in it.
    fn has_several_runs(&self) -> bool {
        false
    }

    /// Shows the neighbouring answer, round and round, or says why it cannot.
    fn browse(&mut self, _direction: Direction) -> Result<(), &'static str> {
        Err("There is no other answer to show.")
    }

    /// The piece hopping along the answer, if that is a way to go.
    fn walk(&self) -> Option<Walk> {
        None
    }
}

pub fn verdict_caption(finding: &Finding, namer: Namer) -> Caption {
    Caption::new(finding.sentence(namer)).toned(if finding.is_optimal() {
        Tone::Good
    } else {
        Tone::Bad
    })
}
