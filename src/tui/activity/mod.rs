//! What the user is doing: a module each, with its own state and its own keys.

mod brush;
mod contract;
mod editing;
mod editing_keys;
mod playback;
mod stepping;

pub use contract::{Activity, Pointer, Reply};
pub use editing::Editing;
pub use playback::{Pace, Playback};
pub use stepping::Stepping;

use super::desk::Desk;
use super::keys::{Key, Shortcut};

pub fn shortcuts() -> Vec<Shortcut> {
    [editing_keys::KEYMAP.shortcuts(), stepping::KEYMAP.shortcuts()].concat()
}

/// For a key that nothing here has a use for.
pub fn advice(key: Key, desk: &Desk) -> String {
    if stepping::KEYMAP.command(key).is_some() {
        format!("That key is for a run; press t to step through {}.", desk.algorithm().name())
    } else {
        format!("{key} does nothing here; ? lists the keys.")
    }
}
