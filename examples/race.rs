//! Gives every placement algorithm the same number of steps on a random board.

use knightlab::{Board, PlacementAlgorithm, Search, most_knights};

const MOST_STEPS: u64 = 100_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board = Board::new(10, 10)?;
    board.randomize(20.0, 7)?;
    let most = most_knights(&board).count();
    println!("{board}\n{most} knights fit.");

    for algorithm in PlacementAlgorithm::all() {
        let mut search = Search::for_placement(&board, algorithm);
        let is_finished = search.run_until(|search| search.steps() == MOST_STEPS);
        let best = search.placement().ok_or("this is no placement search")?.count();
        assert!(if is_finished { best == most } else { best <= most });

        let ending = if is_finished { "proven" } else { "stopped" };
        println!("{algorithm:<9} {best} knights, {ending} after {} steps", search.steps());
    }
    Ok(())
}
