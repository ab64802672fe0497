//! A path search's log as a picture: the squares, the lines and the panels.

use std::sync::Arc;

use super::log::SearchLog;
use super::parents;
use super::queue::Anywhere;
use super::story::{Story, taken};
use crate::board::{Delta, Marks, Square};
use crate::lesson::code;
use crate::notation::Namer;
use crate::puzzle::path::{Ending, Event, MOST_REPEATS, Side, Skip};
use crate::scene::{
    Attempt, Caption, Cell, Chart, Chip, Chips, Fate, Highlight, Inspection, Label, LegendEntry,
    LineSet, MOST_LINKS, Panel, Role, Scene, Stroke, TreeView, Viewpoint, along, thinned,
};
use crate::text::{counted, grouped};
use crate::trace::{Point, point, square_at};

#[derive(Clone)]
pub struct PathScene {
    pub log: SearchLog,
    pub story: Arc<dyn Story>,
    pub graph_size: String,
    /// A question puts the piece where it needs it.
    pub hides_piece: bool,
}

impl PathScene {
    pub fn chip(&self, square: Square, namer: Namer) -> Chip {
        Chip::new(namer.name(square), self.cell(square))
    }

    /// Of a recorded search, the order of its moves and its reasons to skip one are not known.
    fn is_ours(&self) -> bool {
        !self.story.code().is_empty()
    }

    /// What is off the board is also shown on the square that it was queued from.
    fn is_at_fault(&self, at: Point) -> bool {
        let leaves =
            |leap: &[Point]| leap[0] == at && square_at(self.log.graph.board(), leap[1]).is_none();
        let fault = self.story.fault(&self.log);
        fault.is_some_and(|fault| fault.squares.contains(&at) || fault.way.windows(2).any(leaves))
    }

    /// The hop that the last step walked back, if it did.
    pub fn walked(&self) -> Option<(Square, Square)> {
        match self.log.events.first() {
            Some(&Event::WalkedBack { from, to }) => Some((from, to)),
            _ => None,
        }
    }

    fn label(&self, square: Square, moves: u32) -> Label {
        match self.log.repeats(square) {
            0 => self.story.label(square, moves),
            repeats => Label::Repeated { moves, times: repeats + 1 },
        }
    }

    /// The square whose moves the last step looked at.
    fn origin(&self) -> Square {
        let origin = |&event: &Event| match event {
            Event::Skipped { from, .. } | Event::Pushed { from: Some(from), .. } => Some(from),
            _ => None,
        };
        self.log.events.iter().find_map(origin).unwrap_or(self.log.here())
    }

    /// Its moves in order, each with its landing and what the last step made of it.
    fn fates(&self) -> impl Iterator<Item = (Delta, Option<Square>, Fate)> {
        let (log, from) = (&self.log, self.origin());
        log.graph.moves(from).map(move |(delta, landing)| {
            let to = from.moved(delta).filter(|_| landing != Err(Skip::OffBoard));
            let told = log.events.iter().find_map(|&event| match event {
                Event::Skipped { by, why, .. } if by == delta => Some(fate_of(why)),
                Event::Queued { to: own, .. } if Some(own) == to => Some(Fate::Queued),
                Event::Pushed { to: own, .. } if Some(own) == to => Some(Fate::Pushed),
                Event::Found { near, far } if log.meeting.is_some() => {
                    [Some(near), Some(far)].contains(&to).then_some(Fate::Met)
                }
                _ => None,
            });
            (delta, to, told.unwrap_or(landing.map_or_else(fate_of, |_| Fate::Untried)))
        })
    }

    fn moves_panel(&self, namer: Namer) -> Panel {
        let attempt = |(delta, to, fate): (Delta, Option<Square>, Fate)| {
            let landing = to.map(|to| match fate {
                Fate::Forbidden => Chip::new(namer.name(to), Role::Forbidden),
                _ => self.chip(to, namer),
            });
            Attempt { name: namer.name_move(delta), landing, fate }
        };
        let attempts = self.fates().map(attempt).collect();
        Panel::Moves { from: self.chip(self.origin(), namer), attempts }
    }

    fn queue(&self, side: Side, title: &str, namer: Namer) -> Chips {
        let (log, count) = (&self.log, self.log.waiting_count(side));
        let chip = |at: Anywhere, role| {
            let is_at_fault = self.is_at_fault(at.map_or_else(|stray| stray, point));
            let role = if is_at_fault { Role::Fault } else { role };
            let name = |square| self.story.entry(log, square, namer);
            let moves = at.ok().and_then(|square| log.distance(square)).unwrap_or_default();
            Chip::new(
                at.map_or_else(|stray| namer.name_point(stray), name),
                Cell::at_distance(role, moves),
            )
        };
        // A repeat of a square that is done, or that was queued just now, still waits like any.
        let first_new = log.older_entries(side);
        let waits = if side == Side::Start { Role::Waiting } else { Role::FarWaiting };
        let chips = log.waiting_anywhere(side).map(|entry| {
            chip(entry.square, if entry.number > first_new { Role::Fresh } else { waits })
        });
        let list = Chips::list(title, format!("{} waiting", grouped(count)), count, chips);
        Chips { has_front: self.story.knows_front(), ..list }
            .ending_in(log.added_anywhere(side).map(|at| chip(at, Role::Fresh)))
    }

    fn stack(&self, namer: Namer) -> Chips {
        let top = self.log.current.filter(|&top| !self.log.is_done(top));
        let height = top.and_then(|top| self.log.distance(top)).map_or(0, |moves| moves + 1);
        let squares = top.into_iter().flat_map(|top| self.log.lineage(top));
        let note = format!("{} high, top first", grouped(height));
        Chips::list("Stack", note, height as usize, squares.map(|at| self.chip(at, namer)))
            .with_front()
    }

    fn tree(&self, namer: Namer) -> Panel {
        let log = &self.log;
        // The walk back ends on the start, and the tree around that would lack the path's end.
        let centre = match (log.ending, log.meeting) {
            (Some(Ending::Path), Some((_, far))) => far,
            (Some(Ending::Path), None) => log.ends.end,
            _ => log.here(),
        };
        Panel::Tree(TreeView::around(
            log.lineage(centre),
            log.distance(centre).unwrap_or_default(),
            |parent| log.children(parent),
            |square| self.chip(square, namer),
        ))
    }

    fn counters(&self) -> Panel {
        let (log, is_ours) = (&self.log, self.is_ours());
        let has_layers = is_ours && self.story.milestone() == "layer";
        let layer = taken(log).filter(|_| has_layers).map(|(_, moves)| ("layer", moves.into()));
        let repeats = (log.repeat_count > 0).then_some(("repeats", log.repeat_count));
        let counts = [("expanded", log.expanded), ("reached", log.reached)];
        let counts = layer.into_iter().chain(counts).chain(repeats);
        let cost = if log.repeat_count > 0 || !is_ours { "" } else { ": O(V+E)" };
        Panel::counters(counts, format!("{}{cost}", self.graph_size))
    }

    /// The lines to their parents of those squares near the region that are `wanted`.
    fn bonds(&self, view: &Viewpoint, wanted: impl Fn(Square) -> bool) -> Vec<(Square, Square)> {
        let bond = |child| {
            let parent = self.log.parent(child).filter(|&at| wanted(child) && wanted(at))?;
            // Every move points from the start towards the end.
            Some(if self.log.side(child) == Side::End { (child, parent) } else { (parent, child) })
        };
        view.region.surroundings().filter_map(bond).collect()
    }
}

fn fate_of(why: Skip) -> Fate {
    match why {
        Skip::OffBoard => Fate::OffBoard,
        Skip::Forbidden => Fate::Forbidden,
        Skip::Seen => Fate::Seen,
        Skip::Done => Fate::Done,
        Skip::NoGain => Fate::Waiting,
    }
}

impl Scene for PathScene {
    fn cell(&self, at: Square) -> Cell {
        let log = &self.log;
        let stands_on = if log.ending.is_none() { log.here() } else { log.ends.start };
        let has_piece = at == stands_on && !self.hides_piece;
        if self.is_at_fault(point(at)) {
            return Cell::from(Role::Fault).with_piece(has_piece);
        }
        let Some(moves) = log.distance(at) else {
            return Cell::from(Role::Open).with_piece(has_piece);
        };
        let is_far = log.side(at) == Side::End;
        let role = match (log.is_done(at), is_far) {
            _ if has_piece && log.ending.is_none() && log.current.is_some() => Role::Current,
            _ if log.meeting.is_some_and(|(near, far)| at == near || at == far) => Role::Meeting,
            _ if log.is_on_path(at) => Role::Route,
            _ if log.added().any(|added| added == at) => Role::Fresh,
            (false, false) => Role::Waiting,
            (false, true) => Role::FarWaiting,
            (true, false) => Role::Done,
            (true, true) => Role::FarDone,
        };
        match role {
            // The start's number is always 0, so the piece can have its place.
            _ if has_piece => Cell::from(role).with_piece(true),
            Role::Meeting | Role::Route => {
                Cell::numbered(role, if is_far { log.moves() - moves } else { moves })
            }
            _ => Cell { label: self.label(at, moves), ..role.into() },
        }
    }

    /// A recorded search can stand on one.
    fn forbidden_cell(&self, at: Square) -> Cell {
        let is_used = self.is_at_fault(point(at)) || self.log.current == Some(at);
        if is_used { self.cell(at) } else { Role::Forbidden.into() }
    }

    fn marks(&self) -> Marks {
        self.log.graph.board().marks()
    }

    fn lines(&self, view: &Viewpoint) -> Vec<LineSet> {
        let (log, mut lines) = (&self.log, Vec::new());
        if view.shows_tree {
            lines.push(LineSet::new(Stroke::Bond, "tree", self.bonds(view, |_| true)));
        }
        if !log.path.is_empty() {
            let walked = self.bonds(view, |square| log.is_on_path(square));
            lines.push(LineSet::new(Stroke::Route, "", walked.into_iter().chain(log.meeting)));
        }
        // The parents tell only of the first way to a square, and a repeat may have come by a longer.
        let is_first_way = taken(log).is_none_or(|(at, moves)| log.distance(at) == Some(moves));
        if log.ending.is_none() && is_first_way {
            let trail = along(log.lineage(log.here()).take(MOST_LINKS));
            lines.push(LineSet::new(Stroke::Trail, "way here", trail));
        }
        // Two ways side by side are hard enough to follow.
        let has_two_ways = self.story.fault(log).is_some_and(|own| !own.short_way.is_empty());
        if self.walked().is_none() && !has_two_ways {
            let with = |wanted: fn(Fate) -> bool| {
                let moves = self.fates().filter(move |&(.., fate)| wanted(fate));
                moves.filter_map(|(_, to, _)| Some((self.origin(), to?)))
            };
            let false_moves = log.current.into_iter().flat_map(|from| {
                let is_false = move |&to: &Square| to != from && !log.graph.has_move(from, to);
                log.added().filter(is_false).map(move |to| (from, to))
            });
            lines.push(LineSet::new(Stroke::Fresh, "", with(Fate::is_taken).chain(false_moves)));
            if self.is_ours() {
                lines.push(LineSet::new(Stroke::Faint, "skipped", with(Fate::is_skipped)));
            }
        }
        if let Some(fault) = self.story.fault(log) {
            for (stroke, meaning, way) in
                [(Stroke::Route, "short way", &fault.short_way), (Stroke::Fault, "", &fault.way)]
            {
                let squares = way.iter().filter_map(|&at| square_at(log.graph.board(), at));
                let set = LineSet::new(stroke, meaning, along(squares.take(MOST_LINKS)));
                lines.splice(..0, (!way.is_empty()).then_some(set));
            }
        }
        lines
    }

    fn highlights(&self) -> Vec<Highlight> {
        const MOST_WAITING: usize = 15_000;
        let log = &self.log;
        let waiting = [Side::Start, Side::End].map(|side| log.entries(side).take(MOST_WAITING));
        let waiting = waiting.into_iter().flatten().map(|entry| entry.square);
        let waiting = waiting.filter(|&square| !log.is_done(square));
        let at_fault = self.story.fault(log).into_iter().flat_map(|fault| &fault.squares);
        let at_fault = at_fault.filter_map(|&at| square_at(log.graph.board(), at));
        let squares =
            waiting.chain(thinned(log.path.iter().copied())).chain(log.current).chain(at_fault);
        squares.map(|square| (square, self.cell(square).role)).collect()
    }

    fn legend(&self, _: Namer) -> Vec<LegendEntry> {
        let roles = match (self.log.path.is_empty(), self.log.meeting) {
            (true, _) => self.story.legend(),
            (false, None) => {
                &[(Role::Route, "path"), (Role::Waiting, "reached"), (Role::Done, "done")]
            }
            (false, Some(_)) => &[
                (Role::Meeting, "meeting"),
                (Role::Route, "path"),
                (Role::Waiting, "from the start"),
                (Role::Done, "from the start"),
                (Role::FarWaiting, "from the end"),
                (Role::FarDone, "from the end"),
            ],
        };
        let entry = |&(role, meaning): &(Role, &str)| match role {
            Role::Current => LegendEntry::of(role, meaning),
            _ => LegendEntry::of(Cell::at_distance(role, 1), meaning),
        };
        let mut legend: Vec<_> = roles.iter().map(entry).collect();
        let detail = match self.story.label(self.log.ends.start, 1) {
            label @ Label::Guess { .. } => Some((label, "so far + guess")),
            _ if self.log.repeat_count == 0 => None,
            _ => Some((Label::Repeated { moves: 1, times: 2 }, "queued k times")),
        };
        if let Some((label, meaning)) = detail {
            legend.insert(3, LegendEntry::of(Cell { label, ..Role::Done.into() }, meaning));
        }
        let fault = self.story.fault(&self.log).filter(|fault| !fault.squares.is_empty());
        fault.map(|_| LegendEntry::of(Role::Fault, "at fault")).into_iter().chain(legend).collect()
    }

    fn caption(&self, namer: Namer) -> Caption {
        let (log, moves) = (&self.log, counted(self.log.moves(), "move"));
        if let Some((from, to)) = self.walked() {
            let (from, to) = (namer.name(from), namer.name(to));
            if log.ending.is_some() {
                let verdict = self.story.verdict(log, namer);
                let text =
                    format!("Walked back to {to}, and the path is whole: {moves}. {verdict}");
                return Caption::new(text).briefly(format!("The path is whole: {moves}."));
            }
            let walked = format!("Walked back from {from} to {to}");
            return Caption::new(format!("{walked}, the square that it was reached from."))
                .briefly(format!("{walked}."));
        }
        let caption = self.story.caption(log, namer);
        let ending = match log.ending {
            None => return caption,
            Some(Ending::Path) => format!("The path has {moves}."),
            Some(Ending::NoPath) => "Nothing is left to try, so there is no path.".to_owned(),
            Some(Ending::OverLimit) => {
                format!("It stops undecided, at its limit of {} repeats.", grouped(MOST_REPEATS))
            }
        };
        Caption::new(format!("{} {ending}", caption.text)).briefly(ending)
    }

    fn panels(&self, namer: Namer) -> Vec<Panel> {
        let (log, story, queues) = (&self.log, &self.story, self.story.queues());
        let ran = log.events.iter().filter_map(|event| event.line());
        let code = || code::panel(story.title(), &story.code(), ran);
        let mut panels = vec![story.notes().unwrap_or_else(code)];
        if self.walked().is_some() {
            let note = format!("{} of {}", log.path.len() - 1, counted(log.moves(), "move"));
            let chips = log.path.iter().map(|&square| self.chip(square, namer));
            panels.push(Panel::Chips(Chips::list("Path", note, log.path.len(), chips)));
        } else {
            let lists = queues.iter().map(|&(side, title)| self.queue(side, title, namer));
            let stack = queues.is_empty().then(|| self.stack(namer));
            panels.extend(lists.chain(stack).map(Panel::Chips));
            panels.extend(self.is_ours().then(|| self.moves_panel(namer)));
        }
        let title =
            if queues.is_empty() { "Squares at each depth" } else { "Squares in each layer" };
        let chart = Chart { title: title.to_owned(), ..log.layers.clone() };
        panels.extend([self.tree(namer), self.counters(), Panel::Chart(chart)]);
        panels
    }

    fn inspect(&self, at: Square, namer: Namer) -> Inspection {
        let Some(moves) = self.log.distance(at) else {
            return Inspection { note: "not reached yet".to_owned(), links: None };
        };
        parents::inspection(self.log.lineage(at), moves, self.log.side(at).name(), namer)
    }
}
