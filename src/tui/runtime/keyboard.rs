//! The thread that reads the terminal. It gathers characters that arrive together, and takes the
//! terminal's replies out from among them. It is never joined: on a closed terminal, crossterm's
//! reader does not return.

use std::io;
use std::mem;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, MouseEvent, MouseEventKind};

use super::background::{self, LAG};
use super::message::{Ending, Message};
use crate::tui::keys::Key;

pub fn listen(sender: Sender<Message>, awaits_reply: bool) {
    let mut keyboard =
        Keyboard { sender, awaits_reply, burst: String::new(), ahead: None, follows_esc: false };
    thread::spawn(move || {
        while keyboard.turn().is_ok() {}
        keyboard.send(Message::End(Ending::HANG_UP));
    });
}

struct Keyboard {
    sender: Sender<Message>,
    awaits_reply: bool,
    /// The characters that have arrived without a pause.
    burst: String,
    /// An event that was looked at, and is still to be handled.
    ahead: Option<Event>,
    follows_esc: bool,
}

impl Keyboard {
    fn turn(&mut self) -> io::Result<()> {
        if !self.burst.is_empty() && !self.has_event_within(pause_after(&self.burst))? {
            self.end_burst();
        }
        let event = self.ahead.take().map_or_else(event::read, Ok)?;
        let key = key_of(&event);
        let follows_esc = mem::replace(&mut self.follows_esc, key == Some(Key::ESC));
        // A reply begins with Esc and `]`, which are Alt-] unless a slow link parts them.
        let may_be_reply = key == Some(Key::Alt(KeyCode::Char(']')))
            || (key == Some(Key::Char(']')) && follows_esc && self.awaits_reply);
        if may_be_reply && self.take_key_if(|key| key == Key::Char('1'))?.is_some() {
            return self.read_reply();
        }
        match (key.and_then(character), event) {
            (Some(c), _) => self.burst.push(c),
            (_, event) if is_noise(&event) => {}
            (_, Event::Resize(..)) => self.send(Message::Resized),
            (_, event) => self.send(Message::Input(event)),
        }
        Ok(())
    }

    /// From after its first digit. It ends with BEL, or with Esc and `\`.
    fn read_reply(&mut self) -> io::Result<()> {
        let mut reply = "1".to_owned();
        let fits = |key| matches!(key, Key::Char(c) if background::fits_reply(c));
        while let Some(Key::Char(c)) = self.take_key_if(fits)? {
            reply.push(c);
        }
        let ends = [Key::Ctrl('g'), Key::Alt(KeyCode::Char('\\')), Key::ESC];
        if self.take_key_if(|key| ends.contains(&key))? == Some(Key::ESC) {
            self.take_key_if(|key| key == Key::Char('\\'))?;
        }
        if let Some(theme) = background::theme_for(&reply)
            && mem::take(&mut self.awaits_reply)
        {
            self.send(Message::Background(theme));
        }
        Ok(())
    }

    fn take_key_if(&mut self, is_wanted: impl Fn(Key) -> bool) -> io::Result<Option<Key>> {
        if self.ahead.is_none() && self.has_event_within(LAG)? {
            self.ahead = Some(event::read()?);
        }
        let taken = self.ahead.take_if(|event| key_of(event).is_some_and(&is_wanted));
        Ok(taken.as_ref().and_then(key_of))
    }

    /// If this thread is held up, a poll runs out without having looked. So there is a second.
    fn has_event_within(&self, time: Duration) -> io::Result<bool> {
        Ok(self.ahead.is_some() || event::poll(time)? || event::poll(Duration::from_micros(50))?)
    }

    fn end_burst(&mut self) {
        if !self.burst.is_empty() {
            self.sender.send(Message::Burst(mem::take(&mut self.burst))).ok();
        }
    }

    fn send(&mut self, message: Message) {
        self.end_burst();
        self.sender.send(message).ok();
    }
}

/// The silence that ends a burst. A key, even a held one, must not wait, whereas a long paste
/// comes in pieces.
fn pause_after(burst: &str) -> Duration {
    let is_held = || burst.chars().all(|c| burst.starts_with(c));
    Duration::from_micros(match burst.len() {
        256.. => 250_000,
        3.. if !is_held() => 25_000,
        // A console hands over one key at a time.
        _ if cfg!(windows) => 5_000,
        _ => 1_050,
    })
}

fn key_of(event: &Event) -> Option<Key> {
    event.as_key_event().filter(|key| key.kind != KeyEventKind::Release).map(Key::from)
}

/// The keys that text is made of.
fn character(key: Key) -> Option<char> {
    match key {
        Key::Char(c) => Some(c),
        Key::ENTER => Some('\r'),
        Key::Special(KeyCode::Tab) => Some('\t'),
        Key::Ctrl('j') => Some('\n'),
        _ => None,
    }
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
