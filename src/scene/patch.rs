//! The cells of a region. From afar, one cell sums up a patch of squares.

use super::{Cell, Region, Role, Scene};
use crate::board::{Board, Square};

/// A pixel darkens by this many shades as its patch fills with forbidden squares.
pub const SHADES: usize = 8;

/// Where a patch is sampled, in sixths across and down.
const SAMPLES: [(u16, u16); 3] = [(1, 1), (2, 5), (5, 3)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Patch {
    /// Of its squares, the one whose role matters most.
    pub cell: Cell,
    /// From 0 for no forbidden squares to [`SHADES`] for nothing else.
    pub shade: usize,
}

/// Of squares that are all alike.
impl From<Cell> for Patch {
    fn from(cell: Cell) -> Self {
        Self { cell, shade: if cell.role == Role::Forbidden { SHADES } else { 0 } }
    }
}

/// Row by row from the top.
pub fn patches(board: &Board, scene: &dyn Scene, region: &Region) -> Vec<Vec<Patch>> {
    let side = region.overview.unwrap_or(1);
    let survey = Survey { board, scene, region, side };
    let mut rows: Vec<_> =
        (0..region.rows).step_by(side.into()).map(|top| survey.row(top)).collect();
    // Sampling would miss a path or a frontier, which are thin.
    for (square, role) in if side > 1 { scene.highlights() } else { Vec::new() } {
        if let Some((column, row)) = region.place(square) {
            let patch = &mut rows[usize::from(row / side)][usize::from(column / side)];
            let cell = if role >= patch.cell.role { survey.cell(square) } else { patch.cell };
            *patch = Patch { cell: Cell { role: role.max(cell.role), ..cell }, shade: 0 };
        }
    }
    rows
}

struct Survey<'a> {
    board: &'a Board,
    scene: &'a dyn Scene,
    region: &'a Region,
    side: u16,
}

impl Survey<'_> {
    fn cell(&self, at: Square) -> Cell {
        if self.board.is_open(at) { self.scene.cell(at) } else { self.scene.forbidden_cell(at) }
    }

    /// Open squares are counted in full, so that a thin wall shows.
    fn row(&self, top: u16) -> Vec<Patch> {
        let Self { region, side, .. } = *self;
        let height = side.min(region.rows - top);
        let mut open_in_column = vec![0_u16; region.columns.into()];
        for row in top..top + height {
            let rank = &self.board.plane().rank(region.square(0, row).y())[region.left.into()..];
            open_in_column
                .iter_mut()
                .zip(rank)
                .for_each(|(count, &open)| *count += u16::from(open));
        }
        let patch = |(left, columns): (u16, &[u16])| {
            let squares = columns.len() * usize::from(height);
            let open: usize = columns.iter().map(|&open| usize::from(open)).sum();
            let cell = self.chief(left, top, columns.len() as u16, height);
            match open {
                0 => cell.into(),
                _ => Patch {
                    cell: Cell { role: cell.role.max(Role::Open), ..cell },
                    shade: ((squares - open) * (SHADES - 1)).div_ceil(squares),
                },
            }
        };
        (0..region.columns)
            .step_by(side.into())
            .zip(open_in_column.chunks(side.into()))
            .map(patch)
            .collect()
    }

    fn chief(&self, left: u16, top: u16, width: u16, height: u16) -> Cell {
        let cell = |column, row| self.cell(self.region.square(left + column, top + row));
        if self.side == 1 {
            return cell(0, 0);
        }
        let weightier = |one: Cell, other: Cell| if other.role > one.role { other } else { one };
        // In twos side by side, so that pieces are seen whichever colour they stand on.
        let samples = SAMPLES.into_iter().take(height.into()).flat_map(|(across, down)| {
            let (column, row) = (across * (width - 1) / 6, down * height / 6);
            [cell(column, row), cell((column + 1).min(width - 1), row)]
        });
        let chief = samples.fold(Role::Forbidden.into(), weightier);
        if matches!(chief.role, Role::Forbidden | Role::Attacked | Role::Paired) {
            // The samples have missed what there may be to see, so look along a whole rank.
            (0..width).map(|column| cell(column, height / 2)).fold(chief, weightier)
        } else {
            chief
        }
    }
}
