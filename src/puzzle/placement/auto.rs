//! The fastest exact placement: a maximum matching by push-relabel, and König's knights.
//!
//! Squares of one parity are *suitors* and the others *hosts*. A host's label is a lower bound on
//! how many pairs a chain must pass through to get from it to a single host. A single suitor
//! takes its neighbour with the lowest label, and whoever was there becomes single in turn.
//! Labels drift low, so now and then a breadth-first search makes them exact again.

use super::answer::Proof;
use super::{Pairing, Placement};
use crate::board::{Board, Layout, Move, Plane, Slot};
use crate::watch::{Stopped, Watch};

/// The label of a host from which no chain reaches a single host, and of a forbidden square.
/// It leaves room in a `u32` for the three bits of a move.
const UNREACHABLE: u32 = u32::MAX >> 4;

/// The labels are made exact after one push for this many squares: the fastest of those measured.
const SQUARES_PER_PUSH: usize = 6;

pub fn solve(board: &Board, watch: &Watch) -> Result<Placement, Stopped> {
    board.layout().specialised(
        #[inline(always)]
        |layout| {
            let mut solver = PushRelabel::new(board, layout);
            while !solver.suitors.is_empty() {
                solver.relabel(watch)?;
                solver.push_for_a_while(watch)?;
            }
            Ok(solver.into_placement())
        },
    )
}

/// Pairs each single square with its first single neighbour in reading order, and returns the
/// squares left over, by their parity.
#[inline(always)]
fn pair_greedily(pairing: &mut Pairing, layout: Layout) -> [Vec<Slot>; 2] {
    let mut left_over = [Vec::new(), Vec::new()];
    let mut square = Slot::default();
    while let Some(single) = pairing.next_single(square) {
        square = single;
        match layout.onward_jumps(square).find(|&(_, to)| pairing.is_single(to)) {
            Some((leap, _)) => pairing.join(square, leap),
            None => left_over[usize::from(square.index() & layout.parity_bit() != 0)].push(square),
        }
    }
    left_over
}

/// One label for each slot of the hosts' parity.
struct Labels {
    values: Vec<u32>,
    /// The bits of a slot below its parity bit.
    low_bits: usize,
}

impl Labels {
    #[inline(always)]
    fn new(layout: Layout) -> Self {
        let values = vec![0; layout.slot_count() / 2 + layout.parity_bit()];
        Self { values, low_bits: layout.parity_bit() - 1 }
    }

    /// The slot's index with its parity bit taken out.
    fn place(&self, host: Slot) -> usize {
        (host.index() >> 1 & !self.low_bits) | (host.index() & self.low_bits)
    }

    fn get(&self, host: Slot) -> u32 {
        self.values[self.place(host)]
    }

    fn set(&mut self, host: Slot, label: u32) {
        let place = self.place(host);
        self.values[place] = label;
    }
}

struct PushRelabel {
    layout: Layout,
    pairing: Pairing,
    /// The parity bit as the hosts have it.
    host_parity: usize,
    labels: Labels,
    /// The single suitors that may still find a host, first in first out.
    suitors: Vec<Slot>,
    /// Those that never will.
    stranded: Vec<Slot>,
    /// Every single host, and some that have been taken since the last relabelling.
    single_hosts: Vec<Slot>,
}

impl PushRelabel {
    #[inline(always)]
    fn new(board: &Board, layout: Layout) -> Self {
        let mut pairing = Pairing::empty(board);
        let [even, odd] = pair_greedily(&mut pairing, layout);
        // The scarcer parity does the seeking, so that fewer suitors search in vain.
        let (host_parity, single_hosts, suitors) =
            if even.len() >= odd.len() { (0, even, odd) } else { (layout.parity_bit(), odd, even) };
        let labels = Labels::new(layout);
        Self { layout, pairing, host_parity, labels, suitors, stranded: Vec::new(), single_hosts }
    }

    #[inline(always)]
    fn push_for_a_while(&mut self, watch: &Watch) -> Result<(), Stopped> {
        let mut suitors = std::mem::take(&mut self.suitors);
        let mut pushes = 0;
        while pushes <= self.layout.area() / SQUARES_PER_PUSH && !suitors.is_empty() {
            pushes += suitors.len();
            suitors
                .retain_mut(|suitor| self.push(*suitor).map(|ousted| *suitor = ousted).is_some());
        }
        self.suitors = suitors;
        watch.report(pushes)
    }

    /// Gives `suitor` its best host, and returns the suitor that this makes single.
    #[inline(always)]
    fn push(&mut self, suitor: Slot) -> Option<Slot> {
        // With the move packed under the label, the two lowest are found without a branch.
        let (mut lowest, mut second) = (u32::MAX, u32::MAX);
        for (leap, host) in self.layout.jumps(suitor) {
            let offer = self.labels.get(host) << 3 | u32::from(leap.bits());
            second = second.min(lowest.max(offer));
            lowest = lowest.min(offer);
        }
        if lowest >> 3 == UNREACHABLE {
            self.stranded.push(suitor);
            return None;
        }
        let leap = Move::from_bits(lowest as u8);
        let host = self.layout.jump(suitor, leap);
        let ousted = self.pairing.partner(host);
        self.pairing.join(suitor, leap);
        // A chain from this host now has to leave by the suitor's next best neighbour.
        self.labels.set(host, ((second >> 3) + 1).min(UNREACHABLE));
        ousted.inspect(|&ousted| self.pairing.release(ousted))
    }

    /// Breadth-first from all single hosts: to a neighbouring suitor, and on to its partner.
    #[inline(always)]
    fn relabel(&mut self, watch: &Watch) -> Result<(), Stopped> {
        self.labels.values.fill(UNREACHABLE);
        self.single_hosts.retain(|&host| self.pairing.is_single(host));
        let mut unvisited = self.pairing.paired();
        let (mut hosts, mut reached) = (self.single_hosts.clone(), Vec::new());
        let mut label = 0;
        while !hosts.is_empty() {
            watch.report(hosts.len())?;
            let mut count = 0;
            for &host in &hosts {
                self.labels.set(host, label);
                if reached.len() < count + 8 {
                    reached.resize(count + 1024, Slot::default());
                }
                // Whether a neighbour is new is a coin toss to the branch predictor. So each is
                // written down, and the count moves past it only if it is.
                for (_, suitor) in self.layout.eight_jumps(host) {
                    reached[count] = suitor;
                    count += usize::from(std::mem::take(&mut unvisited[suitor]));
                }
            }
            hosts.clear();
            hosts
                .extend(reached[..count].iter().filter_map(|&suitor| self.pairing.partner(suitor)));
            label += 1;
        }
        Ok(())
    }

    /// Every single square gets a knight, and so does one square of each pair: the suitor if its
    /// host is unreachable, and else the host. None attacks another, because a suitor with a
    /// knight has only unreachable hosts around it.
    #[inline(always)]
    fn into_placement(self) -> Placement {
        let mut knights = Plane::filled(self.layout, false);
        // The inverse of `Labels::place`.
        let low = self.labels.low_bits;
        let hosts = (0..).map(|place| 2 * place - (place & low) + self.host_parity);
        for host in hosts.take_while(|&host| host < self.layout.end_of_squares()) {
            let host = Slot::from_index(host);
            if self.labels.get(host) < UNREACHABLE {
                knights[host] = self.pairing.is_open(host);
            } else if let Some(suitor) = self.pairing.partner(host) {
                knights[suitor] = true;
            }
        }
        self.stranded.iter().for_each(|&suitor| knights[suitor] = true);
        Placement::new(knights, Proof::Pairs(self.pairing))
    }
}
