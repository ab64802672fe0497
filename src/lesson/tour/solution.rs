//! A tour on the board, the reason that there is none, or neither.

use std::sync::Arc;

use super::proof::NoTourProof;
use crate::board::{Board, Marks, Square};
use crate::cancel::{Cancel, Stopped};
use crate::lesson::{BareBoard, NumberedRoute, Solution, Walk};
use crate::notation::Namer;
use crate::puzzle::tour::{TIME_LIMIT, TourOutcome, TourSpec};
use crate::puzzle::{Method, Rules, Search};
use crate::scene::{
    Caption, Cell, Highlight, Inspection, LegendEntry, LineSet, Panel, Role, Scene, Stroke, Tone,
    Viewpoint, along, pass_on,
};
use crate::text::{counted, grouped};

pub struct TourSolution {
    scene: Box<dyn Scene + Send>,
    walk: Option<Walk>,
    is_undecided: bool,
    aside: String,
    is_auto: bool,
}

impl TourSolution {
    pub fn solve(
        board: &Board,
        spec: TourSpec,
        method: Option<Method>,
        cancel: &Cancel,
    ) -> Result<Self, Stopped> {
        let outcome = Search::solve_tour(board, spec, method, TIME_LIMIT, cancel)?;
        let aside = format!("Solved by {}.", method.map_or("auto".to_owned(), Method::name));
        Ok(Self { aside, is_auto: method.is_none(), ..Self::new(board, spec, outcome) })
    }

    pub fn new(board: &Board, spec: TourSpec, outcome: TourOutcome) -> Self {
        let is_undecided = outcome.exists().is_none();
        let (scene, walk): (Box<dyn Scene + Send>, _) = match outcome {
            TourOutcome::Found(tour) => {
                let way = Arc::new(NumberedRoute::new(tour.squares()).closed_if(spec.is_closed()));
                let walk = Walk::new(&way, spec.into());
                (Box::new(DrawnTour { spec, way }), walk)
            }
            TourOutcome::Impossible(reason) => (Box::new(NoTourProof::new(board, reason)), None),
            TourOutcome::Undecided => (Box::new(BareBoard { marks: spec.into() }), None),
        };
        Self { scene, walk, is_undecided, aside: String::new(), is_auto: false }
    }
}

impl Scene for TourSolution {
    pass_on!(scene: cell, forbidden_cell, marks, lines, highlights, legend, panels, inspect);

    fn caption(&self, namer: Namer) -> Caption {
        if !self.is_undecided {
            return self.scene.caption(namer).with_aside(&self.aside).of_auto(self.is_auto);
        }
        let seconds = TIME_LIMIT.as_secs();
        Caption::new(format!(
            "Undecided: {seconds} s found no tour, and no proof that there is none."
        ))
        .toned(Tone::Pending)
    }
}

impl Solution for TourSolution {
    fn walk(&self) -> Option<Walk> {
        self.walk.clone()
    }
}

struct DrawnTour {
    spec: TourSpec,
    way: Arc<NumberedRoute>,
}

/// A square that is reached by move `number` of so many. Its colour tells how early that is.
pub fn visited(number: u32, moves: usize) -> Cell {
    Cell::on_ramp(Role::Done, number, moves)
}

impl Scene for DrawnTour {
    fn cell(&self, at: Square) -> Cell {
        match self.way.place(at).unwrap_or_default() {
            0 => Cell::numbered(Role::Route, 0).with_piece(true),
            number => visited(number, self.way.moves()),
        }
    }

    fn marks(&self) -> Marks {
        self.spec.into()
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        let (squares, moves) = (self.way.squares(), self.way.moves());
        let mut lines =
            vec![LineSet::new(Stroke::Bond, "", self.way.moves_in(&view.region, moves))];
        if self.spec.is_closed() {
            let home = along(squares[moves - 1..].iter().copied());
            lines.push(LineSet::new(Stroke::Route, "the move home", home));
        }
        lines
    }

    fn highlights(&self) -> Vec<Highlight> {
        vec![(self.way.squares()[0], Role::Route)]
    }

    fn legend(&self, _: Namer) -> Vec<LegendEntry> {
        let first = LegendEntry::of(Cell::from(Role::Route).with_piece(true), "first square");
        vec![LegendEntry::of(visited(0, 1), "after move n"), first]
    }

    fn caption(&self, namer: Namer) -> Caption {
        let (squares, moves) = (self.way.squares(), self.way.moves());
        let (first, last) = (namer.name(squares[0]), namer.name(squares[moves]));
        let route =
            if self.spec.is_closed() { "and back".to_owned() } else { format!("to {last}") };
        let (noun, moves) = (self.spec.noun(), counted(moves, "move"));
        Caption::new(format!("A {noun} of {moves}, from {first} {route}.")).toned(Tone::Good)
    }

    fn panels(&self, namer: Namer) -> Vec<Panel> {
        let note = counted(self.way.moves(), "move");
        vec![Panel::Chips(self.way.chips("Tour", note, namer, |at| Some(self.cell(at))))]
    }

    fn inspect(&self, at: Square, namer: Namer) -> Inspection {
        let (squares, place) = (self.way.squares(), self.way.place(at).unwrap_or(0) as usize);
        let arrival = match place {
            0 => "the tour starts here".to_owned(),
            _ => format!("move {} comes from {}", grouped(place), namer.name(squares[place - 1])),
        };
        let onward = squares.get(place + 1).map(|&next| format!("; on to {}", namer.name(next)));
        let near = squares[place.saturating_sub(1)..].iter().copied().take(2 + place.min(1));
        let links = Some(LineSet::new(Stroke::Trail, "in and out", along(near)));
        Inspection { note: arrival + &onward.unwrap_or_default(), links }
    }
}
