//! What other threads tell the event loop, and how it ends.

use crossterm::event::Event;

pub enum Message {
    Input(Event),
    /// A worker has left a result.
    Wake,
    /// A stop from the shell is asked for.
    Suspend,
    /// The process was stopped and now goes on.
    Resumed,
    End(Ending),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The user has dealt with any unsaved edits.
    Quit,
    /// Ctrl-C.
    Interrupted,
    Signal(u8),
    Panicked,
}

impl Ending {
    /// The terminal has closed, whether or not a signal says so.
    pub const HANG_UP: Self = Self::Signal(1);

    pub fn exit_code(self) -> u8 {
        match self {
            Self::Quit | Self::Interrupted => 0,
            Self::Signal(number) => 128 + number,
            Self::Panicked => 101,
        }
    }
}
