use super::state::PathState;
use super::story::{PathStory, Telling};
use super::turn::Turn;
use crate::board::Slot;
use crate::lesson::quiz::{Bearing, Judgement};
use crate::notation::Namer;
use crate::puzzle::path::{Bidirectional, Side};
use crate::scene::{Caption, Chips, Fate, Panel, Role};
use crate::text::counted;

impl PathStory for Bidirectional {
    const TITLE: &str = "Bidirectional search";
    const MILESTONE: &str = "layer";
    const CODE: &[&str] = &[
        "start a queue at each end",
        "new layer? use the shorter",
        "  take its front square",
        "  stop if the sides touch",
        "  skip seen or barred moves",
        "  queue the other moves",
        "walk back to both ends",
    ];
    const LEGEND: &[(Role, &str)] = &[
        (Role::Current, "current"),
        (Role::Fresh, "just queued"),
        (Role::Waiting, "waiting"),
        (Role::Done, "done"),
        (Role::FarWaiting, "from the end"),
        (Role::FarDone, "from the end"),
    ];

    fn tell(state: &PathState<Self>, namer: Namer) -> Telling {
        let (name, ends) = (|slot| state.name(slot, namer), state.machine.ends());
        let Some(current) = state.machine.current() else {
            let (start, end) = (name(ends.start), name(ends.end));
            let text = format!("One queue holds the start, {start}, and the other the end, {end}.");
            let caption = Caption::new(text).briefly(format!("The queues hold {start} and {end}."));
            return Telling::of_setup(state, caption, namer);
        };
        let (own, other) = if state.is_far(current) { ("end", "start") } else { ("start", "end") };
        let (here, moves) = (name(current), counted(state.distance(current), "move"));
        let took = format!("Took {here} ({moves} from the {own})");
        let touched = state.meeting.map(|(near, far)| if current == near { far } else { near });
        let [queued, briefly] = state.queued_phrases(namer);
        let ending = if state.is_milestone() { ", which finishes its layer" } else { "" };
        let caption = match touched.map(name) {
            Some(there) => Caption::new(format!(
                "{took} and touched {there}, seen from the {other}: the sides meet."
            ))
            .briefly(format!("Took {here} and touched {there}: the sides meet.")),
            None if ends.start == ends.end => {
                Caption::new(format!("Took {here}: it is the end as well."))
            }
            None => Caption::new(format!("{took} and {queued}{ending}."))
                .briefly(format!("Took {here} ({own}'s side) and {briefly}.")),
        };
        let mut telling = Telling::of_expansion(state, caption, namer);
        telling.runs[1] = usize::from(state.began_layer);
        for (attempt, (_, to)) in telling.attempts.iter_mut().zip(state.layout().jumps(current)) {
            if touched == Some(to) {
                attempt.fate = Fate::Met;
            }
        }
        telling
    }

    fn chips(state: &PathState<Self>, namer: Namer) -> Vec<Chips> {
        let queue = |(side, title)| state.queue(title, state.machine.strategy().wave(side), namer);
        [(Side::Start, "Start's queue"), (Side::End, "End's queue")].map(queue).into()
    }

    /// A side keeps its turn for a whole layer. Then the shorter queue has it, or on a tie either.
    fn judge_next(turn: &Turn<Self>, slot: Slot) -> Judgement {
        let state = &turn.before;
        if state.is_far(slot) == state.is_far(turn.taken()) || turn.not_waiting(slot).is_some() {
            return turn.judge_by_layer(slot);
        }
        let [near, far] = [Side::Start, Side::End]
            .map(|side| state.machine.strategy().wave(side).waiting_count());
        let (bearing, reason) = match state.is_milestone() {
            true if near == far => (Bearing::Tied, "which is as short as the one that goes next"),
            true => (Bearing::Wrong, "which is the longer"),
            false => (Bearing::Wrong, "and the other side has not finished its layer"),
        };
        let own = if state.is_far(slot) { "end" } else { "start" };
        (bearing, format!("is in the {own}'s queue, {reason}"))
    }

    fn clues(state: &PathState<Self>, _: Namer) -> Vec<Panel> {
        let count = |side| state.machine.strategy().wave(side).waiting_count() as u64;
        let counts = [("start's queue", count(Side::Start)), ("end's", count(Side::End))];
        vec![Panel::counters(counts, String::new())]
    }

    fn frontier(&self) -> impl Iterator<Item = Slot> {
        self.wave(Side::Start).waiting().chain(self.wave(Side::End).waiting())
    }
}
