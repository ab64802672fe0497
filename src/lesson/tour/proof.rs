//! The reason that there is no tour, drawn on the board.

use crate::board::{Board, Marks, Plane, Square};
use crate::notation::Namer;
use crate::puzzle::Rules;
use crate::puzzle::tour::{Cause, NoTour};
use crate::scene::{
    Caption, Cell, Highlight, Inspection, LegendEntry, LineSet, Role, Scene, Stroke, Tone,
    Viewpoint, thinned,
};
use crate::text::counted;

/// By the moves that they can give.
const SUPPLIERS: [Role; 3] = [Role::Open, Role::FarDone, Role::Done];

pub struct NoTourProof {
    board: Board,
    reason: NoTour,
    is_named: Plane<bool>,
}

impl NoTourProof {
    pub fn new(board: &Board, reason: NoTour) -> Self {
        let mut is_named = Plane::filled(board.layout(), false);
        for &square in reason.squares() {
            is_named[square] = true;
        }
        Self { board: board.clone(), reason, is_named }
    }

    fn is_about_colours(&self) -> bool {
        matches!(self.reason.cause, Cause::Colours(_))
    }

    /// Whether it sets what some squares need against what their neighbours can give.
    fn is_about_supply(&self) -> bool {
        matches!(self.reason.cause, Cause::Shortage { .. } | Cause::Monopoly(_))
    }

    fn named_role(&self) -> Role {
        if self.is_about_colours() { Role::Done } else { Role::Fault }
    }

    /// How many moves a square can give to those that are named.
    fn supply(&self, at: Square) -> usize {
        let most = 2 - usize::from(self.reason.spec.fixed_end() == Some(at));
        self.board.moves_from(at).filter(|&to| self.is_named[to]).count().min(most)
    }
}

impl Scene for NoTourProof {
    fn cell(&self, at: Square) -> Cell {
        match self.is_named[at] {
            true => self.named_role(),
            false if self.is_about_supply() => SUPPLIERS[self.supply(at)],
            false => Role::Open,
        }
        .into()
    }

    fn forbidden_cell(&self, at: Square) -> Cell {
        if self.is_named[at] { Role::Fault } else { Role::Forbidden }.into()
    }

    fn marks(&self) -> Marks {
        self.reason.spec.into()
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        /// More would hide the squares.
        const MOST_WITH_LINES: usize = 12;
        let squares = self.reason.squares();
        if squares.len() > MOST_WITH_LINES || self.is_about_colours() {
            return Vec::new();
        }
        let from = view.region.surroundings().filter(|&at| self.is_named[at]);
        let from = from.filter(|&at| self.board.is_open(at));
        let moves = from.flat_map(|at| self.board.moves_from(at).map(move |to| (at, to)));
        let lines = LineSet::new(Stroke::Bond, "their moves", moves);
        Vec::from_iter((!lines.moves.is_empty()).then_some(lines))
    }

    fn highlights(&self) -> Vec<Highlight> {
        let squares = thinned(self.reason.squares().iter()).filter(|_| !self.is_about_colours());
        squares.map(|&square| (square, Role::Fault)).collect()
    }

    fn legend(&self, namer: Namer) -> Vec<LegendEntry> {
        let meaning = match self.reason.cause {
            Cause::Colours(_) => namer.piece().side_names(self.reason.squares()[0])[0],
            Cause::ForbiddenStart => "the start",
            Cause::NoMove | Cause::DeadEnds => "too few moves",
            Cause::CutOff | Cause::Trapped => "cut off",
            Cause::Shortage { .. } | Cause::Monopoly(_) => "need two moves each",
            Cause::TooFewSquares(_) | Cause::AllTried => return Vec::new(),
        };
        let mut legend = vec![LegendEntry::of(self.named_role(), meaning)];
        if self.is_about_supply() {
            legend.push(LegendEntry::of(SUPPLIERS[2], "can give two"));
            legend.push(LegendEntry::of(SUPPLIERS[1], "can give one"));
        }
        legend
    }

    fn caption(&self, namer: Namer) -> Caption {
        let none = self.reason.spec.subject(None, namer);
        Caption::new(format!("{none}: {}.", self.reason.words(namer)))
            .briefly(format!("{none}."))
            .toned(Tone::Bad)
    }

    fn inspect(&self, at: Square, _: Namer) -> Inspection {
        let note = format!("has {}", counted(self.board.moves_from(at).count(), "move"));
        Inspection { note, links: None }
    }
}
