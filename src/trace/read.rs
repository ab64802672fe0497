//! A trace as text: lines `take b3` and `queue c5`, our own lines of JSON, or a bare list.

use anstream::adapter::strip_str;
use serde::Deserialize;
use serde_json::Value;

use super::record::{Ending, Entry, Point, Trace};
use super::replay::Replay;
use super::rules::Rules;
use super::steps;
use crate::board::{Board, Square};
use crate::notation::{Notation, Written, parse_areas};
use crate::puzzle::Variation;
use crate::puzzle::path::Ends;
use crate::text::{excerpt, grouped};

/// A longer trace is cut.
const MOST_ENTRIES: usize = 2_000_000;
/// More than this after a trace is a flood, and no answer.
const MOST_ANSWER_BYTES: usize = 1 << 16;

/// A trace in any of its forms, with its first square as it was written.
pub fn read(
    text: &str,
    board: &Board,
    notation: Notation,
) -> Result<(Trace, Option<Written>), String> {
    if let Some(read) = read_lines(text, board, notation)? {
        return Ok(read);
    }
    let (mut reader, text) = (Reader::new(board, notation), &strip_str(text).to_string());
    if text.trim_start().starts_with("{\"") {
        reader.json_lines(text)?;
    } else {
        let forms = "a trace is a list of squares, or has lines such as 'take b3' and 'queue c5'";
        let squares = reader.squares(text).map_err(|cause| format!("{cause}; {forms}"))?;
        squares.first().ok_or(format!("it has no squares; {forms}"))?;
        reader.add(squares, Entry::Take);
    }
    Ok((reader.trace, reader.first))
}

/// `None` if no line takes or queues a square. What follows the last such line is the answer.
pub fn read_lines(
    text: &str,
    board: &Board,
    notation: Notation,
) -> Result<Option<(Trace, Option<Written>)>, String> {
    let (mut reader, mut answer) = (Reader::new(board, notation), Vec::new());
    let text = strip_str(text).to_string();
    for (line, number) in text.lines().zip(1..) {
        if says_heap(line) {
            reader.trace.best_first = true;
        } else if reader.line(line).map_err(|cause| format!("line {number}: {cause}"))? {
            answer.clear();
        } else {
            answer.push(line);
        }
    }
    let Reader { mut trace, first, .. } = reader;
    trace.answer =
        Some(answer.join("\n")).filter(|own| (1..=MOST_ANSWER_BYTES).contains(&own.trim().len()));
    trace.best_first |= looks_best_first(&trace.entries, board);
    Ok((!trace.entries.is_empty()).then_some((trace, first)))
}

/// Whether one of its first lines takes or queues a square, or tries to.
pub fn is_trace(text: &str, board: &Board, notation: Notation) -> bool {
    const LOOKED_AT: usize = 1 << 14;
    let head = strip_str(&text.chars().take(LOOKED_AT).collect::<String>()).to_string();
    let mut reader = Reader::new(board, notation);
    head.lines().any(|line| reader.line(line) != Ok(false))
}

/// The text with the lines of a trace left blank, if it has both takes and queueings.
pub fn without_lines(text: &str, board: &Board, notation: Notation) -> Option<String> {
    let (mut reader, text) = (Reader::new(board, notation), strip_str(text).to_string());
    let mut is_trace = |line: &str| says_heap(line) || reader.line(line) == Ok(true);
    let rest: Vec<_> = text.lines().map(|line| if is_trace(line) { "" } else { line }).collect();
    let has = |kind: fn(Entry) -> Option<Point>| {
        reader.trace.entries.iter().any(|&entry| kind(entry).is_some())
    };
    (has(Entry::taken) && has(Entry::queued)).then(|| rest.join("\n"))
}

fn says_heap(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("heap")
}

/// The order of the takes tells that, wherever the ends are.
fn looks_best_first(entries: &[Entry], board: &Board) -> bool {
    let corner = Square::new(0, 0);
    let ends = Ends { start: corner, end: corner };
    let rules = Rules { board, ends, variation: Variation::default() };
    Replay::new(steps::recorded(entries, rules), true, rules).looks_best_first()
}

/// A line of `render --to jsonl`.
#[derive(Deserialize)]
struct StepJson {
    algorithm: Option<String>,
    square: Value,
    #[serde(default)]
    added: Vec<Value>,
    #[serde(default)]
    says: String,
}

struct Reader<'a> {
    board: &'a Board,
    notation: Notation,
    trace: Trace,
    first: Option<Written>,
}

impl<'a> Reader<'a> {
    fn new(board: &'a Board, notation: Notation) -> Self {
        let trace = Trace {
            entries: Vec::new(),
            best_first: false,
            ending: Ending::Finished,
            answer: None,
        };
        Self { board, notation, trace, first: None }
    }

    fn add(&mut self, squares: Vec<Point>, entry: fn(Point) -> Entry) {
        self.trace.entries.extend(squares.into_iter().map(entry));
        if self.trace.entries.len() > MOST_ENTRIES {
            let most = grouped(MOST_ENTRIES);
            self.trace.entries.truncate(MOST_ENTRIES);
            self.trace.ending = Ending::Cut(format!("The trace was cut after {most} squares."));
        }
    }

    /// Whether it is a line of the trace: its first word is `take` or `queue`, before a square.
    fn line(&mut self, line: &str) -> Result<bool, String> {
        let mut words = words(line).peekable();
        let mut is_trace = false;
        while let Some((at, word)) = words.next() {
            let entry = match word.to_ascii_lowercase().as_str() {
                "take" => Entry::Take,
                "queue" => Entry::Queue,
                _ if is_trace => continue,
                _ => break,
            };
            let text = &line[at + word.len()..words.peek().map_or(line.len(), |next| next.0)];
            let text = text.trim_start_matches([':', ' ']).trim();
            let is_a_count = self.notation != Notation::Index && text.parse::<i64>().is_ok();
            match self.squares(if is_a_count { "" } else { text })?[..] {
                [] if is_trace => {}
                [] => break,
                [square] => {
                    self.add(vec![square], entry);
                    is_trace = true;
                }
                _ => {
                    return Err(format!(
                        "'{}' has several squares; print '{word}' before each",
                        excerpt(line)
                    ));
                }
            }
        }
        Ok(is_trace)
    }

    fn json_lines(&mut self, text: &str) -> Result<(), String> {
        let mut is_depth_first = false;
        for step in serde_json::Deserializer::from_str(text).into_iter::<StepJson>() {
            let step = step.map_err(|error| format!("it is not a trace from render: {error}"))?;
            if step.algorithm.is_some() {
                return Err("it is the trace of a race; render one search".to_owned());
            }
            if step.square.is_null() || step.says.starts_with("Walked back") {
                continue;
            }
            self.trace.best_first |= step.says.contains("g+h");
            is_depth_first |= step.added.contains(&step.square);
            let [taken, queued] =
                [step.square, step.added.into()].map(|own| self.squares(&own.to_string()));
            self.add(taken?, Entry::Take);
            self.add(queued?, Entry::Queue);
        }
        // Depth-first search has no queue: it steps straight onto a square.
        self.trace.entries.retain(|entry| !is_depth_first || entry.taken().is_some());
        Ok(())
    }

    fn squares(&mut self, text: &str) -> Result<Vec<Point>, String> {
        if let Some(point) = below_the_board(text) {
            return Ok(vec![point]);
        }
        let areas = parse_areas(text, self.notation).map_err(|error| error.to_string())?;
        let point = |[written, other]: [Written; 2]| {
            self.first.get_or_insert(written);
            let point = written.point(self.board, self.notation);
            if written == other {
                Ok(point)
            } else {
                Err(format!("{written}-{other} could be a range"))
            }
        };
        areas.into_iter().map(point).collect()
    }
}

/// Each word that is no square, with its place in the line.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '-');
    let is_word =
        |word: &&str| word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric);
    words.filter(is_word).map(|word| (word.as_ptr().addr() - line.as_ptr().addr(), word))
}

/// `a0` and `c-1`.
fn below_the_board(text: &str) -> Option<Point> {
    let (letters, rank) = text.split_at(text.find(['0', '-'])?);
    let column = Written::chess(&format!("{letters}1")).filter(|own| own.y() == 0)?.x();
    Some((column.into(), rank.parse::<i32>().ok()?.checked_sub(1)?))
}
