//! The interface in a terminal. It turns events into the app's input, and performs its effects with
//! threads, files and the clock.

mod background;
mod event_loop;
mod input;
mod keyboard;
mod listeners;
mod message;
mod screen;
mod workers;
mod writer;

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Context, Result};

use crate::app::Command::OpenMenu;
use crate::app::{App, Opening, Options};
use crate::render::Look;
use crate::runtime::Driver;
use crate::store::{recovery, shown};
use event_loop::EventLoop;
use message::{Ending, Message};
use screen::{LONG_WAIT, SHORT_WAIT, Screen};

/// Runs the interface. However it ends, unsaved edits are kept and then the terminal is restored.
pub fn run(options: Options, look: Look) -> Result<ExitCode> {
    let is_watching = matches!(options.opening, Opening::Watched(_));
    let mut driver = Driver::new(options, look);
    let (sender, messages) = mpsc::channel();
    listeners::for_signals(&sender).context("cannot watch for signals")?;
    let mut screen = Screen::open(sender.clone()).context("cannot set up the terminal")?;
    let panics = collect_panics(sender.clone());
    let asks = background::is_worth_asking(look);
    if asks {
        screen.send(background::QUERY.to_vec());
        background::await_reply();
    }
    keyboard::listen(sender.clone(), asks);

    let run = || EventLoop::new(&mut driver, &mut screen, look, &sender, messages).run();
    let ending = panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or(Ending::Panicked);

    let app = driver.app;
    let is_unsaved = ending != Ending::Quit && app.state.document.has_unsaved_edits();
    let note = is_unsaved.then(|| keep(&app));
    let patience = if matches!(ending, Ending::Signal(_)) { SHORT_WAIT } else { LONG_WAIT };
    screen.close(panics.try_iter().chain(note).collect(), patience);
    Ok(ExitCode::from(match (ending.exit_code(), &app.state.watched) {
        (0, Some(watched)) if is_watching => watched.has_fault.map_or(2, u8::from),
        (code, _) => code,
    }))
}

/// Returns what to tell the user.
fn keep(app: &App) -> String {
    match recovery::keep(&app.state.to_file(), &app.state.document.name()) {
        Ok(path) => {
            format!(
                "Your unsaved edits are in {}; the menu ({OpenMenu}) lists them first.\n",
                shown(&path)
            )
        }
        Err(error) => format!("Your unsaved edits could not be kept: {error}\n"),
    }
}

/// A panic on any thread ends the loop. Its report waits until the terminal has been put back.
fn collect_panics(sender: Sender<Message>) -> Receiver<String> {
    let (report, reports) = mpsc::channel();
    panic::set_hook(Box::new(move |info| {
        let trace = Some(Backtrace::capture())
            .filter(|trace| trace.status() == BacktraceStatus::Captured)
            .map(|trace| trace.to_string());
        report.send(format!("knightlab {info}\n{}", trace.unwrap_or_default())).ok();
        sender.send(Message::End(Ending::Panicked)).ok();
    }));
    reports
}
