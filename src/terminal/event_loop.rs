//! The event loop. It sleeps until something happens, and works in slices so that keys get through.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use crossterm::terminal;

use super::message::{Ending, Message};
use super::screen::Screen;
use super::workers::Workers;
use crate::app::{Action, Effect, Input, burst};
use crate::render::Look;
use crate::runtime::{Driver, SLICE};
use crate::scene::{Caption, Tone};
use crate::store::{self, recovery};

/// The loop goes on while this is `Ok`.
type Flow = Result<(), Ending>;

pub struct EventLoop<'a> {
    driver: &'a mut Driver,
    screen: &'a mut Screen,
    look: Look,
    messages: Receiver<Message>,
    /// What is left of the last burst. It comes before any message.
    typed: VecDeque<Input>,
    workers: Workers,
}

impl<'a> EventLoop<'a> {
    pub fn new(
        driver: &'a mut Driver,
        screen: &'a mut Screen,
        look: Look,
        wake: &Sender<Message>,
        messages: Receiver<Message>,
    ) -> Self {
        Self {
            driver,
            screen,
            look,
            messages,
            typed: VecDeque::new(),
            workers: Workers::spawn(wake),
        }
    }

    pub fn run(mut self) -> Ending {
        // A reply about the background that has just come is read before the first frame.
        let mut flow =
            self.measure_screen().and_then(|()| self.listen(Some(Instant::now() + SLICE)));
        loop {
            match flow {
                Ok(()) => flow = self.turn(),
                Err(ending) => return ending,
            }
        }
    }

    fn turn(&mut self) -> Flow {
        // A key gets its frame before a run takes more time.
        self.draw_if_due()?;
        self.driver.keep_time(self.workers.solver.progress());
        self.perform_all()?;
        self.draw_if_due()?;
        self.listen(self.next_deadline())
    }

    /// Waits for a message, and then takes those that have piled up, for one slice at most.
    fn listen(&mut self, deadline: Option<Instant>) -> Flow {
        let mut message = self.next_message(deadline);
        let began = Instant::now();
        while let Some(received) = message {
            self.receive(received)?;
            message = (began.elapsed() < SLICE).then(|| self.next_message(Some(began))).flatten();
        }
        Ok(())
    }

    fn next_message(&mut self, deadline: Option<Instant>) -> Option<Message> {
        self.typed.pop_front().map(Message::Input).or_else(|| match deadline {
            Some(deadline) => {
                self.messages.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => self.messages.recv().ok(),
        })
    }

    fn draw_if_due(&mut self) -> Flow {
        if self.screen.is_ready() && self.driver.is_frame_due() {
            self.screen.send(self.driver.frame(terminal::size().map_err(|_| Ending::HANG_UP)?));
        }
        Ok(())
    }

    /// Without one, the loop sleeps until a message comes.
    fn next_deadline(&self) -> Option<Instant> {
        if self.driver.has_work() {
            return Some(Instant::now());
        }
        // The terminal wakes the loop once it has taken the last frame.
        self.driver.next_deadline().filter(|_| self.screen.is_ready())
    }

    fn receive(&mut self, message: Message) -> Flow {
        match message {
            Message::Input(input) => self.driver.input(input),
            Message::Burst(text) => {
                self.typed = burst::inputs(&text, &self.driver.app.state).into();
            }
            Message::Resized => self.measure_screen()?,
            Message::Background(theme) => self.driver.set_look(Look { theme, ..self.look }),
            Message::Wake => self.collect_results()?,
            #[cfg(unix)]
            Message::Suspend => self.suspend()?,
            #[cfg(unix)]
            Message::Resumed => self.resume()?,
            Message::End(ending) => return Err(ending),
        }
        self.perform_all()
    }

    fn collect_results(&mut self) -> Flow {
        while let Some(result) = self.workers.next_result() {
            self.deliver(result)?;
        }
        Ok(())
    }

    fn deliver(&mut self, action: Action) -> Flow {
        self.driver.deliver(action);
        self.perform_all()
    }

    fn perform_all(&mut self) -> Flow {
        for effect in self.driver.take_effects() {
            self.perform(effect)?;
            self.collect_results()?;
        }
        Ok(())
    }

    fn perform(&mut self, effect: Effect) -> Flow {
        match effect {
            Effect::Solve(ticket, job) => self.workers.solve(ticket, job),
            Effect::Evaluate { ticket, evaluator, is_small } => {
                self.workers.evaluate(ticket, evaluator, is_small);
            }
            Effect::StopSolving => self.workers.solver.stop(),
            Effect::Record(ticket, job) => self.workers.record(ticket, job),
            Effect::StopRecording => self.workers.recorder.stop(),
            Effect::WatchFile(path) => self.workers.watch_file(path),
            Effect::Export(request) => self.workers.export(request),
            Effect::StopExporting => self.workers.exporter.stop(),
            Effect::List(ticket, folder) => self.workers.list(ticket, folder),
            Effect::Preview(ticket, source) => self.workers.preview(ticket, source),
            Effect::Open(ticket, source, format) => self.workers.open(ticket, source, format),
            Effect::Make(ticket, spec) => self.workers.make(ticket, spec),
            Effect::StopLoading => self.workers.loader.stop(),
            Effect::SaveScoreboard(scoreboard) => {
                if let Err(reason) = scoreboard.save() {
                    let text = format!("Solved, but your progress could not be kept. {reason}.");
                    self.deliver(Action::Notice(Caption::new(text).toned(Tone::Bad)))?;
                }
            }
            Effect::SaveHandIn(file, hand_in) => {
                let result = hand_in.add_to(&file);
                self.deliver(Action::HandInSaved(file, result))?;
            }
            // On the loop itself, so that no edit and no signal can come between.
            Effect::Save(request, file) => {
                let result = store::write_file(&request.path, request.replace, |out| {
                    file.write(request.format, out)
                });
                self.deliver(Action::Saved(request, result))?;
            }
            Effect::Discard { copy, saved } => recovery::discard(&copy, saved.as_deref()),
            #[cfg(unix)]
            Effect::Suspend => self.suspend()?,
            #[cfg(not(unix))]
            Effect::Suspend => {}
            // No key here asks for these.
            Effect::CopyLink | Effect::ReadClipboard | Effect::ChooseFiles => {}
            Effect::Quit => return Err(Ending::Quit),
            Effect::Interrupt => return Err(Ending::Interrupted),
        }
        Ok(())
    }

    /// Gives the terminal back until the job is resumed.
    #[cfg(unix)]
    fn suspend(&mut self) -> Flow {
        // Nothing would hold a program to its time limit meanwhile.
        self.workers.recorder.stop_and_wait();
        self.screen.restore(super::screen::SHORT_WAIT);
        let was_stopped = super::listeners::stop_job();
        if !was_stopped {
            let note = b"knightlab is suspended, with no shell to return to. Enter resumes it.\n";
            self.screen.send(note.to_vec());
        }
        while let Ok(message) = self.messages.recv() {
            match message {
                Message::End(ending) => return Err(ending),
                Message::Resumed => break,
                Message::Burst(_) if !was_stopped => break,
                _ => {}
            }
        }
        self.resume()
    }

    #[cfg(unix)]
    fn resume(&mut self) -> Flow {
        self.screen.take().map_err(|_| Ending::HANG_UP)?;
        self.driver.resume();
        self.collect_results()?;
        self.measure_screen()
    }

    fn measure_screen(&mut self) -> Flow {
        let (columns, rows) = terminal::size().map_err(|_| Ending::HANG_UP)?;
        self.receive(Message::Input(Input::Resize(columns, rows)))
    }
}
