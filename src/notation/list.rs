//! Lists of squares, as typed in flags and prompts or printed by other programs.

use super::{ParseSquareError, Written};

/// Reads squares split by spaces, commas, newlines, brackets or arrows.
pub fn parse_squares(text: &str) -> Result<Vec<Written>, ParseSquareError> {
    let mut squares = Vec::new();
    // The two numbers of a square never straddle a bracket.
    for group in squares_after_heading(text).split(['[', ']', '(', ')', '{', '}']) {
        let mut first_number = None;
        for word in words(group) {
            match (word.parse(), first_number) {
                (Ok(number), None) => first_number = Some(number),
                (Ok(second), Some(first)) => {
                    squares.push(Written::Numbers(first, second));
                    first_number = None;
                }
                (Err(_), Some(_)) => break,
                (Err(_), None) => {
                    for name in word.split('-').filter(|name| !name.is_empty()) {
                        let square = Written::chess(name);
                        squares.push(Written::Chess(
                            square.ok_or_else(|| ParseSquareError::not_a_square(word))?,
                        ));
                    }
                }
            }
        }
        if let Some(alone) = first_number {
            return Err(ParseSquareError(format!(
                "{alone} stands alone; a square is b4 or [1,3], and a count goes without squares"
            )));
        }
    }
    Ok(squares)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let splits = |c: char| c.is_whitespace() || ",;=>→⇒–—\"'\u{feff}".contains(c);
    // A trailing dash is the shaft of an arrow, and a trailing stop ends a sentence.
    text.split(splits).map(|word| word.trim_end_matches(['-', '.'])).filter(|word| !word.is_empty())
}

/// In a program's output, the part that holds the answer: from `path:` or `placement:` to the
/// next line of prose or the frame of a picture. Text without such a heading is kept whole.
pub fn squares_after_heading(text: &str) -> &str {
    let lowercase = text.to_ascii_lowercase();
    let after = |heading: &str| lowercase.rfind(heading).map(|at| at + heading.len());
    let Some(start) = after("path:").max(after("placement:")) else {
        return text;
    };
    let mut lines = text[start..].split_inclusive(['\n', '\r']);
    let heading_line = lines.next().map_or(0, str::len);
    let length: usize = lines.take_while(|line| !ends_the_list(line)).map(str::len).sum();
    &text[start..start + heading_line + length]
}

/// A line that has a square as well as words belongs to the list, so that it is not dropped unseen.
fn ends_the_list(line: &str) -> bool {
    let is_prose = |word: &str| word.len() >= 3 && word.chars().all(char::is_alphabetic);
    let has_square =
        || line.contains('[') || words(line).any(|word| Written::chess(word).is_some());
    line.trim_start().starts_with(['╭', '+'])
        || (words(line).any(|word| is_prose(word.trim_end_matches([':', '!']))) && !has_square())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        match parse_squares(text) {
            Ok(squares) => squares.iter().map(Written::to_string).collect::<Vec<_>>().join(" "),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn every_separator_gives_the_same_list() {
        for text in
            ["a1,B3", "a1 -> b3", "a1->b3", "a1 → b3", "a1-b3", "[\"a1\", 'b3']", "a1\r\nb3."]
        {
            assert_eq!(read(text), "a1 b3", "{text}");
        }
        for text in
            ["[[0,0],[1,2]]", "(0, 0) (1, 2)", "0,0->1,2", "[ 0, 0 ] => [ 1, 2 ]", "0 0\n1 2"]
        {
            assert_eq!(read(text), "[0,0] [1,2]", "{text}");
        }
    }

    #[test]
    fn only_the_path_is_read_from_a_programs_output() {
        let output = "> knightMoves([3,3],[4,3])\n=> You made it in 3 moves!  Here's your path:\n  \
                      [3,3]\n  [4,5]\n\n  [2,4]\n  [4,3]\nundefined\n> 7";
        assert_eq!(read(output), "[3,3] [4,5] [2,4] [4,3]");
    }

    #[test]
    fn mistakes_are_named() {
        assert!(read("a1 b3x").starts_with("'b3x' is not a square"));
        assert!(read("path:\na1\nb3x\nc5").starts_with("'b3x' is not a square"));
        assert!(read("[1,2,3],[4]").starts_with("3 stands alone"));
        assert!(read("1 a1").starts_with("1 stands alone"));
        assert!(read("path:\na1\nb3\nthen h8").starts_with("'then' is not a square"));
        assert!(read("a0").starts_with("'a0' is not a square"));
    }
}
