//! Covering the board with loops and joining them, as a lesson.

use std::rc::Rc;
use std::sync::Arc;

use super::proof::NoTourProof;
use super::{loops_questions, loops_story};
use crate::board::{Board, Marks, MoveSet, Slot, Square};
use crate::lesson::run::graph_size;
use crate::lesson::{Lesson, Quiz, Score, Work};
use crate::notation::Namer;
use crate::puzzle::tour::{Brief, Deed, Link, Loops};
use crate::puzzle::{Machine, Progress};
use crate::scene::{
    Caption, Cell, Highlight, Inspection, Label, LegendEntry, LineSet, MOST_LINKS, Panel, Role,
    Scene, Stroke, Viewpoint,
};
use crate::text::counted;

#[derive(Clone)]
pub struct LoopsLesson {
    board: Arc<Board>,
    pub(super) brief: Brief,
    pub(super) machine: Loops,
    /// Once the search has ended without a tour.
    proof: Option<Arc<NoTourProof>>,
    steps: u64,
    joins: u64,
    is_done: bool,
    graph_size: String,
}

impl LoopsLesson {
    pub fn new(board: &Board, brief: Brief) -> Self {
        Self {
            board: Arc::new(board.clone()),
            brief,
            machine: Loops::new(board, brief),
            proof: None,
            steps: 0,
            joins: 0,
            is_done: false,
            graph_size: graph_size(board),
        }
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn square(&self, slot: Slot) -> Square {
        self.board.layout().square(slot)
    }

    pub(super) fn ends(&self, link: Link) -> (Square, Square) {
        (self.square(link.0), self.square(self.machine.cover().landing(link)))
    }

    /// The number of its loop, from 1.
    pub(super) fn loop_of(&self, at: Square) -> Option<u32> {
        Some(self.machine.partition()?.label(self.board.layout().slot(at)) + 1)
    }

    /// The moves that the last step made, or those that it broke.
    pub(super) fn changed(&self, is_made: bool) -> Vec<(Square, Square)> {
        let cover = self.machine.cover();
        let stands = |&&((from, leap), was_made): &&(Link, bool)| {
            was_made == is_made && cover.knots()[from].linked.contains(leap) == is_made
        };
        let changes = cover.changes.iter().take(MOST_LINKS).filter(stands);
        changes.map(|&(link, _)| self.ends(link)).collect()
    }

    /// The cover's moves that go on from `squares`, each loop's in its own colour.
    pub(super) fn links(&self, squares: impl Iterator<Item = Square>) -> Vec<LineSet> {
        let mut sets: Vec<LineSet> = Vec::new();
        for at in squares {
            let slot = self.board.layout().slot(at);
            for leap in (self.machine.cover().knots()[slot].linked & MoveSet::ONWARD).iter() {
                let stroke = self.loop_of(at).map_or(Stroke::Bond, Stroke::of_group);
                match sets.iter_mut().find(|set| set.stroke == stroke) {
                    Some(set) => set.moves.push(self.ends((slot, leap))),
                    None => sets.push(LineSet::new(stroke, "", [self.ends((slot, leap))])),
                }
            }
        }
        sets
    }

    fn counters(&self) -> Panel {
        let standing = match self.machine.partition() {
            Some(partition) => ("loops", partition.count()),
            None => ("moves missing", self.machine.cover().missing()),
        };
        let counts = [(standing.0, standing.1 as u64), ("joins", self.joins)];
        Panel::Counters {
            counts: counts.map(|(name, count)| (name.to_owned(), count)).into(),
            cost: format!("{}: a few passes, as a rule", self.graph_size),
        }
    }
}

impl Scene for LoopsLesson {
    fn cell(&self, at: Square) -> Cell {
        if let Some(proof) = &self.proof {
            return proof.cell(at);
        }
        let lack = self.machine.cover().knots().at(at).lack;
        match (self.loop_of(at), self.machine.deed()) {
            (Some(number), _) => Cell { label: Label::Group(number), ..Role::Looped.into() },
            (_, Deed::Linked(_)) if Some(at) == self.focus() => {
                Cell::from(Role::Current).with_piece(true)
            }
            _ if lack == 0 => Role::Paired.into(),
            _ => Cell::numbered(Role::Open, u32::from(lack)),
        }
    }

    fn forbidden_cell(&self, at: Square) -> Cell {
        self.proof.as_ref().map_or(Role::Forbidden.into(), |proof| proof.forbidden_cell(at))
    }

    fn marks(&self) -> Marks {
        self.brief.into()
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        if let Some(proof) = &self.proof {
            return proof.lines(view);
        }
        let mut lines = self.links(view.region.surroundings());
        lines.push(LineSet::new(Stroke::Trail, "made", self.changed(true)));
        let broken = LineSet::new(Stroke::Fault, "broken", self.changed(false));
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
        match (&self.proof, self.machine.partition()) {
            (Some(proof), _) => proof.legend(namer),
            (_, Some(_)) => {
                let sample = Cell { label: Label::Group(1), ..Role::Looped.into() };
                vec![LegendEntry::of(sample, "on loop n")]
            }
            _ => vec![
                LegendEntry::of(Cell::numbered(Role::Open, 0), "lacks n moves"),
                LegendEntry::of(Role::Paired, "has its moves"),
                LegendEntry::of(Cell::from(Role::Current).with_piece(true), "current"),
            ],
        }
    }

    fn caption(&self, namer: Namer) -> Caption {
        match &self.proof {
            Some(proof) => proof.caption(namer),
            None => loops_story::caption(self, namer),
        }
    }

    fn panels(&self, _: Namer) -> Vec<Panel> {
        vec![loops_story::code(self.machine.deed(), self.proof.is_some()), self.counters()]
    }

    fn inspect(&self, at: Square, namer: Namer) -> Inspection {
        if let Some(proof) = &self.proof {
            return proof.inspect(at, namer);
        }
        let slot = self.board.layout().slot(at);
        let knot = self.machine.cover().knots()[slot];
        let note = match self.machine.partition().zip(self.loop_of(at)) {
            Some((partition, number)) => {
                format!("on loop {number}, of {}", counted(partition.size(number - 1), "square"))
            }
            None => format!("has {}, and lacks {}", counted(knot.linked.len(), "move"), knot.lack),
        };
        let moves = knot.linked.iter().map(|leap| self.ends((slot, leap)));
        Inspection { note, links: Some(LineSet::new(Stroke::Route, "its moves", moves)) }
    }
}

impl Lesson for LoopsLesson {
    fn step(&mut self) -> Progress {
        if self.is_done {
            return Progress::Done;
        }
        let progress = self.machine.step();
        self.steps += 1;
        self.joins += u64::from(self.machine.deed() == Deed::Joined);
        self.is_done = progress == Progress::Done;
        if let Some(reason) = self.machine.reason() {
            self.proof = Some(Arc::new(NoTourProof::new(&self.board, reason.clone())));
        }
        progress
    }

    fn milestone(&self) -> &'static str {
        "stage"
    }

    fn focus(&self) -> Option<Square> {
        self.machine.current().map(|slot| self.square(slot))
    }

    fn added(&self) -> Vec<Square> {
        self.changed(true).into_iter().map(|(_, to)| to).collect()
    }

    fn score(&self) -> Score {
        let is_found = self.is_done && self.proof.is_none();
        let result = if is_found { "a tour" } else { "no tour" }.to_owned();
        Score { work: Work::Steps(self.steps), result, best_so_far: None }
    }

    fn quiz(&self, namer: Namer) -> Option<Quiz> {
        let mut after = Some(self.clone()).filter(|lesson| !lesson.is_done)?;
        after.step();
        loops_questions::quiz(Rc::new(self.clone()), &after, namer)
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.machine.bytes()
    }
}
