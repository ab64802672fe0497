//! What the `stack` and `pruned` lessons share: the popped board, the stack and the best so far.

use std::rc::Rc;

use super::attacks;
use super::decision_questions::{self, Still};
use super::forks::{Forks, decision_chip};
use super::story::DecisionStory;
use crate::board::{Board, Layout, Square};
use crate::lesson::{Lesson, Quiz, Score, Work};
use crate::notation::Namer;
use crate::puzzle::Progress;
use crate::puzzle::placement::{Bound, Choice, Code, Decisions, Pop};
use crate::scene::{
    Caption, Cell, Chart, Chip, Chips, Highlight, Inspection, LegendEntry, LineSet, Merge, Panel,
    Role, Scene, Stroke, Viewpoint,
};
use crate::text::{counted, grouped};

/// Finding a bound's pairs again reads the whole board, which a frame can afford up to here.
const MOST_SQUARES_FOR_PAIRS: usize = 10_000;

#[derive(Clone)]
pub struct DecisionLesson<M> {
    machine: M,
    forks: Forks,
    open_squares: usize,
    out_of_reach: Option<usize>,
}

impl<M: DecisionStory> DecisionLesson<M> {
    pub fn new(board: &Board, machine: M) -> Self {
        let (open_squares, out_of_reach) = (board.open_count(), M::out_of_reach(board));
        Self { machine, forks: Forks::default(), open_squares, out_of_reach }
    }

    fn decisions(&self) -> &Decisions {
        self.machine.decisions()
    }

    fn layout(&self) -> Layout {
        self.decisions().codes().layout()
    }

    /// The last step shows the answer rather than the last board popped.
    fn has_piece(&self, at: Square) -> bool {
        let (decisions, slot) = (self.decisions(), self.layout().slot(at));
        if decisions.is_done() {
            decisions.best().binary_search(&slot).is_ok()
        } else {
            decisions.codes()[slot] == Code::Knight
        }
    }

    fn bound_pairs(&self) -> Vec<LineSet> {
        let layout = self.layout();
        if self.machine.bound().is_none() || layout.area() > MOST_SQUARES_FOR_PAIRS {
            return Vec::new();
        }
        let pairs = self.machine.bound_pairs().into_iter();
        vec![LineSet::new(
            Stroke::Bond,
            "pair",
            pairs.map(|(one, other)| (layout.square(one), layout.square(other))),
        )]
    }

    fn pop_caption(&self, pop: Pop, namer: Namer) -> Caption {
        let (decisions, piece) = (self.decisions(), namer.piece());
        let name = |slot| namer.name(self.layout().square(slot));
        let (board, short) = match decisions.last_decision() {
            None => ("the empty board".to_owned(), "the empty board".to_owned()),
            Some((at, Choice::Knight)) => (
                format!("the board with {} on {}", piece.with_article(), name(at)),
                format!("+{}", name(at)),
            ),
            Some((at, Choice::RuleOut)) => {
                (format!("the board with {} ruled out", name(at)), format!("-{}", name(at)))
            }
        };
        let (pieces, best) = (piece.counted(decisions.knights()), grouped(decisions.best().len()));
        let same = |ending: String| [ending.clone(), ending];
        let [ending, short_ending] = match (pop, self.machine.bound()) {
            (Pop::Cut, Some(bound @ Bound { free, pairs, .. })) => {
                let (free, pairs, most) =
                    (grouped(free), counted(pairs, "pair"), grouped(bound.value()));
                [
                    format!(
                        " and cut it: {pieces} + {free} free − {pairs} among them = at most {most}, which cannot beat {best}"
                    ),
                    format!(" and cut it: its bound of {most} cannot beat {best}"),
                ]
            }
            (Pop::Branch(next), bound) => {
                let bound = bound.map(|bound| format!(" (bound {})", grouped(bound.value())));
                same(format!(
                    "{}, and pushed both choices for {}",
                    bound.unwrap_or_default(),
                    name(next)
                ))
            }
            (Pop::NewBest, _) => same(format!(": a leaf with {pieces}, a new best")),
            (Pop::Leaf | Pop::Cut, _) => same(format!(": a leaf with {pieces}, no better")),
        };
        Caption::new(format!("Popped {board}{ending}."))
            .briefly(format!("Popped {short}{short_ending}."))
    }

    fn stack(&self, namer: Namer) -> Chips {
        let (decisions, height) = (self.decisions(), self.decisions().stack_height());
        let chip = |decision: (_, _)| {
            let is_new = decisions.deciding() == Some(decision.0);
            decision_chip(
                decisions,
                decision,
                if is_new { Role::Fresh } else { Role::Waiting },
                namer,
            )
        };
        let first = decisions.last_pop().is_none().then(|| Chip::new("empty", Role::Waiting));
        let note = format!("{} high, top first", grouped(height));
        Chips::list("Stack", note, height, first.into_iter().chain(decisions.stack().map(chip)))
            .with_front()
    }

    fn best(&self, namer: Namer) -> Chips {
        let best = self.decisions().best();
        let title = if self.decisions().is_done() { "Proven best" } else { "Best so far" };
        let chips = best
            .iter()
            .map(|&slot| Chip::new(namer.name(self.layout().square(slot)), Role::Placed));
        Chips::list(title, namer.piece().counted(best.len()), best.len(), chips)
    }
}

impl<M: DecisionStory> Scene for DecisionLesson<M> {
    fn cell(&self, at: Square) -> Cell {
        let (decisions, slot) = (self.decisions(), self.layout().slot(at));
        Cell::from(match decisions.codes()[slot] {
            _ if self.has_piece(at) => Role::Placed,
            _ if decisions.is_done() => Role::Attacked,
            _ if decisions.deciding() == Some(slot) => Role::Deciding,
            Code::Attacked => Role::Attacked,
            Code::RuledOut => Role::RuledOut,
            Code::Free | Code::Knight | Code::Forbidden => Role::Open,
        })
    }

    fn lines(&self, _: &Viewpoint) -> Vec<LineSet> {
        let (decisions, layout) = (self.decisions(), self.layout());
        if decisions.is_done() {
            return Vec::new();
        }
        let placed = decisions.last_decision().filter(|&(_, choice)| choice == Choice::Knight);
        let attacks = placed.into_iter().flat_map(|(from, _)| {
            let targets = layout
                .onward_jumps(from)
                .filter(|&(_, to)| decisions.codes()[to] == Code::Attacked);
            targets.map(move |(_, to)| (layout.square(from), layout.square(to)))
        });
        [self.bound_pairs(), vec![LineSet::new(Stroke::Fresh, "new attacks", attacks)]].concat()
    }

    fn highlights(&self) -> Vec<Highlight> {
        self.focus().map(|square| (square, Role::Deciding)).into_iter().collect()
    }

    fn legend(&self, namer: Namer) -> Vec<LegendEntry> {
        let others =
            [(Role::Attacked, "attacked"), (Role::RuledOut, "ruled out"), (Role::Deciding, "next")];
        attacks::legend(namer, &others[..if self.decisions().is_done() { 1 } else { 3 }])
    }

    fn caption(&self, namer: Namer) -> Caption {
        let decisions = self.decisions();
        let best = namer.piece().counted(decisions.best().len());
        match decisions.last_pop() {
            None => Caption::new("The stack holds one board, with nothing decided yet."),
            Some(_) if decisions.is_done() => {
                let pops = counted(decisions.pops(), "pop");
                Caption::new(format!(
                    "The stack is empty after {pops}, so the best is proven: {best}, shown here."
                ))
                .briefly(format!("The stack is empty: {best} are the most."))
            }
            Some(pop) => {
                self.pop_caption(pop, namer).with_aside(format!("The best so far is {best}."))
            }
        }
    }

    fn panels(&self, namer: Namer) -> Vec<Panel> {
        let (decisions, pieces) = (self.decisions(), namer.piece().plural());
        let placed = if decisions.is_done() { decisions.best().len() } else { decisions.knights() };
        let mut counts = vec![("pops", decisions.pops()), (&pieces, placed as u64)];
        counts.extend((self.forks.cuts() > 0).then(|| ("cut", self.forks.cuts())));
        let title = format!("Pops to reach n {pieces}");
        vec![
            Panel::code(M::TITLE, M::CODE, decisions.last_pop().map_or(&[1], M::runs)),
            Panel::Chips(self.stack(namer)),
            self.forks.panel(decisions, namer),
            Panel::Chips(self.best(namer)),
            Panel::counters(counts, M::cost(self.open_squares)),
            Panel::Chart(Chart::new(title, Role::Placed, Merge::Last, 1, self.forks.found_at())),
        ]
    }

    fn inspect(&self, at: Square, namer: Namer) -> Inspection {
        let state = match self.cell(at).role {
            Role::RuledOut => "ruled out",
            Role::Attacked => "",
            _ => "free",
        };
        attacks::inspection(self.layout(), at, state, |at| self.has_piece(at), namer)
    }
}

impl<M: DecisionStory> Lesson for DecisionLesson<M> {
    fn step(&mut self) -> Progress {
        if self.decisions().is_done() {
            return Progress::Done;
        }
        let progress = self.machine.step();
        let is_cut = self.decisions().last_pop() == Some(Pop::Cut);
        let bound = self.machine.bound().filter(|_| is_cut).map(Bound::value);
        self.forks.observe(self.machine.decisions(), bound);
        progress
    }

    fn milestone(&self) -> &'static str {
        "best"
    }

    fn has_tree(&self) -> bool {
        true
    }

    fn focus(&self) -> Option<Square> {
        let decisions = self.decisions();
        let slot = decisions.deciding().or(decisions.last_decision().map(|(at, _)| at));
        slot.map(|slot| self.layout().square(slot))
    }

    fn added(&self) -> Vec<Square> {
        let placed =
            self.decisions().last_decision().filter(|&(_, choice)| choice == Choice::Knight);
        Vec::from_iter(placed.map(|(slot, _)| self.layout().square(slot)))
    }

    fn score(&self) -> Score {
        let (decisions, best) = (self.decisions(), self.decisions().best().len());
        Score {
            work: Work::Pops(decisions.pops()),
            result: self.layout().piece().counted(best),
            best_so_far: (!decisions.is_done()).then_some(best),
        }
    }

    fn out_of_reach(&self) -> Option<usize> {
        self.out_of_reach
    }

    fn quiz(&self, namer: Namer) -> Option<Quiz> {
        let mut next = Some(self.clone()).filter(|_| !self.decisions().is_done())?;
        next.step();
        let [before, after] = [self, &next]
            .map(|lesson| Still { machine: &lesson.machine, scene: Rc::new(lesson.clone()) });
        decision_questions::quiz(before, after, next.bound_pairs(), namer)
    }

    fn snapshot(&self) -> Box<dyn Lesson> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        // `pruned` has a second byte for each square.
        self.decisions().bytes() + self.forks.bytes() + self.layout().slot_count()
    }
}
