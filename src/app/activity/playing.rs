//! Trying the puzzle oneself. It never touches the board or its history.

use super::{Activity, Pointer, Sidebar, Transition};
use crate::answer::Claim;
use crate::app::challenge;
use crate::app::command::Command::{
    self, Back, NextChallenge, Play, PlaySquare, ShowBest, Undo, Watch,
};
use crate::app::command::Hint;
use crate::app::input::Button;
use crate::app::keymap::Scope;
use crate::app::protocol::{Effect, Ticket};
use crate::app::state::{AppState, advice_on};
use crate::board::Square;
use crate::lesson::{
    self, Direction, Evaluation, Job, Replay, Request, Round, RunFactory, Solution,
};
use crate::platform::IS_BROWSER;
use crate::puzzle::{Extra, Problem};
use crate::scene::{Caption, Frame, Tone, Viewpoint};
use crate::store::View;

pub struct Playing {
    round: Round,
    problem: Problem,
    awaited: Option<Ticket>,
    /// Why there is no answer, once the player has rightly said so.
    reason: Option<Box<dyn Solution>>,
}

impl Playing {
    /// If there can be no game, it says why.
    pub fn start(state: &mut AppState) -> Option<Self> {
        let problem = state.puzzle_choice().pose(state.board().marks());
        let problem = problem.map_err(|missing| state.complain(advice_on(missing))).ok()?;
        let round = Round::new(lesson::game_of(state.document.board(), problem));
        state.put_cursor(round.game().position().unwrap_or(state.cursor.at));
        Some(Self { round, problem, awaited: None, reason: None })
    }

    pub fn evaluated(mut self, state: &mut AppState) -> Self {
        self.evaluate(state);
        self
    }

    /// Every position is evaluated as it arises, so that a hint seldom has to wait.
    fn evaluate(&mut self, state: &mut AppState) {
        let (evaluator, is_small) =
            (self.round.game().evaluator(), lesson::is_small(state.board()));
        self.reason = None;
        self.awaited =
            Some(state.effects.request(|ticket| Effect::Evaluate { ticket, evaluator, is_small }));
    }

    fn play(&mut self, at: Square, state: &mut AppState) {
        state.put_cursor(at);
        // One Enter too many must not hide the verdict, which says what can come next.
        if !self.round.is_over() && self.round.play(at, state.namer()) {
            self.evaluate(state);
        }
    }

    fn take_back(&mut self, state: &mut AppState) {
        let Some(at) = self.round.take_back() else {
            return state.inform("There is nothing to take back.");
        };
        state.put_cursor(at);
        self.evaluate(state);
    }

    /// Takes the cursor round the squares that can be moved to.
    fn aim(&self, direction: Direction, state: &mut AppState) {
        let mut targets = self.round.game().dots().unwrap_or_default();
        if direction == Direction::Previous {
            targets.reverse();
        }
        let next =
            targets.iter().skip_while(|&&at| at != state.cursor.at).nth(1).or(targets.first());
        match next {
            Some(&at) => state.put_cursor(at),
            None => state.inform("No square is dotted; the arrows move the cursor."),
        }
    }

    fn hint(&mut self, state: &mut AppState) {
        if self.round.is_over() {
            return state.inform(format!(
                "This try is over; {Undo} takes back, and {ShowBest} shows a best answer."
            ));
        }
        state.was_helped = true;
        self.round.ask_for_hint();
        self.catch_up(state);
    }

    fn claim_none(&mut self, state: &mut AppState) {
        if self.round.game().way().is_none() || self.round.is_over() {
            return state.inform("That is for a path or a tour that is still being looked for.");
        }
        self.round.claim_none();
        self.catch_up(state);
    }

    /// What had to wait for the evaluation.
    fn catch_up(&mut self, state: &mut AppState) {
        if let Some(at) = self.round.suggestion() {
            state.put_cursor(at);
        }
        if !self.round.is_over() || self.round.evaluation().is_none() {
            return;
        }
        let played = self.round.game().played().iter().copied();
        let squares: Vec<_> = self.problem.marks().start.into_iter().chain(played).collect();
        let claim = if self.round.claims_none() { Claim::Nothing } else { Claim::of(&squares) };
        challenge::record_try(state, &claim, self.round.is_won());
        if self.round.claims_none() && self.round.is_won() {
            let request = Request::Solve(self.problem, None);
            let job = Job { board: state.document.board().clone(), request };
            self.awaited = Some(state.effects.request(|ticket| Effect::Solve(ticket, job)));
        }
    }
}

/// A win in a set, with a star for each challenge that is solved.
fn cheer(verdict: &str, solved: &[bool]) -> Caption {
    const MOST_STARS: usize = 20;
    let (count, all) = (solved.iter().filter(|&&is_solved| is_solved).count(), solved.len());
    let stars = solved.iter().map(|&is_solved| if is_solved { '★' } else { '·' });
    let stars: String = stars.chain([' ']).filter(|_| all <= MOST_STARS).collect();
    let aside = if count == all {
        format!("{stars}That is all of them!")
    } else {
        format!("{stars}{NextChallenge} opens the next challenge.")
    };
    Caption::new(format!("Solved! {count} of {all}. {verdict}")).with_aside(aside).toned(Tone::Good)
}

impl Activity for Playing {
    fn mode(&self) -> &'static str {
        if self.round.is_won() { "SOLVED" } else { "PLAY" }
    }

    fn view(&self, _: &AppState) -> View {
        View::Play
    }

    fn scope(&self) -> Scope {
        Scope::Play
    }

    fn run(&mut self, command: Command, state: &mut AppState) -> Option<Transition> {
        use Command as C;
        match command {
            C::PlaySquare => self.play(state.cursor.at, state),
            C::Undo => self.take_back(state),
            C::Aim(direction) => self.aim(direction, state),
            C::GiveHint => self.hint(state),
            C::ClaimNone => self.claim_none(state),
            C::Back => {
                state.effects.push(Effect::StopSolving);
                return Some(Transition::Edit);
            }
            C::ShowBest => {
                let is_exact = state.method().caveat(state.board().piece()).is_none();
                state.algorithm_choice().is_asked_for &= is_exact;
                return Some(Transition::Solve);
            }
            C::Play | C::Watch | C::Compare | C::Predict | C::NextPuzzle | C::SetPuzzle(_) => {
                return None;
            }
            _ => state
                .inform(format!("That is not for play; {Play} begins again, and {Back} leaves.")),
        }
        Some(Transition::Stay)
    }

    fn on_pointer(&mut self, pointer: Pointer, state: &mut AppState) {
        if let Pointer::Press(square, Button::Left) = pointer {
            self.play(square, state);
        }
    }

    fn on_evaluated(&mut self, ticket: Ticket, evaluation: Evaluation, state: &mut AppState) {
        if self.awaited == Some(ticket) {
            self.round.accept(evaluation);
            self.catch_up(state);
        }
    }

    fn claim_solution(
        &mut self,
        ticket: Ticket,
        mut solution: Box<dyn Solution>,
    ) -> Option<Box<dyn Solution>> {
        if self.awaited == Some(ticket) {
            // The reason that there is no path is all that can be reached.
            solution.show(Some(Extra::Distances));
            self.reason = Some(solution);
        }
        None
    }

    fn frame(&self, _: usize, state: &AppState, view: Viewpoint) -> Frame {
        match &self.reason {
            Some(reason) => Frame::new(state.board(), &**reason, &view),
            None => Frame::new(state.board(), &self.round, &view),
        }
    }

    fn guide(&self, _: usize, state: &AppState, caption: &mut Caption) {
        if self.round.is_won() {
            if let Some(solved) = challenge::score(state) {
                *caption = cheer(&caption.text, &solved);
                return;
            }
            let warning = match state.progress.hand_in_file {
                Some(_) => " This board is not one that was set, so it is not handed in.",
                None => "",
            };
            *caption = Caption::new(format!("Solved! {}{warning}", caption.text)).toned(Tone::Good);
        }
        let aim = Command::Aim(Direction::Next);
        caption.aside = match (self.round.is_over(), self.round.game().position()) {
            (true, _) => format!(
                "{Play} tries again, {ShowBest} shows a best answer, and {Watch} shows the search."
            ),
            (false, Some(_)) => format!(
                "Arrows or {aim} choose a dotted square; {PlaySquare} or a click hops there."
            ),
            (false, None) if self.round.game().way().is_some() => {
                format!("{PlaySquare} or a click begins there.")
            }
            (false, None) => format!("{PlaySquare} or a click sets a piece, or lifts it."),
        };
    }

    fn factory(&self, state: &AppState) -> Option<RunFactory> {
        Replay::factory(&self.round, state.namer())
    }

    fn sidebar(&self) -> Sidebar {
        Sidebar::Texts
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let next = challenge::current(state).map(|_| NextChallenge.hint("next"));
        let (retry, best, leave) = (Play.hint("retry"), ShowBest.hint("best"), Back.hint("leave"));
        if self.round.is_over() {
            let rest = [retry, best, Watch.hint("watch"), Undo.hint("take back"), leave];
            // In a browser nothing is handed in until it is asked for.
            let hand_in = (IS_BROWSER && next.is_some() && !state.progress.own_set().is_empty())
                .then(|| Command::HandIn.hint("hand in"));
            return next.into_iter().chain(hand_in).chain(rest).collect();
        }
        let is_hopping = self.round.game().way().is_some();
        let verb = if is_hopping { "hop" } else { "set/lift" };
        let mut hints =
            vec![PlaySquare.hint(verb), Undo.hint("back"), Command::GiveHint.hint("hint")];
        hints.extend(is_hopping.then(|| Command::ClaimNone.hint("there is none")));
        hints.extend([leave, best, retry].into_iter().chain(next));
        hints
    }
}
