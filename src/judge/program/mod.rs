//! A student's program as it is: a file or a folder, with the way in that was found.

mod calls;
mod entry;
mod folder;
mod record;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::case::TestCase;
use super::choices::CaseChoices;
use super::conventions::better_convention;
use super::error::TestError;
use super::evidence::Hint;
use super::result::CaseResult;
use super::runner::TestRunner;
use super::source::Source;
use super::template::CommandTemplate;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::notation::Notation;
use crate::puzzle::path::Ends;
use crate::puzzle::{Problem, Variation};
use crate::store::shown;
use crate::trace::{self, FaultKind, Trace};
pub use folder::{hand_ins, is_program};
pub use record::remarks;

/// So many cases tell whether a program counts in another way.
const SAMPLE: usize = 24;

/// The `given` template, with the file to run and the way to give it a case.
pub fn open(
    path: &Path,
    given: &CommandTemplate,
    runner: &TestRunner,
) -> Result<CommandTemplate, TestError> {
    let entry = if path.is_dir() {
        folder::find_in(path, given, runner)?
    } else {
        entry::find(Source::open(path, runner.cancel)?, given, runner)?
    };
    Ok(entry.template)
}

/// One that finds paths, to be watched.
pub struct Program {
    file: PathBuf,
    given: CommandTemplate,
    /// The file's content, and the way in that was found for it.
    opened: Mutex<Option<(Vec<u8>, CommandTemplate)>>,
}

impl Program {
    pub fn new(file: &Path, given: CommandTemplate) -> Result<Self, TestError> {
        given.check().map_err(TestError::refusal)?;
        Ok(Self { file: file.to_owned(), given, opened: Mutex::default() })
    }

    /// Runs the file as it is now.
    pub fn record(&self, board: &Board, ends: Ends, cancel: &Cancel) -> Result<Trace, TestError> {
        let choices = only_on(board);
        let runner = TestRunner::usual(&choices, cancel);
        let case = TestCase { board: board.clone().into(), problem: Problem::Path(ends) };
        let template = self.template(&runner)?;
        let trace = record::record(&runner, &template, &case, ends)?;
        // To count from 1 looks like a wrong test for the edge.
        let review = trace::review(&trace, board, ends, Variation::default(), template.notation);
        let kind = review.ok().and_then(|own| Some(own.fault?.kind));
        if matches!(kind, Some(FaultKind::LeftOut | FaultKind::OffBoard)) {
            let cases = choices.cases(&template).map_err(TestError::refusal)?;
            self.sample(&runner, &template, &cases, &[Notation::Rc])?;
        }
        Ok(trace)
    }

    /// The ends of the simplest case that `test` fails.
    pub fn smallest_failure(
        &self,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<Option<Ends>, TestError> {
        let choices = only_on(board);
        let runner = TestRunner::usual(&choices, cancel);
        let template = self.template(&runner)?;
        let cases = choices.cases(&template).map_err(TestError::refusal)?;
        let (template, mut results) = self.sample(&runner, &template, &cases, &Notation::ALL)?;
        let smallest = |results: &[CaseResult]| {
            let failed = results.iter().filter(|own| !own.is_passed());
            failed.min_by_key(|own| own.complexity()).map(|own| own.case.clone())
        };
        // Only a case with fewer moves could take its place.
        let moves = |case: &TestCase| case.best().unwrap_or(usize::MAX);
        let most = smallest(&results).as_ref().map(moves);
        let rest =
            cases.iter().skip(SAMPLE).filter(|case| most.is_none_or(|most| moves(case) < most));
        results.extend(runner.results(&template, &rest.cloned().collect::<Vec<_>>(), || ())?.1);
        Ok(smallest(&results).and_then(|case| case.problem.ends()))
    }

    /// Runs the first cases. A program that only counts in another of the `notations` is refused,
    /// since its search would be blamed for that.
    fn sample(
        &self,
        runner: &TestRunner,
        template: &CommandTemplate,
        cases: &[TestCase],
        notations: &[Notation],
    ) -> Result<(CommandTemplate, Vec<CaseResult>), TestError> {
        let first = &cases[..cases.len().min(SAMPLE)];
        let (template, results) = runner.results(template, first, || ())?;
        let Some(Hint { sign, advice, .. }) =
            better_convention(runner, &template, &results, notations)?
        else {
            return Ok((template, results));
        };
        let cause = format!("{} needs a flag to be watched", shown(&self.file));
        Err(TestError::Refused { cause, details: format!("{sign} {advice}") })
    }

    fn template(&self, runner: &TestRunner) -> Result<CommandTemplate, TestError> {
        let content = fs::read(&self.file).unwrap_or_default();
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        let template = match opened.take().filter(|(old, _)| *old == content) {
            Some((_, template)) => template,
            None => open(&self.file, &self.given, runner)?,
        };
        *opened = Some((content, template.clone()));
        Ok(template)
    }
}

fn only_on(board: &Board) -> CaseChoices {
    CaseChoices { is_fixed: true, ..CaseChoices::on(board.clone()) }
}
