//! Tests other programs: makes cases, runs a command on each, shrinks what fails and finds hints.
//!
//! `run/` knows processes and no puzzle. `path/`, `placement/` and `tour/` are each a `Syllabus`, and
//! `subjects` holds the one match that chooses between them.

mod case;
mod common_hints;
mod evidence;
mod examiner;
mod failure;
mod path;
mod placement;
mod result;
mod run;
mod shrink;
mod subjects;
mod syllabus;
mod template;
mod tour;

pub use case::{CasePlan, TestCase};
pub use evidence::Diagnosis;
pub use examiner::{Examiner, TestError, TestReport};
pub use result::CaseResult;
pub use run::shell_line;
pub use subjects::syllabus;
pub use template::{BOARD_FILE, CommandTemplate};
