//! Cover the board with loops, then join them.
//!
//! 1. Give every square two moves. If that cannot be done, there is no tour.
//! 2. Join two loops wherever their moves are opposite sides of a rhombus.
//! 3. Where none is left, force a move out of each small loop, mend the cover, and go back to 2.
//! 4. When that stops helping, force one move at a time, and ban it if no tour follows.
//!
//! Steps 3 and 4 take turns, each twice as long as before, so the search is exact.

use std::time::Duration;

use super::chains::Chains;
use super::cover::{Cover, Link, Node};
use super::guesses::Guesses;
use super::partition::{Exits, Partition, Rhombus};
use super::pauses::{finish, finish_within, in_parts, pause};
use super::{NoTour, Tour, TourOutcome, TourSpec, obstacles};
use crate::board::{Board, Slot, Square};
use crate::cancel::{Cancel, Stopped};
use crate::puzzle::machine::BATCH;
use crate::puzzle::{Machine, Progress};

/// The first turn of step 3 ends after this many rounds without a gain.
const FIRST_PATIENCE: u64 = 8;
/// A turn of step 4 is this many times as long.
const GUESSES_A_ROUND: u64 = 8;

#[derive(Clone)]
pub struct Loops {
    spec: TourSpec,
    /// The tour's first squares, as far as they are given.
    opening: Vec<Slot>,
    cover: Cover,
    chains: Chains,
    partition: Partition,
    guesses: Guesses,
    stage: Stage,
    turns: Turns,
    event: Event,
}

/// What the next step does.
#[derive(Clone)]
enum Stage {
    Beginning,
    Linking(Slot),
    Mending,
    Joining(Rhombus),
    Rerouting,
    Joined,
    Impossible(NoTour),
}

/// What a step did. The cover has the links that it made and broke.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Nothing,
    Linked(Slot),
    /// With the number of chains.
    Mended(usize),
    /// The cover is complete, and its loops have been followed.
    Traced,
    Joined,
    /// A move was forced out of so many loops.
    Rerouted(usize),
    Guessed(Link),
    /// No cover has this link.
    Banned(Link),
    /// This guess led to no tour.
    Refuted(Link),
}

/// Whose turn it is: step 3's or step 4's.
#[derive(Clone)]
struct Turns {
    rounds: u64,
    fewest_loops: usize,
    idle_rounds: u64,
    patience: u64,
}

impl Turns {
    /// Counts a round that begins with so many loops, and tells whether it is one for guessing.
    fn is_for_guessing(&mut self, loops: usize) -> bool {
        self.rounds += 1;
        self.idle_rounds += 1;
        if self.idle_rounds > self.patience * (1 + GUESSES_A_ROUND) {
            (self.idle_rounds, self.patience) = (0, 2 * self.patience);
        } else if loops < self.fewest_loops && self.idle_rounds <= self.patience {
            (self.idle_rounds, self.fewest_loops) = (0, loops);
        }
        self.idle_rounds > self.patience
    }
}

impl Loops {
    pub fn new(board: &Board, spec: TourSpec) -> Self {
        Self::continuing(board, spec, &Vec::from_iter(spec.start))
    }

    /// For a tour that begins with these squares, which are the start and legal moves on.
    pub fn continuing(board: &Board, spec: TourSpec, opening: &[Square]) -> Self {
        let layout = board.layout();
        let mut cover = Cover::new(board, spec);
        for pair in opening.windows(2) {
            if let Some(leap) = board.piece().move_between(pair[0], pair[1]) {
                cover.force((layout.slot(pair[0]), leap));
            }
        }
        Self {
            spec,
            opening: opening.iter().map(|&square| layout.slot(square)).collect(),
            cover,
            chains: Chains::new(layout),
            partition: Partition::new(layout),
            guesses: Guesses::default(),
            stage: Stage::Beginning,
            turns: Turns {
                rounds: 0,
                fewest_loops: usize::MAX,
                idle_rounds: 0,
                patience: FIRST_PATIENCE,
            },
            event: Event::Nothing,
        }
    }

    /// The square whose turn it was, or else the first whose moves the last step changed.
    pub fn current(&self) -> Option<Slot> {
        let changed = self.cover.changes.first().map(|&((from, _), _)| from);
        if let Event::Linked(slot) = self.event { Some(slot) } else { changed }
    }

    /// Takes every step that there is time for.
    pub fn solve(mut self, limit: Duration, cancel: &Cancel) -> Result<TourOutcome, Stopped> {
        let work = async {
            loop {
                let mut progress = Progress::Step;
                for _ in 0..BATCH {
                    progress = match self.stage {
                        Stage::Linking(slot) => self.link(slot),
                        _ => self.step_with_pauses().await,
                    };
                    if progress != Progress::Step {
                        break;
                    }
                }
                if progress == Progress::Done {
                    return self.outcome_with_pauses().await;
                }
                pause().await;
            }
        };
        Ok(finish_within(work, limit, cancel)?.unwrap_or(TourOutcome::Undecided))
    }

    pub fn outcome(&self) -> TourOutcome {
        finish(self.outcome_with_pauses())
    }

    async fn outcome_with_pauses(&self) -> TourOutcome {
        match &self.stage {
            // What is plain at a glance is known before the first step.
            Stage::Beginning => {
                let reason = obstacles::at_a_glance(self.spec, &self.cover).await;
                reason.map_or(TourOutcome::Undecided, TourOutcome::Impossible)
            }
            Stage::Joined => TourOutcome::Found(self.tour().await),
            Stage::Impossible(reason) => TourOutcome::Impossible(reason.clone()),
            _ => TourOutcome::Undecided,
        }
    }

    async fn tour(&self) -> Tour {
        let (nodes, layout) = (self.cover.nodes(), self.cover.layout());
        let an_end = || nodes.find_all(|node| node.lack > 0).next();
        let first = self.opening.first().copied().or_else(an_end);
        let first = first.or_else(|| nodes.find_all(Node::is_open).next()).unwrap_or_default();
        let is_given = |slot| self.opening.get(1).is_none_or(|&second| second == slot);
        let mut links = nodes[first].linked.iter().map(|leap| (first, leap));
        let link = links.find(|&link| is_given(self.cover.landing(link)));
        let mut squares = vec![layout.square(first)];
        if let Some(link) = link {
            let mut rest = self.cover.follow(link).map(|slot| layout.square(slot));
            let slots = 1..self.cover.open_counts().iter().sum();
            squares.reserve_exact(slots.len());
            in_parts(slots, |part| squares.extend(rest.by_ref().take(part.len()))).await;
        }
        Tour { squares }
    }

    /// If this is dropped at a pause, the search is left between two steps and cannot go on.
    pub async fn step_with_pauses(&mut self) -> Progress {
        if matches!(self.stage, Stage::Joined | Stage::Impossible(_)) {
            return Progress::Done;
        }
        self.cover.changes.clear();
        if matches!(self.stage, Stage::Beginning) {
            if let Some(reason) = obstacles::at_a_glance(self.spec, &self.cover).await {
                return self.give_up(reason);
            }
            self.stage = self.stage_after(Slot::default());
        }
        match self.stage {
            Stage::Linking(slot) => self.link(slot),
            Stage::Joining(rhombus) => self.join(rhombus).await,
            Stage::Rerouting => self.reroute().await,
            _ => self.mend().await,
        }
    }

    /// Once the squares up to `slot` have had their turn.
    fn stage_after(&self, slot: Slot) -> Stage {
        let next = self.cover.nodes().find_after(slot, |node| node.lack > 0);
        next.map_or(Stage::Mending, Stage::Linking)
    }

    fn link(&mut self, slot: Slot) -> Progress {
        self.cover.changes.clear();
        self.cover.grab(slot);
        (self.stage, self.event) = (self.stage_after(slot), Event::Linked(slot));
        Progress::Step
    }

    async fn mend(&mut self) -> Progress {
        if self.cover.missing() == 0 {
            return self.trace(Event::Traced).await;
        }
        let made = self.chains.sweep(&mut self.cover).await;
        if made == 0 {
            let reason = obstacles::shortage(self.spec, &mut self.cover, &mut self.chains).await;
            return self.give_up(reason);
        }
        self.event = Event::Mended(made);
        Progress::Milestone
    }

    async fn trace(&mut self, event: Event) -> Progress {
        self.partition.trace(&self.cover).await;
        self.event = event;
        self.find_next_join(Slot::default()).await.unwrap_or(Progress::Milestone)
    }

    async fn join(&mut self, rhombus: Rhombus) -> Progress {
        self.partition.join(&mut self.cover, rhombus);
        self.event = Event::Joined;
        self.find_next_join(rhombus.corner).await.unwrap_or(Progress::Step)
    }

    /// Gives `Done` if nothing is left to join.
    async fn find_next_join(&mut self, from: Slot) -> Option<Progress> {
        if self.partition.count() == 1 {
            self.stage = Stage::Joined;
            return Some(Progress::Done);
        }
        let rhombus = self.partition.find_rhombus(&self.cover, from).await;
        self.stage = rhombus.map_or(Stage::Rerouting, Stage::Joining);
        None
    }

    async fn reroute(&mut self) -> Progress {
        let exits = self.partition.exits(&self.cover, self.turns.rounds).await;
        let Some(&tightest) = exits.iter().min_by_key(|exits| exits.count) else {
            return Progress::Done;
        };
        let Some(link) = tightest.drawn else { return self.refute(tightest).await };
        let (cover, chains) = (&mut self.cover, &mut self.chains);
        if self.turns.is_for_guessing(self.partition.count()) {
            let is_forced = self.guesses.try_link(link, cover, chains).await;
            return self
                .trace(if is_forced { Event::Guessed(link) } else { Event::Banned(link) })
                .await;
        }
        self.guesses.withdraw_all(cover);
        let (mut rerouted, mut tried, limit) = (0, link, chains.work_limit());
        for link in exits.iter().filter_map(|exits| exits.drawn) {
            if chains.work() <= limit && cover.nodes()[link.0].unused().contains(link.1) {
                rerouted += usize::from(self.guesses.try_link(link, cover, chains).await);
                self.guesses.withdraw_all(cover);
                tried = link;
            }
        }
        self.trace(if rerouted > 0 { Event::Rerouted(rerouted) } else { Event::Banned(tried) })
            .await
    }

    /// A loop has no way out.
    async fn refute(&mut self, trapped: Exits) -> Progress {
        if let Some(link) = self.guesses.refute(&mut self.cover, &mut self.chains).await {
            return self.trace(Event::Refuted(link)).await;
        }
        if self.guesses.has_refuted() {
            return self.give_up(NoTour::all_tried(self.cover.layout(), self.spec));
        }
        let is_inside = |slot| self.partition.label(slot) == trapped.label;
        self.give_up(obstacles::trap(self.spec, &self.cover, is_inside).await)
    }

    fn give_up(&mut self, reason: NoTour) -> Progress {
        (self.stage, self.event) = (Stage::Impossible(reason), Event::Nothing);
        Progress::Done
    }
}

impl Machine for Loops {
    #[inline]
    fn step(&mut self) -> Progress {
        match self.stage {
            // Most steps are of this kind, and it has no pauses.
            Stage::Linking(slot) => self.link(slot),
            _ => finish(self.step_with_pauses()),
        }
    }
}

/// For the lesson.
impl Loops {
    /// Whether the next step may pass over the board several times.
    pub fn has_long_step_next(&self) -> bool {
        matches!(self.stage, Stage::Beginning | Stage::Mending | Stage::Rerouting)
    }

    pub fn event(&self) -> Event {
        self.event
    }

    pub fn cover(&self) -> &Cover {
        &self.cover
    }

    /// `None` until there are loops.
    pub fn partition(&self) -> Option<&Partition> {
        Some(&self.partition).filter(|partition| partition.count() > 0)
    }

    pub fn reason(&self) -> Option<&NoTour> {
        if let Stage::Impossible(reason) = &self.stage { Some(reason) } else { None }
    }

    pub fn bytes(&self) -> usize {
        let cover = self.cover.nodes().bytes() + size_of_val(&*self.cover.changes);
        cover + self.chains.bytes() + self.partition.bytes() + self.guesses.bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::uncancellable;
    use crate::puzzle::TourKind;

    /// Each half has holes of one colour, so hundreds of chains must cross the board.
    #[test]
    fn no_step_does_the_work_of_many_nor_goes_far_without_a_pause() {
        let mut board = Board::new(400, 400).unwrap();
        let is_hole = |at: &Square| at.y() % 10 == 5 && at.x() % 20 == 5 + at.x() / 200;
        board.squares().filter(is_hole).for_each(|at| board.forbid(at).unwrap());
        let mut loops = Loops::new(&board, TourSpec { start: None, kind: TourKind::Closed });
        let allowance = loops.chains.work_limit();
        while loops.chains.work() < 3 * allowance {
            let before = loops.chains.work();
            let (progress, reported) = uncancellable(|cancel| {
                Ok((finish_within(loops.step_with_pauses(), Duration::MAX, cancel)?, cancel.work()))
            });
            assert_ne!(progress, Some(Progress::Done));
            let work = loops.chains.work() - before;
            assert!(work < 2 * allowance && work <= 2 * (reported + BATCH as u64));
        }
    }
}
