//! The judgement of all that a program printed: each run, and all that is stated about it.
//!
//! ```text
//! let submission = puzzle.read_answer(text, board, notation)?;
//! let review = Review::judge(board, iter::repeat(problem), submission, watch)?;
//! ```

use super::path::{Distances, Ends, MissingMark, Routes};
use super::placement::proof_sum;
use super::{Problem, Puzzle, Verdict};
use crate::board::{Board, Square};
use crate::claim::{Claim, ClaimedRun, Sought, StatedFigure, StatedSize, Submission, UnreadAnswer};
use crate::notation::{Namer, Notation};
use crate::text::{counted, excerpt, grouped};
use crate::watch::{Stopped, Watch};

impl Puzzle {
    /// Reads all that a program printed. Numeric squares are in `notation`.
    pub fn read_answer(
        self,
        text: &str,
        board: &Board,
        notation: Notation,
    ) -> Result<Submission, UnreadAnswer> {
        let sought = match self {
            Self::Path | Self::Tour => Sought::Path,
            Self::Placement => Sought::Placement,
        };
        Submission::read(text, board, sought, notation)
    }
}

impl Ends {
    /// What a run is judged between: the `fixed` ends, else those that it states, else its own
    /// first and last squares, else the board's marks.
    pub fn of_run(
        run: &ClaimedRun,
        fixed: Ends<Option<Square>>,
        board: &Board,
    ) -> Result<Self, MissingMark> {
        let (first, last) = run.claim.ends().unzip();
        let start = fixed.start.or(run.starts.first().copied()).or(first).or(board.start());
        let end = fixed.end.or(run.ends.first().copied()).or(last).or(board.end());
        Ok(Self { start: start.ok_or(MissingMark::Start)?, end: end.ok_or(MissingMark::End)? })
    }
}

/// A finding for each run.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    findings: Vec<Finding>,
}

impl Review {
    /// Judges each run as an answer to the next of `problems`, which has one for each.
    pub fn judge(
        board: &Board,
        problems: impl IntoIterator<Item = Problem>,
        submission: Submission,
        watch: &Watch,
    ) -> Result<Self, Stopped> {
        let mut findings = Vec::new();
        for (mut run, problem) in submission.runs.into_iter().zip(problems) {
            if let (Some((moves, paths)), Problem::Path(ends)) = (&submission.two_numbers, problem)
                && count_paths(board, ends, watch)? == *paths
                && run.claim.squares().last() != Some(&ends.end)
            {
                run.claim = usize::try_from(*moves).map_or(Claim::Nothing, Claim::Count);
            }
            findings.push(Finding::judge(board, problem, run, watch)?);
        }
        Ok(Self { findings })
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The run that speaks for them all: the first that is wrong, else undecided, else too poor,
    /// else the first.
    pub fn worst(&self) -> &Finding {
        let merit = |run: &&Finding| (run.is_legal(), !run.verdict.is_decided(), run.is_optimal());
        let worst = self.findings.iter().min_by_key(merit);
        worst.expect("a submission has a run")
    }

    /// How many of several runs are optimal.
    pub fn summary(&self) -> Option<String> {
        let optimal = self.findings.iter().filter(|run| run.is_optimal()).count();
        let runs = counted(self.findings.len(), "run");
        (self.findings.len() > 1).then(|| match self.findings.len() - optimal {
            0 => format!("All {runs} pass."),
            1 => format!("1 of {runs} fails."),
            failed => format!("{failed} of {runs} fail."),
        })
    }
}

fn count_paths(board: &Board, ends: Ends, watch: &Watch) -> Result<String, Stopped> {
    let distances = Distances::from(board, ends.start, watch)?;
    Ok(match Routes::to(ends.end, &distances, watch)? {
        Some(routes) => routes.tally(&routes.first(), watch)?.total.to_string(),
        None => "0".to_owned(),
    })
}

/// Something that a text states and its answer belies.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Discord {
    Start(Square),
    End(Square),
    /// `None` is "no path".
    Size(Option<usize>),
    /// What is said of the problem, and what is true of it.
    Figure(String),
}

impl Discord {
    fn of_figure(
        figure: &StatedFigure,
        verdict: &Verdict,
        board: &Board,
        watch: &Watch,
    ) -> Result<Option<Self>, Stopped> {
        let words = match (figure, verdict.problem) {
            (StatedFigure::Paths { count, is_all }, Problem::Path(ends)) => {
                let total = count_paths(board, ends, watch)?;
                let is_fewer = (count.len(), count) < (total.len(), &total);
                (*count != total && (*is_all || !is_fewer)).then(|| {
                    let stated = counted(count, "shortest path");
                    format!("{}, not {}", excerpt(&stated), excerpt(&grouped(total)))
                })
            }
            (StatedFigure::Proof(numbers), Problem::Placement) => {
                let (open, most) = (board.open_count(), verdict.best().unwrap_or(0));
                let sum = [open, open - most, most];
                let holds = match numbers.len() {
                    3 => *numbers == sum,
                    _ => numbers.iter().all(|number| sum.contains(number)),
                };
                (!holds).then(|| format!("another proof than {}", proof_sum(open, open - most)))
            }
            _ => None,
        };
        Ok(words.map(Self::Figure))
    }
}

/// The verdict on a run's answer, and whether the rest of the run agrees with that answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    /// It knows nothing of the rest of the run, so ask the finding whether the run is optimal.
    pub verdict: Verdict,
    /// In a path that is too long, the index of the square that the first wasted move lands on.
    pub wasted_move: Option<usize>,
    discord: Option<Discord>,
    is_start_left_out: bool,
}

impl Finding {
    fn judge(
        board: &Board,
        problem: Problem,
        mut run: ClaimedRun,
        watch: &Watch,
    ) -> Result<Self, Stopped> {
        let mut is_start_left_out = false;
        if let (Some(ends), Claim::Squares { squares, .. }) = (problem.ends(), &mut run.claim)
            && board.piece().move_between(ends.start, squares[0]).is_some()
        {
            squares.insert(0, ends.start);
            is_start_left_out = true;
        }
        let is_listed = !run.claim.squares().is_empty();
        let verdict = Verdict::judge(board, problem, run.claim, watch)?;

        let given = verdict.given();
        let agrees = |size: &&StatedSize| match size {
            StatedSize::NoPath => given == problem.rules().size(None),
            StatedSize::Length(squares) if is_listed && squares.checked_sub(1) == given => true,
            _ => size.number() == given,
        };
        let other = |stated: &[Square], own| stated.iter().copied().find(|&square| square != own);
        let mut discord = problem
            .ends()
            .and_then(|ends| {
                let start = other(&run.starts, ends.start).map(Discord::Start);
                start.or(other(&run.ends, ends.end).map(Discord::End))
            })
            .or(run
                .sizes
                .iter()
                .find(|size| !agrees(size))
                .map(|size| Discord::Size(size.number())));
        for figure in &run.figures {
            discord = discord.or(Discord::of_figure(figure, &verdict, board, watch)?);
        }

        let mut wasted_move = None;
        if let Some(ends) =
            problem.ends().filter(|_| is_listed && verdict.is_legal() && !verdict.is_optimal())
        {
            let distances = Distances::from(board, ends.end, watch)?;
            let left = |square| distances.to(board.layout().slot(square));
            let mut moves = verdict.claim.squares().windows(2);
            wasted_move = moves.position(|ends| left(ends[1]) >= left(ends[0])).map(|at| at + 1);
        }
        Ok(Self { verdict, wasted_move, discord, is_start_left_out })
    }

    pub fn is_legal(&self) -> bool {
        self.discord.is_none() && self.verdict.is_legal()
    }

    pub fn is_optimal(&self) -> bool {
        self.discord.is_none() && self.verdict.is_optimal()
    }

    pub fn reason(&self, namer: Namer) -> String {
        let stated = match self.discord.clone().filter(|_| self.verdict.fault().is_none()) {
            None => return self.verdict.reason(namer),
            Some(Discord::Start(square)) => format!("that it starts on {}", namer.name(square)),
            Some(Discord::End(square)) => format!("that it ends on {}", namer.name(square)),
            Some(Discord::Figure(words)) => words,
            Some(Discord::Size(None)) => "that there is none".to_owned(),
            Some(Discord::Size(Some(size))) => match self.verdict.problem {
                Problem::Path(_) | Problem::Tour(_) => counted(size, "move"),
                Problem::Placement => namer.piece().counted(size),
            },
        };
        format!("wrong, as the text says {stated}")
    }

    /// What was judged and the reason, then what else there is to know.
    pub fn sentence(&self, namer: Namer) -> String {
        let subject = self.verdict.problem.rules().subject(self.verdict.given(), namer);
        let mut sentences = vec![match self.discord {
            None => self.verdict.sentence(namer),
            Some(_) => format!("{subject}: {}.", self.reason(namer)),
        }];
        let name = |index: usize| namer.name(self.verdict.claim.squares()[index]);
        if self.is_start_left_out {
            sentences.push(format!("The answer leaves out the start, {}.", name(0)));
        }
        if let Some(index) = self.wasted_move {
            let (from, to) = (name(index - 1), name(index));
            sentences.push(format!("The first wasted move is {from} to {to} (move {index})."));
        }
        sentences.join(" ")
    }
}
