//! The user's own search, which is here a trace in a string.

use std::sync::{Arc, Mutex};

use anyhow::anyhow;
use proptest::prelude::*;

use super::harness::{Harness, mouse, typed};
use crate::app::input::Input;
use crate::app::input::{Button, Mouse};
use crate::app::options::Opening;
use crate::app::protocol::{Action, Effect, Tick};
use crate::app::watching::{Recorder, Watched};
use crate::cancel::Cancel;
use crate::export::{Content, Export, ExportFormat, FigureStyle, RunRange, SlideBuilder, Steps};
use crate::lesson::Recording;
use crate::puzzle::Variation;
use crate::render::ThemeChoice;
use crate::testing::seeded;
use crate::trace;

pub const STACK: &str = "take a1, queue b3, queue c2, take c2, queue d4, take d4";
pub const OFF_BOARD: &str = "take a1, queue b3, queue [2,-1], queue c2, take b3";
const LEFT_OUT: &str = "take a1, queue b3, take b3, queue c5";

/// The text of a file, with commas for the ends of lines.
type File = Arc<Mutex<String>>;

fn watching_file(board: &str, file: &File) -> Harness {
    let file = Arc::clone(file);
    let recorder: Recorder = Arc::new(move |board, ends, notation, _| {
        let text = file.lock().unwrap().replace(", ", "\n");
        let review = trace::read(&text, &board, notation)
            .and_then(|(own, _)| trace::review(&own, &board, ends, Variation::default(), notation))
            .map_err(|cause| anyhow!(cause))?;
        Ok(Recording { name: "mine".to_owned(), board, review })
    });
    Harness::opening(board, Opening::Watched(Watched::new("mine".to_owned(), None, recorder)))
}

pub fn watching(text: &str) -> Harness {
    watching_file("classic", &Arc::new(Mutex::new(text.to_owned())))
}

fn saved(mut harness: Harness, file: &File, text: &str) -> Harness {
    text.clone_into(&mut file.lock().unwrap());
    harness.dispatch(Action::FileChanged);
    let mut harness = harness.sees("Running mine…");
    harness.deliver();
    harness.dispatch(Action::Clock(Tick::Work(100)));
    harness
}

#[test]
fn a_save_keeps_the_step_and_a_bad_one_keeps_the_run() {
    let file = Arc::new(Mutex::new(STACK.to_owned()));
    let harness = watching_file("classic", &file).keys("nn").sees("That is a stack");
    let harness = saved(harness, &file, "oops").sees("oops").sees("step 2 of 3");
    let harness = harness.keys("n").sees("It stops").sees("mine gave no new run").keys("p");
    let harness = saved(harness, &file, LEFT_OUT).sees("Ran mine again").sees("step 2 of 2");
    harness.keys("!").sees("Left out").sees("step 1 of 2");
}

#[test]
fn the_run_follows_the_marks_and_the_notation() {
    let harness = watching(STACK).keys("ls").sees("WATCH").keys("!").sees("but the start is b1");
    let harness = harness.keys("y!").sees("but the start is [1,0]");
    harness.keys("s").sees("EDIT").sees("mark a start").keys("u").sees("WATCH");
}

#[test]
fn a_mark_is_dragged_to_the_end_before_the_run_follows() {
    let mut harness = watching(STACK).keys("\x1b").sees("R runs your search");
    for (kind, column) in [(Mouse::Press(Button::Left), 6), (Mouse::Drag, 11), (Mouse::Drag, 16)] {
        harness.input(mouse(kind, column, 16));
        assert!(harness.in_flight.is_empty());
    }
    harness.input(mouse(Mouse::Release, 16, 16));
    harness.keys("n!").keys("!").sees("but the start is c1");
}

#[test]
fn a_run_that_is_cancelled_is_never_shown() {
    let mut harness = watching(STACK).keys("\x1b");
    harness.input(typed('R'));
    let effects = harness.app.update(Action::Input(typed('\x1b')));
    assert!(matches!(effects[..], [Effect::StopRecording]));
    harness.deliver();
    harness.sees("Cancelled").sees("EDIT");
}

#[test]
fn nothing_of_our_searches_is_claimed_for_it() {
    let harness = watching(STACK).sized(140, 50).keys("n").sees("Search tree");
    let harness = harness
        .sees_no("take the front")
        .sees_no("O(V+E)")
        .sees_no("Moves from")
        .sees_no("skipped");
    let harness = harness.keys("G").sees("That is for our searches");
    harness.keys("c!").sees("our bfs").sees("That is a stack").keys("A").sees_no("our bfs");
}

#[test]
fn a_faulty_entry_is_shown_however_long_the_queue_is() {
    let text = format!("take a1, queue c2{}, queue a9", ", queue b3".repeat(200));
    watching(&text).keys("!").sees("Queue 202 waiting").sees("!a9");
}

#[test]
fn a_longer_way_is_shown_beside_the_short_one() {
    let text = "heap, take a1 queue b3 queue c2, take c2 queue a3 queue b4 queue d4 queue e3 \
        queue e1, take e1 queue d3 queue f3 queue g2, \
        take d3 queue c5 queue e5 queue f4 queue f2 queue c1 queue b2, take c5";
    let harness = watching(text);
    harness.sized(120, 36).keys("!").sees("It left b3 waiting").sees("!b3").sees("short way");
}

#[test]
fn entries_that_are_dropped_without_a_word_leave_the_queue() {
    let repeat = "take a1, queue b3, queue b3, queue c2, take b3, take c2";
    watching(repeat).keys("nn").sees("Queue 2 waiting").keys("n").sees("Queue 0 waiting");
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Few squares, so that they come again; `detour` forbids some of them.
    #[test]
    fn any_trace_can_be_shown_and_exported(
        entries in prop::collection::vec((any::<bool>(), -1..4, -1..4), 1..40),
        is_heap: bool,
    ) {
        let line = |&(is_take, x, y): &(bool, i32, i32)| {
            format!(", {} [{x},{y}]", if is_take { "take" } else { "queue" })
        };
        let text = if is_heap { "heap" } else { "" }.to_owned() + &entries.iter().map(line).collect::<String>();
        let mut harness = watching_file("detour", &Arc::new(Mutex::new(text))).sized(120, 36);
        prop_assume!(harness.app.playback().is_some());
        let timeline = &harness.app.playback().unwrap().timeline;
        let (factory, total, state) = (timeline.factory(), timeline.extent(), &harness.app.state);
        let export = Export {
            format: ExportFormat::Html,
            content: Content::Run(RunRange { factory, steps: Steps::default() }),
            builder: SlideBuilder::new(Arc::clone(state.document.board()), state.namer(), None),
            style: FigureStyle::new("", ThemeChoice::Light, false),
            width: None,
        };
        prop_assert!(export.write(&mut Vec::new(), &Cancel::default()).is_ok());
        for step in 1..=total {
            harness = harness.keys("n").sees(&format!("step {step} of {total}"));
        }
    }
}

fn pasted(mut harness: Harness, text: &str) -> Harness {
    harness.input(Input::Paste(text.to_owned()));
    harness.deliver();
    harness
}

#[test]
fn a_pasted_trace_is_watched_wherever_it_is_pasted() {
    for (before, after) in [("", ""), ("R", "\r"), ("v", "\r"), ("\tt", ""), ("P", "")] {
        for end in ["\n", "\r\n", "\r"] {
            let trace = ["Searching", "take a1", "queue b3", "queue c3", "take b3"].join(end);
            let harness = pasted(Harness::new("classic").keys(before), &trace).keys(after);
            harness.sees("WATCH").sees("your trace").keys("!").sees("c3").sees("step 1 of");
        }
    }
    Harness::new("classic").keys("Ra1 b3 c2\r").sees("WATCH");
    pasted(Harness::new("classic"), "take a1 b3").sees("has several squares").sees("EDIT");
    pasted(Harness::new("classic"), "about: take a1 and hop\nS..\n..E").sees("untitled");
}

#[test]
fn a_pasted_trace_follows_the_marks_until_it_is_left() {
    let harness = pasted(Harness::new("classic"), "take b1\nqueue a3\nqueue c3\nqueue d2");
    let harness = harness.keys("ls").sees("WATCH");
    harness.keys("\x1blx").sees("EDIT").sees_no("your");
}
