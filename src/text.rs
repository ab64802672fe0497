//! Small pieces of wording that every layer shares.

use std::fmt::Display;

/// `1197` as `1,197`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 move`, `2 moves`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// `a`, `a and b`, `a, b and c`.
pub fn in_prose(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// What follows `prefix`, if `text` begins with that in either letter case.
pub fn after_prefix<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Replaces the characters that a terminal would obey rather than show.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| match c {
        '\t' => ' ',
        _ if c.is_control() || reorders(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// Someone else's text, made safe and short enough to quote in an error.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// The ASCII character that stands in for `c`, one for one so that columns stay aligned.
pub fn ascii(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '♞' => 'N',
        '×' => 'x',
        '−' | '–' | '─' => '-',
        '•' | '○' => 'o',
        '★' | '◆' => '*',
        '·' => '.',
        '━' => '=',
        '│' => '|',
        '┃' | '▇' => '#',
        '←' => '<',
        '→' | '▸' => '>',
        '↑' => '^',
        '↓' => 'v',
        '●' => 'O',
        '╲' => '\\',
        '╱' => '/',
        '…' => '~',
        '\u{2500}'..='\u{257f}' => '+',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_nouns_agree() {
        assert_eq!(counted(1, "pop"), "1 pop");
        assert_eq!(counted(999, "pop"), "999 pops");
        assert_eq!(counted(6_736_291, "pop"), "6,736,291 pops");
    }

    #[test]
    fn excerpts_are_short_and_hold_no_control_characters() {
        assert_eq!(excerpt("a\u{1b}[2J\u{9b}"), "a\u{fffd}[2J\u{fffd}");
        assert_eq!(excerpt(&"é".repeat(100)), "é".repeat(32) + "…");
    }
}
