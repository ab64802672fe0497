//! Two moves for every square. They make loops, and in an open tour one path besides.
//!
//! A tour is a cover in one piece. The free ends of an open tour need no marks of their own: they
//! are the squares that are left a move short.

use super::TourSpec;
use crate::board::{Board, Layout, Move, MoveSet, Plane, Slot, Square};

/// A move from a square. It also stands for the same move backwards.
pub type Link = (Slot, Move);

#[derive(Debug, Clone, Copy, Default)]
pub struct Node {
    /// The moves that a tour might use.
    pub allowed: MoveSet,
    /// Those in the cover.
    pub linked: MoveSet,
    /// Those that must stay in it.
    pub fixed: MoveSet,
    /// How many more it needs.
    pub lack: u8,
}

impl Node {
    pub fn unused(self) -> MoveSet {
        self.allowed - self.linked
    }

    pub fn loose(self) -> MoveSet {
        self.linked - self.fixed
    }

    pub fn is_open(self) -> bool {
        self.lack > 0 || !self.linked.is_empty()
    }
}

#[derive(Clone)]
pub struct Cover {
    nodes: Plane<Node>,
    /// The open squares of each side.
    open_counts: [usize; 2],
    /// Every move has one end on the first side, so it is enough to keep count of that side.
    lack: usize,
    /// How many of the free ends are on each side. They account for so much lack.
    free_ends: [usize; 2],
    /// The squares of the first side that lack a move, and some that no longer do.
    short: Vec<Slot>,
    /// The links made (true) and broken, since this was last cleared.
    pub changes: Vec<(Link, bool)>,
}

impl Cover {
    /// With no links yet. It cannot be completed unless the colours balance.
    pub fn new(board: &Board, spec: TourSpec) -> Self {
        let layout = board.layout();
        let mut nodes = board.move_sets().map(|allowed| Node { allowed, ..Node::default() });
        let mut second_side = 0;
        let squares = nodes.parts_mut().1.iter_mut().zip(board.plane().values());
        for (index, (node, &is_open)) in squares.enumerate() {
            node.lack = 2 * u8::from(is_open);
            second_side += usize::from(is_open) & layout.side(Slot::from_index(index));
        }
        let open_counts = [board.open_count() - second_side, second_side];
        let mut needs = open_counts.map(|count| 2 * count);
        if let Some(start) = spec.fixed_end().filter(|&start| board.is_open(start)) {
            nodes[start].lack = 1;
            needs[layout.side(layout.slot(start))] -= 1;
        }
        let free_ends =
            [0, 1].map(|side| (spec.free_ends() + needs[side]).saturating_sub(needs[1 - side]) / 2);
        Self {
            nodes,
            open_counts,
            lack: needs[0],
            free_ends,
            short: Vec::new(),
            changes: Vec::new(),
        }
    }

    pub fn nodes(&self) -> &Plane<Node> {
        &self.nodes
    }

    pub fn layout(&self) -> Layout {
        self.nodes.layout()
    }

    pub fn open_counts(&self) -> [usize; 2] {
        self.open_counts
    }

    pub fn landing(&self, (from, leap): Link) -> Slot {
        self.nodes.jump(from, leap)
    }

    pub fn ends(&self, link: Link) -> (Square, Square) {
        (self.layout().square(link.0), self.layout().square(self.landing(link)))
    }

    /// How many links are still to be made.
    pub fn missing(&self) -> usize {
        self.lack.saturating_sub(self.free_ends[0])
    }

    pub fn free_ends(&self, side: usize) -> usize {
        self.free_ends[side]
    }

    /// The squares of a side that lack a move, by a look at them all.
    pub fn short_on(&self, side: usize) -> impl Iterator<Item = Slot> {
        let layout = self.layout();
        self.nodes.find_all(|node| node.lack > 0).filter(move |&slot| layout.side(slot) == side)
    }

    /// Those of the first side, without that look, once each has had its [`Self::grab`].
    pub fn short(&mut self) -> &[Slot] {
        self.short.retain(|&slot| self.nodes[slot].lack > 0);
        self.short.sort_unstable();
        self.short.dedup();
        &self.short
    }

    /// Links a square to the nearest later squares that have room, as far as it lacks moves.
    pub fn grab(&mut self, slot: Slot) {
        for leap in Move::ONWARD {
            let own = self.nodes[slot];
            if own.lack > 0
                && own.unused().contains(leap)
                && self.nodes[self.landing((slot, leap))].lack > 0
            {
                self.link((slot, leap));
            }
        }
        self.note_lack(slot);
    }

    fn note_lack(&mut self, slot: Slot) {
        if self.nodes[slot].lack > 0 && self.layout().side(slot) == 0 {
            self.short.push(slot);
        }
    }

    #[inline(always)]
    fn at_both_ends(&mut self, (from, leap): Link, change: impl Fn(&mut Node, Move)) {
        let to = self.landing((from, leap));
        change(&mut self.nodes[from], leap);
        change(&mut self.nodes[to], leap.reversed());
    }

    /// Both of its squares must lack a move.
    pub fn link(&mut self, link: Link) {
        self.at_both_ends(link, |node, leap| {
            node.linked.set(leap, true);
            node.lack -= 1;
        });
        self.lack -= 1;
        self.changes.push((link, true));
    }

    pub fn unlink(&mut self, link: Link) {
        self.at_both_ends(link, |node, leap| {
            node.linked.set(leap, false);
            node.lack += 1;
        });
        self.lack += 1;
        self.changes.push((link, false));
    }

    /// The same, where no other link is about to take its place.
    fn tear(&mut self, link: Link) {
        self.unlink(link);
        self.note_lack(link.0);
        self.note_lack(self.landing(link));
    }

    /// Makes and fixes an unused link, and tears out what is in its way. It refuses if that is fixed.
    pub fn force(&mut self, link: Link) -> bool {
        let ends = [link.0, self.landing(link)];
        let is_full = |node: Node| node.lack == 0 && node.loose().is_empty();
        if ends.iter().any(|&end| is_full(self.nodes[end])) {
            return false;
        }
        for end in ends {
            let node = self.nodes[end];
            if let Some(leap) = node.loose().first().filter(|_| node.lack == 0) {
                self.tear((end, leap));
            }
        }
        self.link(link);
        self.at_both_ends(link, |node, leap| node.fixed.set(leap, true));
        true
    }

    pub fn release(&mut self, link: Link) {
        self.at_both_ends(link, |node, leap| node.fixed.set(leap, false));
    }

    /// Rules a move out, and tears it out if it is linked.
    pub fn ban(&mut self, link: Link) {
        self.release(link);
        if self.nodes[link.0].linked.contains(link.1) {
            self.tear(link);
        }
        self.at_both_ends(link, |node, leap| node.allowed.set(leap, false));
    }

    pub fn allow(&mut self, link: Link) {
        self.at_both_ends(link, |node, leap| node.allowed.set(leap, true));
    }

    /// The squares that follow a link, up to the end of its path or back to where it set out.
    pub fn follow(&self, (first, leap): Link) -> impl Iterator<Item = Slot> {
        let mut next = Some((first, leap));
        std::iter::from_fn(move || {
            let link = next?;
            let slot = self.landing(link);
            let onward = self.nodes[slot].linked.without(link.1.reversed()).first();
            next = onward.map(|leap| (slot, leap));
            (slot != first).then_some(slot)
        })
    }
}
