//! The `matching` lesson: pairs forming, a chain flipping, then the pieces read off.

mod questions;
mod sides;
mod story;

use std::iter::successors;
use std::rc::Rc;

use super::{attacks, pairs};
use crate::board::{Board, Layout, Plane, Slot, Square};
use crate::lesson::run::graph_size;
use crate::lesson::{Lesson, Quiz, Score, Work};
use crate::notation::Namer;
use crate::puzzle::placement::Matching;
use crate::puzzle::placement::matching::Event;
use crate::puzzle::{Machine, Progress};
use crate::scene::{
    Caption, Cell, Chip, Chips, Highlight, Inspection, Label, LegendEntry, LineSet, MOST_LINKS,
    Panel, Role, Scene, Sides, Stroke, Viewpoint, thinned,
};
use crate::text::grouped;

/// More than the diagram of the two sides has room for.
const MOST_LISTED: usize = 100;

#[derive(Clone)]
pub struct MatchingLesson {
    machine: Matching,
    /// The first open squares: finding them on a sparse board is too slow for every frame.
    listed: Rc<[Slot]>,
    on_chain: Plane<bool>,
    /// The machine's chain as of the last step, to tell which squares have left it.
    chain: Vec<Slot>,
    steps: u64,
    open_squares: usize,
    graph_size: String,
}

impl MatchingLesson {
    pub fn new(board: &Board) -> Self {
        let machine = Matching::new(board);
        let next = |&slot: &Slot| machine.pairing().next_open(slot);
        Self {
            listed: successors(next(&Slot::default()), next).take(MOST_LISTED).collect(),
            machine,
            on_chain: Plane::filled(board.layout(), false),
            chain: Vec::new(),
            steps: 0,
            open_squares: board.open_count(),
            graph_size: graph_size(board),
        }
    }

    fn layout(&self) -> Layout {
        self.on_chain.layout()
    }

    fn partner(&self, at: Square) -> Option<Square> {
        pairs::partner(self.machine.pairing(), at)
    }

    fn follow_chain(&mut self) {
        let chain = self.machine.chain();
        let kept =
            if self.chain.first() == chain.first() { chain.len().min(self.chain.len()) } else { 0 };
        for left in self.chain.drain(kept..) {
            self.on_chain[left] = false;
        }
        for &joined in &chain[kept..] {
            self.on_chain[joined] = true;
            self.chain.push(joined);
        }
    }

    fn is_reading(&self) -> bool {
        matches!(self.machine.event(), Some(Event::PairsComplete | Event::Knight(_)))
    }

    fn sides(&self, namer: Namer) -> Sides {
        let others: Vec<_> =
            self.listed.iter().copied().filter(|&slot| !self.on_chain[slot]).collect();
        let chip = |slot| {
            let at = self.layout().square(slot);
            Chip::new(namer.name(at), self.cell(at))
        };
        let is_partial = self.open_squares > self.listed.len();
        Sides { is_partial, ..sides::sides(&self.machine, &others, chip) }
    }
}

fn on_side(role: Role, is_dark: bool) -> Cell {
    Cell { label: Label::Side { is_dark }, ..role.into() }
}

impl Scene for MatchingLesson {
    fn cell(&self, at: Square) -> Cell {
        let (slot, event) = (self.layout().slot(at), self.machine.event());
        let is_just_paired =
            matches!(event, Some(Event::Paired { odd, even }) if slot == odd || slot == even);
        let role = match self.partner(at) {
            _ if self.machine.has_knight(slot) => Role::Placed,
            _ if self.on_chain[slot] && event != Some(Event::Flipped) => Role::Chain,
            _ if self.on_chain[slot] || is_just_paired => Role::Fresh,
            _ if self.machine.is_visited(slot) => Role::Tried,
            Some(_) => Role::Paired,
            None => Role::Open,
        };
        on_side(role, !self.machine.is_odd(slot))
    }

    /// A pair always looks the same, so a flip shows as the chain's two kinds of line changing places.
    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        let layout = self.layout();
        let odd = view.region.surroundings().filter(|&at| layout.piece().is_odd(at));
        let pairs = odd.filter_map(|at| Some((at, self.partner(at)?)));
        let hops = self.chain.windows(2).rev().take(MOST_LINKS);
        let hops = hops.map(|hop| (layout.square(hop[0]), layout.square(hop[1])));
        let moves = hops.filter(|&(from, to)| self.partner(from) != Some(to));
        let is_flipped = self.machine.event() == Some(Event::Flipped);
        let moves =
            LineSet::new(Stroke::Fresh, if is_flipped { "old pair" } else { "move" }, moves);
        let pairs = LineSet::new(Stroke::Trail, "pair", pairs);
        if self.chain.is_empty() { vec![pairs] } else { vec![pairs, moves] }
    }

    fn highlights(&self) -> Vec<Highlight> {
        thinned(self.chain.iter()).map(|&slot| (self.layout().square(slot), Role::Chain)).collect()
    }

    fn legend(&self, namer: Namer) -> Vec<LegendEntry> {
        let piece = namer.piece().to_string();
        let last = match self.machine.event() {
            _ if self.is_reading() => (Role::Placed, &*piece),
            None | Some(Event::Paired { .. } | Event::Flipped) => (Role::Fresh, "just paired"),
            Some(_) => (Role::Chain, "chain"),
        };
        let tried = if self.is_reading() { "on a failed chain" } else { "tried" };
        [(Role::Open, "single"), (Role::Paired, "paired"), last, (Role::Tried, tried)]
            .map(|(role, meaning)| LegendEntry::of(on_side(role, false), meaning))
            .into()
    }

    fn caption(&self, namer: Namer) -> Caption {
        story::caption(&self.machine, self.open_squares, namer)
    }

    fn panels(&self, namer: Namer) -> Vec<Panel> {
        let squares = self.chain.iter().rev().map(|&slot| self.layout().square(slot));
        let chips = squares.map(|at| Chip::new(namer.name(at), self.cell(at)));
        let note = format!("{} long, tip first", grouped(self.chain.len()));
        let pairs = self.machine.pairs();
        let (name, count) = if self.is_reading() {
            (namer.piece().plural(), self.machine.knights())
        } else {
            ("single".to_owned(), self.open_squares - 2 * pairs)
        };
        let counts = [("pairs", pairs as u64), (&name, count as u64)];
        vec![
            story::code(&self.machine),
            Panel::Chips(Chips::list("Chain", note, self.chain.len(), chips).with_front()),
            Panel::counters(counts, format!("{}: O(V×E)", self.graph_size)),
            Panel::Sides(self.sides(namer)),
        ]
    }

    fn inspect(&self, at: Square, namer: Namer) -> Inspection {
        let (piece, partner) = (namer.piece(), self.partner(at));
        let kind = story::kinds(piece)[usize::from(!piece.is_odd(at))];
        let state = match partner {
            Some(partner) => format!("{kind}, paired with {}", namer.name(partner)),
            None => format!("{kind}, single"),
        };
        let has_piece = |at| self.machine.has_knight(self.layout().slot(at));
        let note = if self.is_reading() {
            format!(
                "{state}; {}",
                attacks::inspection(self.layout(), at, "", has_piece, namer).note
            )
        } else {
            state
        };
        Inspection { note, links: pairs::link(at, partner) }
    }
}

impl Lesson for MatchingLesson {
    fn step(&mut self) -> Progress {
        self.steps += u64::from(!self.machine.is_done());
        let progress = self.machine.step();
        self.follow_chain();
        progress
    }

    fn milestone(&self) -> &'static str {
        "pair"
    }

    fn focus(&self) -> Option<Square> {
        self.machine.event().and_then(Event::square).map(|slot| self.layout().square(slot))
    }

    fn added(&self) -> Vec<Square> {
        match self.machine.event() {
            Some(Event::Knight(slot)) => vec![self.layout().square(slot)],
            _ => Vec::new(),
        }
    }

    fn score(&self) -> Score {
        let result = self.layout().piece().counted(self.machine.knights());
        Score { work: Work::Steps(self.steps), result, best_so_far: None }
    }

    fn quiz(&self, namer: Namer) -> Option<Quiz> {
        let mut next = Some(self.machine.clone()).filter(|machine| !machine.is_done())?;
        next.step();
        questions::quiz(&self.machine, next.event()?, Rc::new(self.clone()), namer)
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.machine.bytes() + self.on_chain.bytes() + size_of_val(&self.chain[..])
    }
}
