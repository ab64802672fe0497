//! A program that fails many cases may be right, and only count or read in another way. This tries
//! the other ways, so its hint is a measured fact.

use super::case::TestCase;
use super::error::TestError;
use super::evidence::Hint;
use super::failure::FailureKind;
use super::result::CaseResult;
use super::run::shell_line;
use super::runner::TestRunner;
use super::template::CommandTemplate;
use crate::format::{Format, Ones};
use crate::notation::Notation;
use crate::puzzle::Puzzle;
use crate::text::{counted, grouped};

/// A way is tried on so many cases before it is given them all.
const TRIALS: usize = 5;
const MOST_TIMEOUTS: usize = 4;
/// A way is then given at least so many cases at a time, until it has failed too often.
const BATCH: usize = 16;

/// A change to the flags.
struct Convention {
    template: CommandTemplate,
    flags: Vec<(&'static str, String)>,
    /// What that says of the program.
    words: Vec<String>,
}

/// The usual ways to type a case as numbers, as values of `--input`.
pub fn typed_inputs(puzzle: Puzzle) -> &'static [&'static str] {
    match puzzle {
        Puzzle::Path => &[
            "{x1} {y1} {x2} {y2}",
            r"{x1} {y1}\n{x2} {y2}",
            r"{x1}\n{y1}\n{x2}\n{y2}",
            r"{x1},{y1}\n{x2},{y2}",
            r"{size}\n{x1} {y1}\n{x2} {y2}",
            // Contests begin with the number of cases.
            r"1\n{size}\n{x1} {y1}\n{x2} {y2}",
        ],
        Puzzle::Tour => {
            &[r"{size}\n{x1} {y1}", r"{size}\n{x1}\n{y1}", "{size}", "{x1} {y1}", r"{x1}\n{y1}"]
        }
        Puzzle::Placement => &["{size}"],
    }
}

/// The same for the ends of a path by their names.
pub const NAMED_ENDS: [&str; 3] = ["{from} {to}", r"{from}\n{to}", r"1\n{from} {to}"];

impl Convention {
    fn counting(&self, notation: Notation) -> Option<Self> {
        let words = match notation {
            Notation::Chess => "names squares as in chess",
            Notation::Xy => "counts x and y from 0",
            Notation::Rc => "counts rows and columns from 1",
            Notation::Rc0 => "counts rows and columns from 0, at the top left",
            Notation::Movingai => "counts x and y from the top left",
            Notation::Index => "gives each square one number",
        };
        let template = CommandTemplate { notation, ..self.template.clone() };
        (notation != self.template.notation)
            .then(|| self.and(template, "--notation", notation.name(), words))
    }

    fn formats(&self) -> Vec<Self> {
        let formats = [
            (Format::List, "list", None),
            (Format::Contest, "contest", None),
            (Format::Grid, "grid", None),
            (Format::Matrix(Ones::Open), "matrix", Some("open")),
            (Format::Matrix(Ones::Forbidden), "matrix", Some("forbidden")),
        ];
        let is_other = |format| self.template.gives_board() && format != self.template.format;
        let convention = |(format, name, ones): (_, _, Option<&str>)| {
            let template = CommandTemplate { format, ..self.template.clone() };
            let words = format!("reads a board in the {name} format");
            let mut own = self.and(template, "--to", name, &words);
            own.flags.extend(ones.map(|ones| ("--ones", ones.to_owned())));
            own
        };
        formats.into_iter().filter(|own| is_other(own.0)).map(convention).collect()
    }

    fn inputs(&self) -> Vec<Self> {
        let given = &self.template;
        let reads_input = given.has_usual_input() || given.input.is_some();
        let inputs = typed_inputs(given.puzzle).iter().chain(match given.puzzle {
            Puzzle::Path => &NAMED_ENDS[..],
            _ => &[],
        });
        let convention = |&input: &&str| {
            let template = CommandTemplate { input: Some(input.to_owned()), ..given.clone() };
            let words = if given.gives_board() && !template.gives_board() {
                "reads only numbers, and knows only empty boards"
            } else {
                "reads its input in another form"
            };
            self.and(template, "--input", input, words)
        };
        let is_other = |input: &&&str| reads_input && given.input.as_deref() != Some(input);
        inputs.filter(is_other).map(convention).collect()
    }

    fn and(&self, template: CommandTemplate, flag: &'static str, value: &str, words: &str) -> Self {
        let flags = [&self.flags[..], &[(flag, value.to_owned())]].concat();
        Self { template, flags, words: [&self.words[..], &[words.to_owned()]].concat() }
    }

    /// Single changes come before double ones. Formats are first, as a wrong one can make a program
    /// hang, and few such tries are waited for.
    fn others(template: &CommandTemplate) -> Vec<Self> {
        let given = Self { template: template.clone(), flags: Vec::new(), words: Vec::new() };
        let (formats, inputs) = (given.formats(), given.inputs());
        let counted_otherwise = |own: &Self| {
            let names_squares =
                own.template.input.as_ref().is_some_and(|own| own.contains("{from}"));
            let third = if names_squares { Notation::Chess } else { Notation::Rc0 };
            [Notation::Rc, third].map(|notation| own.counting(notation))
        };
        let doubles: Vec<_> =
            formats.iter().chain(&inputs).flat_map(counted_otherwise).flatten().collect();
        let notations = Notation::ALL.into_iter().filter_map(|notation| given.counting(notation));
        formats.into_iter().chain(notations).chain(inputs).chain(doubles).collect()
    }
}

/// The first other way in which the program fails at most a quarter as often. It counts in one of
/// the `notations`.
pub fn better_convention(
    runner: &TestRunner,
    template: &CommandTemplate,
    results: &[CaseResult],
    notations: &[Notation],
) -> Result<Option<Hint>, TestError> {
    let mut failed: Vec<_> = results.iter().filter(|own| !own.is_passed()).collect();
    let mut others = Convention::others(template);
    others.retain(|own| notations.contains(&own.template.notation));
    // A mirror image of the board may miss a rare fault by luck. Counting from 1 is more than that.
    others.retain(|own| {
        let is_from_one = own.flags.len() == 1 && own.flags[0].1 == "rc";
        10 * failed.len() >= results.len() || (is_from_one && !failed.is_empty())
    });
    failed.sort_by_cached_key(|own| own.complexity());
    let mut timeouts = 0;
    for Convention { template: other, flags, words } in others {
        let cases = || runner.choices.cases(&other).unwrap_or_default();
        let is_same = runner.choices.are_the_same_for([template, &other]);
        let pool =
            if is_same { failed.iter().map(|own| own.case.clone()).collect() } else { cases() };
        let step = pool.len().div_ceil(TRIALS).max(1);
        let trials: Vec<_> = pool.into_iter().skip(step / 2).step_by(step).collect();
        let Some(first) = trials.first() else { continue };
        let first = runner.impatient().run(&other, first)?;
        timeouts += usize::from(first.failure == Some(FailureKind::Timeout));
        let passes = |cases: &[TestCase]| {
            let (_, results) = runner.results(&other, cases, || ())?;
            Ok::<_, TestError>(results.iter().filter(|own| own.is_passed()).count())
        };
        // One case cannot tell a prompt from an answer.
        if (first.is_passed() || first.is_unclear()) && 2 * passes(&trials)? > trials.len() {
            let cases = cases();
            let is_better =
                |passed| 4 * (cases.len() - passed) * results.len() <= failed.len() * cases.len();
            let mut passed = cases.len();
            // A small last batch would not show what is printed for every case.
            let size = cases.len().div_ceil((cases.len() / BATCH).max(1)).max(1);
            for batch in cases.chunks(size) {
                passed -= batch.len() - passes(batch)?;
                if !is_better(passed) {
                    break;
                }
            }
            if is_better(passed) {
                let typed = shell_line(flags.iter().flat_map(|(flag, value)| [*flag, value]));
                let score = format!("{} of {}", grouped(passed), counted(cases.len(), "case"));
                let sign = format!("It passes {score} with {typed}.");
                return Ok(Some(Hint {
                    sign,
                    advice: format!("It {}.", words.join(", and ")),
                    flags,
                }));
            }
        } else if timeouts == MOST_TIMEOUTS {
            break;
        }
    }
    Ok(None)
}
