//! Somebody else's path search, as a record of what it queued and took.
//!
//! `read` makes a [`Trace`] of text. `steps` cuts it into turns of the search's loop, and `replay`
//! follows the queue through them. `faults` finds the first that is wrong, `finish` judges how the
//! search ended, and `review` puts those together.

mod faults;
mod finish;
mod read;
mod record;
mod replay;
mod review;
mod rules;
mod steps;

#[cfg(test)]
mod tests;

pub use faults::{Fault, FaultKind};
pub use read::{is_trace, read, read_lines, without_lines};
pub use record::{Ending, Entry, Point, Trace, delta, is_move, leaps, point, square_at};
pub use review::{Review, review};
pub use steps::{Step, taken_before_use};
