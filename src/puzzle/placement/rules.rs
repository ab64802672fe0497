//! What makes a placement legal, and the best.

use super::solve;
use crate::board::{Board, Plane, Square};
use crate::cancel::{Cancel, Stopped};
use crate::notation::Namer;
use crate::puzzle::{Best, Fault, Rules, Standing};

/// The one rule of a placement: no piece attacks another.
pub struct AtPeace;

impl Rules for AtPeace {
    fn noun(&self) -> &'static str {
        "placement"
    }

    fn best(&self, board: &Board, cancel: &Cancel) -> Result<Best, Stopped> {
        Ok(Best::Size(solve(board, cancel)?.count()))
    }

    fn first_fault(&self, board: &Board, squares: &[Square]) -> Option<(usize, Fault)> {
        let mut placed = Plane::filled(board.layout(), false);
        squares.iter().enumerate().find_map(|(index, &square)| {
            let fault = Fault::of_square(board, square).or_else(|| {
                if std::mem::replace(&mut placed[square], true) {
                    return Some(Fault::Repeated { square });
                }
                let attacker = board.moves_from(square).find(|&other| placed[other]);
                attacker.map(|attacker| Fault::Attack { earlier: attacker, later: square })
            });
            fault.map(|fault| (index, fault))
        })
    }

    fn size(&self, squares: Option<&[Square]>) -> Option<usize> {
        Some(squares.map_or(0, <[Square]>::len))
    }

    fn is_better(&self, pieces: usize, other: usize) -> bool {
        pieces > other
    }

    fn subject(&self, pieces: Option<usize>, namer: Namer) -> String {
        namer.piece().counted(pieces.unwrap_or(0))
    }

    fn reason(&self, standing: Standing, best: Option<usize>, namer: Namer) -> String {
        let most = self.subject(best, namer);
        match standing {
            Standing::Optimal => format!("optimal, as there is room for no more than {most}"),
            Standing::Legal => format!("legal, but there is room for {most}"),
            _ => format!("wrong, as there is room for no more than {most}"),
        }
    }
}
