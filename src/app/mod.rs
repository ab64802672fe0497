//! The interface, apart from the machine that it runs on: it has no terminal, files, threads or
//! clock. Input becomes a [`Command`], [`App::update`] changes the state and returns effects, a
//! runtime performs them, and [`draw`] shows the state.

mod activity;
pub mod burst;
mod challenge;
mod command;
mod common;
mod dialog;
mod dialog_commands;
mod document;
mod export;
mod files;
mod geometry;
mod input;
mod keymap;
mod options;
mod protocol;
mod state;
mod update;
mod view;
mod watching;

#[cfg(all(test, feature = "app"))]
mod tests;

pub use activity::{Pace, Playback};
pub use command::Command;
pub use input::{Arrow, Button, Input, Key, Mouse};
pub use options::{Opening, Options};
pub use protocol::{Action, Effect, ExportRequest, RecordingJob, Tick, Ticket};
pub use update::App;
pub use view::{Theme, draw};
pub use watching::{Tracer, Watched, recorder};
#[cfg(target_family = "wasm")]
pub use {dialog::Dialog, protocol::SaveRequest};
