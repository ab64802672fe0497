//! Finds a program's queue among all the containers that a loader saw it use.
//!
//! Each container is tried with each place in its items that may be a square, and each way to
//! count. The queue is the one that begins at the start, and gains moves from the square last taken.

mod item;
mod reading;
mod records;

#[cfg(test)]
mod tests;

use crate::board::{Board, Square};
use crate::notation::{Notation, Written};
use crate::trace::{Ending, Entry, Point, Trace, point, taken_before_use};
use item::Place;
use reading::Reading;
use records::{Action, Candidate, Record};

/// Each completes "It cannot be watched, as".
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoQueue {
    #[error("none of its lists was used as a queue of squares from the start")]
    Unseen,
    #[error("its lists can be understood as a queue of squares in more than one way")]
    Ambiguous,
    #[error("it searches from both ends at once, and only one queue can be followed")]
    BothEnds,
}

/// `notation` is that of the call. The trace's ending and answer are left for the caller.
pub fn trace(
    records: &str,
    board: &Board,
    start: Square,
    end: Square,
    notation: Notation,
) -> Result<Trace, NoQueue> {
    let case = Case { board, start: point(start), end: point(end), notation };
    let records = records::parse(records);
    let candidates = records::candidates(&records);
    let found: Vec<_> = candidates.iter().flat_map(|own| case.searches_in(own)).collect();
    let best = found.iter().max_by_key(|own| own.rank()).ok_or(NoQueue::Unseen)?;

    let mut others = found.iter().filter(|own| own.reading.entries != best.reading.entries);
    let alike = || others.clone().filter(|own| own.counting == best.counting);
    if alike().any(|own| own.reading.root() != best.reading.root() && own.reading.legal > 0) {
        return Err(NoQueue::BothEnds);
    }
    // Where the moves are wrong, they are no evidence of which numbers are the square.
    let is_doubtful = !best.reading.has_legal_moves() && alike().next().is_some();
    if is_doubtful || others.any(|own| own.rank() == best.rank()) {
        return Err(NoQueue::Ambiguous);
    }

    // A queue class and the list inside it are the same search.
    let Reading { entries, .. } = &best.reading;
    let is_sorted = found.iter().any(|own| own.list.is_sorted && own.reading.entries == *entries);
    let best_first =
        !best.reading.is_first_in_first_out() && (is_sorted || !best.reading.is_stack());
    Ok(Trace { entries: entries.clone(), best_first, ending: Ending::Finished, answer: None })
}

/// How two numbers give a square. Inside, a program need not count as its callers do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Counting {
    notation: Notation,
    shift: i32,
    is_swapped: bool,
}

impl Counting {
    fn all(given: Notation) -> impl Iterator<Item = Self> {
        let others =
            [Notation::Xy, Notation::Rc0].into_iter().flat_map(|own| [(own, 0), (own, -1)]);
        [(given, 0)].into_iter().chain(others).flat_map(|(notation, shift)| {
            [false, true].map(|is_swapped| Self { notation, shift, is_swapped })
        })
    }

    fn point(self, numbers: [i32; 2], board: &Board) -> Point {
        let [one, other] = numbers.map(|number| number.saturating_add(self.shift));
        let (one, other) = if self.is_swapped { (other, one) } else { (one, other) };
        Written::Numbers(one, other).point(board, self.notation)
    }
}

struct Search<'a> {
    list: &'a Candidate<'a>,
    counting: Counting,
    reading: Reading,
    counts_as_called: bool,
    /// Only a list's numbers have an order, so this tells which is which if the start cannot.
    leads_to_end: bool,
    /// Whether there are two numbers, and x is the first.
    is_as_written: bool,
}

impl Search<'_> {
    fn rank(&self) -> impl Ord + use<> {
        let Reading { legal, queues_root, .. } = self.reading;
        let is_a_search = (self.reading.has_legal_moves(), queues_root, legal, self.list.removes);
        (is_a_search, self.counts_as_called, self.leads_to_end, self.is_as_written)
    }
}

struct Case<'a> {
    board: &'a Board,
    start: Point,
    end: Point,
    notation: Notation,
}

impl Case<'_> {
    fn searches_in<'a>(&self, list: &'a Candidate<'a>) -> Vec<Search<'a>> {
        let mut places =
            list.records.first().map(|first| first.item().places()).unwrap_or_default();
        places.sort_by_key(Place::is_one_number);
        // An item without a square, such as a mark between layers, is passed over.
        let mut numbers = vec![Vec::new(); places.len()];
        for &record in list.records.iter().take_while(|_| !places.is_empty()) {
            let item = record.item();
            for (place, numbers) in places.iter().zip(&mut numbers) {
                numbers.extend(
                    place.read(&item, self.board.width().into()).map(|pair| (record, pair)),
                );
            }
        }
        let mut searches = Vec::new();
        for (index, place) in places.iter().enumerate() {
            let own = first_search(&numbers[index]);
            let pairs =
                |all: &'_ [(&Record, [i32; 2])]| all.iter().map(|own| own.1).collect::<Vec<_>>();
            if numbers[..index].iter().all(|earlier| pairs(first_search(earlier)) != pairs(own)) {
                let search = |counting| self.search(list, place, own, counting);
                searches.extend(Counting::all(self.notation).filter_map(search));
            }
        }
        searches
    }

    fn search<'a>(
        &self,
        list: &'a Candidate<'a>,
        place: &Place,
        numbers: &[(&Record, [i32; 2])],
        counting: Counting,
    ) -> Option<Search<'a>> {
        let counts_as_called = (counting.notation, counting.shift) == (self.notation, 0);
        let point = |pair| counting.point(pair, self.board);
        let first = point(numbers.first()?.1);
        let is_backward = first == self.end && counts_as_called && !counting.is_swapped;
        let entries = || {
            let entry = |&(record, pair): &(&Record, _)| match record.did {
                Action::Put => Entry::Queue(point(pair)),
                _ => Entry::Take(point(pair)),
            };
            let entries = numbers.iter().map(entry).collect();
            if list.removes && first == self.start {
                taken_before_use(entries, self.board)
            } else {
                entries
            }
        };
        // Any list of the start's moves begins like a queue without the start, so more is asked.
        let may_lack_start = list.removes && counts_as_called;
        let from = |root| Reading::new(entries(), root, self.board);
        let backward = is_backward.then(|| from(self.end)).flatten().filter(|own| own.queues_root);
        let forward = || (first == self.start || may_lack_start).then(|| from(self.start))?;
        let reading = backward.or_else(forward).filter(|own| own.queues_root || may_lack_start)?;

        // Items hold many numbers that are not their square, so more is asked of one alone.
        let is_credible = if place.is_one_number() && self.start != self.end {
            reading.has_only_legal_moves() && list.removes && counts_as_called
        } else if reading.takes_only_root() {
            (list.removes && first == self.start) || self.start == self.end
        } else {
            (reading.has_legal_moves() || reading.has_fixed_moves())
                && (list.removes || reading.is_first_in_first_out())
        };
        let leads_to_end =
            if place.is_in_order() { !counting.is_swapped } else { reading.stops_at(self.end) };
        let is_as_written = !place.is_one_number() && !counting.is_swapped;
        is_credible.then_some(Search {
            list,
            counting,
            reading,
            counts_as_called,
            leads_to_end,
            is_as_written,
        })
    }
}

/// A program may search twice, for the distance and then for the path.
fn first_search<'a, 'b>(all: &'a [(&'b Record<'b>, [i32; 2])]) -> &'a [(&'b Record<'b>, [i32; 2])] {
    let begins_again = |pair: &[(&Record, [i32; 2])]| {
        let [(put, _), (take, _)] = pair else { return false };
        let is_root =
            |&(record, numbers): &(&Record, _)| record.list != all[0].0.list && numbers == all[0].1;
        put.did == Action::Put && take.did != Action::Put && pair.iter().all(is_root)
    };
    &all[..all.windows(2).position(begins_again).unwrap_or(all.len())]
}
