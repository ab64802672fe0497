//! Why there is no tour, in a way that can be checked on the board.

use std::fmt;

use super::Brief;
use super::chains::Chains;
use super::cover::{Cover, Knot};
use crate::board::{Board, Layout, Plane, Slot, Square};
use crate::notation::{Namer, Notation};
use crate::text::{counted, grouped};

/// The reason that a board has no tour. It prints as a clause, such as `b2 has no move`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NoTour {
    pub(crate) cause: Cause,
    pub(crate) brief: Brief,
    squares: Vec<Square>,
    chess: Namer,
}

/// Each says what the squares of the reason are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// None. This many are open.
    TooFewSquares(usize),
    /// The start.
    ForbiddenStart,
    /// Those of the commoner colour. The other colour has this many.
    Colours(usize),
    /// The first that has no move.
    NoMove,
    /// Those with one move, of which there are more than free ends.
    DeadEnds,
    /// Some that no move leaves.
    CutOff,
    /// Some of one colour, which need more moves than their neighbours can give.
    Shortage { needed: usize, given: usize },
    /// Some that no move of any cover leaves.
    Trapped,
    /// None.
    AllTried,
}

impl NoTour {
    pub(super) fn new(
        layout: Layout,
        brief: Brief,
        cause: Cause,
        slots: impl IntoIterator<Item = Slot>,
    ) -> Self {
        let squares = slots.into_iter().map(|slot| layout.square(slot)).collect();
        Self { cause, brief, squares, chess: Notation::Chess.on_layout(layout) }
    }

    pub(super) fn all_tried(layout: Layout, brief: Brief) -> Self {
        Self::new(layout, brief, Cause::AllTried, [])
    }

    /// The squares that it speaks of, in reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(crate) fn words(&self, namer: Namer) -> String {
        let (tour, these) = (self.brief.noun(), self.list(namer));
        let is_one = self.squares.len() == 1;
        match self.cause {
            Cause::TooFewSquares(0) => "no square is open".to_owned(),
            Cause::TooFewSquares(open) => {
                format!("a closed tour needs at least 4 squares, and the board has {open} open")
            }
            Cause::ForbiddenStart => format!("the start, {these}, is forbidden"),
            Cause::Colours(fewer) => self.imbalance(fewer, namer),
            Cause::NoMove => format!("{these} has too few moves: none leads to it"),
            Cause::DeadEnds => {
                let have = if is_one { "has too few moves: one" } else { "have too few moves: one each" };
                let limit = match self.brief.free_ends() {
                    0 => "a closed tour needs a way in and a way out",
                    1 => "the tour can end on only one of them",
                    _ => "a tour has only two ends",
                };
                format!("{these} {have}, and {limit}")
            }
            Cause::CutOff => format!("{these} are cut off from the rest"),
            Cause::Shortage { needed, given } => format!(
                "{these} need more moves than their neighbours can give: {} in a {tour}, and \
                 there are only {}",
                grouped(needed),
                grouped(given)
            ),
            Cause::Trapped => format!(
                "{these} are cut off from the rest, since any move between the two parts would \
                 leave some square short of moves"
            ),
            Cause::AllTried => "every possibility was tried".to_owned(),
        }
    }

    /// `a1, b3 and c2`, or `12 squares (a1, b3, c2, ...)`.
    fn list(&self, namer: Namer) -> String {
        let join = |squares: &[Square]| namer.join(squares.iter().copied(), ", ");
        match &self.squares[..] {
            all @ ([] | [_]) => join(all),
            [others @ .., last] if others.len() < 4 => {
                format!("{} and {}", join(others), namer.name(*last))
            }
            all => format!("{} ({}, ...)", counted(all.len(), "square"), join(&all[..3])),
        }
    }

    fn imbalance(&self, fewer: usize, namer: Namer) -> String {
        let (more, piece) = (self.squares.len(), namer.piece());
        let [common, rare] = piece.side_names(self.squares[0]);
        let rule = match self.brief.fixed_end().filter(|_| more == fewer + 1) {
            Some(start) => format!("a tour must start on the commoner, as {} is not", namer.name(start)),
            None if self.brief.is_closed() => "a closed tour needs as many of each".to_owned(),
            None => "they can differ by one at most".to_owned(),
        };
        format!(
            "the colours do not balance: {} {common} to {} {rare}. Every move goes from one to \
             the other, so {rule}",
            grouped(more),
            grouped(fewer)
        )
    }
}

impl fmt::Display for NoTour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(self.chess))
    }
}

/// The reasons that need no search, the plainest first.
pub fn at_a_glance(board: &Board, brief: Brief, cover: &Cover) -> Option<NoTour> {
    let (layout, open) = (board.layout(), board.open_count());
    let forbidden = brief.start.filter(|&start| !board.is_open(start));
    let (cause, slots) = match forbidden {
        Some(start) => (Cause::ForbiddenStart, vec![layout.slot(start)]),
        None if open < brief.fewest_squares() => (Cause::TooFewSquares(open), vec![]),
        None if open == 1 => return None,
        None => {
            let colours = || imbalance(board, brief);
            // Where the two sides are not the chessboard's colours, they are the last resort.
            let plain_colours = board.piece().changes_colour().then(colours).flatten();
            plain_colours
                .or_else(|| dead_ends(cover.knots(), brief))
                .or_else(|| cut_off(cover.knots(), open))
                .or_else(colours)?
        }
    };
    Some(NoTour::new(layout, brief, cause, slots))
}

type Evidence = (Cause, Vec<Slot>);

fn imbalance(board: &Board, brief: Brief) -> Option<Evidence> {
    let layout = board.layout();
    let on = |side| board.plane().find_all(|open| open).filter(move |&at| layout.side(at) == side);
    let first = on(0).count();
    let counts = [first, board.open_count() - first];
    let common = usize::from(counts[1] > counts[0]);
    let may_start = |start| layout.side(layout.slot(start)) == common;
    let is_balanced = match counts[common] - counts[1 - common] {
        0 => true,
        1 => !brief.is_closed() && brief.start.is_none_or(may_start),
        _ => false,
    };
    (!is_balanced).then(|| (Cause::Colours(counts[1 - common]), on(common).collect()))
}

fn dead_ends(knots: &Plane<Knot>, brief: Brief) -> Option<Evidence> {
    let poor: Vec<_> = knots.find_all(|knot| knot.is_open() && knot.allowed.len() < 2).collect();
    if let Some(&lone) = poor.iter().find(|&&slot| knots[slot].allowed.is_empty()) {
        return Some((Cause::NoMove, vec![lone]));
    }
    let start = brief.fixed_end().map(|start| knots.layout().slot(start));
    let ends: Vec<_> = poor.into_iter().filter(|&slot| Some(slot) != start).collect();
    (ends.len() > brief.free_ends()).then_some((Cause::DeadEnds, ends))
}

/// The squares that the first can reach, or all the others if those are fewer.
fn cut_off(knots: &Plane<Knot>, open: usize) -> Option<Evidence> {
    let mut is_unreached = knots.map(Knot::is_open);
    let mut reached = vec![knots.find_all(Knot::is_open).next()?];
    is_unreached[reached[0]] = false;
    let mut next = 0;
    while let Some(&slot) = reached.get(next) {
        next += 1;
        for leap in knots[slot].allowed.iter() {
            let landing = knots.jump(slot, leap);
            if std::mem::take(&mut is_unreached[landing]) {
                reached.push(landing);
            }
        }
    }
    if reached.len() == open {
        None
    } else if 2 * reached.len() <= open {
        reached.sort_unstable();
        Some((Cause::CutOff, reached))
    } else {
        Some((Cause::CutOff, is_unreached.find_all(|is_unreached| is_unreached).collect()))
    }
}

/// Of a cover that cannot be completed. Either colour has squares to blame, so it takes the fewer.
pub fn shortage(brief: Brief, cover: &mut Cover, chains: &mut Chains) -> NoTour {
    let (layout, missing) = (cover.layout(), cover.missing());
    let [one, other] = [0, 1].map(|side| {
        let short = cover.knots().find_all(|knot| knot.lack > 0);
        let mut roots: Vec<_> = short.filter(|&slot| layout.side(slot) == side).collect();
        let lack: usize = roots.iter().map(|&slot| usize::from(cover.knots()[slot].lack)).sum();
        let free_ends = lack - missing;
        roots.truncate(free_ends + 1);
        chains.grow(cover, &roots);
        (chains.takers().collect::<Vec<_>>(), free_ends)
    });
    let (mut slots, free_ends) = if one.0.len() <= other.0.len() { one } else { other };
    slots.sort_unstable();
    let knots = slots.iter().map(|&slot| cover.knots()[slot]);
    let given: usize = knots.clone().map(|knot| knot.linked.len()).sum();
    let needed = given + knots.map(|knot| usize::from(knot.lack)).sum::<usize>() - free_ends;
    NoTour::new(layout, brief, Cause::Shortage { needed, given }, slots)
}
