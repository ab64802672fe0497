//! The terminal's modes: setting them, and putting them back on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

/// A static, because the panic hook needs it.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

type Backend = CrosstermBackend<BufWriter<Stdout>>;

pub struct Screen {
    /// Never dropped: on a closed terminal its `Drop` prints, fails and aborts.
    terminal: ManuallyDrop<Terminal<Backend>>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        screen.take()?;
        Ok(screen)
    }

    /// Sets the modes, at first or again after a stop, and forgets what was on the screen.
    pub fn take(&mut self) -> io::Result<()> {
        restore();
        IS_TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            EnableMouseCapture,
            EnableBracketedPaste,
            Clear(ClearType::All)
        )?;
        // `Terminal::clear` would ask where the cursor is, and the input thread would eat the reply.
        self.terminal.swap_buffers();
        Ok(())
    }

    pub fn size(&self) -> io::Result<(u16, u16)> {
        self.terminal.size().map(|size| (size.width, size.height))
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        // Another thread may have panicked, and its message is now on the normal screen.
        if IS_TAKEN.load(Ordering::SeqCst) {
            self.terminal.draw(|frame| view(frame.buffer_mut()))?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Puts the terminal back, once. It may be gone, so errors are ignored and nothing is printed.
pub fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let reset = SetAttribute(Attribute::Reset);
        execute!(
            out,
            reset,
            DisableBracketedPaste,
            DisableMouseCapture,
            LeaveAlternateScreen,
            cursor::Show
        )
        .ok();
        terminal::disable_raw_mode().ok();
    }
}
