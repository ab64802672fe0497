//! Any placement, with the exhaustive search's own code on every square.

use crate::board::{Board, Square};
use crate::notation::Namer;
use crate::scene::{Cell, Label, LegendEntry, Role, Scene, pass_on};

const EXCLUDED: i8 = -1;
const FREE: i8 = 0;
const PLACED: i8 = 1;
const ATTACKED: i8 = 2;

pub struct Coded<'a> {
    pub board: &'a Board,
    pub scene: &'a dyn Scene,
}

fn coded(role: Role, code: i8) -> Cell {
    Cell { role, label: Label::Code(code), has_piece: false }
}

impl Scene for Coded<'_> {
    pass_on!(scene: lines, caption, panels, inspect);

    /// A pair or a fault hides whether its square is attacked, so that is worked out here.
    fn cell(&self, at: Square) -> Cell {
        let cell = self.scene.cell(at);
        let code = match cell.role {
            Role::RuledOut => EXCLUDED,
            _ if cell.has_piece => PLACED,
            _ if self.board.moves_from(at).any(|from| self.scene.cell(from).has_piece) => ATTACKED,
            _ => FREE,
        };
        coded(cell.role, code)
    }

    fn forbidden_cell(&self, at: Square) -> Cell {
        coded(self.scene.forbidden_cell(at).role, EXCLUDED)
    }

    fn legend(&self, namer: Namer) -> Vec<LegendEntry> {
        vec![
            LegendEntry::of(coded(Role::Forbidden, EXCLUDED), "forbidden or ruled out"),
            LegendEntry::of(coded(Role::Open, FREE), "free"),
            LegendEntry::of(coded(Role::Placed, PLACED), &namer.piece().to_string()),
            LegendEntry::of(coded(Role::Attacked, ATTACKED), "attacked"),
        ]
    }
}
