//! Saving: all of the new file or none of it, and never over someone else's work unasked.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;

use crate::format::{BoardFile, Format};

/// Enough of a file's metadata to notice that it has been written since.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    /// Only a regular file has one.
    pub fn of(metadata: &Metadata) -> Option<Self> {
        metadata
            .is_file()
            .then(|| Self { length: metadata.len(), modified: metadata.modified().ok() })
    }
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

pub fn save(
    file: &BoardFile,
    format: Format,
    path: &Path,
    replace: Replace,
) -> Result<Stamp, SaveError> {
    let path = through_links(path)?;
    let not_a_file = || io::Error::other("it is a folder or a device, not a file");
    match fs::metadata(&path) {
        Ok(metadata) => {
            let stamp = Stamp::of(&metadata).ok_or_else(not_a_file)?;
            // Renaming over a file would ignore its permissions.
            if metadata.permissions().readonly() {
                return Err(io::Error::other("the file is read-only").into());
            }
            match replace {
                Replace::Nothing => return Err(SaveError::Exists),
                Replace::Unchanged(loaded) if loaded != stamp => return Err(SaveError::Changed),
                Replace::Unchanged(_) | Replace::Anything => {}
            }
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
        Err(_) if path.parent().is_some_and(|folder| !Path::new(".").join(folder).is_dir()) => {
            return Err(io::Error::other("there is no such folder").into());
        }
        Err(_) => {}
    }
    let mut pending = AtomicWriteFile::open(&path)?;
    file.write(format, &mut pending)?;
    pending.commit()?;
    Ok(Stamp::of(&fs::metadata(&path)?).ok_or_else(not_a_file)?)
}

/// The file that a link points to, whether it exists or not. The link itself must stay.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links run in a circle"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    fn save_list(text: &str, path: &Path, replace: Replace) -> Result<Stamp, SaveError> {
        save(&BoardFile::new(board(text)), Format::List, path, replace)
    }

    #[test]
    fn another_or_a_changed_file_is_replaced_only_on_request() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board");
        let stamp = save_list("4 0", &path, Replace::Nothing).unwrap();
        assert!(matches!(save_list("5 0", &path, Replace::Nothing), Err(SaveError::Exists)));
        let stamp = save_list("6 0", &path, Replace::Unchanged(stamp)).unwrap();

        fs::write(&path, "someone else's").unwrap();
        assert!(matches!(
            save_list("7 0", &path, Replace::Unchanged(stamp)),
            Err(SaveError::Changed)
        ));
        assert_eq!(fs::read_to_string(&path).unwrap(), "someone else's");
        save_list("8 0", &path, Replace::Anything).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "8\n0\n");
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board");
        fs::write(&path, "old").unwrap();
        assert!(
            save(&BoardFile::new(board("4 0")), Format::MovingAi, &path, Replace::Anything)
                .is_err()
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

        let error = save_list("4 0", &folder.path().join("missing/board"), Replace::Nothing);
        assert_eq!(error.unwrap_err().to_string(), "there is no such folder");
    }

    #[cfg(unix)]
    #[test]
    fn saving_through_a_link_keeps_the_link() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("target", &link).unwrap();
        save_list("4 0", &link, Replace::Nothing).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(folder.path().join("target")).unwrap(), "4\n0\n");
    }
}
