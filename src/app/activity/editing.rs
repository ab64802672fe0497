//! Changing the board, and the answer on it. The answer is replaced whenever what it rests on
//! changes, so it is never stale.

use std::sync::Arc;

use super::brush::Brush;
use super::{Activity, Playing, Pointer, Sidebar, Stepping, Transition};
use crate::answer::Submission;
use crate::app::command::Command::{
    self, Back, Forbid, MarkEnd, MarkStart, NextPuzzle, Play, Record, Solve, Undo, Watch,
};
use crate::app::command::Hint;
use crate::app::dialog::{Dialog, Picker, Prompt};
use crate::app::document::Edit;
use crate::app::protocol::{Effect, Tick, Ticket};
use crate::app::state::{AppState, advice_on};
use crate::board::{Marks, Piece};
use crate::lesson::{self, BareBoard, Direction, Job, Recording, Request, Solution};
use crate::puzzle::path::{Ends, MissingMark};
use crate::puzzle::{Algorithm, Extra, MarksUsed, Puzzle, TourKind};
use crate::scene::{Caption, Frame, Scene, Tone, Viewpoint};
use crate::store::{BuiltIn, Scoreboard, Source, View};
use crate::text::counted;

#[derive(Default)]
pub struct Editing {
    /// Whether solving was asked for, so that the answer follows every edit.
    is_live: bool,
    /// Whether the piece is to hop along the answer once that is there.
    wants_walk: bool,
    awaited: Option<Ticket>,
    answer: AnswerState,
    brush: Option<Brush>,
}

#[derive(Default)]
enum AnswerState {
    #[default]
    NotAsked,
    Blocked(MissingMark),
    /// A worker is at it, and has taken this many steps.
    Solving(u64),
    Ready(Box<dyn Solution>),
}

impl Editing {
    /// It ends any other activity, and replaces the answer.
    pub fn edit(&mut self, edit: Edit, state: &mut AppState) -> Transition {
        let nothing_to_do = match edit {
            Edit::Undo => format!(
                "There is nothing to undo; {Forbid}, {MarkStart} and {MarkEnd} edit the board."
            ),
            _ => format!("There is nothing to redo; {Undo} undoes an edit."),
        };
        if state.document.edit(edit) {
            state.cursor.is_idle = false;
            return self.refresh(state);
        }
        state.inform(nothing_to_do);
        Transition::Stay
    }

    pub fn clear(&mut self, state: &mut AppState) -> Transition {
        *self = Self::default();
        state.extra = None;
        state.effects.push(Effect::StopSolving);
        Transition::Edit
    }

    fn switch_to(&mut self, puzzle: Puzzle, state: &mut AppState) -> Transition {
        (state.puzzle, state.extra) = (puzzle, None);
        self.refresh(state)
    }

    fn choose(&mut self, algorithm: Algorithm, state: &mut AppState) -> Transition {
        state.choose(algorithm);
        if self.is_live && state.puzzle.row().solves_by_choice {
            return self.refresh(state);
        }
        state.inform(format!(
            "The algorithm is now {}; {Watch} steps through it.",
            state.method().name()
        ));
        Transition::Edit
    }

    /// One run is judged between the marks, as far as there are any, and several between their own
    /// ends.
    pub fn check(&mut self, submission: Submission, state: &mut AppState) -> Transition {
        let board = state.board();
        let fixed = if submission.runs.len() == 1 { board.marks() } else { Marks::default() };
        let marks = |run| match Ends::of_run(run, fixed, board) {
            Ok(ends) if state.puzzle.has_ends() => ends.into(),
            _ => board.marks(),
        };
        let problems: Result<_, _> = submission
            .runs
            .iter()
            .map(marks)
            .map(|marks| state.puzzle_choice().pose(marks))
            .collect();
        self.clear(state);
        state.cursor.is_idle = true;
        self.request(Some(problems.map(|problems| Request::Check(problems, submission))), state)
    }

    /// Any answer is hidden first.
    pub fn play(&mut self, state: &mut AppState) -> Transition {
        let Some(game) = Playing::start(state) else { return Transition::Stay };
        self.clear(state);
        Transition::Begin(Box::new(game.evaluated(state)))
    }

    pub fn is_dragging(&self) -> bool {
        self.brush.is_some()
    }

    fn has_several_runs(&self) -> bool {
        matches!(&self.answer, AnswerState::Ready(solution) if solution.has_several_runs())
    }

    pub fn on_solved(
        &mut self,
        ticket: Ticket,
        mut solution: Box<dyn Solution>,
        state: &mut AppState,
    ) -> Transition {
        if self.awaited != Some(ticket) {
            return Transition::Stay;
        }
        solution.show(state.extra);
        self.answer = AnswerState::Ready(solution);
        if std::mem::take(&mut self.wants_walk) { self.walk(state) } else { Transition::Stay }
    }

    /// Drops the answer, and asks for the one that the board and the switches now call for.
    fn refresh(&mut self, state: &mut AppState) -> Transition {
        let (board, method) = (state.board(), state.solver());
        let request = match state.extra {
            _ if self.is_live => Some(
                state
                    .puzzle_choice()
                    .pose(board.marks())
                    .map(|problem| Request::Solve(problem, method)),
            ),
            Some(Extra::Distances) => {
                Some(board.start().map(Request::Distances).ok_or(MissingMark::Start))
            }
            _ => None,
        };
        self.request(request, state)
    }

    fn request(
        &mut self,
        request: Option<Result<Request, MissingMark>>,
        state: &mut AppState,
    ) -> Transition {
        (self.awaited, self.wants_walk) = (None, false);
        if let Some(Ok(request)) = request {
            state.was_helped = true;
            let job = Job { board: Arc::clone(state.document.board()), request };
            self.awaited = Some(state.effects.request(|ticket| Effect::Solve(ticket, job)));
            self.answer = AnswerState::Solving(0);
        } else {
            self.answer =
                request.and_then(Result::err).map_or(AnswerState::NotAsked, AnswerState::Blocked);
            state.effects.push(Effect::StopSolving);
        }
        Transition::Edit
    }

    fn solve(&mut self, state: &mut AppState) -> Transition {
        (self.is_live, state.cursor.is_idle) = (true, true);
        self.refresh(state)
    }

    fn toggle_mark(&mut self, is_start: bool, state: &mut AppState) -> Transition {
        let (mut marks, at) = (state.board().marks(), state.cursor.at);
        let mark = if is_start { &mut marks.start } else { &mut marks.end };
        *mark = Some(at).filter(|_| *mark != Some(at));
        match state.puzzle.row().marks {
            MarksUsed::Neither => {
                state.inform(format!(
                    "Marks play no part in this puzzle; {NextPuzzle} switches to another."
                ));
            }
            MarksUsed::Start if !is_start => {
                state.inform(format!(
                    "The end plays no part in this puzzle; {NextPuzzle} switches to another."
                ));
            }
            _ => {}
        }
        self.edit(Edit::Mark(marks), state)
    }

    fn toggle_closing(&mut self, state: &mut AppState) -> Transition {
        let was_open = state.tour_kind == TourKind::Open;
        state.tour_kind = if was_open { TourKind::Closed } else { TourKind::Open };
        self.refresh(state)
    }

    fn toggle_extra(&mut self, extra: Extra, state: &mut AppState) -> Transition {
        state.toggle(extra);
        match &mut self.answer {
            _ if extra == Extra::Proof && !self.is_live => return self.solve(state),
            _ if extra == Extra::Distances && !self.is_live => return self.refresh(state),
            AnswerState::Ready(solution) => solution.show(state.extra),
            _ => {}
        }
        Transition::Edit
    }

    fn browse(&mut self, direction: Direction, state: &mut AppState) -> Transition {
        match &mut self.answer {
            AnswerState::Ready(solution) if self.is_live || solution.has_several_runs() => {
                solution.browse(direction).unwrap_or_else(|reason| state.inform(reason));
            }
            _ if !self.is_live => return self.solve(state),
            _ => {}
        }
        Transition::Edit
    }

    /// Along the answer that is shown, which may be the user's own, and else along ours.
    fn walk(&mut self, state: &mut AppState) -> Transition {
        let shown = if let AnswerState::Ready(solution) = &self.answer {
            Some(solution.walk())
        } else {
            None
        };
        match shown {
            Some(Some(walk)) => return Transition::Begin(Box::new(Stepping::walking(walk, state))),
            Some(None) if self.is_live => state.inform("There is no move to make."),
            _ => {
                self.solve(state);
                self.wants_walk = true;
            }
        }
        Transition::Edit
    }

    /// The answer gives way to the run.
    fn begin(&mut self, run: Option<Stepping>, state: &mut AppState) -> Transition {
        let Some(run) = run else { return Transition::Stay };
        let codes = state.extra.filter(|&extra| extra == Extra::Codes);
        self.clear(state);
        state.extra = codes;
        Transition::Begin(Box::new(run))
    }

    fn invitation(state: &AppState) -> Caption {
        let row = state.puzzle.row();
        let editing = match row.marks {
            MarksUsed::Ends => format!("{MarkStart}, {MarkEnd} and {Forbid} mark squares"),
            MarksUsed::Start => {
                format!("{MarkStart} marks the start, and {Forbid} forbids a square")
            }
            MarksUsed::Neither => format!("{Forbid} forbids a square"),
        };
        let goal = (row.goal)(state.board().piece(), state.tour_kind);
        let is_first_screen = state.progress.scoreboard == Scoreboard::default()
            && state.document.origin().source == Some(Source::BuiltIn(BuiltIn::CLASSIC))
            && (state.puzzle, state.board().piece()) == (Puzzle::Path, Piece::KNIGHT);
        let text = match state.watched.as_ref().filter(|_| state.puzzle == Puzzle::Path) {
            Some(watched) => watched.status().unwrap_or_else(|| {
                format!("{Record} runs your search, and so does an edit; {Watch} shows ours.")
            }),
            None if is_first_screen => format!(
                "A knight hops two squares, then one sideways. {} opens a first challenge.",
                Command::NextChallenge
            ),
            None => format!("Find {goal}: {Play} to play, {Solve} to solve, {Watch} to watch."),
        };
        Caption::new(text).with_aside(format!("Arrows move; {editing}."))
    }
}

impl Activity for Editing {
    fn mode(&self) -> &'static str {
        if self.is_live { "LIVE" } else { "EDIT" }
    }

    fn view(&self, _: &AppState) -> View {
        if self.is_live { View::Answer } else { View::Board }
    }

    fn run(&mut self, command: Command, state: &mut AppState) -> Option<Transition> {
        use Command as C;
        Some(match command {
            C::MarkStart => self.toggle_mark(true, state),
            C::MarkEnd => self.toggle_mark(false, state),
            C::Forbid => self.edit(Edit::Toggle(state.cursor.at), state),
            C::Undo => self.edit(Edit::Undo, state),
            C::Redo => self.edit(Edit::Redo, state),
            C::ChoosePiece => ask(Picker::of_pieces(state.board().piece()), state),
            C::SetPiece(piece) if piece == state.board().piece() => Transition::Stay,
            C::SetPiece(piece) => self.edit(Edit::ChangePiece(piece), state),
            C::Describe => ask(Prompt::title(state.document.texts()), state),
            C::Check => ask(Prompt::answer(state.puzzle), state),
            C::NextPuzzle => self.switch_to(state.puzzle.next(), state),
            C::SetPuzzle(puzzle) if puzzle == state.puzzle => Transition::Stay,
            C::SetPuzzle(puzzle) => self.switch_to(puzzle, state),
            C::NextAlgorithm => self.choose(state.algorithm().next(), state),
            C::SetAlgorithm(algorithm) => self.choose(algorithm, state),
            C::Solve => self.solve(state),
            C::Browse(direction) if self.has_several_runs() => self.browse(direction, state),
            C::Browse(direction) => {
                with_extra(state, &[Extra::Alternatives], |_, state| self.browse(direction, state))
            }
            C::Hop => with_extra(state, &[Extra::Walk], |_, state| self.walk(state)),
            C::ShowNumbers => {
                with_extra(state, &[Extra::Distances, Extra::Codes], |extra, state| {
                    self.toggle_extra(extra, state)
                })
            }
            C::ShowProof => {
                with_extra(state, &[Extra::Proof], |extra, state| self.toggle_extra(extra, state))
            }
            C::ToggleClosed => {
                with_extra(state, &[Extra::Closing], |_, state| self.toggle_closing(state))
            }
            C::Back => {
                if self.is_solving() {
                    state.inform(format!("Cancelled; {Solve} solves again."));
                }
                state.cursor.is_idle = false;
                self.clear(state)
            }
            C::Watch => self.begin(Stepping::start(state, false), state),
            C::Run => self.begin(Stepping::start(state, false).map(Stepping::playing), state),
            C::Compare => self.begin(Stepping::start(state, true), state),
            C::Vary => {
                state.open_variations(false);
                Transition::Stay
            }
            C::Begin { is_race } => self.begin(Stepping::start(state, is_race), state),
            C::Predict => {
                self.begin(Stepping::start(state, false).map(|run| run.predicting(state)), state)
            }
            C::Play => self.play(state),
            C::Record if state.watched.is_some() => {
                state.puzzle = Puzzle::Path;
                state.record();
                self.clear(state)
            }
            _ => return None,
        })
    }

    fn on_pointer(&mut self, pointer: Pointer, state: &mut AppState) {
        let has_changed = match (pointer, &mut self.brush) {
            (Pointer::Press(square, button), brush) => {
                state.put_cursor(square);
                brush.insert(Brush::press(&mut state.document, square, button)).has_edited()
            }
            (Pointer::Drag(square), Some(brush)) => {
                state.put_cursor(square);
                brush.drag(&mut state.document, square)
            }
            (_, brush) => return *brush = None,
        };
        if has_changed {
            self.refresh(state);
        }
    }

    fn on_tick(&mut self, tick: Tick, _: &mut AppState) {
        if let (Tick::Solving(steps), AnswerState::Solving(taken)) = (tick, &mut self.answer) {
            *taken = steps;
        }
    }

    fn on_recorded(&mut self, recording: Arc<Recording>, state: &mut AppState) -> Transition {
        self.begin(Some(Stepping::recorded(recording, state)), state)
    }

    fn is_solving(&self) -> bool {
        matches!(self.answer, AnswerState::Solving(_))
    }

    fn frame(&self, _: usize, state: &AppState, view: Viewpoint) -> Frame {
        let bare_board = BareBoard { marks: state.puzzle.row().marks.of(state.board().marks()) };
        let scene: &dyn Scene = match &self.answer {
            AnswerState::Ready(solution) => &**solution,
            _ => &bare_board,
        };
        lesson::frame(state.board(), scene, state.extra, &view)
    }

    fn guide(&self, _: usize, state: &AppState, caption: &mut Caption) {
        *caption = match &self.answer {
            AnswerState::Ready(_) => return,
            AnswerState::NotAsked => Self::invitation(state),
            AnswerState::Blocked(missing) => Caption::new(advice_on(*missing)).toned(Tone::Pending),
            AnswerState::Solving(steps) => {
                Caption::new(format!("Solving… {} so far.", counted(steps, "step")))
                    .with_aside(format!("{Back} cancels."))
                    .toned(Tone::Pending)
            }
        };
    }

    fn sidebar(&self) -> Sidebar {
        Sidebar::Setup
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        use Command as C;
        let browsing =
            |what| Hint::new(&[Direction::Next, Direction::Previous].map(C::Browse), what);
        let for_extra = |extra: &Extra| match extra {
            Extra::Alternatives => browsing("paths"),
            Extra::Walk => C::Hop.hint("hop"),
            Extra::Distances => C::ShowNumbers.hint("distances"),
            Extra::Codes => C::ShowNumbers.hint("codes"),
            Extra::Proof => C::ShowProof.hint("proof"),
            Extra::Closing if state.tour_kind == TourKind::Open => C::ToggleClosed.hint("closed"),
            Extra::Closing => C::ToggleClosed.hint("open tour"),
        };
        let mut hints = Vec::from_iter(self.has_several_runs().then(|| browsing("runs")));
        hints.extend(state.watched.as_ref().map(|_| Record.hint("your search")));
        if self.is_live {
            hints.extend(state.puzzle.row().extras.iter().map(for_extra));
            hints.push(Watch.hint("watch"));
        } else {
            hints.extend([Play.hint("play"), Solve.hint("solve"), Watch.hint("watch")]);
            hints.extend(state.puzzle.has(Extra::Closing).then(|| for_extra(&Extra::Closing)));
        }
        hints.extend(state.document.has_unsaved_edits().then(|| C::Save.hint("save")));
        hints.extend(self.is_live.then(|| Back.hint("hide")));
        hints.extend([
            NextPuzzle.hint("puzzle"),
            C::OpenMenu.hint("open"),
            C::NextChallenge.hint("challenges"),
            C::CopyLink.hint("link"),
            C::NextAlgorithm.hint("algorithm"),
            C::Vary.hint("vary"),
            C::Check.hint("check"),
            C::Compare.hint("compare"),
            C::ChoosePiece.hint("piece"),
            Undo.hint("undo"),
            C::NewBoard.hint("new"),
            Hint::new(&[C::ZoomIn, C::ZoomOut], "zoom"),
        ]);
        hints
    }
}

/// Runs `then` with the first of `extras` that the puzzle has, or says which puzzle has one.
fn with_extra(
    state: &mut AppState,
    extras: &[Extra],
    then: impl FnOnce(Extra, &mut AppState) -> Transition,
) -> Transition {
    if let Some(&extra) = extras.iter().find(|&&extra| state.puzzle.has(extra)) {
        return then(extra, state);
    }
    let owners = Puzzle::ALL.into_iter().filter(|own| extras.iter().any(|&extra| own.has(extra)));
    let titles: Vec<_> = owners.map(|own| own.row().title).collect();
    state.inform(format!("That is for {}; {NextPuzzle} switches puzzle.", titles.join(" and ")));
    Transition::Stay
}

/// Whatever is going on stays until the dialog has settled something.
fn ask(dialog: impl Into<Dialog>, state: &mut AppState) -> Transition {
    state.open(dialog);
    Transition::Stay
}
