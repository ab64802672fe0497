//! Writing the `grid` format: one symbol a square.

use std::io::{self, Write};

use crate::board::Board;

pub fn write(board: &Board, out: &mut impl Write) -> io::Result<()> {
    for y in (0..board.height()).rev() {
        let mut row: Vec<_> =
            board.plane().rank(y).iter().map(|&open| if open { b'.' } else { b'#' }).collect();
        for (mark, symbol) in [(board.start(), b'S'), (board.end(), b'E')] {
            if let Some(square) = mark.filter(|square| square.y() == y) {
                row[usize::from(square.x())] =
                    if board.start() == board.end() { b'B' } else { symbol };
            }
        }
        row.push(b'\n');
        out.write_all(&row)?;
    }
    Ok(())
}
