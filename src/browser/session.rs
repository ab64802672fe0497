//! One visit to the page: the app, and its effects as downloads, storage and jobs.

use std::io;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Position;
use web_time::Instant;

use super::files::{Files, MOST_BYTES, TOO_LONG};
use super::jobs::{self, Worker};
use super::page;
use super::storage::{self, Storage};
use crate::app::{
    Action, App, Command, Dialog, Effect, ExportRequest, Input, Mouse, Options, Playback,
    SaveRequest,
};
use crate::format::BoardFile;
use crate::puzzle::path::GenerateError;
use crate::render::{Depth, Look, ThemeChoice};
use crate::runtime::{Driver, Job};
use crate::scene::{Caption, Tone};
use crate::store::link::check_size;
use crate::store::{BuiltIn, Link, Loaded, Replace, SaveError, Source, Stamp, View, file_name};
use crate::text::grouped;
use crate::trace;

const BETWEEN_EXPORT_NOTICES: Duration = Duration::from_millis(200);

pub struct Session {
    driver: Driver,
    size: (u16, u16),
    pub files: Files,
    storage: Storage,
    /// The user is told once.
    has_told_of_storage: bool,
    /// A tap in a dialog, beside all that can be clicked, asks for the keyboard.
    is_keyboard_asked_for: bool,
    solver: Worker,
    maker: Worker,
    recorder: Worker,
    exporter: Worker,
    last_export_notice: Instant,
}

impl Session {
    pub fn start(fragment: &str, is_reload: bool) -> Self {
        let asked = (!fragment.is_empty()).then(|| Link::from_fragment(fragment)).transpose();
        let (mut files, mut complaint) = (Files::default(), None);
        let (storage, link) = match (is_reload.then(Storage::after_reload).flatten(), asked) {
            (Some((storage, link)), _) => (storage, Some(link)),
            (None, Ok(link)) => (Storage::default(), link),
            (None, Err(error)) => {
                complaint = Some(format!("The link cannot be opened: {error}."));
                (Storage::default(), None)
            }
        };
        let link = link.unwrap_or_else(|| Link {
            board: Loaded::built_in(BuiltIn::CLASSIC).ok(),
            ..Link::default()
        });
        for (name, text) in storage::saved_boards() {
            files.keep(name.into(), text.into_bytes());
        }
        // The menu lists a link's boards, as it would the files that they were made from.
        for loaded in link.board.iter().chain(link.set.iter().map(|own| &own.loaded)) {
            if let (Some(Source::File(name)), false) = (&loaded.source, loaded.is_unsaved)
                && !files.has(name)
            {
                files.keep(name.clone(), loaded.parsed.file.to_string().into_bytes());
            }
        }
        let options = Options {
            recovered: storage.recovered(),
            ..Options::of_link(link, storage::progress())
        };
        let mut session = Self {
            driver: Driver::new(options, look(true)),
            size: (0, 0),
            files,
            storage,
            has_told_of_storage: false,
            is_keyboard_asked_for: false,
            solver: Worker::default(),
            maker: Worker::default(),
            recorder: Worker::default(),
            exporter: Worker::default(),
            last_export_notice: Instant::now(),
        };
        session.perform_all();
        if let Some(text) = complaint {
            session.complain(text);
        }
        session
    }

    pub fn app(&self) -> &App {
        &self.driver.app
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.size = (columns, rows);
        self.input(Input::Resize(columns, rows));
    }

    pub fn set_dark(&mut self, is_dark: bool) {
        self.driver.set_look(look(is_dark));
    }

    /// The effects follow at once, as a browser allows some only during a key or a click.
    pub fn input(&mut self, input: Input) {
        self.driver.input(input);
        self.perform_all();
        self.is_keyboard_asked_for &= self.has_dialog();
    }

    pub fn point(&mut self, mouse: Mouse, position: Position) {
        if matches!(mouse, Mouse::Press(_)) {
            self.is_keyboard_asked_for =
                self.has_dialog() && self.driver.app.command_at(position).is_none();
        }
        self.input(Input::Mouse(mouse, position));
    }

    pub fn has_dialog(&self) -> bool {
        self.driver.app.state.dialog.is_some()
    }

    pub fn wants_keyboard(&self) -> bool {
        let dialog = self.driver.app.state.dialog.as_ref();
        dialog.is_some_and(|dialog| dialog.needs_keyboard() || self.is_keyboard_asked_for)
    }

    pub fn paste(&mut self, text: String) {
        if text.len() > MOST_BYTES {
            return self.complain(format!("That cannot be read here: {TOO_LONG}."));
        }
        self.input(Input::Paste(text));
    }

    pub fn open_files(&mut self, is_folder: bool) {
        let state = &self.driver.app.state;
        let is_asked_for = state.dialog.as_ref().is_some_and(Dialog::takes_output);
        let is_a_paste =
            |text: &str| is_asked_for || trace::is_trace(text, state.board(), state.notation);
        if let Some(text) = self.files.take_text(is_a_paste) {
            self.paste(text);
        } else if let Err(error) = self.open_boards(is_folder) {
            self.complain(format!("Nothing was opened, as {error}."));
        }
        self.perform_all();
    }

    fn open_boards(&mut self, is_folder: bool) -> Result<()> {
        let opened = self.files.take_received()?;
        if let Some(file) = opened.tries {
            let mut all = storage::put_before_tries(file.clone()).unwrap_or(file);
            all.add(&self.app().state.progress.hand_in);
            self.driver.deliver(Action::TriesChosen(all));
        }
        match &opened.boards[..] {
            [] => {}
            [only] if !is_folder => self.driver.deliver(Action::FileChosen(only.clone())),
            several => self.driver.deliver(Action::SetChosen(self.files.set_of(several)?)),
        }
        Ok(())
    }

    pub fn complain(&mut self, text: String) {
        self.driver.deliver(Action::Notice(Caption::new(text).toned(Tone::Bad)));
    }

    fn inform(&mut self, text: String) {
        self.driver.deliver(Action::Notice(Caption::new(text).toned(Tone::Pending)));
    }

    /// Returns how soon it needs another.
    pub fn turn(&mut self) -> Option<Duration> {
        while let Some(result) = jobs::next_result() {
            self.driver.deliver(result);
            self.perform_all();
        }
        let is_exporting = self.driver.app.state.exporting.is_some();
        if is_exporting && self.last_export_notice.elapsed() >= BETWEEN_EXPORT_NOTICES {
            self.last_export_notice = Instant::now();
            self.driver.deliver(Action::Exporting(self.exporter.progress()));
        }
        self.driver.keep_time(self.solver.progress());
        self.perform_all();
        if self.driver.is_frame_due() {
            if !self.app().playback().is_some_and(Playback::is_playing) {
                self.keep();
            }
            page::draw(&self.driver.frame(self.size));
        }
        if self.driver.has_work() || jobs::are_waiting() {
            return Some(Duration::ZERO);
        }
        self.driver.next_deadline().map(|due| due.saturating_duration_since(Instant::now()))
    }

    pub fn keep(&mut self) {
        let kept = self.storage.keep(&self.driver.app);
        self.tell_of_storage(kept);
    }

    fn tell_of_storage(&mut self, kept: io::Result<()>) {
        if let Err(error) = kept
            && !std::mem::replace(&mut self.has_told_of_storage, true)
        {
            let (save, hand_in) = (Command::Save, Command::HandIn);
            let earlier = self.driver.app.state.notice.as_ref().map(|own| format!("{} ", own.text));
            self.complain(format!(
                "{}Progress and edits will be lost with this page: {error}. {save} downloads the \
                 board, and {hand_in} your tries.",
                earlier.unwrap_or_default()
            ));
        }
    }

    fn perform_all(&mut self) {
        for effect in self.driver.take_effects() {
            if let Some(result) = self.perform(effect) {
                self.driver.deliver(result);
            }
            self.perform_all();
        }
    }

    /// Returns its result, if that is there at once.
    fn perform(&mut self, effect: Effect) -> Option<Action> {
        match effect {
            Effect::Solve(ticket, job) => self.solver.run(Job::solve(ticket, job)),
            Effect::Evaluate { ticket, evaluator, .. } => {
                self.solver.run(Job::evaluate(ticket, evaluator));
            }
            Effect::StopSolving => self.solver.stop(),
            Effect::Record(ticket, job) => self.recorder.run(Job::record(ticket, job)),
            Effect::StopRecording => self.recorder.stop(),
            Effect::Export(request) => {
                self.last_export_notice = Instant::now();
                self.exporter.run(export(request));
            }
            Effect::StopExporting => self.exporter.stop(),
            Effect::List(ticket, folder) => {
                return Some(Action::Listed(
                    ticket,
                    folder,
                    Ok(self.files.list(self.storage.recovered())),
                ));
            }
            Effect::Preview(ticket, source) => {
                return Some(Action::Previewed(ticket, self.files.load(&source, None)));
            }
            Effect::Open(ticket, source, format) => {
                let loaded = self.files.load(&source, format);
                return Some(Action::Opened(ticket, source, loaded));
            }
            Effect::Make(ticket, spec) => {
                if let Err(cause) = check_size(spec.width, spec.height) {
                    let error = GenerateError::TooHard(format!("no such board here: {cause}"));
                    return Some(Action::Made(ticket, spec, Err(error)));
                }
                self.maker.run(Job::make(ticket, spec, (page::random() * 1e9) as u64));
            }
            Effect::StopLoading => self.maker.stop(),
            Effect::SaveScoreboard(wins) => self.tell_of_storage(storage::add_wins(&wins)),
            Effect::SaveHandIn(file, tries) => {
                let mut all = storage::tries().unwrap_or_default();
                all.add(&tries);
                page::download(&file_name(&file), format!("{}\n", all.to_json()).as_bytes());
                return Some(Action::HandInSaved(file, Ok(all)));
            }
            Effect::Save(request, _)
                if request.replace == Replace::Nothing && self.files.has(&request.path) =>
            {
                return Some(Action::Saved(request, Err(SaveError::Exists)));
            }
            Effect::Save(request, file) => self.save(request, &file),
            Effect::Discard { copy, .. } => storage::discard_copy(&copy),
            Effect::CopyLink => self.copy_link(),
            Effect::ReadClipboard => page::read_clipboard(),
            Effect::ChooseFiles => page::choose_files(),
            // Nothing here asks for these.
            Effect::WatchFile(_) | Effect::Suspend | Effect::Quit | Effect::Interrupt => {}
        }
        None
    }

    fn save(&mut self, request: SaveRequest, file: &BoardFile) {
        let (name, mut bytes) = (file_name(&request.path), Vec::new());
        let written = file.write(request.format, &mut bytes).map(|()| {
            page::download(&name, &bytes);
            Stamp::default()
        });
        let kept = storage::save_board(&name, &bytes);
        self.files.keep(name.into(), bytes);
        self.driver.deliver(Action::Saved(request, written.map_err(Into::into)));
        self.tell_of_storage(kept);
    }

    fn copy_link(&mut self) {
        let link = self.driver.app.link();
        match link.to_fragment() {
            Ok(fragment) if page::copy_link(&fragment) => {
                self.inform(format!("Copied a link to {}.", described(&link)));
            }
            Ok(_) => self.complain("The browser did not let the link be copied.".to_owned()),
            Err(cause) => self.complain(format!("Nothing was copied: {cause}.")),
        }
    }
}

fn look(is_dark: bool) -> Look {
    let theme = if is_dark { ThemeChoice::Dark } else { ThemeChoice::Light };
    Look { theme, depth: Depth::True, is_ascii: false }
}

fn export(request: Box<ExportRequest>) -> Job {
    Job::new(move |cancel, send| {
        let mut bytes = Vec::new();
        let written = request.export.write(&mut bytes, cancel);
        if written.is_ok() {
            page::download(&file_name(&request.path), &bytes);
        }
        send(Action::Exported(request, written));
    })
}

fn described(link: &Link) -> String {
    let what = match link.view {
        View::Board => "this board".to_owned(),
        View::Answer => "this board, solved".to_owned(),
        View::Play => "this board, to be played from the start".to_owned(),
        View::Run { step, rival: None } => format!("step {} of this search", grouped(step)),
        View::Run { step, .. } => format!("step {} of this race", grouped(step)),
    };
    if link.set.is_empty() { what } else { format!("{what}, with its set") }
}
