//! Plays a student's program, right or with the mistake that its first argument names. It uses the
//! standard library alone, so that the tests can build it with `rustc`.
//!
//! `student MISTAKE X1 Y1 X2 Y2 [BOARD]` finds a path, and `student MISTAKE [BOARD]` a placement.

mod conduct;
mod path;
mod placement;

use std::{env, fs, io};

type Square = (i32, i32);

const MOVES: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// A square board in the `list` format.
struct Board {
    side: i32,
    forbidden: Vec<Square>,
}

impl Board {
    fn read(text: &str, mistake: &str) -> Self {
        let words: Vec<_> = text.split_whitespace().collect();
        let square = |name: &&str| {
            let (x, y) =
                (i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1);
            if mistake == "transposed-board" { (y, x) } else { (x, y) }
        };
        let forbidden = words[2..].iter().filter(|_| mistake != "no-walls").map(square).collect();
        Self { side: words[0].parse().unwrap(), forbidden }
    }
}

fn main() {
    let arguments: Vec<_> = env::args().skip(1).collect();
    // `--each` names a file, which is called after its mistake.
    let mistake = arguments[0].rsplit(['/', '\\']).next().unwrap();
    let numbers = |text: &str| -> Vec<i32> {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
    };
    let input = || io::read_to_string(io::stdin()).unwrap();
    let file = |name: &String| Board::read(&fs::read_to_string(name).unwrap(), mistake);
    let empty = Board { side: 8, forbidden: Vec::new() };
    conduct::before(mistake, &arguments[1..]);
    match &arguments[1..] {
        [] if mistake == "input" => path::answer(mistake, &numbers(&input()), &empty),
        [] => placement::answer(mistake, &Board::read(&input(), mistake)),
        [board] => placement::answer(mistake, &file(board)),
        [ends @ .., board] if ends.len() == 4 => {
            path::answer(mistake, &numbers(&ends.join(" ")), &file(board));
        }
        ends => path::answer(mistake, &numbers(&ends.join(" ")), &empty),
    }
    conduct::after(mistake);
}
