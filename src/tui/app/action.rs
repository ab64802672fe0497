//! What goes into `App::update` and what comes out.

use std::io;
use std::path::PathBuf;

use crossterm::event::Event;

use crate::board::random::Recipe;
use crate::format::{BoardFile, Format, ReadError};
use crate::store::{Listing, Loaded, Replace, SaveError, Source, Stamp};
use crate::tui::solution::{Job, Solution};

/// Names a request to a worker. A result with any ticket but the awaited one is stale.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub fn next(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

#[derive(Debug)]
pub enum Action {
    Input(Event),
    /// The clock says that this many steps of a playing run are due.
    StepsDue(u64),
    /// There is time for this many steps towards the run's goal.
    Work(u64),
    /// The solver is still at it, and has taken this many steps.
    Solving(u64),
    Solved(Ticket, Box<Solution>),
    Listed(Ticket, PathBuf, io::Result<Listing>),
    Previewed(Ticket, Result<Loaded, ReadError>),
    Opened(Ticket, Source, Result<Loaded, ReadError>),
    Made(Ticket, Loaded),
    Saved(SaveRequest, Result<Stamp, SaveError>),
}

#[derive(Debug)]
pub enum Effect {
    Solve(Ticket, Job),
    StopSolving,
    List(Ticket, PathBuf),
    Preview(Ticket, Source),
    Open(Ticket, Source, Option<Format>),
    Make(Ticket, Recipe),
    Save(SaveRequest, BoardFile),
    /// A recovered board has been saved in a place of its own.
    Discard {
        copy: PathBuf,
        saved: PathBuf,
    },
    Suspend,
    Quit,
    /// Ctrl-C: quit without asking, and keep unsaved edits for recovery.
    Interrupt,
}

#[derive(Debug, Clone)]
pub struct SaveRequest {
    pub path: PathBuf,
    pub format: Format,
    pub replace: Replace,
    pub then: Option<Intent>,
}

/// Something that leaves the present board, and so waits until its edits are dealt with.
#[derive(Debug, Clone)]
pub enum Intent {
    Quit,
    Open(Box<Loaded>),
}
