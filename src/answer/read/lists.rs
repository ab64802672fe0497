//! Which squares belong to one list.

use std::collections::HashMap;

use super::context::{Context, quote};
use super::lexer::pair;
use super::part::{Gap, List, Part, Role, Said};
use crate::notation::Written;

/// Turns the squares of each line into whole lists.
pub fn join_lists(mut parts: Vec<Part>, context: Context) -> Vec<Part> {
    drop_steps(&mut parts);
    pair_bare_numbers(&mut parts, context);
    list_moves(&mut parts, context);
    let (mut joined, mut was_single) = (Vec::<Part>::new(), false);
    for mut next in parts {
        // In `Start: a1`, `b3`, `End: d4`, the labelled squares are the list's first and last.
        if let ([.., first, between], &Said::End(end)) = (&joined[..], &next.said)
            && let (&Said::Start(start), Said::List(list)) = (&first.said, &between.said)
            && matches!(list.role, Role::Bare | Role::Step)
            && matches!(list.squares[0].0, Gap::Line | Gap::Words)
            && (start != list.ends().0 && end != list.ends().1)
        {
            next.said = Said::List(List::new(vec![(Gap::Link, end)], Role::Step));
        }
        let is_single = next.list().is_some_and(List::is_single);
        // A number that no word explains does not end a list.
        let is_unexplained = |own: &Part| matches!(own.said, Said::Number(_)) && !own.is_certain;
        let last = joined.iter_mut().rev().take(4).find(|own| !is_unexplained(own));
        let is_passed = is_unexplained(&next);
        match last.filter(|last| goes_on(last, was_single, &next, context)) {
            Some(last) => append(last, next),
            None => joined.push(next),
        }
        was_single = is_single || (was_single && is_passed);
    }
    let lists: Vec<_> = joined.into_iter().flat_map(|part| split(part, context)).collect();
    let ends: Vec<_> = (0..lists.len()).map(|at| as_ends(&lists, at, context)).collect();
    lists
        .into_iter()
        .zip(ends)
        .flat_map(|(part, ends)| ends.unwrap_or_else(|| vec![part]))
        .collect()
}

/// A list of two squares only names the ends if the next list has the same ones, or if it is no
/// move and has a count beside it, as in `a1 -> d4 in 2 moves`.
fn as_ends(parts: &[Part], at: usize, context: Context) -> Option<Vec<Part>> {
    let list = parts[at].list().filter(|own| context.is_path() && !own.is_aside())?;
    let [(_, from), (_, to)] = list.squares[..] else { return None };
    let next = parts[at + 1..].iter().take(3).find_map(Part::list);
    let is_asked = next.is_some_and(|next| next.squares.len() > 2 && next.ends() == (from, to));
    let is_count = |own: &Part| own.number().is_some() && own.lines == parts[at].lines;
    let is_counted = parts[at.saturating_sub(1)..].iter().take(3).any(is_count);
    let is_jump = list.squares[1].0 == Gap::Link && from != to && !context.is_move(from, to);
    ((is_asked && (is_jump || list.role != Role::Answer)) || (is_jump && is_counted)).then(|| {
        [Said::Start(from), Said::End(to)].map(|said| Part { said, ..parts[at].clone() }).into()
    })
}

/// Other words than the list's own end it, unless they say that it goes on.
fn goes_on(part: &Part, was_single: bool, next_part: &Part, context: Context) -> bool {
    let (Some(list), Some(next)) = (part.list(), next_part.list()) else { return false };
    let (gap, first) = next.squares[0];
    let is_alike = list.role == next.role && part.label == next_part.label;
    match next.role {
        _ if gap == Gap::Apart => false,
        Role::Bare if list.is_aside() => list.is_below_label && gap < Gap::BlankLine,
        Role::Answer => is_alike && was_single && next.is_single(),
        _ if is_alike || list.is_aside() || next.is_aside() => is_alike,
        // `Knight: a1` may begin a list, or only say where the knight stands.
        _ if list.role == Role::Unknown && list.is_single() && !list.is_below_label => {
            gap < Gap::Bracket && (context.is_move(list.ends().0, first) || context.is_placement())
        }
        role => role != Role::Unknown,
    }
}

fn append(part: &mut Part, next_part: Part) {
    let (Said::List(list), Said::List(mut next)) = (&mut part.said, next_part.said) else { return };
    let is_alike = list.role == next.role && part.label == next_part.label;
    part.is_certain &=
        next_part.is_certain && (list.role != Role::Unknown || list.is_below_label || is_alike);
    part.is_certain &=
        part.spelling.map(Written::is_numeric) == next_part.spelling.map(Written::is_numeric);
    part.is_certain &= list.is_single() || list.is_backward == next.is_backward;
    if next.role == Role::Unknown && !next.is_single() {
        next.squares[0].0 = Gap::Bracket;
    }
    if !part.quote.ends_with('…') {
        part.quote = quote(&format!("{} {}", part.quote, next_part.quote));
    }
    (part.lines[1], part.label) = (next_part.lines[1], next_part.label);
    list.is_backward |= next.is_backward;
    list.squares.append(&mut next.squares);
}

/// Numbers that count up from 0 or 1 after the same word, each beside squares, number the steps.
fn drop_steps(parts: &mut Vec<Part>) {
    let (mut is_step, mut series) = (vec![false; parts.len()], HashMap::new());
    for (at, own) in parts.iter().enumerate() {
        let is_beside = |next: &Part| next.spelling.is_some() && next.lines[0] == own.lines[0];
        let has_squares = parts[at.saturating_sub(1)..].iter().take(3).any(is_beside);
        let Some(number) = own.number().filter(|_| has_squares) else { continue };
        let Some((earlier, previous)) = series.insert(&own.label, (at, number)) else { continue };
        let is_one_step = at == earlier + 2 && parts[at - 1].list().is_some_and(List::is_single);
        let counts_up = (previous <= 1 || is_step[earlier]) && number == previous + 1;
        if counts_up && (is_one_step || (!own.is_certain && at > earlier + 1)) {
            (is_step[earlier], is_step[at]) = (true, true);
        }
    }
    let mut is_step = is_step.into_iter();
    parts.retain(|_| is_step.next() == Some(false));
}

/// In a text without other squares, numbers that have a line each may be a count and pairs.
fn pair_bare_numbers(parts: &mut Vec<Part>, context: Context) {
    let bare = |part: &Part| part.number().and(part.quote.parse::<i64>().ok());
    let numbers: Vec<_> = parts.iter().map_while(bare).collect();
    if numbers.len() > 1 && numbers.len() == parts.len() {
        let written = || numbers.rchunks_exact(2).rev().map(|two| pair(two[0], two[1]));
        let squares = written().map(|square| (Gap::Line, context.canonical(square))).collect();
        let (said, first) = (Said::List(List::new(squares, Role::Bare)), numbers.len() % 2);
        parts.truncate(first + 1);
        parts[first] =
            Part { said, is_certain: false, spelling: written().next(), ..parts[first].clone() };
    }
}

/// `From a1 to b3` names the ends, but several in a row from different squares are the moves.
fn list_moves(parts: &mut [Part], context: Context) {
    let move_at = |at: usize| match (&parts.get(at)?.said, &parts.get(at + 1)?.said) {
        (&Said::Start(from), &Said::End(to)) => Some((from, to)),
        _ => None,
    };
    let mut is_move = vec![false; parts.len()];
    for at in 0..parts.len() {
        if let Some(((from, to), (next, _))) = move_at(at).zip(move_at(at + 2))
            && (is_move[at] || (from != next && (to == next || context.is_move(from, to))))
        {
            is_move[at..at + 4].fill(true);
        }
    }
    for (part, _) in parts.iter_mut().zip(is_move).filter(|&(_, is_move)| is_move) {
        let square = match part.said {
            Said::Start(from) => (Gap::Line, from),
            Said::End(to) => (Gap::Link, to),
            _ => continue,
        };
        part.said = Said::List(List::new(vec![square], Role::Step));
    }
}

/// The lists among squares that no words part.
fn split(mut part: Part, context: Context) -> Vec<Part> {
    let Said::List(list) = &mut part.said else { return vec![part] };
    let (mut squares, mut ends) = (std::mem::take(&mut list.squares), vec![0]);
    let list = list.clone();
    if !context.is_placement() && are_moves(&squares) {
        let mut at = 0..;
        squares.dedup_by(|next, last| at.next().is_some_and(|at| at % 2 == 1) && last.1 == next.1);
    } else {
        for at in (1..squares.len()).filter(|_| !list.is_aside()) {
            let so_far = &squares[ends[ends.len() - 1]..at];
            ends.extend(begins_a_list(so_far, &squares[at..], list.role, context).then_some(at));
        }
    }
    ends.push(squares.len());
    let between = |ends: &[usize]| {
        let mut squares = squares[ends[0]..ends[1]].to_vec();
        if list.is_backward {
            squares.reverse();
        }
        Part { said: Said::List(List { squares, ..list }), ..part.clone() }
    };
    ends.windows(2).map(between).collect()
}

type Squares = [(Gap, Written)];

/// `a1 -> b3, b3 -> d4`: the squares stand in twos, and the first two are not just printed again.
fn are_moves(squares: &Squares) -> bool {
    let gaps = |from| squares.iter().skip(from).step_by(2).map(|&(gap, _)| gap);
    let is_again = |at: usize| squares[at].1 == squares[at + 2].1;
    let are_pairs = squares.len() > 2 && squares.len().is_multiple_of(2);
    are_pairs && gaps(1).max() < gaps(2).min() && !(is_again(0) && is_again(1))
}

/// In doubt the squares stay one list, so that a stray jump shows as a fault.
fn begins_a_list(so_far: &Squares, rest: &Squares, role: Role, context: Context) -> bool {
    let ((gap, next), (gap_before, last)) = (rest[0], so_far[so_far.len() - 1]);
    // The two ends may be printed before the path.
    let is_question = so_far.len() == 2 && last == rest[rest.len() - 1].1;
    if is_question && so_far[0].1 == next && !context.is_move(last, next) && context.is_path() {
        return true;
    }
    let starts_again = so_far[0].1 == next && gap >= Gap::Line;
    let Some(&(gap_after, _)) = rest.get(1).filter(|_| so_far.len() > 1 && gap >= Gap::Line) else {
        // One square after the list's bracket has closed is not its last.
        let is_outside = gap > gap_before && (gap == Gap::Bracket || gap_before < Gap::Line);
        return (if so_far.len() == 1 { starts_again } else { is_outside }) && gap >= Gap::Bracket;
    };
    let is_move = || context.is_move(last, next);
    if starts_again {
        return gap > gap_before.min(gap_after) || (last == rest[rest.len() - 1].1 && !is_move());
    }
    // After a blank line, another list would have had a heading too.
    let is_apart =
        gap == Gap::Bracket || (gap == Gap::BlankLine && !is_move() && role == Role::Bare);
    context.is_path() && is_apart && gap > gap_before.max(gap_after)
}
