use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::{Link, View};
use crate::board::Board;
use crate::format::BoardFile;
use crate::store::{Challenge, Loaded};

fn of_board(board: Board) -> Link {
    Link { board: Some(Loaded::unnamed(BoardFile::new(board))), ..Link::default() }
}

fn packed(json: &str) -> String {
    format!("1.{}", BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), 1)))
}

fn refusal(fragment: &str) -> String {
    Link::from_fragment(fragment).unwrap_err().to_string()
}

/// The file never changes: add a new one beside it if the format does.
#[test]
fn version_1_opens_whole() {
    let saved = std::fs::read_to_string("tests/saved/links-1.txt").unwrap();
    let links: Vec<_> = saved.lines().map(|line| Link::from_fragment(line).unwrap()).collect();
    let [race, set, answer, play] = &links[..] else { panic!("{} links", links.len()) };

    let board = race.board.as_ref().unwrap();
    assert_eq!(board.name(), "wall.txt");
    assert_eq!(board.parsed.file.to_string(), "title: Mur é\npiece: camel\n...E\n.#..\n....\nS...");
    let View::Run { step: 2, rival: Some(rival) } = race.view else { panic!("{:?}", race.view) };
    assert_eq!(race.method.unwrap().name(), "bfs (mark taken, own order)");
    assert_eq!(
        race.method
            .unwrap()
            .variation
            .move_order
            .unwrap()
            .deltas(board.parsed.file.board().piece())
            .next(),
        Some((3, 1))
    );
    assert_eq!((&*rival.name(), race.notation.name()), ("astar (zero)", "rc0"));

    let names: Vec<_> = set.set.iter().map(|own| own.loaded.name()).collect();
    assert_eq!(names, ["2.txt", "10.txt"]);
    assert_eq!((&*set.set[0].id, set.board.is_none()), ("25f4aed09a58bc85", true));
    assert_eq!(set.set[1].loaded.parsed.file.to_string(), "puzzle: closed tour\nS..\n.#.\n...");

    assert_eq!(
        (answer.view, &*answer.method.unwrap().name()),
        (View::Answer, "stack (piece first)")
    );
    assert_eq!((play.view, &*play.board.as_ref().unwrap().name()), (View::Play, "untitled"));
}

#[test]
fn a_link_that_was_cut_or_changed_is_refused_or_means_the_same() {
    let link = Link { set: Challenge::built_in_set()[..2].to_vec(), ..Link::default() };
    let fragment = link.to_fragment().unwrap();
    for end in 0..fragment.len() {
        assert!(refusal(&fragment[..end]).contains("damaged or cut short"), "{end}");
        let changed = format!("{}x{}", &fragment[..end], &fragment[end + 1..]);
        if let Ok(read) = Link::from_fragment(&changed) {
            assert_eq!(read.to_json(), link.to_json(), "{end}");
        }
    }
    assert_eq!(Link::from_fragment(&format!("{fragment}).")).unwrap().to_json(), link.to_json());
    assert!(refusal(&fragment.replacen('1', "2", 1)).contains("later release"));
}

#[test]
fn what_is_too_large_is_neither_written_nor_read() {
    let wide = of_board(Board::new(257, 2).unwrap());
    assert!(wide.to_fragment().unwrap_err().contains("up to 256×256, and this is 257×2"));
    assert!(refusal(&packed(&wide.to_json())).contains("up to 256×256"));

    let random = |seed| {
        let mut board = Board::new(256, 256).unwrap();
        board.randomize(50.0, seed).unwrap();
        Challenge::new(Loaded::unnamed(BoardFile::new(board))).unwrap()
    };
    let of_set = |set| Link { set, ..Link::default() };
    assert!(of_set(vec![random(0)]).to_fragment().is_ok());
    for set in [(0..3).map(random).collect(), vec![Challenge::built_in_set().remove(0); 101]] {
        let link = of_set(set);
        assert!(link.to_fragment().unwrap_err().contains("too much for a link"));
        assert!(refusal(&packed(&link.to_json())).contains("more than a link may"));
    }
    assert!(refusal(&packed(&" ".repeat(3 << 20))).contains("more than a link may"));
}

#[test]
fn an_algorithm_of_another_puzzle_is_refused() {
    let json = of_board(Board::new(4, 4).unwrap()).to_json();
    let with = |name| {
        packed(
            &json.replace(r#""methods":[]"#, &format!(r#""methods":[{{"algorithm":"{name}"}}]"#)),
        )
    };
    assert!(Link::from_fragment(&with("stack")).is_ok());
    assert!(refusal(&with("bfs")).contains("damaged"));
    assert!(refusal(&with("quick")).contains("'quick' is not an algorithm"));
}
