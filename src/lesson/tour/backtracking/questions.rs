//! What the searches that backtrack ask about their next step.

use std::rc::Rc;

use super::state::BacktrackingLesson;
use crate::board::Square;
use crate::lesson::Lesson;
use crate::lesson::quiz::{Bearing, Form, Judgement, Quiz, explaining};
use crate::notation::Namer;
use crate::scene::Fate;
use crate::text::counted;

/// There is no choice of a start, nor of leaving one.
pub fn quiz(lesson: Rc<BacktrackingLesson>, namer: Namer) -> Option<Quiz> {
    let (machine, here) = (&lesson.machine, lesson.focus()?);
    let next = match (machine.choice(), &machine.trail.visits[..]) {
        _ if machine.is_complete() => return None,
        (Some(leap), _) => lesson.board.piece().landing(here, leap)?,
        (None, [.., previous, _]) => lesson.square(previous.slot),
        (None, _) => return None,
    };
    let topic = if machine.choice().is_some() { "next move" } else { "backing up" };
    let prompt = format!("The search is on {}. Where is it after the next step?", namer.name(here));
    let own = Rc::clone(&lesson);
    let explain = explaining(namer, move |at| judge(&own, [here, next, at], namer));
    Some(Quiz::new(topic, prompt, Form::One(next, explain), lesson).about(here))
}

/// The rule leaves open which of several equal moves comes first.
fn judge(lesson: &BacktrackingLesson, [here, next, at]: [Square; 3], namer: Namer) -> Judgement {
    let (from, picked) = (namer.name(here), namer.name(next));
    let leap = lesson.board.piece().move_between(here, at);
    let Some((_, fate)) = leap.and_then(|leap| lesson.fate(leap)) else {
        return (Bearing::Wrong, format!("is not a move from {from}"));
    };
    let has = |moves| format!("has {}", counted(moves, "onward move"));
    let tie =
        |reason| (Bearing::Tied, format!("{reason} too; the order of the moves picks {picked}"));
    match fate {
        Fate::Seen if at == next => {
            (Bearing::Right, format!("is where it backs up to, as {from} has no untried move"))
        }
        Fate::Onward(moves) if at == next => {
            (Bearing::Right, format!("{}, the fewest", has(moves)))
        }
        Fate::Onward(moves) if moves == lesson.onward(next) => tie(has(moves)),
        Fate::Onward(moves) => (Bearing::Wrong, has(moves)),
        Fate::Untried if at == next => {
            (Bearing::Right, format!("is the first untried move from {from}"))
        }
        Fate::Untried => tie("is untried".to_owned()),
        Fate::Failed => (Bearing::Wrong, format!("was tried from {from}, and led nowhere")),
        Fate::Seen => (Bearing::Wrong, "has been visited".to_owned()),
        _ => (Bearing::Wrong, "is forbidden".to_owned()),
    }
}
