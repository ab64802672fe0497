use super::layout::MAX_SIDE;
use super::{Square, column_name};
use crate::text::grouped;

/// A size, a square or a share that a [`Board`](super::Board) cannot take.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0 or more than [`Board::MAX_SIDE`](super::Board::MAX_SIDE).
    #[error("a board has 1 to {} squares a side", grouped(MAX_SIDE))]
    #[non_exhaustive]
    BadSize,
    /// The square is not on the board.
    #[error("{}", off_board(*square, *width, *height))]
    #[non_exhaustive]
    OffBoard {
        /// The square that was asked for.
        square: Square,
        /// The board's width.
        width: u16,
        /// The board's height.
        height: u16,
    },
    /// The share of squares to forbid is not a number from 0 to 100.
    #[error("a share is a number from 0 to 100")]
    #[non_exhaustive]
    BadShare,
}

fn off_board(square: Square, width: u16, height: u16) -> String {
    let limits = if square.x() >= width {
        format!("columns a to {}", column_name(width - 1))
    } else {
        format!("ranks 1 to {height}")
    };
    format!("{square} is off the {width}×{height} board ({limits})")
}
