//! What the terminal and the browser do alike to run the interface.

mod clock;
mod codes;
mod driver;
mod job;

pub use driver::{Driver, SLICE};
pub use job::Job;
