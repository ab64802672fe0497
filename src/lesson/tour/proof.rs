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

pub struct NoTourProof {
    board: Board,
    reason: NoTour,
    is_named: Plane<bool>,
}

impl NoTourProof {
    pub fn new(board: &Board, reason: NoTour) -> Self {
        let mut is_named = Plane::filled(board.layout(), false);
        for &square in reason.squares() {
            is_named[board.layout().slot(square)] = true;
        }
        Self { board: board.clone(), reason, is_named }
    }

    /// The meanings of the squares that the reason names, and of those that they are set against.
    fn meanings(&self, namer: Namer) -> [&'static str; 2] {
        match self.reason.cause {
            Cause::Colours(_) => [namer.piece().side_names(self.reason.squares()[0])[0], ""],
            Cause::ForbiddenStart => ["the start", ""],
            Cause::NoMove | Cause::DeadEnds => ["too few moves", ""],
            Cause::CutOff | Cause::Trapped => ["cut off", ""],
            Cause::Shortage { .. } | Cause::Monopoly(_) => {
                ["need two moves each", "can give two at most"]
            }
            Cause::TooFewSquares(_) | Cause::AllTried => ["", ""],
        }
    }

    fn roles(&self) -> [Role; 2] {
        match self.reason.cause {
            Cause::Colours(_) => [Role::Done, Role::Open],
            Cause::Shortage { .. } | Cause::Monopoly(_) => [Role::Fault, Role::Done],
            _ => [Role::Fault, Role::Open],
        }
    }
}

impl Scene for NoTourProof {
    fn cell(&self, at: Square) -> Cell {
        let ([named, other], is_named) = (self.roles(), |at| self.is_named.at(at));
        match self.reason.cause {
            _ if is_named(at) => named,
            Cause::Shortage { .. } | Cause::Monopoly(_)
                if !self.board.moves_from(at).any(is_named) =>
            {
                Role::Open
            }
            _ => other,
        }
        .into()
    }

    fn forbidden_cell(&self, at: Square) -> Cell {
        if self.is_named.at(at) { Role::Fault } else { Role::Forbidden }.into()
    }

    fn marks(&self) -> Marks {
        self.reason.brief.into()
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        /// More would hide the squares.
        const MOST_WITH_LINES: usize = 12;
        let squares = self.reason.squares();
        if squares.len() > MOST_WITH_LINES || matches!(self.reason.cause, Cause::Colours(_)) {
            return Vec::new();
        }
        let from = view.region.surroundings().filter(|&at| self.is_named.at(at));
        let from = from.filter(|&at| self.board.is_open(at));
        let moves = from.flat_map(|at| self.board.moves_from(at).map(move |to| (at, to)));
        let lines = LineSet::new(Stroke::Bond, "their moves", moves);
        Vec::from_iter((!lines.moves.is_empty()).then_some(lines))
    }

    fn highlights(&self) -> Vec<Highlight> {
        let is_thin = self.roles()[0] == Role::Fault;
        let squares = thinned(self.reason.squares().iter()).filter(|_| is_thin);
        squares.map(|&square| (square, Role::Fault)).collect()
    }

    fn legend(&self, namer: Namer) -> Vec<LegendEntry> {
        let entries = self.roles().into_iter().zip(self.meanings(namer));
        let meant = entries.filter(|(_, meaning)| !meaning.is_empty());
        meant.map(|(role, meaning)| LegendEntry::of(role, meaning)).collect()
    }

    fn caption(&self, namer: Namer) -> Caption {
        let none = self.reason.brief.subject(None, namer);
        Caption::new(format!("{none}: {}.", self.reason.words(namer)))
            .briefly(format!("{none}."))
            .toned(Tone::Bad)
    }

    fn inspect(&self, at: Square, _: Namer) -> Inspection {
        let note = format!("has {}", counted(self.board.moves_from(at).count(), "move"));
        Inspection { note, links: None }
    }
}
