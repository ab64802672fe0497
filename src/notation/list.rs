//! Lists of squares and ranges, as typed in flags.

use super::{Notation, ParseSquareError, Written};
use crate::board::Square;
use crate::platform::NOTATION_FLAG;
use crate::text::excerpt;

/// Reads squares and ranges (`c1-c8`, `c1:d8`, `[2,0]..[3,7]`), split by spaces, commas, brackets
/// or arrows. Each comes as two opposite corners, which for a square are the same.
pub fn parse_areas(text: &str, notation: Notation) -> Result<Vec<[Written; 2]>, ParseSquareError> {
    let bad_range = || {
        let text = excerpt(text);
        ParseSquareError(format!("a range has two corners, as c1-c8 has, but not so in '{text}'"))
    };
    let mut areas: Vec<[Written; 2]> = Vec::new();
    let (mut is_in_range, mut can_extend) = (false, false);
    let mut first_number = None;
    for token in tokens(text) {
        let square = match (token, token.parse::<i32>(), first_number.take()) {
            (_, Ok(second), Some(first)) => Written::Numbers(first, second),
            (_, Err(_), Some(first)) => return Err(stands_alone(first)),
            (_, Ok(index), None) if notation == Notation::Index => Written::Index(index.into()),
            (_, Ok(first), None) => {
                first_number = Some(first);
                continue;
            }
            (BRACKET, ..) => continue,
            (RANGE, ..) if std::mem::take(&mut can_extend) => {
                is_in_range = true;
                continue;
            }
            (RANGE, ..) => return Err(bad_range()),
            _ => token.parse()?,
        };
        can_extend = !std::mem::take(&mut is_in_range);
        match areas.last_mut() {
            Some([_, corner]) if !can_extend => *corner = square,
            _ => areas.push([square; 2]),
        }
    }
    match first_number {
        Some(first) => Err(stands_alone(first)),
        None if is_in_range => Err(bad_range()),
        None => Ok(areas),
    }
}

/// The rectangle with these corners.
pub fn squares_between([one, other]: [Square; 2]) -> impl Iterator<Item = Square> {
    let span = |one: u16, other: u16| one.min(other)..=one.max(other);
    span(one.y(), other.y())
        .flat_map(move |y| span(one.x(), other.x()).map(move |x| Square::new(x, y)))
}

const BRACKET: &str = "[";
const RANGE: &str = "-";

/// Words and numbers, with `BRACKET` and `RANGE` for the signs that mean those.
fn tokens(text: &str) -> Vec<&str> {
    let is_in_word = |c: char| !c.is_whitespace() && !",;=>→⇒\"'\u{feff}[](){}-–—:.…".contains(c);
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let is_attached = text[..text.len() - rest.len()]
            .ends_with(|c: char| c.is_alphanumeric() || "])}".contains(c));
        let is_sign = first == '-' && !is_attached && after.starts_with(|c: char| c.is_numeric());
        let next = if is_in_word(first) || is_sign {
            let next = after.trim_start_matches(is_in_word);
            tokens.push(&rest[..rest.len() - next.len()]);
            next
        } else if "-–—:.…".contains(first) {
            let next = after.trim_start_matches(['-', '.']);
            let ends_a_sentence = first == '.' && next.len() == after.len();
            tokens.extend((!next.starts_with('>') && !ends_a_sentence).then_some(RANGE));
            next
        } else {
            tokens.extend("[](){}".contains(first).then_some(BRACKET));
            after
        };
        rest = next;
    }
    tokens
}

fn stands_alone(number: i32) -> ParseSquareError {
    ParseSquareError(format!(
        "{number} stands alone; a square is b4 or [1,3], or one number with {NOTATION_FLAG} index"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, notation: Notation) -> String {
        let shown = |[one, other]: &[Written; 2]| {
            if one == other { one.to_string() } else { format!("{one}:{other}") }
        };
        parse_areas(text, notation).map_or_else(
            |error| error.to_string(),
            |areas| areas.iter().map(shown).collect::<Vec<_>>().join(" "),
        )
    }

    #[test]
    fn lists_and_ranges_have_many_spellings() {
        for (texts, areas) in [
            (
                &["a1,B3", "a1 -> b3", "a1->b3", "a1 → b3", "[\"a1\", 'b3']", "a1\r\nb3."][..],
                "a1 b3",
            ),
            (&["[[0,0],[1,2]]", "(0, 0) (1, 2)", "0,0->1,2", "0 0\n1 2"], "[0,0] [1,2]"),
            (&["c1-d8,a1", "c1:d8 a1", "c1 - d8; a1", "C1..D8,a1", "c1–d8,a1"], "c1:d8 a1"),
            (&["2,0-3,7", "[2,0]:[3,7]", "(2,0)-(3,7)"], "[2,0]:[3,7]"),
            (&["[-1,2]", "-1,2"], "[-1,2]"),
        ] {
            for text in texts {
                assert_eq!(read(text, Notation::Chess), areas, "{text}");
            }
        }
        assert_eq!(read("1,3,8-15", Notation::Index), "1 3 8:15");
    }

    #[test]
    fn mistakes_are_named() {
        for (text, said) in [
            ("a1 b3x", "'b3x' is not a square"),
            ("a0", "'a0' is not a square"),
            ("[1,2,3],[4]", "3 stands alone"),
            ("c1-8", "8 stands alone"),
            ("c1-", "a range has two corners"),
            (":c1", "a range has two corners"),
            ("a1-b2-c3", "a range has two corners"),
        ] {
            assert!(read(text, Notation::Chess).starts_with(said), "{text}");
        }
    }
}
