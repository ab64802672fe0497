//! The interface in a browser. `web/interface/` calls these functions with what the user does, and
//! draws the codes that come back in a terminal of its own.

#![expect(clippy::float_cmp, reason = "wasm-bindgen compares floats to read an enum")]

mod files;
mod jobs;
mod keys;
mod page;
mod session;
mod storage;

use std::cell::RefCell;

use ratatui::layout::Position;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::{Button, Input, Mouse};
use session::Session;

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

fn with_session<T: Default>(act: impl FnOnce(&mut Session) -> T) -> T {
    SESSION.with_borrow_mut(|session| session.as_mut().map(act).unwrap_or_default())
}

/// `fragment` is the address after its `#`. After a reload, the screen comes back as it was.
#[wasm_bindgen]
pub fn start(fragment: &str, is_reload: bool) {
    SESSION.set(Some(Session::start(fragment, is_reload)));
}

#[wasm_bindgen]
pub fn resize(columns: u16, rows: u16) {
    with_session(|session| session.resize(columns, rows));
}

#[wasm_bindgen(js_name = setDark)]
pub fn set_dark(is_dark: bool) {
    with_session(|session| session.set_dark(is_dark));
}

/// Takes a key by the name that a `KeyboardEvent` gives it. Tells whether it is one of ours.
#[wasm_bindgen]
pub fn key(name: &str, is_shifted: bool, is_control: bool) -> bool {
    let key = keys::named(name, is_shifted, is_control);
    key.inspect(|&key| with_session(|session| session.input(Input::Key(key)))).is_some()
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Pointer {
    Press,
    RightPress,
    Drag,
    Release,
    WheelUp,
    WheelDown,
}

#[wasm_bindgen]
pub fn point(pointer: Pointer, column: u16, row: u16) {
    let mouse = match pointer {
        Pointer::Press => Mouse::Press(Button::Left),
        Pointer::RightPress => Mouse::Press(Button::Right),
        Pointer::Drag => Mouse::Drag,
        Pointer::Release => Mouse::Release,
        Pointer::WheelUp => Mouse::WheelUp,
        Pointer::WheelDown => Mouse::WheelDown,
    };
    with_session(|session| session.point(mouse, Position::new(column, row)));
}

#[wasm_bindgen]
pub fn paste(text: String) {
    with_session(|session| session.paste(text));
}

/// Nothing is opened until [`open_files`] says that these were all.
#[wasm_bindgen(js_name = addFile)]
pub fn add_file(name: &str, bytes: Vec<u8>) {
    with_session(|session| session.files.receive(name, bytes));
}

#[wasm_bindgen(js_name = openFiles)]
pub fn open_files(is_folder: bool) {
    with_session(|session| session.open_files(is_folder));
}

/// One byte more than this is enough to have a file refused.
#[wasm_bindgen(js_name = mostFileBytes)]
pub fn most_file_bytes() -> usize {
    files::MOST_BYTES
}

/// Shows what went wrong in the page itself.
#[wasm_bindgen]
pub fn complain(text: String) {
    with_session(|session| session.complain(text));
}

#[wasm_bindgen(js_name = hasDialog)]
pub fn has_dialog() -> bool {
    with_session(|session| session.has_dialog())
}

/// Whether a right click there would forbid or open a square.
#[wasm_bindgen(js_name = isEditable)]
pub fn is_editable(column: u16, row: u16) -> bool {
    with_session(|session| session.app().is_editable_at(Position::new(column, row)))
}

/// Whether a touch screen should show its keyboard.
#[wasm_bindgen(js_name = wantsKeyboard)]
pub fn wants_keyboard() -> bool {
    with_session(|session| session.wants_keyboard())
}

/// Stores the screen and any unsaved edits, as the page may be about to close.
#[wasm_bindgen]
pub fn keep() {
    with_session(Session::keep);
}

/// Does the jobs that wait. It calls `pause` every few milliseconds.
#[wasm_bindgen]
pub fn work() {
    jobs::run_waiting();
}

/// Takes in results, steps a run and draws. Returns the milliseconds until there is more to do.
#[wasm_bindgen]
pub fn turn() -> Option<f64> {
    with_session(Session::turn).map(|wait| wait.as_secs_f64() * 1000.0)
}
