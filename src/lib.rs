//! Exact solvers for three puzzles on a chessboard with forbidden squares. A board's [`Piece`] is
//! the knight, or any other leaper.
//!
//! | Puzzle | Solve | More | Judge an answer |
//! |---|---|---|---|
//! | The shortest path | [`shortest_path`] | [`shortest_paths`], [`count_shortest_paths`], [`distances_from`] | [`check_path`] |
//! | The most knights at peace | [`most_knights`] | [`Placement::pairs`] | [`check_placement`] |
//! | The tour | [`find_tour`] | [`count_tours`] | [`check_tour`] |
//!
//! ```
//! use knightlab::{Board, most_knights, shortest_path};
//!
//! let mut board = Board::new(8, 8)?;
//! let route = shortest_path(&board, "a1".parse()?, "h8".parse()?)?;
//! assert_eq!(route.map(|route| route.moves()), Some(6));
//! assert_eq!(most_knights(&board).count(), 32);
//!
//! // With both of its exits forbidden, the corner is cut off.
//! board.forbid("b3".parse()?)?;
//! board.forbid("c2".parse()?)?;
//! assert_eq!(shortest_path(&board, "a1".parse()?, "h8".parse()?)?, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Search`] runs a named algorithm one step at a time:
//!
//! ```
//! use knightlab::{Board, PathAlgorithm, Progress, Search, Square};
//!
//! let board = Board::new(8, 8)?;
//! let mut search = Search::for_path(&board, Square::new(0, 0), Square::new(3, 3), PathAlgorithm::Bfs)?;
//! search.step();
//! search.step();
//! assert_eq!(search.current(), Some("b3".parse()?));
//!
//! while search.step() != Progress::Done {}
//! assert_eq!(search.route().map(|route| route.moves()), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`BoardFile`] reads and writes boards, and [`Board::randomize`] makes them. A [`Verdict`] is the
//! judgement of an answer:
//!
//! ```
//! use knightlab::{BoardFile, check_placement, most_knights};
//!
//! let file = BoardFile::read("4\n2\nb4\nd1\n".as_bytes())?;
//! let knights: Vec<_> = most_knights(file.board()).knights().collect();
//! assert_eq!(knights.len(), 7);
//! assert!(check_placement(file.board(), &knights).is_optimal());
//! assert!(!check_placement(file.board(), &knights[1..]).is_optimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `app` is the `knightlab` program. Turn it off (`default-features = false`)
//! to build the library without the terminal crates.

// Only the whole program uses everything, so that is the build which finds dead code.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod answer;
mod board;
mod cancel;
mod format;
mod listed;
mod named;
mod notation;
mod platform;
mod puzzle;
mod table;
mod text;

#[cfg(feature = "interface")]
mod app;
#[cfg(feature = "interface")]
mod export;
#[cfg(feature = "interface")]
mod lesson;
#[cfg(feature = "interface")]
mod render;
#[cfg(feature = "interface")]
mod runtime;
#[cfg(feature = "interface")]
mod scene;
#[cfg(feature = "interface")]
mod store;
#[cfg(feature = "interface")]
mod trace;

#[cfg(all(feature = "interface", target_family = "wasm"))]
mod browser;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod judge;
#[cfg(feature = "app")]
mod terminal;

#[cfg(test)]
mod testing;

pub use board::{Board, BoardError, Piece, PieceError, Square};
pub use format::{BoardFile, Format, Ones, ReadError, ReadErrorKind};
pub use named::ParseNameError;
pub use notation::ParseSquareError;
pub use puzzle::path::{
    Distances, Heuristic, Marking, PathCount, Route, count_shortest_paths, distances_from,
    shortest_path, shortest_paths,
};
pub use puzzle::placement::{Choice, Placement, most_knights};
pub use puzzle::tour::{NoTour, Tour, TourOutcome, count_tours, find_tour};
pub use puzzle::{
    Fault, PathAlgorithm, PlacementAlgorithm, Progress, Search, TourAlgorithm, TourKind, Variation,
    VariationError, Verdict, check_path, check_placement, check_tour,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

/// The program's entry point. It is not part of the library's interface.
#[cfg(feature = "app")]
#[doc(hidden)]
pub fn run_program() -> std::process::ExitCode {
    cli::main()
}
