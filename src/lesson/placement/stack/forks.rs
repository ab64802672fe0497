//! The branch of the tree of decisions that is being explored, and what hangs off it.
//!
//! A subtree that is finished leaves only a summary, and only at the deepest levels, so the memory
//! and the time for a pop do not grow with the search.

use super::log::{Outcome, StackLog};
use super::story::short_name;
use crate::notation::Namer;
use crate::puzzle::placement::{Choice, Decision, Event};
use crate::scene::{Chip, Fork, Panel, Role};
use crate::text::{counted, grouped};

/// More than any pane has room for.
const LEVELS: usize = 32;

/// The counts of the search after one pop.
#[derive(Clone, Copy, Default)]
struct Counts {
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
    before: Counts,
    after: Counts,
}

#[derive(Clone)]
pub struct Forks {
    first: Choice,
    /// By depth, round and round.
    subtrees: Vec<Subtree>,
    now: Counts,
    last_value: u32,
    /// The pop that found each best: one piece, two, and so on.
    found_at: Vec<u64>,
}

impl Forks {
    pub fn new(first: Choice) -> Self {
        Self { first, subtrees: vec![], now: Counts::default(), last_value: 0, found_at: vec![] }
    }

    /// `log` has the event already.
    #[inline]
    pub fn record(&mut self, event: Event, log: &StackLog) {
        match event {
            Event::Popped(decision) => {
                if let Some(Decision { choice, .. }) = decision {
                    self.descend(choice, log.position.depth());
                }
                (self.now.pops, self.last_value) = (log.pops, log.position.piece_count() as u32);
            }
            Event::Bounded { bound, is_cut: true } => {
                (self.now.cuts, self.last_value) = (self.now.cuts + 1, bound.value() as u32);
            }
            Event::Leaf { is_best: true } => self.found_at.resize(log.best.len(), log.pops),
            _ => {}
        }
    }

    fn descend(&mut self, choice: Choice, depth: usize) {
        if self.subtrees.len() < depth.min(LEVELS) {
            self.subtrees.push(Subtree::default());
        }
        let subtree = &mut self.subtrees[(depth - 1) % LEVELS];
        if choice == self.first {
            (subtree.depth, subtree.before) = (depth as u32, self.now);
        } else if subtree.depth == depth as u32 {
            (subtree.after, subtree.last_value) = (self.now, self.last_value);
            subtree.best = self.found_at.len() as u32;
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

    pub fn panel(&self, log: &StackLog, namer: Namer) -> Panel {
        let chip = |(square, choice), role| {
            Chip::new(short_name(Some(Decision { square, choice }), namer), role)
        };
        let (first, depth) = (self.first, log.position.depth());
        let hidden_forks = (depth + 1).saturating_sub(LEVELS);
        let mut shown: Vec<_> = log.position.decisions().take(LEVELS).collect();
        shown.reverse();
        let mut forks = Vec::new();
        if hidden_forks == 0 {
            forks.push(Fork {
                node: Chip::new("empty", Role::Open),
                note: String::new(),
                offshoots: vec![],
            });
        }
        for (level, &Decision { square, choice }) in (depth + 1 - shown.len()..).zip(&shown) {
            let (role, note) = if choice == first {
                (Role::Waiting, "waits".to_owned())
            } else {
                self.summary(level)
            };
            if let Some(parent) = forks.last_mut() {
                parent.offshoots.push((chip((square, choice.other()), role), note));
            }
            // At the end the board shows the best placement, and no longer this branch.
            let role = match choice {
                _ if log.is_done() => Role::Done,
                Choice::Piece => Role::Placed,
                Choice::Empty => Role::RuledOut,
            };
            forks.push(Fork {
                node: chip((square, choice), role),
                note: String::new(),
                offshoots: vec![],
            });
        }
        if let (Some(tip), Some(outcome)) = (forks.last_mut(), log.outcome) {
            if !log.is_done() {
                tip.node.cell = Role::Current.into();
            }
            match outcome {
                Outcome::Branch(square) => {
                    tip.offshoots = [(first.other(), "waits"), (first, "is next")]
                        .map(|(choice, note)| {
                            (chip((square, choice), Role::Fresh), note.to_owned())
                        })
                        .into();
                }
                Outcome::Leaf => tip.note = format!("leaf with {}", self.last_value),
                Outcome::NewBest => tip.note = format!("★ best leaf, {}", self.last_value),
                Outcome::Cut => tip.note = format!("cut, bound {}", self.last_value),
            }
        }
        let note = format!("{}, best {}", counted(log.pops, "pop"), grouped(self.found_at.len()));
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
