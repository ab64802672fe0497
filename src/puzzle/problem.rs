//! One question about a board.

use super::Rules;
use super::path::Ends;
use super::placement::AtPeace;

/// A puzzle, with what it needs besides the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    Path(Ends),
    Placement,
}

impl Problem {
    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Path(ends) => ends,
            Self::Placement => &AtPeace,
        }
    }

    #[cfg(feature = "app")]
    pub fn ends(self) -> Option<Ends> {
        match self {
            Self::Path(ends) => Some(ends),
            Self::Placement => None,
        }
    }
}
