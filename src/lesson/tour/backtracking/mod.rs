//! Backtracking, plain or by Warnsdorff's rule, as a lesson.

mod lesson;
mod questions;
mod state;
mod story;

pub use state::BacktrackingLesson;
