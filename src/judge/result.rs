//! What came of one case. It is small, however much was printed.

use std::collections::HashMap;
use std::iter;
use std::time::Duration;

use super::case::TestCase;
use super::failure::FailureKind;
use super::run::{Limits, Termination};
use super::source::LoaderReport;
use super::template::CommandTemplate;
use crate::answer::{Claim, Part, WAY_OUT};
use crate::board::Square;
use crate::cancel::uncancellable;
use crate::notation::{Namer, Notation};
use crate::puzzle::{Fault, Finding, Problem, Review};
use crate::text::grouped;
use crate::trace;

/// Of each stream.
const KEPT_CHARACTERS: usize = 2000;
const MOST_KEPT_SQUARES: usize = 10_000;

/// A run that is yet to be judged.
pub struct Outcome {
    pub termination: Termination,
    pub time: Duration,
    pub limits: Limits,
    pub printed: String,
    pub complained: String,
    /// If a function was called.
    pub report: Option<LoaderReport>,
}

#[derive(Debug, Clone)]
pub struct CaseResult {
    pub case: TestCase,
    pub best: Option<usize>,
    pub failure: Option<FailureKind>,
    /// One or more sentences.
    pub reason: String,
    /// The start of its standard output, or of what it returned.
    pub printed: String,
    pub is_returned: bool,
    pub time: Duration,
    /// The end of its standard error.
    pub complained: String,
    /// There is none after a crash or the like.
    pub answer: Option<JudgedAnswer>,
    /// Whether what it printed would pass, however it ended.
    pub printed_the_best: bool,
    /// That of its answer.
    pub notation: Notation,
}

/// The worst run of a text.
#[derive(Debug, Clone)]
pub struct JudgedAnswer {
    pub finding: Finding,
    /// As they were printed, without a start that was left out.
    pub squares: Vec<Square>,
    /// The count that the text states.
    pub count: Option<usize>,
    pub runs: usize,
    notation: Option<Notation>,
}

impl JudgedAnswer {
    /// A banner is set aside only if the whole is unclear, since a program that always states the
    /// same count is wrong.
    fn of(text: &str, case: &TestCase, template: &CommandTemplate) -> Result<Self, String> {
        let whole = Self::of_all(text, case, template);
        match template.banner.strip(text) {
            Some(rest) if !whole.as_ref().is_ok_and(|own| own.runs == 1) => {
                Self::of_all(&rest, case, template).or(whole)
            }
            _ => whole,
        }
    }

    /// Unlike a list of all the board's squares, or of the moves from one.
    fn looks_like_a_path(&self, case: &TestCase) -> bool {
        let Some(ends) = case.problem.ends() else { return true };
        let is_an_end = |at: Option<&Square>| at == Some(&ends.start) || at == Some(&ends.end);
        (is_an_end(self.squares.first()) || is_an_end(self.squares.last()))
            && self.squares.len() < case.board.layout().area()
    }

    fn of_all(text: &str, case: &TestCase, template: &CommandTemplate) -> Result<Self, String> {
        let marker = template.after.as_deref();
        let submission =
            template.puzzle.read_answer_after(marker, text, &case.board, template.notation);
        let submission = submission.map_err(|error| error.to_string())?;
        let (runs, notation) = (submission.runs.clone(), submission.notation);
        let problems = iter::repeat(case.problem);
        let review =
            uncancellable(|cancel| Review::judge(&case.board, problems, submission, cancel));
        let finding = review.worst().clone();
        if let Some(doubt) = finding.doubt {
            return Err(doubt);
        }
        let worst = &runs[review.findings().iter().position(|own| *own == finding).unwrap_or(0)];
        Ok(Self {
            finding,
            squares: worst.claim.squares().to_vec(),
            count: worst.statements.iter().filter(|own| own.is_certain).find_map(Part::number),
            runs: runs.len(),
            notation,
        })
    }
}

impl Outcome {
    /// The text that has its answer, what that says, and whether it was returned. That is what a
    /// call printed, or else what it returned, or a printed count with a returned path.
    pub fn answer(
        &self,
        case: &TestCase,
        template: &CommandTemplate,
    ) -> (String, Result<JudgedAnswer, String>, bool) {
        let whole = trace::without_lines(&self.printed, &case.board, template.notation);
        let whole = whole.unwrap_or_else(|| self.printed.clone());
        let printed = match self.termination {
            Termination::Exited(_) => whole.clone(),
            _ => without_its_loop(&whole),
        };
        let read = JudgedAnswer::of(&printed, case, template);
        let is_silent = printed.trim().is_empty();
        let has_returned = matches!(self.termination, Termination::Exited(own) if own.success());
        let returned =
            match self.report.as_ref().filter(|_| has_returned).map(LoaderReport::returned) {
                Some(None) if is_silent && case.best().is_none() => "none".to_owned(),
                Some(Some(returned)) => returned,
                _ => return (whole, read, false),
            };
        let plain = CommandTemplate { after: None, ..template.clone() };
        let data = JudgedAnswer::of_all(&returned, case, &plain);
        let is_path = |own: &JudgedAnswer| match own.squares.len() {
            1 => own.finding.is_optimal(),
            length => length > 1,
        };
        let has_path = data.as_ref().is_ok_and(is_path);
        let is_passed_over = match &read {
            Err(_) => {
                is_silent || data.as_ref().is_ok_and(|own| !has_path || own.looks_like_a_path(case))
            }
            Ok(own) if own.squares.is_empty() => has_path && own.finding.is_optimal(),
            Ok(own) => has_path && !own.looks_like_a_path(case),
        };
        if !is_passed_over {
            return (printed, read, false);
        }
        // Its other output does not excuse a wrong count, unless that counts something else.
        let above_path =
            |text: &str| JudgedAnswer::of_all(&format!("{text}\n{returned}"), case, &plain);
        let is_wrong = |&(moves, line): &(i64, &str)| {
            usize::try_from(moves).ok() != case.best()
                && !above_path(line).is_ok_and(|own| own.finding.is_optimal())
        };
        let stated = stated_moves(&printed).filter(|_| has_path && template.puzzle.has_ends());
        match stated.filter(is_wrong) {
            Some((moves, _)) => (printed, above_path(&format!("{moves} moves")), false),
            None => (returned, data, true),
        }
    }

    /// What is wrong with the way it ended.
    pub fn mishap(&self, says_none: bool) -> Option<(FailureKind, String)> {
        Some(match self.termination {
            Termination::Exited(status) => match status.code() {
                Some(code) if code == 0 || says_none => return None,
                Some(_) if self.report.is_some() => {
                    (FailureKind::Crash, "The call ended with an error.".to_owned())
                }
                Some(code) => (FailureKind::Crash, format!("It ended with exit code {code}.")),
                None => (
                    FailureKind::Crash,
                    format!("It was ended by {status}.").replace("signal:", "signal"),
                ),
            },
            Termination::Flooded => {
                let bytes = grouped(self.limits.bytes);
                (FailureKind::Flood, format!("It printed more than {bytes} bytes."))
            }
            Termination::OutOfTime | Termination::Cancelled => (
                FailureKind::Timeout,
                format!("It had not ended after {} s.", self.limits.time.as_secs_f64()),
            ),
        })
    }
}

/// The count in `3 moves` or `Moves: 3` with its line, if the text has one such. The reader of answers
/// cannot be asked, as it refuses the text around it.
fn stated_moves(printed: &str) -> Option<(i64, &str)> {
    let mut counts = printed.lines().flat_map(|line| {
        let text = line.to_lowercase();
        let words: Vec<_> = text.split_whitespace().collect();
        let before = words.windows(2).filter(|two| two[1].starts_with("move")).map(|two| two[0]);
        let after = text.strip_prefix("moves:").and_then(|rest| rest.split_whitespace().next());
        before
            .chain(after)
            .filter_map(|count| Some((count.parse().ok()?, line)))
            .collect::<Vec<_>>()
    });
    counts.next().filter(|_| counts.next().is_none())
}

/// The first lines, but for those that it prints over and over, as a menu at the end of its input does.
fn without_its_loop(printed: &str) -> String {
    const MOST_LINES: usize = 1000;
    const MOST_REPEATS: usize = 20;
    let lines = printed.split_inclusive('\n').take(MOST_LINES);
    let mut counts = HashMap::<_, usize>::new();
    lines.clone().for_each(|line| *counts.entry(line).or_default() += 1);
    lines.filter(|line| counts[line] <= MOST_REPEATS && line.len() <= KEPT_CHARACTERS).collect()
}

impl CaseResult {
    pub fn judge(case: &TestCase, outcome: &Outcome, template: &CommandTemplate) -> Self {
        let (printed, read, is_returned) = outcome.answer(case, template);
        let complained = &outcome.complained;
        let answer = read.as_ref().ok();
        let notation = answer.and_then(|own| own.notation).unwrap_or(template.notation);
        // Many programs, ours too, say "no path" with an exit code.
        let says_none = complained.trim().is_empty()
            && answer.is_some_and(|own| own.finding.verdict.claim == Claim::Nothing);
        let mishap = outcome.mishap(says_none);
        let is_kept = |own: &JudgedAnswer| {
            let most = MOST_KEPT_SQUARES.min(4 * case.board.layout().area() + 64);
            mishap.is_none() && own.squares.len() <= most
        };
        let (failure, reason) = match (mishap.clone(), &read) {
            (Some((kind, reason)), _) => (Some(kind), reason),
            _ if printed.trim().is_empty() && outcome.report.is_some() => {
                (Some(FailureKind::NoOutput), "It printed and returned nothing.".to_owned())
            }
            _ if printed.trim().is_empty() => {
                (Some(FailureKind::NoOutput), "It printed nothing on standard output.".to_owned())
            }
            (_, Err(error)) => {
                (Some(FailureKind::Unreadable), format!("It cannot be judged: {error}. {WAY_OUT}"))
            }
            (_, Ok(own)) => {
                (FailureKind::of(&own.finding), own.finding.sentence(notation.on(&case.board)))
            }
        };
        let skipped = complained.chars().count().saturating_sub(KEPT_CHARACTERS);
        Self {
            case: case.clone(),
            best: answer.map_or_else(|| case.best(), |own| own.finding.verdict.best()),
            failure,
            reason,
            printed: printed.chars().take(KEPT_CHARACTERS).collect(),
            is_returned,
            time: outcome.time,
            complained: complained.chars().skip(skipped).collect(),
            printed_the_best: answer.is_some_and(|own| own.finding.is_optimal()),
            answer: read.ok().filter(is_kept),
            notation,
        }
    }

    pub fn is_passed(&self) -> bool {
        self.failure.is_none()
    }

    /// Whether it fails for printing something else than one answer.
    pub fn is_unclear(&self) -> bool {
        let has_several = self.answer.as_ref().is_some_and(|answer| answer.runs > 1);
        self.failure == Some(FailureKind::Unreadable) || (has_several && !self.is_passed())
    }

    pub fn namer(&self) -> Namer {
        self.notation.on(&self.case.board)
    }

    pub fn squares(&self) -> &[Square] {
        self.answer.as_ref().map_or(&[], |answer| &answer.squares)
    }

    /// Which part of what it printed was taken as the answer, unless that is all of it.
    pub fn reading(&self) -> Option<&str> {
        self.answer.as_ref()?.finding.reading.as_deref()
    }

    pub fn fault(&self) -> Option<Fault> {
        self.answer.as_ref()?.finding.verdict.fault()
    }

    /// The moves or pieces of its answer.
    pub fn given(&self) -> Option<usize> {
        self.answer.as_ref()?.finding.verdict.given()
    }

    /// Whether its answer would be right in another case.
    pub fn is_best_for(&self, other: &TestCase) -> bool {
        match self.squares() {
            [] => self.answer.is_some() && self.given() == other.best(),
            squares => other.is_best(squares),
        }
    }

    /// The least is the easiest to think about.
    pub fn complexity(&self) -> impl Ord + use<> {
        let (area, open) = (self.case.board.layout().area(), self.case.board.open_count());
        let best = self.best.unwrap_or(usize::MAX);
        match self.case.problem {
            // A mistake is best seen beside a tour, and holes make that shorter.
            Problem::Tour(_) => (self.best < Some(1), area, open, best),
            Problem::Path(_) | Problem::Placement => (false, area, area - open, best),
        }
    }
}
