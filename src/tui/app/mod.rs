//! The state of the interface and how actions change it. There is no I/O here, and no clock.

mod action;
mod answer;
mod document;
mod editing;
mod files;
pub mod keymap;
mod menu;
mod mouse;
mod playback;
mod prompt;
mod question;
mod stepping;

use std::path::PathBuf;

use crossterm::event::{Event, KeyEvent, KeyEventKind};
use ratatui::layout::Rect;

pub use action::{Action, Effect, Ticket};
pub use answer::{Answer, AnswerState};
pub use menu::{Menu, Preview};
pub use playback::{Pace, Playback};
pub use prompt::Prompt;
pub use question::Question;

use super::geometry::{Panes, Viewport, Window};
use crate::board::{Board, Square};
use crate::notation::{Namer, Notation};
use crate::puzzle::{Algorithm, Puzzle};
use crate::store::{Loaded, Source};
use document::Document;
use keymap::{Command, Key};
use mouse::Drag;
use stepping::LineUp;

/// What the command line asked for.
pub struct Options {
    pub loaded: Loaded,
    pub opening: Opening,
    pub algorithm: Option<Algorithm>,
    pub notation: Notation,
}

/// What to show first.
pub enum Opening {
    Board,
    Menu(PathBuf),
    /// The question of what 1 means in this file.
    Matrix(Source),
}

pub enum Activity {
    Editing(Answer),
    Stepping(Playback),
}

pub enum Overlay {
    /// With the first of its rows that is shown.
    Help {
        scroll: u16,
    },
    Menu(Menu),
    Prompt(Prompt),
    Question(Question),
}

/// A message that stays until the next key.
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

pub struct App {
    pub document: Document,
    pub cursor: Square,
    pub puzzle: Puzzle,
    pub notation: Notation,
    pub activity: Activity,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    /// Whether `d` is on: distances for a path, codes for a placement.
    shows_numbers: bool,
    pub viewport: Viewport,
    screen: Rect,
    line_ups: [LineUp; 2],
    drag: Option<Drag>,
    /// What was last checked, to be recalled and corrected.
    last_answer: String,
    tickets: Ticket,
    /// The board that a worker is reading or making.
    awaited_board: Option<Ticket>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(options: Options) -> (Self, Vec<Effect>) {
        let document = Document::new(options.loaded);
        let mut app = Self {
            cursor: first_cursor(document.board()),
            puzzle: options
                .algorithm
                .map_or_else(|| first_puzzle(document.board()), Algorithm::puzzle),
            document,
            notation: options.notation,
            activity: Activity::Editing(Answer::default()),
            overlay: None,
            notice: None,
            shows_numbers: false,
            viewport: Viewport::default(),
            screen: Rect::ZERO,
            line_ups: [Puzzle::Path, Puzzle::Placement]
                .map(|puzzle| LineUp::new(puzzle, options.algorithm)),
            drag: None,
            last_answer: String::new(),
            tickets: Ticket::default(),
            awaited_board: None,
            effects: Vec::new(),
        };
        match options.opening {
            Opening::Board => {}
            Opening::Menu(folder) => app.open_menu(folder),
            Opening::Matrix(source) => {
                app.overlay = Some(Overlay::Question(Question::Ones(source)));
            }
        }
        let effects = std::mem::take(&mut app.effects);
        (app, effects)
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Input(event) => self.on_input(event),
            Action::StepsDue(steps) => self.on_steps_due(steps),
            Action::Work(steps) => self.work(steps),
            Action::Solving(steps) => self.on_solving(steps),
            Action::Solved(ticket, solution) => self.on_solved(ticket, solution),
            Action::Listed(ticket, folder, listing) => self.on_listed(ticket, &folder, listing),
            Action::Previewed(ticket, loaded) => self.on_previewed(ticket, loaded),
            Action::Opened(ticket, source, loaded) => self.on_opened(ticket, source, loaded),
            Action::Made(ticket, loaded) => self.on_made(ticket, loaded),
            Action::Saved(request, result) => self.on_saved(request, result),
        }
        std::mem::take(&mut self.effects)
    }

    fn on_input(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.on_key(key),
            Event::Mouse(mouse) => self.on_mouse(mouse),
            Event::Paste(text) => self.on_paste(text),
            // The view is not settled here, so that it comes back if the old size does.
            Event::Resize(columns, rows) => return self.screen = Rect::new(0, 0, columns, rows),
            _ => {}
        }
        self.settle_viewport();
    }

    fn on_key(&mut self, event: KeyEvent) {
        self.notice = None;
        self.drag = None;
        let (key, command) = (Key::from(event), Command::of(event));
        if let Some(command @ (Command::Interrupt | Command::Suspend)) = command {
            return self.run(command);
        }
        match self.overlay.take() {
            Some(Overlay::Help { scroll }) => self.help_key(scroll, command),
            Some(Overlay::Menu(menu)) => self.menu_key(menu, key),
            Some(Overlay::Prompt(prompt)) => self.prompt_key(prompt, key),
            Some(Overlay::Question(question)) => self.question_key(question, key),
            None => match command {
                Some(command) => self.run(command),
                None => self.inform(format!("{key} does nothing here; ? lists the keys.")),
            },
        }
    }

    fn on_paste(&mut self, text: String) {
        self.notice = None;
        match &mut self.overlay {
            Some(Overlay::Prompt(prompt)) => prompt.insert(&text),
            Some(Overlay::Menu(_)) => self.paste_into_menu(&text),
            Some(Overlay::Help { .. } | Overlay::Question(_)) => {}
            None => self.open(Source::Pasted(text.into()), None),
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Move(right, up) => self.move_cursor(right, up),
            Command::GoTo => self.ask(Prompt::go_to()),
            Command::MarkStart | Command::MarkEnd => {
                self.toggle_mark(command == Command::MarkStart);
            }
            Command::ToggleForbidden => self.toggle_forbidden(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Describe => self.ask(Prompt::title(self.document.texts())),
            Command::ZoomIn | Command::ZoomOut => self.zoom(command == Command::ZoomIn),
            Command::NextNotation => self.next_notation(),
            Command::SwitchPuzzle => self.switch_puzzle(),
            Command::NextAlgorithm => self.next_algorithm(),
            Command::Solve => self.solve(),
            Command::Browse(direction) => self.browse(direction),
            Command::Numbers => self.toggle_numbers(),
            Command::Proof => self.toggle_proof(),
            Command::Check => self.ask(Prompt::answer(self.puzzle)),
            Command::Back => self.go_back(),
            Command::Trace => self.trace(),
            Command::Play => self.toggle_playing(),
            Command::Compare => self.toggle_race(),
            Command::NextRival => self.next_rival(),
            Command::Seek(seek) => self.seek(seek),
            Command::Faster | Command::Slower => self.change_speed(command == Command::Faster),
            Command::Follow => self.toggle_following(),
            Command::Menu => self.open_menu(".".into()),
            Command::Save => self.save(None),
            Command::SaveAs => self.ask(Prompt::save_as(None)),
            Command::New => self.ask(Prompt::new_board()),
            Command::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Command::Quit => self.leave(action::Intent::Quit),
            Command::Interrupt => self.effects.push(Effect::Interrupt),
            Command::Suspend => self.effects.push(Effect::Suspend),
        }
    }

    /// Up and down scroll, and any other key closes it.
    fn help_key(&mut self, scroll: u16, command: Option<Command>) {
        if let Some(Command::Move(0, up)) = command {
            let most = keymap::help_rows(self.screen.width)
                .saturating_sub(self.screen.height.saturating_sub(2));
            self.overlay =
                Some(Overlay::Help { scroll: scroll.saturating_add_signed(-up).min(most) });
        }
    }

    fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_problem: false });
    }

    fn complain(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_problem: true });
    }

    pub fn board(&self) -> &Board {
        self.document.board()
    }

    pub fn shows_codes(&self) -> bool {
        self.shows_numbers && self.puzzle == Puzzle::Placement
    }

    pub fn namer(&self) -> Namer {
        self.notation.on(self.board())
    }

    pub fn panes(&self, screen: Rect) -> Panes {
        Panes::new(screen, self.playback().is_some_and(Playback::is_race))
    }

    pub fn window(&self, pane: Rect) -> Window {
        self.viewport.window(self.board().layout(), pane, self.cursor)
    }

    /// The pane of the first board. A second one is the same size.
    fn board_pane(&self) -> Rect {
        self.panes(self.screen).lanes[0].board
    }

    fn settle_viewport(&mut self) {
        let window = self.window(self.board_pane());
        self.viewport.settle(&window);
    }
}

fn first_cursor(board: &Board) -> Square {
    board.start().unwrap_or(Square::new(0, 0))
}

fn first_puzzle(board: &Board) -> Puzzle {
    if board.start().or(board.end()).is_some() { Puzzle::Path } else { Puzzle::Placement }
}
