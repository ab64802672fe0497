//! Where unsaved edits go when the program has to end without asking.

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::{Replace, SaveError, write_file};
use crate::format::{BoardFile, Format};

pub fn folder() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    Some(chosen.or_else(dirs::state_dir).or_else(dirs::data_local_dir)?.join("knightlab"))
}

/// Writes the board as an ordinary grid file, under a name that no other has.
///
/// If the state folder cannot take it, the temporary folder is better than losing it.
pub fn keep(file: &BoardFile, name: &str) -> Result<PathBuf, SaveError> {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().filter(|&c| c.is_alphanumeric() || c == '-').take(40).collect();
    let stem = stem.split("-unsaved").next().unwrap_or_default();
    let state = folder().ok_or_else(|| io::Error::other("there is no state folder").into());
    state
        .and_then(|folder| keep_in(&folder, file, stem))
        .or_else(|error| keep_in(&env::temp_dir(), file, stem).map_err(|_| error))
}

fn keep_in(folder: &Path, file: &BoardFile, stem: &str) -> Result<PathBuf, SaveError> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("{stem}-unsaved-{number}.txt"));
        // Creating the file claims the name, even against another copy of the program.
        match fs::File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            claimed => drop(claimed?),
        }
        return match write_file(&path, Replace::Anything, |out| file.write(Format::Grid, out)) {
            Ok(_) => Ok(path),
            Err(error) => {
                fs::remove_file(&path).ok();
                Err(error)
            }
        };
    }
}

/// Removes a recovered copy whose board is now saved elsewhere. One that stays does no harm.
pub fn discard(copy: &Path, saved: &Path) {
    if let (Ok(real_copy), Ok(real_saved)) = (fs::canonicalize(copy), fs::canonicalize(saved))
        && real_copy != real_saved
    {
        fs::remove_file(copy).ok();
    }
}
