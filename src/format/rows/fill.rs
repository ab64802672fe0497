//! From cells to squares.

use crate::board::{Board, Square};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::kind::Ones;
use crate::format::symbols::{Alphabet, Meaning};
use crate::table::{Cut, Row, TableError};
use crate::text::{counted, excerpt};

/// `blank` is what an empty cell means. If that is a hole, short rows end in holes too.
pub fn board(
    rows: &[Row],
    alphabet: &Alphabet,
    blank: Option<Meaning>,
) -> Result<Board, ReadError> {
    let Some(first) = rows.first() else { return Err(ReadError::of_file("the file has no rows")) };
    let (open, plain, marks) = (Vec::new(), [None; 256], [None; 2]);
    let mut filler = Filler { alphabet, blank, open, open_symbol: None, plain, marks };
    let measured = if blank == Some(Meaning::Forbidden) { rows } else { &rows[..1] };
    let width = measured.iter().map(|row| row.cells(alphabet).len()).max().unwrap_or(0);
    let side = |length: usize| length.min(Board::MAX_SIDE.into()) as u16;
    let mut board = Board::new(side(width), side(rows.len()))
        .map_err(|_| first.line.error("this row has no squares"))?;
    for (index, row) in rows.iter().enumerate() {
        let rank = usize::from(board.height()).checked_sub(index + 1);
        let rank = rank.ok_or_else(|| TableError::too_large(&row.line))? as u16;
        filler.read(row, rank, index == 0)?;
        if blank == Some(Meaning::Forbidden) {
            filler.open.resize(board.width().into(), false);
        } else if filler.open.len() != width {
            let length = counted(filler.open.len(), "square");
            let cause =
                format!("has {length} but the first row has {width}; make all rows as long");
            return Err(row.line.quoting(&cause));
        }
        board.rank_mut(rank).copy_from_slice(&filler.open);
    }
    let [start, end] = filler.marks.map(|mark| mark.map(|(square, _)| square));
    board.set_start(start).and(board.set_end(end)).map_err(|error| first.line.error(error))?;
    filler.check_symbols(&board, first)?;
    Ok(board)
}

struct Filler<'a> {
    alphabet: &'a Alphabet,
    blank: Option<Meaning>,
    /// The row last read.
    open: Vec<bool>,
    /// The first symbol that was open by custom alone, and its line. Beside `.`, an `o` is anything but open.
    open_symbol: Option<(&'a str, usize)>,
    /// For each ASCII symbol met so far that is no mark, whether it is open.
    plain: [Option<bool>; 256],
    /// The start and the end, each with its line.
    marks: [Option<(Square, usize)>; 2],
}

impl<'a> Filler<'a> {
    fn read(&mut self, row: &Row<'a>, rank: u16, is_first: bool) -> Result<(), ReadError> {
        self.open.clear();
        if self.read_plain(row) {
            return Ok(());
        }
        self.open.clear();
        // In a line of words, the letters that happen to be symbols are not the fault.
        let cells = row.cells(self.alphabet);
        let is_stranger = |cell: &&&str| cell.len() == 1 && self.alphabet.meaning(cell).is_none();
        if let Some(cell) = cells.iter().find(is_stranger).filter(|_| row.cut == Cut::Symbols) {
            return Err(self.unknown(cell, row, is_first));
        }
        for cell in cells {
            let column = self.open.len() as u16;
            if column == Board::MAX_SIDE {
                return Err(TableError::too_large(&row.line).into());
            }
            let blank = self.blank.filter(|_| cell.is_empty());
            let meaning = blank.or_else(|| self.alphabet.meaning(cell));
            let meaning = meaning.ok_or_else(|| self.unknown(cell, row, is_first))?;
            if meaning.is_mark() {
                self.mark(meaning, Square::new(column, rank), row.line.number)?;
            } else if !matches!(*cell.as_bytes(), [byte] if self.plain[usize::from(byte)].is_some())
            {
                self.learn(cell, meaning == Meaning::Open, row)?;
            }
            self.open.push(meaning != Meaning::Forbidden);
        }
        Ok(())
    }

    /// Reads a row of open and forbidden ASCII symbols in bulk, packed or evenly spaced.
    fn read_plain(&mut self, row: &Row<'a>) -> bool {
        let (bytes, between) = match row.cut {
            Cut::Symbols => (row.content().as_bytes(), b' '),
            Cut::At(separator) => (row.text.as_bytes(), separator as u8),
            _ => return false,
        };
        let is_spaced =
            bytes.len() % 2 == 1 && bytes.chunks_exact(2).all(|pair| pair[1] == between);
        // Dots and one kind of wall need no table, and so are read many bytes at a time.
        let is_dots_and_walls = || {
            let count = |symbol| memchr::memchr_iter(symbol, bytes).count();
            let wall = bytes.iter().copied().find(|&byte| byte != b'.');
            let meanings = [Some(b'.'), wall]
                .map(|byte| byte.map_or(Some(false), |byte| self.plain[usize::from(byte)]));
            meanings == [Some(true), Some(false)]
                && count(b'.') + wall.map_or(0, count) == bytes.len()
        };
        let mut is_plain = true;
        let mut is_open = |byte: &u8| {
            let meaning = self.plain[usize::from(*byte)];
            is_plain &= meaning.is_some();
            meaning == Some(true)
        };
        if is_spaced {
            self.open.extend(bytes.chunks(2).map(|pair| is_open(&pair[0])));
        } else if row.cut == Cut::Symbols && is_dots_and_walls() {
            self.open.extend(bytes.iter().map(|&byte| byte == b'.'));
        } else if row.cut == Cut::Symbols {
            self.open.extend(bytes.iter().map(is_open));
        }
        is_plain && (1..=Board::MAX_SIDE.into()).contains(&self.open.len())
    }

    fn learn(&mut self, cell: &'a str, is_open: bool, row: &Row) -> Result<(), ReadError> {
        if let [byte] = *cell.as_bytes() {
            self.plain[usize::from(byte)] = Some(is_open);
        }
        if !is_open || cell.is_empty() || self.alphabet.named(cell).is_some() {
            return Ok(());
        }
        let (earlier, line) = *self.open_symbol.get_or_insert((cell, row.line.number));
        if earlier.eq_ignore_ascii_case(cell) {
            return Ok(());
        }
        Err(ReadError::at(
            if cell == "." { line } else { row.line.number },
            format!("'{earlier}' and '{cell}' can hardly both be open squares; use one"),
        )
        .with_flag_advice("or say what they are with --symbols"))
    }

    fn mark(&mut self, meaning: Meaning, square: Square, line: usize) -> Result<(), ReadError> {
        let names = [(Meaning::Start, "start"), (Meaning::End, "end")];
        for ((own, name), mark) in names.into_iter().zip(&mut self.marks) {
            if [own, Meaning::Both].contains(&meaning)
                && let Some((_, first)) = mark.replace((square, line))
            {
                let cause = format!("a second {name}; the first is on line {first}, so keep one");
                return Err(ReadError::at(line, cause));
            }
        }
        Ok(())
    }

    fn unknown(&self, cell: &str, row: &Row, is_first: bool) -> ReadError {
        let number = self.open.len() + 1;
        let matrix = Alphabet::matrix(Ones::Open);
        let is_bits =
            row.cells(&matrix).iter().all(|own| own.is_empty() || matrix.meaning(own).is_some());
        let is_among_zeros = self.open_symbol.is_none_or(|(symbol, _)| symbol == "0");
        let is_size = row.content().len() < 3 && row.content().parse().is_ok_and(|n: u8| n > 1);
        let (found, line) = (excerpt(cell), excerpt(row.line.trimmed()));
        if cell.is_empty() {
            row.line.error(format!("cell {number} is empty; fill in every open square, or none"))
        } else if is_bits && is_among_zeros && !self.alphabet.has_names() {
            needs_ones(row.line.number)
        } else if is_size && !is_first && row.cut == Cut::Symbols {
            TableError::second_board(&row.line).into()
        } else if cell.chars().nth(1).is_some() {
            row.line.error(format!("cell {number} holds '{found}'; put one symbol in a cell"))
        } else {
            let (advice, key) = (self.alphabet.advice, if is_first { "title:" } else { "//" });
            let cause = format!(
                "unknown symbol '{found}' in '{line}'; {advice}, and words need {key} before them"
            );
            row.line.error(cause).with_flag_advice("--symbols names other symbols")
        }
    }

    /// Refuses two boards that the usual symbols would get wrong.
    fn check_symbols(&self, board: &Board, first: &Row) -> Result<(), ReadError> {
        let Some((symbol, _)) = self.open_symbol.filter(|&(symbol, _)| symbol != ".") else {
            return Ok(());
        };
        if symbol == "0" && board.forbidden().next().is_none() && !self.alphabet.has_names() {
            return Err(needs_ones(first.line.number));
        }
        let unmarked = board.squares().filter(|&at| !board.is_marked(at));
        let mut shades = unmarked.map(|at| board.is_open(at) == at.is_dark());
        let is_tiled = "□▢▫◻◽☐░⬜".contains(symbol) && board.width().min(board.height()) > 2;
        if is_tiled && shades.next().is_none_or(|shade| shades.all(|next| next == shade)) {
            let cause = "the dark squares may be forbidden or only a chessboard's colours";
            let flags = "say which with --symbols, as in open=⬜⬛";
            return Err(first.line.error(cause).with_flag_advice(flags));
        }
        Ok(())
    }
}

pub fn needs_ones(line: usize) -> ReadError {
    let cause = "this is a 0/1 matrix, and judges disagree on what 1 means";
    ReadError::new(ReadErrorKind::NeedsOnes, Some(line), cause)
        .with_flag_advice("say --ones open or --ones forbidden")
}
