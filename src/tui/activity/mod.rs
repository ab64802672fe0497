//! What the user is doing: a module each, with its own state and its own keys.

mod brush;
mod contract;
mod editing;
mod editing_keys;
mod playback;
mod playing;
mod predicting;
mod stepping;

pub use contract::{Activity, Pointer, Reply, Sidebar};
pub use editing::Editing;
pub use playback::{Pace, Playback};
pub use playing::Playing;
pub use stepping::Stepping;

use super::desk::Desk;
use super::keys::{Key, Shortcut};

pub fn shortcuts() -> Vec<Shortcut> {
    [editing_keys::KEYMAP.shortcuts(), playing::KEYMAP.shortcuts(), stepping::KEYMAP.shortcuts()]
        .concat()
}

/// For a key that nothing here has a use for.
pub fn advice(key: Key, desk: &Desk) -> String {
    if stepping::KEYMAP.command(key).is_some() {
        format!("That key is for a run; press t to step through {}.", desk.algorithm().name())
    } else if playing::KEYMAP.command(key).is_some() {
        "That key is for play; press P to try the puzzle yourself.".to_owned()
    } else {
        format!("{key} does nothing here; ? lists the keys.")
    }
}
