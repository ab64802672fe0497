//! A chess position, and the board that it leaves to the piece that moves.

use crate::board::{Board, BoardError, Delta, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    White,
    Black,
}

impl Side {
    /// The side that words such as "Black to move" name.
    pub fn said_to_move(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let moves =
            |name| ["move", "play"].iter().any(|verb| text.contains(&format!("{name} to {verb}")));
        [("white", Self::White), ("black", Self::Black)]
            .into_iter()
            .find_map(|(name, side)| moves(name).then_some(side))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChessPiece {
    side: Side,
    /// Its letter in English notation, as a capital.
    letter: u8,
}

impl ChessPiece {
    pub fn of(symbol: char) -> Option<Self> {
        let place = "KQRBNP♔♕♖♗♘♙kqrbnp♚♛♜♝♞♟".chars().position(|known| known == symbol)?;
        let side = if place < 12 { Side::White } else { Side::Black };
        Some(Self { side, letter: b"KQRBNP"[place % 6] })
    }

    /// Whether it goes on in a direction until it meets another piece.
    fn slides(self) -> bool {
        b"QRB".contains(&self.letter)
    }

    /// The directions in which it captures.
    fn strikes(self) -> impl Iterator<Item = Delta> {
        let forward = if self.side == Side::White { 1 } else { -1 };
        let near = (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| (dx, dy)));
        near.filter(move |&(dx, dy)| match (self.letter, dx * dx + dy * dy) {
            (b'K' | b'Q' | b'R', 1) | (b'K' | b'Q' | b'B', 2) | (b'N', 5) => true,
            (b'P', 2) => dy == forward,
            _ => false,
        })
    }
}

/// Pieces on a board. No rule of chess but their moves applies, so kings may be missing.
#[derive(Debug, Clone)]
pub struct Position {
    /// Has the size and the piece, and whatever else the file forbids.
    pub(super) ground: Board,
    /// In reading order.
    pub(super) pieces: Vec<(Square, ChessPiece)>,
    pub(super) to_move: Option<Side>,
}

impl Position {
    /// The longest side, which leaves room for every chess variant in use.
    pub const MAX_SIDE: usize = 32;

    /// The first knight, from the top left, of the side to move. If no one says whose move it is,
    /// that is White, unless Black alone has a knight.
    fn knight_to_move(&self) -> Option<Square> {
        let of = |side| {
            self.pieces.iter().find(|(_, piece)| *piece == ChessPiece { side, letter: b'N' })
        };
        let knight = self.to_move.map_or_else(|| of(Side::White).or_else(|| of(Side::Black)), of);
        knight.map(|&(square, _)| square)
    }

    /// The board on which no piece moves: every occupied square is forbidden.
    pub fn occupied(&self) -> Result<Board, BoardError> {
        let mut board = self.ground.clone();
        self.pieces.iter().try_for_each(|&(square, _)| board.forbid(square))?;
        Ok(board)
    }

    /// The board for a piece that goes `from` one square `to` another. They default to the file's
    /// marks, and the start then to the knight to move.
    ///
    /// Occupied squares are forbidden, but for the mover's own and an opponent's on `to`. `safe`
    /// also forbids what the opponents attack once the mover has left. The start and the end are
    /// marked, except that an end which these rules forbid stays forbidden.
    pub fn board(
        &self,
        from: Option<Square>,
        to: Option<Square>,
        safe: bool,
    ) -> Result<Board, BoardError> {
        let from = from.or(self.ground.start()).or_else(|| self.knight_to_move());
        let to = to.or(self.ground.end());
        let mover = from.and_then(|square| self.piece_on(square));
        let side = mover.map(|piece| piece.side).or(self.to_move).unwrap_or(Side::White);
        let opponents = || self.pieces.iter().filter(|(_, piece)| piece.side != side);

        let mut board = self.occupied()?;
        if let Some(&(taken, _)) = opponents().find(|(square, _)| Some(*square) == to) {
            board.allow(taken)?;
        }
        if safe {
            for &(square, piece) in opponents() {
                self.attacked(square, piece, from).try_for_each(|square| board.forbid(square))?;
            }
        }
        let is_barred = |board: &Board, at| board.contains(at) && !board.is_open(at);
        board.set_start(from.filter(|&from| !is_barred(&self.ground, from)))?;
        board.set_end(to.filter(|&to| !is_barred(&board, to)))?;
        Ok(board)
    }

    fn piece_on(&self, square: Square) -> Option<ChessPiece> {
        self.pieces.iter().find(|(at, _)| *at == square).map(|&(_, piece)| piece)
    }

    /// The squares that `piece` attacks from `origin`, while `vacated` is empty.
    fn attacked(
        &self,
        origin: Square,
        piece: ChessPiece,
        vacated: Option<Square>,
    ) -> impl Iterator<Item = Square> {
        piece.strikes().flat_map(move |delta| {
            let step = move |from: Square| from.moved(delta).filter(|&to| self.ground.contains(to));
            std::iter::successors(step(origin), move |&at| {
                let is_clear = Some(at) == vacated || self.piece_on(at).is_none();
                step(at).filter(|_| piece.slides() && is_clear)
            })
        })
    }
}
