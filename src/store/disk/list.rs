//! Listing a folder, for the board menu or as a set.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::recovery;
use crate::store::folder::{by_name, may_be_a_board};
use crate::store::{BuiltIn, Entry, EntryKind, Listing, Source, file_name, shown};

/// Lists recovered edits and then `folder`. The current folder also shows the built-in boards
/// and `./boards`.
pub fn list(folder: &Path) -> io::Result<Listing> {
    let real = fs::canonicalize(folder)?;
    let current = fs::canonicalize(".").ok();
    let is_current = current.as_ref() == Some(&real);
    let mut lister = Lister::default();
    lister.add_recovered();
    if is_current {
        for &board in BuiltIn::ALL.iter().chain(BuiltIn::CHALLENGES) {
            lister.add(board.name.to_owned(), Source::BuiltIn(board));
        }
        lister.hides_repeats = true;
        if let Ok(boards) = Contents::of(Path::new("boards")) {
            lister.add_files(boards.files, shown);
        }
    }

    let nearby = current.as_ref().and_then(|current| real.strip_prefix(current).ok());
    let path = nearby.unwrap_or(&real);
    let Contents { files, folders } = Contents::of(path)?;
    lister.add_files(files, file_name);
    let folders = folders.into_iter().map(|folder| (file_name(&folder) + "/", folder));
    let parent = real.parent().map(|parent| ("../".to_owned(), parent.to_owned()));
    for (label, folder) in folders.chain(parent) {
        lister.entries.push(Entry::new(label, EntryKind::Folder(folder), None));
    }
    lister.entries.sort_by_key(Entry::group);
    Ok(Listing { place: (!is_current).then(|| shown(path)), entries: lister.entries })
}

/// Those that may be boards, in the order of their names.
pub fn board_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(Contents::of(folder)?.files)
}

/// A folder's visible entries, sorted by name.
struct Contents {
    files: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

impl Contents {
    fn of(folder: &Path) -> io::Result<Self> {
        let names =
            fs::read_dir(Path::new(".").join(folder))?.flatten().map(|entry| entry.file_name());
        let mut names: Vec<_> =
            names.filter(|name| !name.as_encoded_bytes().starts_with(b".")).collect();
        names.sort_by(|one, other| by_name(one, other));
        let (folders, mut files): (_, Vec<_>) =
            names.iter().map(|name| folder.join(name)).partition(|path| path.is_dir());
        files.retain(|path| may_be_a_board(path));
        Ok(Self { files, folders })
    }
}

#[derive(Default)]
struct Lister {
    entries: Vec<Entry>,
    /// The real paths of the files so far: links can lead to one file by many names.
    listed: HashSet<PathBuf>,
    /// Whether to leave out exact copies of built-in boards, as in a clone of the repository.
    hides_repeats: bool,
}

impl Lister {
    /// Only so many small files are read, so that a large folder is still listed at once.
    fn add(&mut self, label: String, source: Source) {
        const MOST_READ: usize = 300;
        const MOST_BYTES: u64 = 16 << 10;
        let read = || source.load_without_waiting(None, MOST_BYTES).ok();
        let loaded = (self.entries.len() < MOST_READ).then(read).flatten();
        // A few bytes can describe a huge board.
        let loaded = loaded.filter(|own| own.parsed.file.board().layout().area() <= 1 << 16);
        self.entries.push(Entry::new(label, EntryKind::Board(source), loaded));
    }

    fn add_recovered(&mut self) {
        for path in recovery::copies() {
            if self.is_new(&path) {
                self.add(file_name(&path), Source::Recovered(path));
            }
        }
    }

    fn add_files(&mut self, files: Vec<PathBuf>, label: fn(&Path) -> String) {
        // A file's own name is listed in preference to a link to it.
        let own_names: HashSet<_> =
            files.iter().filter(|path| !path.is_symlink() && self.is_new(path)).cloned().collect();
        for path in files {
            let is_new = own_names.contains(&path) || (path.is_symlink() && self.is_new(&path));
            if is_new && !(self.hides_repeats && repeats_built_in(&path)) {
                self.add(label(&path), Source::File(path));
            }
        }
    }

    fn is_new(&mut self, path: &Path) -> bool {
        fs::canonicalize(path).map_or(true, |real| self.listed.insert(real))
    }
}

fn repeats_built_in(path: &Path) -> bool {
    let built_in = path.file_stem().and_then(|stem| BuiltIn::named(stem.to_str()?));
    built_in.is_some_and(|board| {
        path.metadata().is_ok_and(|file| file.is_file() && file.len() == board.text.len() as u64)
            && fs::read(path).is_ok_and(|bytes| bytes == board.text.as_bytes())
    })
}
