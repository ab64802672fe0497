//! What `grid`, `matrix` and `movingai` share: rows of one character a square, top rank first.

use super::error::ReadError;
use super::line::{Gap, Line, is_padding, is_separator};
use super::lines::Lines;
use super::prose::is_hash_comment;
use crate::board::{Board, BoardError};
use crate::notation::{parse_side, parse_size};
use crate::text::{counted, excerpt};

/// The size that a line above the rows announces.
pub struct SizeLine<'a> {
    line: Line<'a>,
    size: (u16, u16),
    /// Two bare numbers can be rows and columns or width and height. The rows settle which.
    either_way: bool,
}

impl<'a> SizeLine<'a> {
    pub fn parse(line: Line<'a>) -> Result<Self, ReadError> {
        let mut rest = line;
        let first = rest.take_size();
        let (size, either_way) = match rest.trimmed() {
            "" => (parse_size(first), false),
            second => (parse_side(first).and_then(|first| Ok((first, parse_side(second)?))), true),
        };
        Ok(Self { line, size: size.map_err(|error| line.error(error))?, either_way })
    }

    pub fn allows_width(&self, width: usize) -> bool {
        usize::from(self.size.0) == width || (self.either_way && usize::from(self.size.1) == width)
    }

    fn check(&self, width: u16, height: u16) -> Result<(), ReadError> {
        if self.size == (width, height) || (self.either_way && self.size == (height, width)) {
            return Ok(());
        }
        Err(self.line.error(format!(
            "the size is '{}' but the rows below make a {width}×{height} board; correct one of them",
            excerpt(self.line.trimmed())
        )))
    }
}

/// The rows read so far.
pub struct Rows {
    /// The cure for an empty cell.
    fill_in: &'static str,
    open: Vec<bool>,
    width: usize,
    height: u16,
    /// Set if the second row has a blank line above it: the error, should a later row have none.
    double_spaced: Option<ReadError>,
}

impl Rows {
    pub fn new(fill_in: &'static str) -> Self {
        Self { fill_in, open: Vec::new(), width: 0, height: 0, double_spaced: None }
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    /// The next row. A `#` comment may stand above or below the rows, but not between them.
    pub fn next_row<'a>(&self, lines: &mut Lines<'a>) -> Result<Option<Line<'a>>, ReadError> {
        let mut comment = None;
        while let Some(line) = lines.next() {
            if is_hash_comment(&line) {
                lines.keys.has_comments = true;
                comment.get_or_insert(line);
            } else if let Some(comment) = comment.filter(|_| self.height > 0) {
                return Err(comment.error(format!(
                    "'{}' comes after a row, and between rows only // starts a comment; \
                     change it, or keep one board a file",
                    excerpt(comment.trimmed())
                )));
            } else {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Adds a row. `is_open` is given each symbol with its column, and may refuse it.
    /// `plain` is the usual pair of symbols, open first: a row of those alone is read in bulk.
    pub fn push_row(
        &mut self,
        line: &Line,
        plain: [u8; 2],
        mut is_open: impl FnMut(char, u16) -> Result<bool, String>,
    ) -> Result<(), ReadError> {
        self.check_gap(line)?;
        let before = self.open.len();
        let bytes = line.text.as_bytes();
        let count = |symbol| memchr::memchr_iter(symbol, bytes).count();
        if bytes.len() <= Board::MAX_SIDE.into() && count(plain[0]) + count(plain[1]) == bytes.len()
        {
            self.open.extend(bytes.iter().map(|&byte| byte == plain[0]));
        } else {
            self.check_cells(line)?;
            for (symbol, column) in line.symbols().zip(0..=Board::MAX_SIDE) {
                self.open.push(is_open(symbol, column).map_err(|reason| line.error(reason))?);
            }
        }
        self.end_row(line, self.open.len() - before)
    }

    /// Cells keep their places, so each must hold exactly one symbol.
    fn check_cells(&self, line: &Line) -> Result<(), ReadError> {
        let Some(separator) = separator_of(line) else { return Ok(()) };
        let through_last_cell = line.text.trim_end_matches(is_separator);
        let is_one_cell = !through_last_cell.contains(separator);
        for (cell, number) in through_last_cell.split(separator).zip(1_usize..) {
            let cell = cell.trim_matches(is_padding);
            if cell.is_empty() {
                return Err(line.error(format!("cell {number} is empty; {}", self.fill_in)));
            }
            if !is_one_cell && cell.chars().nth(1).is_some() {
                return Err(line.error(format!(
                    "cell {number} holds '{}'; put one symbol in a cell",
                    excerpt(cell)
                )));
            }
        }
        Ok(())
    }

    fn check_gap(&mut self, line: &Line) -> Result<(), ReadError> {
        // An empty row that sets the first row off from a title is not part of the board.
        if let Gap::EmptyRow(number) = line.gap
            && (self.height > 0 || number == 1)
            && separator_of(line).is_some()
        {
            let cure = format!("this row is empty; {}, or keep one board a file", self.fill_in);
            return Err(ReadError::at(number, cure));
        }
        let has_gap = line.gap != Gap::Nothing;
        if self.height == 1 && has_gap {
            self.double_spaced = Some(line.starts_second_board());
        }
        if self.height > 1 && has_gap != self.double_spaced.is_some() {
            return Err(self.double_spaced.take().unwrap_or_else(|| line.starts_second_board()));
        }
        Ok(())
    }

    fn end_row(&mut self, line: &Line, width: usize) -> Result<(), ReadError> {
        if width > Board::MAX_SIDE.into() || self.height == Board::MAX_SIDE {
            return Err(line.error(format!("this row is past the limit: {}", BoardError::BadSize)));
        }
        if self.height > 0 && width != self.width {
            let cure =
                if separator_of(line).is_some() { self.fill_in } else { "make all rows as long" };
            return Err(line.error(format!(
                "'{}' has {} but the first row has {}; {cure}",
                excerpt(line.trimmed()),
                counted(width, "square"),
                self.width
            )));
        }
        self.width = width;
        self.height += 1;
        Ok(())
    }

    pub fn into_board(self, size: Option<SizeLine>) -> Result<Board, ReadError> {
        let width = self.width as u16;
        if let Some(size) = size {
            size.check(width, self.height)?;
        }
        let mut board = Board::new(width, self.height)
            .map_err(|_| ReadError::of_file("the file has no rows"))?;
        for (row, y) in self.open.chunks_exact(self.width).zip((0..self.height).rev()) {
            board.rank_mut(y).copy_from_slice(row);
        }
        Ok(board)
    }
}

/// What splits the line into cells that keep their places. Tabs around a whole row are indents.
fn separator_of(line: &Line) -> Option<char> {
    let content = line.trimmed();
    let tabs_split =
        content.contains('\t') || (content.chars().nth(1).is_none() && line.text.contains('\t'));
    let inner = [',', ';'].into_iter().find(|&separator| content.contains(separator));
    let outer = || [',', ';'].into_iter().find(|&separator| line.text.contains(separator));
    inner.or_else(|| tabs_split.then_some('\t')).or_else(outer)
}
