//! The user's command or file, and how a case gets into it.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::Arc;

use super::banner::Banner;
use super::case::TestCase;
use super::source::Source;
use crate::board::{Board, Square};
use crate::format::{BoardFile, Format};
use crate::notation::{Notation, Written};
use crate::puzzle::Puzzle;

/// What a report calls the temporary file of `{board}`.
pub const BOARD_FILE: &str = "knightlab-board.txt";

/// For the start and the end: the square, and its two numbers.
const ENDS: [[&str; 3]; 2] = [["{from}", "{x1}", "{y1}"], ["{to}", "{x2}", "{y2}"]];
const BOARD: &str = "{board}";
const SIZE: &str = "{size}";
const EACH: &str = "{each}";

#[derive(Debug, Clone)]
pub struct CommandTemplate {
    /// The file that is run. Without one, the first of `words` is the program.
    pub source: Option<Arc<Source>>,
    pub words: Vec<OsString>,
    /// In place of the usual standard input.
    pub input: Option<String>,
    /// An expression in the language of the `source`, which is then loaded and not run.
    pub call: Option<String>,
    /// What `{each}` stands for.
    pub each: Option<OsString>,
    pub puzzle: Puzzle,
    pub notation: Notation,
    pub format: Format,
    /// The answer is what follows the last of these in the output.
    pub after: Option<String>,
    pub banner: Banner,
}

/// A template with the values of one case.
pub struct Filled {
    pub words: Vec<OsString>,
    pub input: Option<String>,
    pub call: Option<String>,
}

impl CommandTemplate {
    pub fn new(puzzle: Puzzle, notation: Notation) -> Self {
        Self {
            source: None,
            words: Vec::new(),
            input: None,
            call: None,
            each: None,
            puzzle,
            notation,
            format: Format::List,
            after: None,
            banner: Banner::default(),
        }
    }

    /// Refuses a command that could not be told its case.
    pub fn check(&self) -> Result<(), String> {
        let is_whole = |[square, x, y]: [&str; 3]| self.has(square) || (self.has(x) && self.has(y));
        let Some(name) = self.an_end() else { return Ok(()) };
        Err(match (self.puzzle, ENDS[1].into_iter().find(|name| self.has(name))) {
            (Puzzle::Placement, _) => {
                format!("this puzzle has no {name}; use {BOARD}, or read standard input")
            }
            (Puzzle::Tour, Some(name)) => {
                format!("a tour has no {name}; its start is {{from}}, or {{x1}} {{y1}}")
            }
            (Puzzle::Tour, None) if !is_whole(ENDS[0]) => {
                "the command has half of the start; use {from}, or {x1} {y1}".to_owned()
            }
            (Puzzle::Path, _) if !ENDS.into_iter().all(is_whole) => format!(
                "the command has {name}, but not all of both ends; \
                 use {{from}} {{to}}, or {{x1}} {{y1}} {{x2}} {{y2}}"
            ),
            _ => return Ok(()),
        })
    }

    /// With `{each}` standing for this file, which is not to be taken for a flag or looked for
    /// on the `PATH`.
    pub fn for_file(&self, file: &Path) -> Self {
        let is_misleading = file.to_string_lossy().starts_with('-') || self.words[0] == EACH;
        let file = if is_misleading { Path::new(".").join(file) } else { file.to_owned() };
        Self { each: Some(file.into()), ..self.clone() }
    }

    fn has(&self, placeholder: &str) -> bool {
        let words = self.words.iter().filter_map(|word| word.to_str());
        let mut texts = words.chain(self.input.as_deref()).chain(self.call.as_deref());
        texts.any(|text| text.contains(placeholder))
    }

    fn an_end(&self) -> Option<&'static str> {
        ENDS.into_iter().flatten().find(|name| self.has(name))
    }

    pub fn names_an_end(&self) -> bool {
        self.an_end().is_some()
    }

    /// Whether the program can be told a start, by a placeholder or as a mark on the board.
    pub fn gives_start(&self) -> bool {
        self.names_an_end()
            || (self.gives_board() && matches!(self.format, Format::List | Format::Grid))
    }

    pub fn has_each(&self) -> bool {
        self.has(EACH)
    }

    pub fn has_size(&self) -> bool {
        self.has(SIZE)
    }

    /// Whether each file is a program of its own.
    pub fn starts_each(&self) -> bool {
        self.words.first().is_some_and(|word| word.to_string_lossy().contains(EACH))
    }

    pub fn has_board_file(&self) -> bool {
        self.has(BOARD)
    }

    /// Whether the program is told the board, in a file or on standard input.
    pub fn gives_board(&self) -> bool {
        self.has_board_file() || (self.has_usual_input() && !self.puzzle.has_ends())
    }

    /// Whether standard input has what no placeholder gives: a path's ends, or else the board.
    pub fn has_usual_input(&self) -> bool {
        let lacks_case = self.puzzle.has_ends() || !(self.has_board_file() || self.has_size());
        self.input.is_none() && self.call.is_none() && !self.names_an_end() && lacks_case
    }

    /// The ends are marked on it only if no placeholder gives them.
    pub fn board_text(&self, case: &TestCase) -> String {
        let mut board = Board::clone(&case.board);
        if !self.names_an_end() {
            let marks = case.problem.marks();
            board.set_start(marks.start).and(board.set_end(marks.end)).ok();
        }
        let mut text = Vec::new();
        BoardFile::new(board).write(self.format, &mut text).expect("the format can be written");
        String::from_utf8_lossy(&text).into_owned()
    }

    pub fn fill(&self, case: &TestCase, board_file: &OsStr) -> Filled {
        let side = case.board.width().to_string();
        let mut values = vec![(BOARD, board_file.to_owned()), (SIZE, side.into())];
        values.extend(self.each.clone().map(|file| (EACH, file)));
        let namer = self.notation.on(&case.board);
        let marks = case.problem.marks();
        for (names, square) in ENDS.into_iter().zip(marks.start.into_iter().chain(marks.end)) {
            let [x, y] = two_numbers(square, self.notation, &case.board);
            let texts = [namer.name(square), x.to_string(), y.to_string()];
            values.extend(names.into_iter().zip(texts.map(OsString::from)));
        }
        let text =
            |text: &str, values: &[_]| filled(text.as_ref(), values).to_string_lossy().into_owned();
        let input = match (&self.input, case.problem.ends()) {
            (Some(input), _) => {
                let lines = input.strip_suffix(r"\n").unwrap_or(input).replace(r"\n", "\n");
                Some(text(&lines, &values) + "\n")
            }
            _ if !self.has_usual_input() => None,
            (_, Some(ends)) => Some(namer.join([ends.start, ends.end], " ") + "\n"),
            (_, None) => Some(self.board_text(case)),
        };
        let literals = || values.iter().map(|(name, value)| (*name, literal(value)));
        Filled {
            words: self.words.iter().map(|word| filled(word, &values)).collect(),
            input,
            call: self.call.as_ref().map(|call| text(call, &literals().collect::<Vec<_>>())),
        }
    }
}

/// A number, a list or a string. JavaScript, Python and Ruby all write them as JSON does.
fn literal(value: &OsStr) -> OsString {
    let text = value.to_string_lossy();
    let list = text.replace('(', "[").replace(')', "]");
    serde_json::from_str(&list).unwrap_or(serde_json::Value::from(text)).to_string().into()
}

/// As the notation has them, or x and y if it has none.
fn two_numbers(square: Square, notation: Notation, board: &Board) -> [i32; 2] {
    match notation.on(board).written(square) {
        Written::Numbers(first, second) => [first, second],
        Written::Chess(_) | Written::Index(_) => [square.x().into(), square.y().into()],
    }
}

/// In one pass, so that braces in a value stay as they are.
fn filled(word: &OsStr, values: &[(&str, OsString)]) -> OsString {
    let Some(mut rest) = word.to_str() else { return word.to_owned() };
    let mut filled = OsString::new();
    while let Some(brace) = rest.find('{') {
        filled.push(&rest[..brace]);
        let value = values.iter().find(|(name, _)| rest[brace..].starts_with(name));
        let (name, value) = value.map_or(("{", OsStr::new("{")), |(name, value)| (name, value));
        filled.push(value);
        rest = &rest[brace + name.len()..];
    }
    filled.push(rest);
    filled
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Problem;
    use crate::puzzle::path::Ends;
    use crate::testing::square;

    fn filled_in(template: &CommandTemplate) -> Filled {
        let problem = Problem::Path(Ends { start: square("a1"), end: square("b3") });
        let case = TestCase { board: Board::new(8, 8).unwrap().into(), problem };
        template.fill(&case, r"C:\b".as_ref())
    }

    fn invoked(words: &[&str], notation: Notation) -> Filled {
        let words = words.iter().map(OsString::from).collect();
        let template = CommandTemplate { words, ..CommandTemplate::new(Puzzle::Path, notation) };
        filled_in(&template.for_file("{to}.py".as_ref()))
    }

    #[test]
    fn placeholders_are_filled_once_and_other_braces_stay() {
        let run = invoked(&["{each}", "{f({from},{to})}", "{{x2}}{y2}{z}{"], Notation::Xy);
        assert_eq!(run.words[1..], ["{f([0,0],[1,2])}", "{1}2{z}{"]);
        assert_eq!((&run.words[0], run.input), (&Path::new(".").join("{to}.py").into(), None));
        assert_eq!(invoked(&["{x1} {y1} {to}"], Notation::Rc).words, ["8 1 (6,2)"]);
        assert_eq!(invoked(&["solve"], Notation::Chess).input.unwrap(), "a1 b3\n");
    }

    #[test]
    fn input_is_text_and_a_call_is_source() {
        for (notation, typed, called) in [
            (Notation::Chess, "a1", r#""a1""#),
            (Notation::Rc, "(8,1)", "[8,1]"),
            (Notation::Index, "0", "0"),
        ] {
            let run = filled_in(&CommandTemplate {
                input: Some(r"{size}\n{from}".to_owned()),
                call: Some("f({size}, {from}, {board})".to_owned()),
                ..CommandTemplate::new(Puzzle::Path, notation)
            });
            assert_eq!(run.input.unwrap(), format!("8\n{typed}\n"));
            assert_eq!(run.call.unwrap(), format!(r#"f(8, {called}, "C:\\b")"#));
        }
    }
}
