//! Reads a board, and finds, counts and lists its shortest paths.

use knightlab::{Board, check_path, count_shortest_paths, distances_from, shortest_paths};

const BOARD: &str = "\
.....E
..##..
..##..
S.....";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = BOARD.parse()?;
    let (start, end) = board.start().zip(board.end()).ok_or("the board has no marks")?;

    println!("{board}\n{} shortest paths:", count_shortest_paths(&board, start, end)?);
    for path in shortest_paths(&board, start, end)? {
        assert!(check_path(&board, start, end, path.squares())?.is_optimal());
        println!("  {path}");
    }

    let distances = distances_from(&board, start)?;
    let farthest = board.squares().max_by_key(|&square| distances.moves_to(square));
    println!("No square is farther from {start} than {}.", farthest.unwrap_or(start));
    Ok(())
}
