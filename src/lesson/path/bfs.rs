use super::state::PathState;
use super::story::{PathStory, Telling};
use crate::board::Slot;
use crate::notation::Namer;
use crate::puzzle::path::Bfs;
use crate::scene::{Caption, Chips};
use crate::text::counted;

impl PathStory for Bfs {
    const TITLE: &str = "Breadth-first search";
    const MILESTONE: &str = "layer";
    const CODE: &[&str] = &[
        "put the start in the queue",
        "while the queue is not empty",
        "  take the front square",
        "  stop if it is the end",
        "  skip seen or barred moves",
        "  queue the other moves",
        "walk back along the parents",
    ];

    fn tell(state: &PathState<Self>, namer: Namer) -> Telling {
        let name = state.name(state.here(), namer);
        let Some(current) = state.machine.current() else {
            let caption = Caption::new(format!("The queue holds only the start, {name}."));
            return Telling::of_setup(state, caption, namer);
        };
        let layer = state.distance(current);
        let took = format!("Took {name} ({} away)", counted(layer, "move"));
        let [queued, briefly] = state.queued_phrases(namer);
        let ending = if state.is_milestone() {
            format!(", which finishes layer {layer}")
        } else {
            String::new()
        };
        let caption = if current == state.machine.ends().end {
            Caption::new(format!("{took}: it is the end, so the search stops."))
                .briefly(format!("Took {name}: it is the end."))
        } else {
            Caption::new(format!("{took} and {queued}{ending}."))
                .briefly(format!("Took {name} and {briefly}."))
        };
        Telling::of_expansion(state, caption, namer)
    }

    fn chips(state: &PathState<Self>, namer: Namer) -> Vec<Chips> {
        vec![state.queue("Queue", state.machine.strategy().wave(), namer)]
    }

    fn counter(state: &PathState<Self>) -> Option<(&'static str, u64)> {
        Some(("layer", state.distance(state.here()).into()))
    }

    fn frontier(&self) -> impl Iterator<Item = Slot> {
        self.wave().waiting()
    }
}
