//! What `stack` and `pruned` ask about their next pop.

use std::rc::Rc;

use super::story::DecisionStory;
use crate::board::Slot;
use crate::lesson::quiz::{Bearing, Explain, Form, Judgement, Quiz, explaining};
use crate::notation::Namer;
use crate::puzzle::placement::{Bound, Choice, Code, Decisions, Pop};
use crate::scene::{LineSet, Scene};
use crate::text::{counted, grouped};

/// A search with its picture, before a pop or after it.
pub struct Still<'a, M> {
    pub machine: &'a M,
    pub scene: Rc<dyn Scene>,
}

/// `pairs` are the lines of the bound that the pop works out, if it needs one.
pub fn quiz<M: DecisionStory>(
    before: Still<M>,
    after: Still<M>,
    pairs: Vec<LineSet>,
    namer: Namer,
) -> Option<Quiz> {
    let (old, new) = (before.machine.decisions(), after.machine.decisions());
    let (decided, choice) = new.last_decision()?;
    let name = |slot| namer.name(old.codes().layout().square(slot));
    let popped = match choice {
        Choice::Knight => format!(
            "The board with {} on {} is popped",
            namer.piece().with_article(),
            name(decided)
        ),
        Choice::RuleOut => format!("The board with {} ruled out is popped", name(decided)),
    };
    let is_backtrack = old.deciding().is_none();
    let best = grouped(old.best().len());
    // The last pop's picture is the answer, and no longer the board that was popped.
    match (after.machine.bound(), new.last_pop()?) {
        (Some(bound), pop)
            if !new.is_done() && (!is_backtrack || !new.pops().is_multiple_of(3)) =>
        {
            let Bound { knights, free, pairs: paired } = bound;
            let (pieces, free, paired) =
                (namer.piece().counted(knights), grouped(free), counted(paired, "pair"));
            let prompt = format!(
                "This board has {pieces}, and {free} free with {paired}. The best so far is {best}. Is it cut?"
            );
            let can = if pop == Pop::Cut { "cannot" } else { "could" };
            let reason = format!(
                "{pieces} + {free} free − {paired} = at most {}, which {can} beat {best}.",
                grouped(bound.value())
            );
            Some(Quiz {
                lines: pairs,
                ..Quiz::new("cuts", prompt, Form::YesOrNo(pop == Pop::Cut, reason), after.scene)
            })
        }
        _ if is_backtrack => Some(backtrack(old, decided, before.scene, namer)),
        (_, Pop::Branch(_)) if choice == Choice::Knight => {
            Some(attacks(old, decided, &popped, before.scene, namer))
        }
        (_, Pop::Branch(next)) => Some(next_square(new, next, &popped, after.scene, namer)),
        _ if new.is_done() => None,
        (_, pop) => {
            let prompt = format!(
                "{popped}, and no square is free. The best so far is {best}. Is this one kept?"
            );
            let more = if pop == Pop::NewBest { "more" } else { "no more" };
            let reason = format!(
                "It has {}, which is {more} than {best}.",
                namer.piece().counted(new.knights())
            );
            Some(Quiz::new(
                "leaves",
                prompt,
                Form::YesOrNo(pop == Pop::NewBest, reason),
                after.scene,
            ))
        }
    }
}

/// Explains a square by its code. `judge` has the say on those that are not forbidden.
fn explain(
    decisions: &Decisions,
    namer: Namer,
    judge: impl Fn(Slot, Code) -> Judgement + 'static,
) -> Explain {
    let codes = decisions.codes().clone();
    explaining(namer, move |at| match codes.at(at) {
        Code::Forbidden => (Bearing::Wrong, "is forbidden".to_owned()),
        code => judge(codes.layout().slot(at), code),
    })
}

fn backtrack(old: &Decisions, decided: Slot, scene: Rc<dyn Scene>, namer: Namer) -> Quiz {
    let first = if old.first_choice() == Choice::Knight { Code::Knight } else { Code::RuledOut };
    let judge = explain(old, namer, move |slot, code| {
        let (bearing, rest) = match code {
            _ if slot == decided => {
                (Bearing::Right, "is the last square whose other choice waits, so that is on top")
            }
            _ if code == first => (Bearing::Wrong, "has its other choice lower on the stack"),
            Code::Knight | Code::RuledOut => (Bearing::Wrong, "has had both of its choices"),
            _ => (Bearing::Wrong, "was not decided on this branch"),
        };
        (bearing, rest.to_owned())
    });
    let prompt = "This branch has ended. Which square gets its other choice next?".to_owned();
    Quiz::new("backtracking", prompt, Form::One(old.codes().layout().square(decided), judge), scene)
}

fn attacks(
    old: &Decisions,
    decided: Slot,
    popped: &str,
    scene: Rc<dyn Scene>,
    namer: Namer,
) -> Quiz {
    let layout = old.codes().layout();
    let judge = explain(old, namer, move |slot, code| {
        let from = namer.name(layout.square(decided));
        match code {
            _ if layout.jumps(decided).all(|(_, to)| to != slot) => {
                (Bearing::Wrong, format!("is not a move from {from}"))
            }
            Code::Free => (Bearing::Right, format!("is free and a move from {from}")),
            Code::Attacked => (Bearing::Wrong, "is attacked already".to_owned()),
            _ => (Bearing::Wrong, "is decided already".to_owned()),
        }
    });
    let targets =
        layout.jumps(decided).map(|(_, to)| to).filter(|&to| old.codes()[to] == Code::Free);
    let form = Form::Several(targets.map(|to| layout.square(to)).collect(), judge);
    Quiz::new("attacks", format!("{popped}. Which free squares does it attack?"), form, scene)
        .about(layout.square(decided))
}

fn next_square(
    new: &Decisions,
    next: Slot,
    popped: &str,
    scene: Rc<dyn Scene>,
    namer: Namer,
) -> Quiz {
    let judge = explain(new, namer, move |slot, code| {
        let (bearing, rest) = match code {
            _ if slot == next => (Bearing::Right, "is the first free square in reading order"),
            Code::Free => (Bearing::Wrong, "is free, but comes later in reading order"),
            Code::Attacked => (Bearing::Wrong, "is attacked, so there is nothing to decide"),
            _ => (Bearing::Wrong, "is decided already"),
        };
        (bearing, rest.to_owned())
    });
    let form = Form::One(new.codes().layout().square(next), judge);
    Quiz::new("next square", format!("{popped}. Which square is decided next?"), form, scene)
}
