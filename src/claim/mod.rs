//! Answers: what one claims, and how text is read as some.

mod given;
#[cfg(feature = "app")]
mod read;

pub use given::Claim;
#[cfg(feature = "app")]
pub use read::{ClaimedRun, Sought, StatedFigure, StatedSize, Submission, UnreadAnswer};
