//! The results, as the rules that give hints see them.
//!
//! A rule takes the failures that it explains away from those after it, so that one mistake gets
//! one hint. Every rule needs a failure, so a right program gets none.

use std::fmt;

use super::case::TestCase;
use super::result::CaseResult;
use super::template::CommandTemplate;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    /// What the evidence shows, in a sentence.
    pub sign: String,
    pub advice: String,
    /// To test it with, and their values.
    pub flags: Vec<(&'static str, String)>,
}

impl Hint {
    pub fn new(sign: impl Into<String>, advice: impl Into<String>) -> Self {
        Self { sign: sign.into(), advice: advice.into(), flags: Vec::new() }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {}", self.sign, self.advice).trim_end())
    }
}

pub struct Evidence<'a> {
    pub all: &'a [CaseResult],
    pub template: &'a CommandTemplate,
    /// The simplest first.
    unexplained: Vec<&'a CaseResult>,
    hints: Vec<Hint>,
}

impl<'a> Evidence<'a> {
    pub fn new(all: &'a [CaseResult], template: &'a CommandTemplate) -> Self {
        let mut unexplained: Vec<_> = all.iter().filter(|result| !result.is_passed()).collect();
        unexplained.sort_by_cached_key(|result| result.complexity());
        Self { all, template, unexplained, hints: Vec::new() }
    }

    pub fn into_hints(self) -> Vec<Hint> {
        self.hints
    }

    pub fn passes(&self) -> impl Iterator<Item = &'a CaseResult> + use<'a> {
        self.all.iter().filter(|result| result.is_passed())
    }

    /// The failures that show something and have no explanation yet, the simplest first.
    pub fn failures(&self, shows: impl Fn(&CaseResult) -> bool) -> Vec<&'a CaseResult> {
        self.unexplained.iter().copied().filter(|result| shows(result)).collect()
    }

    /// Whether at least two of those failures show it, and at least half.
    pub fn mostly(&self, shows: impl Fn(&CaseResult) -> bool) -> bool {
        let count = self.failures(shows).len();
        count >= 2 && 2 * count >= self.unexplained.len()
    }

    /// Whether every such case fails, while most others do not.
    pub fn only_fails_on(&self, is_such: impl Fn(&CaseResult) -> bool) -> bool {
        let (such, failed) =
            (self.all.iter().filter(|own| is_such(own)).count(), self.failures(&is_such));
        let is_alike = |own: &CaseResult| failed.iter().any(|one| one.failure == own.failure);
        let others = self.failures(|own| !is_such(own) && is_alike(own)).len();
        such > 0 && failed.len() == such && 2 * others < self.all.len() - such
    }

    /// Whether the wrong answers, and the right ones too, all fit one idea of what it does.
    pub fn all_answers(&self, fits: impl Fn(&CaseResult) -> bool) -> bool {
        /// An idea is tried by solving again, so not for ever and not on a huge board.
        const MOST_TRIED: usize = 300;
        const LARGEST_AREA: usize = 1 << 16;
        let can_be_tried =
            |own: &CaseResult| is_answered(own) && own.case.board.layout().area() <= LARGEST_AREA;
        let wrong = self.failures(can_be_tried);
        let right = self.passes().filter(|own| can_be_tried(own)).take(MOST_TRIED);
        wrong.len() >= 2 && wrong.into_iter().take(MOST_TRIED).chain(right).all(fits)
    }

    /// Whether it always answers another case than the one that was asked.
    pub fn solves_instead(&self, other: impl Fn(&TestCase) -> TestCase) -> bool {
        let fits = |result: &CaseResult| result.is_best_for(&other(&result.case));
        // There is no telling what it does from a start that it takes for forbidden.
        let has_blocked_start = |case: TestCase| {
            case.problem.marks().start.is_some_and(|start| !case.board.is_open(start))
        };
        self.all_answers(|result| fits(result) || has_blocked_start(other(&result.case)))
            && self.unexplained.iter().filter(|result| fits(result)).nth(1).is_some()
    }

    pub fn explain(
        &mut self,
        is_explained: impl Fn(&CaseResult) -> bool,
        sign: impl Into<String>,
        advice: impl Into<String>,
    ) {
        self.unexplained.retain(|result| !is_explained(result));
        self.hints.push(Hint::new(sign, advice));
    }
}

pub fn is_answered(result: &CaseResult) -> bool {
    result.answer.is_some()
}
