//! One run of a command, after which none of its processes is left.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// How often a quiet program is asked whether it has ended.
const TICK: Duration = Duration::from_millis(10);
/// How long a pipe is read once all that we know to hold it have been ended.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invocation {
    /// The program, then its arguments.
    pub words: Vec<OsString>,
    pub input: Option<String>,
    /// Where it runs, if not here.
    pub folder: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// For both streams together.
    pub bytes: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Termination {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
    Cancelled,
}

#[derive(Debug)]
pub struct Execution {
    pub termination: Termination,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

/// The two streams, which a thread each sends in chunks.
struct Capture {
    chunks: Receiver<(usize, Vec<u8>)>,
    streams: [Vec<u8>; 2],
    most_bytes: usize,
}

impl Capture {
    /// Waits for one chunk at most.
    fn receive(&mut self, patience: Duration) -> Result<(), RecvTimeoutError> {
        let (stream, chunk) = self.chunks.recv_timeout(patience)?;
        self.streams[stream].extend(chunk);
        Ok(())
    }

    fn is_flooded(&self) -> bool {
        self.streams.iter().map(Vec::len).sum::<usize>() > self.most_bytes
    }
}

pub fn execute(
    invocation: Invocation,
    limits: Limits,
    is_cancelled: &dyn Fn() -> bool,
) -> io::Result<Execution> {
    let mut command = command(&invocation);
    #[cfg(target_os = "linux")]
    let orphans = super::orphans::Orphans::of(command.command_mut());
    let started = Instant::now();
    let mut child = command.spawn()?;
    let waited = attach(&mut *child, invocation.input, limits.bytes).and_then(|mut capture| {
        Ok((wait_for(&mut *child, &mut capture, limits.time, is_cancelled)?, capture))
    });
    let time = started.elapsed();
    end(&mut *child);
    #[cfg(target_os = "linux")]
    orphans.end();
    let (mut termination, mut capture) = waited?;
    let ended = Instant::now();
    while !capture.is_flooded() && ended.elapsed() < GRACE && capture.receive(GRACE).is_ok() {}
    if capture.is_flooded() {
        termination = Termination::Flooded;
    }
    let [stdout, stderr] = capture.streams;
    Ok(Execution { termination, stdout, stderr, time })
}

/// In a group or a job of its own, so that its children can be ended with it.
fn command(invocation: &Invocation) -> CommandWrap {
    let program = &invocation.words[0];
    // By itself, Windows looks only for an `.exe`.
    #[cfg(windows)]
    let program = which::which(program).unwrap_or_else(|_| program.into());
    let mut command = CommandWrap::with_new(program, |command| {
        if let Some(folder) = &invocation.folder {
            command.current_dir(folder);
        }
        let input = if invocation.input.is_some() { Stdio::piped() } else { Stdio::null() };
        command.args(&invocation.words[1..]);
        // On Windows, Python writes to a pipe in an old code page, and crashes on an arrow.
        command.env("PYTHONIOENCODING", "utf-8");
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command
}

fn attach(
    child: &mut dyn ChildWrapper,
    input: Option<String>,
    most_bytes: usize,
) -> io::Result<Capture> {
    if let Some((mut pipe, input)) = child.stdin().take().zip(input) {
        // A program need not read it.
        thread::Builder::new().spawn(move || pipe.write_all(input.as_bytes()).ok())?;
    }
    let (sender, chunks) = mpsc::sync_channel(4);
    child.stdout().take().map(|pipe| forward(pipe, 0, sender.clone())).transpose()?;
    child.stderr().take().map(|pipe| forward(pipe, 1, sender)).transpose()?;
    Ok(Capture { chunks, streams: Default::default(), most_bytes })
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: usize,
    sender: SyncSender<(usize, Vec<u8>)>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(copy).map(drop)
}

/// Until the first process ends. Its children may hold the pipes open for longer.
fn wait_for(
    child: &mut dyn ChildWrapper,
    capture: &mut Capture,
    time_limit: Duration,
    is_cancelled: &dyn Fn() -> bool,
) -> io::Result<Termination> {
    let started = Instant::now();
    let mut pause = Duration::from_micros(20);
    loop {
        let are_pipes_closed = capture.receive(TICK) == Err(RecvTimeoutError::Disconnected);
        if let Some(status) = child.inner_mut().try_wait()? {
            return Ok(Termination::Exited(status));
        } else if capture.is_flooded() {
            return Ok(Termination::Flooded);
        } else if is_cancelled() {
            return Ok(Termination::Cancelled);
        } else if started.elapsed() >= time_limit {
            return Ok(Termination::OutOfTime);
        } else if are_pipes_closed {
            // It is nearly always about to end.
            thread::sleep(pause);
            pause = TICK.min(pause * 2);
        }
    }
}

/// The errors only say that nothing was left to end.
fn end(child: &mut dyn ChildWrapper) {
    child.start_kill().ok();
    if let Ok(None) = child.inner_mut().try_wait() {
        // It may have moved to another group.
        child.inner_mut().start_kill().ok();
    }
    child.wait().ok();
}
