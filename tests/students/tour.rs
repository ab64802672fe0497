//! Backtracking and Warnsdorff's rule, and the slips that people make in them.

use crate::{Board, MOVES, Square};

struct Search<'a> {
    mistake: &'a str,
    is_closed: bool,
    left: Vec<Square>,
    tour: Vec<Square>,
}

impl Search<'_> {
    fn ways(&self, (x, y): Square) -> Vec<Square> {
        let typo = (self.mistake == "typo").then_some((1, 1));
        let landings = typo.into_iter().chain(MOVES).map(|(dx, dy)| (x + dx, y + dy));
        landings.filter(|to| self.left.contains(to)).collect()
    }

    fn visit(&mut self, here: Square) -> bool {
        self.left.retain(|&other| other != here);
        self.tour.push(here);
        let home = (self.tour[0].0 - here.0, self.tour[0].1 - here.1);
        let closes = self.tour.len() >= 4 && MOVES.contains(&home);
        if self.left.is_empty() && (closes || !self.is_closed || self.mistake == "open") {
            return true;
        }
        let mut ways = self.ways(here);
        if self.mistake != "first-move" {
            ways.sort_by_key(|&to| self.ways(to).len());
        }
        if ["warnsdorff", "partial", "first-move"].contains(&self.mistake) {
            return ways.first().is_some_and(|&to| self.visit(to));
        }
        if ways.into_iter().any(|to| self.visit(to)) {
            return true;
        }
        self.left.extend(self.tour.pop());
        false
    }
}

/// A mistake may begin with `closed:`, and then with `grid:` to print move numbers.
pub fn answer(mistake: &str, board: &Board) {
    let (is_closed, mistake) =
        (mistake.starts_with("closed:"), mistake.trim_start_matches("closed:"));
    let (is_grid, mistake) = (mistake.starts_with("grid:"), mistake.trim_start_matches("grid:"));
    let squares = (0..board.side).flat_map(|y| (0..board.side).map(move |x| (x, y)));
    let open: Vec<_> = squares.filter(|square| !board.forbidden.contains(square)).collect();
    let mut search = Search { mistake, is_closed, left: open.clone(), tour: Vec::new() };
    let start = board.start.filter(|_| mistake != "any-start");
    let mut starts = open.iter().filter(|&&square| start.is_none_or(|start| start == square));
    let is_found = starts.any(|&start| search.visit(start));
    match mistake {
        "never-none" if !is_found => return,
        "partial" | "first-move" => {}
        _ if !is_found => return println!("Solution does not exist"),
        "one-short" if open.len() > 1 => drop(search.tour.pop()),
        _ => {}
    }
    if !is_grid {
        return println!("{:?}", search.tour);
    }
    for row in 0..board.side {
        for column in 0..board.side {
            let square = match mistake {
                "upside-down" => (column, row),
                "rows-first" => (row, column),
                _ => (column, board.side - 1 - row),
            };
            let place = search.tour.iter().position(|&own| own == square);
            print!("{:3}", place.map_or(-1, |place| place as i32));
        }
        println!();
    }
}
