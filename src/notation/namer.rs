//! Writing squares.

use std::fmt;

use super::{Notation, Written};
use crate::board::{Board, Layout, Piece, Square, column_name};

/// Names the squares and the piece of one board. Most notations depend on its size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Namer {
    notation: Notation,
    width: u16,
    height: u16,
    piece: Piece,
}

impl Notation {
    pub fn on(self, board: &Board) -> Namer {
        self.on_layout(board.layout())
    }

    pub fn on_layout(self, layout: Layout) -> Namer {
        let (width, height, piece) = (layout.width(), layout.height(), layout.piece());
        Namer { notation: self, width, height, piece }
    }
}

impl Namer {
    pub fn piece(self) -> Piece {
        self.piece
    }

    pub fn written(self, square: Square) -> Written {
        match self.notation {
            Notation::Chess => Written::Chess(square),
            Notation::Index => Written::Index(
                i64::from(square.y()) * i64::from(self.width) + i64::from(square.x()),
            ),
            _ => {
                let place = [self.column_number(square.x()), self.rank_number(square.y())];
                let [first, second] = self.notation.axes().ordered(place);
                Written::Numbers(first, second)
            }
        }
    }

    pub fn name(self, square: Square) -> String {
        Name(square, self).to_string()
    }

    /// Of a column and a rank that may lie off the board. Two numbers stand in where the notation
    /// has no name for that.
    pub fn name_point(self, (x, y): (i32, i32)) -> String {
        let axes = self.notation.axes();
        let has_name = |own: &Square| self.notation != Notation::Index || own.x() < self.width;
        let square = x.try_into().ok().zip(y.try_into().ok()).map(|(x, y)| Square::new(x, y));
        let numbers = [x, axes.flipped(y, self.height)].map(|own| own.saturating_add(axes.first));
        match (square.filter(has_name), axes.ordered(numbers)) {
            (Some(square), _) => self.name(square),
            (None, [row, column]) if axes.is_row_first => format!("({row},{column})"),
            (None, [x, y]) => format!("[{x},{y}]"),
        }
    }

    pub fn join(self, squares: impl IntoIterator<Item = Square>, separator: &str) -> String {
        squares.into_iter().map(|square| self.name(square)).collect::<Vec<_>>().join(separator)
    }

    fn column_number(self, x: u16) -> i32 {
        i32::from(x) + self.notation.axes().first
    }

    fn rank_number(self, y: u16) -> i32 {
        let axes = self.notation.axes();
        axes.flipped(y.into(), self.height) + axes.first
    }

    pub(super) fn notation(self) -> Notation {
        self.notation
    }

    pub fn in_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    pub fn column_label(self, x: u16) -> String {
        match self.notation {
            Notation::Chess => column_name(x),
            _ => self.column_number(x).to_string(),
        }
    }

    /// It has no more digits than the height.
    pub fn rank_label(self, y: u16) -> String {
        (self.rank_number(y) + i32::from(self.notation == Notation::Chess)).to_string()
    }
}

/// A square's name that is written straight out: an answer can have millions.
pub struct Name(pub Square, pub Namer);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self(square, namer) = self;
        match namer.written(square) {
            Written::Numbers(row, column) if namer.notation.axes().is_row_first => {
                write!(f, "({row},{column})")
            }
            written => written.fmt(f),
        }
    }
}
