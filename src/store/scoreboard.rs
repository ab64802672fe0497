//! Which challenges have been solved.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// A better one replaces a worse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Win {
    WithHints,
    Unaided,
}

impl Win {
    pub fn new(has_hints: bool) -> Self {
        if has_hints { Self::WithHints } else { Self::Unaided }
    }
}

/// By the id of each challenge. One that this release does not know is kept for one that does.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scoreboard(pub(super) BTreeMap<String, Win>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreboardFile {
    version: u32,
    solved: BTreeMap<String, Win>,
}

impl Scoreboard {
    pub fn from_json(bytes: &[u8]) -> io::Result<Self> {
        match serde_json::from_slice(bytes) {
            Ok(ScoreboardFile { version: VERSION, solved }) => Ok(Self(solved)),
            _ => Err(Self::damaged()),
        }
    }

    pub(super) fn damaged() -> io::Error {
        io::Error::other("it is damaged or from a later release, and is left as it is")
    }

    pub fn to_json(&self) -> String {
        let file = ScoreboardFile { version: VERSION, solved: self.0.clone() };
        serde_json::to_string_pretty(&file).expect("it is plain data")
    }

    pub fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|(challenge, &win)| self.record(challenge, win));
    }

    pub fn win(&self, challenge: &str) -> Option<Win> {
        self.0.get(challenge).copied()
    }

    pub fn record(&mut self, challenge: &str, win: Win) {
        let known = self.0.entry(challenge.to_owned()).or_insert(win);
        *known = win.max(*known);
    }
}
