//! The dialogs. Each keeps its own state and tells what the user settled on, and no more.

mod filtered;
mod help;
mod input;
mod menu;
mod picker;
mod prompt;
mod question;

pub use filtered::Filtered;
pub use help::{Help, MOUSE};
pub use input::Response;
pub use menu::{Menu, Preview};
pub use picker::{Pick, Picker};
pub use prompt::{Prompt, Purpose};
pub use question::Question;

/// Defines `Dialog` with a variant for each type, and the conversions into it.
macro_rules! dialogs {
    ($($name:ident),*) => {
        pub enum Dialog { $($name($name)),* }

        $(impl From<$name> for Dialog {
            fn from(dialog: $name) -> Self {
                Self::$name(dialog)
            }
        })*
    };
}

dialogs!(Help, Menu, Picker, Prompt, Question);

impl Dialog {
    /// Whether the wheel moves through it.
    pub fn scrolls(&self) -> bool {
        matches!(self, Self::Help(_) | Self::Menu(_) | Self::Picker(_))
    }
}
