//! A line as squares, numbers, words and signs.

use std::ops::Range;

use super::setting::{AnswerSetting, UnreadAnswer};
use super::words::{Sense, sense};
use crate::notation::{Notation, Written};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lexeme {
    Square(Written),
    Number(i64),
    /// A number that is not whole.
    Fraction,
    Word(Sense),
    Open,
    Close,
    Comma,
    /// Between a key and its value.
    Colon,
    Arrow,
    /// The end of a sentence.
    Stop,
}

#[derive(Debug, Clone)]
pub struct AnswerToken {
    pub lexeme: Lexeme,
    /// Where it is in the text.
    pub span: Range<usize>,
}

/// The tokens of a line, or of the several lines that one square is spread over.
pub struct TokenLine<'a> {
    pub text: &'a str,
    pub setting: AnswerSetting<'a>,
    pub tokens: Vec<AnswerToken>,
}

impl TokenLine<'_> {
    pub fn at(&self, index: usize) -> Option<Lexeme> {
        self.tokens.get(index).map(|token| token.lexeme)
    }

    pub fn before(&self, index: usize) -> Option<Lexeme> {
        self.at(index.checked_sub(1)?)
    }

    pub fn source(&self, tokens: Range<usize>) -> &str {
        &self.text[self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end]
    }

    /// A token with its neighbours, to quote.
    pub fn around(&self, index: usize) -> &str {
        self.source(index.saturating_sub(2)..self.tokens.len().min(index + 2))
    }

    /// Whether the line stops in the middle of what may be a square.
    pub fn is_unfinished(&self) -> bool {
        let last = self.tokens.iter().rev().take(9).map(|token| token.lexeme);
        let mut last = last.filter(|lexeme| !matches!(lexeme, Lexeme::Comma | Lexeme::Colon));
        match (last.next(), last.next(), last.next()) {
            (Some(Lexeme::Open), ..) => true,
            (Some(Lexeme::Number(_)), Some(before), earlier) => match before {
                Lexeme::Open | Lexeme::Word(Sense::FirstAxis) => true,
                Lexeme::Number(_) | Lexeme::Word(Sense::SecondAxis) => {
                    earlier == Some(Lexeme::Open)
                }
                _ => false,
            },
            _ => false,
        }
    }

    /// Adds the tokens of this part of the text.
    pub fn cut(&mut self, part: Range<usize>) -> Result<(), UnreadAnswer> {
        let mut start = part.start;
        while let Some(first) = self.text[start..part.end].chars().next() {
            let rest = &self.text[start..part.end];
            let is_attached = self.text[part.start..start]
                .ends_with(|c: char| c.is_alphanumeric() || "])}-".contains(c));
            let digits = rest.strip_prefix('-').filter(|_| !is_attached).unwrap_or(rest);
            start += if digits.starts_with(|c: char| c.is_ascii_digit()) {
                self.number(start, rest)?
            } else if first.is_alphanumeric() {
                self.word(start, rest)?
            } else {
                self.sign(start, rest, first)
            };
        }
        Ok(())
    }

    fn push(&mut self, lexeme: Lexeme, start: usize, length: usize) -> usize {
        self.tokens.push(AnswerToken { lexeme, span: start..start + length });
        length
    }

    fn number(&mut self, start: usize, rest: &str) -> Result<usize, UnreadAnswer> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let whole = 1 + digits(&rest[1..]);
        let after = &rest[whole..];
        // A size such as 8x8 is no part of an answer, and nor is a time of day or a date.
        let height = ["x", "X", "×", "*", "by"].iter().find_map(|by| {
            let height = after.trim_start_matches(' ').strip_prefix(by)?.trim_start_matches(' ');
            (digits(height) > 0 && &rest[..whole] != "0").then_some(height)
        });
        if let Some(height) = height {
            return Ok(rest.len() - height.len() + digits(height));
        }
        let stamp =
            rest.bytes().take(12).take_while(|&b| b.is_ascii_digit() || b":-.".contains(&b));
        let shape: Vec<_> = stamp.map(|b| if b.is_ascii_digit() { b'0' } else { b }).collect();
        if shape.starts_with(b"00:00:00") || shape.starts_with(b"0000-00-00") {
            return Ok(shape.len());
        }
        let decimals = after.strip_prefix('.').map_or("", |after| &after[..digits(after)]);
        let length = whole + decimals.len() + usize::from(!decimals.is_empty());
        let unit = &rest[length..length + word_length(&rest[length..])];
        if unit.contains(|c: char| c.is_ascii_digit()) {
            return Err(not_a_square(&rest[..length + unit.len()]));
        }
        let lexeme = match rest[..whole].parse() {
            _ if decimals.contains(|digit| digit != '0') => Lexeme::Fraction,
            number => Lexeme::Number(number.unwrap_or(i64::MAX)),
        };
        self.push(lexeme, start, length);
        self.join_named_axes();
        Ok(length)
    }

    fn word(&mut self, start: usize, rest: &str) -> Result<usize, UnreadAnswer> {
        let word = &rest[..word_length(rest)];
        let sought = self.setting.sought;
        let Some(letters) = word.find(char::is_numeric).map(|digit| &word[..digit]) else {
            // The s of `move(s)` is no unit of time.
            if self.text[..start].ends_with('(') && rest.starts_with("s)") {
                self.tokens.pop();
                return Ok(2);
            }
            return Ok(self.push(Lexeme::Word(sense(word, sought)), start, word.len()));
        };
        let on_board = Written::chess(word).filter(|&square| self.setting.board.contains(square));
        if let Some(square) = on_board {
            return Ok(self.push(Lexeme::Square(Written::Chess(square)), start, word.len()));
        }
        match sense(letters, sought) {
            sense @ (Sense::Unit | Sense::Units | Sense::Trial | Sense::Heading) => {
                return Ok(self.push(Lexeme::Word(sense), start, letters.len()));
            }
            // A name, such as python3. One with more digits, such as a hash, stands for something.
            _ if letters.len() > 3 && word.len() <= letters.len() + 2 => {
                return Ok(self.push(Lexeme::Word(Sense::Plain), start, word.len()));
            }
            _ => {}
        }
        // Chess players write Nf3, Nxf3, g1f3 and g1xf3.
        let mut squares =
            word.strip_prefix(['N', 'K']).filter(|_| letters.len() > 1).unwrap_or(word);
        while !squares.is_empty() {
            let bare = squares.strip_prefix('x').filter(|_| squares.len() < word.len());
            let (square, others) = bare
                .and_then(Written::chess_prefix)
                .or_else(|| Written::chess_prefix(squares))
                .ok_or_else(|| not_a_square(word))?;
            self.push(Lexeme::Square(Written::Chess(square)), start, word.len());
            if !others.is_empty() {
                self.push(Lexeme::Arrow, start, word.len());
            }
            squares = others;
        }
        Ok(word.len())
    }

    fn sign(&mut self, start: usize, rest: &str, first: char) -> usize {
        let follows_word = matches!(self.before(self.tokens.len()), Some(Lexeme::Word(_)));
        let lexeme = match first {
            '[' | '(' | '{' => Lexeme::Open,
            ']' | ')' | '}' => Lexeme::Close,
            ',' => Lexeme::Comma,
            '=' if rest.starts_with("=>") => {
                return self.push(
                    if follows_word { Lexeme::Colon } else { Lexeme::Arrow },
                    start,
                    2,
                );
            }
            ':' | '=' => Lexeme::Colon,
            // As in `a 3-move path` and `Moves - 3`.
            '-' | '–' | '—' if follows_word || rest[first.len_utf8()..].starts_with("move") => {
                return first.len_utf8() + usize::from(rest.starts_with("->"));
            }
            '-' | '–' | '—' | '>' | '→' | '⇒' | '➜' | '➔' | '➡' | '⟶' => {
                Lexeme::Arrow
            }
            '.' | '!' | '?' | ';' | '|' => Lexeme::Stop,
            '∞' => Lexeme::Word(Sense::Impossible),
            _ => return first.len_utf8(),
        };
        if lexeme != Lexeme::Arrow || self.before(self.tokens.len()) != Some(Lexeme::Arrow) {
            self.push(lexeme, start, first.len_utf8());
        }
        if lexeme == Lexeme::Close && self.setting.notation != Notation::Index {
            self.join_bracketed_pair();
        }
        first.len_utf8()
    }

    /// The last `N` tokens but commas and colons, and the index of the first.
    fn tail<const N: usize>(&self) -> Option<(usize, [Lexeme; N])> {
        let mut last = self.tokens.iter().enumerate().rev().take(2 * N);
        let mut tail = (0, [Lexeme::Comma; N]);
        for lexeme in tail.1.iter_mut().rev() {
            let (index, token) =
                last.find(|(_, token)| !matches!(token.lexeme, Lexeme::Comma | Lexeme::Colon))?;
            (tail.0, *lexeme) = (index, token.lexeme);
        }
        Some(tail)
    }

    fn replace_tail(&mut self, from: usize, square: Written) {
        let span = self.tokens[from].span.start..self.tokens[self.tokens.len() - 1].span.end;
        self.tokens.truncate(from);
        self.tokens.push(AnswerToken { lexeme: Lexeme::Square(square), span });
    }

    /// `x: 1, y: 2`, in either order.
    fn join_named_axes(&mut self) {
        use Lexeme::{Number, Word};
        use Sense::{Aside, FirstAxis, SecondAxis};
        let Some((from, [Word(one), Number(a), Word(other), Number(b)])) = self.tail() else {
            return;
        };
        // C++ names the parts of a pair first and second.
        let is_second = other == Aside && self.source(from..self.tokens.len()).contains("second");
        match (one, other) {
            (FirstAxis, _) if other == SecondAxis || is_second => {
                self.replace_tail(from, pair(a, b));
            }
            (SecondAxis, FirstAxis) => self.replace_tail(from, pair(b, a)),
            _ => {}
        }
    }

    /// `[1, 2]`, and the braces around `x: 1, y: 2`.
    fn join_bracketed_pair(&mut self) {
        use Lexeme::{Close, Number, Open, Square};
        if let Some((from, [Open, Number(first), Number(second), Close])) = self.tail() {
            self.replace_tail(from, pair(first, second));
        } else if let Some((from, [Open, Square(square), Close])) = self.tail()
            && square.is_numeric()
            && self.source(from + 1..from + 2).starts_with(char::is_alphabetic)
        {
            self.replace_tail(from, square);
        }
    }
}

pub fn pair(first: i64, second: i64) -> Written {
    let [first, second] = [first, second].map(|n| n.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
    Written::Numbers(first, second)
}

/// An apostrophe belongs to `can't`, but not to `'a1'`.
fn word_length(text: &str) -> usize {
    let after = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let ending = after.strip_prefix(['\'', '’']).and_then(|after| after.strip_prefix(['t', 's']));
    let ending = ending.filter(|rest| !rest.starts_with(char::is_alphanumeric));
    text.len() - ending.filter(|_| after.len() < text.len()).unwrap_or(after).len()
}

fn not_a_square(word: &str) -> UnreadAnswer {
    UnreadAnswer::quoting(word, "is not a square; write one as b4 or [1,3]")
}
