//! The judgement of all that a program printed: each run, and all that is stated about it.

use super::agreement::disagreement;
use super::path::{Distances, Ends, MissingMark};
use super::remarks::TourRemark;
use super::tour::TourSpec;
use super::{Fault, Problem, Puzzle, Verdict};
use crate::answer::{AnswerKind, Claim, ClaimedRun, Context, Part, Said, Submission, UnreadAnswer};
use crate::board::{Board, Marks};
use crate::cancel::{Cancel, Stopped};
use crate::notation::{Namer, Notation, Written};
use crate::platform::NOTATION_FLAG;
use crate::text::{counted, excerpt};

impl Puzzle {
    /// Reads all that a program printed. Numeric squares are in `notation`.
    pub fn read_answer(
        self,
        text: &str,
        board: &Board,
        notation: Notation,
    ) -> Result<Submission, UnreadAnswer> {
        self.read_answer_after(None, text, board, notation)
    }

    /// The same, or only what follows the last `marker`.
    pub fn read_answer_after(
        self,
        marker: Option<&str>,
        text: &str,
        board: &Board,
        notation: Notation,
    ) -> Result<Submission, UnreadAnswer> {
        let kind = match self {
            Self::Path => AnswerKind::Path,
            Self::Tour => AnswerKind::Tour,
            Self::Placement => AnswerKind::Placement,
        };
        Submission::read(text, Context { board, kind, notation, marker })
    }
}

impl Ends {
    /// What a run is judged between: the `fixed` ends, else those that it states, else its own
    /// first and last squares, else the board's marks.
    pub fn of_run(run: &ClaimedRun, fixed: Marks, board: &Board) -> Result<Self, MissingMark> {
        let (first, last) = run.claim.ends().unzip();
        let [stated_start, stated_end] = run.stated_ends();
        let start = fixed.start.or(stated_start).or(first).or(board.start());
        let end = fixed.end.or(stated_end).or(last).or(board.end());
        Self::marked(Marks { start, end })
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
        mut submission: Submission,
        cancel: &Cancel,
    ) -> Result<Self, Stopped> {
        let mut findings = Vec::new();
        let count = submission.runs.len();
        let readings: Vec<_> = (0..count).map(|run| submission.reading(run)).collect();
        let runs = std::mem::take(&mut submission.runs);
        for ((mut run, problem), reading) in runs.into_iter().zip(problems).zip(readings) {
            if let (Some((moves, paths)), Problem::Path(ends)) = (&submission.two_numbers, problem)
                && ends.count(board, cancel)?.to_string() == *paths
                && run.claim.squares().last() != Some(&ends.end)
            {
                run.claim = usize::try_from(*moves).map_or(Claim::Nothing, Claim::Count);
            }
            // Among several, a count between other ends answers another question.
            let (asked, stated) = (problem.marks(), run.stated_ends());
            let is_asked = [asked.start, asked.end]
                .iter()
                .zip(stated)
                .all(|(&asked, own)| own.is_none() || own == asked);
            run.is_certain &= count == 1 || is_asked || !run.claim.squares().is_empty();
            findings.push(Finding::judge(board, problem, run, reading, &submission, cancel)?);
        }
        Ok(Self { findings })
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The run that speaks for them all: the first that is in doubt, else wrong, else undecided,
    /// else too poor, else the first.
    pub fn worst(&self) -> &Finding {
        let merit = |run: &&Finding| {
            (run.doubt.is_none(), run.is_legal(), !run.verdict.is_decided(), run.is_optimal())
        };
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

fn first_wasted_move(
    verdict: &Verdict,
    board: &Board,
    cancel: &Cancel,
) -> Result<Option<usize>, Stopped> {
    let squares = verdict.claim.squares();
    let is_too_long = !squares.is_empty() && verdict.is_legal() && !verdict.is_optimal();
    let Some(ends) = verdict.problem.ends().filter(|_| is_too_long) else { return Ok(None) };
    let distances = Distances::measure(board, ends.end, cancel)?;
    let left = |square| distances.moves_to(square);
    Ok(squares.windows(2).position(|ends| left(ends[1]) >= left(ends[0])).map(|at| at + 1))
}

/// The verdict on a run's answer, and whether the rest of the run agrees with that answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    /// It knows nothing of the rest of the run, so ask the finding whether the run is optimal.
    pub verdict: Verdict,
    /// In a path that is too long, the index of the square that the first wasted move lands on.
    pub wasted_move: Option<usize>,
    /// Why there is no telling whether the run is right, if the fault is the text's.
    pub doubt: Option<String>,
    /// Which part of the text was taken as the answer, unless that is all of it.
    pub reading: Option<String>,
    /// What the text states for certain and its answer belies, and perhaps what is true.
    contradiction: Option<(Said, String)>,
    is_start_left_out: bool,
    remark: Option<TourRemark>,
}

impl Finding {
    fn judge(
        board: &Board,
        mut problem: Problem,
        mut run: ClaimedRun,
        mut reading: Option<String>,
        submission: &Submission,
        cancel: &Cancel,
    ) -> Result<Self, Stopped> {
        let may_be_rows_first =
            submission.read_in == Notation::Chess && problem.marks().start.is_none();
        // Where no start is asked for, one that the text states counts.
        if let Problem::Tour(spec) = problem {
            problem =
                Problem::Tour(TourSpec { start: spec.start.or(run.stated_ends()[0]), ..spec });
        }
        let is_tour = matches!(problem, Problem::Tour(_));
        let mut is_start_left_out = false;
        if let (Some(start), Claim::Squares { squares, .. }) =
            (problem.marks().start, &mut run.claim)
            && !(is_tour && run.grid.is_some())
            && board.piece().move_between(start, squares[0]).is_some()
            && !squares.contains(&start)
        {
            run.statements.retain(|own| own.said != Said::Length(squares.len()));
            squares.insert(0, start);
            is_start_left_out = true;
        }
        let mut verdict = Verdict::judge(board, problem, run.claim, cancel)?;
        // A program that rightly finds no tour may show how far it got.
        if matches!(verdict.fault(), Some(Fault::Missed { .. } | Fault::Unclosed { .. }))
            && verdict.best().is_none()
            && run.statements.iter().any(|own| own.said == Said::Nothing && own.is_certain)
        {
            verdict = Verdict::judge(board, problem, Claim::Nothing, cancel)?;
            is_start_left_out = false;
        }

        let mut disagreeing = Vec::new();
        for statement in &run.statements {
            disagreeing.extend(
                disagreement(&statement.said, &verdict, board, cancel)?
                    .map(|truth| (statement, truth)),
            );
        }
        // Doubt spreads along a line: if b3 is no end, `Distance to b3: 1` counts something else.
        let is_certain = |own: &Part| {
            disagreeing.iter().all(|other| other.0.lines != own.lines || other.0.is_certain)
        };
        let contradiction = disagreeing.iter().find(|(own, _)| is_certain(own));
        let contradiction = contradiction.map(|(own, truth)| (own.said.clone(), truth.clone()));
        // What is wrong for certain stays so, unless something beside it may belong to it.
        let is_wrong = contradiction.is_some() || !verdict.is_optimal();
        let may_belong = |own: &Part| match own.said {
            Said::Number(_) => verdict.fault().is_some() && own.lines == run.lines,
            ref said => matches!(said, Said::Square(_) | Said::Start(_)),
        };
        let matters = |own: &&Part| !is_certain(own) && (!is_wrong || may_belong(own));
        let is_below = |own: &&Part| {
            let first_line = run.lines[1] + usize::from(is_wrong);
            submission.is_marked && own.lines[0] >= first_line && own.said != Said::GivesUp
        };
        let (below, doubtful): (Vec<_>, Vec<_>) =
            disagreeing.iter().map(|(own, _)| *own).filter(matters).partition(is_below);
        if let (Some(reading), [first, rest @ ..]) = (&mut reading, &below[..]) {
            let more = if rest.is_empty() { "" } else { " and more" };
            reading.extend([" Passed over after it: '", &first.quote, "'", more, "."]);
        }
        let remark = is_tour.then(|| TourRemark::on(&verdict, run.grid, board)).flatten();
        let numeric_start = run.statements.iter().find(|own| {
            matches!(own.said, Said::Start(_)) && own.spelling.is_some_and(Written::is_numeric)
        });
        let doubt = match doubtful.first() {
            _ if !run.is_certain && !verdict.is_optimal() => {
                let reason = verdict.reason(Notation::Chess.on(board));
                Some(format!("'{}' may not be the answer, and would be {reason}", run.quote))
            }
            Some(own) => Some(format!(
                "'{}' may disagree with the answer, or be about something else",
                own.quote
            )),
            None => numeric_start
                .filter(|_| may_be_rows_first && matches!(remark, Some(TourRemark::Turned(_))))
                .map(|own| {
                    format!(
                        "the start '{}' fits the grid only another way up; name its {NOTATION_FLAG}",
                        own.quote
                    )
                }),
        };
        let wasted_move = first_wasted_move(&verdict, board, cancel)?;
        Ok(Self { verdict, wasted_move, doubt, reading, contradiction, is_start_left_out, remark })
    }

    fn is_agreed(&self) -> bool {
        self.contradiction.is_none() && self.doubt.is_none()
    }

    pub fn is_legal(&self) -> bool {
        self.is_agreed() && self.verdict.is_legal()
    }

    pub fn is_optimal(&self) -> bool {
        self.is_agreed() && self.verdict.is_optimal()
    }

    pub fn reason(&self, namer: Namer) -> String {
        let Some((said, truth)) =
            self.contradiction.as_ref().filter(|_| self.verdict.fault().is_none())
        else {
            return self.verdict.reason(namer);
        };
        let stated = match (said, self.verdict.problem) {
            (&Said::Start(Written::Chess(at)), _) => {
                format!("that it starts on {}", namer.name(at))
            }
            (&Said::End(Written::Chess(at)), _) => format!("that it ends on {}", namer.name(at)),
            (Said::Closed, _) => "that it is closed".to_owned(),
            (Said::Paths(count, _), _) => {
                format!("{}, not {}", excerpt(&counted(count, "shortest path")), excerpt(truth))
            }
            (Said::Proof(_), _) => format!("another proof than {truth}"),
            (Said::Length(number), Problem::Tour(_)) => counted(number, "square"),
            (&Said::Count(size), Problem::Placement) => namer.piece().counted(size),
            (Said::Count(size) | Said::Length(size), _) => counted(size, "move"),
            _ => "that there is none".to_owned(),
        };
        format!("wrong, as the text says {stated}")
    }

    /// What was judged and the reason, then what else there is to know.
    pub fn sentence(&self, namer: Namer) -> String {
        if let Some(doubt) = &self.doubt {
            return format!("It cannot be judged: {doubt}.");
        }
        let Verdict { problem, claim, .. } = &self.verdict;
        // What is illegal is not to be called a tour.
        let subject = if matches!(problem, Problem::Tour(_)) && self.verdict.fault().is_some() {
            counted(claim.squares().len(), "square")
        } else {
            problem.rules().subject(self.verdict.given(), namer)
        };
        let mut sentences = vec![format!("{subject}: {}.", self.reason(namer))];
        let name = |index: usize| namer.name(claim.squares()[index]);
        if self.is_start_left_out {
            sentences.push(format!("The answer leaves out the start, {}.", name(0)));
        }
        if let Some(index) = self.wasted_move {
            let (from, to) = (name(index - 1), name(index));
            sentences.push(format!("The first wasted move is {from} to {to} (move {index})."));
        }
        sentences.extend(self.remark.iter().map(|remark| remark.sentence(namer)));
        sentences.join(" ")
    }
}
