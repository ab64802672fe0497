//! Judging someone's placement.

use super::solve;
use crate::board::{Board, Plane, Square};
use crate::notation::Notation;
use crate::verdict::{Claim, Fault, Verdict};
use crate::watch::{Stopped, Watch, unwatched};

/// Judges `knights` as a placement. Any largest placement is optimal.
pub fn check_placement(board: &Board, knights: &[Square]) -> Verdict {
    unwatched(|watch| judge(board, Claim::of(knights), watch))
}

pub fn judge(board: &Board, claim: Claim, watch: &Watch) -> Result<Verdict, Stopped> {
    let best = Some(solve(board, watch)?.count());
    let fault = first_fault(board, claim.squares());
    Ok(Verdict { ends: None, claim, fault, best, chess: Notation::Chess.on(board) })
}

fn first_fault(board: &Board, knights: &[Square]) -> Option<(usize, Fault)> {
    let mut placed = Plane::filled(board.layout(), false);
    knights.iter().enumerate().find_map(|(index, &square)| {
        let fault = Fault::of_square(board, square).or_else(|| {
            if std::mem::replace(&mut placed[board.layout().slot(square)], true) {
                return Some(Fault::Repeated { square });
            }
            let attacker = board.moves_from(square).find(|&other| placed.at(other));
            attacker.map(|attacker| Fault::Attack { earlier: attacker, later: square })
        });
        fault.map(|fault| (index, fault))
    })
}
