//! What the colours, characters and lines stand for.

use super::{Cell, Stroke};
use crate::board::Marks;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sample {
    Cell(Cell),
    Line(Stroke),
    Start,
    End,
    /// A square that the piece could move to.
    Dot,
    Cursor,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LegendEntry {
    pub sample: Sample,
    pub meaning: String,
}

impl LegendEntry {
    pub fn new(sample: Sample, meaning: &str) -> Self {
        Self { sample, meaning: meaning.to_owned() }
    }

    pub fn of(cell: impl Into<Cell>, meaning: &str) -> Self {
        Self::new(Sample::Cell(cell.into()), meaning)
    }

    pub fn of_marks(marks: Marks) -> impl Iterator<Item = Self> {
        let start = marks.start.map(|_| Self::new(Sample::Start, "start"));
        start.into_iter().chain(marks.end.map(|_| Self::new(Sample::End, "end")))
    }
}
