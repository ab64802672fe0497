//! A hand-in's file.

use std::path::Path;
use std::{fs, io};

use super::state_folder::alone;
use super::write_file;
use crate::format::decode;
use crate::store::{HandIn, Replace};

const MOST_BYTES: u64 = 16 << 20;

impl HandIn {
    pub fn read(path: &Path) -> io::Result<Self> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() || metadata.len() > MOST_BYTES {
            return Err(Self::damaged());
        }
        Self::from_json(&decode(&fs::read(path)?).0)
    }

    /// Adds this to what is in the file, and returns all of it. No other kind of file is replaced.
    pub fn add_to(&self, path: &Path) -> io::Result<Self> {
        alone(|| {
            let mut all = if path.exists() { Self::read(path)? } else { Self::default() };
            all.add(self);
            let written =
                write_file(path, Replace::Anything, |out| writeln!(out, "{}", all.to_json()));
            written.map(|_| all).map_err(io::Error::other)
        })
    }
}
