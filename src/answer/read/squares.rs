//! The squares that stand together on a line, and what the words beside them say they are.

use super::context::{Read, UnreadAnswer, quote};
use super::part::{Gap, List, Part, Role, Said};
use super::statement::{NEGATIONS, PRAISE};
use super::token::Token as T;
use super::tokens::{REACH, Span, Tokens};
use crate::notation::Written;

/// Reads the squares that follow `lead`, which is all that stands since the last ones. Returns where
/// they end.
pub fn read_squares(tokens: &Tokens, lead: Span, parts: &mut Vec<Part>) -> Read<usize> {
    let (first, (squares, places)) = (lead.end, gather(tokens, &lead));
    let mut end = places[places.len() - 1] + 1;
    let is_chess = |at: usize| matches!(tokens.at(at), T::Square(Written::Chess(_)));
    if places.windows(2).any(|two| is_chess(two[0]) != is_chess(two[1])) {
        return Err(UnreadAnswer::quoting(tokens.source(first..end), "mixes two notations"));
    }
    let label = label_of(tokens, &lead, end);
    let (words, is_above) = (tokens.words(label.clone()), tokens.has(label.end..first, &[T::Edge]));
    let (role, sentence) = (role_of(tokens, &label), tokens.sentence(first));
    // `Possible moves from b3:` and `Start -> b3 -> d4` name no end.
    let is_unnamed = match squares.len() {
        1 => role == Role::Searched && tokens.at(end) == T::Colon,
        _ => tokens.text_before(first).trim_end().ends_with(['>', '→']),
    };
    let named = end_named(tokens, &label, is_above).filter(|_| !is_unnamed);
    let is_denial = tokens.words(sentence.clone()).has(NEGATIONS);
    let has_number = tokens.find(tokens.clause(first), T::is_number).is_some();
    let is_titled = is_denial || tokens.at(end) == T::Colon;
    let has_joint = |joints: &[T]| tokens.has(first..places[1], joints);
    let is_asked = tokens.before(first) == T::Prompt || tokens.opens_call(first.wrapping_sub(1));
    let are_ends = match squares[..] {
        [_, _, (Gap::Link, _), ..] | [_] | [] => false,
        [(_, from), _, (_, again), ..] if from != again => false,
        _ if tokens.at(end) == T::Arrow => is_denial || tokens.at(end + 1).is_number(),
        _ if named == Some(T::Start) && has_joint(&[T::To, T::And, T::Arrow]) => true,
        [_, _] => tokens.context.is_path() && (is_asked || is_titled || has_joint(&[T::To])),
        _ => false,
    };
    // `Path to d4` names the end, and `Move to d4` is a step.
    let last =
        parts.last().filter(|own| own.lines[0] == tokens.all[first].line).map(|own| &own.said);
    let is_step = words.has(&[T::Unit, T::Then]) || tokens.has(end..sentence.end, &[T::End]);
    let is_about_it = has_number || words.has(&[T::Answer, T::Best]);
    let is_goal = (is_titled || tokens.before(first) == T::Colon)
        || (!is_step && (is_about_it || matches!(last, Some(Said::Start(_)))));
    // A log names other ends than the answer's: `Distance to b3: 1`, `No way from c2`, `Reached b3`.
    let is_known = words.are_only(&[PRAISE, &[T::Units, T::Unit, T::Then, T::Possible]]);
    let is_start = is_known && !is_denial && !words.has(&[T::Board]);
    let is_log = words.has(&[T::Reach]) && !parts.iter().rev().take(4).any(Part::has_answer);
    let is_end = is_start && !has_number && !is_log && tokens.before(label.start) != T::Prompt;

    let spelling = if let T::Square(written) = tokens.at(first) { Some(written) } else { None };
    let part = |meaning, end| Part { spelling, ..tokens.part(meaning, first..end) };
    let is_backward = tokens.has(first.saturating_sub(1)..end, &[T::BackArrow]);
    let meaning = match (named, &squares[..]) {
        (_, &[(_, from), (_, to), ..]) if are_ends => {
            end = places[1] + 1;
            parts.push(part((Said::Start(from), is_start), end));
            (Said::End(to), is_end)
        }
        (Some(T::Start), &[(_, only)]) => (Said::Start(only), is_start),
        (Some(word), &[(_, only)]) if word != T::To || is_goal => (Said::End(only), is_end),
        _ if is_backward && tokens.has(first..end, &[T::Arrow]) => {
            return Err(UnreadAnswer::quoting(tokens.source(first..end), "has arrows both ways"));
        }
        _ => {
            let is_heading = !is_above || tokens.before(label.end) == T::Colon;
            let is_beside = lead.start > 0 && !tokens.has(lead.clone(), &[T::Edge]);
            let is_searched = matches!(last, Some(Said::List(own)) if own.role == Role::Searched);
            let role = match role {
                Role::Bare if is_searched && tokens.before(first) == T::Colon => Role::Searched,
                Role::Searched | Role::Example | Role::Forbidden if !is_heading => Role::Unknown,
                // `a1 to d4:` heads an answer.
                _ if matches!(last, Some(Said::End(_))) && words.0.is_empty() => Role::Answer,
                Role::Unknown if is_beside && tokens.has(lead, &[T::Arrow, T::To]) => Role::Step,
                role => role,
            };
            (Said::List(List { squares, role, is_below_label: is_above, is_backward }), true)
        }
    };
    let label = label.filter(|&at| tokens.at(at).is_word()).map(|at| tokens.word(at));
    parts.push(Part { label: quote(&label.collect::<Vec<_>>().join(" ")), ..part(meaning, end) });
    Ok(end)
}

/// The squares after `lead` that only signs, `to` and `and` part, and their places.
fn gather(tokens: &Tokens, lead: &Span) -> (Vec<(Gap, Written)>, Vec<usize>) {
    let (mut squares, mut places) = (Vec::<(Gap, Written)>::new(), Vec::new());
    let mut gap = if lead.start == 0 { Gap::Line } else { Gap::Link };
    for at in lead.start.. {
        gap = gap.max(match tokens.at(at) {
            T::Square(_) if at > lead.end && tokens.before(at).is_square() => Gap::Space,
            T::Square(_) | T::Arrow | T::BackArrow | T::To => Gap::Link,
            T::Comma => Gap::Comma,
            T::Open | T::Close => Gap::Bracket,
            T::And | T::Stop => Gap::Words,
            _ if at >= lead.end => break,
            T::Edge if at > 0 && tokens.before(at) == T::Edge => Gap::BlankLine,
            T::Edge => Gap::Line,
            _ => Gap::Words,
        });
        let T::Square(written) = tokens.at(at) else { continue };
        // `a1 (0,0)` is one square, spelt twice.
        let square = tokens.context.canonical(written);
        let is_other = places.last().is_some_and(|&last| tokens.at(last) != tokens.at(at));
        if !(is_other && squares[squares.len() - 1].1 == square) {
            squares.push((gap, square));
        }
        places.truncate(squares.len() - 1);
        places.push(at);
        gap = Gap::Link;
    }
    (squares, places)
}

/// The last sentence of `lead`, or the words after a square that begins one: `c2 is forbidden`.
fn label_of(tokens: &Tokens, lead: &Span, end: usize) -> Span {
    let is_subject = match tokens.before(lead.end) {
        T::Edge => tokens.at(end).is_word(),
        before => before == T::Colon && tokens.at(end).is(&[T::Filler, T::Not]),
    };
    if is_subject && end == lead.end + 1 {
        let last = tokens.find(end..end + REACH, |own| !own.is_idle()).unwrap_or(end);
        return end..last + usize::from(tokens.at(last).is_word());
    }
    // The words of `dist: 0,` label no later square.
    let is_last = |&at: &usize| match tokens.at(at) {
        T::Comma | T::Close => tokens.before(at).is_number() && tokens.at(at + 1) != T::Colon,
        token => token.is_word() || token == T::Prompt,
    };
    let last = lead.clone().rev().take(REACH).find(is_last).filter(|&at| tokens.at(at).is_word());
    let sentence = last.map_or(lead.end..lead.end, |at| tokens.sentence(at));
    let label = sentence.start.max(lead.start)..sentence.end.min(lead.end);
    // Nor do the words that end a line of squares, or `No obstacles`, label the line below.
    let is_over = (tokens.before(label.start).is_square() || tokens.has(label.clone(), NEGATIONS))
        && !tokens.before(label.end).is(&[T::Colon, T::Then])
        && tokens.has(label.end..lead.end, &[T::Edge]);
    if is_over { lead.end..lead.end } else { label }
}

/// The word by which a label makes its square the start or the end.
fn end_named(tokens: &Tokens, label: &Span, is_above: bool) -> Option<T> {
    let words = tokens.words(label.clone());
    let last = label.clone().rev().map(|at| tokens.at(at)).find(|&own| own != T::Open)?;
    // `Path to the end:` heads a list.
    let heads_a_list = words.has(&[T::Answer, T::Units, T::Length])
        || (words.has(&[T::Start]) && words.has(&[T::End, T::To]));
    let is_far = is_above && (last != T::Colon || label.len() > 3);
    let follows_square = tokens.before(label.start).is_square();
    let mut telling = words.0.iter().rev().filter(|own| !own.is_idle());
    match (*telling.next()?, telling.next()) {
        _ if is_far || (last == T::Colon && heads_a_list) => None,
        _ if follows_square && tokens.has(label.clone(), &[T::Arrow]) => None,
        (T::Not | T::Impossible, None) if follows_square => Some(T::End),
        (T::To, Some(T::End | T::Reach)) | (T::Reach, _) => Some(T::End),
        (word, _) => Some(word).filter(|own| own.is(&[T::Start, T::End, T::To])),
    }
}

fn role_of(tokens: &Tokens, label: &Span) -> Role {
    let words = tokens.words(label.clone());
    let is_heading = words.has(&[T::Answer]) && tokens.before(label.end) == T::Colon;
    let nearest = label.clone().rev().find_map(|at| match (tokens.before(at), tokens.at(at)) {
        (_, T::Example) if !words.has(&[T::Answer, T::Units]) => Some(Role::Example),
        (_, T::Searched | T::Example)
        | (T::Searched, T::Answer)
        | (T::Possible | T::Valid | T::Then, T::Units) => Some(Role::Searched),
        (_, T::Forbidden) if !is_heading => Some(Role::Forbidden),
        // `path[1] =` and `moves to`
        (_, T::Answer) if tokens.at(at + 2).is_number() && tokens.is_attached(at + 1) => None,
        (_, T::Units) if tokens.at(at + 1) == T::To && at + 2 == label.end => Some(Role::Step),
        (_, T::Answer | T::Units | T::Length | T::Title | T::Closed) => Some(Role::Answer),
        (_, own) => (own == T::Unit).then_some(Role::Step),
    });
    match nearest {
        Some(role @ (Role::Searched | Role::Example | Role::Forbidden)) => role,
        _ if words.has(&[T::Then]) || words.0.first() == Some(&T::And) => Role::Step,
        role => role.unwrap_or(if words.0.is_empty() { Role::Bare } else { Role::Unknown }),
    }
}
