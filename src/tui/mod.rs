//! The terminal interface. An event becomes an action, `App::update` changes the state and returns
//! effects, the runtime performs them, and the view draws the state.

mod activity;
mod app;
mod burst;
mod challenge;
mod common;
mod desk;
mod dialog;
mod document;
mod export;
mod files;
mod geometry;
mod keys;
mod protocol;
mod replies;
mod runtime;
mod view;

#[cfg(test)]
mod tests;

pub use app::{Opening, Options};
pub use runtime::run;
