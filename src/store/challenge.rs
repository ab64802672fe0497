//! A board that is set as a task.

use std::hash::Hasher;

use super::{BuiltIn, Loaded, Source};
use crate::board::Board;
use crate::format::StatedPuzzle;
use crate::puzzle::path::MissingMark;
use crate::puzzle::{Problem, PuzzleChoice};

#[derive(Debug, Clone)]
pub struct Challenge {
    pub loaded: Loaded,
    pub problem: Problem,
    /// Stands for its squares, marks, piece and puzzle, whatever its name, title or format.
    /// It is stored, so the way in which it is made never changes.
    pub id: String,
}

impl Challenge {
    pub fn new(loaded: Loaded) -> Result<Self, MissingMark> {
        let (choice, board) = (loaded.puzzle_choice(), loaded.parsed.file.board());
        let problem = choice.pose(board.marks())?;
        let (marks, mut bare) = (problem.marks(), board.clone());
        bare.set_start(marks.start).and(bare.set_end(marks.end)).ok();
        let mut hash = fnv::FnvHasher::default();
        hash.write(format!("{}\n{bare}", StatedPuzzle::from(choice).name()).as_bytes());
        Ok(Self { loaded, problem, id: format!("{:016x}", hash.finish()) })
    }

    /// A board that somebody has set, or why it cannot be played.
    pub fn of_set(mut loaded: Loaded) -> Result<Self, String> {
        let name = loaded.source.as_ref().map_or("the board".to_owned(), Source::name);
        let choice = loaded.puzzle_choice();
        loaded.parsed.file.set_puzzle(choice.into());
        Self::new(loaded).map_err(|_| {
            format!(
                "{name}: a path needs a start and an end; for a tour, add the line 'puzzle: tour'"
            )
        })
    }

    pub fn built_in_set() -> Vec<Self> {
        let challenge = |&board| Self::new(Loaded::built_in(board).ok()?).ok();
        BuiltIn::CHALLENGES.iter().filter_map(challenge).collect()
    }

    pub fn board(&self) -> &Board {
        self.loaded.parsed.file.board()
    }

    pub fn is(&self, board: &Board, choice: PuzzleChoice) -> bool {
        self.loaded.puzzle_choice() == choice && self.board() == board
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::BoardFile;

    fn id(text: &str) -> String {
        Challenge::new(Loaded::unnamed(BoardFile::read(text.as_bytes()).unwrap())).unwrap().id
    }

    #[test]
    fn the_id_follows_what_is_asked_and_nothing_else() {
        let usual = id("S..\n.#.\n..E");
        assert_eq!(usual, "25f4aed09a58bc85");
        assert_eq!(usual, id("3 1 b2\nstart: a3\nend: c1\ntitle: Other\npuzzle: path"));
        let others = ["S..\n...\n..E", "E..\n.#.\n..S", "piece: camel\nS..\n.#.\n..E"];
        assert!(others.iter().all(|text| id(text) != usual));
        assert_ne!(id("puzzle: tour\nS..\n..."), id("puzzle: closed tour\nS..\n..."));
        assert_eq!(id("puzzle: place\nS..\n..E"), id("...\n..."));
    }
}
