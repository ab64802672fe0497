//! The app and the view together, with the effects performed at once and no terminal.

mod commands;
mod harness;
mod links;
mod monkey;
mod screens;
mod snapshots;
mod taking_part;
mod variations;
mod watching;
