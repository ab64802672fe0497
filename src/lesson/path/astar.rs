use std::collections::HashSet;

use super::{PathLesson, Story};
use crate::board::Slot;
use crate::lesson::{Legend, List};
use crate::notation::Namer;
use crate::puzzle::path::{AStar, Bfs, Strategy};
use crate::text::{counted, grouped};

impl Story for AStar {
    const TITLE: &str = "A* search";
    const MILESTONE: &str = "estimate";
    const CODE: &[&str] = &[
        "queue the start",
        "while a square is waiting",
        "  take the lowest estimate",
        "  stop if it is the end",
        "  queue or improve neighbours",
        "walk back along the parents",
    ];
    const LEGEND: Legend = Bfs::LEGEND;

    fn narrate(lesson: &PathLesson<Self>, namer: Namer) -> (String, usize) {
        let (search, ends) = (lesson.machine.strategy(), lesson.machine.ends());
        let Some(current) = lesson.machine.current() else {
            let (start, moves) =
                (lesson.name(ends.start, namer), counted(search.estimate(), "move"));
            return (
                format!(
                    "The start, {start}, waits with an estimate of {moves}: the distance on an endless open board."
                ),
                0,
            );
        };
        let (name, so_far) = (lesson.name(current, namer), lesson.distance(current));
        if current == ends.end {
            return (
                format!("Took {name}: it is the end, and no waiting square promises less."),
                3,
            );
        }
        let took = format!(
            "Took {name} ({so_far} so far + at least {} to go)",
            search.compass().least_moves(lesson.square(current))
        );
        let queued = lesson.queued_phrase(namer);
        if lesson.is_milestone() {
            (format!("{took} and {queued}; the lowest estimate rises to {}.", search.estimate()), 2)
        } else {
            (format!("{took} and {queued}."), 4)
        }
    }

    fn lists(lesson: &PathLesson<Self>, namer: Namer, max_items: usize) -> Vec<List> {
        let search = lesson.machine.strategy();
        let mut listed = HashSet::new();
        let waiting =
            search.entries().filter(|&slot| !lesson.notes.is_done(slot) && listed.insert(slot));
        let with_estimate = |slot| {
            let estimate =
                lesson.distance(slot) + search.compass().least_moves(lesson.square(slot));
            format!("{}={estimate}", lesson.name(slot, namer))
        };
        let heading = format!(
            "{} waiting, square=estimate",
            grouped(lesson.notes.seen() - search.expanded())
        );
        vec![List { heading, items: waiting.take(max_items).map(with_estimate).collect() }]
    }

    fn counter(lesson: &PathLesson<Self>) -> Option<(&'static str, u64)> {
        Some(("estimate", lesson.machine.strategy().estimate().into()))
    }

    fn frontier(&self) -> impl Iterator<Item = Slot> {
        self.entries()
    }
}
