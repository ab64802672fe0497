//! The judgement of an answer to either puzzle.

use std::fmt;

use crate::board::{Board, Square};
use crate::notation::{
    Namer, Notation, ParseSquareError, Written, parse_squares, squares_after_heading,
};
use crate::text::counted;

/// The first thing that makes an answer illegal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// A path with no squares.
    Empty,
    /// A square that is not on the board.
    OffBoard(Square),
    /// A knight on a forbidden square.
    Forbidden(Square),
    /// The path starts here instead of at the start.
    WrongStart(Square),
    /// The path ends here instead of at the end.
    WrongEnd(Square),
    /// Two squares in a row that are not a knight's move apart.
    NotAMove(Square, Square),
    /// Two knights on one square.
    Repeated(Square),
    /// Two knights that attack each other.
    Attack(Square, Square),
}

impl Fault {
    pub(crate) fn squares(self) -> Vec<Square> {
        match self {
            Self::Empty | Self::OffBoard(_) => vec![],
            Self::Forbidden(at)
            | Self::WrongStart(at)
            | Self::WrongEnd(at)
            | Self::Repeated(at) => {
                vec![at]
            }
            Self::NotAMove(one, other) | Self::Attack(one, other) => vec![one, other],
        }
    }

    /// Why no knight can stand on `square`, if none can.
    pub(crate) fn of_square(board: &Board, square: Square) -> Option<Self> {
        if !board.contains(square) {
            Some(Self::OffBoard(square))
        } else if !board.is_open(square) {
            Some(Self::Forbidden(square))
        } else {
            None
        }
    }
}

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
        let bare = squares_after_heading(text).trim();
        if bare == "-1" || bare.eq_ignore_ascii_case("none") || text.starts_with("=> No path") {
            return Ok(Self::Nothing);
        }
        if let Ok(count) = bare.parse() {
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

    /// The first and last of the squares that are on the board.
    pub fn ends(&self) -> Option<(Square, Square)> {
        let mut on_board = self.squares().iter().copied().filter(|&at| at != Self::NOWHERE);
        let first = on_board.next()?;
        Some((first, on_board.next_back().unwrap_or(first)))
    }
}

/// Whether an answer is legal, and whether it is the best. It prints as the reason.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    /// The ends that a path was judged between. A placement has none.
    pub(crate) ends: Option<(Square, Square)>,
    pub(crate) claim: Claim,
    /// With the index of the square at which it shows.
    pub(crate) fault: Option<(usize, Fault)>,
    pub(crate) best: Option<usize>,
    pub(crate) chess: Namer,
}

impl Verdict {
    /// Whether the answer keeps the rules, best or not.
    pub fn is_legal(&self) -> bool {
        match (&self.claim, self.best) {
            (Claim::Squares { .. }, _) => self.fault.is_none(),
            (Claim::Count(moves), Some(best)) if self.ends.is_some() => *moves >= best,
            (Claim::Count(knights), Some(best)) => *knights <= best,
            (Claim::Count(_), None) => false,
            (Claim::Nothing, _) => self.is_as_good_as_the_best(),
        }
    }

    /// Whether the answer is legal and nothing beats it.
    pub fn is_optimal(&self) -> bool {
        self.is_legal() && self.is_as_good_as_the_best()
    }

    /// What makes the answer illegal.
    pub fn fault(&self) -> Option<Fault> {
        self.fault.map(|(_, fault)| fault)
    }

    /// The fewest moves or the most knights. `None` means that there is no path.
    pub fn best(&self) -> Option<usize> {
        self.best
    }

    /// The moves or knights of the answer. `None` says that there is no path.
    pub(crate) fn given(&self) -> Option<usize> {
        match (&self.claim, self.ends) {
            (Claim::Count(count), _) => Some(*count),
            (Claim::Nothing, Some(_)) => None,
            (claim, Some(_)) => Some(claim.squares().len().saturating_sub(1)),
            (claim, None) => Some(claim.squares().len()),
        }
    }

    fn is_as_good_as_the_best(&self) -> bool {
        self.given() == self.best
    }

    /// What was judged, and the reason.
    pub(crate) fn sentence(&self, namer: Namer) -> String {
        let noun = if self.ends.is_some() { "move" } else { "knight" };
        let given = self.given().map_or("No path".to_owned(), |given| counted(given, noun));
        let ends =
            self.ends.map(|(from, to)| format!(" from {} to {}", namer.name(from), namer.name(to)));
        format!("{given}{}: {}.", ends.unwrap_or_default(), self.reason(namer))
    }

    pub(crate) fn reason(&self, namer: Namer) -> String {
        if let Some((index, fault)) = self.fault {
            return format!("illegal, as {}", self.describe(index, fault, namer));
        }
        let Some(best) = self.best else {
            let word = if self.is_optimal() { "correct" } else { "wrong" };
            return format!("{word}, as there is no path");
        };
        let (moves, knights) = (counted(best, "move"), counted(best, "knight"));
        let enough = if best == 1 { "is enough" } else { "are enough" };
        match (self.ends.is_some(), self.is_legal(), self.is_optimal()) {
            (true, _, true) => format!("optimal, as no path is shorter than {moves}"),
            (true, true, _) => format!("legal, but {moves} {enough}"),
            (true, false, _) => format!("wrong, as the shortest path has {moves}"),
            (false, _, true) => format!("optimal, as there is room for no more than {knights}"),
            (false, true, _) => format!("legal, but there is room for {knights}"),
            (false, false, _) => format!("wrong, as there is room for no more than {knights}"),
        }
    }

    fn describe(&self, index: usize, fault: Fault, namer: Namer) -> String {
        let name = |square| namer.name(square);
        let place = match self.ends {
            Some(_) if index > 0 => format!(" (move {index})"),
            _ => String::new(),
        };
        let (start, end) = self.ends.map(|(from, to)| (name(from), name(to))).unwrap_or_default();
        match fault {
            Fault::Empty => "the path has no squares".to_owned(),
            Fault::OffBoard(at) => match &self.claim {
                Claim::Squares { off_board: Some(reason), .. } => format!("{reason}{place}"),
                _ => format!("{} is off the board{place}", name(at)),
            },
            Fault::Forbidden(at) => format!("{} is forbidden{place}", name(at)),
            Fault::WrongStart(at) => format!("the path starts on {}, not {start}", name(at)),
            Fault::WrongEnd(at) => format!("the path ends on {}, not {end}", name(at)),
            Fault::NotAMove(from, to) => {
                format!("{} to {} is not a knight's move{place}", name(from), name(to))
            }
            Fault::Repeated(at) => format!("{} is listed twice", name(at)),
            Fault::Attack(one, other) => {
                format!("{} and {} attack each other", name(one), name(other))
            }
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason(self.chess))
    }
}
