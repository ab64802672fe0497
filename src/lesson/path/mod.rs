//! What the path lessons share: distances on the board, and the walk back.

mod astar;
mod bfs;
mod bidirectional;
mod dfs;
mod notes;

use super::race::Work;
use super::{
    Cell, Highlight, Legend, Lesson, List, MOST_LINKS, Panel, Role, Scene, Score, chain_note,
    graph_size, thinned,
};
use crate::board::{Board, Slot, Square};
use crate::notation::Namer;
use crate::puzzle::path::{Ends, PathMachine, Side, Stage, Strategy, Tree};
use crate::puzzle::{Machine, Progress};
use crate::text::counted;
use notes::Notes;

/// How one path search is told.
pub trait Story: Strategy + 'static {
    const TITLE: &str;
    const MILESTONE: &str;
    /// The first line sets the search up, and the last is the walk back.
    const CODE: &[&str];
    const LEGEND: Legend;
    const VERDICT: &str = "No path is shorter.";

    /// The sentence and the line of `CODE` for step 0 or a step of the search proper.
    fn narrate(lesson: &PathLesson<Self>, namer: Namer) -> (String, usize);

    fn lists(lesson: &PathLesson<Self>, namer: Namer, max_items: usize) -> Vec<List>;

    /// A counter of its own, before those that all have.
    fn counter(_lesson: &PathLesson<Self>) -> Option<(&'static str, u64)> {
        None
    }

    /// The squares that wait in memory of the search's own.
    fn frontier(&self) -> impl Iterator<Item = Slot>;

    /// Updates the notes after a step that ended on `current`.
    fn observe(&self, tree: &Tree, current: Slot, notes: &mut Notes) {
        notes.expand(tree, current);
    }
}

#[derive(Clone)]
pub struct PathLesson<S> {
    machine: PathMachine<S>,
    notes: Notes,
    /// The stage in which the last step was taken, and what it achieved.
    last: Option<(Stage, Progress)>,
    /// Where the two sides touched, the start's first.
    meeting: Option<(Slot, Slot)>,
    graph_size: String,
}

impl<S: Story> PathLesson<S> {
    pub fn new(board: &Board, ends: Ends) -> Self {
        let machine = PathMachine::new(board, ends);
        let notes = Notes::new(machine.tree(), machine.ends());
        Self { machine, notes, last: None, meeting: None, graph_size: graph_size(board) }
    }

    fn square(&self, slot: Slot) -> Square {
        self.machine.tree().layout().square(slot)
    }

    fn slot(&self, square: Square) -> Slot {
        self.machine.tree().layout().slot(square)
    }

    fn name(&self, slot: Slot, namer: Namer) -> String {
        namer.name(self.square(slot))
    }

    fn names(&self, slots: impl Iterator<Item = Slot>, namer: Namer, most: usize) -> Vec<String> {
        slots.take(most).map(|slot| self.name(slot, namer)).collect()
    }

    fn distance(&self, slot: Slot) -> u32 {
        self.notes.distance(slot).unwrap_or_default()
    }

    /// Such as `queued f3, f1`.
    fn queued_phrase(&self, namer: Namer) -> String {
        match self.names(self.notes.fresh().iter().copied(), namer, usize::MAX) {
            names if names.is_empty() => "found nothing new".to_owned(),
            names => format!("queued {}", names.join(", ")),
        }
    }

    fn is_milestone(&self) -> bool {
        matches!(self.last, Some((_, Progress::Milestone)))
    }

    /// The length of the path, once the search has ended on one.
    fn moves(&self) -> u32 {
        match self.meeting {
            Some((near, far)) => self.distance(near) + 1 + self.distance(far),
            None => self.distance(self.machine.ends().end),
        }
    }

    fn is_far(&self, slot: Slot) -> bool {
        self.machine.tree()[slot].is_from(Side::End)
    }

    fn narration(&self, namer: Namer) -> (String, usize) {
        let walk_line = S::CODE.len() - 1;
        let (Some(current), Some((stage, _))) = (self.machine.current(), self.last) else {
            return S::narrate(self, namer);
        };
        let name = self.name(current, namer);
        let moves = counted(self.moves(), "move");
        match (stage, self.machine.stage()) {
            (Stage::Searching, Stage::Found) => {
                let (sentence, line) = S::narrate(self, namer);
                (format!("{sentence} The path has {moves}."), line)
            }
            (Stage::Searching, Stage::NoPath) => {
                let (sentence, line) = S::narrate(self, namer);
                (format!("{sentence} Nothing is left to try, so there is no path."), line)
            }
            (Stage::Searching, _) => S::narrate(self, namer),
            (_, Stage::Found) => (
                format!("Walked back to {name}, and the path is whole: {moves}. {}", S::VERDICT),
                walk_line,
            ),
            _ => {
                let walked = self.machine.walked();
                let child = if walked[0] == current { walked[1] } else { walked[walked.len() - 2] };
                (
                    format!(
                        "Walked back from {} to {name}, the square that it was reached from.",
                        self.name(child, namer)
                    ),
                    walk_line,
                )
            }
        }
    }
}

impl<S: Story> Scene for PathLesson<S> {
    fn cell(&self, at: Square) -> Cell {
        let slot = self.slot(at);
        let Some(distance) = self.notes.distance(slot) else { return Role::Open.into() };
        let is_running = matches!(self.machine.stage(), Stage::Searching | Stage::WalkingBack);
        if self.notes.is_on_route(slot) {
            let role = if self.meeting.is_some_and(|(near, far)| slot == near || slot == far) {
                Role::Meeting
            } else if is_running && self.machine.current() == Some(slot) {
                Role::Current
            } else {
                Role::Route
            };
            return Cell::numbered(
                role,
                if self.is_far(slot) { self.moves() - distance } else { distance },
            );
        }
        let role = match (self.notes.is_done(slot), self.is_far(slot)) {
            _ if is_running && self.machine.current() == Some(slot) => Role::Current,
            _ if self.notes.fresh().contains(&slot) => Role::Fresh,
            (false, false) => Role::Waiting,
            (false, true) => Role::FarWaiting,
            (true, false) => Role::Done,
            (true, true) => Role::FarDone,
        };
        Cell::numbered(role, distance)
    }

    fn legend(&self) -> Legend {
        match (self.machine.walked().is_empty(), self.meeting) {
            (true, _) => S::LEGEND,
            (false, None) => &[
                (Role::Current, "current"),
                (Role::Route, "path"),
                (Role::Waiting, "seen"),
                (Role::Done, "done"),
            ],
            (false, Some(_)) => &[
                (Role::Meeting, "meeting"),
                (Role::Route, "path"),
                (Role::Done, "from the start"),
                (Role::FarDone, "from the end"),
            ],
        }
    }

    fn links(&self, at: Square) -> Vec<Square> {
        let parents = self.machine.tree().lineage(self.slot(at)).skip(1);
        parents.take(MOST_LINKS).map(|slot| self.square(slot)).collect()
    }

    fn link_name(&self) -> &'static str {
        "parents"
    }

    fn inspect(&self, at: Square, namer: Namer) -> String {
        let slot = self.slot(at);
        let root = if self.is_far(slot) { "end" } else { "start" };
        match self.notes.distance(slot) {
            None => "not seen yet".to_owned(),
            Some(moves) => chain_note(at, moves, root, &self.links(at), namer),
        }
    }

    fn highlights(&self) -> Vec<Highlight> {
        const MOST_WAITING: usize = 30_000;
        let waiting = self.machine.strategy().frontier().take(MOST_WAITING);
        let waiting = waiting.filter(|&slot| !self.notes.is_done(slot));
        let walked = thinned(self.machine.walked().iter().copied());
        let squares =
            waiting.chain(walked).chain(self.machine.current()).map(|slot| self.square(slot));
        squares.map(|square| (square, self.cell(square).role)).collect()
    }
}

impl<S: Story> Lesson for PathLesson<S> {
    fn step(&mut self) -> Progress {
        let stage = self.machine.stage();
        let progress = self.machine.step();
        let Some(current) = self.machine.current() else { return progress };
        match stage {
            Stage::Searching => {
                self.machine.strategy().observe(self.machine.tree(), current, &mut self.notes);
                let walked = self.machine.walked();
                for &slot in walked {
                    self.notes.put_on_route(slot);
                }
                self.meeting = (walked.len() == 2).then(|| (walked[0], walked[1]));
            }
            Stage::WalkingBack => self.notes.put_on_route(current),
            Stage::Found | Stage::NoPath => return progress,
        }
        self.last = Some((stage, progress));
        progress
    }

    fn focus(&self) -> Option<Square> {
        self.machine.current().map(|slot| self.square(slot))
    }

    fn panel(&self, namer: Namer, max_items: usize) -> Panel {
        let (sentence, active_line) = self.narration(namer);
        let walked = self.machine.walked();
        let lists = if walked.is_empty() {
            S::lists(self, namer, max_items)
        } else {
            let heading =
                format!("Path, {} of {}", walked.len() - 1, counted(self.moves(), "move"));
            vec![List { heading, items: self.names(walked.iter().copied(), namer, max_items) }]
        };
        let mut counters = Vec::from_iter(S::counter(self));
        counters.extend([
            ("expanded", self.machine.strategy().expanded()),
            ("seen", self.notes.seen()),
        ]);
        Panel {
            title: S::TITLE,
            milestone: S::MILESTONE,
            sentence,
            code: S::CODE,
            active_line,
            lists,
            counters,
            cost: format!("{}: O(V+E)", self.graph_size),
            best_so_far: None,
        }
    }

    fn score(&self) -> Score {
        let found = self.machine.stage() == Stage::Found;
        let result = if found { counted(self.moves(), "move") } else { "no path".to_owned() };
        Score { work: Work::Expanded(self.machine.strategy().expanded()), result }
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let slots = self.machine.strategy().frontier().size_hint().0 + self.machine.walked().len();
        self.machine.tree().bytes() + self.notes.bytes() + slots * size_of::<Slot>()
    }
}
