//! The facts of one line.

use super::facts::{Fact, Gap, Said, SquarePart, StatedSize};
use super::numbers::{NumberUse, Numbers, check_fraction, has_units};
use super::setting::UnreadAnswer;
use super::tokens::{Lexeme, TokenLine};
use super::words::Sense;
use crate::notation::Written;

/// Gathers facts line by line.
#[derive(Default)]
pub struct FactFinder {
    pub facts: Vec<Fact>,
    /// What has stood since the last fact.
    gap: Option<Gap>,
    /// How many brackets are open.
    depth: usize,
    /// The word that the squares to come belong to, and the depth at which it stood.
    topic: Option<(Sense, usize)>,
    /// The last word that speaks of an end of the path, until a square takes it.
    tag: Option<Sense>,
    /// Where the facts of this line begin.
    line_start: usize,
}

impl FactFinder {
    pub fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(Some(gap));
    }

    pub fn add(&mut self, said: Said) {
        self.facts.push(Fact { gap: self.gap.take().unwrap_or(Gap::Space), said });
    }

    pub fn read(&mut self, line: &TokenLine) -> Result<(), UnreadAnswer> {
        self.line_start = self.facts.len();
        let mut index = 0;
        while let Some(lexeme) = line.at(index) {
            match lexeme {
                Lexeme::Word(Sense::Proof) if index == 0 => break,
                Lexeme::Word(sense) => self.word(line, index, sense),
                Lexeme::Square(written) => self.square(line, index, written),
                Lexeme::Fraction => check_fraction(line, index)?,
                Lexeme::Number(_) => {
                    let numbers = Numbers::from(line, index);
                    index = numbers.tokens.end - 1;
                    for number in numbers.uses(self.depth > 0)? {
                        match number {
                            NumberUse::Square(written) => self.square(line, index, written),
                            NumberUse::Size(size) => self.add(Said::Size(size)),
                        }
                    }
                }
                _ => self.sign(line, index, lexeme),
            }
            index += 1;
        }
        self.tag = None;
        self.topic.take_if(|&mut (_, depth)| self.depth <= depth);
        self.check_alarms(line)?;
        if line.setting.is_path() {
            self.find_ends(line);
        }
        let is_title = line.before(line.tokens.len()) == Some(Lexeme::Colon);
        self.widen(if is_title { Gap::Blank } else { Gap::Line });
        Ok(())
    }

    fn sign(&mut self, line: &TokenLine, index: usize, sign: Lexeme) {
        let follows_square =
            matches!(line.before(index), Some(Lexeme::Square(_) | Lexeme::Number(_)));
        match sign {
            Lexeme::Open => {
                let is_empty_list = line.at(index + 1) == Some(Lexeme::Close)
                    && line
                        .source(index..index + 2)
                        .trim_matches(['[', ']', '{', '}', ' '])
                        .is_empty();
                if is_empty_list && self.topic.is_none() {
                    self.add(Said::Size(StatedSize::NoPath));
                }
                self.depth += 1;
                self.widen(Gap::List);
            }
            // The bracket of `1)` closes nothing.
            Lexeme::Close if self.depth > 0 => {
                self.depth -= 1;
                self.tag = None;
                self.topic.take_if(|&mut (_, depth)| self.depth <= depth);
                self.widen(Gap::List);
            }
            Lexeme::Arrow => {
                self.tag = None;
                self.widen(Gap::Link);
            }
            Lexeme::Comma => self.widen(Gap::Comma),
            _ => {
                if sign == Lexeme::Stop || follows_square {
                    (self.topic, self.tag) = (None, None);
                }
                self.widen(Gap::Clause);
            }
        }
    }

    fn word(&mut self, line: &TokenLine, index: usize, sense: Sense) {
        let is_key = line.at(index + 1) == Some(Lexeme::Colon);
        self.widen(match sense {
            Sense::To => Gap::Link,
            Sense::Heading => Gap::Heading,
            Sense::Trial if self.facts.len() == self.line_start => Gap::Trial,
            _ => Gap::Clause,
        });
        match sense {
            // `14 forbidden` has said all that it had to.
            Sense::Elsewhere | Sense::Searched
                if !matches!(line.before(index), Some(Lexeme::Number(_))) =>
            {
                self.topic = Some((sense, self.depth));
            }
            Sense::Start | Sense::Between | Sense::End => self.tag = Some(sense),
            Sense::To if self.tag != Some(Sense::End) => self.tag = Some(sense),
            Sense::Heading | Sense::Units | Sense::Unit => {
                self.topic = None;
                self.tag.take_if(|_| sense != Sense::Unit);
            }
            Sense::Impossible => self.add(Said::Size(StatedSize::NoPath)),
            Sense::Not if denies_a_path(line, index) => self.add(Said::Size(StatedSize::NoPath)),
            Sense::Void if is_given_as_the_answer(line, index) => {
                self.add(Said::Size(StatedSize::NoPath));
            }
            Sense::Void if self.depth == 0 => self.add(Said::Void),
            Sense::Numeral(number) if has_units(line, index) && line.setting.is_path() => {
                self.add(Said::Size(StatedSize::Count(number.into())));
            }
            _ if is_key => self.topic = self.topic.filter(|&(_, depth)| depth < self.depth),
            _ => {}
        }
    }

    fn square(&mut self, line: &TokenLine, index: usize, written: Written) {
        let start = self.facts.last().and_then(|fact| fact.square(SquarePart::Start));
        let is_key = line.at(index + 1) == Some(Lexeme::Colon);
        let is_value = line.before(index) == Some(Lexeme::Colon);
        let part = match (self.topic, self.tag.take(), start) {
            (Some((Sense::Elsewhere, _)), ..) => return,
            (Some(_), ..) => SquarePart::Searched,
            (_, Some(Sense::Start), _) => SquarePart::Start,
            (_, Some(Sense::Between), _) => {
                self.tag = Some(Sense::End);
                SquarePart::Start
            }
            (_, Some(Sense::End), _) => SquarePart::End,
            // `Start on a1, and move to b3` names no end.
            (_, Some(Sense::To), Some(start))
                if self.gap == Some(Gap::Link)
                    || is_value
                    || !line.setting.is_move(start, written) =>
            {
                SquarePart::End
            }
            (_, Some(Sense::To), _) if is_key => SquarePart::End,
            _ => SquarePart::Listed,
        };
        self.add(Said::Square(written, part));
    }

    fn check_alarms(&self, line: &TokenLine) -> Result<(), UnreadAnswer> {
        let said = || self.facts[self.line_start..].iter().map(|fact| &fact.said);
        let is_alarm = |&index: &usize| {
            line.at(index) == Some(Lexeme::Word(Sense::Alarm))
                && line.at(index + 2) != Some(Lexeme::Word(Sense::Void))
        };
        match (0..line.tokens.len()).find(is_alarm) {
            Some(index) if said().all(|said| *said != Said::Size(StatedSize::NoPath)) => {
                let quote = line.source(index..line.tokens.len());
                Err(UnreadAnswer::quoting(quote, "shows that the program went wrong"))
            }
            _ => Ok(()),
        }
    }

    /// Corrects, by the line as a whole, which of its squares are the ends.
    fn find_ends(&mut self, line: &TokenLine) {
        let facts = &mut self.facts[self.line_start..];
        // In `from start to end: a1 b3`, a1 only begins a list.
        for next in (1..facts.len()).rev() {
            if facts[next].square(SquarePart::Listed).is_some() && facts[next].gap <= Gap::Comma {
                let is_searched = facts[next - 1].square(SquarePart::Searched).is_some();
                facts[next - 1].recast(if is_searched {
                    SquarePart::Searched
                } else {
                    SquarePart::Listed
                });
            }
        }
        let is_denial = facts.iter().any(|fact| fact.said == Said::Size(StatedSize::NoPath));
        let has = |sense| line.tokens.iter().any(|token| token.lexeme == Lexeme::Word(sense));
        let squares = (0..facts.len()).filter(|&at| matches!(facts[at].said, Said::Square(..)));
        let squares: Vec<_> = squares.take(3).collect();
        let is_listed = |at: usize| facts[at].square(SquarePart::Listed).is_some();
        match squares[..] {
            [from, to, ..] if is_listed(from) && (is_call(line) || is_title(line)) => {
                facts[from].recast(SquarePart::Start);
                facts[to].recast(SquarePart::End);
            }
            [from, to]
                if is_listed(from)
                    && facts[to].gap == Gap::Link
                    && (has(Sense::To) || is_denial) =>
            {
                facts[from].recast(SquarePart::Start);
                facts[to].recast(SquarePart::End);
            }
            // `No path: b3 is forbidden` could be about either end.
            [only] if is_denial && is_listed(only) && has(Sense::Elsewhere) => {
                facts[only].said = Said::Void;
            }
            [first] | [first, _]
                if is_denial
                    && is_listed(first)
                    && squares[1..].iter().all(|&at| !is_listed(at)) =>
            {
                facts[first].recast(SquarePart::End);
            }
            _ => {}
        }
    }
}

/// `no path`, `cannot be reached`, `not found`.
fn denies_a_path(line: &TokenLine, index: usize) -> bool {
    let words = (index + 1..index + 5).map_while(|at| match line.at(at) {
        Some(Lexeme::Word(Sense::Comparison | Sense::Numeral(_) | Sense::Elsewhere)) => None,
        Some(Lexeme::Word(sense)) => Some(sense),
        _ => None,
    });
    let is_whole_text = line.source(index..index + 1) == line.text.trim();
    is_whole_text
        || words
            .into_iter()
            .any(|sense| matches!(sense, Sense::Heading | Sense::End | Sense::Possible))
}

/// `path: None`, `in undefined moves`, `reachable: false`.
fn is_given_as_the_answer(line: &TokenLine, index: usize) -> bool {
    let key =
        line.before(index.saturating_sub(1)).filter(|_| line.before(index) == Some(Lexeme::Colon));
    has_units(line, index)
        || matches!(
            key,
            Some(Lexeme::Word(Sense::Heading | Sense::Units | Sense::Length | Sense::Possible))
        )
}

/// The tokens from the first square or number on, and those before it.
fn split_at_first_square<'a>(line: &'a TokenLine) -> (usize, impl Iterator<Item = Lexeme> + 'a) {
    let lexemes = || line.tokens.iter().map(|token| token.lexeme);
    let first = lexemes().position(|lexeme| matches!(lexeme, Lexeme::Square(_)));
    let first = first.or_else(|| lexemes().position(|lexeme| matches!(lexeme, Lexeme::Number(_))));
    let first = first.unwrap_or(line.tokens.len());
    (first, lexemes().skip(first))
}

/// `knightMoves([0,0], [3,3])`.
fn is_call(line: &TokenLine) -> bool {
    let (first, rest) = split_at_first_square(line);
    let arguments = rest.take_while(|&lexeme| lexeme != Lexeme::Close);
    let halves = arguments.map(|lexeme| match lexeme {
        Lexeme::Square(_) => 2,
        Lexeme::Number(_) => 1,
        _ => 0,
    });
    first >= 2
        && matches!(line.at(first - 2), Some(Lexeme::Word(_)))
        && line.source(first - 1..first) == "("
        && line.tokens[first - 2].span.end == line.tokens[first - 1].span.start
        && halves.sum::<usize>() == 4
}

/// `a1 -> h8:`, before a count or a path.
fn is_title(line: &TokenLine) -> bool {
    let rest: Vec<_> = split_at_first_square(line).1.take(4).collect();
    matches!(
        rest[..],
        [
            Lexeme::Square(_),
            Lexeme::Arrow | Lexeme::Word(Sense::To),
            Lexeme::Square(_),
            Lexeme::Colon
        ]
    )
}
