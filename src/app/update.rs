//! Who gets each action, and each command.

use std::mem;
use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use super::activity::{self, Activity, Editing, Playback, Pointer, Stepping, Transition};
use super::command::Command::{self, ShowHelp};
use super::dialog::{Dialog, Question};
use super::geometry::{Panes, Window};
use super::input::{Button, Input, Key, Mouse};
use super::options::{Opening, Options};
use super::protocol::{Action, Effect, Hotspot, Ticket};
use super::state::{AppState, Change};
use super::watching::Watched;
use super::{challenge, common, dialog_commands, export, files, keymap};
use crate::lesson::Recording;
use crate::puzzle::{Method, Puzzle};
use crate::store::{Link, Loaded, View};

pub struct App {
    pub state: AppState,
    /// It is always there. Its commands begin the other activities, and end them.
    editing: Editing,
    /// The activity in front of editing.
    foreground: Option<Box<dyn Activity>>,
    /// Results that came while a dialog was open, and wait for it to close.
    postponed: Vec<Action>,
    screen: Rect,
    hotspots: Vec<Hotspot>,
    is_dragging_timeline: bool,
}

impl App {
    pub fn new(options: Options) -> (Self, Vec<Effect>) {
        let mut state =
            AppState::new(options.loaded, options.notation, options.progress, options.home);
        state.switch_to(options.puzzle_choice);
        if let Some(Method { algorithm, variation }) = options.method {
            state.choose_varied(algorithm, variation);
        }
        let mut app = Self {
            state,
            editing: Editing::default(),
            foreground: None,
            postponed: Vec::new(),
            screen: Rect::ZERO,
            hotspots: Vec::new(),
            is_dragging_timeline: false,
        };
        match options.opening {
            Opening::View(view) => app.show(view),
            Opening::Answer(submission) => app.make(Change::Check(submission)),
            Opening::Watched(watched) => app.make(Change::Watch(watched)),
            Opening::Menu(folder) => files::open_menu(&mut app.state, folder),
            Opening::Matrix(source) => app.state.open(Question::Ones(source)),
        }
        files::offer_copies(&mut app.state, &options.recovered);
        let effects = app.state.effects.take();
        (app, effects)
    }

    fn show(&mut self, view: View) {
        match view {
            View::Board => self.play_if_challenge(),
            View::Answer => self.run(Command::Solve),
            View::Play => self.run(Command::Play),
            View::Run { step, rival } => {
                if let Some(Method { algorithm, variation }) = rival {
                    self.state.choose_rival(algorithm, variation);
                }
                let run = Stepping::at_step(&mut self.state, step, rival.is_some());
                self.foreground = run.map(|run| Box::new(run) as _);
            }
        }
    }

    /// To what is on the screen. It holds the user's set if the board is one of that.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn link(&self) -> Link {
        let (state, view) = (&self.state, self.activity().view(&self.state));
        let source = state.document.origin().source.clone();
        let set = state.progress.own_set();
        let is_in_set = set.iter().any(|own| own.loaded.name() == state.document.name());
        Link {
            board: Some(Loaded { source, ..Loaded::unnamed(state.to_file()) }),
            set: if is_in_set { set.to_vec() } else { Vec::new() },
            method: match view {
                View::Run { .. } => Some(state.method()),
                _ => state.chosen_method(),
            },
            view,
            notation: state.notation,
        }
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        // The view is not settled on a new size, so that it comes back if the old size does.
        let is_resize = matches!(action, Action::Drawn(..) | Action::Input(Input::Resize(..)));
        let (is_input, cursor) = (matches!(action, Action::Input(_)), self.state.cursor.at);
        self.apply(action);
        // The result of a save must find the board that was saved.
        if self.state.dialog.is_none() && !self.state.effects.is_saving() {
            for action in mem::take(&mut self.postponed) {
                self.apply(action);
            }
        }
        self.record_if_edited();
        challenge::record_help(&mut self.state);
        if !is_resize && (is_input || self.state.cursor.at != cursor) {
            let window = self.window(self.board_pane());
            self.state.viewport.settle(&window);
        }
        self.state.effects.take()
    }

    /// The user's own search follows the board, once any drag is over. The words of its fault
    /// follow the notation.
    fn record_if_edited(&mut self) {
        let names_squares = self.playback().is_some_and(|own| own.timeline.fault_step().is_some());
        let state = &mut self.state;
        let is_stale = |watched: &Watched| {
            watched.board.as_ref() != Some(state.document.board())
                || (names_squares && watched.notation != state.notation)
        };
        if state.puzzle == Puzzle::Path
            && !self.editing.is_dragging()
            && state.watched.as_ref().is_some_and(is_stale)
        {
            state.record();
        }
    }

    fn on_recorded(&mut self, ticket: Ticket, result: anyhow::Result<Arc<Recording>>) {
        let (state, recording) = (&mut self.state, result.as_deref().ok());
        if !state.watched.as_mut().is_some_and(|watched| watched.accept(ticket, recording)) {
            return;
        }
        match result {
            Err(error) => state.complain(format!("{error:#}")),
            Ok(own) if state.puzzle == Puzzle::Path && own.board == *state.document.board() => {
                let activity = self.foreground.as_deref_mut().unwrap_or(&mut self.editing);
                let transition = activity.on_recorded(own, state);
                self.follow(transition);
            }
            Ok(_) => {}
        }
    }

    fn apply(&mut self, action: Action) {
        let state = &mut self.state;
        if state.dialog.as_ref().is_some_and(|dialog| would_interrupt(&action, dialog)) {
            return self.postponed.push(action);
        }
        match action {
            Action::Input(Input::Key(key)) => self.on_key(key),
            Action::Input(Input::Mouse(mouse, position)) => self.on_mouse(mouse, position),
            Action::Input(Input::Paste(text)) => dialog_commands::paste(state, &text),
            Action::Input(Input::Resize(columns, rows)) => {
                self.screen = Rect::new(0, 0, columns, rows);
            }
            Action::Drawn(screen, hotspots) => (self.screen, self.hotspots) = (screen, hotspots),
            Action::Clock(tick) => self.pass(|activity, state| activity.on_tick(tick, state)),
            Action::Solved(ticket, solution) => {
                let unclaimed = match &mut self.foreground {
                    Some(activity) => activity.claim_solution(ticket, solution),
                    None => Some(solution),
                };
                if let Some(solution) = unclaimed {
                    let transition = self.editing.on_solved(ticket, solution, state);
                    self.follow(transition);
                }
            }
            Action::Evaluated(ticket, evaluation) => {
                self.pass(|activity, state| activity.on_evaluated(ticket, evaluation, state));
            }
            Action::Recorded(ticket, result) => self.on_recorded(ticket, result),
            Action::FileChanged if state.puzzle == Puzzle::Path => state.record(),
            Action::FileChanged => {}
            Action::Notice(notice) => state.notice = Some(notice),
            Action::FileChosen(source) => files::open(state, source, None),
            Action::SetChosen(set) => challenge::begin_set(state, set),
            Action::TriesChosen(tries) => challenge::go_on_with(state, tries),
            Action::HandInSaved(file, result) => challenge::on_handed_in(state, file, result),
            Action::Listed(ticket, folder, listing) => {
                if let Some(Dialog::Menu(menu)) = &mut state.dialog {
                    menu.on_listed(ticket, &folder, listing, &mut state.effects);
                }
            }
            Action::Previewed(ticket, loaded) => {
                if let Some(Dialog::Menu(menu)) = &mut state.dialog {
                    menu.on_previewed(ticket, loaded);
                }
            }
            Action::Opened(ticket, source, loaded) => {
                files::on_opened(state, ticket, source, loaded);
            }
            Action::Made(ticket, spec, made) => files::on_made(state, ticket, spec, made),
            Action::Saved(request, result) => files::on_saved(state, request, result),
            Action::Exporting(steps) => export::on_progress(state, steps),
            Action::Exported(request, result) => export::on_exported(state, request, result),
        }
        for change in mem::take(&mut self.state.changes) {
            self.make(change);
        }
    }

    fn on_key(&mut self, key: Key) {
        self.begin_input();
        let bound = keymap::command(key, self.activity().scope());
        let command = match &self.state.dialog {
            Some(dialog) => dialog.command(key).or(bound.filter(|&own| overrides_dialogs(own))),
            None => bound,
        };
        match command {
            Some(command) => self.run(command),
            None if self.state.dialog.is_some() => dialog_commands::type_key(&mut self.state, key),
            None => {
                self.state.inform(format!("{key} does nothing here; {ShowHelp} lists the keys."));
            }
        }
    }

    fn on_mouse(&mut self, mouse: Mouse, position: Position) {
        let command = match (mouse, self.state.dialog.is_some()) {
            (Mouse::Press(Button::Left), _) => self.command_at(position),
            (Mouse::WheelUp, false) => Some(Command::ZoomIn),
            (Mouse::WheelDown, false) => Some(Command::ZoomOut),
            (Mouse::WheelUp, true) => Some(Command::Up),
            (Mouse::WheelDown, true) => Some(Command::Down),
            _ => None,
        };
        match (command, mouse) {
            (Some(command), _) => {
                self.begin_input();
                self.run(command);
            }
            _ if self.state.dialog.is_some() => {}
            (_, Mouse::Press(button)) => {
                self.begin_input();
                self.is_dragging_timeline = self.panes(self.screen).track().contains(position);
                self.point(position, Some(button));
            }
            (_, Mouse::Drag) => self.point(position, None),
            _ => self.release(),
        }
    }

    /// What a click there asks for.
    pub fn command_at(&self, position: Position) -> Option<Command> {
        self.hotspots.iter().find(|(area, _)| area.contains(position)).map(|&(_, command)| command)
    }

    #[cfg(target_family = "wasm")]
    pub fn is_editable_at(&self, position: Position) -> bool {
        let is_editing = self.foreground.is_none() && self.state.dialog.is_none();
        is_editing && self.window(self.board_pane()).square_at(position).is_some()
    }

    /// A key or a click ends the last notice, and any drag.
    fn begin_input(&mut self) {
        self.state.notice = None;
        self.release();
    }

    /// A command goes to the first that has a use for it: a dialog, the common commands, the
    /// activity in front, then editing.
    fn run(&mut self, command: Command) {
        if let Some(dialog) = self.state.dialog.take_if(|_| !overrides_dialogs(command)) {
            let picked = dialog_commands::run(command, &mut self.state, dialog, self.screen);
            return picked.into_iter().for_each(|picked| self.run(picked));
        }
        let (pane, awaited) = (self.board_pane(), self.state.awaited_board);
        let state = &mut self.state;
        if !common::run(command, state, self.foreground.as_deref().unwrap_or(&self.editing), pane) {
            let own = self.foreground.as_mut().and_then(|activity| activity.run(command, state));
            match own.or_else(|| self.editing.run(command, state)) {
                Some(transition) => self.follow(transition),
                None => state.inform(activity::why_not(command)),
            }
        }
        if command == Command::Back && self.foreground.is_none() {
            self.state.drop_pasted_trace();
        }
        if self.state.awaited_board == awaited {
            files::on_work_resumed(&mut self.state);
        }
    }

    /// A press of `button`, or else a drag.
    fn point(&mut self, position: Position, button: Option<Button>) {
        let panes = self.panes(self.screen);
        let square =
            panes.lanes.iter().find_map(|lane| self.window(lane.board).square_at(position));
        let pointer = match (square, button) {
            _ if self.is_dragging_timeline => {
                let (track, length) = (panes.track(), panes.track().width.saturating_sub(1).max(1));
                Pointer::OnTimeline(
                    f64::from(position.x.saturating_sub(track.x).min(length)) / f64::from(length),
                )
            }
            (Some(square), Some(button)) => Pointer::Press(square, button),
            (Some(square), None) => Pointer::Drag(square),
            (None, _) => return,
        };
        self.pass(|activity, state| activity.on_pointer(pointer, state));
    }

    fn release(&mut self) {
        self.is_dragging_timeline = false;
        self.pass(|activity, state| activity.on_pointer(Pointer::Release, state));
    }

    fn make(&mut self, change: Change) {
        let transition = match change {
            Change::Edit(edit) => self.editing.edit(edit, &mut self.state),
            Change::Check(submission) => self.editing.check(*submission, &mut self.state),
            Change::Replace(loaded, puzzle_choice) => {
                self.state.replace(*loaded, puzzle_choice);
                self.editing.clear(&mut self.state);
                self.foreground = None;
                self.state.drop_pasted_trace();
                return self.play_if_challenge();
            }
            Change::Watch(watched) => {
                if let Some(file) = &watched.file {
                    self.state.effects.push(Effect::WatchFile(file.clone()));
                }
                (self.state.watched, self.state.puzzle) = (Some(watched), Puzzle::Path);
                self.state.record();
                self.editing.clear(&mut self.state)
            }
        };
        self.follow(transition);
    }

    fn play_if_challenge(&mut self) {
        if challenge::current(&self.state).is_some() {
            let transition = self.editing.play(&mut self.state);
            self.follow(transition);
        }
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Edit => self.foreground = None,
            Transition::Solve => {
                self.foreground = None;
                self.run(Command::Solve);
            }
            Transition::Begin(activity) => self.foreground = Some(activity),
        }
    }

    /// Hands something to the activity that is under way.
    fn pass(&mut self, deliver: impl FnOnce(&mut dyn Activity, &mut AppState)) {
        deliver(self.foreground.as_deref_mut().unwrap_or(&mut self.editing), &mut self.state);
    }

    pub fn activity(&self) -> &dyn Activity {
        self.foreground.as_deref().unwrap_or(&self.editing)
    }

    #[cfg(test)]
    pub fn is_editing(&self) -> bool {
        self.foreground.is_none()
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.activity().playback()
    }

    pub fn panes(&self, screen: Rect) -> Panes {
        let lanes = self.playback().map_or(0, |playback| playback.timeline.lanes().len());
        Panes::new(screen, self.state.board().layout(), lanes)
    }

    pub fn window(&self, pane: Rect) -> Window {
        self.state.viewport.window(self.state.board().layout(), pane, self.state.cursor.at)
    }

    /// The pane of the first board. A second one is the same size.
    fn board_pane(&self) -> Rect {
        self.panes(self.screen).lanes[0].board
    }
}

fn overrides_dialogs(command: Command) -> bool {
    matches!(command, Command::Interrupt | Command::Suspend | Command::Paste)
}

/// Whether a worker's result could close `dialog`, or put a question in its place.
fn would_interrupt(action: &Action, dialog: &Dialog) -> bool {
    match action {
        // The menu waits for the board that was chosen in it.
        Action::Opened(..) | Action::SetChosen(_) => !matches!(dialog, Dialog::Menu(_)),
        Action::Made(..) | Action::Exported(..) => true,
        _ => false,
    }
}
