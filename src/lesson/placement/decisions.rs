//! What the `stack` and `pruned` lessons share: the popped board, the stack and the best so far.

use super::attackers;
use crate::board::{Board, Layout, Slot, Square};
use crate::lesson::race::Work;
use crate::lesson::{
    Cell, Highlight, Legend, Lesson, List, Panel, Role, Scene, Score, attackers_note,
};
use crate::notation::Namer;
use crate::puzzle::placement::{Choice, Code, Decisions, Pop};
use crate::puzzle::{Machine, Progress};
use crate::text::{counted, grouped};

/// How one search of the decision tree is told.
pub trait Story: Machine + 'static {
    const TITLE: &str;
    /// Line 0 sets the search up, line 2 is a leaf, and the last one pushes.
    const CODE: &[&str];

    fn tree(&self) -> &Decisions;

    fn cost(open_squares: usize) -> String;

    /// A clause about the board that it popped, if it has more to say.
    fn remark(&self) -> Option<String> {
        None
    }

    fn hopeless(_board: &Board) -> Option<usize> {
        None
    }
}

const LEAF_LINE: usize = 2;
const CUT_LINE: usize = 3;

#[derive(Clone)]
pub struct DecisionLesson<M> {
    machine: M,
    open_squares: usize,
    hopeless: Option<usize>,
}

impl<M: Story> DecisionLesson<M> {
    pub fn new(board: &Board, machine: M) -> Self {
        Self { machine, open_squares: board.open_count(), hopeless: M::hopeless(board) }
    }

    fn layout(&self) -> Layout {
        self.machine.tree().codes().layout()
    }

    /// The last step shows the answer rather than the last board popped.
    fn has_knight(&self, slot: Slot) -> bool {
        let tree = self.machine.tree();
        if tree.is_done() {
            tree.best().binary_search(&slot).is_ok()
        } else {
            tree.codes()[slot] == Code::Knight
        }
    }

    fn narration(&self, namer: Namer) -> (String, usize) {
        let tree = self.machine.tree();
        let name = |slot| namer.name(self.layout().square(slot));
        let Some(pop) = tree.last_pop() else {
            return ("The stack holds one board, with nothing decided yet.".to_owned(), 0);
        };
        if tree.is_done() {
            let (pops, best) = (counted(tree.pops(), "pop"), counted(tree.best().len(), "knight"));
            let proven = format!("so the best is proven: {best}, shown here.");
            return (format!("The stack is empty after {pops}, {proven}"), 1);
        }
        let popped = match tree.last_decision() {
            None => "Popped the first board".to_owned(),
            Some((at, Choice::Knight)) => format!("Popped the board with a knight on {}", name(at)),
            Some((at, Choice::RuleOut)) => format!("Popped the board with {} ruled out", name(at)),
        };
        let knights = counted(tree.knights(), "knight");
        let remark = self.machine.remark().unwrap_or_default();
        match pop {
            Pop::Branch(next) => (
                format!("{popped}{remark}, and pushed both choices for {}.", name(next)),
                M::CODE.len() - 1,
            ),
            Pop::Leaf => (format!("{popped}: a leaf with {knights}, no better."), LEAF_LINE),
            Pop::NewBest => (format!("{popped}: a leaf with {knights}, a new best."), LEAF_LINE),
            Pop::Cut => (format!("{popped} and cut it{remark}."), CUT_LINE),
        }
    }

    fn lists(&self, namer: Namer, max_items: usize) -> Vec<List> {
        let tree = self.machine.tree();
        let name = |slot| namer.name(self.layout().square(slot));
        let mut boards: Vec<_> = tree
            .stack()
            .take(max_items.min(tree.stack_height()))
            .map(|(at, choice)| {
                format!("{}{}", if choice == Choice::Knight { '+' } else { '-' }, name(at))
            })
            .collect();
        if tree.last_pop().is_none() {
            boards.push("the first board".to_owned());
        }
        let standing = if tree.is_done() { "Proven best" } else { "Best so far" };
        vec![
            List {
                heading: format!("Stack, {} high, top first", grouped(tree.stack_height())),
                items: boards,
            },
            List {
                heading: format!("{standing}: {}", counted(tree.best().len(), "knight")),
                items: tree.best().iter().take(max_items).map(|&at| name(at)).collect(),
            },
        ]
    }
}

impl<M: Story> Scene for DecisionLesson<M> {
    fn cell(&self, at: Square) -> Cell {
        let (tree, slot) = (self.machine.tree(), self.layout().slot(at));
        Cell::from(match tree.codes()[slot] {
            _ if self.has_knight(slot) => Role::Knight,
            _ if tree.is_done() => Role::Attacked,
            _ if tree.deciding() == Some(slot) => Role::Deciding,
            Code::Attacked => Role::Attacked,
            Code::RuledOut => Role::RuledOut,
            Code::Free | Code::Knight | Code::Forbidden => Role::Open,
        })
    }

    fn legend(&self) -> Legend {
        &[
            (Role::Knight, "knight"),
            (Role::Attacked, "attacked"),
            (Role::RuledOut, "ruled out"),
            (Role::Deciding, "being decided"),
        ]
    }

    fn links(&self, at: Square) -> Vec<Square> {
        attackers(self.layout(), at, |slot| self.has_knight(slot))
    }

    fn link_name(&self) -> &'static str {
        "attackers"
    }

    fn inspect(&self, at: Square, namer: Namer) -> String {
        let attackers = attackers_note(&self.links(at), namer);
        match self.cell(at).role {
            Role::Knight => format!("a knight; {attackers}"),
            Role::RuledOut => format!("ruled out; {attackers}"),
            Role::Attacked => attackers,
            _ => format!("free: {attackers}"),
        }
    }

    fn highlights(&self) -> Vec<Highlight> {
        self.focus().map(|square| (square, Role::Deciding)).into_iter().collect()
    }
}

impl<M: Story> Lesson for DecisionLesson<M> {
    fn step(&mut self) -> Progress {
        self.machine.step()
    }

    fn focus(&self) -> Option<Square> {
        let tree = self.machine.tree();
        let slot = tree.deciding().or(tree.last_decision().map(|(at, _)| at));
        slot.map(|slot| self.layout().square(slot))
    }

    fn panel(&self, namer: Namer, max_items: usize) -> Panel {
        let tree = self.machine.tree();
        let (sentence, active_line) = self.narration(namer);
        let knights = if tree.is_done() { tree.best().len() } else { tree.knights() };
        Panel {
            title: M::TITLE,
            milestone: "best",
            sentence,
            code: M::CODE,
            active_line,
            lists: self.lists(namer, max_items),
            counters: vec![("pops", tree.pops()), ("knights", knights as u64)],
            cost: M::cost(self.open_squares),
            best_so_far: (!tree.is_done()).then_some(tree.best().len()),
        }
    }

    fn score(&self) -> Score {
        let tree = self.machine.tree();
        Score { work: Work::Pops(tree.pops()), result: counted(tree.best().len(), "knight") }
    }

    fn hopeless(&self) -> Option<usize> {
        self.hopeless
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        // `pruned` has a second byte for each square.
        self.machine.tree().bytes() + self.layout().slot_count()
    }
}
