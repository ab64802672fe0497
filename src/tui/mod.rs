//! The terminal interface. An event becomes an action, `App::update` changes the state and returns
//! effects, the runtime performs them, and the view draws the state.

mod app;
mod geometry;
mod runtime;
mod solution;
mod view;

#[cfg(test)]
mod tests;

pub use app::{Opening, Options};
pub use runtime::run;
pub use view::{Theme, ThemeChoice};
