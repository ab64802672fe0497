//! `knightlab tour`.

use std::io;
use std::iter::successors;
use std::time::Instant;

use anyhow::Result;
use serde::Serialize;

use super::args::TourArgs;
use super::exit::Exit;
use super::input::Input;
use super::operands::Operands;
use super::output::{Output, json_squares, remark};
use super::progress::until_interrupted;
use super::puzzle_choice::note_if_meant_closed;
use crate::board::{Board, Plane, Square};
use crate::lesson::tour::TourSolution;
use crate::notation::Namer;
use crate::puzzle::tour::{self, TourCount, TourOutcome, TourSpec};
use crate::puzzle::{Algorithm, Rules, Search, TourAlgorithm};
use crate::text::{counted, grouped};

#[derive(Serialize)]
struct TourJson<S> {
    algorithm: &'static str,
    found: Option<bool>,
    closed: bool,
    squares: S,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// With `--count`. It is null if the count was not finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[expect(clippy::option_option, reason = "absent and null differ")]
    tours: Option<Option<String>>,
}

struct TourReport<'a> {
    board: &'a Board,
    spec: TourSpec,
    namer: Namer,
    outcome: TourOutcome,
    count: Option<TourCount>,
    /// How the search was cut short, if it was.
    ending: String,
}

pub fn run(args: &TourArgs) -> Result<Exit> {
    let operands = Operands::parse_with_start(&args.operands)?;
    let mut input = Input::load(operands.board, &args.input)?;
    let spec = TourSpec { start: operands.any_start(&input)?, kind: args.closing.kind() };
    input.aim(spec.start, None)?;
    note_if_meant_closed(spec.kind, &input);
    let (board, limit) = (input.board(), args.time_limit);
    let namer = operands.output_notation(&args.input).on(board);
    if let Some(end) = board.end().filter(|_| operands.board.is_some()) {
        let end = namer.name(end);
        remark(&format!("note: the board's end, {end}, is not used, as a tour may end anywhere"));
    }
    let method = args.variation.method(args.algorithm.algorithm(), namer)?;

    let started = Instant::now();
    let (outcome, count) = until_interrupted(|cancel| {
        let outcome = Search::solve_tour(board, spec, method, limit, cancel);
        let outcome = outcome.unwrap_or(TourOutcome::Undecided);
        let rest = limit.saturating_sub(started.elapsed());
        let count = args.count.then(|| TourCount::after(&outcome, board, spec, rest, cancel));
        (outcome, count)
    })?;
    let ending = if started.elapsed() < limit {
        "when it was stopped".to_owned()
    } else {
        format!("at the time limit of {} s", limit.as_secs_f64())
    };
    let report = TourReport { board, spec, namer, outcome, count, ending };
    let exit = match report.outcome.exists() {
        _ if count.is_some_and(|count| !count.is_all) => Exit::StoppedEarly,
        Some(true) => Exit::Answered,
        Some(false) => Exit::Negative,
        None => Exit::StoppedEarly,
    };

    let mut out = Output::new(args.look);
    if args.json {
        report.json(args.algorithm.name(), &mut out)?;
    } else if args.quiet {
        report.bare(&mut out)?;
    } else {
        let fastest = Algorithm::Tour(TourAlgorithm::Loops);
        report.text(method.is_none_or(|method| method.algorithm == fastest), &mut out)?;
    }
    out.finish()?;
    Ok(exit)
}

impl TourReport<'_> {
    fn squares(&self) -> &[Square] {
        self.outcome.tour().map_or(&[], tour::Tour::squares)
    }

    fn reason(&self) -> Option<String> {
        match &self.outcome {
            TourOutcome::Found(_) => None,
            TourOutcome::Impossible(reason) => Some(reason.words(self.namer)),
            TourOutcome::Undecided => Some(format!(
                "the search had found no tour {}, and no proof that there is none",
                self.ending
            )),
        }
    }

    fn tally(&self, TourCount { found, is_all }: TourCount) -> String {
        let tours = counted(found, self.spec.noun());
        let how = match self.spec.start {
            _ if self.spec.is_closed() => ", each counted once".to_owned(),
            Some(_) => self.spec.origin(self.namer),
            None => ", counting each direction".to_owned(),
        };
        match (is_all, found) {
            (false, _) => format!("The count had come to {} {}.", grouped(found), self.ending),
            (true, 1) => format!("There is {tours}{how}."),
            (true, _) => format!("There are {tours}{how}."),
        }
    }

    fn json(&self, algorithm: &'static str, out: &mut Output) -> io::Result<()> {
        out.json(&TourJson {
            algorithm,
            found: self.outcome.exists(),
            closed: self.spec.is_closed(),
            squares: json_squares(self.squares(), self.namer),
            reason: self.reason(),
            tours: self.count.map(|count| count.total().map(|total| total.to_string())),
        })
    }

    /// What is not known is not printed, so that no script takes it for an answer.
    fn bare(&self, out: &mut Output) -> io::Result<()> {
        match (self.count, self.outcome.exists(), self.reason()) {
            (Some(count), ..) if count.is_all => return out.line(&count.found.to_string()),
            (Some(count), ..) => remark(&self.tally(count)),
            (_, _, None) => return out.squares(self.squares(), self.namer),
            (_, None, Some(reason)) => remark(&format!("undecided: {reason}")),
            (_, Some(_), Some(reason)) => {
                remark(&format!("no {}: {reason}", self.spec.noun()));
                out.line("none")?;
            }
        }
        Ok(())
    }

    fn text(self, is_fastest: bool, out: &mut Output) -> io::Result<()> {
        let (spec, namer) = (self.spec, self.namer);
        let headline = match (self.squares(), self.reason().unwrap_or_default()) {
            (squares @ [first, ..], _) => {
                let spec = TourSpec { start: Some(*first), ..spec };
                format!("{}. Here it is:", spec.subject(spec.size(Some(squares)), namer))
            }
            (_, reason) if self.outcome.exists().is_some() => {
                format!("{}: {reason}.", spec.subject(None, namer))
            }
            (_, reason) => {
                let advice =
                    if is_fastest { "a longer --time-limit" } else { "without --algorithm" };
                format!("Undecided: {reason}. Try {advice}.")
            }
        };
        out.line(&format!("=> {headline}"))?;
        let tally = self.count.filter(|count| count.found > 0).map(|count| self.tally(count));
        if self.outcome.exists().is_some() {
            let scene = || TourSolution::new(self.board, spec, self.outcome.clone());
            if !out.picture(self.board, namer, scene)? && !self.squares().is_empty() {
                self.grid(out)?;
            }
        }
        tally.map_or(Ok(()), |tally| out.line(&tally))
    }

    /// The move numbers of a board that is too wide for a picture.
    fn grid(&self, out: &mut Output) -> io::Result<()> {
        let (layout, squares) = (self.board.layout(), self.squares());
        let mut numbers = Plane::filled(layout, u32::MAX);
        squares.iter().zip(0..).for_each(|(&at, number)| numbers[layout.slot(at)] = number);
        let width = (squares.len() - 1).to_string().len();
        for y in (0..layout.height()).rev() {
            // By hand, as `write!` would take a fifth of the whole time on the largest board.
            let mut line = vec![b' '; (width + 1) * usize::from(layout.width())];
            for (cell, &number) in line.chunks_mut(width + 1).zip(numbers.rank(y)) {
                let tens = successors(Some(number), |rest| (*rest >= 10).then(|| rest / 10));
                match number {
                    u32::MAX => cell[width] = b'#',
                    _ => cell
                        .iter_mut()
                        .rev()
                        .zip(tens)
                        .for_each(|(digit, rest)| *digit = b'0' + (rest % 10) as u8),
                }
            }
            out.line(str::from_utf8(&line[1..]).map_err(io::Error::other)?)?;
        }
        Ok(())
    }
}
