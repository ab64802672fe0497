//! What a student has played on a set of challenges.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Challenge, Win};
use crate::answer::Claim;

const VERSION: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HandIn(Vec<Try>);

#[derive(Serialize, Deserialize)]
struct HandInFile {
    #[serde(rename = "knightlab-hand-in")]
    version: u32,
    tries: Vec<Try>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    /// Its name, for whoever reads the file.
    pub board: String,
    pub id: String,
    /// The squares as in chess, or `none`. It is empty if there was help, but no finished try.
    played: String,
    /// The student's own copy says so. Marking does not rely on it.
    solved: bool,
    pub hints: bool,
}

impl Try {
    pub fn new(challenge: &Challenge, claim: &Claim, solved: bool, hints: bool) -> Self {
        let squares = claim.squares().iter().map(ToString::to_string).collect::<Vec<_>>();
        let played = if *claim == Claim::Nothing { "none".to_owned() } else { squares.join(" ") };
        Self { board: challenge.loaded.name(), id: challenge.id.clone(), played, solved, hints }
    }

    pub fn is_finished(&self) -> bool {
        self.solved || !self.played.is_empty()
    }

    /// `None` if it is damaged.
    pub fn claim(&self) -> Option<Claim> {
        let squares = self.played.split_whitespace().map(|name| name.parse().ok());
        let squares = || squares.collect::<Option<Vec<_>>>().map(|squares| Claim::of(&squares));
        if self.played == "none" { Some(Claim::Nothing) } else { squares() }
    }
}

impl HandIn {
    pub fn from_json(text: &str) -> io::Result<Self> {
        let json: Value = serde_json::from_str(text).or(Err(Self::damaged()))?;
        if json["knightlab-hand-in"].as_u64() > Some(VERSION.into()) {
            return Err(io::Error::other("it is from a later release of knightlab"));
        }
        let HandInFile { tries, .. } = serde_json::from_value(json).or(Err(Self::damaged()))?;
        let is_sound = tries.iter().all(|own| own.claim().is_some());
        is_sound.then_some(Self(tries)).ok_or_else(Self::damaged)
    }

    pub(super) fn damaged() -> io::Error {
        io::Error::other("it is damaged, or is no hand-in")
    }

    pub fn to_json(&self) -> String {
        let file = HandInFile { version: VERSION, tries: self.0.clone() };
        serde_json::to_string_pretty(&file).expect("it is plain data")
    }

    pub fn add(&mut self, later: &Self) {
        later.0.iter().cloned().for_each(|own| self.record(own));
    }

    pub fn tries(&self) -> &[Try] {
        &self.0
    }

    pub fn try_at(&self, id: &str) -> Option<&Try> {
        self.0.iter().find(|own| own.id == id)
    }

    pub fn win(&self, id: &str) -> Option<Win> {
        self.try_at(id).filter(|own| own.solved).map(|own| Win::new(own.hints))
    }

    /// A board keeps its first win, or else its last try. Hints on the way to that count.
    pub fn record(&mut self, new: Try) {
        match self.0.iter_mut().find(|old| old.id == new.id) {
            None => self.0.push(new),
            Some(old) if old.solved => {}
            Some(old) if !new.is_finished() => old.hints |= new.hints,
            Some(old) => *old = Try { hints: old.hints || new.hints, ..new },
        }
    }
}
