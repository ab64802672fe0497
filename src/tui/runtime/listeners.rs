//! The threads that wait for keys, signals and the terminal's closing. They sleep in the kernel
//! and are never joined: on a closed terminal, crossterm's reader does not return.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event, KeyEvent, KeyEventKind, MouseEvent, MouseEventKind};

use super::message::{Ending, Message};

pub fn for_input(sender: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            if !is_noise(&event) && sender.send(Message::Input(event)).is_err() {
                return;
            }
        }
        sender.send(Message::End(Ending::HANG_UP)).ok();
    });
}

/// Events that change nothing, and so must not cost a frame.
fn is_noise(event: &Event) -> bool {
    matches!(
        event,
        Event::Mouse(MouseEvent { kind: MouseEventKind::Moved, .. })
            | Event::Key(KeyEvent { kind: KeyEventKind::Release, .. })
            | Event::FocusGained
            | Event::FocusLost
    )
}

#[cfg(unix)]
pub fn for_signals(sender: &Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    let mut signals = signal_hook::iterator::Signals::new([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ,
    ])?;
    let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
    thread::spawn(move || {
        for signal in &mut signals {
            let message = match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Resumed,
                // Caught only so that a save past the file size limit fails instead of killing us.
                SIGXFSZ => continue,
                _ => Message::End(Ending::Signal(signal as u8)),
            };
            on_signal.send(message).ok();
        }
    });
    thread::spawn(move || {
        if wait_for_hang_up() {
            on_hang_up.send(Message::End(Ending::HANG_UP)).ok();
        }
    });
    Ok(())
}

/// SIGHUP may never come, as under a parent that ignores it. Tells whether the terminal closed.
#[cfg(unix)]
fn wait_for_hang_up() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};

    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
    rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Stops the job until the shell resumes it. Without a shell above it nothing would, so then it
/// does not stop, and says so by returning false.
#[cfg(unix)]
pub fn stop_job() -> bool {
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

    getsid(None).is_ok_and(|session| session != getpgrp())
        && kill_current_process_group(Signal::STOP).is_ok()
}

#[cfg(not(unix))]
pub fn for_signals(_: &Sender<Message>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn stop_job() -> bool {
    false
}
