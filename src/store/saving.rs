//! What a save may replace, and why it can fail.

use std::io;
use std::time::SystemTime;

/// Enough of a file's metadata to notice that it has been written since.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stamp {
    pub(super) length: u64,
    pub(super) modified: Option<SystemTime>,
}

/// Which existing file a save may replace.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Replace {
    Nothing,
    Unchanged(Stamp),
    Anything,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("already exists")]
    Exists,
    #[error("has changed on disk since it was loaded")]
    Changed,
    #[error(transparent)]
    Io(#[from] io::Error),
}
