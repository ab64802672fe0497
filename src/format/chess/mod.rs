//! Chess positions: their men, FEN, and the board that a position leaves to one of them.

pub mod fen;
mod man;
mod position;

pub use man::{Army, Man};
pub use position::Position;
