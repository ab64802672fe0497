//! The scoreboard's file, in the state folder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::{state_folder, write_file};
use crate::store::{Progress, Replace, Scoreboard, shown};

const MOST_BYTES: u64 = 1 << 20;

impl Progress {
    /// A file that cannot be read counts as empty. Saving then says what is wrong with it.
    pub fn load() -> Self {
        Self::new(path().and_then(|path| Scoreboard::read(&path)).unwrap_or_default())
    }
}

impl Scoreboard {
    /// Adds this to what is in the file, which another copy of the program may have changed.
    pub fn save(&self) -> Result<(), String> {
        let path = path().map_err(|error| error.to_string())?;
        state_folder::alone(|| self.add_to(&path))
            .map_err(|error| format!("{}: {error}", shown(&path)))
    }

    fn read(path: &Path) -> io::Result<Self> {
        let metadata = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            metadata => metadata?,
        };
        if !metadata.is_file() || metadata.len() > MOST_BYTES {
            return Err(Self::damaged());
        }
        Self::from_json(&fs::read(path)?)
    }

    fn add_to(&self, path: &Path) -> io::Result<()> {
        let mut all = Self::read(path)?;
        all.add(self);
        path.parent().map_or(Ok(()), state_folder::create)?;
        let written = write_file(path, Replace::Anything, |out| writeln!(out, "{}", all.to_json()));
        written.map(drop).map_err(io::Error::other)
    }
}

fn path() -> io::Result<PathBuf> {
    Ok(state_folder::of_progress()?.join("challenges.json"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Win;

    fn with(wins: &[(&str, Win)]) -> Scoreboard {
        Scoreboard(wins.iter().map(|&(name, win)| (name.to_owned(), win)).collect())
    }

    #[test]
    fn saving_keeps_what_others_wrote_and_the_better_win() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("progress/challenges.json");
        with(&[("a", Win::Unaided), ("b", Win::WithHints)]).add_to(&path).unwrap();
        with(&[("a", Win::WithHints), ("c", Win::Unaided)]).add_to(&path).unwrap();
        let all = with(&[("a", Win::Unaided), ("b", Win::WithHints), ("c", Win::Unaided)]);
        assert_eq!(Scoreboard::read(&path).unwrap(), all);
    }

    #[test]
    fn a_damaged_or_later_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("challenges.json");
        for text in ["", "{\"version\":1,\"solved\":{\"a\":", "{\"version\":2,\"solved\":{}}", "[]"]
        {
            fs::write(&path, text).unwrap();
            assert!(with(&[("a", Win::Unaided)]).add_to(&path).is_err());
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }

    /// The file never changes: add a new one beside it if the format does.
    #[test]
    fn version_1_opens_whole() {
        let saved = Scoreboard::read(Path::new("tests/saved/progress-1.json")).unwrap();
        assert_eq!(saved, with(&[("first-hops", Win::Unaided), ("nine-squares", Win::WithHints)]));
    }
}
