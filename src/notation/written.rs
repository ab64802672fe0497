//! A square as someone wrote it, before a board and a notation give it a place.

use std::fmt;
use std::str::FromStr;

use super::Notation;
use crate::board::{Board, Square};
use crate::text::excerpt;

/// Text that is not a square.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseSquareError(pub(super) String);

impl ParseSquareError {
    pub(super) fn not_a_square(text: &str) -> Self {
        Self(format!("'{}' is not a square; write one as b4 or [1,3]", excerpt(text)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Written {
    Chess(Square),
    /// x and y, or row and column.
    Numbers(i32, i32),
    Index(i64),
}

impl Written {
    /// Reads letters and then digits, such as `b4`.
    pub fn chess(word: &str) -> Option<Square> {
        Self::chess_prefix(word).and_then(|(square, rest)| rest.is_empty().then_some(square))
    }

    /// Reads such a square off the front of `text`, and returns what follows it too.
    pub fn chess_prefix(text: &str) -> Option<(Square, &str)> {
        let (mut column, mut rank, mut length) = (0_u16, 0_u16, 0);
        for letter in text.bytes().take(3).take_while(u8::is_ascii_alphabetic) {
            column = column * 26 + u16::from(letter.to_ascii_lowercase() - b'a') + 1;
            length += 1;
        }
        for digit in text[length..].bytes().take_while(u8::is_ascii_digit) {
            rank = rank.checked_mul(10)?.checked_add(u16::from(digit - b'0'))?;
            length += 1;
        }
        Some((Square::new(column.checked_sub(1)?, rank.checked_sub(1)?), &text[length..]))
    }

    /// Reads a square that someone typed. Unlike `parse`, it takes one number as an index.
    pub fn typed(text: &str) -> Result<Self, ParseSquareError> {
        text.trim().parse().map(Self::Index).or_else(|_| text.parse())
    }

    pub fn is_numeric(self) -> bool {
        !matches!(self, Self::Chess(_))
    }

    /// Its column and rank from 0, which may lie off the board.
    pub fn point(self, board: &Board, notation: Notation) -> (i32, i32) {
        match self {
            Self::Chess(square) => (square.x().into(), square.y().into()),
            Self::Numbers(one, other) => {
                let axes = notation.axes();
                let [x, row] = axes.ordered([one, other]).map(|n| n.saturating_sub(axes.first));
                (x, axes.flipped(row, board.height()))
            }
            Self::Index(index) => {
                let index = index.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
                (index.rem_euclid(board.width().into()), index.div_euclid(board.width().into()))
            }
        }
    }

    /// The square on `board`, or why there is none.
    pub fn on(self, board: &Board, notation: Notation) -> Result<Square, String> {
        let (width, height) = (board.width(), board.height());
        let (axes, (x, y)) = (notation.axes(), self.point(board, notation));
        let span = |side| format!("{} to {}", axes.first, i32::from(side) - 1 + axes.first);
        let limits = match self {
            Self::Chess(square) => {
                return board.slot(square).map(|_| square).map_err(|error| error.to_string());
            }
            Self::Index(index) if notation != Notation::Index => {
                let error = ParseSquareError::not_a_square(&index.to_string());
                return Err(format!("{error}, or choose the notation index"));
            }
            _ if (0..width.into()).contains(&x) && (0..height.into()).contains(&y) => {
                return Ok(Square::new(x as u16, y as u16));
            }
            Self::Index(_) => format!("squares 0 to {}", board.layout().area() - 1),
            Self::Numbers(..) if axes.is_row_first => {
                format!("rows {}, columns {}", span(height), span(width))
            }
            Self::Numbers(..) => format!("x from {}, y from {}", span(width), span(height)),
        };
        Err(format!("{self} is off the {width}×{height} board ({limits})"))
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chess(square) => square.fmt(f),
            Self::Numbers(first, second) => write!(f, "[{first},{second}]"),
            Self::Index(index) => index.fmt(f),
        }
    }
}

impl FromStr for Written {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bare = text.trim();
        let inside = |open, close| bare.strip_prefix(open)?.strip_suffix(close);
        let numbers = || {
            let (first, second) =
                inside('[', ']').or(inside('(', ')')).unwrap_or(bare).split_once(',')?;
            Some(Self::Numbers(first.trim().parse().ok()?, second.trim().parse().ok()?))
        };
        Self::chess(bare)
            .map(Self::Chess)
            .or_else(numbers)
            .ok_or_else(|| ParseSquareError::not_a_square(text))
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse()? {
            Written::Chess(square) => Ok(square),
            Written::Numbers(x, y) => match (x.try_into(), y.try_into()) {
                (Ok(x), Ok(y)) => Ok(Self::new(x, y)),
                _ => Err(ParseSquareError::not_a_square(text)),
            },
            Written::Index(_) => Err(ParseSquareError::not_a_square(text)),
        }
    }
}
