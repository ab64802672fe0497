//! Reads all that a program printed, in stages that each do one thing.
//!
//! 1. `clean` drops colour codes and prompts, and `drawing` lifts out pictures of the board.
//! 2. `tokens` cuts the other lines into squares, numbers, `words` that tell something, and signs.
//! 3. `numbers` and `sentence` give each number and square its part, as `facts`.
//! 4. `sections` groups the facts by what they are about, and `lists` tells paths apart.
//!
//! Where the text leaves a doubt, squares stay one path and claims stay together, so a mistake
//! shows as a fault. A token that fits no claim and might matter is an error that quotes it.

mod clean;
mod drawing;
mod facts;
mod lists;
mod numbers;
mod scan;
mod sections;
mod sentence;
mod setting;
mod single;
mod submission;
mod tokens;
mod words;

#[cfg(test)]
mod tests;

pub use facts::StatedSize;
pub use setting::{Sought, UnreadAnswer};
pub use submission::{ClaimedRun, Submission};
