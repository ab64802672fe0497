use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::app::input::{Button, Input, Key, Mouse};
use crate::app::options::{Opening, Options};
use crate::app::protocol::{Action, Effect, Tick};
use crate::app::update::App;
use crate::app::view::{Theme, draw};
use crate::cancel::Cancel;
use crate::format::BoardFile;
use crate::render::{Depth, Look, ThemeChoice};
use crate::store::{
    BuiltIn, Entry, EntryKind, Listing, Loaded, Progress, SaveError, Scoreboard, Source, View,
};

pub struct Harness {
    pub app: App,
    size: (u16, u16),
    /// Results that a slow worker has yet to deliver, oldest first.
    pub in_flight: Vec<Action>,
}

impl Harness {
    pub fn new(board: &str) -> Self {
        Self::opening(board, Opening::View(View::Board))
    }

    pub fn opening(board: &str, opening: Opening) -> Self {
        let loaded = Loaded::built_in(BuiltIn::named(board).unwrap()).unwrap();
        Self::with(Options {
            opening,
            ..Options::new(loaded, Progress::new(Scoreboard::default()))
        })
    }

    pub fn with(options: Options) -> Self {
        let (app, effects) = App::new(options);
        let mut harness = Self { app, size: (0, 0), in_flight: Vec::new() };
        harness.perform(effects);
        harness.deliver();
        harness.sized(80, 24)
    }

    pub fn sized(mut self, columns: u16, rows: u16) -> Self {
        self.input(Input::Resize(columns, rows));
        self
    }

    pub fn input(&mut self, event: Input) {
        if let Input::Resize(columns, rows) = event {
            self.size = (columns, rows);
        }
        self.dispatch(Action::Input(event));
        self.dispatch(Action::Clock(Tick::Work(2000)));
    }

    pub fn play(&mut self, steps: u64) {
        self.dispatch(Action::Clock(Tick::StepsDue(steps)));
        self.dispatch(Action::Clock(Tick::Work(500)));
    }

    pub fn dispatch(&mut self, action: Action) {
        let effects = self.app.update(action);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            let result = match effect {
                Effect::Solve(ticket, job) => {
                    job.run(&Cancel::default(), |solution| {
                        self.in_flight.push(Action::Solved(ticket, solution));
                    })
                    .unwrap();
                    continue;
                }
                Effect::Evaluate { ticket, evaluator, .. } => {
                    Action::Evaluated(ticket, evaluator(&Cancel::default()).unwrap())
                }
                Effect::Record(ticket, job) => {
                    Action::Recorded(ticket, job(&Cancel::default()).map(Into::into))
                }
                Effect::List(ticket, folder) => {
                    let entry = |&board: &BuiltIn| {
                        let kind = EntryKind::Board(Source::BuiltIn(board));
                        Entry::new(board.name.to_owned(), kind, Loaded::built_in(board).ok())
                    };
                    Action::Listed(
                        ticket,
                        folder,
                        Ok(Listing {
                            place: None,
                            entries: BuiltIn::ALL.iter().map(entry).collect(),
                        }),
                    )
                }
                Effect::Preview(ticket, source) => Action::Previewed(ticket, source.load(None)),
                Effect::Open(ticket, source, format) => {
                    Action::Opened(ticket, source.clone(), source.load(format))
                }
                Effect::Make(ticket, spec) => Action::Made(
                    ticket,
                    spec,
                    spec.board(1).map(BoardFile::new).map(Loaded::unnamed),
                ),
                Effect::Save(request, _) => Action::Saved(request, Err(SaveError::Exists)),
                _ => continue,
            };
            self.in_flight.push(result);
        }
    }

    pub fn deliver(&mut self) {
        while !self.in_flight.is_empty() {
            let result = self.in_flight.remove(0);
            self.dispatch(result);
        }
    }

    pub fn keys(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            self.input(typed(key));
            self.deliver();
        }
        self
    }

    /// On the first place where the screen says `text`.
    #[track_caller]
    pub fn click(mut self, text: &str) -> Self {
        let screen = self.text();
        let found =
            screen.lines().zip(0..).find_map(|(line, row)| Some((line.split_once(text)?.0, row)));
        let (before, row) = found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        let kind = Mouse::Press(Button::Left);
        self.input(mouse(kind, before.chars().count() as u16, row));
        self.deliver();
        self
    }

    pub fn screen(&mut self, theme: &Theme) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        let hotspots = draw(&mut buffer, &self.app, theme);
        self.dispatch(Action::Drawn(buffer.area, hotspots));
        buffer
    }

    pub fn text(&mut self) -> String {
        let screen = self.screen(&theme(ThemeChoice::Mono, false));
        let rows = screen.content.chunks(usize::from(self.size.0).max(1));
        rows.map(|row| row.iter().map(Cell::symbol).collect::<String>() + "\n").collect()
    }

    #[track_caller]
    pub fn sees(mut self, wanted: &str) -> Self {
        let text = self.text();
        assert!(text.contains(wanted), "no {wanted:?} in\n{text}");
        self
    }

    #[track_caller]
    pub fn sees_no(mut self, unwanted: &str) -> Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} in\n{text}");
        self
    }
}

pub fn typed(key: char) -> Input {
    Input::Key(match key {
        '\x1b' => Key::Esc,
        '\x15' => Key::Ctrl('u'),
        '$' => Key::End,
        _ => Key::typing(key),
    })
}

pub fn mouse(mouse: Mouse, column: u16, row: u16) -> Input {
    Input::Mouse(mouse, (column, row).into())
}

pub fn theme(theme: ThemeChoice, is_ascii: bool) -> Theme {
    Theme::new(Look { theme, depth: Depth::True, is_ascii })
}
