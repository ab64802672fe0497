//! The `matching` lesson: pairs forming, a chain flipping, then the knights read off.

use super::attackers;
use crate::board::{Board, Layout, Plane, Slot, Square};
use crate::lesson::race::Work;
use crate::lesson::{
    Cell, Highlight, Legend, Lesson, List, Panel, Role, Scene, Score, attackers_note, graph_size,
    thinned,
};
use crate::notation::Namer;
use crate::puzzle::placement::{Event, Matching, proof_sum};
use crate::puzzle::{Machine, Progress};
use crate::text::{counted, grouped};

const CODE: &[&str] = &[
    "pair up single neighbours",
    "from each single light square",
    "  extend a chain over a pair",
    "  stuck? back up",
    "  reached a single? flip it",
    "read one knight off each pair",
];

#[derive(Clone)]
pub struct MatchingLesson {
    machine: Matching,
    /// Both squares of a pair show its number. It stays with the light one through flips.
    numbers: Plane<u32>,
    on_chain: Plane<bool>,
    /// The machine's chain as of the last step, to tell which squares have left it.
    chain: Vec<Slot>,
    steps: u64,
    open_squares: usize,
    graph_size: String,
}

impl MatchingLesson {
    pub fn new(board: &Board) -> Self {
        Self {
            machine: Matching::new(board),
            numbers: Plane::filled(board.layout(), 0),
            on_chain: Plane::filled(board.layout(), false),
            chain: Vec::new(),
            steps: 0,
            open_squares: board.open_count(),
            graph_size: graph_size(board),
        }
    }

    fn layout(&self) -> Layout {
        self.numbers.layout()
    }

    fn pair_number(&self, slot: Slot) -> Option<u32> {
        self.machine
            .pairing()
            .partner(slot)
            .map(|partner| self.numbers[slot].max(self.numbers[partner]))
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

    fn proof(&self) -> String {
        proof_sum(self.open_squares, self.machine.pairs())
    }

    fn narration(&self, namer: Namer) -> (String, usize) {
        let name = |slot| namer.name(self.layout().square(slot));
        let Some(event) = self.machine.event() else {
            return ("Two squares a move apart hold one knight at most, so each pair found is one knight fewer.".to_owned(), 0);
        };
        match event {
            Event::Paired { odd: light, even: dark } => (
                format!(
                    "Paired {} with {}: both were single, and they are a move apart.",
                    name(light),
                    name(dark)
                ),
                0,
            ),
            Event::Started(root) => (
                format!(
                    "{} is still single, and no neighbour is: a chain starts there.",
                    name(root)
                ),
                1,
            ),
            Event::Extended { even: dark, odd: light } => (
                format!(
                    "Extended the chain by a move to {}, and on to its partner {}.",
                    name(dark),
                    name(light)
                ),
                2,
            ),
            Event::BackedUp(tip) => (
                format!(
                    "No move from {} leads anywhere new, so the chain backs up by a pair.",
                    name(tip)
                ),
                3,
            ),
            Event::StaysSingle(root) => (
                format!(
                    "No chain from {} reaches a single square, so it stays single.",
                    name(root)
                ),
                3,
            ),
            Event::Reached(dark) => (
                format!("The chain reached {}, which is single: it can be flipped.", name(dark)),
                4,
            ),
            Event::Flipped => {
                let (first, last) = (name(self.chain[0]), name(self.chain[self.chain.len() - 1]));
                (
                    format!(
                        "Flipped the chain from {first} to {last}: each square takes its other neighbour on it, which makes one more pair."
                    ),
                    4,
                )
            }
            Event::PairsComplete => (
                format!(
                    "No chain can add a pair, so the most knights are known: {}.",
                    self.proof()
                ),
                5,
            ),
            Event::Knight(at) if self.machine.is_done() => (
                format!("The last knight goes on {}: {}, and no more fit.", name(at), self.proof()),
                5,
            ),
            Event::Knight(at) => {
                let reason = match self.machine.pairing().partner(at).map(name) {
                    None => "it has no partner".to_owned(),
                    Some(partner) if self.machine.is_odd(at) => format!(
                        "a failed chain passed through its pair, so the light square gets it, not {partner}"
                    ),
                    Some(partner) => format!(
                        "no failed chain passed through its pair, so the dark square gets it, not {partner}"
                    ),
                };
                (format!("A knight goes on {}: {reason}.", name(at)), 5)
            }
        }
    }

    fn is_reading(&self) -> bool {
        matches!(self.machine.event(), Some(Event::PairsComplete | Event::Knight(_)))
    }
}

impl Scene for MatchingLesson {
    fn cell(&self, at: Square) -> Cell {
        let slot = self.layout().slot(at);
        let number = self.pair_number(slot);
        let is_just_paired = matches!(self.machine.event(), Some(Event::Paired { odd: light, even: dark }) if slot == light || slot == dark);
        let role = match number {
            _ if self.machine.has_knight(slot) => Role::Knight,
            _ if self.on_chain[slot] && self.machine.event() != Some(Event::Flipped) => Role::Chain,
            _ if self.on_chain[slot] || is_just_paired => Role::Fresh,
            _ if self.machine.is_visited(slot) => Role::FarDone,
            Some(_) => Role::Paired,
            None => Role::Open,
        };
        Cell { role, number }
    }

    fn legend(&self) -> Legend {
        if self.is_reading() {
            &[
                (Role::Knight, "knight"),
                (Role::Paired, "in pair n"),
                (Role::FarDone, "on a failed chain"),
            ]
        } else {
            &[
                (Role::Paired, "in pair n"),
                (Role::Fresh, "new pair"),
                (Role::Chain, "chain"),
                (Role::FarDone, "tried"),
            ]
        }
    }

    fn links(&self, at: Square) -> Vec<Square> {
        let partner = self.machine.pairing().partner(self.layout().slot(at));
        partner.map(|slot| self.layout().square(slot)).into_iter().collect()
    }

    fn link_name(&self) -> &'static str {
        "partner"
    }

    fn inspect(&self, at: Square, namer: Namer) -> String {
        let colour = if at.is_dark() { "dark" } else { "light" };
        let pair = match self.links(at).first() {
            Some(&partner) => format!("{colour}, paired with {}", namer.name(partner)),
            None => format!("{colour}, single"),
        };
        if !self.is_reading() {
            return pair;
        }
        let attackers = attackers(self.layout(), at, |slot| self.machine.has_knight(slot));
        format!("{pair}; {}", attackers_note(&attackers, namer))
    }

    fn highlights(&self) -> Vec<Highlight> {
        thinned(self.chain.iter()).map(|&slot| (self.layout().square(slot), Role::Chain)).collect()
    }
}

impl Lesson for MatchingLesson {
    fn step(&mut self) -> Progress {
        self.steps += u64::from(!self.machine.is_done());
        let progress = self.machine.step();
        self.follow_chain();
        match self.machine.event() {
            Some(Event::Paired { odd: light, .. }) => {
                self.numbers[light] = self.machine.pairs() as u32;
            }
            Some(Event::Flipped) => self.numbers[self.chain[0]] = self.machine.pairs() as u32,
            _ => {}
        }
        progress
    }

    fn focus(&self) -> Option<Square> {
        self.machine.event().and_then(Event::square).map(|slot| self.layout().square(slot))
    }

    fn panel(&self, namer: Namer, max_items: usize) -> Panel {
        let (sentence, active_line) = self.narration(namer);
        let items = self
            .chain
            .iter()
            .rev()
            .take(max_items)
            .map(|&slot| namer.name(self.layout().square(slot)));
        let chain = List {
            heading: format!("Chain, {} long, tip first", grouped(self.chain.len())),
            items: items.collect(),
        };
        let pairs = self.machine.pairs();
        let others = if self.is_reading() {
            ("knights", self.machine.knights())
        } else {
            ("single", self.open_squares - 2 * pairs)
        };
        Panel {
            title: "Matching by augmenting chains",
            milestone: "pair",
            sentence,
            code: CODE,
            active_line,
            lists: vec![chain],
            counters: vec![("pairs", pairs as u64), (others.0, others.1 as u64)],
            cost: format!("{}: O(V×E)", self.graph_size),
            best_so_far: None,
        }
    }

    fn score(&self) -> Score {
        Score { work: Work::Steps(self.steps), result: counted(self.machine.knights(), "knight") }
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.machine.bytes()
            + self.numbers.bytes()
            + self.on_chain.bytes()
            + size_of_val(&self.chain[..])
    }
}
