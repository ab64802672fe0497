//! The three ways to write a square, and the grammar of lists of them.

mod list;
mod size;
mod written;

pub use list::{parse_squares, squares_after_heading};
pub use size::{parse_side, parse_size};
pub use written::{ParseSquareError, Written};

use crate::board::{Board, Piece, Square, column_name};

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
}

impl Notation {
    pub fn next(self) -> Self {
        match self {
            Self::Chess => Self::Xy,
            Self::Xy => Self::Rc,
            Self::Rc => Self::Chess,
        }
    }

    pub fn on(self, board: &Board) -> Namer {
        Namer { notation: self, height: board.height(), piece: board.piece() }
    }
}

/// Names the squares and the piece of one board. Rows count from the top, hence the height.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Namer {
    notation: Notation,
    height: u16,
    piece: Piece,
}

impl Namer {
    pub fn piece(self) -> Piece {
        self.piece
    }

    /// The two numbers of a square, in a notation that has numbers.
    pub fn numbers(self, square: Square) -> Option<[i32; 2]> {
        let (x, y) = (i32::from(square.x()), i32::from(square.y()));
        match self.notation {
            Notation::Chess => None,
            Notation::Xy => Some([x, y]),
            Notation::Rc => Some([i32::from(self.height) - y, x + 1]),
        }
    }

    pub fn name(self, square: Square) -> String {
        match self.numbers(square) {
            None => square.to_string(),
            Some([x, y]) if self.notation == Notation::Xy => format!("[{x},{y}]"),
            Some([row, column]) => format!("({row},{column})"),
        }
    }

    pub fn join(self, squares: impl IntoIterator<Item = Square>, separator: &str) -> String {
        squares.into_iter().map(|square| self.name(square)).collect::<Vec<_>>().join(separator)
    }

    pub fn column_label(self, x: u16) -> String {
        match self.notation {
            Notation::Chess => column_name(x),
            Notation::Xy => x.to_string(),
            Notation::Rc => (x + 1).to_string(),
        }
    }

    pub fn rank_label(self, y: u16) -> String {
        match self.notation {
            Notation::Chess => y + 1,
            Notation::Xy => y,
            Notation::Rc => self.height - y,
        }
        .to_string()
    }
}
