use super::{PathLesson, Story};
use crate::board::Slot;
use crate::lesson::{Legend, List, Role};
use crate::notation::Namer;
use crate::puzzle::path::Bfs;
use crate::text::{counted, grouped};

impl Story for Bfs {
    const TITLE: &str = "Breadth-first search";
    const MILESTONE: &str = "layer";
    const CODE: &[&str] = &[
        "put the start in the queue",
        "while the queue is not empty",
        "  take the front square",
        "  stop if it is the end",
        "  queue its unseen neighbours",
        "walk back along the parents",
    ];
    const LEGEND: Legend = &[
        (Role::Current, "current"),
        (Role::Fresh, "just queued"),
        (Role::Waiting, "waiting"),
        (Role::Done, "done"),
    ];

    fn narrate(lesson: &PathLesson<Self>, namer: Namer) -> (String, usize) {
        let ends = lesson.machine.ends();
        let Some(current) = lesson.machine.current() else {
            return (
                format!("The queue holds only the start, {}.", lesson.name(ends.start, namer)),
                0,
            );
        };
        let (name, layer) = (lesson.name(current, namer), lesson.distance(current));
        let took = format!("Took {name} ({} away)", counted(layer, "move"));
        if current == ends.end {
            return (format!("{took}: it is the end, so the search stops."), 3);
        }
        let ending = if lesson.is_milestone() {
            format!(", which finishes layer {layer}")
        } else {
            String::new()
        };
        (format!("{took} and {}{ending}.", lesson.queued_phrase(namer)), 4)
    }

    fn lists(lesson: &PathLesson<Self>, namer: Namer, max_items: usize) -> Vec<List> {
        let wave = lesson.machine.strategy().wave();
        let heading = format!("Queue, {} waiting, front first", grouped(wave.waiting_count()));
        vec![List { heading, items: lesson.names(wave.waiting(), namer, max_items) }]
    }

    fn counter(lesson: &PathLesson<Self>) -> Option<(&'static str, u64)> {
        let layer = lesson.machine.current().map_or(0, |current| lesson.distance(current));
        Some(("layer", layer.into()))
    }

    fn frontier(&self) -> impl Iterator<Item = Slot> {
        self.wave().waiting()
    }
}
