//! Reading one board: telling its format from the first lines, and putting the stages together.

use super::chess::{Position, Side};
use super::error::{ReadError, ReadErrorKind};
use super::file::BoardFile;
use super::items::are_numbered_rows;
use super::kind::{Format, Ones};
use super::lines::Lines;
use super::prose::{MOST_COMMENTS, is_hash_comment, resembles_grid_row};
use super::symbols::{Alphabet, Symbols};
use super::{fen, heading, listed, movingai, rows};
use crate::board::Board;
use crate::notation::Written;
use crate::table::{Line, TableError, opens_lists};

/// What someone has said about a text, beyond what it shows.
#[derive(Debug, Clone, Default)]
pub struct ReadOptions {
    pub format: Option<Format>,
    /// Without a format, these make the text a grid.
    pub symbols: Option<Symbols>,
}

impl ReadOptions {
    pub(super) fn alphabet(&self) -> Alphabet {
        let alphabet = match self.format {
            Some(Format::Matrix(ones)) => Alphabet::matrix(ones),
            _ => Alphabet::grid(),
        };
        alphabet.with_symbols(self.symbols.as_ref())
    }
}

/// A file as it was read, with what saving it again needs to know.
#[derive(Debug, Clone)]
pub struct Parsed {
    pub file: BoardFile,
    pub format: Format,
    /// Whether the file has text that writing it back would drop.
    pub has_comments: bool,
    /// If not, its words are garbled, and writing it back would lose them.
    pub is_utf8: bool,
    /// What the user should know of how it was read.
    pub notes: Vec<String>,
    /// Set if the file is a FEN or a diagram. Its board is then the one for a knight to move.
    pub position: Option<Position>,
}

impl Parsed {
    pub(super) fn decoded(mut self, is_utf8: bool) -> Self {
        let note = "the file is not UTF-8, so some of its letters cannot be read";
        self.notes.extend((!is_utf8).then(|| note.to_owned()));
        Self { is_utf8, ..self }
    }
}

/// A board that was made rather than read.
impl From<BoardFile> for Parsed {
    fn from(file: BoardFile) -> Self {
        let (format, notes) = (Format::Grid, Vec::new());
        Self { file, format, has_comments: false, is_utf8: true, notes, position: None }
    }
}

pub fn read(mut lines: Lines, options: &ReadOptions) -> Result<Parsed, ReadError> {
    let headings = heading::take(&mut lines, &options.alphabet());
    let Some(first) = lines.ahead().next().map(Line::opening) else {
        lines.next();
        lines.keys.check()?;
        return Err(ReadError::of_file("the file is empty: it has no size and no rows"));
    };
    let read_as = |format| {
        let mut lines = lines.clone();
        let body = read_body(&mut lines, format, options, &headings);
        // What cut the reading short is the cause of whatever then seemed to be missing.
        lines.keys.check().and(body).map(|body| (lines, format, body))
    };
    let (lines, format, (board, mut position)) = match options.format {
        Some(format) => read_as(format),
        None => {
            detect(&lines, first, options.symbols.is_some()).and_then(read_as).or_else(|error| {
                // Rows with labels begin with numbers, as lists do. What is no table either is
                // reported as a list, unless it plainly is none.
                let second = lines.ahead().nth(1).map_or(first, Line::opening);
                let is_list = second.items().all(|item| Written::chess(item).is_some());
                if error.kind() != ReadErrorKind::Invalid || !first.starts_with_digit() || is_list {
                    return Err(error);
                }
                let is_table = resembles_table(&second);
                read_as(Format::Grid)
                    .map_err(|other| if is_table { other.or_further(error) } else { error })
            })
        }
    }?;

    let titles = headings.len() + usize::from(lines.keys.has_title());
    let has_comments = lines.keys.has_comments || titles > 1 || position.is_some();
    let (to_move, mut notes) = (lines.keys.to_move, lines.keys.notes.clone());
    let mut file = lines.keys.attach(board, format, headings.first(), &first)?;
    let texts = || headings.iter().map(|line| line.text).chain(file.title()).chain(file.about());
    let to_move = || to_move.or_else(|| texts().find_map(Side::said_to_move));
    if let Some(position) = &mut position {
        position.ground = file.board().clone();
        position.to_move = position.to_move.or_else(to_move);
        *file.board_mut() =
            position.board(None, None, false).map_err(|error| first.error(error))?;
    } else {
        headings.iter().try_for_each(|line| heading::refuse_squares(line, file.board()))?;
    }
    for line in &headings {
        notes.extend(heading::check_piece(line, file.board().piece())?);
    }
    Ok(Parsed { file, format, has_comments, is_utf8: true, notes, position })
}

fn read_body(
    lines: &mut Lines,
    format: Format,
    options: &ReadOptions,
    headings: &[Line],
) -> Result<(Board, Option<Position>), ReadError> {
    let board = match format {
        Format::List => listed::read_list(lines)?,
        Format::Contest => listed::read_contest(lines)?,
        Format::MovingAi => movingai::read(lines, options.symbols.as_ref())?,
        Format::Grid if lines.ahead().next().is_some_and(|line| fen::is_in(&line)) => {
            return read_fen(lines).map(|position| (position.ground.clone(), Some(position)));
        }
        Format::Grid | Format::Matrix(_) => {
            let alphabet = options.alphabet();
            let table = rows::read(lines, &alphabet)?;
            lines.keys.notes.extend(heading::check_table(headings, &table, &alphabet)?);
            return Ok((table.board, table.position));
        }
    };
    Ok((board, None))
}

fn read_fen(lines: &mut Lines) -> Result<Position, ReadError> {
    let line = lines.expect_items("the position is missing")?;
    let position = fen::read(&line)?;
    match lines.next_of_items() {
        Some(next) if fen::is_in(&next) => Err(TableError::second_board(&next).into()),
        Some(next) => Err(next.error("this follows the position; remove it, or put // before it")),
        None => Ok(position),
    }
}

fn detect(lines: &Lines, first: Line, has_symbols: bool) -> Result<Format, ReadError> {
    let mut below = lines.ahead().skip(1).take(MOST_COMMENTS).map(Line::opening);
    let second = below.find(|line| !is_hash_comment(line));
    if movingai::is_header(&first, second.as_ref()) {
        return Ok(Format::MovingAi);
    }
    let starts_with_number =
        first.trimmed().trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit());
    let is_row = |line: Line| resembles_grid_row(&line) || are_numbered_rows(&first, &line);
    if has_symbols || fen::is_in(&first) || !starts_with_number || second.is_some_and(is_row) {
        return Ok(Format::Grid);
    }

    let mut ahead = lines.ahead();
    let head: Vec<_> =
        std::iter::from_fn(|| ahead.next_of_items()).map(Line::opening).take(3).collect();
    let items = || head.iter().flat_map(Line::items);
    let names_squares =
        items().any(|item| item.starts_with(|c: char| c.is_alphabetic() || "[(".contains(c)));
    let is_empty_list = match items().take(3).collect::<Vec<_>>()[..] {
        [size, "0"] => size == "0" || !size.starts_with('0'),
        _ => false,
    };
    if names_squares || is_empty_list { Ok(Format::List) } else { among_numbers(lines, &head) }
}

/// A file of numbers alone is a contest board, a matrix, or a list that has gone wrong.
fn among_numbers(lines: &Lines, head: &[Line]) -> Result<Format, ReadError> {
    let Some(first) = head.first() else { return Ok(Format::List) };
    let has_contest_header = matches!(first.items().take(4).count(), 2 | 3);
    let is_contest = has_contest_header && listed::read_contest(&mut lines.ahead()).is_ok();
    match rows::read(&mut lines.ahead(), &Alphabet::matrix(Ones::Open)) {
        Ok(_) if is_contest && is_bits(first) => Err(ReadError::new(
            ReadErrorKind::Ambiguous,
            Some(first.number),
            "this reads both as a contest board and as a 0/1 matrix",
        )
        .with_flag_advice("settle it with --format contest, --ones open or --ones forbidden")),
        // `2 1` and `1 1` is a real judge's test, and no one's idea of a matrix with a size line.
        _ if is_contest => Ok(Format::Contest),
        Ok(_) => Err(rows::needs_ones(first.number)),
        Err(error) if head.iter().any(|line| is_bits(line) && line.symbols().nth(2).is_some()) => {
            Err(error)
        }
        Err(_) if has_contest_header => Ok(Format::Contest),
        Err(_) => Ok(Format::List),
    }
}

/// Digits 0 and 1, all apart or all together: `10 1` is not a row.
fn is_bits(line: &Line) -> bool {
    line.symbols().all(|c| matches!(c, '0' | '1'))
        && (line.items().nth(1).is_none() || line.items().all(|item| item.len() == 1))
}

/// Whether the line has a sign that no list of squares has, or opens lists of rows.
fn resembles_table(line: &Line) -> bool {
    let is_foreign = |c: char| !c.is_alphanumeric() && !"[]()#-".contains(c);
    let is_rows = opens_lists(line) && line.items().nth(2).is_some();
    is_rows || line.without_hash_comment().symbols().any(is_foreign)
}
