//! Answers as text.

use crate::board::{Board, Square};
use crate::notation::{Notation, ParseSquareError, Written, parse_squares, squares_after_heading};

/// An answer as someone gave it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Claim {
    /// `none` or `-1`: there is no path.
    Nothing,
    /// A number of moves or knights, without the squares.
    Count(usize),
    Squares {
        squares: Vec<Square>,
        /// Why the first square that is off the board is so, in the notation that it was typed in.
        /// Numbers such as `[-1,2]` have no [`Square`], and stand in `squares` as `NOWHERE`.
        off_board: Option<String>,
    },
}

impl Claim {
    const NOWHERE: Square = Square::new(u16::MAX, u16::MAX);

    /// Reads an answer. `numbers` gives the notation of numeric squares, or refuses them.
    pub fn parse<E: From<ParseSquareError>>(
        text: &str,
        board: &Board,
        numbers: impl Fn(Written) -> Result<Notation, E>,
    ) -> Result<Self, E> {
        let bare = squares_after_heading(text).trim().to_ascii_lowercase();
        let says_no_path = text
            .trim_start_matches(['=', '>', ' '])
            .get(..7)
            .is_some_and(|head| head.eq_ignore_ascii_case("no path"));
        if bare == "-1" || bare == "none" || says_no_path {
            return Ok(Self::Nothing);
        }
        if let Some(count) = parse_count(&bare) {
            return Ok(Self::Count(count));
        }
        let (mut squares, mut off_board) = (Vec::new(), None);
        for written in parse_squares(text)? {
            squares.push(written.on(board, numbers(written)?).unwrap_or_else(|reason| {
                off_board.get_or_insert(reason);
                Self::NOWHERE
            }));
        }
        Ok(Self::Squares { squares, off_board })
    }

    pub fn of(squares: &[Square]) -> Self {
        Self::Squares { squares: squares.to_vec(), off_board: None }
    }

    pub fn squares(&self) -> &[Square] {
        match self {
            Self::Squares { squares, .. } => squares,
            _ => &[],
        }
    }

    pub fn is_all_on_the_board(&self) -> bool {
        !matches!(self, Self::Squares { off_board: Some(_), .. })
    }

    /// The first and last of the squares that are on the board.
    pub fn ends(&self) -> Option<(Square, Square)> {
        let mut on_board = self.squares().iter().copied().filter(|&at| at != Self::NOWHERE);
        let first = on_board.next()?;
        Some((first, on_board.next_back().unwrap_or(first)))
    }
}

/// `6`, `6 moves` or `20,000`, which is how counts are printed and an unlikely lone square.
fn parse_count(text: &str) -> Option<usize> {
    let number = text.trim_end_matches('s').trim_end_matches(" move").trim_end_matches(" knight");
    let is_grouped = number.split(',').skip(1).all(|group| group.len() == 3);
    is_grouped.then(|| number.replace(',', "").parse().ok()).flatten()
}
