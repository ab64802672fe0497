//! What a frame is asked to show.

use crate::board::{Layout, Square};
use crate::notation::Namer;

/// A rectangle of squares, and how closely it is seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Region {
    pub board: Layout,
    pub left: u16,
    /// Counted from the top rank.
    pub top: u16,
    pub columns: u16,
    pub rows: u16,
    /// In an overview, how many squares a side one pixel stands for. It has no lines or labels.
    pub overview: Option<u16>,
}

impl Region {
    pub fn whole(board: Layout) -> Self {
        Self {
            board,
            left: 0,
            top: 0,
            columns: board.width(),
            rows: board.height(),
            overview: None,
        }
    }

    /// The square that is `column` across and `row` down from its top left.
    pub fn square(&self, column: u16, row: u16) -> Square {
        Square::new(self.left + column, self.board.height() - 1 - (self.top + row))
    }

    /// The reverse of [`Self::square`], for any square.
    pub fn offset(&self, square: Square) -> (i32, i32) {
        let row = i32::from(self.board.height()) - 1 - i32::from(square.y());
        (i32::from(square.x()) - i32::from(self.left), row - i32::from(self.top))
    }

    /// The same, for a square that is in the region.
    pub fn place(&self, square: Square) -> Option<(u16, u16)> {
        let (column, row) = self.offset(square);
        let place = (u16::try_from(column).ok()?, u16::try_from(row).ok()?);
        (place.0 < self.columns && place.1 < self.rows).then_some(place)
    }

    /// Its squares and those within a leap of them: all from which a move could cross it.
    pub fn surroundings(&self) -> impl Iterator<Item = Square> + use<> {
        let (leap, height) = (u16::from(self.board.piece().leap().1), self.board.height());
        let widened = |first: u16, count: u16, total: u16| {
            first.saturating_sub(leap)..(first + count + leap).min(total)
        };
        let columns = widened(self.left, self.columns, self.board.width());
        widened(self.top, self.rows, height)
            .flat_map(move |row| columns.clone().map(move |x| Square::new(x, height - 1 - row)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cursor {
    pub at: Square,
    /// It has not been moved since there was something else to look at, and so asks for nothing.
    pub is_idle: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewpoint {
    pub region: Region,
    pub namer: Namer,
    pub cursor: Option<Cursor>,
    /// Whether to draw every line of the search tree, and not only those that explain this step.
    pub shows_tree: bool,
}

impl Viewpoint {
    /// Without a cursor.
    pub fn plain(region: Region, namer: Namer) -> Self {
        Self { region, namer, cursor: None, shows_tree: false }
    }
}
