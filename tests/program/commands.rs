//! Flags, JSON fields and exit codes: what scripts rely on.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::run::{run, run_with};

#[test]
fn path_prints_text_numbers_and_json() {
    let text = run("path 0,0 3,3 --algorithm bfs");
    assert!(
        text.out
            .starts_with("=> You made it in 2 moves! Here's your path:\n[0,0]\n[1,2]\n[3,3]\n╭")
    );
    assert_eq!(run("path -q").answer(), (0, "6"));
    assert_eq!(run("path -q --count").answer(), (0, "6 108"));
    assert_eq!(run("path -q d4 d4").answer(), (0, "0"));
    assert_eq!(
        run("path a1 d4 --algorithm bfs --count --json").answer(),
        (
            0,
            r#"{"algorithm":"bfs","moves":2,"squares":["a1","b3","d4"],"shortest":true,"expanded":5,"routes":"2"}"#
        )
    );
    assert_eq!(run("path 8,1 6,2 --notation rc --json").json()["squares"], json!([[8, 1], [6, 2]]));
    assert_eq!(run("path --algorithm dfs --json").json()["shortest"], false);
    assert!(run("path --algorithm dfs").out.contains("not necessarily shortest"));
    for algorithm in ["auto", "bfs", "bidirectional", "astar"] {
        assert_eq!(run(&format!("path detour -q --algorithm {algorithm}")).answer(), (0, "7"));
    }
}

#[test]
fn no_path_is_an_answer_with_exit_code_1() {
    assert_eq!(run("path a8 g6 --forbid b6,c7 -q").answer(), (1, "-1"));
    assert_eq!(run("path walled-in -q --count").answer(), (1, "-1 0"));
    assert_eq!(run("path walled-in --all").answer(), (1, ""));
    let forbidden = run("path a1 b3 --forbid b3 --json");
    let [moves, squares, reason] =
        ["moves", "squares", "reason"].map(|field| forbidden.json()[field].clone());
    assert_eq!(
        (forbidden.code, moves, squares, reason),
        (1, json!(null), json!([]), json!("b3 is forbidden"))
    );
}

#[test]
fn all_paths_are_streamed_and_a_closed_pipe_ends_quietly() {
    assert_eq!(run("path a1 d4 --all").out, "a1 b3 d4\na1 c2 d4\n");
    assert_eq!(run("path 0,0 3,3 --all --json --limit 1").out, "[[0,0],[1,2],[3,3]]\n");
    assert_eq!(run("path --all").out.lines().count(), 108);

    let mut command = Command::new(env!("CARGO_BIN_EXE_knightlab"));
    let mut endless = command
        .args(["path", "labyrinth", "--all"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(endless.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ended = endless.wait_with_output().unwrap();
    assert_eq!(
        (first.split(' ').count(), ended.status.code(), ended.stderr),
        (179, Some(0), vec![])
    );
}

#[test]
fn place_gives_pairs_or_pops() {
    assert_eq!(run("place -q").answer(), (0, "32"));
    for algorithm in ["auto", "matching", "stack", "pruned"] {
        let answer = run(&format!("place four-by-four --json --algorithm {algorithm}")).json();
        assert_eq!(
            [&answer["algorithm"], &answer["knights"], &answer["proven"]],
            [&json!(algorithm), &json!(7), &json!(true)]
        );
        assert_eq!(answer["squares"].as_array().unwrap().len(), 7);
        let has_pairs = matches!(algorithm, "auto" | "matching");
        assert_eq!(answer["pairs"].as_array().map(Vec::len), has_pairs.then_some(7));
        assert_eq!(answer["pops"].is_u64(), !has_pairs);
    }
    assert_eq!(run("place four-by-four --json --algorithm stack").json()["pops"], 1197);
    assert!(run("place --ascii").out.is_ascii());
}

#[test]
fn a_time_limit_gives_the_best_so_far_and_exit_code_3() {
    let stopped = run("place --algorithm stack --time-limit 0.05 --json");
    assert_eq!((stopped.code, &stopped.json()["proven"]), (3, &json!(false)));
    assert_eq!(run("place --size 3 --algorithm stack --time-limit 600 -q").answer(), (0, "5"));
}

#[test]
fn check_judges_every_kind_of_answer() {
    assert_eq!(
        run("check path --answer 'a1 b3 c5 e6 d4' --json").answer(),
        (
            1,
            r#"{"legal":true,"optimal":false,"from":"a1","to":"d4","given":4,"best":2,"reason":"legal, but 2 moves are enough"}"#
        )
    );
    for (arguments, code, said) in [
        ("path --answer [[3,3],[1,2],[0,0]]", 0, "from [3,3] to [0,0]: optimal"),
        ("path --answer [[3,3],[2,1],[0,0]]", 0, "optimal"),
        ("path classic --answer 'a1 b3'", 1, "ends on b3, not h8"),
        ("path classic a1 b3 --answer 'a1 -> b3'", 0, "optimal"),
        ("path --answer '[0,0] [-1,2] [1,3]'", 1, "[-1,2] is off the 8×8 board"),
        ("path --answer 6", 0, "from a1 to h8: optimal"),
        ("path --answer 5", 1, "wrong"),
        ("path --answer none", 1, "wrong"),
        ("path walled-in --answer -1", 0, "correct"),
        ("path walled-in --answer 'No path'", 0, "correct"),
        ("path --answer '6 moves'", 0, "optimal"),
        ("path classic --forbid a1 --answer 'b1 c3'", 1, "ends on c3, not h8"),
        ("place --size 200 --answer 20,000", 0, "optimal"),
        ("place --answer 32", 0, "optimal"),
        ("place --answer 33", 1, "wrong"),
        ("place --answer a1,c2", 1, "a1 and c2 attack each other"),
    ] {
        let ran = run(&format!("check {arguments}"));
        assert!(ran.code == code && ran.out.contains(said), "{arguments}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn check_accepts_what_path_and_place_print() {
    for solve in [
        "path",
        "path --ascii --count",
        "path walled-in",
        "path --notation rc",
        "place",
        "place --notation xy --ascii",
    ] {
        let checked = run_with(
            &format!("check {} --answer -", solve.replace("--count", "")),
            &run(solve).out,
        );
        assert_eq!(checked.code, 0, "{solve}: {}{}", checked.out, checked.err);
    }
    let folder = tempfile::tempdir().unwrap();
    let answer = folder.path().join("answer");
    std::fs::write(&answer, "\u{feff}a1\r\nb3\r\n").unwrap();
    assert_eq!(run(&format!("check path --answer '@{}'", answer.display())).code, 0);
}

#[test]
fn a_seed_keeps_its_board_for_good() {
    assert_eq!(
        run("generate --size 8x4 --percent 25 --seed 7").out,
        ".......E\n...###..\n##.#..##\nS.......\n"
    );
    let unmarked = run("generate --size 10 --no-marks");
    assert_eq!((unmarked.out.matches('#').count(), unmarked.out.contains('S')), (20, false));
    let seed = unmarked.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(run(&format!("generate --size 10 --no-marks --seed {seed}")).out, unmarked.out);
}

#[test]
fn convert_says_what_a_format_cannot_hold() {
    let contest = run("convert four-by-four --to contest");
    assert!(contest.out == "4 2\n1 2\n4 4\n" && contest.err.contains("left out"));
    assert_eq!(run_with("convert - --to matrix --ones open", ".#\n..").out, "1 0\n1 1\n");
    assert_eq!(run_with("convert - --to matrix --ones open", "10\n11").out, "1 0\n1 1\n");
    assert_eq!(run_with("convert - --to grid --ones forbidden", "10\n00").out, "#.\n..\n");
}

#[test]
fn bad_input_names_the_cause_and_exits_with_2() {
    for (arguments, said) in [
        ("path detuor", "did you mean 'detour'?"),
        ("plce", "did you mean 'place'?"),
        ("path a1", "both FROM and TO"),
        ("path a1 i9", "i9 is off the 8×8 board"),
        ("path four-by-four", "no start"),
        ("path --forbid h8", "no end"),
        ("path --algorithm stack", "possible values"),
        ("place --size 4097", "4,096"),
        ("place classic --size 4", "--size"),
        ("place --time-limit nan", "seconds"),
        ("place --forbid b", "'b' is not a square"),
        ("place boards", "folder"),
        ("path tests/inputs/contest-square.txt 1,1 2,3", "--notation"),
        ("convert classic --to movingai", "possible values"),
        ("convert classic --to matrix", "--ones"),
        ("generate --size 4 --percent 101", "0 to 100"),
        ("check path - --answer -", "not both"),
        ("", "needs a terminal"),
    ] {
        let ran = run(arguments);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(said),
            "{arguments}: {}",
            ran.err
        );
    }
    assert!(!run("place 'a\x1b[2Jb'").err.contains('\x1b'));
}

#[test]
fn completions_and_the_man_page_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}")).out.contains("time-limit"), "{shell}");
    }
    assert!(run("man").out.contains(r"\-\-answer"));
    assert_eq!(run("completions man").out, run("man").out);
}

#[test]
fn a_board_is_generated_to_order() {
    for order in ["--size 8", "--size 12x9 --piece camel", "--size 10 --percent 30"] {
        let board = run(&format!("generate {order} --moves 7 --unique --seed 3"));
        let paths = run_with("path - --all", &board.out);
        let lengths: Vec<_> = paths.out.lines().map(|path| path.split(' ').count()).collect();
        assert_eq!(lengths, [8], "{}{}", paths.out, paths.err);
    }
    let refused = run("generate --size 3 --moves 12 --seed 1");
    assert_eq!(refused.answer(), (2, ""));
    assert!(refused.err.contains("try a larger size, or fewer moves"), "{}", refused.err);
}
