//! What `matching` asks about its next step.

use std::rc::Rc;

use super::story::kinds;
use crate::board::{Layout, Slot, Square};
use crate::lesson::quiz::Grade::{Right, Tied, Wrong};
use crate::lesson::quiz::{Form, Judgement, Quiz, explaining};
use crate::notation::Namer;
use crate::puzzle::placement::Matching;
use crate::puzzle::placement::matching::Event;
use crate::scene::{Region, Scene, Viewpoint};

/// `event` is what the step after `old` does.
pub fn quiz(old: &Matching, event: Event, scene: Rc<dyn Scene>, namer: Namer) -> Option<Quiz> {
    let (layout, [odd_kind, _]) = (old.pairing().layout(), kinds(namer.piece()));
    let name = |slot| namer.name(layout.square(slot));
    let (chain, tip) = (old.chain(), old.chain().last().copied());
    let (topic, prompt, answer) = match event {
        Event::Paired { odd, even } => (
            "pairing",
            format!("{} is the next single {odd_kind} square. Which does it pair with?", name(odd)),
            even,
        ),
        Event::Started(root) => (
            "chains",
            "No more singles are neighbours. Where does the next chain start?".to_owned(),
            root,
        ),
        Event::Extended { even: next, .. }
        | Event::Reached(next)
        | Event::BackedUp(next)
        | Event::StaysSingle(next) => (
            "chains",
            format!(
                "The chain's tip is {0}. Where does it move next? If it is stuck, choose {0}.",
                name(tip?)
            ),
            next,
        ),
        Event::Flipped => {
            // A chain starts only where no neighbour is single, so it has a pair in it.
            let &[.., answer, turning, _, _] = chain else { return None };
            (
                "flips",
                format!(
                    "The chain is flipped, so its pairs change. Which square does {} pair with?",
                    name(turning)
                ),
                answer,
            )
        }
        Event::Knight(at) => {
            let partner = old.pairing().partner(at)?;
            let (first, second) = (name(at.min(partner)), name(at.max(partner)));
            (
                "reading off",
                format!("{first} and {second} are a pair. Which gets the {}?", namer.piece()),
                at,
            )
        }
        Event::PairsComplete => return None,
    };
    let machine = old.clone();
    let explain =
        explaining(namer, move |at| judge(&machine, event, answer, layout.slot(at), namer));
    let lines = scene.lines(&Viewpoint::plain(around(layout, layout.square(answer)), namer));
    Some(Quiz {
        lines,
        ..Quiz::new(topic, prompt, Form::One(layout.square(answer), explain), scene)
    })
}

/// More than a screen shows of lines, at a cost that does not grow with the board.
fn around(layout: Layout, at: Square) -> Region {
    const REACH: u16 = 100;
    let (left, top) =
        (at.x().saturating_sub(REACH), (layout.height() - at.y()).saturating_sub(REACH));
    let (columns, rows) = (layout.width() - left, layout.height() - top);
    Region {
        left,
        top,
        columns: columns.min(2 * REACH),
        rows: rows.min(2 * REACH),
        ..Region::whole(layout)
    }
}

/// The rule leaves open which single square or which pair is tried first.
fn judge(machine: &Matching, event: Event, answer: Slot, slot: Slot, namer: Namer) -> Judgement {
    let (pairing, layout) = (machine.pairing(), machine.pairing().layout());
    let name = |slot| namer.name(layout.square(slot));
    let [odd_kind, even_kind] = kinds(namer.piece());
    let fitting = if slot == answer { Right } else { Tied };
    let from = match event {
        Event::Paired { odd, .. } => odd,
        _ => machine.chain().last().copied().unwrap_or(answer),
    };
    let is_neighbour = layout.jumps(from).any(|(_, to)| to == slot);
    match (event, pairing.partner(slot)) {
        _ if !pairing.is_open(slot) => (Wrong, "is forbidden".to_owned()),
        (Event::Flipped, _) if slot == answer => {
            (Right, "is its other neighbour on the chain".to_owned())
        }
        (Event::Flipped, _) if machine.chain().contains(&slot) => {
            (Wrong, "takes another square of the chain".to_owned())
        }
        (Event::Flipped, _) => (Wrong, "is not on the chain".to_owned()),
        (Event::Knight(_), _) if slot == answer && machine.is_odd(slot) => {
            (Right, format!("is {odd_kind}, and a failed chain passed through its pair"))
        }
        (Event::Knight(_), _) if slot == answer => {
            (Right, format!("is {even_kind}, and no failed chain passed through its pair"))
        }
        (Event::Knight(_), partner) if partner == Some(answer) => (Wrong, "stays empty".to_owned()),
        (Event::Knight(_), _) => (Wrong, "is not of that pair".to_owned()),
        (Event::Started(_), None) if !machine.is_odd(slot) => {
            (Wrong, format!("is {even_kind}: chains end on such squares"))
        }
        (Event::Started(_), None) if machine.is_visited(slot) => {
            (Wrong, "has had its chain, which failed".to_owned())
        }
        (Event::Started(_), None) => (fitting, format!("is {odd_kind}, single and untried")),
        (Event::BackedUp(_) | Event::StaysSingle(_), _) if slot == from => {
            (Right, "is stuck: each of its moves has been tried".to_owned())
        }
        (Event::Extended { .. } | Event::Reached(_), _) if slot == from => {
            (Wrong, "is not stuck".to_owned())
        }
        (Event::Started(_) | Event::Paired { .. }, Some(partner)) => {
            (Wrong, format!("is paired with {}", name(partner)))
        }
        _ if !is_neighbour => (Wrong, format!("is not a move from {}", name(from))),
        (_, None) => (fitting, format!("is single and a move from {}", name(from))),
        _ if machine.is_visited(slot) => (Wrong, "has been tried already".to_owned()),
        (Event::Reached(_), Some(_)) => {
            (Wrong, "is paired, and a single neighbour comes first".to_owned())
        }
        (_, Some(partner)) => {
            (fitting, format!("is untried, and leads on to its partner {}", name(partner)))
        }
    }
}
