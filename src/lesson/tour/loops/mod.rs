//! Covering the board with loops and joining them, as a lesson.

mod next_step;
mod questions;
mod story;

use std::rc::Rc;
use std::sync::Arc;

use super::proof::NoTourProof;
use crate::board::{Board, Marks, MoveSet, Square};
use crate::lesson::run::graph_size;
use crate::lesson::{Lesson, Quiz, Score, Work};
use crate::notation::Namer;
use crate::puzzle::tour::loops::Event;
use crate::puzzle::tour::{Loops, TourSpec};
use crate::puzzle::{Machine, Progress};
use crate::scene::{
    Caption, Cell, Chip, Chips, Highlight, Inspection, Label, LegendEntry, LineSet, Panel, Role,
    Scene, Stroke, Viewpoint,
};
use crate::text::{counted, grouped};
use next_step::NextStep;
use story::Changes;

#[derive(Clone)]
pub struct LoopsLesson {
    board: Arc<Board>,
    spec: TourSpec,
    search: Loops,
    next_step: NextStep,
    /// Once the search has ended without a tour.
    proof: Option<Arc<NoTourProof>>,
    steps: u64,
    joins: u64,
    is_done: bool,
    /// For a question, which puts the piece where it needs it.
    hides_piece: bool,
    graph_size: String,
}

impl LoopsLesson {
    pub fn new(board: &Board, spec: TourSpec) -> Self {
        Self {
            board: Arc::new(board.clone()),
            spec,
            search: Loops::new(board, spec),
            next_step: NextStep::default(),
            proof: None,
            steps: 0,
            joins: 0,
            is_done: false,
            hides_piece: false,
            graph_size: graph_size(board),
        }
    }

    /// The label of its loop.
    fn loop_of(&self, at: Square) -> Option<u32> {
        Some(self.search.partition()?.label(self.board.layout().slot(at)))
    }

    /// The cover's moves that go on from `squares`, each loop's in its own colour.
    fn links(&self, squares: impl Iterator<Item = Square>) -> Vec<LineSet> {
        let mut sets: Vec<LineSet> = Vec::new();
        for at in squares {
            let slot = self.board.layout().slot(at);
            for leap in (self.search.cover().nodes()[slot].linked & MoveSet::ONWARD).iter() {
                let stroke = self.loop_of(at).map_or(Stroke::Bond, Stroke::of_group);
                let ends = self.search.cover().ends((slot, leap));
                match sets.iter_mut().find(|set| set.stroke == stroke) {
                    Some(set) => set.moves.push(ends),
                    None => sets.push(LineSet::new(stroke, "", [ends])),
                }
            }
        }
        sets
    }

    /// Each loop with its size, once there are any.
    fn loops(&self) -> Option<Panel> {
        let partition = self.search.partition()?;
        let chip = |label| Chip::new(format!("{label}({})", partition.size(label)), looped(label));
        let note = format!("{}, and their sizes", grouped(partition.count()));
        Some(Panel::Chips(Chips::list(
            "Loops",
            note,
            partition.count(),
            partition.labels().map(chip),
        )))
    }

    fn counters(&self) -> Panel {
        let (name, count) = match self.search.partition() {
            Some(partition) => ("loops", partition.count()),
            None => ("moves missing", self.search.cover().missing()),
        };
        Panel::counters([(name, count as u64), ("joins", self.joins)], self.graph_size.clone())
    }
}

fn looped(number: u32) -> Cell {
    Cell { label: Label::Group(number), ..Role::Looped.into() }
}

impl Lesson for LoopsLesson {
    fn step(&mut self) -> Progress {
        if self.is_done {
            return Progress::Done;
        }
        let progress = self.next_step.take(&mut self.search);
        self.steps += 1;
        self.joins += u64::from(self.search.event() == Event::Joined);
        self.is_done = progress == Progress::Done;
        if let Some(reason) = self.search.reason() {
            self.proof = Some(Arc::new(NoTourProof::new(&self.board, reason.clone())));
        }
        progress
    }

    fn prepare(&mut self) -> bool {
        self.next_step.prepare(&self.search)
    }

    fn milestone(&self) -> &'static str {
        "stage"
    }

    fn focus(&self) -> Option<Square> {
        self.search.current().map(|slot| self.board.layout().square(slot))
    }

    fn added(&self) -> Vec<Square> {
        Changes::of(&self.search).made.into_iter().map(|(_, to)| to).collect()
    }

    fn score(&self) -> Score {
        let is_found = self.is_done && self.proof.is_none();
        let result = if is_found { "a tour" } else { "no tour" }.to_owned();
        Score { work: Work::Steps(self.steps), result, best_so_far: None }
    }

    fn quiz(&self, namer: Namer) -> Option<Quiz> {
        let mut after = (!self.is_done).then(|| self.search.clone())?;
        after.step();
        let backdrop = Rc::new(Self { hides_piece: true, ..self.clone() });
        questions::quiz(&self.board, [&self.search, &after], backdrop, namer)
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.search.bytes()
    }
}

impl Scene for LoopsLesson {
    fn cell(&self, at: Square) -> Cell {
        if let Some(proof) = &self.proof {
            return proof.cell(at);
        }
        let lack = self.search.cover().nodes()[at].lack;
        match (self.loop_of(at), self.search.event()) {
            (Some(number), _) => looped(number),
            (_, Event::Linked(_)) if Some(at) == self.focus() && !self.hides_piece => {
                Role::Current.into()
            }
            _ if lack == 0 => Role::Paired.into(),
            _ => Cell::numbered(Role::Open, u32::from(lack)),
        }
    }

    fn forbidden_cell(&self, at: Square) -> Cell {
        self.proof.as_ref().map_or(Role::Forbidden.into(), |proof| proof.forbidden_cell(at))
    }

    fn marks(&self) -> Marks {
        self.spec.into()
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        if let Some(proof) = &self.proof {
            return proof.lines(view);
        }
        let mut lines = self.links(view.region.surroundings());
        let Changes { made, broken } = Changes::of(&self.search);
        lines.push(LineSet::new(Stroke::Trail, "made", made));
        let broken = LineSet::new(Stroke::Fault, "broken", broken);
        lines.extend((!broken.moves.is_empty()).then_some(broken));
        lines
    }

    fn highlights(&self) -> Vec<Highlight> {
        match &self.proof {
            Some(proof) => proof.highlights(),
            None => Vec::from_iter(self.focus().map(|at| (at, Role::Current))),
        }
    }

    fn legend(&self, namer: Namer) -> Vec<LegendEntry> {
        match (&self.proof, self.search.partition()) {
            (Some(proof), _) => proof.legend(namer),
            (_, Some(_)) => vec![LegendEntry::of(looped(1), "on loop n")],
            _ => vec![
                LegendEntry::of(Cell::numbered(Role::Open, 0), "lacks n moves"),
                LegendEntry::of(Role::Paired, "has its moves"),
                LegendEntry::of(Role::Current, "current"),
            ],
        }
    }

    fn caption(&self, namer: Namer) -> Caption {
        match &self.proof {
            Some(proof) => proof.caption(namer),
            None => story::caption(&self.search, self.spec, namer),
        }
    }

    fn panels(&self, _: Namer) -> Vec<Panel> {
        let code = story::code(self.search.event(), self.proof.is_some());
        [Some(code), self.loops(), Some(self.counters())].into_iter().flatten().collect()
    }

    fn inspect(&self, at: Square, namer: Namer) -> Inspection {
        if let Some(proof) = &self.proof {
            return proof.inspect(at, namer);
        }
        let slot = self.board.layout().slot(at);
        let node = self.search.cover().nodes()[slot];
        let note = match self.search.partition().zip(self.loop_of(at)) {
            Some((partition, number)) => {
                format!("on loop {number}, of {}", counted(partition.size(number), "square"))
            }
            None => format!("has {}, and lacks {}", counted(node.linked.len(), "move"), node.lack),
        };
        let moves = node.linked.iter().map(|leap| self.search.cover().ends((slot, leap)));
        Inspection { note, links: Some(LineSet::new(Stroke::Route, "its moves", moves)) }
    }
}
