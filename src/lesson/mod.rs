//! Runs and answers as scenes: a folder a puzzle, and the timeline that plays a run both ways.

mod catalog;
mod itinerary;
pub mod path;
pub mod placement;
pub mod race;
mod reviewed;
mod run;
mod setting;
mod solution;
mod timeline;
mod walk;

#[cfg(test)]
mod tests;

pub use catalog::{Job, Task, frame, timeline_of};
use itinerary::Itinerary;
pub use run::{Lesson, Score, Work};
pub use setting::Setting;
pub use solution::{Direction, Solution};
pub use timeline::{Beginning, Lane, Timeline};
pub use walk::Walk;
