//! What the user is doing: a module each, with its own state and its own commands.

mod brush;
mod contract;
mod editing;
mod playback;
mod playing;
mod predicting;
mod stepping;

pub use contract::{Activity, Pointer, Sidebar, Transition};
pub use editing::Editing;
pub use playback::{Pace, Playback};
use playing::Playing;
pub use stepping::Stepping;

use super::command::Command::{self, Play, Predict, Record, ShowFault, Watch};
use super::keymap::Topic;

/// For a command that belongs to an activity which is not under way.
pub fn why_not(command: Command) -> String {
    match command.topic() {
        _ if matches!(command, Record | ShowFault) => {
            format!("That is for your own search; {Record} shows it.")
        }
        Some(Topic::Playing) => {
            format!("That is for play; press {Play} to try the puzzle yourself.")
        }
        Some(Topic::Predicting) => {
            format!("That answers a question; press {Predict} to be asked one.")
        }
        Some(Topic::Stepping) => {
            format!("{Play} lets you play it yourself, and {Watch} shows a search step by step.")
        }
        _ => "That was for a dialog, which has closed.".to_owned(),
    }
}
