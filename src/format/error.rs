use std::{fmt, io};

use crate::platform::IS_BROWSER;
use crate::table::TableError;

/// Why a board could not be read: the line, the offending text and what to do.
pub struct ReadError {
    kind: ReadErrorKind,
    line: Option<usize>,
    message: String,
    /// The flags that would help a command. The library's callers have no flags, and are not told.
    flags: Option<&'static str>,
}

/// What a program can do about a [`ReadError`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The reader failed.
    Io(io::ErrorKind),
    /// The content is not a board.
    Invalid,
    /// It is a matrix of 0 and 1: read it again as [`Format::Matrix`](crate::Format::Matrix).
    NeedsOnes,
    /// Two formats fit and give different boards: read it again and name one.
    Ambiguous,
}

impl ReadError {
    pub(super) fn new(kind: ReadErrorKind, line: Option<usize>, cause: impl Into<String>) -> Self {
        Self { kind, line, message: cause.into(), flags: None }
    }

    pub(super) fn at(line: usize, message: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::Invalid, Some(line), message.to_string())
    }

    pub(super) fn of_file(message: impl Into<String>) -> Self {
        Self::new(ReadErrorKind::Invalid, None, message)
    }

    #[expect(clippy::needless_pass_by_value, reason = "it is made for `map_err`")]
    pub(crate) fn io(error: io::Error) -> Self {
        Self::new(ReadErrorKind::Io(error.kind()), None, error.to_string())
    }

    pub(super) fn with_flag_advice(self, flags: &'static str) -> Self {
        Self { flags: Some(flags), ..self }
    }

    /// The same failure, in a text with letters that could not be read. They may be its cause.
    pub(super) fn in_old_code_page(self) -> Self {
        let message = format!("{} (the file is not UTF-8; save it as UTF-8)", self.message);
        Self { message, ..self }
    }

    /// Of two readings that failed, the one that got further is the likelier.
    pub(super) fn or_further(self, other: Self) -> Self {
        let progress = |error: &Self| (error.kind == ReadErrorKind::NeedsOnes, error.line);
        if progress(&other) > progress(&self) { other } else { self }
    }

    /// The sort of failure.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line at fault, from 1, if one line is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The error as a compiler would print it: `week4.txt:4: e1 is off the 4×4 board`.
    pub(crate) fn in_file(&self, name: &str) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let flags = self
            .flags
            .filter(|_| !IS_BROWSER)
            .map(|flags| format!("; {flags}"))
            .unwrap_or_default();
        format!("{name}{line}: {}{flags}", self.message)
    }
}

#[doc(hidden)]
impl From<TableError> for ReadError {
    fn from(error: TableError) -> Self {
        Self::new(ReadErrorKind::Invalid, Some(error.line), error.message)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// Without the flags, since this is what `unwrap` and a failed `main` print.
impl fmt::Debug for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReadError")
            .field("kind", &self.kind)
            .field("line", &self.line)
            .field("message", &self.message)
            .finish_non_exhaustive()
    }
}

impl std::error::Error for ReadError {}
