//! What every activity works on: the board, the cursor, and the choices that outlast an activity.

use std::path::PathBuf;

use super::command::Command::{MarkEnd, MarkStart};
use super::dialog::{Dialog, Settled, Variations};
use super::document::{Document, Edit};
use super::geometry::Viewport;
use super::protocol::{Effects, Ticket};
use super::watching::Watched;
use crate::answer::Submission;
use crate::board::{Board, Square};
use crate::format::BoardFile;
use crate::notation::{Namer, Notation};
use crate::puzzle::path::MissingMark;
use crate::puzzle::{Algorithm, Extra, Method, Puzzle, PuzzleChoice, TourKind, Variation};
use crate::scene::{Caption, Cursor, Tone};
use crate::store::{Loaded, Progress};

/// What a dialog or a worker has settled. It ends the activity, so the app carries it out.
pub enum Change {
    Edit(Edit),
    Check(Box<Submission>),
    Replace(Box<Loaded>, PuzzleChoice),
    Watch(Watched),
}

/// The algorithm chosen for one puzzle, and the one that it races against.
#[derive(Clone, Copy)]
pub struct AlgorithmChoice {
    pub chosen: Algorithm,
    pub rival: Algorithm,
    /// Of those two. What an algorithm has no use for is kept for the next.
    pub variations: [Variation; 2],
    /// Whether the user chose it, and so wants to see its answer and not just the quickest.
    pub is_asked_for: bool,
}

impl AlgorithmChoice {
    pub fn methods(&self) -> [Method; 2] {
        [Method::new(self.chosen, self.variations[0]), Method::new(self.rival, self.variations[1])]
    }

    pub fn races_itself(&self) -> bool {
        self.methods()[0] == self.methods()[1]
    }
}

pub struct AppState {
    pub document: Document,
    pub cursor: Cursor,
    pub viewport: Viewport,
    pub notation: Notation,
    pub puzzle: Puzzle,
    pub tour_kind: TourKind,
    algorithm_choices: [AlgorithmChoice; Puzzle::ALL.len()],
    /// What is shown besides the answer or the run.
    pub extra: Option<Extra>,
    pub dialog: Option<Dialog>,
    /// It stays until the next key.
    pub notice: Option<Caption>,
    /// What was last checked, to be recalled and corrected.
    pub last_answer: String,
    /// The board that a worker is reading or making.
    pub awaited_board: Option<Ticket>,
    /// The name of the file that a worker is exporting.
    pub exporting: Option<String>,
    /// The search that `knightlab watch` was given, or a pasted trace.
    pub watched: Option<Watched>,
    pub progress: Progress,
    /// Whether a hint, an answer or a search has been seen since the board was opened.
    pub was_helped: bool,
    /// What `~` stands for in a typed path.
    pub home: Option<PathBuf>,
    pub changes: Vec<Change>,
    pub effects: Effects,
}

impl AppState {
    pub fn new(
        loaded: Loaded,
        notation: Notation,
        progress: Progress,
        home: Option<PathBuf>,
    ) -> Self {
        let notes = loaded.parsed.notes.clone();
        let (puzzle_choice, document) = (loaded.puzzle_choice(), Document::new(loaded));
        let algorithm_choice = |puzzle: Puzzle| {
            let chosen = puzzle.algorithms()[0];
            AlgorithmChoice {
                chosen,
                rival: chosen.next(),
                variations: Default::default(),
                is_asked_for: false,
            }
        };
        let mut state = Self {
            cursor: first_cursor(document.board()),
            puzzle: puzzle_choice.puzzle,
            tour_kind: puzzle_choice.kind,
            document,
            viewport: Viewport::default(),
            notation,
            algorithm_choices: Puzzle::ALL.map(algorithm_choice),
            extra: None,
            dialog: None,
            notice: None,
            last_answer: String::new(),
            awaited_board: None,
            exporting: None,
            watched: None,
            progress,
            was_helped: false,
            home,
            changes: Vec::new(),
            effects: Effects::default(),
        };
        state.tell_notes(&notes);
        state
    }

    /// What the reader of a board has to say of it.
    fn tell_notes(&mut self, notes: &[String]) {
        if !notes.is_empty() {
            self.inform(format!("Note: {}.", notes.join("; ")));
        }
    }

    pub fn replace(&mut self, loaded: Loaded, puzzle_choice: PuzzleChoice) {
        self.switch_to(puzzle_choice);
        self.tell_notes(&loaded.parsed.notes);
        self.document = Document::new(loaded);
        (self.cursor, self.was_helped) = (first_cursor(self.board()), false);
        (self.viewport, self.extra, self.dialog) = (Viewport::default(), None, None);
    }

    pub fn puzzle_choice(&self) -> PuzzleChoice {
        let has_kind = self.puzzle.has(Extra::Closing);
        PuzzleChoice {
            puzzle: self.puzzle,
            kind: if has_kind { self.tour_kind } else { TourKind::Open },
        }
    }

    /// The board as it is saved, with the puzzle that is on the screen.
    pub fn to_file(&self) -> BoardFile {
        let mut file = self.document.to_file();
        file.set_puzzle(self.puzzle_choice().into());
        file
    }

    pub fn switch_to(&mut self, puzzle_choice: PuzzleChoice) {
        (self.puzzle, self.tour_kind) = (puzzle_choice.puzzle, puzzle_choice.kind);
    }

    pub fn board(&self) -> &Board {
        self.document.board()
    }

    pub fn namer(&self) -> Namer {
        self.notation.on(self.board())
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm_choices[self.puzzle as usize].chosen
    }

    pub fn method(&self) -> Method {
        self.algorithm_choices[self.puzzle as usize].methods()[0]
    }

    pub fn rival(&self) -> Method {
        self.algorithm_choices[self.puzzle as usize].methods()[1]
    }

    /// There is none while the user has not chosen one.
    pub fn chosen_method(&self) -> Option<Method> {
        self.algorithm_choices[self.puzzle as usize].is_asked_for.then(|| self.method())
    }

    /// The method whose answer is wanted, if it is not just the fastest's.
    pub fn solver(&self) -> Option<Method> {
        self.chosen_method().filter(|_| self.puzzle.row().solves_by_choice)
    }

    pub fn algorithm_choice(&mut self) -> &mut AlgorithmChoice {
        &mut self.algorithm_choices[self.puzzle as usize]
    }

    /// Its puzzle comes with it.
    pub fn choose(&mut self, algorithm: Algorithm) {
        self.puzzle = algorithm.puzzle();
        *self.algorithm_choice() =
            AlgorithmChoice { chosen: algorithm, is_asked_for: true, ..*self.algorithm_choice() };
    }

    /// A rival gets only the order of moves, so that a race shows what the rest changes.
    pub fn choose_varied(&mut self, algorithm: Algorithm, variation: Variation) {
        self.choose(algorithm);
        let order = Variation { move_order: variation.move_order, ..Variation::default() };
        self.algorithm_choice().variations = [variation, order];
    }

    pub fn choose_rival(&mut self, algorithm: Algorithm, variation: Variation) {
        let choice = self.algorithm_choice();
        (choice.rival, choice.variations[1]) = (algorithm, variation);
    }

    pub fn open_variations(&mut self, is_race: bool) {
        let AlgorithmChoice { chosen, rival, variations, .. } = *self.algorithm_choice();
        let sides = [(chosen, variations[0]), (rival, variations[1])];
        self.open(Variations::new(Settled { sides, is_race }, self.namer()));
    }

    pub fn vary(&mut self, Settled { sides: [own, rival], is_race }: Settled) {
        self.choose_varied(own.0, own.1);
        if is_race {
            self.choose_rival(rival.0, rival.1);
        }
    }

    /// Runs the user's own search, if there is one.
    pub fn record(&mut self) {
        let Some(watched) = &mut self.watched else { return };
        if let Err(missing) = watched.run(self.document.board(), self.notation, &mut self.effects) {
            self.complain(advice_on(missing));
        }
    }

    /// A pasted trace is of one board, and is kept only while it is looked at.
    pub fn drop_pasted_trace(&mut self) {
        if let Some(mut pasted) = self.watched.take_if(|watched| watched.is_pasted) {
            pasted.stop(&mut self.effects);
        }
    }

    /// Shows an extra, or hides it if it is shown.
    pub fn toggle(&mut self, extra: Extra) {
        self.extra = Some(extra).filter(|_| self.extra != Some(extra));
    }

    pub fn put_cursor(&mut self, at: Square) {
        self.cursor = Cursor { at, is_idle: false };
    }

    pub fn open(&mut self, dialog: impl Into<Dialog>) {
        self.dialog = Some(dialog.into());
    }

    pub fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Caption::new(text).toned(Tone::Pending));
    }

    pub fn complain(&mut self, text: impl Into<String>) {
        self.notice = Some(Caption::new(text).toned(Tone::Bad));
    }
}

fn first_cursor(board: &Board) -> Cursor {
    Cursor { at: board.start().unwrap_or(Square::new(0, 0)), is_idle: false }
}

/// What to do about a mark that is missing.
pub fn advice_on(missing: MissingMark) -> String {
    match missing {
        MissingMark::Start => format!("A path needs two ends: mark a start with {MarkStart}."),
        MissingMark::End => format!("A path needs two ends: mark an end with {MarkEnd}."),
    }
}
