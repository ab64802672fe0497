use super::{Notes, PathLesson, Story};
use crate::board::Slot;
use crate::lesson::{Legend, List, Role};
use crate::notation::Namer;
use crate::puzzle::path::{Dfs, Tree};
use crate::text::grouped;

impl Story for Dfs {
    const TITLE: &str = "Depth-first search\n(not necessarily shortest)";
    const MILESTONE: &str = "dead end";
    const CODE: &[&str] = &[
        "step onto the start",
        "until the top is the end",
        "  push an unseen neighbour",
        "  or, with none, back up",
        "walk back along the parents",
    ];
    const LEGEND: Legend =
        &[(Role::Current, "current"), (Role::Waiting, "on the stack"), (Role::Done, "abandoned")];
    const VERDICT: &str = "It is not necessarily shortest.";

    fn narrate(lesson: &PathLesson<Self>, namer: Namer) -> (String, usize) {
        let name = |slot| lesson.name(slot, namer);
        let (search, ends) = (lesson.machine.strategy(), lesson.machine.ends());
        match (search.abandoned(), search.top()) {
            (None, None) => {
                (format!("The search is about to step onto the start, {}.", name(ends.start)), 0)
            }
            (Some(left), None) => (format!("Backed out of the start, {}.", name(left)), 3),
            (Some(left), Some(top)) => (
                format!(
                    "No unseen square is a move from {}, so backed up to {}.",
                    name(left),
                    name(top)
                ),
                3,
            ),
            (None, Some(top)) if top == ends.end => {
                (format!("Advanced to {}: it is the end.", name(top)), 1)
            }
            (None, Some(top)) => {
                let ending = if lesson.is_milestone() { ", and it is a dead end" } else { "" };
                match lesson.machine.tree().parent(top) {
                    None => (format!("Stepped onto the start, {}{ending}.", name(top)), 0),
                    Some(from) => (
                        format!(
                            "Advanced to {}, the first unseen square a move from {}{ending}.",
                            name(top),
                            name(from)
                        ),
                        2,
                    ),
                }
            }
        }
    }

    fn lists(lesson: &PathLesson<Self>, namer: Namer, max_items: usize) -> Vec<List> {
        let top = lesson.machine.strategy().top();
        let stack = top.into_iter().flat_map(|top| lesson.machine.tree().lineage(top));
        let heading = format!(
            "Stack, {} high, top first",
            grouped(top.map_or(0, |top| lesson.distance(top) + 1))
        );
        vec![List { heading, items: lesson.names(stack, namer, max_items) }]
    }

    fn frontier(&self) -> impl Iterator<Item = Slot> {
        std::iter::empty()
    }

    fn observe(&self, tree: &Tree, current: Slot, notes: &mut Notes) {
        match self.abandoned() {
            Some(left) => notes.finish(left),
            None => notes.see(
                current,
                tree.parent(current)
                    .and_then(|from| notes.distance(from))
                    .map_or(0, |moves| moves + 1),
            ),
        }
    }
}
