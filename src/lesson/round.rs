//! One try at a game, with its hints and its verdict drawn over it.

use super::game::{Evaluation, Game, IllegalMove};
use crate::board::Square;
use crate::notation::Namer;
use crate::scene::{
    Caption, Cell, Highlight, LegendEntry, LineSet, Role, Scene, Stroke, Tone, Viewpoint, pass_on,
};

const MOST_HINTS: usize = 3;

pub struct Round {
    game: Box<dyn Game>,
    /// Of the present position, once a worker has made it.
    evaluation: Option<Evaluation>,
    /// How many have been asked for in the present position.
    hints: usize,
    illegal: Option<IllegalMove>,
    claims_none: bool,
}

impl Round {
    pub fn new(game: Box<dyn Game>) -> Self {
        Self { game, evaluation: None, hints: 0, illegal: None, claims_none: false }
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn is_over(&self) -> bool {
        self.claims_none || self.game.is_over()
    }

    pub fn claims_none(&self) -> bool {
        self.claims_none
    }

    pub fn is_won(&self) -> bool {
        self.evaluation.is_some_and(|Evaluation { best, reachable, is_decided, .. }| match best {
            None => self.claims_none && is_decided,
            Some(_) => !self.claims_none && self.game.is_over() && reachable == best,
        })
    }

    pub fn evaluation(&self) -> Option<Evaluation> {
        self.evaluation
    }

    pub fn accept(&mut self, evaluation: Evaluation) {
        self.evaluation = Some(evaluation);
    }

    /// Tells whether the position changed.
    pub fn play(&mut self, at: Square, namer: Namer) -> bool {
        self.illegal = self.game.play(at, namer).err();
        if self.illegal.is_none() {
            self.forget();
        }
        self.illegal.is_none()
    }

    /// A claim is taken back like a move. `None` if there is neither.
    pub fn take_back(&mut self) -> Option<Square> {
        let here = || self.game.position().unwrap_or(Square::new(0, 0));
        let at = if self.claims_none { here() } else { self.game.take_back()? };
        self.forget();
        Some(at)
    }

    fn forget(&mut self) {
        (self.evaluation, self.hints, self.illegal, self.claims_none) = (None, 0, None, false);
    }

    pub fn claim_none(&mut self) {
        (self.claims_none, self.illegal) = (true, None);
    }

    pub fn ask_for_hint(&mut self) {
        (self.hints, self.illegal) = (MOST_HINTS.min(self.hints + 1), None);
    }

    /// The square that the last hint names.
    pub fn suggestion(&self) -> Option<Square> {
        self.evaluation?.next.filter(|_| self.hints == MOST_HINTS && !self.is_over())
    }

    /// The index of the square that lost the best, once the game is over or a hint has told.
    fn lost_at(&self) -> Option<usize> {
        let is_told = self.game.is_over() || self.hints > 1;
        self.evaluation?.lost_at.filter(|_| is_told && !self.claims_none)
    }

    fn is_at_fault(&self, at: Square) -> bool {
        self.illegal.as_ref().is_some_and(|illegal| illegal.at == at)
            || self.lost_at().is_some_and(|index| self.game.played()[index] == at)
    }

    fn ending(&self, evaluation: Evaluation, namer: Namer) -> Caption {
        let way = self.game.way().unwrap_or_default();
        let text = match (self.claims_none, evaluation.best) {
            (false, _) => self.game.verdict(evaluation, namer),
            (true, Some(_)) if evaluation.reachable.is_none() => {
                format!("No: there is a {way}, though what you have played leads to none.")
            }
            (true, Some(_)) => format!("No: there is a {way}."),
            (true, None) if evaluation.is_decided => format!("There is no {way}."),
            (true, None) => format!("The search could not tell whether there is a {way}."),
        };
        Caption::new(text).toned(if self.is_won() { Tone::Good } else { Tone::Bad })
    }
}

impl Clone for Round {
    fn clone(&self) -> Self {
        Self { game: self.game.boxed_clone(), illegal: self.illegal.clone(), ..*self }
    }
}

impl Scene for Round {
    pass_on!(game: marks, panels, inspect);

    fn cell(&self, at: Square) -> Cell {
        let cell = self.game.cell(at);
        match at {
            _ if self.is_at_fault(at) => Cell { role: Role::Fault, ..cell },
            _ if self.suggestion() == Some(at) => Role::Deciding.into(),
            _ => cell,
        }
    }

    fn forbidden_cell(&self, at: Square) -> Cell {
        if self.is_at_fault(at) { Role::Fault } else { Role::Forbidden }.into()
    }

    fn dots(&self) -> Option<Vec<Square>> {
        if self.is_over() { Some(Vec::new()) } else { self.game.dots() }
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        let mut lines = self.game.lines(view);
        if let Some(IllegalMove { at, clashes, .. }) = &self.illegal {
            lines.push(LineSet::new(Stroke::Fault, "", clashes.iter().map(|&other| (other, *at))));
        }
        lines
    }

    fn highlights(&self) -> Vec<Highlight> {
        let mut highlights = self.game.highlights();
        highlights.extend(self.suggestion().map(|square| (square, Role::Deciding)));
        highlights.extend(self.lost_at().map(|index| (self.game.played()[index], Role::Fault)));
        highlights
    }

    fn legend(&self, namer: Namer) -> Vec<LegendEntry> {
        let mut legend = self.game.legend(namer);
        legend.extend(self.suggestion().map(|_| LegendEntry::of(Role::Deciding, "hint")));
        legend.extend(self.lost_at().map(|_| LegendEntry::of(Role::Fault, "the first mistake")));
        legend.extend(self.illegal.as_ref().map(|_| LegendEntry::of(Role::Fault, "not allowed")));
        legend
    }

    fn caption(&self, namer: Namer) -> Caption {
        match (&self.illegal, self.evaluation) {
            (Some(illegal), _) => Caption::new(&illegal.reason).toned(Tone::Bad),
            _ if !self.is_over() && self.hints == 0 => self.game.caption(namer),
            (_, None) => Caption::new("Working it out…").toned(Tone::Pending),
            (_, Some(evaluation)) if self.is_over() => self.ending(evaluation, namer),
            (_, Some(evaluation)) => {
                let hint = &self.game.hints(evaluation, namer)[self.hints - 1];
                Caption::new(format!("Hint {} of {MOST_HINTS}: {hint}", self.hints))
                    .toned(Tone::Pending)
            }
        }
    }
}
