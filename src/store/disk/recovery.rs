//! Where unsaved edits go when the program has to end without asking.

use std::cmp::Reverse;
use std::env;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::identity::is_same_file;
use super::state_folder;
use crate::format::{BoardFile, Format};
use crate::store::{copy_name, copy_number};

/// If the state folder cannot take a copy, the temporary folder is better than losing it.
fn folders() -> impl Iterator<Item = PathBuf> {
    state_folder::path().into_iter().chain([env::temp_dir()])
}

/// Writes the board as an ordinary grid file, under a name that no other has.
pub fn keep(file: &BoardFile, name: &str) -> io::Result<PathBuf> {
    let none = Err(io::ErrorKind::NotFound.into());
    folders().fold(none, |kept, folder| kept.or_else(|_| keep_in(&folder, file, name)))
}

/// The copy gets its name only once it is whole, and never takes that of another program's copy.
fn keep_in(folder: &Path, file: &BoardFile, name: &str) -> io::Result<PathBuf> {
    state_folder::create(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    file.write(Format::Grid, &mut draft)?;
    draft.as_file().sync_all()?;
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(copy_name(name, number));
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => draft = taken.file,
            Err(failure) => return Err(failure.error),
        }
    }
}

/// The user's copies, newest first.
pub fn copies() -> Vec<PathBuf> {
    let entries = folders().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let mut copies: Vec<_> = entries
        .filter(|entry| entry.file_name().to_str().and_then(copy_number).is_some())
        .filter_map(|entry| Some((entry.metadata().ok()?, entry.path())))
        .filter(|(file, _)| file.is_file() && file.len() > 0 && is_own(file))
        .map(|(file, path)| (Reverse(file.modified().ok()), path))
        .collect();
    copies.sort();
    copies.into_iter().map(|(_, path)| path).collect()
}

/// Here everyone shares the temporary folder.
#[cfg(unix)]
fn is_own(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::uid(file) == rustix::process::geteuid().as_raw()
}

#[cfg(not(unix))]
fn is_own(_: &Metadata) -> bool {
    true
}

/// The copy that `path` leads to, if it does.
pub fn copy_at(path: &Path) -> Option<PathBuf> {
    copies().into_iter().find(|copy| is_same_file(copy, path))
}

/// Removes a recovered copy, unless its board was saved in that very file. One that stays does
/// no harm.
pub fn discard(copy: &Path, saved: Option<&Path>) {
    if !saved.is_some_and(|saved| is_same_file(copy, saved)) {
        fs::remove_file(copy).ok();
    }
}
