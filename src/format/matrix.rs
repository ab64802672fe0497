//! Writing the `matrix` format: rows of 0 and 1.

use std::io::{self, Write};

use super::kind::Ones;
use crate::board::Board;

pub fn write(board: &Board, ones: Ones, out: &mut impl Write) -> io::Result<()> {
    // A lone 1 above one more square would read as a size.
    if (board.width(), board.height()) == (1, 2) {
        writeln!(out, "1x2")?;
    }
    for y in (0..board.height()).rev() {
        let cells =
            board.plane().rank(y).iter().map(|&open| b'0' + u8::from(open == (ones == Ones::Open)));
        let mut row: Vec<_> = cells.flat_map(|cell| [cell, b' ']).collect();
        row.pop();
        row.push(b'\n');
        out.write_all(&row)?;
    }
    Ok(())
}
