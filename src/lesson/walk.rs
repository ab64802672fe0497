//! The piece moving along a path or a tour, a move a step.

use std::sync::Arc;

use super::{Lane, Lesson, NumberedRoute, RunFactory, Score, Timeline, Work};
use crate::board::{Marks, Square};
use crate::notation::Namer;
use crate::puzzle::Progress;
use crate::scene::{
    Caption, Cell, Chip, Chips, Highlight, Inspection, LegendEntry, LineSet, Panel, Role, Scene,
    Stroke, Viewpoint,
};
use crate::text::{counted, grouped};

#[derive(Clone)]
pub struct Walk {
    route: Arc<NumberedRoute>,
    marks: Marks,
    moves_made: usize,
}

impl Walk {
    /// `None` if there is no move to make.
    pub fn new(route: &Arc<NumberedRoute>, marks: Marks) -> Option<Self> {
        (route.moves() > 0).then(|| Self { route: Arc::clone(route), marks, moves_made: 0 })
    }

    /// All of the way, as one picture.
    pub fn finished(squares: &[Square], marks: Marks) -> Self {
        let route = Arc::new(NumberedRoute::new(squares));
        Self { moves_made: route.moves(), route, marks }
    }

    pub fn moves(&self) -> usize {
        self.route.moves()
    }

    pub fn into_timeline(self) -> Timeline {
        let lanes = move || vec![Lane::new("walk", None, Box::new(self.clone()))];
        Timeline::new(RunFactory::new(1, lanes))
    }

    fn is_over(&self) -> bool {
        self.moves_made == self.moves()
    }
}

impl Scene for Walk {
    fn cell(&self, at: Square) -> Cell {
        match self.route.place(at) {
            _ if self.focus() == Some(at) && !self.is_over() => Role::Current.into(),
            Some(place) if place as usize <= self.moves_made => {
                Cell::numbered(Role::Route, place).with_piece(self.focus() == Some(at))
            }
            _ => Role::Open.into(),
        }
    }

    fn marks(&self) -> Marks {
        self.marks
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        let up_to = |moves| self.route.moves_in(&view.region, moves);
        vec![
            LineSet::new(Stroke::Route, "", up_to(self.moves_made)),
            LineSet::new(Stroke::Faint, "still to go", up_to(self.moves())),
        ]
    }

    fn highlights(&self) -> Vec<Highlight> {
        let mut highlights = self.route.highlights(Role::Route, self.moves_made);
        highlights.extend(self.focus().map(|square| (square, Role::Current)));
        highlights
    }

    fn legend(&self, namer: Namer) -> Vec<LegendEntry> {
        vec![
            LegendEntry::of(Role::Current, &namer.piece().to_string()),
            LegendEntry::of(Cell::numbered(Role::Route, 0), "after move n"),
        ]
    }

    fn caption(&self, namer: Namer) -> Caption {
        let (piece, all) = (namer.piece(), counted(self.moves(), "move"));
        let name = |place: usize| namer.name(self.route.squares()[place]);
        Caption::new(match self.moves_made {
            _ if self.route.squares().is_empty() => String::new(),
            0 => format!("The {piece} stands on {}, with {all} to make.", name(0)),
            last if self.is_over() => format!("The {piece} has reached {} in {all}.", name(last)),
            made => format!(
                "Move {} of {}: {} to {}.",
                grouped(made),
                grouped(self.moves()),
                name(made - 1),
                name(made)
            ),
        })
    }

    fn panels(&self, namer: Namer) -> Vec<Panel> {
        let ahead = &self.route.squares()[self.moves_made..];
        let chips = ahead.iter().map(|&at| Chip::new(namer.name(at), self.cell(at).role));
        let note = counted(self.moves() - self.moves_made, "move");
        vec![Panel::Chips(Chips::list("Still to go", note, ahead.len(), chips))]
    }

    fn inspect(&self, at: Square, _: Namer) -> Inspection {
        let note = match self.route.place(at) {
            Some(0) => "the way starts here".to_owned(),
            Some(place) => format!("move {place} lands here"),
            None => "not on the way".to_owned(),
        };
        Inspection { note, links: None }
    }
}

impl Lesson for Walk {
    fn step(&mut self) -> Progress {
        self.moves_made = self.moves().min(self.moves_made + 1);
        if self.is_over() { Progress::Done } else { Progress::Milestone }
    }

    fn milestone(&self) -> &'static str {
        "move"
    }

    fn focus(&self) -> Option<Square> {
        self.route.squares().get(self.moves_made).copied()
    }

    fn score(&self) -> Score {
        let result = counted(self.moves_made, "move");
        Score { work: Work::Steps(self.moves_made as u64), result, best_so_far: None }
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        0
    }
}
