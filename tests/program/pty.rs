//! The real program in a pseudo-terminal. The latency benchmark uses this too.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_knightlab");

/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    /// Dropping it closes the terminal.
    pub line: Option<Line>,
    pub emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    pub settings_at_start: String,
}

pub struct Line {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
}

/// A command that runs in `folder`, with its state folder and its temporary one inside that.
pub fn command(folder: &Path, words: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.cwd(folder);
    command.env("XDG_STATE_HOME", folder.join(".state"));
    command.env("TMPDIR", folder.join(".tmp"));
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command.env_remove("NO_COLOR");
    command
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, ..PtySize::default() }
}

/// Without the flag by which macOS notes that it has just left raw mode.
fn settings(master: &dyn MasterPty) -> String {
    let all = master.get_termios().unwrap();
    let local = all.local_flags.bits() & !rustix::termios::LocalModes::PENDIN.bits();
    format!(
        "{:?}",
        (all.input_flags, all.output_flags, all.control_flags, local, all.control_chars)
    )
}

impl Terminal {
    pub fn spawn(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let settings_at_start = settings(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let (reader, writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let line = Some(Line { master: pair.master, reader, writer });
        let emulator = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        Self { child, line, emulator, output: Vec::new(), settings_at_start }
    }

    /// The program's side of the terminal.
    pub fn device(&mut self) -> PathBuf {
        self.line().master.tty_name().unwrap()
    }

    fn line(&mut self) -> &mut Line {
        self.line.as_mut().expect("the terminal is open")
    }

    /// The line discipline.
    pub fn settings(&mut self) -> String {
        settings(&*self.line().master)
    }

    pub fn send(&mut self, text: &str) -> &mut Self {
        self.line().writer.write_all(text.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.line().master.resize(size(columns, rows)).unwrap();
    }

    /// Reads what arrives within `timeout`, and tells whether anything did.
    pub fn pump(&mut self, timeout: Duration) -> bool {
        let fd = self.line().master.as_raw_fd().unwrap();
        if poll(&mut [pollfd { fd, events: POLLIN, revents: 0 }], Some(timeout)).unwrap_or(0) == 0 {
            return false;
        }
        let mut bytes = [0; 8192];
        let count = self.line().reader.read(&mut bytes).unwrap_or(0);
        let bytes = &bytes[..count];
        // Like a real terminal, answer the question that ends a query for the colours.
        if bytes.windows(3).any(|three| three == b"\x1b[c") {
            self.send("\x1b[?62c");
        }
        self.emulator.process(bytes);
        self.output.extend(bytes);
        count > 0
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < PATIENCE, "never saw {what}:\n{}", self.text());
            if self.line.is_none() || !self.pump(Duration::from_millis(10)) {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        self
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(&format!("{text:?}"), |terminal| terminal.text().contains(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.child.kill().ok();
        }
    }
}
