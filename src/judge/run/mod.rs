//! Running a command within limits, and writing one for a shell.

#[cfg(target_os = "linux")]
mod orphans;
mod process;
mod quoting;

pub use process::{Execution, Invocation, Limits, Termination, execute};
pub use quoting::shell_line;
