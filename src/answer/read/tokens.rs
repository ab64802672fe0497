//! A text as tokens, and its clauses. A clause is understood whole, or not at all.

use std::ops::Range;

use super::context::Context;
use super::part::{Part, Said};
use super::token::Token as T;

/// Some tokens in a row, by their indices.
pub type Span = Range<usize>;

/// Nothing is looked for farther away, so that long lines cost no more than short ones.
pub const REACH: usize = 40;

pub struct Tokens<'a> {
    pub text: &'a str,
    pub context: Context<'a>,
    pub all: Vec<Placed>,
}

/// A token, and where it stands in the text.
pub struct Placed {
    pub token: T,
    pub bytes: Range<usize>,
    pub line: usize,
}

impl<'a> Tokens<'a> {
    pub fn at(&self, index: usize) -> T {
        self.all.get(index).map_or(T::Edge, |own| own.token)
    }

    pub fn before(&self, index: usize) -> T {
        self.at(index.wrapping_sub(1))
    }

    pub fn find(&self, mut span: Span, is_wanted: impl Fn(T) -> bool) -> Option<usize> {
        span.find(|&at| is_wanted(self.at(at)))
    }

    pub fn has(&self, span: Span, kinds: &[T]) -> bool {
        self.find(span, |token| token.is(kinds)).is_some()
    }

    pub fn source(&self, span: Span) -> &'a str {
        &self.text[self.all[span.start].bytes.start..self.all[span.end - 1].bytes.end]
    }

    pub fn word(&self, index: usize) -> &'a str {
        self.source(index..index + 1)
    }

    pub fn text_before(&self, index: usize) -> &'a str {
        &self.text[..self.all[index].bytes.start]
    }

    /// Whether this token follows a word with no space between them.
    pub fn is_attached(&self, index: usize) -> bool {
        self.text_before(index).ends_with(char::is_alphanumeric)
    }

    pub fn opens_call(&self, index: usize) -> bool {
        self.at(index) == T::Open && self.word(index) == "(" && self.is_attached(index)
    }

    pub fn part(&self, (said, is_certain): (Said, bool), span: Span) -> Part {
        Part { is_certain, ..Part::new(said, self.all[span.start].line, self.source(span)) }
    }

    /// Puts one token in the place of each span. They are in order, and do not overlap.
    pub fn replace(&mut self, spans: Vec<(T, Span)>) {
        let mut is_gone = vec![false; self.all.len()];
        for (token, span) in spans {
            self.all[span.start].bytes.end = self.all[span.end - 1].bytes.end;
            self.all[span.start].token = token;
            is_gone[span.start + 1..span.end].fill(true);
        }
        let mut is_gone = is_gone.into_iter();
        self.all.retain(|_| is_gone.next() == Some(false));
    }

    /// The token at `index` and its neighbours that `belong`.
    pub fn around(&self, index: usize, belong: impl Fn(T) -> bool) -> Span {
        let belongs = |at: &usize| belong(self.at(*at));
        let before = (0..index).rev().take(REACH).take_while(belongs).count();
        index - before..index + 1 + (index + 1..).take(REACH).take_while(belongs).count()
    }

    pub fn line(&self, index: usize) -> Span {
        self.around(index, |token| token != T::Edge)
    }

    pub fn sentence(&self, index: usize) -> Span {
        self.around(index, |token| !token.ends_sentence())
    }

    pub fn clause(&self, at: usize) -> Span {
        let is_edge = |own: &usize| self.begins_clause(*own) || own.abs_diff(at) == REACH;
        (0..=at).rfind(is_edge).unwrap_or(0)
            ..(at + 1..at + REACH).find(is_edge).unwrap_or(at + REACH)
    }

    /// In `Moves: 3 Time: 2`, a label's value ends its clause.
    fn begins_clause(&self, at: usize) -> bool {
        let follows_value = self.at(at.wrapping_sub(2)) == T::Colon
            && (self.before(at).is_value() || self.is_flag(at - 1));
        self.is_break(at)
            || self.is_break(at.wrapping_sub(1))
            || (follows_value && self.is_label(at))
    }

    /// A colon joins a label to its value, and `Moves (at least):` is one label.
    fn is_break(&self, at: usize) -> bool {
        let ends_label = |close: usize| self.at(close + 1) == T::Colon;
        match self.at(at) {
            T::Colon => !(self.at(at + 1).is_value() || self.is_flag(at + 1)),
            T::Open => !self.find(at..at + 8, |own| own == T::Close).is_some_and(ends_label),
            T::Close => !ends_label(at),
            token => token == T::Comma || token.ends_sentence(),
        }
    }

    /// Whether words begin here and a colon ends them.
    fn is_label(&self, at: usize) -> bool {
        let end = self.find(at..at + REACH, |own| !own.is_word());
        end.is_some_and(|end| end > at && self.at(end) == T::Colon)
    }

    /// Whether this is the `yes`, `no`, `None` or `[]` that is the value of a label.
    pub fn is_flag(&self, at: usize) -> bool {
        self.at(at).is(&[T::Yes, T::No, T::Void])
            && (self.before(at) == T::Colon && self.before(at - 1).is_word())
            && (!self.at(at + 1).is_word() || (self.at(at) != T::No && self.is_label(at + 1)))
    }

    pub fn words(&self, places: impl Iterator<Item = usize>) -> Words {
        let mut kinds: Vec<_> = places.map(|at| self.at(at)).filter(|own| own.is_word()).collect();
        // `No two attack each other` only repeats the rules.
        if kinds.contains(&T::Attack) {
            kinds.retain(|own| !own.is(&[T::No, T::Not, T::Void, T::Other]));
        }
        Words(kinds)
    }
}

/// The kinds of some words.
pub struct Words(pub Vec<T>);

impl Words {
    pub fn has(&self, kinds: &[T]) -> bool {
        self.0.iter().any(|own| own.is(kinds))
    }

    /// Whether they are all of these kinds, or of those that may stand in any statement.
    pub fn are_only(&self, kinds: &[&[T]]) -> bool {
        let usual = [T::Answer, T::Start, T::End, T::Reach, T::To, T::And, T::Size, T::Title];
        let is_named = |own: &T| own.is(&usual) || kinds.iter().any(|some| own.is(some));
        self.0.iter().all(|own| own.is_idle() || *own == T::Forbidden || is_named(own))
    }
}
