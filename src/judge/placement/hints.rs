//! The mistakes of programs that place pieces, by their signs.

use super::shortcuts::{colours, greedy_by_columns, greedy_from_bottom, greedy_from_top};
use crate::board::{Board, Square};
use crate::judge::case::unmarked;
use crate::judge::common_hints::{distinct, leap_words, misread_board};
use crate::judge::evidence::{Evidence, is_answered};
use crate::judge::failure::FailureKind::{Attack, NotBest, Timeout};
use crate::judge::result::CaseResult;
use crate::puzzle::Fault;
use crate::text::in_prose;

pub fn diagnose(evidence: &mut Evidence) {
    misread_board(evidence);
    missed_attacks(evidence);
    too_few(evidence);
    too_slow(evidence);
}

fn missed_attacks(evidence: &mut Evidence) {
    let is_such = |own: &CaseResult| own.failure == Some(Attack);
    let leaps = distinct(evidence.failures(is_such).into_iter().filter_map(|own| {
        let Fault::Attack { earlier, later } = own.fault()? else { return None };
        // An attack goes both ways, so it gets one name.
        let [one, other] = [(earlier, later), (later, earlier)].map(|(a, b)| leap_words(a, b, own));
        Some(one.min(other))
    }));
    let advice = match leaps.len() {
        0 => return,
        1 | 2 => format!(
            "They are always {} apart, one way or the other: check the list of moves.",
            in_prose(&leaps).replace(" and ", " or ")
        ),
        _ => "Test each new piece against all that are placed.".to_owned(),
    };
    evidence.explain(is_such, "It places pieces that attack each other.", advice);
}

fn too_few(evidence: &mut Evidence) {
    let is_such = |own: &CaseResult| own.failure == Some(NotBest);
    let short = evidence.failures(is_such);
    let is_one_colour = |own: &CaseResult| {
        let is_odd = |&at: &Square| own.case.board.piece().is_odd(at);
        own.squares().windows(2).all(|two| is_odd(&two[0]) == is_odd(&two[1]))
            && colours(&own.case.board).map(Some).contains(&own.given())
    };
    let counts_as = |greedy: fn(&Board) -> usize| {
        evidence.all_answers(|own| own.given() == Some(greedy(&own.case.board)))
    };
    let is_listed = short.len() >= 2 && short.iter().all(|own| !own.squares().is_empty());
    if evidence.all_answers(is_one_colour) {
        let advice = "That is always legal, but with forbidden squares a mix of both colours \
                      can hold more. Search all the choices, or use a maximum matching.";
        evidence.explain(is_answered, "It fills the squares of one colour.", advice);
    } else if (is_listed && short.iter().all(|own| !has_room(own)))
        || counts_as(greedy_from_top)
        || counts_as(greedy_from_bottom)
        || counts_as(greedy_by_columns)
    {
        let advice = "No piece can be added to it, and yet another choice holds more. \
                      Also try leaving each square empty, or use a maximum matching.";
        evidence.explain(is_such, "Its placement is greedy.", advice);
    } else if is_listed && short.iter().all(|own| has_room(own)) {
        let advice = "See that it tries every square, and forbids no more than a piece attacks.";
        evidence.explain(is_such, "It leaves a square empty that nothing attacks.", advice);
    }
}

/// Whether one more piece could be added as they stand.
fn has_room(result: &CaseResult) -> bool {
    let board = &result.case.board;
    let mut free = unmarked(board);
    for taken in result.squares().iter().flat_map(|&at| board.moves_from(at).chain([at])) {
        free.forbid(taken).ok();
    }
    free.open_count() > 0
}

fn too_slow(evidence: &mut Evidence) {
    let is_such = |own: &CaseResult| own.failure == Some(Timeout);
    let Some(side) = evidence.failures(is_such).first().map(|own| own.case.board.width()) else {
        return;
    };
    let mut smaller = evidence.all.iter().filter(|own| own.case.board.width() < side);
    if side > 3 && smaller.all(CaseResult::is_passed) {
        let sign = format!("It is right on smaller boards, but runs out of time on {side}×{side}.");
        let advice = "Drop a choice as soon as two pieces attack or it cannot beat the best so far. \
                      Or lower --size, or raise --time-limit.";
        evidence.explain(is_such, sign, advice);
    }
}
