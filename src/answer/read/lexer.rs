//! Cutting a text into tokens.

use super::clean::{shell_command, without_prompt};
use super::context::{Context, Read, UnreadAnswer};
use super::token::{Token as T, axis, of_word};
use super::tokens::{Placed, Tokens};
use crate::notation::Written;
use crate::table::{front, without_name};
use crate::text::after_prefix;

/// The tokens of `text`, whose first line has the number `first`.
pub fn tokens_of<'a>(text: &'a str, first: usize, context: Context<'a>) -> Read<Tokens<'a>> {
    let tokens = Tokens { text, context, all: Vec::new() };
    let (mut lexer, mut end) = (Lexer { tokens, line: first, start: 0 }, 0);
    for line in text.split('\n') {
        end += line.len();
        let is_blank = line.trim().is_empty() || line.contains("---") || line.contains("===");
        let has_tokens = line.contains(|c: char| c.is_alphanumeric() || "[](){}∞".contains(c));
        if let Some(command) = shell_command(line) {
            lexer.command(command, end);
        } else if context.is_placement() && line.trim_start().starts_with("Proof") {
            lexer.start = end - line.len();
            lexer.push(T::Proof, line.len());
        } else if has_tokens && let Err(refusal) = lexer.cut(without_prompt(line), end) {
            // What cannot be read is only doubtful where it may yet be passed over.
            let is_labelled = lexer.last().is_word() || lexer.last() == T::Colon;
            (context.marker.is_some() && is_labelled).then_some(()).ok_or(refusal)?;
            lexer.push(T::Fraction, end - lexer.start);
        }
        lexer.start = end;
        if is_blank || has_tokens {
            lexer.push(T::Edge, 0);
        }
        (end, lexer.line) = (end + 1, lexer.line + 1);
    }
    Ok(lexer.tokens)
}

struct Lexer<'a> {
    tokens: Tokens<'a>,
    /// Where the next token begins.
    line: usize,
    start: usize,
}

impl Lexer<'_> {
    fn push(&mut self, token: T, length: usize) -> usize {
        let bytes = self.start..self.start + length;
        self.tokens.all.push(Placed { token, bytes, line: self.line });
        length
    }

    fn last(&self) -> T {
        self.tokens.before(self.tokens.all.len())
    }

    /// A command begins a run. It names the ends if its arguments are two squares and no flags.
    fn command(&mut self, command: &str, end: usize) {
        let (first, context) = (self.tokens.all.len(), self.tokens.context);
        let has_ends =
            context.is_path() && !command.contains(" -") && self.cut(command, end).is_ok();
        let all = self.tokens.all.drain(first..).map(|own| own.token);
        let values: Vec<_> = all.filter(|own| has_ends && own.is_value()).collect();
        let square = |a, b| T::Square(pair(a, b));
        let ends = match values[..] {
            [from @ T::Square(_), to @ T::Square(_)] => Some((from, to)),
            [T::Number(a), T::Number(b), T::Number(c), T::Number(d)] => {
                Some((square(a, b), square(c, d)))
            }
            _ => None,
        };
        self.start = end - command.len();
        let ends = ends.into_iter().flat_map(|(from, to)| [T::Start, from, T::To, to]);
        for token in [T::Title, T::Edge].into_iter().chain(ends) {
            self.push(token, command.len());
        }
    }

    /// Adds the tokens of a line that ends at `end`.
    fn cut(&mut self, line: &str, end: usize) -> Read<()> {
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            self.start = end - rest.len();
            let before = &line[..line.len() - rest.len()];
            let is_attached =
                before.ends_with(|c: char| c.is_alphanumeric() || "])}-<".contains(c));
            let digits = rest.strip_prefix('-').filter(|_| !is_attached).unwrap_or(rest);
            let length = match self.noise_length(rest) {
                Some(length) => length,
                None if digit_count(digits) > 0 => self.cut_number(rest)?,
                None if first.is_alphanumeric() => self.cut_word(rest)?,
                None => self.cut_sign(rest, first, before.ends_with('-')),
            };
            rest = rest[length..].trim_start();
            self.fold();
        }
        Ok(())
    }

    /// The length of what says nothing: a type before its bracket, a version, a time or a date.
    fn noise_length(&self, rest: &str) -> Option<usize> {
        let front = front(rest, 64);
        let name = &front[..front.len() - without_name(front).len()];
        let kind = || of_word(name.trim(), "", self.tokens.context.kind);
        let is_type =
            !name.is_empty() && !name.ends_with("Error") && Written::chess(name).is_none();
        if is_type && (kind().is_idle() || kind() == T::Unknown) {
            return Some(name.len());
        }
        let word =
            front.split(|c: char| !c.is_ascii_alphanumeric() && !".:-+".contains(c)).next()?;
        let shape = word.contains(['.', ':', '-']).then(|| word.replace(char::is_numeric, "0"))?;
        if ["0:00:00", "00:00:00", "0000-00-"].iter().any(|clock| shape.starts_with(clock)) {
            return Some(word.len());
        }
        // It has a point between digits, and is no number.
        let shape = shape.split(':').next().filter(|own| own.starts_with(char::is_alphanumeric))?;
        let is_odd = shape.matches(".0").count() > 1 || shape.contains(char::is_alphabetic);
        (shape.contains("0.0") && is_odd && shape.parse::<f64>().is_err()).then_some(shape.len())
    }

    fn cut_number(&mut self, rest: &str) -> Read<usize> {
        let (digits, after) = rest.split_at(1 + digit_count(&rest[1..]));
        let (number, context) =
            (T::Number(digits.parse().unwrap_or(i64::MAX)), self.tokens.context);
        let up_to_end_of = |other: &str| rest.len() - other.len() + digit_count(other);
        // A size such as 8x8 is no part of an answer.
        let by = |by: &&str| Some(after.trim_start().strip_prefix(by)?.trim_start());
        let height = ["x", "X", "×", "*", "by"].iter().find_map(by);
        if let Some(height) = height.filter(|height| digit_count(height) > 0 && digits != "0") {
            return Ok(up_to_end_of(height));
        }
        // `2nd move` is `move 2`.
        if ["st", "nd", "rd", "th"].contains(&word_at(after)) {
            if of_word(word_at(after[2..].trim_start()), "", context.kind) == T::Unit {
                self.push(T::Unit, 0);
                self.push(number, digits.len() + 2);
            }
            return Ok(digits.len() + 2);
        }
        // The 6 of `Move 1 of 6` and the second 64 of `64/64 squares` add nothing.
        if let Some(total) = after.strip_prefix('/').or_else(|| after.strip_prefix(" of ")) {
            let is_all =
                context.is_tour() && word_at(total).parse() == Ok(context.board.open_count());
            if is_all || self.last().is(&[T::Unit, T::Title]) {
                return Ok(self.push(number, up_to_end_of(total)));
            }
        }
        let past = |signs: &[&str], text| {
            let rest = signs.iter().find_map(|sign| str::strip_prefix(text, sign));
            rest.filter(|own| digit_count(own) > 0).map_or(text, |own| &own[digit_count(own)..])
        };
        let length = rest.len() - past(&["e+", "e-", "E+", "E-"], past(&["."], after)).len();
        let unit = word_at(&rest[length..]);
        if unit.contains(|c: char| c.is_ascii_digit()) {
            return Err(not_a_square(&rest[..length + unit.len()]));
        }
        let value: f64 = rest[..length].parse().unwrap_or_default();
        let is_fraction = value.fract().abs() > 0.0;
        Ok(self.push(if is_fraction { T::Fraction } else { T::Number(value as i64) }, length))
    }

    fn cut_word(&mut self, rest: &str) -> Read<usize> {
        let (word, context) = (word_at(rest), self.tokens.context);
        let is_begun = |example: &&str| after_prefix(example, rest).is_some();
        if let Some(example) = ["e.g.", "y/n", "yes/no"].into_iter().find(is_begun) {
            return Ok(self.push(T::Example, example.len()));
        }
        let Some(letters) = word.find(char::is_numeric).map(|digit| &word[..digit]) else {
            // `minMoves` is two words.
            let mut pairs = word.char_indices().skip(1).zip(word.chars());
            let second = pairs.find(|&((_, c), before)| c.is_uppercase() && before.is_lowercase());
            let end = second.map(|((at, _), _)| at).filter(|at| at + 1 < word.len());
            let word = &word[..end.unwrap_or(word.len())];
            let next = word_at(rest[word.len()..].trim_start());
            return Ok(self.push(of_word(word, next, context.kind), word.len()));
        };
        if let Some(square) = Written::chess(word).filter(|&at| context.board.contains(at)) {
            return Ok(self.push(T::Square(Written::Chess(square)), word.len()));
        }
        let token = of_word(letters, "", context.kind);
        if token.is(&[T::Unit, T::Units, T::Title, T::Answer]) {
            return Ok(self.push(token, letters.len()));
        }
        // A name, such as python3. One with more digits, such as a hash, stands for something.
        if letters.len() > 3 && word.len() <= letters.len() + 2 {
            return Ok(self.push(T::Unknown, word.len()));
        }
        // Chess players write Nf3, Nxf3, g1f3 and g1xf3.
        let mut rest = word.strip_prefix(['N', 'K']).filter(|_| letters.len() > 1).unwrap_or(word);
        while !rest.is_empty() {
            let bare = rest.strip_prefix('x').filter(|_| rest.len() < word.len());
            let next = bare.and_then(Written::chess_prefix).or_else(|| Written::chess_prefix(rest));
            let square;
            (square, rest) = next.ok_or_else(|| not_a_square(word))?;
            self.push(T::Square(Written::Chess(square)), word.len());
            if !rest.is_empty() {
                self.push(T::Arrow, word.len());
            }
        }
        Ok(word.len())
    }

    fn cut_sign(&mut self, rest: &str, first: char, follows_dash: bool) -> usize {
        let last = self.last();
        let token = match first {
            // The s of `move(s)` is no unit of time.
            '(' if rest.starts_with("(s)") => return 3,
            '[' | '(' | '{' => T::Open,
            ']' | ')' | '}' => T::Close,
            ',' => T::Comma,
            '<' if last.is_square() || rest[1..].starts_with(['-', '=', ' ']) => T::BackArrow,
            '←' | '⟵' | '⇐' | '⬅' => T::BackArrow,
            '-' | '=' | '>' if last.is(&[T::Arrow, T::BackArrow, T::Colon]) => return 1,
            '>' if (last.is_word() || last == T::Close) && !follows_dash => T::Colon,
            '=' if rest.starts_with("=>") && !last.is_word() => T::Arrow,
            ':' | '=' | '?' | '：' => T::Colon,
            // As in `a 3-move path` and `Moves - 3`.
            '-' | '–' | '—' | '>' if last.is_word() || rest.starts_with("-move") => {
                return first.len_utf8();
            }
            _ if "-–—>→⇒➜➔➡⟶".contains(first) => T::Arrow,
            '.' | '!' | ';' | '|' => T::Stop,
            '∞' => T::Impossible,
            _ => return first.len_utf8(),
        };
        self.push(token, first.len_utf8())
    }

    /// Makes one token of a last `[]`, `[1, 2]`, `x: 1, y: 2` or `int64(1)`, even over several lines.
    fn fold(&mut self) {
        let tokens = &self.tokens;
        let last = (0..tokens.all.len()).rev().take(12);
        let mut last = last.filter(|&at| !tokens.at(at).is(&[T::Comma, T::Colon, T::Edge]));
        let [d, c, b, a] = [(); 4].map(|()| last.next().unwrap_or(usize::MAX));
        let is_typed = || tokens.text_before(b).ends_with(char::is_numeric);
        let is_empty = || {
            let text = tokens.source(c..d + 1).replace(char::is_whitespace, "");
            text == "[]" || (text == "{}" && tokens.before(c) == T::Colon)
        };
        let (first, token) = match [a, b, c, d].map(|at| tokens.at(at)) {
            _ if d.wrapping_add(1) != tokens.all.len() => return,
            [.., T::Open, T::Close] if is_empty() => (c, T::Void),
            [T::Open, T::Number(left), T::Number(right), T::Close]
                if !tokens.context.is_index() =>
            {
                (a, T::Square(pair(left, right)))
            }
            [_, T::Open, square @ T::Square(Written::Numbers(..)), T::Close]
                if tokens.word(c).starts_with(char::is_alphabetic) =>
            {
                (b, square)
            }
            [_, T::Open, number @ T::Number(_), T::Close]
                if tokens.word(b) == "(" && is_typed() =>
            {
                (b, number)
            }
            [one, T::Number(left), other, T::Number(right)] if one.is_word() && other.is_word() => {
                match (axis(tokens.word(a)), axis(tokens.word(c))) {
                    (Some(0), Some(1)) => (a, T::Square(pair(left, right))),
                    (Some(1), Some(0)) => (a, T::Square(pair(right, left))),
                    _ => return,
                }
            }
            _ => return,
        };
        let all = &mut self.tokens.all;
        (all[first].token, all[first].bytes.end) = (token, all[d].bytes.end);
        all.truncate(first + 1);
    }
}

pub fn pair(first: i64, second: i64) -> Written {
    let [first, second] = [first, second].map(|n| n.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
    Written::Numbers(first, second)
}

fn digit_count(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The word that `text` begins with. An apostrophe belongs to `can't`, but not to `'a1'`.
fn word_at(text: &str) -> &str {
    let front = front(text, 200);
    let after = front.trim_start_matches(char::is_alphanumeric);
    let ending =
        after.strip_prefix(['\'', '’']).filter(|own| own.starts_with(['t', 's', 'v', 'r']));
    let ending = ending.filter(|_| after.len() < front.len());
    &front[..front.len() - ending.unwrap_or(after).trim_start_matches(char::is_alphabetic).len()]
}

fn not_a_square(word: &str) -> UnreadAnswer {
    UnreadAnswer::quoting(word, "is not a square; write one as b4 or [1,3]")
}
