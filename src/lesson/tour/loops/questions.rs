//! What `loops` asks about its next step: whom a square takes, and where two loops join.

use std::rc::Rc;

use super::story::Changes;
use crate::board::{Board, Square};
use crate::lesson::quiz::{Explain, Form, Grade, Judgement, Quiz, explaining};
use crate::notation::Namer;
use crate::puzzle::tour::Loops;
use crate::puzzle::tour::loops::Event;
use crate::scene::{LineSet, Scene, Stroke};

pub fn quiz(
    board: &Board,
    [before, after]: [&Loops; 2],
    backdrop: Rc<dyn Scene>,
    namer: Namer,
) -> Option<Quiz> {
    let (before, Changes { made, broken }) =
        (Before { board, search: before, namer }, Changes::of(after));
    match (after.event(), &made[..], &broken[..]) {
        (Event::Linked(slot), made, _) => {
            Some(before.linking(board.layout().square(slot), made, backdrop))
        }
        (Event::Joined, &[(_, across), _], &[broken, _]) => {
            Some(before.joining(broken, across, backdrop))
        }
        _ => None,
    }
}

/// The search before the step.
struct Before<'a> {
    board: &'a Board,
    search: &'a Loops,
    namer: Namer,
}

impl Before<'_> {
    fn linking(&self, from: Square, made: &[(Square, Square)], backdrop: Rc<dyn Scene>) -> Quiz {
        let taken: Vec<_> = made.iter().map(|&(_, to)| to).collect();
        let (name, layout) = (self.namer.name(from), self.board.layout());
        let prompt =
            format!("{name} is next, and takes the first later squares that lack a move. Which?");
        let explain = self.explain(from, |at| {
            let rest = match self.search.cover().nodes()[at].lack {
                _ if taken.contains(&at) => "is among the first later squares with room".to_owned(),
                _ if layout.slot(at) < layout.slot(from) => "has had its turn".to_owned(),
                0 => "has its moves".to_owned(),
                _ => format!("has room, but {name} has enough before it comes to that"),
            };
            (if taken.contains(&at) { Grade::Right } else { Grade::Wrong }, rest)
        });
        Quiz::new("taking moves", prompt, Form::Several(taken, explain), backdrop).about(from)
    }

    /// Any rhombus on the broken move would do as well.
    fn joining(
        &self,
        (corner, partner): (Square, Square),
        across: Square,
        backdrop: Rc<dyn Scene>,
    ) -> Quiz {
        let Self { board, search, namer } = *self;
        let named = |from, to| namer.join([from, to], "–");
        let loop_of = |at| search.partition().map(|loops| loops.label(board.layout().slot(at)));
        let (name, broken) = (namer.name(corner), named(corner, partner));
        let prompt =
            format!("{broken} is swapped next, to join two loops. Where does {name} go instead?");
        let explain = self.explain(corner, |at| {
            match board.moves_from(partner).find(|&fourth| self.are_linked(at, fourth)) {
                _ if loop_of(at) == loop_of(corner) => {
                    (Grade::Wrong, "is on the same loop".to_owned())
                }
                None => (Grade::Wrong, format!("has no move that lies beside {broken}")),
                Some(fourth) => (
                    if at == across { Grade::Right } else { Grade::Tied },
                    format!("is on another loop, and {} lies beside {broken}", named(at, fourth)),
                ),
            }
        });
        let theirs =
            board.moves_from(corner).flat_map(|at| board.moves_from(at).map(move |to| (at, to)));
        let theirs = theirs.filter(|&(at, to)| to != corner && self.are_linked(at, to));
        let lines = vec![
            LineSet::new(Stroke::Bond, "its neighbours' moves", theirs),
            LineSet::new(Stroke::Trail, "to be swapped", [(corner, partner)]),
        ];
        let quiz = Quiz::new("joining loops", prompt, Form::One(across, explain), backdrop);
        Quiz { lines, ..quiz.about(corner) }
    }

    /// `judge` is asked only about the squares that could be given a move from `from`.
    fn explain(&self, from: Square, judge: impl Fn(Square) -> Judgement) -> Explain {
        let (name, piece) = (self.namer.name(from), self.board.piece());
        let judge = |at| match at {
            _ if self.are_linked(from, at) => {
                (at, (Grade::Wrong, format!("has a move to {name} already")))
            }
            _ => (at, judge(at)),
        };
        let open: Vec<_> = self.board.moves_from(from).map(judge).collect();
        explaining(self.namer, move |at| match open.iter().find(|(own, _)| *own == at) {
            Some((_, judgement)) => judgement.clone(),
            None if piece.move_between(from, at).is_some() => {
                (Grade::Wrong, "is forbidden".to_owned())
            }
            None => (Grade::Wrong, format!("is not a move from {name}")),
        })
    }

    fn are_linked(&self, one: Square, other: Square) -> bool {
        let leap = self.board.piece().move_between(one, other);
        leap.is_some_and(|leap| self.search.cover().nodes()[one].linked.contains(leap))
    }
}
