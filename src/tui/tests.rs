//! The app and the view together, with the effects performed at once and no terminal.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::app::keymap::{Command, KEYMAP, Key};
use super::app::{Action, App, Effect, Opening, Options};
use super::solution::Solution;
use super::view::{Depth, Theme, ThemeChoice, draw};
use crate::format::BoardFile;
use crate::lesson::Role;
use crate::notation::Notation;
use crate::store::{BuiltIn, Entry, EntryKind, Listing, Loaded, SaveError, Source};
use crate::testing::{seeded, square};
use crate::watch::Watch;
use crate::{check_path, check_placement};

struct Harness {
    app: App,
    size: (u16, u16),
    /// Results that a slow worker has yet to deliver, oldest first.
    in_flight: Vec<Action>,
}

impl Harness {
    fn new(board: &str) -> Self {
        let loaded = Source::BuiltIn(BuiltIn::named(board).unwrap()).load(None).unwrap();
        let (app, _) = App::new(Options {
            loaded,
            opening: Opening::Board,
            algorithm: None,
            notation: Notation::Chess,
        });
        let mut harness = Self { app, size: (0, 0), in_flight: Vec::new() };
        harness.input(Event::Resize(80, 24));
        harness
    }

    fn input(&mut self, event: Event) {
        if let Event::Resize(columns, rows) = event {
            self.size = (columns, rows);
        }
        self.dispatch(Action::Input(event));
        self.dispatch(Action::StepsDue(3));
        self.dispatch(Action::Work(500));
    }

    fn dispatch(&mut self, action: Action) {
        for effect in self.app.update(action) {
            let result = match effect {
                Effect::Solve(ticket, job) => {
                    job.run(&Watch::default(), |solution| {
                        self.in_flight.push(Action::Solved(ticket, Box::new(solution)));
                    })
                    .unwrap();
                    continue;
                }
                Effect::List(ticket, folder) => {
                    let entry = |&board: &BuiltIn| Entry {
                        label: board.name.to_owned(),
                        kind: EntryKind::Board(Source::BuiltIn(board)),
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
                Effect::Make(ticket, recipe) => {
                    Action::Made(ticket, Loaded::unnamed(BoardFile::new(recipe.board(1).unwrap())))
                }
                Effect::Save(request, _) => Action::Saved(request, Err(SaveError::Exists)),
                _ => continue,
            };
            self.in_flight.push(result);
        }
    }

    fn deliver(&mut self) {
        while !self.in_flight.is_empty() {
            let result = self.in_flight.remove(0);
            self.dispatch(result);
        }
    }

    fn keys(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            self.input(typed(key));
            self.deliver();
        }
        self
    }

    fn frame(&self, theme: &Theme) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        draw(&mut buffer, &self.app, theme);
        buffer
    }

    fn text(&self) -> String {
        self.frame(&mono()).content.iter().map(ratatui::buffer::Cell::symbol).collect()
    }

    /// Whatever is drawn as the answer must be a best one for the board as it is now.
    fn assert_answer_is_fresh(&self) {
        let Some(solution) = self.app.solution() else { return };
        let board = self.app.board();
        let cells = || {
            board
                .squares()
                .filter(|&at| board.is_open(at))
                .map(|at| (solution.scene().cell(at), at))
        };
        let headline = solution.summary(self.app.namer(), 0).headline;
        match (solution, board.start().zip(board.end())) {
            (Solution::Placement(_), _) => {
                let knights: Vec<_> = cells()
                    .filter(|(cell, _)| cell.role == Role::Knight)
                    .map(|(_, at)| at)
                    .collect();
                assert!(check_placement(board, &knights).is_optimal());
            }
            (Solution::Path(_), Some((from, to))) if !headline.starts_with("The fewest") => {
                let mut path: Vec<_> = cells()
                    .filter(|(cell, _)| cell.role == Role::Route)
                    .map(|(cell, at)| (cell.number, at))
                    .collect();
                path.sort_by_key(|&(number, _)| number);
                let verdict = check_path(
                    board,
                    from,
                    to,
                    &path.iter().map(|&(_, at)| at).collect::<Vec<_>>(),
                )
                .unwrap();
                let is_right = if headline.contains("dfs") {
                    verdict.is_legal()
                } else {
                    verdict.is_optimal()
                };
                assert!(
                    is_right || (verdict.best().is_none() && headline.contains("no path")),
                    "{headline}"
                );
            }
            (Solution::Path(_), None) => {
                assert!(headline.starts_with("The fewest") && board.start().is_some());
            }
            _ => {}
        }
    }
}

fn typed(key: char) -> Event {
    Event::Key(match key {
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        _ => KeyCode::Char(key).into(),
    })
}

fn mono() -> Theme {
    Theme::new(ThemeChoice::Mono, Depth::True, false)
}

fn dark() -> Theme {
    Theme::new(ThemeChoice::Dark, Depth::True, false)
}

/// A board, and the keys that lead to each kind of screen.
const SCREENS: [(&str, &str); 14] = [
    ("classic", ""),
    ("classic", "\rdkl"),
    ("classic", "tnnnn"),
    ("classic", "cnnnn"),
    ("classic", "?"),
    ("classic", "o"),
    ("classic", "xq"),
    ("classic", "va1 b3\r"),
    ("classic", "gz99\r"),
    ("four-by-four", "t>>"),
    ("chains", "aat>>>>>>>n"),
    ("chains", "m"),
    ("labyrinth", "t>>>>"),
    ("labyrinth", "\rzzzzK"),
];

#[test]
fn every_screen_survives_every_size_and_keeps_its_state() {
    let theme = dark();
    let columns = (0..=20).chain([29, 39, 40, 41, 55, 71, 72, 79, 141]);
    let sizes: Vec<_> = columns
        .flat_map(|columns| (0..=17).chain([23, 36]).map(move |rows| (columns, rows)))
        .collect();
    for (board, keys) in SCREENS {
        let mut harness = Harness::new(board).keys(keys);
        let before = harness.text();
        for &(columns, rows) in &sizes {
            harness.input(Event::Resize(columns, rows));
            harness.frame(&theme);
        }
        harness.input(Event::Resize(80, 24));
        assert!(harness.text() == before, "{board} after {keys:?}");
    }
}

#[test]
fn the_board_is_the_last_pane_to_go() {
    let mut harness = Harness::new("classic").keys("tn");
    for (columns, rows, kept, gone) in
        [(60, 24, "paused", "Queue"), (30, 12, "Took a1", "paused"), (20, 10, "E", "Space")]
    {
        harness.input(Event::Resize(columns, rows));
        let text = harness.text();
        assert!(text.contains("+1") && text.contains(kept) && !text.contains(gone), "{text}");
    }
}

#[test]
fn mono_has_no_colour_and_ascii_nothing_else() {
    let ascii = Theme::new(ThemeChoice::Light, Depth::Indexed, true);
    for (board, keys) in SCREENS {
        let harness = Harness::new(board).keys(keys);
        assert!(
            harness
                .frame(&mono())
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
        let (plain, fancy) = (harness.frame(&ascii), harness.frame(&mono()));
        for (plain, fancy) in plain.content.iter().zip(&fancy.content) {
            assert!(
                plain.symbol().is_ascii() && (plain.symbol() != "?" || fancy.symbol() == "?"),
                "{fancy:?}"
            );
        }
    }
}

#[test]
fn the_cursor_is_drawn_at_every_zoom_wherever_it_goes() {
    let theme = mono();
    let mut harness = Harness::new("labyrinth");
    for _ in 0..10 {
        for place in ["a1", "et134", "bz60"] {
            harness = harness.keys(&format!("g{place}\r"));
            let (pane, frame) =
                (harness.app.panes(Rect::new(0, 0, 80, 24)).lanes[0].board, harness.frame(&theme));
            assert!(
                pane.positions().any(|at| frame[at].modifier.contains(theme.cursor.add_modifier)
                    && frame[at].symbol() != " ")
            );
        }
        harness = harness.keys("z");
    }
}

#[test]
fn the_view_can_follow_the_search() {
    let harness = Harness::new("labyrinth").keys("zzzzztf").keys(&">".repeat(30));
    assert!(harness.app.window(Rect::new(1, 1, 43, 18)).place(square("a1")).is_none());
    assert!(harness.text().contains("[♞"), "{}", harness.text());
}

#[test]
fn a_key_release_does_nothing() {
    let mut harness = Harness::new("classic");
    harness.input(Event::Key(KeyEvent::new_with_kind(
        KeyCode::Char('x'),
        KeyModifiers::NONE,
        KeyEventKind::Release,
    )));
    assert!(!harness.app.document.has_unsaved_edits());
    assert!(harness.keys("x").app.document.has_unsaved_edits());
}

#[test]
fn undo_keeps_deltas_and_not_boards() {
    let harness = Harness::new("labyrinth").keys("lx");
    let address = std::sync::Arc::as_ptr(harness.app.document.board());
    let harness = harness.keys("lxtnxuuU");
    assert_eq!(std::sync::Arc::as_ptr(harness.app.document.board()), address);
}

#[test]
fn each_key_is_bound_once_and_is_in_the_manual() {
    let manual = include_str!("../../docs/keys.md");
    let bindings = || KEYMAP.iter().flat_map(|group| group.bindings);
    for binding in bindings() {
        assert!(
            manual.contains(&format!("| `{}` | {} |", binding.label(), binding.does)),
            "{}",
            binding.label()
        );
        assert!(
            binding.keys.iter().all(|&(key, command)| Command::of(event_of(key)) == Some(command))
        );
    }
    assert_eq!(manual.lines().filter(|line| line.starts_with("| `")).count(), bindings().count());
}

fn event_of(key: Key) -> KeyEvent {
    match key {
        Key::Char(c) => KeyCode::Char(c).into(),
        Key::Ctrl(c) => KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL),
        Key::Alt(code) => KeyEvent::new(code, KeyModifiers::ALT),
        Key::Special(code) => code.into(),
    }
}

fn monkey_events() -> impl Strategy<Value = Vec<Event>> {
    let keys: Vec<_> = KEYMAP
        .iter()
        .flat_map(|group| group.bindings)
        .flat_map(|binding| binding.keys)
        .map(|&(key, _)| event_of(key))
        .collect();
    let phrases = &[
        "\r",
        "x",
        "\rx",
        "]",
        "N7 30%\rn",
        "N1\rn",
        "N40x2\rn",
        "va1 b3 b3\ry",
        "vnone\r",
        "gc2\rs",
        "gb3\re",
        "Té界\r\r",
    ][..];
    let mouse_kinds = vec![
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Down(MouseButton::Right),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::Drag(MouseButton::Right),
        MouseEventKind::ScrollUp,
        MouseEventKind::ScrollDown,
    ];
    let mouse = (prop::sample::select(mouse_kinds), 0..90_u16, 0..30_u16);
    prop_oneof![
        20 => prop::sample::select(keys).prop_map(|key| vec![Event::Key(key)]),
        2 => Just(vec![Event::Key(KeyCode::Esc.into())]),
        5 => prop::sample::select(phrases).prop_map(|phrase| phrase.chars().map(typed).collect()),
        6 => mouse.prop_map(|(kind, column, row)| vec![Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })]),
        1 => (0..150_u16, 0..50_u16).prop_map(|(columns, rows)| vec![Event::Resize(columns, rows)]),
        1 => "S..#\n..E.|[a-c1-3 \n\u{1b}界]{0,9}".prop_map(|text| vec![Event::Paste(text)]),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_monkey_causes_no_panic_and_sees_no_stale_answer(
        script in prop::collection::vec((monkey_events(), prop::bool::weighted(0.6)), 400),
    ) {
        let (mut harness, theme) = (Harness::new("detour"), dark());
        for (events, workers_keep_up) in script {
            for event in events {
                harness.input(event);
                harness.assert_answer_is_fresh();
                while workers_keep_up && !harness.in_flight.is_empty() {
                    let result = harness.in_flight.remove(0);
                    harness.dispatch(result);
                    harness.assert_answer_is_fresh();
                }
            }
            let frame = harness.frame(&theme);
            prop_assert!(frame.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        }
    }
}
