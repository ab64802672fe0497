//! What `knightlab test` costs a case, beyond starting the process. This program is the one under
//! test too, when it is given two squares.

use std::env;
use std::process::{Command, Stdio};
use std::time::Instant;

use knightlab::{Board, Square, shortest_path};

const ROUNDS: usize = 9;
const CASES: usize = 500;

fn main() {
    let board = Board::new(8, 8).unwrap();
    let squares: Vec<Square> = env::args().filter_map(|word| word.parse().ok()).collect();
    if let [from, to] = squares[..] {
        let route = shortest_path(&board, from, to).unwrap().unwrap();
        let lines: Vec<_> =
            route.squares().iter().map(|at| format!("[{},{}]", at.x(), at.y())).collect();
        return println!(
            "You made it in {} moves! Here's your path:\n{}",
            route.moves(),
            lines.join("\n")
        );
    }

    let student = env::current_exe().unwrap();
    let pairs: Vec<_> =
        board.squares().flat_map(|from| board.squares().map(move |to| [from, to])).collect();
    let run =
        |command: &mut Command| assert!(command.stdout(Stdio::null()).status().unwrap().success());
    let bare = || {
        for pair in pairs.iter().step_by(pairs.len() / CASES).take(CASES) {
            run(Command::new(&student).args(pair.map(|square| square.to_string())));
        }
    };
    let tested = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_knightlab"));
        command.args(["test", "path", "--cases", &CASES.to_string(), "--jobs", "1", "--"]);
        run(command.arg(&student).args(["{from}", "{to}"]));
    };
    let milliseconds_a_case = |work: &dyn Fn()| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64() * 1000.0 / CASES as f64
    };
    let mut rounds =
        [(); ROUNDS].map(|()| [milliseconds_a_case(&bare), milliseconds_a_case(&tested)]);
    let cost = |[bare, tested]: [f64; 2]| tested - bare;
    rounds.sort_by(|&one, &other| cost(one).total_cmp(&cost(other)));
    let median @ [bare, tested] = rounds[ROUNDS / 2];
    println!("a bare start: {bare:.2} ms; a case: {tested:.2} ms ({:.2}×)", tested / bare);
    let (least, most) = (cost(rounds[0]), cost(rounds[ROUNDS - 1]));
    println!("knightlab's own cost: {:.2} ms a case (from {least:.2} to {most:.2})", cost(median));
}
