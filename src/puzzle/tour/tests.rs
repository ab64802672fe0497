use std::time::Duration;

use proptest::prelude::*;

use super::oracle::{every_tour, is_tour, open_squares, questions, small_questions};
use super::reason::Cause;
use super::{
    Loops, NoTour, TourAlgorithm, TourKind, TourOutcome, TourSpec, count_tours, find_tour,
};
use crate::board::{Board, Square};
use crate::puzzle::{Fault, Machine, Search, check_tour};
use crate::testing::{attacked, board, seeded, square, squares};
use TourKind::{Closed, Open};

const NO_LIMIT: Duration = Duration::MAX;

/// Whether there is a tour. Any tour, and any reason that can be, is checked.
fn decided(board: &Board, spec: TourSpec) -> bool {
    match find_tour(board, spec.start, spec.kind, NO_LIMIT).unwrap() {
        TourOutcome::Found(tour) => {
            assert!(is_tour(board, spec, tour.squares()), "{board:?} {spec:?}");
            true
        }
        TourOutcome::Impossible(reason) => {
            assert!(holds(board, &reason), "{board:?} {spec:?}: {reason}");
            false
        }
        TourOutcome::Undecided => panic!("there was no limit"),
    }
}

/// Does what a reader of the reason would do.
fn holds(board: &Board, reason: &NoTour) -> bool {
    let (spec, named, open) = (reason.spec, reason.squares(), open_squares(board));
    let need = |at: &Square| 2 - usize::from(Some(*at) == spec.fixed_end());
    let moves = |at: &Square| attacked(board, *at);
    let is_one_colour = || named.iter().flat_map(moves).all(|to| !named.contains(&to));
    // How many of the free ends have the colour of the named squares, as the colours alternate.
    let ends_among = || {
        let is_alike = |at: &&Square| board.piece().is_odd(**at) == board.piece().is_odd(named[0]);
        let (alike, others): (Vec<_>, Vec<_>) = open.iter().partition(is_alike);
        let [own, other] = [alike, others].map(|all| all.into_iter().map(need).sum::<usize>());
        (spec.free_ends() + own - other) / 2
    };
    match reason.cause {
        Cause::TooFewSquares(count) => count == open.len() && count < spec.fewest_squares(),
        Cause::ForbiddenStart => spec.start.is_some_and(|start| !board.is_open(start)),
        Cause::Colours(fewer) => {
            let may_lead = spec.kind == Open && spec.start.is_none_or(|at| named.contains(&at));
            is_one_colour()
                && fewer + named.len() == open.len()
                && named.len() > fewer + usize::from(may_lead)
        }
        Cause::NoMove => open.len() > 1 && moves(&named[0]).is_empty(),
        Cause::DeadEnds => {
            (named.len() > spec.free_ends() || (named.len() == 1 && ends_among() == 0))
                && named.iter().all(|at| moves(at).len() < need(at))
        }
        Cause::CutOff => {
            named.len() < open.len() && named.iter().flat_map(moves).all(|to| named.contains(&to))
        }
        Cause::Shortage { needed, given } => {
            let gives = |at| moves(at).iter().filter(|to| named.contains(to)).count().min(need(at));
            let all: usize = named.iter().map(need).sum();
            is_one_colour()
                && given == open.iter().map(gives).sum::<usize>()
                && named.len() > 1
                && needed == all - ends_among()
                && needed > given
        }
        Cause::Monopoly(count) => {
            let is_neighbour = |at: &&Square| moves(at).iter().any(|to| named.contains(to));
            let neighbours: Vec<_> = open.iter().filter(is_neighbour).copied().collect();
            let [taken, given] =
                [named, &neighbours].map(|all| all.iter().map(need).sum::<usize>());
            is_one_colour()
                && count == neighbours.len()
                && count + named.len() < open.len()
                && taken >= given + ends_among()
                && (named.len() > 1 || neighbours == Vec::from_iter(spec.fixed_end()))
        }
        Cause::Trapped => (1..open.len()).contains(&named.len()),
        Cause::AllTried => named.is_empty(),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_search_and_the_count_agree_with_trying_all((board, spec) in small_questions()) {
        let tours = every_tour(&board, spec, &[]);
        prop_assert_eq!(decided(&board, spec), !tours.is_empty());
        for algorithm in [TourAlgorithm::Backtrack, TourAlgorithm::Warnsdorff] {
            let mut search = Search::for_tour(&board, spec.start, spec.kind, algorithm).unwrap();
            while !search.run_for(1000) {}
            let outcome = search.tour().unwrap();
            prop_assert_eq!(outcome.exists(), Some(!tours.is_empty()));
            prop_assert!(outcome.tour().is_none_or(|tour| is_tour(&board, spec, tour.squares())));
        }
        let ways_to_list = match (spec.kind, spec.start) {
            (Open, _) => 1,
            (Closed, Some(_)) => 2,
            (Closed, None) => 2 * board.open_count(),
        };
        let count = count_tours(&board, spec.start, spec.kind, NO_LIMIT).unwrap();
        prop_assert_eq!(count, Some((tours.len() / ways_to_list) as u64));
    }

    #[test]
    fn an_opening_is_continued_if_any_tour_does(
        (board, spec) in small_questions(),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 1..8),
    ) {
        let mut opening = vec![*choices[0].get(&open_squares(&board))];
        for choice in &choices[1..] {
            let mut next = attacked(&board, opening[opening.len() - 1]);
            next.retain(|at| !opening.contains(at));
            opening.extend((!next.is_empty()).then(|| *choice.get(&next)));
        }
        let spec = TourSpec { start: Some(opening[0]), ..spec };
        let tours = every_tour(&board, spec, &opening);
        let mut search = Loops::continuing(&board, spec, &opening);
        while !search.run_for(1000) {}
        let found = search.outcome().tour().map(|tour| tour.squares().to_vec());
        prop_assert!(found.map_or(tours.is_empty(), |found| tours.contains(&found)));
    }

    /// Backtracking shares nothing with `loops`, and reaches the boards on which that has to guess.
    #[test]
    fn no_tour_of_a_narrow_board_is_missed((board, spec) in questions((3..=4_u16, 5..=8_u16), &["knight"])) {
        let mut search = Search::for_tour(&board, spec.start, spec.kind, TourAlgorithm::Warnsdorff).unwrap();
        if search.run_for(300_000) {
            prop_assert_eq!(Some(decided(&board, spec)), search.tour().unwrap().exists());
        }
    }

    #[test]
    fn larger_boards_are_decided(
        (board, spec) in questions((3..=30_u16, 3..=30_u16), &["knight", "knight", "zebra", "giraffe"]),
    ) {
        let mut search = Loops::new(&board, spec);
        prop_assert!((0..20_000).any(|_| search.run_for(1)));
        prop_assert_eq!(Some(decided(&board, spec)), search.outcome().exists());
    }

    #[test]
    fn the_checker_accepts_tours_and_nothing_else(
        (board, spec) in small_questions(),
        (one, other, slip) in (any::<prop::sample::Index>(), any::<prop::sample::Index>(), 0..5),
    ) {
        let found = find_tour(&board, spec.start, Open, NO_LIMIT).unwrap();
        let mut answer = found.tour().map_or(open_squares(&board), |tour| tour.squares().to_vec());
        let (one, other) = (one.index(answer.len()), other.index(answer.len()));
        match slip {
            0 => answer.swap(one, other),
            1 => answer.truncate(one),
            2 => answer[one] = answer[other],
            3 => answer[one..].reverse(),
            _ => {}
        }
        let verdict = check_tour(&board, spec.start, spec.kind, &answer).unwrap();
        prop_assert_eq!(verdict.is_optimal(), is_tour(&board, spec, &answer));
        prop_assert_eq!(verdict.fault().is_none(), verdict.is_optimal());
    }
}

/// Closed tours by Schwenk, Mathematics Magazine 64 (1991).
#[test]
fn empty_rectangles_agree_with_the_theorems() {
    let strips = [3, 4, 5].into_iter().flat_map(|side| [(side, 1000), (1000, side)]);
    for (width, height) in (1..=40).flat_map(|w| (1..=40).map(move |h| (w, h))).chain(strips) {
        let (board, sides) = (Board::new(width, height).unwrap(), [width, height]);
        let (m, n) = (width.min(height), width.max(height));
        let closed = sides.iter().any(|side| side % 2 == 0)
            && !matches!((m, n), (1 | 2 | 4, _) | (3, 4 | 6 | 8));
        let open = !matches!((m, n), (1, 2..) | (2, _) | (3, 3 | 5 | 6) | (4, 4));
        let has = [Closed, Open].map(|kind| decided(&board, TourSpec { start: None, kind }));
        assert_eq!(has, [closed, open], "{width}×{height}");
    }
}

/// OEIS A165134, A001230 and A070030.
#[test]
fn counts_are_the_published_ones() {
    let count = |(width, height), start: Option<&str>, kind| {
        let board = Board::new(width, height).unwrap();
        count_tours(&board, start.map(square), kind, NO_LIMIT).unwrap().unwrap()
    };
    assert_eq!([1, 2, 3, 4, 5].map(|side| count((side, side), None, Open)), [1, 0, 0, 0, 1728]);
    assert_eq!(["a1", "c3"].map(|start| count((5, 5), Some(start), Open)), [304, 64]);
    assert_eq!([(6, 6), (3, 10), (3, 12)].map(|size| count(size, None, Closed)), [9862, 16, 176]);
    assert_eq!(count_tours(&Board::new(8, 8).unwrap(), None, Open, Duration::ZERO), Ok(None));
}

/// As cited in arXiv 1708.05810.
#[test]
fn other_leapers_have_their_known_tours() {
    for (piece, side) in [("zebra", 10), ("giraffe", 10), ("antelope", 14)] {
        let mut board = Board::new(side, side).unwrap();
        board.set_piece(piece.parse().unwrap());
        assert!(decided(&board, TourSpec { start: None, kind: Closed }), "{piece}");
    }
}

/// The holes of each colour are at opposite ends, so the chains are long and have to be aimed.
#[test]
fn moves_are_fetched_from_across_a_large_board() {
    let mut board = Board::new(200, 200).unwrap();
    for y in (10..190).step_by(10) {
        board.forbid(Square::new(10, y)).and(board.forbid(Square::new(191, y))).unwrap();
    }
    for (start, kind) in [(None, Closed), (None, Open), (Some(square("c5")), Open)] {
        assert!(decided(&board, TourSpec { start, kind }));
    }
}

#[test]
fn each_reason_reads_as_a_person_would_say_it() {
    let cases = [
        ("#", None, Open, "no square is open"),
        (
            "..\n.#",
            None,
            Closed,
            "a closed tour needs at least 4 squares, and the board has 3 open",
        ),
        ("2\n1\na1", Some("a1"), Open, "the start, a1, is forbidden"),
        ("5\n0", None, Closed, "the colours do not balance: 13 dark to 12 light. Every move"),
        ("5\n0", Some("b1"), Open, "so a tour must start on one of the 13, and b1 is not one"),
        ("3\n0", None, Open, "b2 has too few moves: none leads to it"),
        ("8\n2\nb3\ne5", None, Closed, "a1 has too few moves (just one), and a closed tour needs"),
        ("4\n0\npiece: ferz", None, Open, "a4, d4, a1 and d1 have too few moves (one each)"),
        ("#...\n..##\n....", None, Open, "one), and a tour must begin and end on the other colour"),
        (".#..\n..##\n#...", Some("b2"), Open, "one), and the tour must end on the other colour"),
        ("...\n...\n...\n.##", Some("a1"), Open, "needs the one move that the start can give"),
        ("8\n0\npiece: camel", None, Open, "32 squares (a8, c8, e8, ...) are cut off"),
        ("8\n0\npiece: zebra", None, Closed, "need more moves than their neighbours can give"),
        ("3x6\n0", None, Open, "need 11 even if one is an end of the tour, and can have 10"),
        ("4\n0", None, Closed, "need every move that their 2 neighbours can give"),
        ("4\n0", None, Open, "every possibility was tried"),
    ];
    for (text, start, kind, words) in cases {
        let outcome = find_tour(&board(text), start.map(square), kind, NO_LIMIT).unwrap();
        let TourOutcome::Impossible(reason) = outcome else { panic!("{text} has a tour") };
        assert!(reason.to_string().contains(words), "{text}: {reason}");
    }
}

#[test]
fn a_plain_reason_is_known_before_the_first_step() {
    let loops = Loops::new(&board("3 0"), TourSpec { start: None, kind: Open });
    assert!(matches!(loops.outcome(), TourOutcome::Impossible(_)));
}

#[test]
fn a_search_that_is_cut_short_says_neither_yes_nor_no() {
    let outcome = find_tour(&Board::new(200, 200).unwrap(), None, Closed, Duration::ZERO);
    assert_eq!(outcome, Ok(TourOutcome::Undecided));
}

#[test]
fn faults_name_the_first_thing_that_is_wrong() {
    let ring = board("3\n1\nb2");
    let judged = |kind, answer| check_tour(&ring, None, kind, &squares(answer)).unwrap();
    for kind in [Open, Closed] {
        assert!(judged(kind, "a1 b3 c1 a2 c3 b1 a3 c2").is_optimal());
        assert!(judged(kind, "a1 b3 c1 a2 c3 b1 a3 c2 a1").is_optimal());
    }
    assert_eq!(judged(Open, "a1 b3 a1").fault(), Some(Fault::Repeated { square: square("a1") }));
    let short = judged(Open, "a1 b3 c1 a2 c3 b1").to_string();
    assert_eq!(short, "illegal, as a3 and 1 other square are never visited");

    let rectangle = Board::new(4, 3).unwrap();
    let open = squares("a1 b3 d2 b1 a3 c2 d4");
    assert_eq!(check_tour(&rectangle, None, Open, &open).unwrap().fault_index(), Some(6));
    let tour = find_tour(&rectangle, None, Open, NO_LIMIT).unwrap();
    let unclosed = check_tour(&rectangle, None, Closed, tour.tour().unwrap().squares()).unwrap();
    assert!(matches!(unclosed.fault(), Some(Fault::Unclosed { .. })) && unclosed.best().is_none());
}
