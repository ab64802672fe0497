//! Sets, hand-ins and their marks.

use std::fs;

use crate::folder::Folder;
use crate::run::{Ran, run};

const PATH: &str = "title: One hop\n.E.\n...\nS..\n";
const PLACE: &str = "..\n";
const NO_TOUR: &str = "puzzle: closed tour\n...\n...\n...\n";

fn set() -> Folder {
    Folder::new().with("set/2.txt", PLACE).with("set/10.txt", NO_TOUR).with("set/1.txt", PATH)
}

fn run_in(folder: &Folder, arguments: &str) -> Ran {
    run(&arguments.replace("./", &format!("'{}'/", folder.0.path().display())))
}

/// The file never changes: add a new one beside it if the format does.
#[test]
fn version_1_is_judged_afresh() {
    let saved = fs::read_to_string("tests/saved/hand-in-1.txt").unwrap();
    let marked = |folder: Folder, text: &str| {
        run_in(&folder.with("in.txt", text), "check set ./set --each ./in.txt").out
    };
    for (text, words) in [
        (saved.clone(), "3/3           1"),
        (format!("\u{feff}{}", saved.replace('\n', "\r\n")), "3/3"),
        (saved.replace("a1 b3", "a1 c3 b3"), "1.txt: 2 moves from a1 to b3: illegal"),
        (saved.replace("a1 b1", "a1"), "2/3"),
        (saved.replace("a1 b1", "a1 ?"), "damaged"),
        (saved.replace(": 1,", ": 2,"), "a later release"),
    ] {
        let table = marked(set(), &text);
        assert!(table.contains(words), "{words}\n{table}");
    }
    let renamed = Folder::new().with("set/other.txt", "3 0\nstart: a1\nend: b3");
    assert!(
        marked(set().with("set/2.txt", "...\n"), &saved)
            .contains("Changed since it was played: 2.txt")
    );
    let strays = set().with("set/1 - Copy.txt", PATH).with("set/2.txt~", "...\n");
    let strays = strays.with("set/cut.txt", &saved[..60]).with("set/m.csv", "file,passed,cases\n");
    assert!(marked(strays, &saved).contains("3/3"));
    let folder = set().with("in.txt", &saved);
    let refused = run_in(&folder, "check set ./set --each ./set/1.txt --csv ./in.txt");
    assert!(refused.err.contains("it is a hand-in") && folder.read("in.txt") == saved);
    assert!(marked(renamed, &saved).contains("1/1"));
    assert!(marked(Folder::new().with("set/1.txt", "...\n"), &saved).contains("for other boards"));
}

#[test]
fn a_puzzle_line_is_read_as_people_type_it() {
    let converted = |text| run_in(&Folder::new().with("b", text), "convert ./b --to list");
    let texts =
        ["Puzzle: Closed Tour\nS..\n", "3x1 0\nstart: a1\npuzzle = closed tour # why not\n"];
    for text in texts.into_iter().chain(["\"puzzle: closed tour\",,\r\nS,.,.\r\n"]) {
        assert_eq!(converted(text).out, "3x1\n0\nstart: a1\npuzzle: closed tour\n", "{text}");
    }
    let old = converted("Puzzle: the moat\nS..\n...\n");
    assert!(old.out.ends_with("title: Puzzle: the moat\n") && old.err.contains("names none of"));
    assert_eq!(converted("puzzle: tour\npuzzle: place\nS..\n").code, 2);
}

#[test]
fn generated_boards_differ_and_replace_nothing() {
    let folder = Folder::new().with("set/board-02.txt", "mine");
    let generate = "generate --size 2x1 --percent 50 --no-marks --seed 1 -o ./set --count";
    assert_eq!(run_in(&folder, &format!("{generate} 2")).code, 0);
    let mut boards =
        ["02", "03", "04"].map(|number| folder.read(&format!("set/board-{number}.txt")));
    boards.sort();
    assert_eq!(boards, ["#.\n", ".#\n", "mine"]);
    let sets = [3, 4].map(|seed| {
        run_in(&folder, &format!("generate --size 9 --seed {seed} --count 2 -o ./{seed}"));
        [1, 2].map(|number| folder.read(&format!("{seed}/board-0{number}.txt")))
    });
    assert!(sets[0].iter().all(|board| !sets[1].contains(board)));
    let more = run_in(&folder, &format!("{generate} 1"));
    assert!(more.code == 2 && more.err.contains("no more different boards"), "{}", more.err);
}

#[cfg(unix)]
mod in_a_terminal {
    use super::*;
    use crate::driver::ESC;

    /// The keys that play these squares.
    fn playing(squares: &str) -> String {
        squares.split(' ').flat_map(|square| ["g", square, "\r\r"]).collect()
    }

    #[test]
    fn the_week_of_the_teachers_page() {
        let page = fs::read_to_string("docs/teaching.md").unwrap();
        let typed = |part: &str| {
            let line = page.lines().find(|line| line.contains(part)).unwrap();
            line.trim_start_matches("$ ").replace("knightlab", "\"$0\"")
        };
        let folder = Folder::new().with("hand-ins/damaged.txt", "{\"knightlab-hand-in\": 1, \"tri");
        assert_eq!(folder.script(&typed("knightlab generate")).exit_code(), 0);
        for (student, boards) in [("all", 3), ("some", 1)] {
            let mut user = folder.script(&typed("--hand-in"));
            for number in 1..=boards {
                let best = run_in(&folder, &format!("path ./week4/board-0{number}.txt --all")).out;
                user.sees(&format!("board-0{number}.txt")).sees("PLAY");
                user.send(if student == "some" { "i" } else { "" });
                user.send(&playing(best.trim().split_once(' ').unwrap().1));
                user.sees("Solved!").sees(&format!("{number} of 3")).send("C");
            }
            assert_eq!(user.send("q").exit_code(), 0);
            let [from, to] = ["my-name.txt", &format!("hand-ins/{student}.txt")];
            fs::rename(folder.0.path().join(from), folder.0.path().join(to)).unwrap();
        }
        assert_eq!(folder.script(&typed("check set")).exit_code(), 1);
        let marks = "file,passed,cases,notes,with_hints\n\
                     hand-ins/all.txt,3,3,,0\n\
                     hand-ins/damaged.txt,0,3,\"Not marked: it is damaged, or is no hand-in.\",0\n\
                     hand-ins/some.txt,1,3,\"Not tried: board-02.txt, board-03.txt.\",1\n";
        assert_eq!(folder.read("marks.csv"), marks);
    }

    #[test]
    fn a_hand_in_begun_late_has_the_earlier_tries_and_goes_on_at_the_next_start() {
        let folder = set();
        let mut user = folder.open(&["set", "--play"]);
        user.sees("One hop")
            .send(&playing("b3"))
            .sees("1 of 3")
            .send("Iset/mine.txt\r")
            .sees("has 1 of 3 challenges");
        assert_eq!(user.send("q").exit_code(), 0);
        let mut user = folder.open(&["set", "--hand-in", "set/mine.txt"]);
        user.sees("2.txt").send(&playing("a1 b1")).sees("2 of 3").send("C").sees("10.txt");
        assert_eq!(user.send("0").sees("colours").sees("all of them").send("q").exit_code(), 0);
        assert_eq!(run_in(&folder, "check set ./set --each ./set/mine.txt").code, 0);
    }

    #[test]
    fn help_counts_after_a_new_start_and_an_edited_board_does_not() {
        let folder = set();
        let open = || folder.open(&["set", "--hand-in", "mine.txt"]);
        assert_eq!(open().sees("One hop").send("B").sees("1 move").send("q").exit_code(), 0);
        let marks = || run_in(&folder, "check set ./set --each ./mine.txt").out;
        assert!(marks().contains("Not tried: 1.txt"));
        let mut user = open();
        user.sees("One hop").send(ESC).send("gc3\rxP").send(&playing("b3")).sees("not handed in");
        user.send(ESC).send("uP").send(&playing("b3")).sees("1 of 3");
        assert!(marks().contains("1/3           1"));
    }

    #[test]
    fn what_cannot_be_played_or_kept_is_refused_and_nothing_is_replaced() {
        for (file, arguments, cause) in [
            ("set/notes.txt", "set --play", "set/notes.txt"),
            ("notes.txt", "set --hand-in notes.txt", "is no hand-in"),
            ("notes.txt", "set --hand-in missing/mine.txt", "no such folder"),
            ("notes.txt", "set --play --puzzle tour", "each file names its puzzle"),
        ] {
            let folder = set().with(file, "Bring a pencil.\n");
            assert_eq!(folder.script(&format!("\"$0\" {arguments}")).sees(cause).exit_code(), 2);
            assert_eq!(folder.read(file), "Bring a pencil.\n");
        }
        let unmarked =
            run_in(&set().with("set/3.txt", "S..\n"), "check set ./set --each ./set/1.txt");
        assert!(unmarked.code == 2 && unmarked.err.contains("puzzle: tour"), "{}", unmarked.err);
    }

    #[test]
    fn a_board_is_saved_with_its_puzzle_where_the_marks_would_not_tell() {
        let folder = Folder::new().with("b.txt", "S..\n..E\n");
        let mut user = folder.open(&["b.txt"]);
        for (keys, line) in
            [("\t", "puzzle: place\n"), ("\tO", "puzzle: closed tour\n"), ("\t", "")]
        {
            user.send(keys).sees_no("Saved").send("w").sees("Saved");
            assert_eq!(folder.read("b.txt"), format!("{line}S..\n..E\n"));
        }
    }
}
