//! The order in which a search tries a piece's moves.

use super::{Delta, Move, Piece};

/// It holds places on the clock face and not lengths, so it suits any piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveOrder([Move; 8]);

impl MoveOrder {
    /// `deltas` must be each of the piece's moves once. For the error, `name` writes a move as the
    /// user does.
    pub fn new(
        piece: Piece,
        deltas: &[Delta],
        name: impl Fn(Delta) -> String,
    ) -> Result<Self, String> {
        let refusal = |delta, cause: &str| {
            let all: Vec<_> = Self::default().deltas(piece).map(&name).collect();
            format!("{} {cause}; give each of these moves once: {}", name(delta), all.join(" "))
        };
        let mut moves = Vec::new();
        for &delta in deltas {
            let Some(leap) = piece.moves().find(|&leap| piece.delta(leap) == delta) else {
                return Err(refusal(delta, &format!("is not {}'s move", piece.with_article())));
            };
            if moves.contains(&leap) {
                return Err(refusal(delta, "is there twice"));
            }
            moves.push(leap);
        }
        if let Some(leap) = piece.moves().find(|leap| !moves.contains(leap)) {
            return Err(refusal(piece.delta(leap), "is missing"));
        }
        if piece.moves().eq(moves.iter().copied()) {
            return Ok(Self::default());
        }
        moves.extend(Move::all().filter(|&leap| !piece.has(leap)));
        Ok(Self(std::array::from_fn(|place| moves[place])))
    }

    pub fn moves(self, piece: Piece) -> impl Iterator<Item = Move> {
        self.0.into_iter().filter(move |&leap| piece.has(leap))
    }

    pub fn deltas(self, piece: Piece) -> impl Iterator<Item = Delta> {
        self.moves(piece).map(move |leap| piece.delta(leap))
    }
}

/// Clockwise from the top.
impl Default for MoveOrder {
    fn default() -> Self {
        Self(std::array::from_fn(|place| Move::from_bits(place as u8)))
    }
}
