//! Runs the cases in parallel, to a report that does not depend on which ended first.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::banner::Banner;
use super::case::TestCase;
use super::choices::CaseChoices;
use super::error::TestError;
use super::failure::FailureKind;
use super::result::{CaseResult, Outcome};
use super::run::{Invocation, Limits, Termination, execute, is_suspending, unsuspended};
use super::template::{BOARD_FILE, CommandTemplate, Filled};
use crate::cancel::Cancel;
use crate::format::decode;

/// For a case, unless the user gives another.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct TestRunner<'a> {
    pub choices: &'a CaseChoices,
    pub time_limit: Duration,
    pub jobs: usize,
    pub cancel: &'a Cancel,
}

impl<'a> TestRunner<'a> {
    pub fn usual(choices: &'a CaseChoices, cancel: &'a Cancel) -> Self {
        let jobs = thread::available_parallelism().map_or(1, usize::from);
        Self { choices, time_limit: TIME_LIMIT, jobs, cancel }
    }

    /// With the template that knows the program's banner. Output that is unclear with that banner
    /// is judged without it.
    pub fn results(
        &self,
        template: &CommandTemplate,
        cases: &[TestCase],
        tick: impl Fn(),
    ) -> Result<(CommandTemplate, Vec<CaseResult>), TestError> {
        let mut results = self.run_all(template, cases, tick)?;
        let ended = results.iter().filter(|own| own.answer.is_some() || own.is_unclear());
        let banner = Banner::of(ended.map(|own| own.printed.as_str()));
        let template = CommandTemplate { banner, ..template.clone() };
        let may_change = |own: &&mut CaseResult| {
            own.is_unclear() && template.banner.strip(&own.printed).is_some()
        };
        let unclear: Vec<_> = results.iter_mut().filter(may_change).collect();
        let cases: Vec<_> = unclear.iter().map(|own| own.case.clone()).collect();
        for (result, again) in unclear.into_iter().zip(self.run_all(&template, &cases, || ())?) {
            *result = again;
        }
        Ok((template, results))
    }

    /// In the order of the cases, up to the one at which the program is given up.
    fn run_all(
        &self,
        template: &CommandTemplate,
        cases: &[TestCase],
        tick: impl Fn(),
    ) -> Result<Vec<CaseResult>, TestError> {
        let (next, round) = (AtomicUsize::new(0), Cancel::default());
        let (sender, finished) = mpsc::channel();
        let work = |sender: mpsc::Sender<_>| loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(case) = cases.get(index).filter(|_| round.report(0).is_ok()) else { return };
            let outcome = self.outcome(template, case, 0, &round);
            sender.send((index, outcome.map(|own| CaseResult::judge(case, &own, template)))).ok();
        };
        thread::scope(|scope| {
            for sender in vec![sender; self.jobs.min(cases.len())] {
                scope.spawn(move || work(sender));
            }
            let results = in_order(finished.into_iter().inspect(|_| tick()));
            round.stop();
            results
        })
    }

    /// For ways of running a program that may well be wrong, and so make it loop.
    pub fn impatient(self) -> Self {
        Self { time_limit: self.time_limit / 2, ..self }
    }

    pub fn run(
        &self,
        template: &CommandTemplate,
        case: &TestCase,
    ) -> Result<CaseResult, TestError> {
        Ok(CaseResult::judge(case, &self.outcome(template, case, 0, self.cancel)?, template))
    }

    /// A loader records up to `most_records` uses of the program's containers.
    pub fn outcome(
        &self,
        template: &CommandTemplate,
        case: &TestCase,
        most_records: usize,
        round: &Cancel,
    ) -> Result<Outcome, TestError> {
        let is_cancelled =
            || is_suspending() || self.cancel.report(0).and(round.report(0)).is_err();
        let write_board = || {
            let mut file =
                tempfile::Builder::new().prefix("knightlab-").suffix(".txt").tempfile()?;
            file.write_all(template.board_text(case).as_bytes())?;
            io::Result::Ok(file.into_temp_path())
        };
        let limits =
            Limits { time: self.time_limit, bytes: (1 << 20) + 32 * case.board.layout().area() };
        unsuspended(|| {
            if is_cancelled() {
                return Err(TestError::Stopped);
            }
            let file = template.has_board_file().then(write_board).transpose()?;
            let path = file.as_deref().map(Path::as_os_str);
            let Filled { words, input, call } = template.fill(case, path.unwrap_or_default());
            let (invocation, report) = match (&template.source, call) {
                (Some(source), Some(call)) => {
                    let (invocation, report) = source.loading(Some(&call), most_records)?;
                    (invocation, Some(report))
                }
                (Some(source), None) => (source.invocation(words, input), None),
                (None, _) => (Invocation { words, input, folder: None }, None),
            };
            let program = invocation.words[0].clone();
            let execution = execute(invocation, limits, &is_cancelled)
                .map_err(|error| TestError::CannotStart(why_not_started(&program, &error)))?;
            // On Windows, Ctrl-C reaches the program too, and would look like a crash.
            if execution.termination == Termination::Cancelled || is_cancelled() {
                return Err(TestError::Stopped);
            }
            // Temporary names would make two reports differ.
            let [printed, complained] = [execution.stdout, execution.stderr].map(|bytes| {
                let mut text = decode(&bytes).0.into_owned();
                if let Some(path) = path.and_then(OsStr::to_str) {
                    text = text.replace(path, BOARD_FILE);
                }
                template.source.as_ref().map(|own| own.with_short_paths(&text)).unwrap_or(text)
            });
            let (termination, time) = (execution.termination, execution.time);
            Ok(Outcome { termination, time, limits, printed, complained, report })
        })
    }
}

/// A program is given up when 4 cases and most so far are out of time, or 10 in a row.
fn in_order(
    finished: impl Iterator<Item = (usize, Result<CaseResult, TestError>)>,
) -> Result<Vec<CaseResult>, TestError> {
    let (mut results, mut early) = (Vec::new(), BTreeMap::new());
    let (mut timeouts, mut in_a_row) = (0, 0);
    for (index, result) in finished {
        early.insert(index, result?);
        while let Some(result) = early.remove(&results.len()) {
            let is_late = result.failure == Some(FailureKind::Timeout);
            (timeouts, in_a_row) =
                if is_late { (timeouts + 1, in_a_row + 1) } else { (timeouts, 0) };
            results.push(result);
            if (timeouts >= 4 && 2 * timeouts > results.len()) || in_a_row == 10 {
                return Ok(results);
            }
        }
    }
    Ok(results)
}

fn why_not_started(program: &OsStr, error: &io::Error) -> String {
    let (name, path) = (program.to_string_lossy(), Path::new(program));
    let cause = match error.kind() {
        io::ErrorKind::NotFound if path.is_file() && path.components().count() == 1 => {
            format!("it is not on the PATH; write ./{name}, or put its interpreter first")
        }
        io::ErrorKind::NotFound if path.is_file() => "its interpreter was not found".to_owned(),
        io::ErrorKind::NotFound if name.contains(' ') => {
            "no such program; no shell splits the command, so do not quote it as a whole".to_owned()
        }
        io::ErrorKind::NotFound => "no such program".to_owned(),
        io::ErrorKind::PermissionDenied => {
            "it is not executable; put its interpreter first, such as python3 or node".to_owned()
        }
        _ => error.to_string(),
    };
    format!("'{name}': {cause}")
}
