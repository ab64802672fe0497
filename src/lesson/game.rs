//! A puzzle as someone plays it, a square at a time.

use crate::board::Square;
use crate::notation::Namer;
use crate::scene::Scene;
use crate::watch::{Stopped, Watch};

/// What a position is worth. Sizes are moves or pieces, as in a verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Appraisal {
    /// The size of a best answer. `None` if there is no answer.
    pub best: Option<usize>,
    /// That of the best answer that begins with the squares played.
    pub reachable: Option<usize>,
    /// A square that leads on to that one.
    pub next: Option<Square>,
    /// In a finished game, the index of the first square played after which the best was gone.
    pub lost_at: Option<usize>,
}

/// The work of appraising one position, for another thread.
pub type Appraiser = Box<dyn FnOnce(&Watch) -> Result<Appraisal, Stopped> + Send>;

/// A square that may not be played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Objection {
    pub at: Square,
    pub reason: String,
    /// The squares that it clashes with.
    pub clashes: Vec<Square>,
}

/// It shows nothing of the best answer: only an [`Appraisal`] knows that.
pub trait Game: Scene + Send + Sync {
    /// In the order of playing.
    fn played(&self) -> &[Square];

    fn play(&mut self, at: Square, namer: Namer) -> Result<(), Objection>;

    /// Undoes the last change, and tells where that leaves the player.
    fn take_back(&mut self) -> Option<Square>;

    fn is_over(&self) -> bool;

    /// Where the player is, if the game has such a square.
    fn position(&self) -> Option<Square> {
        None
    }

    /// Whether the right answer may be that there is none.
    fn may_be_impossible(&self) -> bool {
        false
    }

    fn appraiser(&self) -> Appraiser;

    /// Each tells more than the one before: whether the best is within reach, how much remains,
    /// and a next square.
    fn hints(&self, appraisal: Appraisal, namer: Namer) -> [String; 3];

    /// Of a finished game.
    fn verdict(&self, appraisal: Appraisal, namer: Namer) -> String;

    fn boxed_clone(&self) -> Box<dyn Game>;
}
