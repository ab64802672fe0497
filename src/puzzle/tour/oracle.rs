//! For tests: tours by the rules alone, and boards that may have one.

use proptest::prelude::{Strategy, any, prop, prop_oneof};

use super::spec::TourKind::{Closed, Open};
use super::spec::TourSpec;
use crate::board::{Board, Piece, Square};
use crate::testing::attacked;

pub fn open_squares(board: &Board) -> Vec<Square> {
    board.squares().filter(|&at| board.is_open(at)).collect()
}

/// By the rules alone, apart from the code under test.
pub fn is_tour(board: &Board, spec: TourSpec, tour: &[Square]) -> bool {
    let is_move = |from, to| attacked(board, from).contains(&to);
    let mut sorted = tour.to_vec();
    sorted.sort_by_key(|at| (std::cmp::Reverse(at.y()), at.x()));
    !tour.is_empty()
        && sorted == open_squares(board)
        && spec.start.is_none_or(|start| start == tour[0])
        && tour.windows(2).all(|pair| is_move(pair[0], pair[1]))
        && (spec.kind == Open || (tour.len() >= 4 && is_move(tour[tour.len() - 1], tour[0])))
}

/// Every tour that begins with `opening`, by trying all. The board has at most 64 open squares.
pub fn every_tour(board: &Board, spec: TourSpec, opening: &[Square]) -> Vec<Vec<Square>> {
    fn extend(trail: &mut Vec<usize>, left: u64, moves: &[u64], paths: &mut Vec<Vec<usize>>) {
        paths.extend((left == 0).then(|| trail.clone()));
        let mut untried = trail.last().map_or(left, |&last| left & moves[last]);
        while untried != 0 {
            let next = untried.trailing_zeros() as usize;
            untried ^= 1 << next;
            trail.push(next);
            extend(trail, left ^ 1 << next, moves, paths);
            trail.pop();
        }
    }
    let open = open_squares(board);
    let index = |at: &Square| open.iter().position(|own| own == at).unwrap();
    let set = |squares: &[Square]| squares.iter().map(|at| 1 << index(at)).sum::<u64>();
    let moves: Vec<_> = open.iter().map(|&at| set(&attacked(board, at))).collect();
    let opening = if opening.is_empty() { spec.start.as_slice() } else { opening };
    let mut paths = Vec::new();
    extend(&mut opening.iter().map(index).collect(), set(&open) - set(opening), &moves, &mut paths);
    let closes =
        |path: &Vec<usize>| path.len() >= 4 && moves[path[0]] >> path[path.len() - 1] & 1 == 1;
    paths.retain(|path| spec.kind == Open || closes(path));
    paths.iter().map(|path| path.iter().map(|&index| open[index]).collect()).collect()
}

/// Boards with few holes, and with as many of each side where that can be.
pub fn questions(
    sides: impl Strategy<Value = (u16, u16)>,
    pieces: &'static [&str],
) -> impl Strategy<Value = (Board, TourSpec)> {
    let holes = prop::collection::vec(any::<prop::sample::Index>(), 60);
    let start = prop::option::of(any::<prop::sample::Index>());
    let kind = prop::sample::select(vec![Open, Closed]);
    (sides, prop::sample::select(pieces), holes, 0..25_usize, start, kind).prop_map(
        |((width, height), piece, holes, percent, start, kind)| {
            let mut board = Board::new(width, height).unwrap();
            let piece: Piece = piece.parse().unwrap();
            board.set_piece(piece);
            for hole in &holes[..(board.open_count() * percent / 100).min(holes.len())] {
                let (odd, even): (Vec<_>, Vec<_>) =
                    open_squares(&board).into_iter().partition(|&at| piece.is_odd(at));
                board.forbid(*hole.get(&std::cmp::max_by_key(odd, even, Vec::len))).unwrap();
            }
            let start = start.map(|start| *start.get(&open_squares(&board)));
            (board, TourSpec { start, kind })
        },
    )
}

pub fn small_questions() -> impl Strategy<Value = (Board, TourSpec)> {
    let sides = || (1..=7_u16, 1..=7_u16).prop_filter("too large", |(w, h)| w * h <= 24);
    let others = &["camel", "ferz", "dabbaba", "zebra"];
    prop_oneof![
        5 => questions((3..=5_u16, 4..=5_u16), &["knight"]),
        3 => questions(sides(), &["wazir"]),
        1 => questions(sides(), &["knight"]),
        1 => questions(sides(), others),
    ]
}
