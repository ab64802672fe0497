//! The only owner of the terminal and the clock: threads, the event loop and the effects.

mod clock;
mod event_loop;
mod listeners;
mod screen;
mod workers;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::{Context, Result};
use crossterm::event::Event;

use super::app::{App, Options};
use super::view::{Theme, ThemeChoice};
use crate::store::{recovery, shown};
use event_loop::EventLoop;

/// What other threads tell the event loop.
enum Message {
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
enum Ending {
    /// The user has dealt with any unsaved edits.
    Quit,
    /// Ctrl-C.
    Interrupted,
    Signal(u8),
    Panicked,
}

impl Ending {
    /// The terminal has closed, whether or not a signal says so.
    const HANG_UP: Self = Self::Signal(1);

    fn exit_code(self) -> u8 {
        match self {
            Self::Quit | Self::Interrupted => 0,
            Self::Signal(number) => 128 + number,
            Self::Panicked => 101,
        }
    }
}

/// Runs the interface. However it ends, the terminal is restored and unsaved edits are kept.
pub fn run(options: Options, theme: ThemeChoice, ascii: bool) -> Result<ExitCode> {
    let (sender, messages) = mpsc::channel();
    // Signals come first, as asking for the colours already changes the terminal's mode. The
    // input thread comes last, or it would eat the reply.
    listeners::for_signals(&sender).context("cannot watch for signals")?;
    let theme = Theme::for_terminal(theme, ascii);
    restore_on_panic(sender.clone());
    let screen = screen::Screen::open().context("cannot set up the terminal")?;
    listeners::for_input(sender.clone());

    let (mut app, effects) = App::new(options);
    let event_loop = EventLoop::new(&mut app, screen, theme, &sender, messages);
    let ending = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run(effects)))
        .unwrap_or(Ending::Panicked);

    if ending != Ending::Quit && app.document.has_unsaved_edits() {
        let note = match recovery::keep(&app.document.to_file(), &app.document.name()) {
            Ok(path) => format!(
                "Your unsaved edits are in {}; the menu (o) lists them first.",
                shown(&path)
            ),
            Err(error) => format!("Your unsaved edits could not be kept: {error}"),
        };
        // The terminal may be gone.
        writeln!(io::stderr(), "{note}").ok();
    }
    Ok(ending.exit_code().into())
}

/// A panic on any thread puts the terminal back before its message is printed, and ends the loop.
fn restore_on_panic(sender: Sender<Message>) {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        screen::restore();
        print(info);
        sender.send(Message::End(Ending::Panicked)).ok();
    }));
}

/// Lets the tests see a panic survived. A release build has no such switch.
fn panic_if_a_test_asks() {
    if cfg!(debug_assertions)
        && let Ok(name) = std::env::var("KNIGHTLAB_TEST_PANIC")
    {
        assert_ne!(thread::current().name(), Some(&*name), "the panic that a test asked for");
    }
}
