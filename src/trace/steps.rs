//! From a trace's entries to the turns of the search's loop: a take, and what was queued from it.

use std::collections::HashSet;
use std::mem;

use super::record::{Entry, Point, delta, is_move, leaps};
use super::rules::Rules;
use crate::board::Board;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Step {
    pub square: Point,
    pub queued: Vec<Point>,
    /// The entry that it took, from 1 in the order of queueing. `None` if it was not waiting.
    pub number: Option<u32>,
    /// The square at the front, if that was another. Squares that are not open, or have been taken
    /// before, do not count: a program may drop those without a word.
    pub overtaken: Option<Point>,
    /// No square that counts was queued after it, as on a stack.
    pub is_newest: bool,
    pub parent: Option<Point>,
    pub moves: u32,
}

impl Step {
    fn new(square: Point) -> Self {
        Self { square, ..Self::default() }
    }
}

/// There is at least one step, as a program need not put its start through the queue.
pub fn recorded(entries: &[Entry], rules: Rules) -> Vec<Step> {
    let early = entries.iter().map_while(|entry| entry.queued());
    let is_backward = early.eq([rules.end()]) && entries.contains(&Entry::Queue(rules.start()));
    let (root, rest) = match *entries {
        [Entry::Take(first), ..] => (first, entries),
        [Entry::Queue(first), ref rest @ ..]
            if is_backward || !rules.is_move(rules.start(), first) =>
        {
            (first, rest)
        }
        _ => (rules.start(), entries),
    };
    let entries = taken_before_use([&[Entry::Queue(root)], rest].concat(), rules.board);
    let rest = &entries[1..];
    let (mut steps, mut step) = (Vec::new(), Step::new(root));
    for &entry in rest.strip_prefix(&[Entry::Take(root)]).unwrap_or(rest) {
        match entry {
            Entry::Take(square) => steps.push(mem::replace(&mut step, Step::new(square))),
            Entry::Queue(to) => step.queued.push(to),
        }
    }
    steps.push(step);
    steps
}

/// Mends a search that queues its first square and that one's moves, and only then takes it. Either
/// it takes every square after its use, or it began with the first both in hand and in its queue.
/// The reading with more legal moves wins.
pub fn taken_before_use(entries: Vec<Entry>, board: &Board) -> Vec<Entry> {
    let [Entry::Queue(root), Entry::Queue(next), ..] = entries[..] else { return entries };
    let taken: Vec<_> = entries.iter().filter_map(|entry| entry.taken()).collect();
    if taken.first() != Some(&root) {
        return entries;
    }
    let in_hand = [&[Entry::Queue(root), Entry::Take(root)], &entries[1..]].concat();
    // It may stop before it takes the last square that it used.
    let last = entries.iter().filter_map(|entry| entry.queued()).nth(taken.len());
    let mut used = taken.into_iter().chain(last);
    let shifted = |&entry: &Entry| match entry {
        Entry::Take(_) => used.next().map(Entry::Take),
        Entry::Queue(_) => Some(entry),
    };
    let late: Vec<_> = in_hand.iter().map_while(shifted).collect();
    let moves = |entries: &[Entry]| leaps(entries).filter(|&own| is_move(board, own)).count();
    if moves(&late) >= moves(&in_hand) {
        late
    } else if is_move(board, delta(root, next)) {
        in_hand
    } else {
        // Both are moves from a start that was never queued.
        entries
    }
}

/// Where only the takes are known: what breadth-first search queues at each, put in the order that
/// suits the later takes as far as any does.
pub fn inferred(entries: &[Entry], rules: Rules) -> Vec<Step> {
    let (mut was_queued, mut was_taken) = (HashSet::from([rules.start()]), HashSet::new());
    let mut steps: Vec<Step> = Vec::new();
    // The front of the queue is at `served` among the squares of the step `front`.
    let (mut front, mut served) = (0, 0);
    for square in entries.iter().filter_map(|entry| entry.taken()) {
        let is_repeat = !was_taken.insert(square);
        let is_optional = is_repeat && rules.variation.marking.is_none();
        while let Some(Step { square: from, queued, .. }) = steps.get_mut(front) {
            let number = |&to: &Point| rules.move_number(*from, to);
            let is_free = rules.variation.move_order.is_none();
            let fits = match queued[..served].last() {
                Some(last) if !is_free => number(last) < number(&square),
                _ => number(&square).is_some() && !queued.contains(&square),
            };
            match queued[served..].iter().position(|&own| own == square) {
                Some(place) if is_free || place == 0 => queued[served..][..=place].rotate_right(1),
                None if is_optional && fits => queued.insert(served, square),
                _ if served < queued.len() => break,
                _ => {
                    (front, served) = (front + 1, 0);
                    continue;
                }
            }
            served += 1;
            break;
        }
        let is_due = |to: &Point| {
            rules.must_queue(!was_queued.insert(*to), was_taken.contains(to), is_repeat)
        };
        let queued = rules.neighbours(square).filter(is_due).collect();
        steps.push(Step { queued, ..Step::new(square) });
    }
    steps
}
