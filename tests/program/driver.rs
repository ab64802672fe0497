//! A user at the keyboard, in a folder of their own.

use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

pub use crate::folder::Folder;
use crate::pty::{PROGRAM, Terminal, command};

pub const UP: &str = "\x1b[A";
pub const RIGHT: &str = "\x1b[C";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
/// In the form that cannot be taken for the start of a longer sequence.
pub const ESC: &str = "\x1b[27u";

impl Folder {
    /// Starts the interface at 80×24 and waits for its first frame.
    pub fn open(&self, arguments: &[&str]) -> Terminal {
        self.open_with(arguments, &[])
    }

    pub fn open_with(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Terminal {
        let mut command = command(self.0.path(), &[&[PROGRAM], arguments].concat());
        for (name, value) in variables {
            command.env(name, value);
        }
        let mut terminal = Terminal::spawn(command, 80, 24);
        terminal.until("a frame", |terminal| terminal.emulator.screen().hide_cursor());
        terminal
    }

    /// Runs a shell script in a terminal, with the program as `$0`.
    pub fn script(&self, script: &str) -> Terminal {
        Terminal::spawn(command(self.0.path(), &["bash", "-c", script, PROGRAM]), 80, 24)
    }
}

pub fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// A press (0 left, 2 right), a drag (32, 34) or the wheel (64, 65), at a place counted from 0.
pub fn mouse(button: u8, column: u16, row: u16) -> String {
    format!("\x1b[<{button};{};{}M", column + 1, row + 1)
}

/// Where a square of an 8×8 board is at 80×24.
pub fn place_of(square: &str) -> (u16, u16) {
    let [file, rank] = [0, 1].map(|index| u16::from(square.as_bytes()[index]));
    (6 + 5 * (file - u16::from(b'a')), 2 + 2 * (u16::from(b'8') - rank))
}

impl Terminal {
    /// Waits until a square of an 8×8 board at 80×24 reads `text`, apart from lines, dots and the cursor.
    #[track_caller]
    pub fn shows(&mut self, square: &str, text: &str) -> &mut Self {
        let (column, row) = place_of(square);
        self.until(&format!("{text:?} on {square}"), |terminal| {
            let screen = terminal.emulator.screen();
            let rows =
                [row, row + 1].map(|row| screen.contents_between(row, column - 2, row, column + 3));
            let shown = if rows[1].contains('╱') { "###".to_owned() } else { rows.join(" ") };
            let is_drawing = |c| matches!(c, '⠀'..='⣿' | '─'..='╿' | '•' | ' ');
            shown.split(is_drawing).filter(|word| !word.is_empty()).eq(text.split_whitespace())
        })
    }

    #[track_caller]
    pub fn sees_no(&mut self, text: &str) -> &mut Self {
        self.until(&format!("the last of {text:?}"), |terminal| !terminal.text().contains(text))
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        self.until("the end of the process", |terminal| {
            terminal.child.try_wait().unwrap().is_some()
        });
        while self.line.is_some() && self.pump(Duration::ZERO) {}
        self.child.wait().unwrap().exit_code()
    }

    pub fn is_restored(&mut self) -> bool {
        let screen = self.emulator.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && self.settings() == self.settings_at_start
    }

    pub fn has_written(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.output).contains(text)
    }
}
