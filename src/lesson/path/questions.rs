//! What the path searches ask about their next step.

use std::rc::Rc;

use super::story::PathStory;
use super::turn::Turn;
use crate::board::Slot;
use crate::lesson::quiz::{Bearing, Form, Judgement, Quiz, explaining};
use crate::puzzle::path::Stage;
use crate::scene::Scene;

/// A search with a queue asks in turns which squares are queued and which is taken.
pub fn quiz<S: PathStory>(turn: Turn<S>, backdrop: Rc<dyn Scene>) -> Option<Quiz> {
    let turn = Rc::new(turn);
    let Turn { before, after, namer } = &*turn;
    let (taken, own) = (after.square(turn.taken()), Rc::clone(&turn));
    let explain = |judge: fn(&Turn<S>, Slot) -> Judgement| {
        explaining(*namer, move |at| match own.before.layout().slot(at) {
            slot if own.before.machine.tree()[slot].is_forbidden() => {
                (Bearing::Wrong, "is forbidden".to_owned())
            }
            slot => judge(&own, slot),
        })
    };
    let asks_for_queued = S::HAS_QUEUE
        && before.ledger.steps().is_multiple_of(2)
        && after.machine.walked().is_empty();
    match before.machine.stage() {
        Stage::WalkingBack => {
            let from = before.square(turn.walked_from());
            let prompt =
                format!("The walk back is on {}. Where does it go next?", namer.name(from));
            Some(
                Quiz::new(
                    "walk back",
                    prompt,
                    Form::One(taken, explain(Turn::judge_walk)),
                    backdrop,
                )
                .about(from),
            )
        }
        Stage::Searching if asks_for_queued => {
            let prompt =
                format!("{} is taken next. Which squares does it queue?", namer.name(taken));
            let queued = after.ledger.fresh().map(|slot| after.square(slot)).collect();
            let form = Form::Several(queued, explain(Turn::judge_queued));
            Some(Quiz::new("queued squares", prompt, form, backdrop).about(taken))
        }
        // There is no choice of the first square, nor of leaving it for good.
        Stage::Searching if before.machine.current().is_some_and(|here| here != turn.taken()) => {
            let form = Form::One(taken, explain(S::judge_next));
            let quiz = Quiz::new("next square", S::NEXT_QUESTION.to_owned(), form, backdrop);
            Some(Quiz { panels: S::clues(before, *namer), ..quiz })
        }
        Stage::Searching | Stage::Found | Stage::NoPath => None,
    }
}
