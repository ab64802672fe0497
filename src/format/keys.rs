//! The lines that are not squares: `title:`, `about:`, `piece:`, `puzzle:`, `forbidden:`, marks and comments.

use super::chess::Side;
use super::error::ReadError;
use super::file::{BoardFile, LONGEST_TEXT};
use super::items::parse_square;
use super::kind::Format;
use super::stated::StatedPuzzle;
use crate::board::{Board, Piece, Square};
use crate::notation::{Notation, Written};
use crate::table::{Line, is_padding, is_separator};
use crate::text::{after_prefix, excerpt, grouped};

#[derive(Debug, Clone, Default)]
pub struct KeyLines<'a> {
    title: Option<String>,
    about: String,
    /// Lines such as `start: a1`. Three are enough to find a repeat.
    marks: Vec<Line<'a>>,
    /// What follows each `forbidden:`.
    forbidden: Vec<Line<'a>>,
    piece: Option<Piece>,
    puzzle: Option<StatedPuzzle>,
    /// Whose move a diagram's caption says it is.
    pub to_move: Option<Side>,
    /// Whether the file has text that writing it back would drop.
    pub has_comments: bool,
    pub notes: Vec<String>,
    /// The width and the number of the widest line without data.
    pub widest_blank: (usize, usize),
    /// Its line and its cause.
    first_problem: Option<(usize, String)>,
}

impl<'a> KeyLines<'a> {
    /// A quick test that passes every line that [`Self::take`] would change.
    pub fn may_be_in(text: &str) -> bool {
        memchr::memchr3(b':', b'/', b'=', text.as_bytes()).is_some() || text.starts_with("```")
    }

    /// Files away what is not data, and returns what is left of the line.
    pub fn take(&mut self, number: usize, text: &'a str) -> &'a str {
        let title = after_key("title:", text);
        if let Some(value) = title.or_else(|| after_key("about:", text)) {
            if let Err(cause) = self.keep_text(title.is_some(), text, value) {
                self.refuse(number, cause);
            }
            return "";
        }
        let comment = memchr::memmem::find(text.as_bytes(), b"//");
        let data = &text[..comment.unwrap_or(text.len())];
        self.has_comments |= comment.is_some();
        let value = |text| Line::new(number, text).without_hash_comment();
        if let Some(spelling) = setting("piece", data) {
            if let Err(cause) = self.keep_piece(value(spelling)) {
                self.refuse(number, cause);
            }
        } else if let Some(puzzle) = stated_puzzle(data) {
            if self.puzzle.replace(puzzle).is_some() {
                self.refuse(number, "a second puzzle; keep one".to_owned());
            }
        } else if let Some(squares) = forbidden_squares(data) {
            self.forbidden.push(value(squares));
        } else if let Some(first_mark) = find_mark(data) {
            self.has_comments |= data[first_mark..].contains('#');
            self.marks.extend((self.marks.len() < 3).then(|| value(&data[first_mark..])));
            return &data[..first_mark];
        } else {
            // Before there was such a key, `Puzzle: the moat` was a title.
            if after_key("puzzle:", data).is_some() && self.notes.is_empty() {
                let names = StatedPuzzle::ALL.map(StatedPuzzle::name).join(", ");
                self.notes.push(format!("'{}' names none of: {names}", excerpt(data.trim())));
            }
            return self.without_wrapping(data);
        }
        self.has_comments |= data.contains('#');
        ""
    }

    /// Excel names its separator, and a Markdown fence may have words on it or the first row.
    fn without_wrapping(&mut self, text: &'a str) -> &'a str {
        let Some(rest) = text.strip_prefix("```").map(|rest| rest.trim_matches('`')) else {
            return if text.starts_with("sep=") && text.len() == "sep=,".len() { "" } else { text };
        };
        let has_words = rest.contains(char::is_alphabetic) && !Line::new(0, rest).is_grid_row();
        self.has_comments |= has_words;
        if has_words { "" } else { rest }
    }

    pub fn refuse(&mut self, line: usize, cause: String) {
        self.first_problem.get_or_insert((line, cause));
    }

    /// The first thing that was wrong with the lines taken so far.
    pub fn check(&self) -> Result<(), ReadError> {
        self.first_problem.as_ref().map_or(Ok(()), |(line, cause)| Err(ReadError::at(*line, cause)))
    }

    pub fn has_title(&self) -> bool {
        self.title.is_some()
    }

    pub fn has_forbidden(&self) -> bool {
        !self.forbidden.is_empty()
    }

    /// The value is verbatim, unless a spreadsheet has quoted the whole line.
    fn keep_text(&mut self, is_title: bool, line: &str, value: &str) -> Result<(), String> {
        if self.first_problem.is_some() {
            return Ok(());
        }
        let earlier = if is_title { "" } else { &self.about };
        check_length(earlier, value.trim())?;
        let value = match value.rsplit_once('"') {
            Some((inside, _)) if line.trim_start().starts_with('"') => {
                inside.trim().replace("\"\"", "\"")
            }
            _ => value.trim().to_owned(),
        };
        if !is_title {
            self.about.extend([" ", &value].into_iter().filter(|_| !value.is_empty()));
        } else if self.title.replace(value).is_some() {
            return Err("a second title; keep one board a file".to_owned());
        }
        Ok(())
    }

    /// A spreadsheet may have split `2,5` into two cells, and joined them with its own separator.
    fn keep_piece(&mut self, line: Line) -> Result<(), String> {
        let line = line.opening();
        let spelling = line.items().take(3).collect::<Vec<_>>().join(",");
        let piece = spelling.parse::<Piece>().or_else(|_| line.trimmed().parse());
        let piece = piece.map_err(|error| error.to_string())?;
        match self.piece.replace(piece) {
            Some(earlier) => Err(format!("a second piece, {piece}, after {earlier}; keep one")),
            None => Ok(()),
        }
    }

    /// Puts it all on the board and beside it. `heading` is the first text above the data, which
    /// is the title if no `title:` line is, and `first` is the first line of data.
    pub fn attach(
        self,
        mut board: Board,
        format: Format,
        heading: Option<&Line>,
        first: &Line,
    ) -> Result<BoardFile, ReadError> {
        if let Some(line) = heading {
            check_length("", line.trimmed()).map_err(|cause| line.error(cause))?;
        }
        board.set_piece(self.piece.unwrap_or_default());
        // Whoever writes pairs beside a table is as likely to mean rows and columns.
        for mut line in self.forbidden {
            while let Some(item) = line.take_item() {
                forbid(item, format == Format::List, &mut board)
                    .map_err(|cause| line.error(cause))?;
            }
        }
        for line in self.marks {
            read_marks(line, format.keeps_everything(), &mut board)
                .map_err(|cause| line.error(cause))?;
        }
        // A spreadsheet pads every line to the same number of cells.
        let is_cell_padding = |c| matches!(c, ',' | ';') && first.text.contains(c);
        let mut file = BoardFile::new(board);
        let title = self.title.as_deref().or(heading.map(Line::trimmed)).unwrap_or_default();
        file.set_title(title.trim_end_matches(is_cell_padding));
        file.set_about(self.about.trim_end_matches(is_cell_padding));
        self.puzzle.into_iter().for_each(|puzzle| file.set_puzzle(puzzle));
        Ok(file)
    }
}

fn check_length(earlier: &str, text: &str) -> Result<(), String> {
    if earlier.chars().chain(text.chars()).nth(LONGEST_TEXT).is_none() {
        return Ok(());
    }
    Err(format!("this text is too long; shorten it to {} characters", grouped(LONGEST_TEXT)))
}

/// Whether a grid is written with this key line above its rows.
pub fn belongs_above_rows(text: &str) -> bool {
    after_key("title:", text).or(after_key("about:", text)).or(setting("piece", text)).is_some()
        || stated_puzzle(text).is_some()
}

fn stated_puzzle(text: &str) -> Option<StatedPuzzle> {
    let value = Line::new(0, setting("puzzle", text)?);
    let name = value.without_hash_comment().items().take(3).collect::<Vec<_>>().join(" ");
    StatedPuzzle::ALL.into_iter().find(|own| own.name().eq_ignore_ascii_case(&name))
}

/// What follows `key:` or `key =`.
fn setting<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    after_key(key, text)?.trim_start().strip_prefix([':', '='])
}

/// The stems of the words by which people introduce forbidden squares.
const FORBIDDING: [&str; 16] = [
    "forbid", "block", "wall", "obstacle", "hole", "avoid", "remove", "banned", "barred", "exclu",
    "except", "without", "closed", "occupied", "missing", "disallow",
];

pub fn is_forbidding(word: &str) -> bool {
    FORBIDDING.iter().any(|stem| after_prefix(stem, word).is_some())
}

/// What follows `forbidden:` or `Blocked squares:`, if that opens with a square. If it does not,
/// the line may be a title.
fn forbidden_squares(text: &str) -> Option<&str> {
    let (key, squares) = text.split_once(':')?;
    let mut words = Line::new(0, key).items();
    let is_noun = |word: &str| ["squares", "cells"].contains(&word.to_ascii_lowercase().as_str());
    let is_key = words.next().is_some_and(is_forbidding) && words.take(2).all(is_noun);
    let first = is_key.then(|| Line::new(0, squares).take_item()).flatten()?;
    first.parse::<Written>().is_ok().then_some(squares)
}

fn forbid(item: &str, pairs_are_xy: bool, board: &mut Board) -> Result<(), String> {
    let square = read_square(item, pairs_are_xy, board)?;
    if board.is_marked(square) {
        return Err(format!("{square} is both marked and forbidden; keep one"));
    }
    board.forbid(square).map_err(|error| error.to_string())
}

fn read_square(item: &str, pairs_are_xy: bool, board: &Board) -> Result<Square, String> {
    let written = parse_square(item)?;
    if written.is_numeric() && !pairs_are_xy {
        return Err(format!("{written} could be a row and a column, or x and y; write it like b4"));
    }
    written.on(board, Notation::Xy)
}

/// Reads `start: a1` or `end: h8`, or both from one line.
fn read_marks(mut line: Line, pairs_are_xy: bool, board: &mut Board) -> Result<(), String> {
    while !line.is_empty() {
        let text = line.trimmed();
        let start = after_key("start:", text);
        let (name, earlier) =
            if start.is_some() { ("start", board.start()) } else { ("end", board.end()) };
        let stray = || format!("'{}' follows a mark; remove it", excerpt(text));
        line.text = start.or_else(|| after_key("end:", text)).ok_or_else(stray)?;

        let square = read_square(line.take_item().unwrap_or_default(), pairs_are_xy, board)?;
        if let Some(earlier) = earlier {
            return Err(format!("a second {name}, {square}, after {earlier}; keep one"));
        }
        if !board.is_open(square) {
            return Err(format!("the {name} {square} is forbidden; open it or move the {name}"));
        }
        let mark = if start.is_some() { Board::set_start } else { Board::set_end };
        mark(board, Some(square)).map_err(|error| error.to_string())?;
    }
    Ok(())
}

/// What follows `key` at the start of `text`, in either letter case.
fn after_key<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    after_prefix(key, text.trim_start_matches(is_padding))
}

/// Where `start:` or `end:` begins, if it opens the line or follows a list's data on it.
fn find_mark(text: &str) -> Option<usize> {
    let (before_colon, _) = text.split_once(':')?;
    let key = before_colon.rsplit(is_separator).next()?;
    let data = &before_colon[..before_colon.len() - key.len()];
    let is_key = key.eq_ignore_ascii_case("start") || key.eq_ignore_ascii_case("end");
    let is_data =
        Line::new(0, data).items().all(|item| item.contains(|c: char| c.is_ascii_digit()));
    (is_key && is_data).then_some(data.len())
}
