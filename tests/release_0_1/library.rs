//! A program that uses every public item of the library, with its signature and its traits.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};

use knightlab::{
    Board, BoardError, BoardFile, Fault, Format, Ones, ParseSquareError, PathAlgorithm, Placement,
    PlacementAlgorithm, Progress, ReadError, ReadErrorKind, Route, Search, Square, Verdict,
    check_path, check_placement, most_knights, shortest_path,
};

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn list(names: &str) -> Vec<Square> {
    names.split_whitespace().map(at).collect()
}

fn read(text: &str) -> Board {
    BoardFile::read(text.as_bytes()).unwrap().into_board()
}

/// It compiles only while the types keep their traits.
const _: () = {
    const fn plain<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn cloned<T: Clone>() {}
    const fn compared<T: Clone + Eq>() {}
    const fn copied<T: Copy + Eq>() {}
    const fn hashed<T: Hash>() {}
    const fn shown<T: Display>() {}
    const fn error<T: Error>() {}

    plain::<(Board, BoardError, BoardFile, Fault, Format, Ones, ParseSquareError, Placement)>();
    plain::<(PathAlgorithm, PlacementAlgorithm, Progress, ReadError, ReadErrorKind, Route)>();
    plain::<(Search, Square, Verdict)>();
    cloned::<(Placement, Search)>();
    compared::<(Board, BoardFile, ParseSquareError, Route, Verdict)>();
    copied::<(BoardError, Fault, Format, Ones, PathAlgorithm, PlacementAlgorithm)>();
    copied::<(Progress, ReadErrorKind, Square)>();
    hashed::<(Format, Ones, PathAlgorithm, PlacementAlgorithm, Progress, ReadErrorKind)>();
    hashed::<(Route, Square)>();
    shown::<Square>();
    shown::<Verdict>();
    error::<BoardError>();
    error::<ParseSquareError>();
    error::<ReadError>();
};

#[test]
fn squares() {
    const B4: Square = Square::new(1, 3);
    const PLACE: (u16, u16) = (B4.x(), B4.y());
    assert_eq!(PLACE, (1, 3));
    assert_eq!([at("B4"), at("[1,3]"), at("1,3"), at("(1, 3)")], [B4; 4]);
    assert_eq!(format!("{B4:>3} {}", Square::new(26, 0)), " b4 aa1");
    let refused: Result<Square, ParseSquareError> = "b".parse();
    assert!(refused.is_err());
}

#[test]
fn boards() -> Result<(), BoardError> {
    let most: u16 = Board::MAX_SIDE;
    assert_eq!(most, 4096);
    assert!(matches!(Board::new(0, 1), Err(BoardError::BadSize { .. })));

    let mut board = Board::new(3, 4)?;
    let size: (u16, u16) = (board.width(), board.height());
    assert_eq!(size, (3, 4));
    assert!(board.contains(at("c4")) && !board.contains(at("d1")) && !board.is_open(at("d1")));
    let squares = board.squares();
    board.forbid(at("c2"))?;
    assert_eq!(squares.take(4).collect::<Vec<_>>(), list("a4 b4 c4 a3"));
    assert_eq!(board.moves_from(at("a1")).collect::<Vec<_>>(), list("b3"));
    board.allow(at("c2"))?;
    assert_eq!(board.moves_from(at("a1")).collect::<Vec<_>>(), list("b3 c2"));

    board.set_start(Some(at("a1")))?;
    board.set_end(Some(at("c4")))?;
    assert_eq!((board.start(), board.end()), (Some(at("a1")), Some(at("c4"))));
    board.forbid(at("a1"))?;
    board.set_end(None)?;
    assert_eq!((board.start(), board.end()), (None, None));
    let Err(BoardError::OffBoard { square, width, height, .. }) = board.forbid(at("d1")) else {
        panic!("d1 is off the board")
    };
    assert_eq!((square, width, height), (at("d1"), 3_u16, 4_u16));
    Ok(())
}

#[test]
fn solvers() -> Result<(), BoardError> {
    let route: Route = shortest_path(&read("8 1 c2"), at("a1"), at("d4"))?.unwrap();
    let (moves, squares): (usize, &[Square]) = (route.moves(), route.squares());
    assert_eq!((moves, squares), (2, &list("a1 b3 d4")[..]));
    assert_eq!(shortest_path(&read("8 2 b3 c2"), at("a1"), at("h8"))?, None);
    assert!(shortest_path(&read("8 0"), at("a1"), at("i1")).is_err());

    let placement: Placement = most_knights(&read("4 2 b4 d1"));
    let knights: Vec<Square> = placement.knights().collect();
    let pairs: Vec<(Square, Square)> = placement.pairs().unwrap().collect();
    assert_eq!((placement.count(), knights.len(), pairs.len()), (7, 7, 7));
    assert!(placement.is_proven());
    Ok(())
}

#[test]
fn searches() -> Result<(), BoardError> {
    use PathAlgorithm::{AStar, Bfs, Bidirectional, Dfs};
    use PlacementAlgorithm::{Matching, Pruned, Stack};

    let board = read("4 2 b4 d1");
    let mut search = Search::for_path(&read("8 0"), at("a1"), at("d4"), Bfs)?;
    assert_eq!([search.step(), search.step()], [Progress::Milestone, Progress::Step]);
    assert_eq!((search.current(), search.route()), (Some(at("b3")), None));

    for (algorithm, name) in
        [(Bfs, "bfs"), (Bidirectional, "bidirectional"), (AStar, "astar"), (Dfs, "dfs")]
    {
        let mut search = Search::for_path(&board, at("a1"), at("b3"), algorithm)?;
        search.finish();
        assert_eq!((algorithm.to_string(), search.step()), (name.to_owned(), Progress::Done));
        assert_eq!(search.route().map(|route| route.moves()), Some(1));
        assert!(search.placement().is_none());
    }
    for (algorithm, name) in [(Stack, "stack"), (Pruned, "pruned"), (Matching, "matching")] {
        let mut search = Search::for_placement(&board, algorithm);
        assert!(!search.placement().unwrap().is_proven());
        search.finish();
        let placement = search.placement().unwrap();
        assert_eq!((algorithm.to_string(), placement.count()), (name.to_owned(), 7));
        assert_eq!((placement.pairs().is_some(), search.route()), (algorithm == Matching, None));
    }
    Ok(())
}

#[test]
fn verdicts() -> Result<(), BoardError> {
    let board = read("8 1 c2");
    let path = |names| check_path(&board, at("a1"), at("d4"), &list(names));
    let placement = |names| check_placement(&board, &list(names));
    let standing = |verdict: Verdict| (verdict.is_legal(), verdict.is_optimal(), verdict.best());
    assert_eq!(standing(path("a1 b3 d4")?), (true, true, Some(2_usize)));
    assert_eq!(standing(path("a1 b3 c5 e6 d4")?), (true, false, Some(2)));
    assert_eq!(standing(placement("a1 b3")), (false, false, Some(32)));
    assert_eq!(path("a1 b3 b4 d4")?.fault_index(), Some(2_usize));

    let kind = |verdict: Verdict| match verdict.fault() {
        Some(Fault::Empty) => "empty".to_owned(),
        Some(Fault::OffBoard { square, .. }) => format!("off {square}"),
        Some(Fault::Forbidden { square, .. }) => format!("forbidden {square}"),
        Some(Fault::WrongStart { square, .. }) => format!("start {square}"),
        Some(Fault::WrongEnd { square, .. }) => format!("end {square}"),
        Some(Fault::Repeated { square, .. }) => format!("twice {square}"),
        Some(Fault::NotAMove { from, to, .. }) => format!("jump {from} {to}"),
        Some(Fault::Attack { earlier, later, .. }) => format!("attack {earlier} {later}"),
        other => format!("{other:?}"),
    };
    assert_eq!(kind(path("")?), "empty");
    assert_eq!(kind(path("a1 c2 d4")?), "forbidden c2");
    assert_eq!(kind(path("b3 d4")?), "start b3");
    assert_eq!(kind(path("a1 b3 c5")?), "end c5");
    assert_eq!(kind(path("a1 b3 b4 d4")?), "jump b3 b4");
    assert_eq!(kind(placement("i1")), "off i1");
    assert_eq!(kind(placement("a1 a1")), "twice a1");
    assert_eq!(kind(placement("a1 b3")), "attack a1 b3");
    assert_eq!(kind(placement("a1")), "None");
    Ok(())
}

#[test]
fn files() -> Result<(), Box<dyn Error>> {
    let mut file = BoardFile::new(Board::new(3, 2)?);
    file.board_mut().forbid(at("b2"))?;
    file.set_title("Gap");
    file.set_about("One wall");
    assert_eq!((file.title(), file.about()), (Some("Gap"), Some("One wall")));
    for (format, text) in [
        (Format::List, "3x2\n1\nb2\ntitle: Gap\nabout: One wall\n"),
        (Format::Grid, "title: Gap\nabout: One wall\n.#.\n...\n"),
        (Format::Matrix(Ones::Open), "1 0 1\n1 1 1\n"),
        (Format::Matrix(Ones::Forbidden), "0 1 0\n0 0 0\n"),
        (Format::Contest, "2 3 1\n1 2\n"),
    ] {
        let mut bytes = Vec::new();
        let written: io::Result<()> = file.write(format, &mut bytes);
        written?;
        assert_eq!(bytes, text.as_bytes());
        assert_eq!(BoardFile::read_as(format, &bytes[..])?.board(), file.board());
    }
    let map = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
    assert_eq!(BoardFile::read_as(Format::MovingAi, map.as_bytes())?.board(), file.board());
    assert!(file.write(Format::MovingAi, io::sink()).is_err());
    Ok(())
}

#[test]
fn errors_of_reading() {
    struct Broken;
    impl io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }

    let refusal = |text: &str| -> ReadError { BoardFile::read(text.as_bytes()).unwrap_err() };
    let off_board = refusal("4\n1\ne1");
    assert_eq!((off_board.kind(), off_board.line()), (ReadErrorKind::Invalid, Some(3_usize)));
    assert_eq!(refusal("010\n000").kind(), ReadErrorKind::NeedsOnes);
    assert_eq!(refusal("1 1\n1 1").kind(), ReadErrorKind::Ambiguous);
    let failed = BoardFile::read(Broken).unwrap_err();
    assert_eq!(failed.kind(), ReadErrorKind::Io(io::ErrorKind::TimedOut));
}
