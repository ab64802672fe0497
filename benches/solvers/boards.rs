//! The boards that are measured.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use knightlab::{Board, BoardFile, Square, shortest_path};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub struct Case {
    /// Of its file.
    pub name: String,
    /// Of its row in a table.
    pub about: String,
    pub board: Board,
}

impl Case {
    fn new(name: &str, about: &str, board: Board) -> Self {
        Self { name: name.to_owned(), about: about.to_owned(), board }
    }
}

/// 0 to 50% forbidden.
pub fn random(side: u16) -> Vec<Case> {
    [0, 1, 10, 30, 50].map(|percent| crossable(side, percent)).into()
}

/// The random board with the first seed that joins the corners.
fn crossable(side: u16, percent: u8) -> Case {
    let has_path = |board: &Board| {
        let (from, to) = (Square::new(0, 0), Square::new(side - 1, side - 1));
        shortest_path(board, from, to).is_ok_and(|route| route.is_some())
    };
    let board = (1..100).map(|seed| generated(side, percent, seed)).find(has_path);
    let (name, about) = (format!("random-{side}-{percent:02}"), format!("random, {percent}%"));
    Case { name, about, board: board.expect("some seed has a path") }
}

fn generated(side: u16, percent: u8, seed: u64) -> Board {
    let mut board = drawn(side, side, |_, _| false);
    board.randomize(percent.into(), seed).expect("it is a share");
    board
}

/// Boards at the size limit, from the easiest to the hardest.
pub fn largest() -> [Case; 5] {
    let side = Board::MAX_SIDE;
    [crossable(side, 10), crossable(side, 50), halves(side), maze(side), corridor(side, 3)]
}

/// Boards whose regularity could be a solver's worst case, and the given files.
pub fn structured(files: &[String]) -> Vec<Case> {
    let sparse = generated(1000, 90, 1);
    let is_kept = |x, y| sparse.is_open(Square::new(x, y));
    let square = |name, about, is_forbidden: &dyn Fn(u16, u16) -> bool| {
        Case::new(name, about, drawn(1000, 1000, is_forbidden))
    };
    let empty =
        |name, about, width, height| Case::new(name, about, drawn(width, height, |_, _| false));
    let mut cases = vec![
        square("stripes-across", "every third rank forbidden", &|_, y| y % 3 == 1),
        square("stripes-down", "every fourth column", &|x, _| x % 4 == 2),
        square("stripes-diagonal", "every fifth diagonal", &|x, y| (x + y) % 5 == 2),
        maze(1000),
        corridor(1000, 4),
        corridor(1000, 3),
        square("colours-apart", "a colour thinned in each half", &|x, y| {
            (x + y) % 2 == u16::from(x < 500) && is_kept(x, y)
        }),
        empty("odd-sides", "999×1001, empty", 999, 1001),
        empty("2x4096", "no path: 2×4,096", 2, 4096),
        empty("4096x2", "no path: 4,096×2", 4096, 2),
        square("one-colour-thinned", "no path: 90% of one colour gone", &|x, y| {
            (x + y) % 2 == 1 && !is_kept(x, y)
        }),
        square("end-walled-in", "no path: the end walled in", &|x, y| {
            matches!((x, y), (998, 997) | (997, 998))
        }),
        square("end-in-a-room", "no path: the end in a 200×200 room", &|x, y| {
            matches!(x.min(y), 800 | 801)
        }),
        halves(1000),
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

/// No knight jumps a wall this thick.
const WALL: u16 = 2;

fn halves(side: u16) -> Case {
    let board = drawn(side, side, |x, _| (side / 2..side / 2 + WALL).contains(&x));
    Case::new("halves", "no path: a wall down the middle", board)
}

/// It winds from side to side through the whole board.
fn corridor(side: u16, width: u16) -> Case {
    let pitch = width + WALL;
    let board = drawn(side, (side + WALL) / pitch * pitch - WALL, |x, y| {
        y % pitch >= width
            && if (y / pitch).is_multiple_of(2) { x < side - width } else { x >= width }
    });
    Case::new(&format!("corridor-{width}"), &format!("a winding corridor, {width} wide"), board)
}

/// Rooms of 4×4, joined by a depth-first walk that turns at random.
fn maze(side: u16) -> Case {
    const ROOM: u16 = 4;
    const PITCH: u16 = ROOM + WALL;
    let side = (side + WALL) / PITCH * PITCH - WALL;
    let mut board = drawn(side, side, |x, y| x >= ROOM || y >= ROOM);
    let mut random = Pcg32::new(1, 0);
    let mut visited = HashSet::from([(0, 0)]);
    let mut trail = vec![(0_u16, 0_u16)];
    while let Some(&(x, y)) = trail.last() {
        let beside = [
            (x + PITCH, y),
            (x.wrapping_sub(PITCH), y),
            (x, y + PITCH),
            (x, y.wrapping_sub(PITCH)),
        ];
        let unvisited =
            beside.into_iter().filter(|room| room.0.max(room.1) < side && !visited.contains(room));
        let Some(next) = unvisited.min_by_key(|_| random.next_u32()) else {
            trail.pop();
            continue;
        };
        for column in x.min(next.0)..x.max(next.0) + ROOM {
            for rank in y.min(next.1)..y.max(next.1) + ROOM {
                board.allow(Square::new(column, rank)).expect("the rooms are on the board");
            }
        }
        visited.insert(next);
        trail.push(next);
    }
    Case::new("maze", "a maze, 4 wide", board)
}

/// With two far corners marked.
fn drawn(width: u16, height: u16, is_forbidden: impl Fn(u16, u16) -> bool) -> Board {
    let mut board = Board::new(width, height).expect("the size is within the limits");
    let (start, end) = (Square::new(0, 0), Square::new(width - 1, height - 1));
    let mut forbidden = board.squares().filter(|square| is_forbidden(square.x(), square.y()));
    let drawn = forbidden.try_for_each(|square| board.forbid(square));
    drawn
        .and(board.set_start(Some(start)))
        .and(board.set_end(Some(end)))
        .expect("the squares are on the board");
    board
}

/// A board without marks is crossed from its first open square to its last.
fn with_ends(name: &str, mut board: Board) -> Case {
    let open: Vec<_> = board.squares().filter(|&square| board.is_open(square)).collect();
    let (start, end) =
        (board.start().or(open.first().copied()), board.end().or(open.last().copied()));
    board.set_start(start).and(board.set_end(end)).expect("the squares are on the board");
    Case::new(name, &format!("`{name}`"), board)
}
