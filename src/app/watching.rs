//! The user's own search. A worker runs it, again whenever its file is saved or the board changes.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::anyhow;

use super::command::Command::{Back, Record};
use super::protocol::{Effect, Effects, Ticket};
use crate::board::Board;
use crate::cancel::Cancel;
use crate::lesson::Recording;
use crate::notation::Notation;
use crate::puzzle::Variation;
use crate::puzzle::path::{Ends, MissingMark};
use crate::trace::{self, Trace};

/// Runs the search on a board, and words its review in a notation.
pub type Recorder =
    Arc<dyn Fn(Arc<Board>, Ends, Notation, &Cancel) -> anyhow::Result<Recording> + Send + Sync>;

/// Gives what the search does on a board.
pub type Tracer = Box<dyn Fn(&Board, Ends, &Cancel) -> anyhow::Result<Trace> + Send + Sync>;

/// The search is held to `variation`.
pub fn recorder(name: String, tracer: Tracer, variation: Variation) -> Recorder {
    Arc::new(move |board, ends, notation, cancel| {
        let review =
            trace::review(&tracer(&board, ends, cancel)?, &board, ends, variation, notation);
        let review = review.map_err(|cause| anyhow!("{name} cannot be watched: {cause}"))?;
        Ok(Recording { name: name.clone(), board, review })
    })
}

pub struct Watched {
    name: String,
    recorder: Recorder,
    /// There is none for standard input.
    pub file: Option<PathBuf>,
    pub is_pasted: bool,
    /// Those of its last run.
    pub board: Option<Arc<Board>>,
    pub notation: Notation,
    awaited: Option<Ticket>,
    /// Whether its last run had a fault. There is none if that gave nothing to watch.
    pub has_fault: Option<bool>,
}

impl Watched {
    pub fn new(name: String, file: Option<PathBuf>, recorder: Recorder) -> Self {
        Self {
            name,
            recorder,
            file,
            is_pasted: false,
            board: None,
            notation: Notation::default(),
            awaited: None,
            has_fault: None,
        }
    }

    /// Its numbers stay in the notation in which it was pasted.
    pub fn pasted(text: String, notation: Notation) -> Self {
        let name = "your trace".to_owned();
        let tracer: Tracer = Box::new(move |board, _, _| {
            Ok(trace::read(&text, board, notation).map_err(|cause| anyhow!(cause))?.0)
        });
        let recorder = recorder(name.clone(), tracer, Variation::default());
        Self { is_pasted: true, ..Self::new(name, None, recorder) }
    }

    pub fn run(
        &mut self,
        board: &Arc<Board>,
        notation: Notation,
        effects: &mut Effects,
    ) -> Result<(), MissingMark> {
        self.stop(effects);
        (self.board, self.notation) = (Some(Arc::clone(board)), notation);
        let ends = Ends::marked(board.marks())?;
        let (recorder, board) = (Arc::clone(&self.recorder), Arc::clone(board));
        let job = Box::new(move |cancel: &Cancel| recorder(board, ends, notation, cancel));
        self.awaited = Some(effects.request(|ticket| Effect::Record(ticket, job)));
        Ok(())
    }

    pub fn is_running(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn stop(&mut self, effects: &mut Effects) {
        if self.awaited.take().is_some() {
            effects.push(Effect::StopRecording);
        }
    }

    /// Tells whether that is the awaited result.
    pub fn accept(&mut self, ticket: Ticket, recording: Option<&Recording>) -> bool {
        let is_awaited = self.awaited.take_if(|awaited| *awaited == ticket).is_some();
        if is_awaited {
            self.has_fault = recording.map(|recording| recording.fault_step().is_some());
        }
        is_awaited
    }

    /// What must be said while the screen does not show its latest run.
    pub fn status(&self) -> Option<String> {
        let name = &self.name;
        match (self.awaited, self.has_fault) {
            (Some(_), _) => Some(format!("Running {name}… {Back} cancels.")),
            (None, None) => Some(format!("{name} gave no new run; {Record} tries again.")),
            (None, Some(_)) => None,
        }
    }
}
