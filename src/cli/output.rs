//! Writing answers to standard output and remarks to standard error.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use serde::{Serialize, Serializer};

use super::args::LookArgs;
use crate::board::{Board, Square};
use crate::notation::{JsonSquare, Namer};
use crate::render::{Look, ThemeChoice, picture};
use crate::scene::{Frame, Region, Scene, Viewpoint};
use crate::text::ascii;

pub struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    look: LookArgs,
}

impl Output {
    pub fn new(look: LookArgs) -> Self {
        Self { stdout: BufWriter::new(io::stdout().lock()), look }
    }

    /// Draws the board, and tells whether it fits. Colour is for people: a pipe or a file gets none.
    pub fn picture<S: Scene>(
        &mut self,
        board: &Board,
        namer: Namer,
        scene: impl FnOnce() -> S,
    ) -> io::Result<bool> {
        if !picture::may_fit(board) {
            return Ok(false);
        }
        let scene = scene();
        let mut lines = picture_lines(board, namer, &scene, self.look);
        lines.extend(picture::key(&scene.legend(namer)).filter(|_| !lines.is_empty()));
        lines.iter().try_for_each(|line| self.line(line))?;
        Ok(!lines.is_empty())
    }

    /// On one line, which can be millions long.
    pub fn squares(&mut self, squares: &[Square], namer: Namer) -> io::Result<()> {
        for (index, &square) in squares.iter().enumerate() {
            let gap = if index + 1 < squares.len() { b" " } else { b"\n" };
            self.stdout.write_all(namer.name(square).as_bytes())?;
            self.stdout.write_all(gap)?;
        }
        Ok(())
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        if self.look.ascii && !text.is_ascii() {
            writeln!(self.stdout, "{}", text.chars().map(ascii).collect::<String>())
        } else {
            writeln!(self.stdout, "{text}")
        }
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, value)?;
        writeln!(self.stdout)
    }

    /// If the reader has gone, the answer still decides the exit code.
    pub fn finish(mut self) -> io::Result<()> {
        match self.stdout.flush() {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            flushed => flushed,
        }
    }
}

/// A line on standard error. If that is closed there is no one left to tell.
pub fn remark(text: &str) {
    writeln!(io::stderr(), "{text}").ok();
}

/// A JSON array that is written as it is made: there can be millions of knights.
pub struct JsonList<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for JsonList<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub fn json_squares(squares: &[Square], namer: Namer) -> impl Serialize {
    JsonList(move || squares.iter().map(move |&square| JsonSquare(square, namer)))
}

/// The whole board, in colour only for a terminal.
pub fn picture_lines(
    board: &Board,
    namer: Namer,
    scene: &dyn Scene,
    look: LookArgs,
) -> Vec<String> {
    let theme = if io::stdout().is_terminal() { look.theme } else { ThemeChoice::Mono };
    let frame = Frame::new(board, scene, &Viewpoint::plain(Region::whole(board.layout()), namer));
    picture::lines(&frame, Look::from_environment(theme, look.ascii))
}
