//! The challenges at hand, and how far the player is with them.

use std::path::PathBuf;

use super::{Challenge, HandIn, Scoreboard, Win};

pub struct Progress {
    /// The user's own set, if there is one, and the built-in one. None is empty.
    pub sets: Vec<Vec<Challenge>>,
    pub scoreboard: Scoreboard,
    /// The tries since the program started, and those in its file.
    pub hand_in: HandIn,
    pub hand_in_file: Option<PathBuf>,
}

impl Progress {
    pub fn new(mut scoreboard: Scoreboard) -> Self {
        let built_in = Challenge::built_in_set();
        // Release 0.2 kept its wins by name.
        for challenge in &built_in {
            if let Some(win) = scoreboard.win(&challenge.loaded.name()) {
                scoreboard.record(&challenge.id, win);
            }
        }
        Self { sets: vec![built_in], scoreboard, hand_in: HandIn::default(), hand_in_file: None }
    }

    /// The user's own set. It is empty if there is none.
    pub fn own_set(&self) -> &[Challenge] {
        if self.sets.len() > 1 { &self.sets[0] } else { &[] }
    }

    /// It takes the place of any earlier one, and an empty one leaves none.
    pub fn use_set(&mut self, set: Vec<Challenge>) {
        self.sets.splice(..self.sets.len() - 1, Some(set).filter(|set| !set.is_empty()));
    }

    /// For a hand-in, a board is not done until it is in that.
    pub fn win(&self, id: &str) -> Option<Win> {
        if self.hand_in_file.is_some() { self.hand_in.win(id) } else { self.scoreboard.win(id) }
    }

    /// Of the user's own set, or else of the built-in one.
    pub fn first_unsolved(&self) -> &Challenge {
        self.next_in(&self.sets[0], None)
    }

    /// The first that is unsolved after the `open` one, round and round. With none, the next.
    pub fn next_in<'a>(&self, set: &'a [Challenge], open: Option<usize>) -> &'a Challenge {
        let after = open.map_or(0, |place| place + 1);
        let mut all = set.iter().cycle().skip(after).take(set.len() - usize::from(after > 0));
        all.find(|own| self.win(&own.id).is_none()).unwrap_or(&set[after % set.len()])
    }
}
