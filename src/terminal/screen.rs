//! The terminal's modes and its output. Nothing here waits for it without a limit.

use std::io;
use std::mem;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::cursor::{MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::queue;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

use super::message::Message;
use super::writer::Writer;

/// How long a terminal that takes no output is waited for: when a signal has to be obeyed, and
/// when the user has asked to leave.
pub const SHORT_WAIT: Duration = Duration::from_secs(1);
pub const LONG_WAIT: Duration = Duration::from_secs(10);

pub struct Screen {
    writer: Writer,
    is_taken: bool,
}

impl Screen {
    pub fn open(wake: Sender<Message>) -> io::Result<Self> {
        let mut screen = Self { writer: Writer::spawn(wake), is_taken: false };
        screen.take()?;
        Ok(screen)
    }

    /// Sets the modes, at first or again after a stop.
    pub fn take(&mut self) -> io::Result<()> {
        self.restore(Duration::ZERO);
        let mut out = Vec::new();
        terminal::enable_raw_mode()?;
        self.is_taken = true;
        queue!(out, EnterAlternateScreen, EnableMouseCapture, EnableBracketedPaste)
            .inspect_err(|_| _ = self.restore(SHORT_WAIT))?;
        self.send(out);
        Ok(())
    }

    /// Whether the terminal has taken all that it was sent.
    pub fn is_ready(&self) -> bool {
        self.writer.drain(Duration::ZERO)
    }

    pub fn send(&self, bytes: Vec<u8>) {
        self.writer.send(io::stdout(), bytes);
    }

    /// Puts the terminal back, and tells whether it takes output. It may be gone, so errors are
    /// ignored.
    pub fn restore(&mut self, patience: Duration) -> bool {
        if !mem::take(&mut self.is_taken) {
            return self.is_ready();
        }
        let mut out = Vec::new();
        queue!(out, DisableMouseCapture, DisableBracketedPaste).ok();
        // The clearing is for terminals that have only one screen.
        queue!(out, Clear(ClearType::All), MoveTo(0, 0), LeaveAlternateScreen, Show).ok();
        self.send(out);
        let is_written = self.writer.drain(patience);
        terminal::disable_raw_mode().ok();
        is_written
    }

    /// Gives the terminal back for good, with some last words on standard error.
    pub fn close(mut self, words: String, patience: Duration) {
        if self.restore(patience) {
            self.writer.send(io::stderr(), words.into_bytes());
            self.writer.drain(patience);
        }
    }
}
