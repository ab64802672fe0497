//! The syllabus of each puzzle.

use super::path::PathSyllabus;
use super::placement::PlacementSyllabus;
use super::syllabus::Syllabus;
use super::tour::TourSyllabus;
use crate::puzzle::Puzzle;

pub fn syllabus(puzzle: Puzzle) -> &'static dyn Syllabus {
    match puzzle {
        Puzzle::Path => &PathSyllabus,
        Puzzle::Placement => &PlacementSyllabus,
        Puzzle::Tour => &TourSyllabus,
    }
}
