//! What may stand on the squares: chessmen, or an answer that this program has drawn.

use std::convert::Infallible;

use super::labels::Labelling;
use super::row::Row;
use crate::board::Board;
use crate::format::chess::{Man, Position};
use crate::format::error::ReadError;
use crate::format::symbols::{Alphabet, Meaning};

#[derive(Default)]
pub struct Occupants {
    /// The alphabet with their symbols, if there are any.
    pub alphabet: Option<Alphabet>,
    /// A diagram's cells, in reading order.
    men: Vec<Option<Man>>,
}

impl Occupants {
    pub fn position(self, board: &Board) -> Option<Position> {
        let men: Vec<_> =
            board.squares().zip(self.men).filter_map(|(at, man)| Some((at, man?))).collect();
        (!men.is_empty()).then(|| Position::new(board.clone(), men, None))
    }
}

pub fn find(rows: &[Row], alphabet: &Alphabet, labels: &Labelling) -> Result<Occupants, ReadError> {
    // Neither is drawn larger, and a large board is spared the search.
    if rows.len() > 100 || rows.iter().any(|row| row.text.len() > 400) {
        return Ok(Occupants::default());
    }
    let mut cells = Vec::new();
    for row in rows {
        let Ok(()) = row.each_cell::<Infallible>(alphabet, |cell| {
            cells.push(cell);
            Ok(())
        });
    }
    if labels.are_inside
        && !alphabet.has_names()
        && let Some(named) = steps(&cells).or_else(|| placed(&cells))
    {
        return Ok(Occupants { alphabet: Some(alphabet.clone().with(named)), men: Vec::new() });
    }
    let Some(men) = diagram(&cells, rows.len(), alphabet) else { return Ok(Occupants::default()) };
    if labels.count_down_the_page && labels.columns.is_none() {
        return Err(rows[0].line.error(
            "with rank 1 on top this may be Black's view; turn the diagram round, or label its columns",
        ));
    }
    let occupied = cells.iter().zip(&men).filter(|(_, man)| man.is_some());
    let named = occupied.map(|(&cell, _)| (cell, Meaning::Open));
    Ok(Occupants { alphabet: Some(alphabet.clone().with(named)), men })
}

/// The numbers of a path's moves, each once: open squares, from the start to the end.
fn steps<'a>(cells: &[&'a str]) -> Option<Vec<(&'a str, Meaning)>> {
    let mut numbered: Vec<(usize, &str)> =
        cells.iter().filter_map(|&cell| Some((cell.parse().ok()?, cell))).collect();
    numbered.sort_unstable();
    let (first, last) = (numbered.first()?.0, numbered.last()?.0);
    let meaning = |step| match (step == first, step == last) {
        (true, true) => Meaning::Both,
        (true, false) => Meaning::Start,
        (false, true) => Meaning::End,
        (false, false) => Meaning::Open,
    };
    let counts_up = first <= 1 && numbered.iter().map(|&(step, _)| step).eq(first..=last);
    counts_up.then(|| numbered.iter().map(|&(step, cell)| (cell, meaning(step))).collect())
}

/// The pieces of a placement, which stand on open squares.
fn placed<'a>(cells: &[&'a str]) -> Option<Vec<(&'a str, Meaning)>> {
    let mut pieces = cells.iter().filter(|cell| ![".", "#"].contains(cell));
    let piece = *pieces.next().filter(|piece| ["♞", "N"].contains(piece))?;
    let is_placement = pieces.clone().next().is_some() && pieces.all(|other| *other == piece);
    is_placement.then(|| vec![(piece, Meaning::Open)])
}

/// A diagram has men and empty squares alone, and more than a grid's `K`, `B` or one knight.
/// Letters are men only on a board of 8×8, as they are many other things in mazes.
fn diagram(cells: &[&str], height: usize, alphabet: &Alphabet) -> Option<Vec<Option<Man>>> {
    let man = |cell: &str| Man::of(cell.parse().ok()?).filter(|_| alphabet.named(cell).is_none());
    let is_empty = |cell: &str| cell.is_empty() || alphabet.meaning(cell) == Some(Meaning::Open);
    let occupied: Vec<_> = cells.iter().filter(|cell| !is_empty(cell)).collect();
    let is_grid = match occupied[..] {
        [only] => alphabet.meaning(only).is_some(),
        // Two of `K`, say, are a grid with two starts.
        _ => occupied.iter().all(|cell| ["K", "B"].contains(cell)),
    };
    let has_letters = occupied.iter().any(|cell| cell.is_ascii());
    let fits = if has_letters {
        (height, cells.len()) == (8, 64)
    } else {
        height.max(cells.len() / height.max(1)) <= Position::MAX_SIDE
    };
    let is_diagram = fits && !is_grid && occupied.iter().all(|cell| man(cell).is_some());
    is_diagram.then(|| cells.iter().map(|cell| man(cell)).collect())
}
