//! Squares in an order, kept so that any part of them is quick to draw.

use std::collections::HashMap;

use crate::board::Square;
use crate::notation::Namer;
use crate::scene::{Chip, Chips, Highlight, Region, Role, along, thinned};

#[derive(Debug, Clone, Default)]
pub struct Itinerary {
    squares: Vec<Square>,
    /// Where each square last comes.
    places: HashMap<Square, u32>,
}

impl Itinerary {
    pub fn new(squares: &[Square]) -> Self {
        Self { squares: squares.to_vec(), places: squares.iter().copied().zip(0..).collect() }
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn moves(&self) -> usize {
        self.squares.len().saturating_sub(1)
    }

    pub fn place(&self, square: Square) -> Option<u32> {
        self.places.get(&square).copied()
    }

    /// Those of its first `moves` moves that may cross the region.
    pub fn moves_in(&self, region: &Region, moves: usize) -> Vec<(Square, Square)> {
        const SHORT: usize = 4096;
        if moves <= SHORT {
            let squares = self.squares.iter().copied().take(moves + 1);
            let is_on_board =
                |&(from, to): &_| region.board.contains(from) && region.board.contains(to);
            return along(squares).filter(is_on_board).collect();
        }
        let places = region.surroundings().filter_map(|square| self.place(square));
        let arrivals =
            places.map(|place| place as usize).filter(|place| (1..=moves).contains(place));
        arrivals.map(|place| (self.squares[place - 1], self.squares[place])).collect()
    }

    pub fn highlights(&self, role: Role, moves: usize) -> Vec<Highlight> {
        thinned(self.squares.iter().take(moves + 1)).map(|&square| (square, role)).collect()
    }

    pub fn chips(
        &self,
        title: &str,
        note: String,
        namer: Namer,
        role: impl Fn(Square) -> Option<Role>,
    ) -> Chips {
        let chip = |&square: &Square| match role(square) {
            Some(role) => Chip::new(namer.name(square), role),
            None => Chip::new("off", Role::Fault),
        };
        Chips::list(title, note, self.squares.len(), self.squares.iter().map(chip))
    }
}
