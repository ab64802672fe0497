use super::ledger::Ledger;
use super::state::PathState;
use super::story::{PathStory, Telling};
use super::turn::Turn;
use crate::board::Slot;
use crate::lesson::quiz::{Bearing, Judgement};
use crate::notation::Namer;
use crate::puzzle::path::{Dfs, Tree};
use crate::scene::{Caption, Chips, Fate, Role};
use crate::text::grouped;

impl PathStory for Dfs {
    const TITLE: &str = "Depth-first search: any path";
    const MILESTONE: &str = "dead end";
    const CODE: &[&str] = &[
        "step onto the start",
        "until the top is the end",
        "  skip seen or barred moves",
        "  push the first other move",
        "  or, with none, back up",
        "walk back along the parents",
    ];
    const LEGEND: &[(Role, &str)] =
        &[(Role::Current, "current"), (Role::Waiting, "on the stack"), (Role::Done, "abandoned")];
    const GUARANTEE: &str = "It is not necessarily shortest.";
    const CHART: &str = "Squares at each depth";
    const HAS_QUEUE: bool = false;
    const NEXT_QUESTION: &str = "Which square is the search on after the next step?";

    fn tell(state: &PathState<Self>, namer: Namer) -> Telling {
        let (search, top) = (state.machine.strategy(), state.here());
        let (name, here) = (|slot| state.name(slot, namer), state.name(top, namer));
        if let Some(left) = search.abandoned() {
            let caption = match (search.top(), name(left)) {
                (None, left) => Caption::new(format!("Backed out of the start, {left}.")),
                (Some(_), left) => Caption::new(format!(
                    "No unseen square is a move from {left}, so backed up to {here}."
                ))
                .briefly(format!("Backed up from {left} to {here}.")),
            };
            let attempts = state.attempts(left, true, namer);
            return Telling {
                caption,
                runs: vec![0, 1, attempts.len(), 0, 1],
                from: left,
                attempts,
            };
        }
        let ending = match top == state.machine.ends().end {
            true => ": it is the end",
            false if state.is_milestone() => ", and it is a dead end",
            false => "",
        };
        let Some(from) = state.machine.tree().parent(top) else {
            let text = match search.top() {
                None => format!("The search is about to step onto the start, {here}."),
                Some(_) => format!("Stepped onto the start, {here}{ending}."),
            };
            return Telling::of_setup(state, Caption::new(text), namer);
        };
        let caption = Caption::new(format!(
            "Advanced to {here}, the first unseen square a move from {}{ending}.",
            name(from)
        ));
        let mut attempts = state.attempts(from, true, namer);
        let skipped = attempts.iter().take_while(|attempt| attempt.fate.is_skipped()).count();
        attempts[skipped].fate = Fate::Pushed;
        let later = attempts[skipped + 1..].iter_mut().filter(|later| later.fate == Fate::Seen);
        later.for_each(|later| later.fate = Fate::Untried);
        let caption = caption.briefly(format!("Advanced to {here}{ending}."));
        Telling { caption, runs: vec![0, 1, skipped, 1], from, attempts }
    }

    fn chips(state: &PathState<Self>, namer: Namer) -> Vec<Chips> {
        let top = state.machine.strategy().top();
        let stack = top.into_iter().flat_map(|top| state.machine.tree().lineage(top));
        let height = top.map_or(0, |top| state.distance(top) as usize + 1);
        let note = format!("{} high, top first", grouped(height));
        vec![
            Chips::list("Stack", note, height, stack.map(|slot| state.chip(slot, namer)))
                .with_front(),
        ]
    }

    /// The rule leaves open which unseen neighbour comes first.
    fn judge_next(turn: &Turn<Self>, slot: Slot) -> Judgement {
        let (top, taken) = (turn.before.here(), turn.taken());
        let (from, is_stuck) =
            (turn.name(top), turn.after.machine.strategy().abandoned().is_some());
        match turn.before.ledger.distance(slot) {
            _ if !turn.are_neighbours(top, slot) => {
                (Bearing::Wrong, format!("is not a move from {from}"))
            }
            _ if slot == taken && is_stuck => (
                Bearing::Right,
                format!("is where the search backs up to, as {from} has no unseen neighbour"),
            ),
            None if slot == taken => {
                (Bearing::Right, format!("is the first unseen square a move from {from}"))
            }
            None => (
                Bearing::Tied,
                format!("is unseen too; the order of the moves picks {}", turn.name(taken)),
            ),
            Some(_) => (
                Bearing::Wrong,
                format!("was seen {}, so it is not pushed again", turn.when_seen(slot)),
            ),
        }
    }

    fn frontier(&self) -> impl Iterator<Item = Slot> {
        std::iter::empty()
    }

    fn observe(&self, tree: &Tree, current: Slot, ledger: &mut Ledger) {
        let depth = tree.parent(current).and_then(|from| ledger.distance(from));
        match (self.abandoned(), depth) {
            (Some(left), _) => ledger.finish(left),
            (None, Some(moves)) => ledger.see(tree, current, moves + 1),
            (None, None) => {}
        }
    }
}
