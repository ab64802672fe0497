//! The branch of the tree of decisions that is being explored, and what hangs off it.
//!
//! A subtree that is finished leaves only a summary, and only at the deepest levels, so the memory
//! and the time for a pop do not grow with the search.

use crate::board::Slot;
use crate::notation::Namer;
use crate::puzzle::placement::{Choice, Decisions, Pop};
use crate::scene::{Chip, Fork, Panel, Role};
use crate::text::{counted, grouped};

/// More than any pane has room for.
const LEVELS: usize = 32;

/// The counts of the search after one pop.
#[derive(Clone, Copy, Default)]
struct Reading {
    pops: u64,
    cuts: u64,
}

/// The subtree under the first choice at one depth.
#[derive(Clone, Copy, Default)]
struct Subtree {
    depth: u32,
    /// Once it is finished: the pieces of its last leaf or the bound of its last cut, and the
    /// best that there was.
    last_value: u32,
    best: u32,
    before: Reading,
    after: Reading,
}

#[derive(Clone, Default)]
pub struct Forks {
    /// By depth, round and round.
    subtrees: Vec<Subtree>,
    now: Reading,
    last_value: u32,
    /// The pop that found each best: one piece, two, and so on.
    found_at: Vec<u64>,
}

impl Forks {
    /// `bound` is that of the board just popped, if it was cut.
    #[inline]
    pub fn observe(&mut self, decisions: &Decisions, bound: Option<usize>) {
        if let Some((_, choice)) = decisions.last_decision() {
            let depth = decisions.trail().len();
            if self.subtrees.len() < depth.min(LEVELS) {
                self.subtrees.push(Subtree::default());
            }
            let subtree = &mut self.subtrees[(depth - 1) % LEVELS];
            if choice == decisions.first_choice() {
                (subtree.depth, subtree.before) = (depth as u32, self.now);
            } else if subtree.depth == depth as u32 {
                (subtree.after, subtree.last_value) = (self.now, self.last_value);
                subtree.best = self.found_at.len() as u32;
            }
        }
        self.now =
            Reading { pops: decisions.pops(), cuts: self.now.cuts + u64::from(bound.is_some()) };
        self.last_value = bound.unwrap_or(decisions.knights()) as u32;
        if decisions.last_pop() == Some(Pop::NewBest) {
            self.found_at.resize(decisions.knights(), decisions.pops());
        }
    }

    pub fn found_at(&self) -> &[u64] {
        &self.found_at
    }

    pub fn cuts(&self) -> u64 {
        self.now.cuts
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.subtrees[..]) + size_of_val(&self.found_at[..])
    }

    pub fn panel(&self, decisions: &Decisions, namer: Namer) -> Panel {
        let chip = |decision, role| decision_chip(decisions, decision, role, namer);
        let (first, depth) = (decisions.first_choice(), decisions.trail().len());
        let hidden_forks = (depth + 1).saturating_sub(LEVELS);
        let mut shown: Vec<_> = decisions.trail().rev().take(LEVELS).collect();
        shown.reverse();
        let mut forks = Vec::new();
        if hidden_forks == 0 {
            forks.push(Fork {
                node: Chip::new("empty", Role::Open),
                note: String::new(),
                offshoots: vec![],
            });
        }
        for (level, &(square, choice)) in (depth + 1 - shown.len()..).zip(&shown) {
            let (role, note) = if choice == first {
                (Role::Waiting, "waits".to_owned())
            } else {
                self.summary(level)
            };
            if let Some(parent) = forks.last_mut() {
                parent.offshoots.push((chip((square, choice.other()), role), note));
            }
            let role = if choice == Choice::Knight { Role::Placed } else { Role::RuledOut };
            forks.push(Fork {
                node: chip((square, choice), role),
                note: String::new(),
                offshoots: vec![],
            });
        }
        if let (Some(tip), Some(pop)) = (forks.last_mut(), decisions.last_pop()) {
            tip.node.cell = Role::Current.into();
            match pop {
                Pop::Branch(square) => {
                    tip.offshoots = [(first.other(), "waits"), (first, "is next")]
                        .map(|(choice, note)| {
                            (chip((square, choice), Role::Fresh), note.to_owned())
                        })
                        .into();
                }
                Pop::Leaf => tip.note = format!("leaf with {}", self.last_value),
                Pop::NewBest => tip.note = format!("★ best leaf, {}", self.last_value),
                Pop::Cut => tip.note = format!("cut, bound {}", self.last_value),
            }
        }
        let note =
            format!("{}, best {}", counted(decisions.pops(), "pop"), grouped(self.found_at.len()));
        Panel::Branch { note, hidden_forks, forks }
    }

    /// What came of the finished subtree at a depth.
    fn summary(&self, depth: usize) -> (Role, String) {
        let Subtree { last_value, best, before, after, depth: own } =
            self.subtrees[(depth - 1) % LEVELS];
        if own != depth as u32 {
            return (Role::Done, "done".to_owned());
        }
        if self.found_at.last().is_some_and(|pop| (before.pops + 1..=after.pops).contains(pop)) {
            return (Role::Route, format!("★ best leaf, {}", self.found_at.len()));
        }
        match (after.pops - before.pops, after.cuts - before.cuts) {
            (1, 0) => (Role::Done, format!("leaf with {last_value}")),
            (1, _) => (Role::Tried, format!("cut, bound {last_value}")),
            (pops, 0) => (Role::Done, format!("done, {}", counted(pops, "pop"))),
            // A board is cut only if its bound is no more than the best.
            (_, cuts) => (Role::Tried, format!("{} cut, max {best}", grouped(cuts))),
        }
    }
}

/// `+a4` for the board with a piece on a4, and `-a4` for the one with a4 ruled out.
pub fn decision_chip(
    decisions: &Decisions,
    (slot, choice): (Slot, Choice),
    role: Role,
    namer: Namer,
) -> Chip {
    let sign = if choice == Choice::Knight { '+' } else { '-' };
    Chip::new(format!("{sign}{}", namer.name(decisions.codes().layout().square(slot))), role)
}
