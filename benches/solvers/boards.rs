//! The boards that are measured.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use knightlab::{Board, BoardFile, Square, shortest_path};

pub struct Case {
    pub name: String,
    pub board: Board,
}

/// 0 to 50% forbidden, each with the first seed that joins the corners.
pub fn random(side: u16) -> Vec<Case> {
    let has_path = |board: &Board| {
        let (from, to) = (Square::new(0, 0), Square::new(side - 1, side - 1));
        shortest_path(board, from, to).is_ok_and(|route| route.is_some())
    };
    let case = |percent| {
        let board = (1..100).map(|seed| generated(side, percent, seed)).find(has_path);
        Case {
            name: format!("random-{side}-{percent:02}"),
            board: board.expect("some seed has a path"),
        }
    };
    [0, 1, 10, 30, 50].map(case).into()
}

fn generated(side: u16, percent: u8, seed: u64) -> Board {
    let arguments = format!("generate --size {side} --percent {percent} --seed {seed}");
    let output = Command::new(env!("CARGO_BIN_EXE_knightlab")).args(arguments.split(' ')).output();
    BoardFile::read(&output.expect("knightlab runs").stdout[..])
        .expect("it prints a board")
        .into_board()
}

/// Boards whose regularity could be a solver's worst case, and the given files.
pub fn structured(files: &[String]) -> Vec<Case> {
    let sparse = generated(1000, 90, 1);
    let mut cases = vec![
        drawn("stripes-across", 1000, 1000, |_, y| y % 3 == 1),
        drawn("stripes-down", 1000, 1000, |x, _| x % 4 == 2),
        drawn("stripes-diagonal", 1000, 1000, |x, y| (x + y) % 5 == 2),
        drawn("corridor", 1000, 999, |x, y| {
            y % 6 >= 4 && if y / 6 % 2 == 0 { x < 996 } else { x >= 4 }
        }),
        drawn("narrow-corridor", 999, 998, |x, y| {
            y % 5 >= 3 && if y / 5 % 2 == 0 { x < 996 } else { x >= 3 }
        }),
        drawn("one-colour-thinned", 1000, 1000, |x, y| {
            (x + y) % 2 == 1 && !sparse.is_open(Square::new(x, y))
        }),
        drawn("colours-apart", 1000, 1000, |x, y| {
            (x + y) % 2 == u16::from(x < 500) && sparse.is_open(Square::new(x, y))
        }),
        drawn("odd-sides", 999, 1001, |_, _| false),
        drawn("2x4096", 2, 4096, |_, _| false),
        drawn("4096x2", 4096, 2, |_, _| false),
        drawn("end-walled-in", 1000, 1000, |x, y| matches!((x, y), (998, 997) | (997, 998))),
        drawn("end-in-a-room", 1000, 1000, |x, y| matches!(x.min(y), 800 | 801)),
    ];
    for path in files {
        let file = File::open(path).unwrap_or_else(|error| panic!("{path}: {error}"));
        let board =
            BoardFile::read(file).unwrap_or_else(|error| panic!("{path}: {error}")).into_board();
        let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
        cases.push(with_ends(&name, board));
    }
    cases
}

fn drawn(name: &str, width: u16, height: u16, is_forbidden: impl Fn(u16, u16) -> bool) -> Case {
    let mut board = Board::new(width, height).expect("the size is within the limits");
    let (start, end) = (Square::new(0, 0), Square::new(width - 1, height - 1));
    let mut forbidden = board.squares().filter(|square| is_forbidden(square.x(), square.y()));
    let drawn = forbidden.try_for_each(|square| board.forbid(square));
    drawn
        .and(board.set_start(Some(start)))
        .and(board.set_end(Some(end)))
        .expect("the squares are on the board");
    Case { name: name.to_owned(), board }
}

/// A board without marks is crossed from its first open square to its last.
fn with_ends(name: &str, mut board: Board) -> Case {
    let open: Vec<_> = board.squares().filter(|&square| board.is_open(square)).collect();
    let (start, end) =
        (board.start().or(open.first().copied()), board.end().or(open.last().copied()));
    board.set_start(start).and(board.set_end(end)).expect("the squares are on the board");
    Case { name: name.to_owned(), board }
}
