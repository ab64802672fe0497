//! Exhaustive search, and the shortcuts that people take.

use crate::{Board, MOVES, Square};

fn most(free: &[Square], moves: &[Square], is_greedy: bool) -> Vec<Square> {
    let Some((&(x, y), others)) = free.split_first() else { return Vec::new() };
    let mut safe = others.to_vec();
    safe.retain(|other| !moves.contains(&(other.0 - x, other.1 - y)));
    let with = [vec![(x, y)], most(&safe, moves, is_greedy)].concat();
    if is_greedy || safe.len() == others.len() {
        return with;
    }
    std::cmp::max_by_key(with, most(others, moves, is_greedy), Vec::len)
}

/// A mistake that begins with `count:` prints the count alone.
pub fn answer(mistake: &str, board: &Board) {
    let (is_brief, mistake) = (mistake.starts_with("count:"), mistake.trim_start_matches("count:"));
    let squares = (0..board.side).flat_map(|y| (0..board.side).map(move |x| (x, y)));
    let open: Vec<_> = squares.filter(|square| !board.forbidden.contains(square)).collect();
    let knights = match mistake {
        "one-colour" => {
            let (dark, light) = open.iter().partition(|(x, y)| (x + y) % 2 == 0);
            std::cmp::max_by_key(dark, light, Vec::len)
        }
        "seven-moves" => most(&open, &MOVES[1..], false),
        _ => most(&open, &MOVES, mistake == "greedy"),
    };
    println!("{} knights", knights.len());
    for (x, y) in knights.into_iter().filter(|_| !is_brief) {
        let (first, second) = if mistake == "from-one" { (board.side - y, x + 1) } else { (x, y) };
        println!("({first}, {second})");
    }
}
