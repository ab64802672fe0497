//! Everything in a file besides the squares: titles, marks, the piece and comments.

use super::error::ReadError;
use super::file::{BoardFile, LONGEST_TEXT};
use super::items::read_square;
use super::kind::Format;
use super::line::{Gap, Line, is_padding, is_separator};
use crate::board::{Board, Piece};
use crate::notation::Written;
use crate::text::{excerpt, grouped};

#[derive(Debug, Default)]
pub struct KeyLines<'a> {
    title: Option<String>,
    about: String,
    /// The first text above the data, which is the title if no `title:` line is.
    pub heading: Option<&'a str>,
    /// Lines such as `start: a1`. Three are enough to find a repeat.
    marks: Vec<Line<'a>>,
    piece: Option<Piece>,
    /// Whether the file has text that writing it back would drop.
    pub has_comments: bool,
    first_problem: Option<ReadError>,
}

impl<'a> KeyLines<'a> {
    /// A quick test that passes every line that [`Self::take`] would change.
    pub fn may_be_in(text: &str) -> bool {
        memchr::memchr2(b':', b'/', text.as_bytes()).is_some() || is_wrapping(text)
    }

    /// Files away what is not data, and returns what is left of the line.
    pub fn take(&mut self, number: usize, text: &'a str) -> &'a str {
        let title = after_key("title:", text);
        if let Some(value) = title.or_else(|| after_key("about:", text)) {
            if self.first_problem.is_none() {
                let kept = self.keep_text(title.is_some(), text, value);
                self.first_problem = kept.err().map(|problem| ReadError::at(number, problem));
            }
            return "";
        }
        let (data, comment) = text.split_at(text.find("//").unwrap_or(text.len()));
        self.has_comments |= !comment.is_empty();
        if let Some(value) = after_key("piece:", data) {
            self.has_comments |= value.contains('#');
            let line = Line { number, text: value, gap: Gap::Nothing }.without_hash_comment();
            if self.first_problem.is_none() {
                self.first_problem = self.keep_piece(line).err();
            }
            return "";
        }
        let Some(first_mark) = find_mark(data) else {
            return if is_wrapping(text) { "" } else { data };
        };
        let marks = Line { number, text: &data[first_mark..], gap: Gap::Nothing };
        self.has_comments |= marks.text.contains('#');
        if self.marks.len() < 3 {
            self.marks.push(marks.without_hash_comment());
        }
        &data[..first_mark]
    }

    /// The value is verbatim, unless a spreadsheet has quoted the whole line.
    fn keep_text(&mut self, is_title: bool, line: &str, value: &str) -> Result<(), String> {
        let earlier = if is_title { "" } else { &self.about };
        if earlier.chars().chain(value.trim().chars()).nth(LONGEST_TEXT).is_some() {
            return Err(format!(
                "this text is too long; shorten it to {} characters",
                grouped(LONGEST_TEXT)
            ));
        }
        let value = match value.rsplit_once('"') {
            Some((inside, _)) if line.trim_start().starts_with('"') => {
                inside.trim().replace("\"\"", "\"")
            }
            _ => value.trim().to_owned(),
        };
        if !is_title {
            self.about.extend([" ", &value]);
        } else if self.title.replace(value).is_some() {
            return Err("a second title; keep one board a file".to_owned());
        }
        Ok(())
    }

    /// A spreadsheet may have split `2,5` into two cells, and joined them with its own separator.
    fn keep_piece(&mut self, line: Line) -> Result<(), ReadError> {
        let spelling = line.items().take(3).collect::<Vec<_>>().join(",");
        let piece = spelling.parse().or_else(|_| line.trimmed().parse());
        let piece = piece.map_err(|error| line.error(error))?;
        match self.piece.replace(piece) {
            Some(earlier) => {
                Err(line.error(format!("a second piece, {piece}, after {earlier}; keep one")))
            }
            None => Ok(()),
        }
    }

    /// Puts the marks on the board and the texts beside it. `first` is the first line of data.
    pub fn attach(
        self,
        mut board: Board,
        format: Format,
        first: &Line,
    ) -> Result<BoardFile, ReadError> {
        self.first_problem.map_or(Ok(()), Err)?;
        board.set_piece(self.piece.unwrap_or_default());
        for line in self.marks {
            read_marks(line, format, &mut board)?;
        }
        // A spreadsheet pads every line to the same number of cells.
        let is_cell_padding = |c| matches!(c, ',' | ';') && first.text.contains(c);
        let mut file = BoardFile::new(board);
        file.set_title(
            self.title
                .as_deref()
                .or(self.heading)
                .unwrap_or_default()
                .trim_end_matches(is_cell_padding),
        );
        file.set_about(self.about.trim_end_matches(is_cell_padding));
        Ok(file)
    }

    pub fn would_lose_text(&self) -> bool {
        self.has_comments || (self.title.is_some() && self.heading.is_some())
    }
}

/// Reads `start: a1` or `end: h8`, or both from one line.
fn read_marks(mut line: Line, format: Format, board: &mut Board) -> Result<(), ReadError> {
    while !line.trimmed().is_empty() {
        let text = line.trimmed();
        let start = after_key("start:", text);
        let (name, earlier) =
            if start.is_some() { ("start", board.start()) } else { ("end", board.end()) };
        let stray = || line.error(format!("'{}' follows a mark; remove it", excerpt(text)));
        line.text = start.or_else(|| after_key("end:", text)).ok_or_else(stray)?;

        let item = line.take_item().unwrap_or_default();
        let square = read_square(item, board).map_err(|reason| line.error(reason))?;
        if format == Format::Contest && Written::chess(item).is_none() {
            return Err(line.error(format!(
                "{item} could be a row and a column, or x and y; write it like b4"
            )));
        }
        if let Some(earlier) = earlier {
            return Err(line.error(format!("a second {name}, {square}, after {earlier}; keep one")));
        }
        if !board.is_open(square) {
            return Err(
                line.error(format!("the {name} {square} is forbidden; open it or move the {name}"))
            );
        }
        let marked = if start.is_some() {
            board.set_start(Some(square))
        } else {
            board.set_end(Some(square))
        };
        marked.map_err(|error| line.error(error))?;
    }
    Ok(())
}

/// A Markdown fence, or the line by which Excel names its separator.
fn is_wrapping(text: &str) -> bool {
    text.starts_with("```") || (text.starts_with("sep=") && text.len() == "sep=,".len())
}

/// What follows `key` at the start of `text`, in either letter case.
fn after_key<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    let (head, rest) = text.trim_start_matches(is_padding).split_at_checked(key.len())?;
    head.eq_ignore_ascii_case(key).then_some(rest)
}

/// Where `start:` or `end:` begins, if it opens the line or follows a list's data on it.
fn find_mark(text: &str) -> Option<usize> {
    let (before_colon, _) = text.split_once(':')?;
    let key = before_colon.rsplit(is_separator).next()?;
    let data = &before_colon[..before_colon.len() - key.len()];
    let is_key = key.eq_ignore_ascii_case("start") || key.eq_ignore_ascii_case("end");
    let is_data = data
        .split(is_separator)
        .all(|item| item.is_empty() || item.contains(|c: char| c.is_ascii_digit()));
    (is_key && is_data).then_some(data.len())
}
