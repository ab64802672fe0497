//! The user's own answer, drawn on the board with its verdict.

use std::collections::HashMap;
use std::sync::Arc;

use super::Summary;
use crate::board::{Board, Square};
use crate::claim::Claim;
use crate::lesson::{Cell, Highlight, Legend, List, Role, Scene, attackers_note, thinned};
use crate::notation::Namer;
use crate::puzzle::path::Ends;
use crate::puzzle::{Fault, Problem, Verdict};
use crate::watch::{Stopped, Watch};

#[derive(Debug)]
pub struct Checked {
    board: Arc<Board>,
    verdict: Verdict,
    /// Where each square comes in the answer.
    order: HashMap<Square, u32>,
    at_fault: Vec<Square>,
}

impl Checked {
    pub fn judge(
        board: &Arc<Board>,
        claim: Claim,
        ends: Option<Ends>,
        watch: &Watch,
    ) -> Result<Self, Stopped> {
        let order = claim.squares().iter().copied().zip(0..).collect();
        let verdict =
            Verdict::judge(board, ends.map_or(Problem::Placement, Problem::Path), claim, watch)?;
        let at_fault = verdict.fault().map(Fault::squares).unwrap_or_default();
        Ok(Self { board: Arc::clone(board), verdict, order, at_fault })
    }

    pub fn summary(&self, namer: Namer, max_items: usize) -> Summary {
        let on_board = self
            .verdict
            .claim
            .squares()
            .iter()
            .take(max_items)
            .filter(|&&at| self.board.contains(at));
        let items: Vec<_> = on_board.map(|&square| namer.name(square)).collect();
        Summary {
            headline: self.verdict.sentence(namer),
            detail: "v checks another answer, Enter shows a best one.".to_owned(),
            is_negative: !self.verdict.is_optimal(),
            list: (!items.is_empty()).then(|| List { heading: "Your answer".to_owned(), items }),
        }
    }

    fn is_path(&self) -> bool {
        self.verdict.problem.ends().is_some()
    }

    fn attackers(&self, at: Square) -> impl Iterator<Item = Square> {
        self.board.moves_from(at).filter(|from| self.order.contains_key(from))
    }
}

impl Scene for Checked {
    fn cell(&self, at: Square) -> Cell {
        let order = self.order.get(&at).copied();
        let role = match order {
            _ if self.at_fault.contains(&at) => Role::Fault,
            Some(_) if self.is_path() => Role::Route,
            Some(_) => Role::Knight,
            None if !self.is_path() && self.attackers(at).next().is_some() => Role::Attacked,
            None => Role::Open,
        };
        Cell { role, number: order.filter(|_| self.is_path()) }
    }

    fn forbidden_cell(&self, at: Square) -> Cell {
        if self.at_fault.contains(&at) { self.cell(at) } else { Role::Forbidden.into() }
    }

    fn legend(&self) -> Legend {
        if self.is_path() {
            &[(Role::Route, "your move n"), (Role::Fault, "first fault")]
        } else {
            &[
                (Role::Knight, "your knight"),
                (Role::Attacked, "attacked"),
                (Role::Fault, "first fault"),
            ]
        }
    }

    fn links(&self, at: Square) -> Vec<Square> {
        if self.is_path() { Vec::new() } else { self.attackers(at).collect() }
    }

    fn link_name(&self) -> &'static str {
        "attackers"
    }

    fn inspect(&self, at: Square, namer: Namer) -> String {
        match self.order.get(&at) {
            _ if !self.is_path() => attackers_note(&self.links(at), namer),
            Some(0) => "your path starts here".to_owned(),
            Some(number) => format!("your move {number} lands here"),
            None => "not on your path".to_owned(),
        }
    }

    fn highlights(&self) -> Vec<Highlight> {
        let role = if self.is_path() { Role::Route } else { Role::Knight };
        let given = thinned(self.verdict.claim.squares().iter()).map(|&at| (at, role));
        given.chain(self.at_fault.iter().map(|&at| (at, Role::Fault))).collect()
    }
}
