//! Where boards come from and go to, and the challenges' progress. This is plain data, and `disk`
//! reads and writes it.

mod builtin;
mod challenge;
#[cfg(feature = "app")]
mod disk;
pub mod folder;
mod hand_in;
pub mod link;
mod listing;
mod progress;
mod saving;
mod scoreboard;
mod source;

pub use builtin::BuiltIn;
pub use challenge::Challenge;
#[cfg(feature = "app")]
pub use disk::{
    board_files, check_writable, is_same_file, list, recovery, write_file, write_output,
};
pub use hand_in::{HandIn, Try};
pub use link::{Link, View};
pub use listing::{Entry, EntryKind, Listing};
pub use progress::Progress;
pub use saving::{Replace, SaveError, Stamp};
pub use scoreboard::{Scoreboard, Win};
pub use source::{Loaded, Source, board_name, copy_name, copy_number, file_name, shown};
