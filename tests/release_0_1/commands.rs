//! The commands, flags, JSON fields and exit codes. Wording is not promised, nor is which of
//! several best answers `auto` gives, and later releases may add fields.

use assert_cmd::Command;
use serde_json::{Value, json};

fn run(arguments: &str, input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knightlab"));
    let output = command.args(shlex::split(arguments).unwrap()).write_stdin(input).output();
    let output = output.unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// A field that is given as the name of a type may have any value of that type.
#[track_caller]
fn assert_fields(arguments: &str, code: i32, fields: &Value) {
    let (exit, out) = run(&format!("{arguments} --json"), "");
    assert_eq!((exit, out.lines().count()), (code, 1), "{arguments}: {out}");
    let object: Value = serde_json::from_str(&out).unwrap();
    for (name, expected) in fields.as_object().unwrap() {
        let found = object.get(name);
        let is_right = match expected.as_str() {
            Some("<absent>") => found.is_none(),
            Some("<number>") => found.is_some_and(Value::is_u64),
            Some("<text>") => found.is_some_and(Value::is_string),
            Some("<list>") => found.is_some_and(Value::is_array),
            _ => found == Some(expected),
        };
        assert!(is_right, "{arguments}: {name} in {out}");
    }
}

#[test]
fn the_fields_of_path() {
    assert_fields(
        "path a1 d4 --algorithm bfs --count",
        0,
        &json!({"algorithm": "bfs", "moves": 2, "squares": ["a1", "b3", "d4"], "shortest": true,
            "expanded": 5, "routes": "2", "reason": "<absent>"}),
    );
    assert_fields(
        "path 0,0 1,2",
        0,
        &json!({"algorithm": "auto", "squares": [[0, 0], [1, 2]], "expanded": "<number>",
            "routes": "<absent>"}),
    );
    assert_fields("path 8,1 6,2 --notation rc", 0, &json!({"squares": [[8, 1], [6, 2]]}));
    assert_fields("path --algorithm dfs", 0, &json!({"algorithm": "dfs", "shortest": false}));
    assert_fields("path walled-in", 1, &json!({"moves": null, "squares": [], "reason": "<text>"}));
}

#[test]
fn the_fields_of_place() {
    for algorithm in ["auto", "matching"] {
        assert_fields(
            &format!("place four-by-four --algorithm {algorithm}"),
            0,
            &json!({"algorithm": algorithm, "knights": 7, "squares": "<list>", "proven": true,
                "pairs": "<list>", "pops": "<absent>"}),
        );
    }
    assert_fields(
        "place --size 3x2 --forbid b1,b2,a1,c2 --algorithm matching",
        0,
        &json!({"knights": 1, "pairs": [["a2", "c1"]]}),
    );
    assert_fields("place --size 1 --notation xy", 0, &json!({"squares": [[0, 0]], "pairs": []}));
    assert_fields(
        "place four-by-four --algorithm stack",
        0,
        &json!({"knights": 7, "pops": 1197, "pairs": "<absent>"}),
    );
    assert_fields("place --algorithm pruned", 0, &json!({"knights": 32, "pops": 701}));
    assert_fields("place --algorithm stack --time-limit 0.01", 3, &json!({"proven": false}));
}

#[test]
fn the_fields_of_check() {
    assert_fields(
        "check path --answer 'a1 b3 c5 e6 d4'",
        1,
        &json!({"legal": true, "optimal": false, "from": "a1", "to": "d4", "given": 4, "best": 2,
            "reason": "<text>"}),
    );
    assert_fields(
        "check path --answer [[3,3],[1,2],[0,0]]",
        0,
        &json!({"legal": true, "optimal": true, "from": "d4", "to": "a1"}),
    );
    assert_fields("check path 0,0 1,2 --answer 1", 0, &json!({"from": [0, 0], "to": [1, 2]}));
    assert_fields("check path walled-in --answer none", 0, &json!({"given": null, "best": null}));
    assert_fields(
        "check place --answer a1,c2",
        1,
        &json!({"legal": false, "optimal": false, "given": 2, "best": 32, "reason": "<text>",
            "from": "<absent>", "to": "<absent>"}),
    );
}

#[test]
fn output_that_scripts_read() {
    for (arguments, input, code, out) in [
        ("path -q", "", 0, "6\n"),
        ("path --quiet --count", "", 0, "6 108\n"),
        ("path a8 g6 --forbid b6,c7 -q", "", 1, "-1\n"),
        ("path walled-in -q --count", "", 1, "-1 0\n"),
        ("path detour -q --algorithm bidirectional", "", 0, "7\n"),
        ("path detour -q --algorithm astar --ascii --theme mono", "", 0, "7\n"),
        ("path --size 100 0,0 99,99 -q", "", 0, "66\n"),
        ("path a1 d4 --all", "", 0, "a1 b3 d4\na1 c2 d4\n"),
        ("path 0,0 3,3 --all --json --limit 1", "", 0, "[[0,0],[1,2],[3,3]]\n"),
        ("path walled-in --all", "", 1, ""),
        ("path - -q", "S..\n..E", 0, "1\n"),
        ("place -q", "", 0, "32\n"),
        ("place - -q --format contest", "3 2\n1 1\n3 3", 0, "5\n"),
        ("place - -q --ones forbidden", "010\n000", 0, "3\n"),
        ("convert four-by-four --to contest", "", 0, "4 2\n1 2\n4 4\n"),
        ("convert - --to list", ".#\nS.", 0, "2\n1\nb2\nstart: a1\n"),
        ("convert - --to grid --format list", "2 1 b2", 0, ".#\n..\n"),
        ("convert - --to matrix --ones open", ".#\n..", 0, "1 0\n1 1\n"),
        ("generate --size 8x3 --percent 25 --seed 7", "", 0, "....#..E\n...###..\nS##.....\n"),
        ("generate --size 2 --percent 0 --no-marks --to list", "", 0, "2\n0\n"),
        ("generate --size 2 --percent 0 --to matrix --ones open", "", 0, "1 1\n1 1\n"),
    ] {
        assert_eq!(run(arguments, input), (code, out.to_owned()), "{arguments}");
    }
}

#[test]
fn exit_codes() {
    let boards = "classic next-door hurdle detour walled-in lure rectangle labyrinth \
                  four-by-four five-by-five two-colours chains";
    for name in boards.split(' ') {
        assert_eq!(run(&format!("convert {name} --to grid"), "").0, 0, "{name}");
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh", "man"] {
        assert_eq!(run(&format!("completions {shell}"), "").0, 0, "{shell}");
    }
    for (arguments, code) in [
        ("boards", 0),
        ("man", 0),
        ("--help", 0),
        ("--version", 0),
        ("path", 0),
        ("place", 0),
        ("check path --answer -", 0),
        ("check path --answer 6", 0),
        ("check path walled-in --answer -1", 0),
        ("check place --answer 32", 0),
        ("path walled-in", 1),
        ("check path --answer 5", 1),
        ("check path classic --answer 'a1 b3'", 1),
        ("check place --answer 31", 1),
        ("path a1 i9", 2),
        ("path --nonsense", 2),
        ("place no-such-board", 2),
        ("place --size 4097", 2),
        ("check path --answer @no-such-file", 2),
        ("convert classic --to matrix", 2),
        ("place --algorithm stack --time-limit 0.01", 3),
    ] {
        assert_eq!(run(arguments, "a1 b3 d4").0, code, "{arguments}");
    }
}
