//! The only owner of the terminal and the clock: threads, the event loop and the effects.

mod background;
mod clock;
mod event_loop;
mod listeners;
mod message;
mod screen;
mod workers;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::mpsc::{self, Sender};

use anyhow::{Context, Result};

use super::app::{App, Options};
use super::view::Theme;
use crate::render::Look;
use crate::store::{recovery, shown};
use event_loop::EventLoop;
use message::{Ending, Message};

/// Runs the interface. However it ends, the terminal is restored and unsaved edits are kept.
pub fn run(options: Options, look: Look) -> Result<ExitCode> {
    let (sender, messages) = mpsc::channel();
    // Signals come first, as asking for the colours already changes the terminal's mode. The
    // input thread comes last, or it would eat the reply.
    listeners::for_signals(&sender).context("cannot watch for signals")?;
    // The look has weighed `NO_COLOR` against the flag already.
    crossterm::style::force_color_output(true);
    let theme = Theme::new(background::settle(look));
    restore_on_panic(sender.clone());
    let screen = screen::Screen::open().context("cannot set up the terminal")?;
    listeners::for_input(sender.clone());

    let (mut app, effects) = App::new(options);
    let event_loop = EventLoop::new(&mut app, screen, theme, &sender, messages);
    let ending = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run(effects)))
        .unwrap_or(Ending::Panicked);

    if ending != Ending::Quit && app.desk.document.has_unsaved_edits() {
        let note = match recovery::keep(&app.desk.document.to_file(), &app.desk.document.name()) {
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
