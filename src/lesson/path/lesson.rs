//! What the path lessons share: the board, the tree and the walk back.

use std::rc::Rc;

use super::state::PathState;
use super::story::{PathStory, Telling};
use super::turn::Turn;
use super::{parents, questions};
use crate::board::{Board, Marks, Slot, Square};
use crate::lesson::run::graph_size;
use crate::lesson::{Lesson, Quiz, Score, Work};
use crate::notation::Namer;
use crate::puzzle::path::{Ends, Side, Stage};
use crate::puzzle::{Machine, Progress};
use crate::scene::{
    Caption, Cell, Chart, Chips, Fate, Highlight, Inspection, LegendEntry, LineSet, MOST_LINKS,
    Merge, Panel, Role, Scene, Stroke, TreeView, Viewpoint, along, thinned,
};
use crate::text::counted;

#[derive(Clone)]
pub struct PathLesson<S> {
    state: PathState<S>,
    marks: Marks,
    graph_size: String,
}

impl<S: PathStory> PathLesson<S> {
    pub fn new(board: &Board, ends: Ends) -> Self {
        Self {
            state: PathState::new(board, ends),
            marks: ends.into(),
            graph_size: graph_size(board),
        }
    }

    /// `None` once the last step was one of the walk back.
    fn telling(&self, namer: Namer) -> Option<Telling> {
        (!matches!(self.state.last, Some((Stage::WalkingBack, _))))
            .then(|| S::tell(&self.state, namer))
    }

    fn walk_caption(&self, namer: Namer) -> Caption {
        let (state, walked) = (&self.state, self.state.machine.walked());
        let (here, moves) = (state.name(state.here(), namer), counted(state.moves(), "move"));
        if state.machine.stage() == Stage::Found {
            let text =
                format!("Walked back to {here}, and the path is whole: {moves}. {}", S::GUARANTEE);
            return Caption::new(text).briefly(format!("The path is whole: {moves}."));
        }
        let child = if walked[0] == state.here() { walked[1] } else { walked[walked.len() - 2] };
        let walked = format!("Walked back from {} to {here}", state.name(child, namer));
        Caption::new(format!("{walked}, the square that it was reached from."))
            .briefly(format!("{walked}."))
    }

    fn lineage(&self, slot: Slot) -> impl Iterator<Item = Square> {
        self.state.machine.tree().lineage(slot).map(|slot| self.state.square(slot))
    }

    /// The lines to their parents of those squares near the region that are `wanted`.
    fn bonds(&self, view: &Viewpoint, wanted: impl Fn(Slot) -> bool) -> Vec<(Square, Square)> {
        let (tree, layout) = (self.state.machine.tree(), self.state.layout());
        let slots = view
            .region
            .surroundings()
            .map(|square| layout.slot(square))
            .filter(|&slot| wanted(slot));
        let bond = |slot| {
            let (parent, child) = (layout.square(tree.parent(slot)?), layout.square(slot));
            // Every move points from the start towards the end.
            Some(if self.state.is_far(slot) { (child, parent) } else { (parent, child) })
        };
        slots.filter_map(bond).collect()
    }

    fn tree(&self, namer: Namer) -> Panel {
        let (state, tree) = (&self.state, self.state.machine.tree());
        Panel::Tree(TreeView::around(
            tree.lineage(state.here()),
            state.distance(state.here()),
            |slot| tree.children(slot).collect(),
            |slot| state.chip(slot, namer),
        ))
    }

    fn counters(&self) -> Panel {
        let state = &self.state;
        let shared =
            [("expanded", state.machine.strategy().expanded()), ("seen", state.ledger.seen())];
        let counts = S::counter(state).into_iter().chain(shared);
        Panel::counters(counts, format!("{}: O(V+E)", self.graph_size))
    }

    /// With two sides, a layer is the squares that far from their own end.
    fn chart(&self) -> Panel {
        let [near, far] = [Side::Start, Side::End].map(|side| self.state.ledger.layers(side));
        let chart =
            |layers: &[u64]| Chart::new(S::CHART.to_owned(), Role::Waiting, Merge::Sum, 0, layers);
        if far.is_empty() {
            return Panel::Chart(chart(near));
        }
        let both = |layer| near.get(layer).unwrap_or(&0) + far.get(layer).unwrap_or(&0);
        Panel::Chart(chart(&(0..near.len().max(far.len())).map(both).collect::<Vec<_>>()))
    }
}

impl<S: PathStory> Scene for PathLesson<S> {
    fn cell(&self, at: Square) -> Cell {
        self.state.cell(self.state.layout().slot(at))
    }

    fn marks(&self) -> Marks {
        self.marks
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        let (state, ledger) = (&self.state, &self.state.ledger);
        let mut lines = Vec::new();
        if view.shows_tree {
            lines.push(LineSet::new(Stroke::Bond, "tree", self.bonds(view, |_| true)));
        }
        if !state.machine.walked().is_empty() {
            let is_walked = |slot| ledger.is_on_route(slot);
            let has_walked_parent =
                |slot| is_walked(slot) && state.machine.tree().parent(slot).is_some_and(is_walked);
            let meeting = state.meeting.map(|(near, far)| (state.square(near), state.square(far)));
            lines.push(LineSet::new(
                Stroke::Route,
                "",
                self.bonds(view, has_walked_parent).into_iter().chain(meeting),
            ));
        }
        if state.machine.stage() == Stage::WalkingBack || state.machine.stage() == Stage::Searching
        {
            let trail = along(self.lineage(state.here()).take(MOST_LINKS));
            lines.push(LineSet::new(Stroke::Trail, "way here", trail));
        }
        if let Some(Telling { from, attempts, .. }) = self.telling(view.namer) {
            let with = |wanted: fn(Fate) -> bool| {
                let moves = attempts.iter().zip(state.layout().jumps(from));
                moves
                    .filter(move |(attempt, _)| wanted(attempt.fate))
                    .map(|(_, (_, to))| (state.square(from), state.square(to)))
            };
            lines.push(LineSet::new(Stroke::Fresh, "", with(Fate::is_taken)));
            lines.push(LineSet::new(
                Stroke::Faint,
                "skipped",
                with(|fate| matches!(fate, Fate::Seen | Fate::Forbidden)),
            ));
        }
        lines
    }

    fn highlights(&self) -> Vec<Highlight> {
        const MOST_WAITING: usize = 30_000;
        let (state, machine) = (&self.state, &self.state.machine);
        let waiting = machine.strategy().frontier().take(MOST_WAITING);
        let waiting = waiting.filter(|&slot| !state.ledger.is_done(slot));
        let slots =
            waiting.chain(thinned(machine.walked().iter().copied())).chain(machine.current());
        slots.map(|slot| (state.square(slot), state.cell(slot).role)).collect()
    }

    fn legend(&self, _: Namer) -> Vec<LegendEntry> {
        let roles = match (self.state.machine.walked().is_empty(), self.state.meeting) {
            (true, _) => S::LEGEND,
            (false, None) => {
                &[(Role::Route, "path"), (Role::Waiting, "seen"), (Role::Done, "done")]
            }
            (false, Some(_)) => &[
                (Role::Meeting, "meeting"),
                (Role::Route, "path"),
                (Role::Waiting, "from the start"),
                (Role::Done, "from the start"),
                (Role::FarWaiting, "from the end"),
                (Role::FarDone, "from the end"),
            ],
        };
        let sample = |role: Role| {
            if role == Role::Current { role.into() } else { Cell::at_distance(role, 1) }
        };
        roles.iter().map(|&(role, meaning)| LegendEntry::of(sample(role), meaning)).collect()
    }

    fn caption(&self, namer: Namer) -> Caption {
        let Some(Telling { caption, .. }) = self.telling(namer) else {
            return self.walk_caption(namer);
        };
        let ending = match self.state.machine.stage() {
            Stage::Found => format!("The path has {}.", counted(self.state.moves(), "move")),
            Stage::NoPath => "Nothing is left to try, so there is no path.".to_owned(),
            Stage::Searching | Stage::WalkingBack => return caption,
        };
        Caption::new(format!("{} {ending}", caption.text)).briefly(ending)
    }

    fn panels(&self, namer: Namer) -> Vec<Panel> {
        let (state, walked) = (&self.state, self.state.machine.walked());
        let mut panels = Vec::new();
        if let Some(Telling { runs, from, attempts, .. }) = self.telling(namer) {
            panels.push(Panel::code(S::TITLE, S::CODE, &runs));
            panels.extend(S::chips(state, namer).into_iter().map(Panel::Chips));
            panels.push(Panel::Moves { from: state.chip(from, namer), attempts });
        } else {
            let runs: Vec<_> =
                (1..=S::CODE.len()).map(|line| usize::from(line == S::CODE.len())).collect();
            let note = format!("{} of {}", walked.len() - 1, counted(state.moves(), "move"));
            let chips = walked.iter().map(|&slot| state.chip(slot, namer));
            panels.push(Panel::code(S::TITLE, S::CODE, &runs));
            panels.push(Panel::Chips(Chips::list("Path", note, walked.len(), chips)));
        }
        panels.extend([self.tree(namer), self.counters(), self.chart()]);
        panels
    }

    fn inspect(&self, at: Square, namer: Namer) -> Inspection {
        let slot = self.state.layout().slot(at);
        let root = if self.state.is_far(slot) { "end" } else { "start" };
        match self.state.ledger.distance(slot) {
            None => Inspection { note: "not seen yet".to_owned(), links: None },
            Some(moves) => parents::inspection(self.lineage(slot), moves, root, namer),
        }
    }
}

impl<S: PathStory> Lesson for PathLesson<S> {
    fn step(&mut self) -> Progress {
        let state = &mut self.state;
        let (stage, begins_layer) =
            (state.machine.stage(), state.last.is_none() || state.is_milestone());
        let progress = state.machine.step();
        let Some(current) = state.machine.current() else { return progress };
        match stage {
            Stage::Searching => {
                state.ledger.begin_step();
                state.machine.strategy().observe(state.machine.tree(), current, &mut state.ledger);
                let walked = state.machine.walked();
                for &slot in walked {
                    state.ledger.put_on_route(slot);
                }
                state.meeting = (walked.len() == 2).then(|| (walked[0], walked[1]));
            }
            Stage::WalkingBack => {
                state.ledger.begin_step();
                state.ledger.put_on_route(current);
            }
            Stage::Found | Stage::NoPath => return progress,
        }
        (state.last, state.began_layer) = (Some((stage, progress)), begins_layer);
        progress
    }

    fn milestone(&self) -> &'static str {
        S::MILESTONE
    }

    fn has_tree(&self) -> bool {
        true
    }

    fn focus(&self) -> Option<Square> {
        self.state.machine.current().map(|slot| self.state.square(slot))
    }

    fn added(&self) -> Vec<Square> {
        self.state.ledger.fresh().map(|slot| self.state.square(slot)).collect()
    }

    fn score(&self) -> Score {
        let machine = &self.state.machine;
        let found = machine.stage() == Stage::Found;
        let result = if found { counted(self.state.moves(), "move") } else { "no path".to_owned() };
        Score { work: Work::Expanded(machine.strategy().expanded()), result, best_so_far: None }
    }

    fn quiz(&self, namer: Namer) -> Option<Quiz> {
        let mut next = self.clone();
        next.step();
        // A question about a square has the piece on that one, so the last is shown as it ends up.
        let mut backdrop = self.clone();
        backdrop.state.hides_piece = S::HAS_QUEUE || self.state.machine.stage() != Stage::Searching;
        let turn = Turn { before: self.state.clone(), after: next.state, namer };
        questions::quiz(turn, Rc::new(backdrop))
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let machine = &self.state.machine;
        let slots = machine.strategy().frontier().size_hint().0 + machine.walked().len();
        machine.tree().bytes() + self.state.ledger.bytes() + slots * size_of::<Slot>()
    }
}
