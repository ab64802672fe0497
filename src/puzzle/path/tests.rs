use proptest::prelude::*;

use super::fast::{self, flood, lean_astar};
use super::{Ends, Heuristic, LowerBound, Marking, Report, Route, shortest_path};
use crate::board::{Board, Piece, Square};
use crate::cancel::{Cancel, Stopped};
use crate::puzzle::{Algorithm, Fault, PathAlgorithm, Progress, Search, Variation, check_path};
use crate::testing::{
    attacked, board, journeys, leaper_boards, methods, named_pieces, pieces, seeded, square,
    squares,
};

const EXACT: [PathAlgorithm; 3] =
    [PathAlgorithm::Bfs, PathAlgorithm::Bidirectional, PathAlgorithm::AStar];

fn finished(board: &Board, from: Square, to: Square, algorithm: PathAlgorithm) -> Search {
    let mut search = Search::for_path(board, from, to, algorithm).unwrap();
    search.finish();
    search
}

fn fewest_moves(board: &Board, from: &str, to: &str) -> Option<usize> {
    shortest_path(board, square(from), square(to)).unwrap().map(|route| route.moves())
}

/// The `pathfinding` crate's search, on moves found by the rule alone.
fn independent_moves(board: &Board, from: Square, to: Square) -> Option<usize> {
    let path = pathfinding::prelude::bfs(&from, |&at| attacked(board, at), |&at| at == to);
    path.filter(|_| board.is_open(from)).map(|path| path.len() - 1)
}

fn is_legal(board: &Board, from: Square, to: Square, route: &Route) -> bool {
    let path = route.squares();
    (path[0], path[route.moves()]) == (from, to)
        && path.iter().all(|&at| board.is_open(at))
        && path.windows(2).all(|hop| attacked(board, hop[0]).contains(&hop[1]))
}

#[test]
fn knights_travails_examples_of_the_odin_project() {
    let empty = board("8 0");
    for (from, to, moves) in
        [("0,0", "1,2", 1), ("0,0", "3,3", 2), ("0,0", "7,7", 6), ("3,3", "4,3", 3)]
    {
        assert_eq!(fewest_moves(&empty, from, to), Some(moves));
    }
}

#[test]
fn examples_of_ruby_quiz_27() {
    assert_eq!(fewest_moves(&board("8 1 b6"), "a8", "b7"), Some(4));
    assert_eq!(fewest_moves(&board("8 2 b6 c7"), "a8", "g6"), None);
}

#[test]
fn bfs_tries_the_moves_in_order_and_then_walks_back() {
    let mut search =
        Search::for_path(&board("8 0"), square("a1"), square("d4"), PathAlgorithm::Bfs).unwrap();
    let steps: Vec<_> = (0..7).map(|_| (search.step(), search.current().unwrap())).collect();
    let (progress, visited): (Vec<_>, Vec<_>) = steps.into_iter().unzip();
    assert_eq!(visited, squares("a1 b3 c2 c5 d4 b3 a1"));
    let (step, milestone) = (Progress::Step, Progress::Milestone);
    assert_eq!(progress, [milestone, step, milestone, step, milestone, step, Progress::Done]);
    assert_eq!(search.route().unwrap().squares(), squares("a1 b3 d4"));
}

fn varied(board: &Board, algorithm: PathAlgorithm, variation: Variation) -> Search {
    let search = Search::for_path(board, square("a1"), square("h8"), algorithm).unwrap();
    let mut search = search.vary(variation).unwrap();
    search.finish();
    search
}

/// As a tutorial writes it: whole paths in the queue, and a set. It counts the takes.
fn tutorial_bfs(board: &Board, moves: &[(i32, i32)], marking: Marking) -> (u64, Vec<Square>) {
    let mut queue = std::collections::VecDeque::from([vec![square("a1")]]);
    let mut seen = std::collections::HashSet::new();
    seen.extend((marking == Marking::Queued).then(|| square("a1")));
    for takes in 1.. {
        let path = queue.pop_front().unwrap();
        let here = path[path.len() - 1];
        let is_new = marking == Marking::Never || seen.insert(here);
        if marking == Marking::TakenOnce && !is_new {
            continue;
        }
        if here == square("h8") {
            return (takes, path);
        }
        for next in moves.iter().filter_map(|&delta| here.moved(delta)) {
            if board.is_open(next) && !seen.contains(&next) {
                seen.extend((marking == Marking::Queued).then_some(next));
                queue.push_back([&path[..], &[next]].concat());
            }
        }
    }
    unreachable!()
}

#[test]
fn every_marking_takes_what_a_tutorials_search_takes_in_any_order() {
    let board = board("8 1 d2");
    let lecture = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
    for moves in [Piece::KNIGHT.deltas(), lecture] {
        for marking in Marking::all() {
            let variation = Variation::default().with_move_order(Piece::KNIGHT, &moves).unwrap();
            let search = varied(&board, PathAlgorithm::Bfs, variation.with_marking(marking));
            let found = (search.expanded().unwrap(), search.route().unwrap().squares().to_vec());
            assert_eq!(found, tutorial_bfs(&board, &moves, marking), "{marking}");
        }
    }
}

#[test]
fn a_search_that_never_marks_stops_at_its_limit_and_claims_nothing() {
    let never = Variation::default().with_marking(Marking::Never);
    let search = varied(&board("8 2 f7 g6"), PathAlgorithm::Bfs, never);
    assert!(search.is_over_limit() && search.route().is_none());
    let once = Variation::default().with_marking(Marking::TakenOnce);
    assert!(!varied(&board("8 2 f7 g6"), PathAlgorithm::Bfs, once).is_over_limit());
}

#[test]
fn a_better_guess_takes_fewer_squares_and_a_variation_needs_its_algorithm() {
    let takes = [Heuristic::Exact, Heuristic::Euclidean, Heuristic::Zero].map(|heuristic| {
        let variation = Variation::default().with_heuristic(heuristic);
        varied(&board("8 0"), PathAlgorithm::AStar, variation).expanded().unwrap()
    });
    assert!(takes[0] == 7 && takes[0] < takes[1] && takes[1] < takes[2] && takes[2] == 64);
    let dfs = Search::for_path(&board("8 0"), square("a1"), square("h8"), PathAlgorithm::Dfs);
    let error = dfs.unwrap().vary(Variation::default().with_marking(Marking::Queued)).unwrap_err();
    assert_eq!(error.to_string(), "dfs has no use for the variation 'mark'");
}

#[test]
fn the_estimate_is_exact_far_from_any_edge() {
    let open = board("61 0");
    for (dx, dy) in (0..20).flat_map(|dx| (0..20).map(move |dy| (dx, dy))) {
        let search =
            finished(&open, Square::new(30, 30), Square::new(30 + dx, 30 + dy), PathAlgorithm::Bfs);
        assert_eq!(
            LowerBound::new(Piece::KNIGHT, Square::new(0, 0)).least_moves(Square::new(dx, dy))
                as usize,
            search.route().unwrap().moves()
        );
    }
}

fn with_piece(text: &str, piece: &str) -> Board {
    let mut board = board(text);
    board.set_piece(piece.parse().unwrap());
    board
}

#[test]
fn zebra_moves_match_oeis_a018840() {
    let open = with_piece("41 0", "zebra");
    let moves = (0..12).map(|n| fewest_moves(&open, "15,20", &format!("{},20", 15 + n)).unwrap());
    assert_eq!(moves.collect::<Vec<_>>(), [0, 5, 4, 5, 2, 5, 2, 5, 4, 5, 4, 7]);
}

#[test]
fn corner_to_corner_matches_hackerranks_knightl() {
    let moves = |a, b| fewest_moves(&with_piece("5 0", &format!("{a},{b}")), "a1", "e5");
    let table = [1, 2, 3, 4].map(|a| [1, 2, 3, 4].map(|b| moves(a, b).map_or(-1, |n| n as i32)));
    assert_eq!(table, [[4, 4, 2, 8], [4, 2, 4, 4], [2, 4, -1, -1], [8, 4, -1, 1]]);
}

/// A wall too thick to jump, with a gap at the top or none, and ends low down on either side.
fn walled_journeys() -> impl Strategy<Value = (Board, Square, Square)> {
    let short = pieces().prop_filter("it fills the board", |piece| piece.leap().1 <= 5);
    let clutter = prop::collection::vec((0..230_u16, 0..160_u16), 0..3000);
    (short, clutter, 0..12_u16, (0..4_u16, 0..4_u16)).prop_map(|(piece, clutter, gap, (x, y))| {
        let mut board = Board::new(230, 160).unwrap();
        board.set_piece(piece);
        let wall = (0..160 - gap).flat_map(|y| (120..125).map(move |x| (x, y)));
        for (x, y) in wall.chain(clutter) {
            board.forbid(Square::new(x, y)).unwrap();
        }
        // Whole leaps apart, so that only the wall can part them.
        let (from, apart) = (Square::new(110 + x, y), 2 * u16::from(piece.leap().1));
        let to = Square::new(from.x() + 15_u16.next_multiple_of(apart), y);
        board.allow(from).and(board.allow(to)).unwrap();
        (board, from, to)
    })
}

#[test]
fn every_search_is_exact_on_wide_boards_where_auto_gives_up_on_astar() {
    let fallbacks = std::cell::Cell::new(0);
    proptest!(seeded(40), |((board, from, to) in walled_journeys())| {
        let (ends, cancel) = (Ends::new(&board, from, to).unwrap(), Cancel::default());
        let mut routes = vec![fast::solve(&board, ends, &cancel).unwrap().route];
        // Only the fallback reports its work.
        fallbacks.set(fallbacks.get() + u32::from(cancel.work() > 0));
        routes.extend(EXACT.map(|algorithm| finished(&board, from, to, algorithm).route()));
        let best = independent_moves(&board, from, to);
        for route in routes {
            prop_assert_eq!(route.as_ref().map(Route::moves), best);
            prop_assert!(route.is_none_or(|route| is_legal(&board, from, to, &route)));
        }
    });
    assert!(fallbacks.get() >= 20, "only {} cases reached the fallback", fallbacks.get());
}

#[test]
fn auto_stops_when_it_is_asked_to_with_or_without_tiles() {
    for piece in ["knight", "1,6"] {
        let mut board = with_piece("300 0", piece);
        for (x, y) in (147..153).flat_map(|x| (0..300).map(move |y| (x, y))) {
            board.forbid(Square::new(x, y)).unwrap();
        }
        let (ends, cancel) =
            (Ends { start: square("a1"), end: square("kn300") }, Cancel::default());
        assert_eq!(fast::solve(&board, ends, &cancel).unwrap().route, None);
        cancel.stop();
        assert_eq!(fast::solve(&board, ends, &cancel), Err(Stopped));
    }
}

#[test]
fn auto_sees_at_once_that_the_end_is_walled_in_and_crosses_columns_straight() {
    let ends = Ends { start: square("a1"), end: Square::new(299, 299) };
    let solved = |is_forbidden: fn(u16, u16) -> bool| {
        let mut board = board("300 0");
        for at in board.squares().filter(|at| is_forbidden(at.x(), at.y())) {
            board.forbid(at).unwrap();
        }
        let outcome = fast::solve(&board, ends, &Cancel::default()).unwrap();
        assert!(outcome.expanded < 700, "{} squares", outcome.expanded);
        outcome.route.map(|route| route.moves())
    };
    assert_eq!(solved(|x, y| matches!((x, y), (298, 297) | (297, 298))), None);
    assert_eq!(solved(|x, _| x % 4 == 2), Some(200));
}

/// Boards a few tiles wide, from open to nearly closed, with a named piece and two open squares.
fn tiled_journeys() -> impl Strategy<Value = (Board, Square, Square)> {
    let places = prop::array::uniform4(any::<u16>());
    (named_pieces(), 1..45_u16, 1..45_u16, 0.0..55.0, any::<u64>(), places).prop_map(
        |(piece, width, height, percent, seed, [a, b, c, d])| {
            let mut board = Board::new(width, height).unwrap();
            let [from, to] = [(a, b), (c, d)].map(|(x, y)| Square::new(x % width, y % height));
            board.set_piece(piece);
            board.set_start(Some(from)).and(board.set_end(Some(to))).unwrap();
            board.randomize(percent, seed).unwrap();
            (board, from, to)
        },
    )
}

#[test]
fn a_check_finds_the_first_fault() {
    let board = board("8 1 c2");
    let judged = |path| check_path(&board, square("a1"), square("d4"), &squares(path)).unwrap();
    assert!(judged("a1 b3 d4").is_optimal());
    assert_eq!(judged("a1 b3 c5 e6 d4").to_string(), "legal, but 2 moves are enough");
    assert_eq!(
        judged("a1 b3 b4 d4").to_string(),
        "illegal, as b3 to b4 is not a knight's move (move 2)"
    );
    assert_eq!(judged("a1 c2 d4").fault(), Some(Fault::Forbidden { square: square("c2") }));
    assert_eq!(judged("b3 d4").fault(), Some(Fault::WrongStart { square: square("b3") }));
    assert_eq!(judged("a1 b3 c5").fault(), Some(Fault::WrongEnd { square: square("c5") }));
    assert_eq!(judged("a1 b3 b4 d4").fault_index(), Some(2));
    assert_eq!(judged("").fault(), Some(Fault::Empty));
    assert!(Ends::new(&board, square("a1"), square("a9")).is_err());

    let verdict =
        check_path(&with_piece("8 0", "alfil"), square("a1"), square("b3"), &squares("a1 b3"));
    assert_eq!(
        verdict.unwrap().to_string(),
        "illegal, as a1 to b3 is not an alfil's move (move 1)"
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn exact_searches_agree_with_an_independent_one((board, from, to) in journeys(leaper_boards(20))) {
        let best = independent_moves(&board, from, to);
        let stepped = EXACT.map(|algorithm| finished(&board, from, to, algorithm).route());
        for route in stepped.into_iter().chain([shortest_path(&board, from, to).unwrap()]) {
            prop_assert_eq!(route.as_ref().map(Route::moves), best);
            prop_assert!(route.is_none_or(|route| is_legal(&board, from, to, &route)));
        }
    }

    #[test]
    fn every_variation_agrees_with_the_tuned_search_unless_it_says_why_not(
        (board, start, end) in journeys(leaper_boards(5)),
        method in methods(PathAlgorithm::ALL.map(Algorithm::Path).into()),
    ) {
        let best = shortest_path(&board, start, end).unwrap().map(|route| route.moves());
        // With no path, a search that marks nothing goes on to its limit, which is tested apart.
        prop_assume!(best.is_some() || method.variation.marking != Some(Marking::Never));
        let report = Report::new(&board, Ends { start, end }, Some(method), &Cancel::default()).unwrap();
        let moves = report.route.as_ref().map(Route::moves);
        prop_assert!(report.route.is_none_or(|route| is_legal(&board, start, end, &route)));
        prop_assert_eq!(moves.is_some(), best.is_some());
        prop_assert!(moves == best || method.caveat(board.piece()).is_some());
        if let Some(over) = report.overestimate {
            let truth = independent_moves(&board, over.square, end);
            prop_assert!(truth == Some(over.moves as usize) && over.guess > over.moves.into());
        } else {
            prop_assert!(moves == best || method.variation.heuristic.is_none());
        }
    }

    #[test]
    fn a_flood_and_the_lean_astar_are_each_exact_alone((board, start, end) in tiled_journeys()) {
        let (ends, best) = (Ends { start, end }, independent_moves(&board, start, end));
        let flooded = flood::search_for(board.piece()).unwrap()(&board, ends, &Cancel::default());
        let led = lean_astar::search(&board, ends, usize::MAX / 2).ok();
        for outcome in [flooded.unwrap(), led.unwrap()] {
            prop_assert_eq!(outcome.route.as_ref().map(Route::moves), best);
            prop_assert!(outcome.route.is_none_or(|route| is_legal(&board, start, end, &route)));
        }
    }

    #[test]
    fn a_path_is_ruled_out_unsearched_exactly_when_an_open_board_has_none(
        piece in pieces().prop_filter("it has room to turn", |piece| piece.leap().1 <= 6),
        to in (24..36_u16, 24..36_u16).prop_map(|(x, y)| Square::new(x, y)),
    ) {
        let (from, open) = (Square::new(29, 30), with_piece("60 0", &piece.spelling()));
        let has_path = finished(&open, from, to, PathAlgorithm::Bfs).route().is_some();
        prop_assert_eq!(Ends::new(&open, from, to).unwrap().obstacle(&open).is_none(), has_path);
    }

    #[test]
    fn dfs_finds_a_legal_path_whenever_there_is_one((board, from, to) in journeys(leaper_boards(20))) {
        let route = finished(&board, from, to, PathAlgorithm::Dfs).route();
        prop_assert_eq!(route.is_some(), shortest_path(&board, from, to).unwrap().is_some());
        prop_assert!(route.is_none_or(|route| is_legal(&board, from, to, &route)));
    }
}

mod all_routes {
    use super::*;
    use crate::puzzle::path::Routes;

    fn routes(board: &Board, from: Square, to: Square) -> Option<Routes> {
        Ends::new(board, from, to).unwrap().routes(board, &Cancel::default()).unwrap()
    }

    fn corner_to_corner(side: u16) -> String {
        let corner = Square::new(side - 1, side - 1);
        let board = Board::new(side, side).unwrap();
        crate::count_shortest_paths(&board, square("a1"), corner).unwrap().to_string()
    }

    fn walks(board: &Board, path: &[Square], to: Square, moves: usize) -> Vec<Vec<Square>> {
        let last = path[path.len() - 1];
        if moves == 0 {
            return if last == to { vec![path.to_vec()] } else { vec![] };
        }
        attacked(board, last)
            .into_iter()
            .flat_map(|next| walks(board, &[path, &[next]].concat(), to, moves - 1))
            .collect()
    }

    #[test]
    fn counts_match_oeis_a120399() {
        let counts: Vec<_> = (1..=10).map(corner_to_corner).collect();
        assert_eq!(counts.join(" "), "1 0 2 2 8 4 6 108 40 20");
        assert_eq!(corner_to_corner(38), "2418585240");
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn counting_listing_and_ranking_equal_brute_force((board, from, to) in journeys(leaper_boards(7))) {
            let best = shortest_path(&board, from, to).unwrap();
            let routes = routes(&board, from, to);
            prop_assert_eq!(routes.is_some(), best.is_some());
            let (Some(routes), Some(best)) = (routes, best) else { return Ok(()) };

            let listed: Vec<_> = crate::shortest_paths(&board, from, to).unwrap().collect();
            let as_squares: Vec<_> = listed.iter().map(|route| route.squares().to_vec()).collect();
            let mut expected = walks(&board, &[from], to, best.moves());
            let letter = |hop: &[Square]| board.piece().move_between(hop[0], hop[1]);
            expected.sort_by_key(|path| path.windows(2).map(letter).collect::<Vec<_>>());
            prop_assert_eq!(as_squares, expected);
            prop_assert_eq!(listed.last().cloned(), Some(routes.last()));
            for (index, route) in listed.iter().enumerate() {
                let tally = routes.tally(route, &Cancel::default()).unwrap();
                prop_assert_eq!((tally.rank, tally.total), (index.into(), listed.len().into()));
                prop_assert_eq!(routes.before(route), index.checked_sub(1).map(|i| listed[i].clone()));
            }
        }
    }
}
