//! A whole test: its results, summed up by kind, with hints and remarks.

use std::collections::BTreeMap;
use std::time::Duration;

use super::by_puzzle::puzzle_tests;
use super::case::TestCase;
use super::common_hints::diagnose_any_program;
use super::conventions::better_convention;
use super::error::TestError;
use super::evidence::{Evidence, Hint};
use super::failure::FailureKind;
use super::program::remarks;
use super::result::CaseResult;
use super::runner::TestRunner;
use super::shrink::shrunk;
use super::template::CommandTemplate;
use crate::notation::Notation;

#[derive(Debug)]
pub struct TestReport {
    /// How the program was run.
    pub template: CommandTemplate,
    pub cases: usize,
    pub passed: usize,
    /// The cases that were not run, as the program was given up.
    pub skipped: usize,
    /// For each kind, how many failed and the smallest. The commonest comes first.
    pub failures: Vec<(usize, FailureKind, CaseResult)>,
    pub hints: Vec<Hint>,
    /// On what is right but wasteful.
    pub remarks: Vec<String>,
    pub slowest: Option<Duration>,
}

impl TestReport {
    pub fn of(
        runner: &TestRunner,
        template: &CommandTemplate,
        cases: &[TestCase],
        tick: impl Fn(),
    ) -> Result<Self, TestError> {
        let (template, results) = runner.results(template, cases, tick)?;
        // In the wrong convention, a program's failures say nothing of its search.
        let hints =
            if let Some(hint) = better_convention(runner, &template, &results, &Notation::ALL)? {
                vec![hint]
            } else {
                let mut evidence = Evidence::new(&results, &template);
                diagnose_any_program(&mut evidence);
                puzzle_tests(template.puzzle).diagnose(&mut evidence);
                evidence.into_hints()
            };

        let mut by_kind = BTreeMap::<_, Vec<_>>::new();
        for (kind, result) in results.iter().filter_map(|own| Some((own.failure?, own))) {
            by_kind.entry(kind).or_default().push(result);
        }
        let summary = |(kind, all): (_, Vec<&CaseResult>)| {
            Some((all.len(), kind, all.into_iter().min_by_key(|own| own.complexity())?.clone()))
        };
        let mut failures: Vec<_> = by_kind.into_iter().filter_map(summary).collect();
        failures.sort_by_key(|&(count, ..)| std::cmp::Reverse(count));
        Ok(Self {
            cases: cases.len(),
            passed: results.iter().filter(|result| result.is_passed()).count(),
            skipped: cases.len() - results.len(),
            failures,
            hints,
            remarks: remarks(runner, &template, &results),
            slowest: results.iter().map(|result| result.time).max(),
            template,
        })
    }

    /// Of a program that no case could be given to.
    pub fn of_error(error: &TestError, template: CommandTemplate, cases: usize) -> Self {
        Self {
            template,
            cases,
            passed: 0,
            skipped: cases,
            failures: Vec::new(),
            hints: vec![Hint::new(format!("Not run: {}", error.brief()), "")],
            remarks: Vec::new(),
            slowest: None,
        }
    }

    /// A board can only change if the program is told it.
    pub fn shrink(&mut self, runner: &TestRunner) -> Result<(), TestError> {
        let template = &self.template;
        for (.., smallest) in self.failures.iter_mut().filter(|_| template.gives_board()) {
            let run = |case: &TestCase| runner.run(template, case);
            *smallest = shrunk(smallest.clone(), puzzle_tests(template.puzzle), run)?;
        }
        Ok(())
    }
}
