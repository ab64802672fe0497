//! Covering the board with loops and joining them, as a lesson.

mod lesson;
mod questions;
mod state;
mod story;

pub use state::LoopsLesson;
