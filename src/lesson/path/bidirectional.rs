use super::{PathLesson, Story};
use crate::board::Slot;
use crate::lesson::{Legend, List, Role};
use crate::notation::Namer;
use crate::puzzle::path::{Bidirectional, Side};
use crate::text::{counted, grouped};

impl Story for Bidirectional {
    const TITLE: &str = "Bidirectional search";
    const MILESTONE: &str = "layer";
    const CODE: &[&str] = &[
        "start a queue at each end",
        "take a layer of the smaller:",
        "  queue unseen neighbours",
        "  stop if the sides touch",
        "walk back to both ends",
    ];
    const LEGEND: Legend = &[
        (Role::Current, "current"),
        (Role::Fresh, "just queued"),
        (Role::Waiting, "waiting"),
        (Role::Done, "done"),
        (Role::FarWaiting, "from the end"),
        (Role::FarDone, "from the end"),
    ];

    fn narrate(lesson: &PathLesson<Self>, namer: Namer) -> (String, usize) {
        let name = |slot| lesson.name(slot, namer);
        let ends = lesson.machine.ends();
        let Some(current) = lesson.machine.current() else {
            let (start, end) = (name(ends.start), name(ends.end));
            return (
                format!("One queue holds the start, {start}, and the other the end, {end}."),
                0,
            );
        };
        let (side, other_side) =
            if lesson.is_far(current) { ("end", "start") } else { ("start", "end") };
        let took = format!(
            "Took {} ({} from the {side})",
            name(current),
            counted(lesson.distance(current), "move")
        );
        match lesson.meeting {
            Some((near, far)) => {
                let touched = name(if current == near { far } else { near });
                (
                    format!(
                        "{took} and touched {touched}, seen from the {other_side}: the sides meet."
                    ),
                    3,
                )
            }
            None if ends.start == ends.end => (format!("{took}: it is the end as well."), 3),
            None if lesson.is_milestone() => (
                format!("{took} and {}, which finishes its layer.", lesson.queued_phrase(namer)),
                1,
            ),
            None => (format!("{took} and {}.", lesson.queued_phrase(namer)), 2),
        }
    }

    fn lists(lesson: &PathLesson<Self>, namer: Namer, max_items: usize) -> Vec<List> {
        let queue = |(side, owner)| {
            let wave = lesson.machine.strategy().wave(side);
            let heading = format!("{owner} queue, {} waiting", grouped(wave.waiting_count()));
            List { heading, items: lesson.names(wave.waiting(), namer, max_items) }
        };
        [(Side::Start, "Start's"), (Side::End, "End's")].map(queue).into()
    }

    fn frontier(&self) -> impl Iterator<Item = Slot> {
        self.wave(Side::Start).waiting().chain(self.wave(Side::End).waiting())
    }
}
