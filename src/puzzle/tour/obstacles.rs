//! Finding the plainest reason that there is no tour.

use super::chains::Chains;
use super::cover::{Cover, Node};
use super::pauses::{in_parts, pause};
use super::reason::Cause;
use super::{NoTour, TourSpec};
use crate::board::{Plane, Slot};
use crate::puzzle::machine::BATCH;

/// The reasons that need no search, the plainest first.
pub async fn at_a_glance(spec: TourSpec, cover: &Cover) -> Option<NoTour> {
    let (nodes, layout, counts) = (cover.nodes(), cover.layout(), cover.open_counts());
    let (open, start) = (counts[0] + counts[1], spec.start.map(|start| layout.slot(start)));
    let (cause, slots) = match start.filter(|&start| !nodes[start].is_open()) {
        Some(start) => (Cause::ForbiddenStart, vec![start]),
        None if open < spec.fewest_squares() => (Cause::TooFewSquares(open), vec![]),
        None if open == 1 => return None,
        None => {
            let colours = || imbalance(cover, spec);
            // Where the two sides are not the chessboard's colours, they are the last resort.
            if let Some(blame) = layout.piece().changes_colour().then(colours).flatten() {
                blame
            } else if let Some(blame) = dead_ends(nodes, spec).await {
                blame
            } else {
                cut_off(nodes, open).await.or_else(colours)?
            }
        }
    };
    Some(NoTour::new(layout, spec, cause, slots))
}

type Blame = (Cause, Vec<Slot>);

fn imbalance(cover: &Cover, spec: TourSpec) -> Option<Blame> {
    let (layout, counts) = (cover.layout(), cover.open_counts());
    let on =
        |side| cover.nodes().find_all(Node::is_open).filter(move |&at| layout.side(at) == side);
    let common = usize::from(counts[1] > counts[0]);
    let may_start = |start| layout.side(layout.slot(start)) == common;
    let is_balanced = match counts[common] - counts[1 - common] {
        0 => true,
        1 => !spec.is_closed() && spec.start.is_none_or(may_start),
        _ => false,
    };
    (!is_balanced).then(|| (Cause::Colours(counts[1 - common]), on(common).collect()))
}

async fn dead_ends(nodes: &Plane<Node>, spec: TourSpec) -> Option<Blame> {
    let mut poor = Vec::new();
    let is_poor =
        |&slot: &Slot| nodes[slot].is_open() && nodes[slot].allowed.iter().nth(1).is_none();
    let slots = 0..nodes.layout().end_of_squares();
    in_parts(slots, |part| poor.extend(part.map(Slot::from_index).filter(is_poor))).await;
    if let Some(&lone) = poor.iter().find(|&&slot| nodes[slot].allowed.is_empty()) {
        return Some((Cause::NoMove, vec![lone]));
    }
    let start = spec.fixed_end().map(|start| nodes.layout().slot(start));
    let ends: Vec<_> = poor.into_iter().filter(|&slot| Some(slot) != start).collect();
    (ends.len() > spec.free_ends()).then_some((Cause::DeadEnds, ends))
}

/// The squares that the first can reach, or all the others if those are fewer.
///
/// The flood keeps to reading order, which is kind to the cache, and turns back only for squares
/// that it has passed.
async fn cut_off(nodes: &Plane<Node>, open: usize) -> Option<Blame> {
    let layout = nodes.layout();
    let mut is_reached = Plane::filled(layout, false);
    is_reached[nodes.find_all(Node::is_open).next()?] = true;
    let (mut passed, mut count) = (Vec::new(), 0_usize);
    for front in (0..layout.end_of_squares()).map(Slot::from_index) {
        let mut next = Some(front).filter(|&front| is_reached[front]);
        while let Some(slot) = next {
            for leap in nodes[slot].allowed.iter() {
                let landing = nodes.jump(slot, leap);
                if !std::mem::replace(&mut is_reached[landing], true) && landing < front {
                    passed.push(landing);
                }
            }
            (next, count) = (passed.pop(), count + 1);
            if count.is_multiple_of(BATCH) {
                pause().await;
            }
        }
    }
    let fewer = nodes.find_all(Node::is_open).filter(|&at| is_reached[at] == (2 * count <= open));
    (count < open).then(|| (Cause::CutOff, fewer.collect()))
}

/// Of a cover that cannot be completed. Either colour has squares to blame, so it takes the fewer.
pub async fn shortage(spec: TourSpec, cover: &mut Cover, chains: &mut Chains) -> NoTour {
    let (layout, mut blamed) = (cover.layout(), [Vec::new(), Vec::new()]);
    for (side, takers) in blamed.iter_mut().enumerate() {
        let roots: Vec<_> = cover.short_on(side).take(cover.free_ends(side) + 1).collect();
        chains.grow(cover, &roots).await;
        takers.extend(chains.reached().filter(|&slot| layout.side(slot) == side));
    }
    pause().await;
    let side = usize::from(blamed[1].len() < blamed[0].len());
    let slots = std::mem::take(&mut blamed[side]);
    let given = slots.iter().map(|&slot| cover.nodes()[slot].linked.len()).sum();
    let needed = need(cover, &slots) - cover.free_ends(side);
    // A square that is short all by itself has one move, and no end is left for its colour.
    let cause = if slots.len() == 1 { Cause::DeadEnds } else { Cause::Shortage { needed, given } };
    NoTour::new(layout, spec, cause, slots)
}

/// Of squares that no move of any cover leaves. As a rule that is because those of one colour, on
/// one side of the cut, need all that their neighbours have.
pub async fn trap(
    spec: TourSpec,
    cover: &Cover,
    is_inside: impl Fn(Slot) -> bool + Copy,
) -> NoTour {
    let (nodes, layout) = (cover.nodes(), cover.layout());
    let part =
        |inside| nodes.find_all(Node::is_open).filter(move |&slot| is_inside(slot) == inside);
    let monopoly = |(inside, side)| {
        let (takers, givers): (Vec<_>, Vec<_>) =
            part(inside).partition(|&at| layout.side(at) == side);
        let mut landings = takers.iter().flat_map(|&at| layout.jumps(at)).map(|(_, to)| to);
        let is_whole = landings.all(|to| !nodes[to].is_open() || is_inside(to) == inside)
            && need(cover, &takers) >= need(cover, &givers) + cover.free_ends(side);
        is_whole.then(|| NoTour::new(layout, spec, Cause::Monopoly(givers.len()), takers))
    };
    for takers in [(true, 0), (true, 1), (false, 0), (false, 1)] {
        if let Some(reason) = monopoly(takers) {
            return reason;
        }
        pause().await;
    }
    NoTour::new(layout, spec, Cause::Trapped, part(true))
}

fn need(cover: &Cover, slots: &[Slot]) -> usize {
    let nodes = slots.iter().map(|&slot| cover.nodes()[slot]);
    nodes.map(|node| node.linked.len() + usize::from(node.lack)).sum()
}
