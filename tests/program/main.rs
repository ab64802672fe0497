//! Tests of the real binary: by arguments, and by keys in a pseudo-terminal.

mod answers;
#[cfg(unix)]
mod challenges;
mod check_trace;
mod commands;
mod contests;
mod files;
mod folder;
mod homework;
mod library;
mod link;
mod manual;
mod paper;
mod render;
mod run;
mod students;
mod tours;
mod variations;
mod watching;

#[cfg(unix)]
mod driver;
#[cfg(unix)]
mod exporting;
#[cfg(unix)]
mod interface;
#[cfg(unix)]
mod lessons;
#[cfg(unix)]
mod pasting;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod recovery;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod terminal;
