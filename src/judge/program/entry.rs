//! How a case gets into a file: which function is called and how, or what a program is typed.
//! A few trial cases decide that.

use std::path::PathBuf;
use std::sync::Arc;

use super::calls::{
    advice, calls, is_about, is_named, makes_its_object, mentions_knight, takes_only_the_case,
    written,
};
use crate::judge::choices::CaseChoices;
use crate::judge::conventions::{NAMED_ENDS, typed_inputs};
use crate::judge::error::TestError;
use crate::judge::failure::FailureKind;
use crate::judge::result::CaseResult;
use crate::judge::run::shell_line;
use crate::judge::runner::{TIME_LIMIT, TestRunner};
use crate::judge::source::{Contents, Function, Source};
use crate::judge::template::CommandTemplate;
use crate::notation::Notation;
use crate::puzzle::Puzzle;
use crate::store::shown;

const TRIALS: usize = 3;
const MOST_FUNCTIONS: usize = 16;

/// How well a way of giving the case works, the worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Crashes,
    NoAnswer,
    /// A number or some squares, as many a helper gives.
    Something,
    /// An attempt at the case, whether right or wrong.
    Answers,
    Passes,
}

struct Trial {
    template: CommandTemplate,
    fit: Fit,
    complained: String,
    is_late: bool,
}

pub struct Entry {
    pub template: CommandTemplate,
    pub fit: Fit,
    /// Whether it is a function that is named after the puzzle.
    pub is_named: bool,
    /// The student's files that were loaded.
    pub files: Vec<PathBuf>,
}

/// What the user has `given` with `--call` or `--input` is kept.
pub fn find(
    source: Source,
    given: &CommandTemplate,
    runner: &TestRunner,
) -> Result<Entry, TestError> {
    let source = Arc::new(source);
    let given = CommandTemplate { source: Some(Arc::clone(&source)), ..given.clone() };
    if given.call.is_some() && !source.can_be_loaded() {
        let cause = "is run as a program; --call is for JavaScript, Python and Ruby";
        return Err(TestError::refusal(format!("{} {cause}", shown(&source.file))));
    }
    let contents = match given.input {
        Some(_) => Contents::default(),
        None => source.contents(runner.time_limit.max(TIME_LIMIT), runner.cancel)?,
    };
    let files: Vec<_> = contents.files.iter().flat_map(|file| file.canonicalize()).collect();
    let entry = |Trial { template, fit, .. }, is_named| Entry {
        template,
        fit,
        is_named,
        files: files.clone(),
    };
    if given.call.is_some() || given.input.is_some() {
        return Ok(entry(trial(given, Fit::Crashes, runner)?, false));
    }

    let mut tried = try_functions(&contents, &given, runner)?;
    let has_name = tried.iter().any(|own| is_named(own.0, given.puzzle));
    if tried.iter().all(|own| own.1.fit < Fit::Answers) && (!has_name || contents.reads_input) {
        let program = best_of(programs(&given), Fit::NoAnswer, runner)?;
        let is_script = contents.functions.iter().all(|own| own.parameters.is_empty());
        if program.fit >= Fit::Answers || contents.reads_input || is_script {
            return Ok(entry(program, false));
        }
    }
    let refusal = no_function(&source, &contents, tried.first(), given.puzzle);
    keep_likeliest(&mut tried, given.puzzle);
    match tried.len() {
        0 => Err(refusal),
        1 => Ok(entry(tried.remove(0).1, has_name)),
        _ => {
            let file = shown(&source.file);
            let cause = format!("{file} has several functions that may be the one; choose with");
            let calls = tried.iter().filter_map(|own| own.1.template.call.as_deref());
            let lines: Vec<_> = calls.map(|call| shell_line(["--call", call])).collect();
            Err(TestError::Refused { cause, details: lines.join("\n") })
        }
    }
}

/// A function, with the call that suits it best.
type Tried<'a> = (&'a Function, Trial);

/// One with the usual name is the one to test, however wrong it is.
fn try_functions<'a>(
    contents: &'a Contents,
    given: &CommandTemplate,
    runner: &TestRunner,
) -> Result<Vec<Tried<'a>>, TestError> {
    let (all, puzzle) = (&contents.functions, given.puzzle);
    let mut fitting: Vec<_> = all.iter().map(|own| (own, calls(own, all, given))).collect();
    fitting.retain(|(_, calls)| !calls.is_empty());
    prefer(&mut fitting, |own| is_named(own.0, puzzle));
    fitting.sort_by_key(|(own, _)| {
        (!is_about(own, puzzle), !takes_only_the_case(own, puzzle), !own.exported)
    });
    let mut tried: Vec<Tried> = Vec::new();
    for (function, calls) in fitting.into_iter().take(MOST_FUNCTIONS) {
        let is_found = |(other, trial): &Tried| {
            trial.fit >= Fit::Answers
                && (is_about(other, puzzle) || (other.exported && !function.exported))
        };
        if is_about(function, puzzle) || !tried.iter().any(is_found) {
            tried.push((function, best_of(calls, Fit::Answers, runner)?));
        }
    }
    Ok(tried)
}

/// Whether an answer is right plays no part, or the fault in one function would be hidden by another.
fn keep_likeliest(tried: &mut Vec<Tried>, puzzle: Puzzle) {
    // Where a call crashes, or had to guess an argument, the call may be to blame. Of several
    // functions that give no answer, none is likelier.
    let is_alone = tried.iter().filter(|own| is_about(own.0, puzzle)).count() == 1;
    tried.retain(|(function, Trial { fit, .. })| {
        let is_meant =
            is_alone && is_about(function, puzzle) && takes_only_the_case(function, puzzle);
        *fit >= Fit::Answers || is_named(function, puzzle) || (is_meant && *fit > Fit::Crashes)
    });
    let best = tried.iter().map(|own| own.1.fit.min(Fit::Answers)).max();
    tried.retain(|own| Some(own.1.fit) >= best);
    // Where a constructor gives the answer, every method of its class seems to.
    let call = |own: &Tried| own.1.template.call.clone().unwrap_or_default();
    let objects: Vec<_> = tried.iter().map(|own| call(own) + ".").collect();
    tried.retain(|own| !objects.iter().any(|object| call(own).starts_with(object)));
    prefer(tried, |own| mentions_knight(own.0));
    prefer(tried, |own| own.0.exported);
    // The file may have made an object for an example, with obstacles on its board.
    let fresh = tried.iter().map(|own| own.0).filter(|own| makes_its_object(own));
    let fresh: Vec<_> = fresh.map(|own| &own.name).collect();
    tried.retain(|own| makes_its_object(own.0) || !fresh.contains(&&own.0.name));
}

/// Keeps only the better ones, if there are any.
fn prefer<T>(all: &mut Vec<T>, is_better: impl Fn(&T) -> bool) {
    if all.iter().any(&is_better) {
        all.retain(is_better);
    }
}

/// For the other puzzles, each other input has less of the case, and to choose one might hide a fault.
fn programs(given: &CommandTemplate) -> Vec<CommandTemplate> {
    let mut all = vec![given.clone()];
    if given.puzzle == Puzzle::Path {
        let typed =
            |input: &&str| CommandTemplate { input: Some((*input).to_owned()), ..given.clone() };
        all.extend(typed_inputs(Puzzle::Path).iter().map(typed));
        let words = ["{x1}", "{y1}", "{x2}", "{y2}"].map(Into::into).into();
        all.push(CommandTemplate { words, ..given.clone() });
        if given.notation == Notation::Xy {
            for input in NAMED_ENDS {
                let counted = |notation| CommandTemplate { notation, ..typed(&input) };
                all.extend([Notation::Chess, Notation::Index].map(counted));
            }
        }
    }
    all
}

/// The first of those that fit best. The very first is given up only for one that fits `enough`,
/// since a faulty program may by chance do less badly with what it does not expect.
fn best_of(
    templates: Vec<CommandTemplate>,
    enough: Fit,
    runner: &TestRunner,
) -> Result<Trial, TestError> {
    let mut templates = templates.into_iter();
    let mut best = trial(templates.next().expect("there is a way to try"), Fit::Crashes, runner)?;
    // No function makes an attempt at a path from arguments that it misunderstands.
    let is_path_call = best.template.call.is_some() && best.template.puzzle == Puzzle::Path;
    let settled = if is_path_call { Fit::Answers } else { Fit::Passes };
    while let Some(template) = templates.next().filter(|_| best.fit < settled) {
        let other = trial(template, enough, runner)?;
        if other.fit > best.fit && other.fit >= enough {
            best = other;
        } else if is_path_call && other.is_late {
            break;
        }
    }
    Ok(best)
}

/// The middle one of a few cases, which have short answers of different lengths. It ends early if
/// the first does not fit `enough`.
fn trial(template: CommandTemplate, enough: Fit, runner: &TestRunner) -> Result<Trial, TestError> {
    // The first few may all be boards too small for a move.
    let count = runner.choices.count.clamp(24, 100);
    let choices = CaseChoices { count, board: runner.choices.board.clone(), ..*runner.choices };
    let mut cases = choices.cases(&template).map_err(TestError::refusal)?;
    // Inner squares are on the board whether a program counts from 0 or from 1.
    cases.sort_by_cached_key(|case| {
        let is_on_edge = case
            .problem
            .ends()
            .is_some_and(|ends| [ends.start, ends.end].iter().any(|at| at.x() == 0 || at.y() == 0));
        (case.best() < Some(1), is_on_edge, case.best())
    });
    cases.dedup_by_key(|case| case.best());
    cases.truncate(TRIALS);
    let (mut results, mut is_late) = (Vec::new(), false);
    for case in &cases {
        let result = runner.impatient().run(&template, case)?;
        let is_decided = results.iter().any(|own| fit_of(own) == fit_of(&result));
        is_late = result.failure == Some(FailureKind::Timeout);
        let is_hopeless = results.is_empty() && fit_of(&result) < enough;
        results.push(result);
        if is_decided || is_late || is_hopeless {
            break;
        }
    }
    // It takes several cases to tell a program's prompts from its answer.
    if template.call.is_none() && results.iter().all(CaseResult::is_unclear) {
        results = runner.impatient().results(&template, &cases, || ())?.1;
    }
    results.sort_by_key(fit_of);
    let middle = results.swap_remove(results.len() / 2);
    Ok(Trial { template, fit: fit_of(&middle), complained: middle.complained, is_late })
}

fn fit_of(result: &CaseResult) -> Fit {
    let squares = result.squares();
    let is_attempt = match result.case.problem.ends() {
        Some(ends) => {
            // Any pair that is made of the arguments has both ends, and so has a list of the board.
            let is_echo = squares == [ends.start, ends.end];
            let is_from_start = [squares.first(), squares.last()].contains(&Some(&ends.start));
            let arrives = squares.contains(&ends.end) || result.best == Some(squares.len());
            is_from_start && arrives && !is_echo
        }
        None => squares.len() > 8,
    };
    match result.failure {
        _ if result.printed_the_best => Fit::Passes,
        _ if is_attempt => Fit::Answers,
        _ if result.answer.is_some() => Fit::Something,
        Some(FailureKind::Crash) => Fit::Crashes,
        _ => Fit::NoAnswer,
    }
}

fn no_function(
    source: &Source,
    contents: &Contents,
    likeliest: Option<&Tried>,
    puzzle: Puzzle,
) -> TestError {
    let mut functions: Vec<_> =
        contents.functions.iter().filter(|own| !own.parameters.is_empty()).collect();
    prefer(&mut functions, |own| is_about(own, puzzle));
    functions.sort_by_key(|own| (own.parameters.len() < 2, own.required, !own.exported));
    let signatures = functions.iter().map(|own| written(own, &own.parameters));
    let mut lines: Vec<_> = signatures.take(MOST_FUNCTIONS).collect();
    lines.extend(contents.load_error.iter().map(|error| format!("Loading it stopped at: {error}")));
    let likeliest = likeliest.filter(|own| is_about(own.0, puzzle) && own.0.required <= 2);
    if let Some((_, Trial { template, fit: Fit::Crashes, complained, .. })) = likeliest {
        let call = template.call.as_deref().unwrap_or_default();
        lines.push(format!("{call} ends with an error:\n{}", complained.trim_end()));
    }
    lines.push(advice(&functions, puzzle));
    let cause = format!("no function of {} answers the case; it has", shown(&source.file));
    TestError::Refused { cause, details: lines.join("\n") }
}
