//! What the colours, characters and lines stand for.

use super::{Cell, Stroke};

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
}
