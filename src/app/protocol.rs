//! What goes into `App::update` and what comes out.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;

use super::command::Command;
use super::input::Input;
use crate::cancel::Cancel;
use crate::export::{Export, ExportError, RunRange, Slide, SlideBuilder};
use crate::format::{BoardFile, Format, ReadError};
use crate::lesson::{Evaluation, Evaluator, Job, Recording, Solution};
use crate::puzzle::PuzzleChoice;
use crate::puzzle::path::{BoardSpec, GenerateError};
use crate::scene::Caption;
use crate::store::{
    Challenge, HandIn, Listing, Loaded, Replace, SaveError, Scoreboard, Source, Stamp,
};

/// Names a request to a worker. A result with any ticket but the awaited one is stale.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ticket(u64);

/// The effects that an update has asked for so far.
#[derive(Default)]
pub struct Effects {
    pending: Vec<Effect>,
    last_ticket: Ticket,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.pending.push(effect);
    }

    /// Asks for something that a worker will answer.
    pub fn request(&mut self, effect: impl FnOnce(Ticket) -> Effect) -> Ticket {
        self.last_ticket.0 += 1;
        self.push(effect(self.last_ticket));
        self.last_ticket
    }

    pub fn is_saving(&self) -> bool {
        self.pending.iter().any(|effect| matches!(effect, Effect::Save(..)))
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.pending)
    }
}

/// A part of the screen, and what a click on it asks for.
pub type Hotspot = (Rect, Command);

/// One run of the user's own search. It is work for another thread.
pub type RecordingJob = Box<dyn FnOnce(&Cancel) -> anyhow::Result<Recording> + Send>;

pub enum Action {
    Input(Input),
    /// A frame of this size is on the screen, and these parts of it can be clicked.
    Drawn(Rect, Vec<Hotspot>),
    Clock(Tick),
    Solved(Ticket, Box<dyn Solution>),
    Evaluated(Ticket, Evaluation),
    Recorded(Ticket, anyhow::Result<Arc<Recording>>),
    /// The file of [`Effect::WatchFile`] has been written.
    FileChanged,
    Listed(Ticket, PathBuf, io::Result<Listing>),
    Previewed(Ticket, Result<Loaded, ReadError>),
    Opened(Ticket, Source, Result<Loaded, ReadError>),
    Made(Ticket, BoardSpec, Result<Loaded, GenerateError>),
    Notice(Caption),
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    FileChosen(Source),
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    SetChosen(Vec<Challenge>),
    /// The tries in a hand-in that the user goes on with, and those made here.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    TriesChosen(HandIn),
    /// With all that the file now holds.
    HandInSaved(PathBuf, io::Result<HandIn>),
    /// The export goes on, and has taken this many steps.
    Exporting(u64),
    /// With what the user should be told of the file.
    Exported(Box<ExportRequest>, Result<Vec<String>, ExportError>),
    Saved(SaveRequest, Result<Stamp, SaveError>),
}

#[derive(Debug, Clone, Copy)]
pub enum Tick {
    /// This many steps of a playing run are due.
    StepsDue(u64),
    /// There is time for this many steps towards the run's goal.
    Work(u64),
    /// The solver is still at it, and has taken this many steps.
    Solving(u64),
}

pub enum Effect {
    Solve(Ticket, Job),
    Evaluate {
        ticket: Ticket,
        evaluator: Evaluator,
        is_small: bool,
    },
    StopSolving,
    Record(Ticket, RecordingJob),
    StopRecording,
    WatchFile(PathBuf),
    Export(Box<ExportRequest>),
    StopExporting,
    List(Ticket, PathBuf),
    Preview(Ticket, Source),
    Open(Ticket, Source, Option<Format>),
    Make(Ticket, BoardSpec),
    /// The board that is being opened or made is not wanted.
    StopLoading,
    SaveScoreboard(Scoreboard),
    SaveHandIn(PathBuf, HandIn),
    Save(SaveRequest, BoardFile),
    /// A recovered board is not wanted, or has been saved in a place of its own.
    Discard {
        copy: PathBuf,
        saved: Option<PathBuf>,
    },
    CopyLink,
    ReadClipboard,
    ChooseFiles,
    Suspend,
    Quit,
    /// Quit without asking, and keep unsaved edits for recovery.
    Interrupt,
}

#[derive(Debug, Clone)]
pub struct SaveRequest {
    pub path: PathBuf,
    pub format: Format,
    pub replace: Replace,
    pub then: Option<Intent>,
}

/// What can be exported: the moment on screen, and the run that it is part of.
#[derive(Clone)]
pub struct Exportable {
    pub slide: Slide,
    pub range: Option<RunRange>,
    pub builder: SlideBuilder,
}

pub struct ExportRequest {
    pub export: Export,
    pub path: PathBuf,
    pub replace: Replace,
    /// The files that must not be written under any of their names, and whose each is.
    pub own_files: Vec<(PathBuf, &'static str)>,
}

/// Something that leaves the present board, and so waits until its edits are dealt with.
#[derive(Debug, Clone)]
pub enum Intent {
    Quit,
    Open(Box<Loaded>, PuzzleChoice),
}
