//! Which small square boards have a closed tour, and why the others have none.

use std::time::Duration;

use knightlab::{Board, TourKind, TourOutcome, check_tour, find_tour};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for side in 3..=8 {
        let board = Board::new(side, side)?;
        print!("{side}×{side}: ");
        match find_tour(&board, None, TourKind::Closed, Duration::from_secs(10))? {
            TourOutcome::Found(tour) => {
                assert!(check_tour(&board, None, TourKind::Closed, tour.squares())?.is_legal());
                println!("{tour}");
            }
            TourOutcome::Impossible(reason) => println!("none, as {reason}"),
            _ => println!("undecided"),
        }
    }
    Ok(())
}
