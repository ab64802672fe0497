//! What all path searches do alike: step until the end is reached, then walk back along the parents.

use std::collections::VecDeque;

use super::astar::AStar;
use super::bfs::Bfs;
use super::bidirectional::Bidirectional;
use super::dfs::Dfs;
use super::{Ending, Ends, Event, Graph, HeuristicFn, PathAlgorithm, Route, Status};
use crate::board::Square;
use crate::puzzle::{Progress, Variation};

/// A search whose queue can grow without bound stops when it has queued this many squares more
/// than the board has.
pub const MOST_REPEATS: u64 = 1_000_000;

#[derive(Clone)]
pub struct PathSearch {
    graph: Graph,
    ends: Ends,
    algorithm: Running,
    current: Option<Square>,
    expanded: u64,
    /// How many more squares it may queue.
    allowance: u64,
    /// As far as it has been walked. It grows from where the search stopped.
    path: VecDeque<Square>,
    ending: Option<Ending>,
}

#[derive(Clone)]
enum Running {
    Bfs(Bfs),
    Bidirectional(Bidirectional),
    AStar(AStar),
    Dfs(Dfs),
}

impl PathSearch {
    pub fn new(
        graph: Graph,
        ends: Ends,
        algorithm: PathAlgorithm,
        variation: Variation,
        tell: &mut impl FnMut(Event),
    ) -> Self {
        let (board, marking) = (graph.board(), variation.marking.unwrap_or_default());
        let algorithm = match algorithm {
            PathAlgorithm::Bfs => Running::Bfs(Bfs::new(&graph, ends, marking, tell)),
            PathAlgorithm::Bidirectional => {
                Running::Bidirectional(Bidirectional::new(&graph, ends, tell))
            }
            PathAlgorithm::AStar => {
                let heuristic = variation.heuristic.unwrap_or_default();
                let heuristic_fn = HeuristicFn::new(heuristic, board.piece(), ends.end);
                Running::AStar(AStar::new(&graph, ends, heuristic_fn, tell))
            }
            PathAlgorithm::Dfs => Running::Dfs(Dfs::new(&graph, ends)),
        };
        let area = board.layout().area() as u64;
        let allowance = if marking.is_unbounded() { area + MOST_REPEATS } else { u64::MAX };
        let is_open = board.is_open(ends.start) && board.is_open(ends.end);
        let ending = (!is_open).then_some(Ending::NoPath);
        ending.map(Event::Ended).into_iter().for_each(tell);
        let path = VecDeque::new();
        Self { graph, ends, algorithm, current: None, expanded: 0, allowance, path, ending }
    }

    #[inline]
    pub fn step(&mut self, tell: &mut impl FnMut(Event)) -> Progress {
        match self.ending {
            Some(_) => Progress::Done,
            None if self.path.is_empty() => self.search(tell),
            None => self.walk_back(tell),
        }
    }

    #[inline]
    fn search(&mut self, tell: &mut impl FnMut(Event)) -> Progress {
        let mut popped = None;
        let count_and_tell = &mut |event| {
            match event {
                Event::Took { square, .. } | Event::Pushed { to: square, .. } => {
                    (self.current, self.expanded) = (Some(square), self.expanded + 1);
                }
                Event::Queued { .. } => self.allowance = self.allowance.saturating_sub(1),
                Event::Popped(square) => popped = Some(square),
                _ => {}
            }
            tell(event);
        };
        let status = match &mut self.algorithm {
            Running::Bfs(search) => search.step(&self.graph, count_and_tell),
            Running::Bidirectional(search) => search.step(&self.graph, count_and_tell),
            Running::AStar(search) => search.step(&self.graph, count_and_tell),
            Running::Dfs(search) => search.step(&self.graph, count_and_tell),
        };
        self.current = popped.and_then(|square| self.parent(square)).or(self.current);
        match status {
            Status::Reached => self.begin_walk(self.ends.end, self.ends.end, tell),
            Status::Met(near, far) => self.begin_walk(near, far, tell),
            Status::NoPath => self.end(Ending::NoPath, tell),
            _ if self.allowance == 0 => self.end(Ending::OverLimit, tell),
            Status::Searching => Progress::Step,
            Status::Milestone => Progress::Milestone,
        }
    }

    fn parent(&self, square: Square) -> Option<Square> {
        match &self.algorithm {
            Running::Bfs(Bfs { parents, .. })
            | Running::Bidirectional(Bidirectional { parents, .. })
            | Running::AStar(AStar { parents, .. })
            | Running::Dfs(Dfs { parents, .. }) => parents.of(square),
        }
    }

    fn begin_walk(&mut self, near: Square, far: Square, tell: &mut impl FnMut(Event)) -> Progress {
        self.path.push_back(near);
        self.path.extend((far != near).then_some(far));
        tell(Event::Found { near, far });
        self.end_if_whole(Progress::Milestone, tell)
    }

    /// Adds one parent: towards the start, and then, if two sides met, towards the end.
    fn walk_back(&mut self, tell: &mut impl FnMut(Event)) -> Progress {
        let has_start = self.path[0] == self.ends.start;
        let from = self.path[if has_start { self.path.len() - 1 } else { 0 }];
        let to = self.parent(from).expect("only the ends were not reached from a square");
        if has_start {
            self.path.push_back(to);
        } else {
            self.path.push_front(to);
        }
        self.current = Some(to);
        tell(Event::WalkedBack { from, to });
        self.end_if_whole(Progress::Step, tell)
    }

    fn end_if_whole(&mut self, otherwise: Progress, tell: &mut impl FnMut(Event)) -> Progress {
        let is_whole = self.path[0] == self.ends.start && self.path.back() == Some(&self.ends.end);
        if is_whole { self.end(Ending::Path, tell) } else { otherwise }
    }

    fn end(&mut self, ending: Ending, tell: &mut impl FnMut(Event)) -> Progress {
        self.ending = Some(ending);
        tell(Event::Ended(ending));
        Progress::Done
    }

    pub fn current(&self) -> Option<Square> {
        self.current
    }

    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    pub fn is_over_limit(&self) -> bool {
        self.ending == Some(Ending::OverLimit)
    }

    pub fn route(&self) -> Option<Route> {
        let is_whole = self.ending == Some(Ending::Path);
        is_whole.then(|| Route::through(self.path.iter().copied().collect()))
    }
}
