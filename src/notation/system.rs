//! The notations, and how each counts.

use crate::listed::listed;

listed! {
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    #[cfg_attr(feature = "app", derive(clap::ValueEnum))]
    pub enum Notation {
        /// b4: column letter, then rank
        #[default]
        Chess,
        /// x,y from 0, bottom left first
        Xy,
        /// row,column from 1, top left first
        Rc,
        /// row,column from 0, top left first
        Rc0,
        /// x,y from 0, top left first, as in Moving AI scenarios
        Movingai,
        /// one number: 0 is a1, then along the ranks
        Index,
    }
}

/// How two numbers give a square.
#[derive(Debug, Clone, Copy)]
pub(super) struct Axes {
    /// The number of the first row and the first column.
    pub first: i32,
    pub is_from_top: bool,
    pub is_row_first: bool,
}

impl Axes {
    /// Turns (across, along) into the order of writing, and back.
    pub fn ordered<T>(self, [across, along]: [T; 2]) -> [T; 2] {
        if self.is_row_first { [along, across] } else { [across, along] }
    }

    /// Turns a rank from 0 into a row from 0, and back.
    pub fn flipped(self, y: i32, height: u16) -> i32 {
        if self.is_from_top { (i32::from(height) - 1).saturating_sub(y) } else { y }
    }
}

impl Notation {
    /// A notation without pairs of its own reads them as x and y.
    pub(super) fn axes(self) -> Axes {
        let (first, is_from_top, is_row_first) = match self {
            Self::Chess | Self::Xy | Self::Index => (0, false, false),
            Self::Rc => (1, true, true),
            Self::Rc0 => (0, true, true),
            Self::Movingai => (0, true, false),
        };
        Axes { first, is_from_top, is_row_first }
    }

    /// As `--notation` has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::Xy => "xy",
            Self::Rc => "rc",
            Self::Rc0 => "rc0",
            Self::Movingai => "movingai",
            Self::Index => "index",
        }
    }

    /// Round and round.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// One sentence that names it and says how it counts.
    pub fn description(self) -> &'static str {
        match self {
            Self::Chess => "Notation chess: column letter and rank, with a1 at the bottom left.",
            Self::Xy => "Notation xy: [x,y] from 0, with [0,0] at the bottom left.",
            Self::Rc => "Notation rc: (row,column) from 1, with (1,1) at the top left.",
            Self::Rc0 => "Notation rc0: (row,column) from 0, with (0,0) at the top left.",
            Self::Movingai => "Notation movingai: [x,y] from 0, with [0,0] at the top left.",
            Self::Index => "Notation index: one number, from 0 at the bottom left along the ranks.",
        }
    }
}
