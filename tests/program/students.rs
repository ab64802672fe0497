//! `knightlab test`, on the right and wrong programs that `tests/students/` plays.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use crate::run::Ran;

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("student{EXE_SUFFIX}"));
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", "tests/students/student.rs", "-o"]).arg(&built);
    assert!(rustc.status().unwrap().success());
    built
});

/// `STUDENT` is the program, and `ENDS` the four numbers.
fn command(folder: &Path, arguments: &str) -> Command {
    let words = shlex::split(&arguments.replace("ENDS", "{x1} {y1} {x2} {y2}")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_knightlab"));
    command.current_dir(folder).arg("test");
    command
        .args(words.iter().map(|word| if word == "STUDENT" { &STUDENT } else { Path::new(word) }));
    command
}

fn test_in(folder: &Path, arguments: &str) -> Ran {
    let output = command(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn test(arguments: &str) -> Ran {
    test_in(tempfile::tempdir().unwrap().path(), arguments)
}

#[test]
fn a_right_program_passes_without_a_hint() {
    for (arguments, cases) in [
        ("path -- STUDENT right ENDS", 200),
        ("path --seed 3 --cases 50 -- STUDENT other-order {from} to:{to}", 50),
        ("path --cases 50 -- STUDENT input", 50),
        ("path -- STUDENT count:right ENDS {board}", 200),
        ("path --all --size 3 -- STUDENT right ENDS {board}", 81),
        ("path walled-in -- STUDENT right ENDS {board}", 200),
        ("place -- STUDENT right", 200),
        ("place --size 1 -- STUDENT count:right {board}", 1),
        ("place --notation rc --size 4 -- STUDENT from-one {board}", 200),
        ("tour -- STUDENT tour right", 200),
        ("tour --closed --cases 60 -- STUDENT tour closed:grid:right {board}", 60),
        ("tour --size 6 -- STUDENT tour grid:right 6 {from}", 36),
        ("tour --size 6 --notation rc0 -- STUDENT tour grid:rows-first 6 {x1} {y1}", 36),
        ("tour --size 3 --forbid b2 -- STUDENT tour right", 8),
    ] {
        let ran = test(&arguments.replace(" -- ", " --json -- "));
        let expected = serde_json::json!({"cases": cases, "failed": 0, "skipped": 0, "failures": [], "hints": []});
        assert_eq!((ran.code, ran.json()), (0, expected), "{arguments}");
    }
}

#[test]
fn each_mistake_gets_its_hints_and_no_other() {
    let mistakes: &[(&str, &str, &[&str])] = &[
        ("path", "typo ENDS", &["never uses the move (-2,-1)", "(-2,-2), which is not a knight's"]),
        ("path", "seven-moves ENDS", &["never uses the move (-2,-1)"]),
        ("path", "count:seven-moves ENDS", &["never uses the move (-2,-1)"]),
        ("path", "one-more ENDS", &["one too high"]),
        ("path", "count:one-more ENDS", &["one too high"]),
        ("path", "no-edges ENDS", &["leaves the board"]),
        ("path", "count:no-edges ENDS", &["leaves the board"]),
        ("path", "short-board ENDS", &["the last rank (7) or the last column (7)"]),
        ("path", "count:short-board ENDS", &["the last rank (7)"]),
        ("path", "reversed ENDS", &["reversed"]),
        ("path", "swapped ENDS", &["x and y swapped"]),
        ("path", "depth-first ENDS", &["depth-first"]),
        ("path", "count:depth-first ENDS", &["depth-first"]),
        ("path", "must-move ENDS", &["the start is the end"]),
        ("path", "no-walls ENDS {board}", &["ignores the forbidden"]),
        ("path detour", "count:right ENDS", &["has no {board}"]),
        ("path", "transposed-board ENDS {board}", &["x and y swapped"]),
        ("path", "expects-a-path ENDS {board}", &["there is no path"]),
        ("path", "fixed ENDS", &["the same for every case"]),
        ("path", "examples ENDS", &["several answers"]),
        ("path --cases 9", "exit-code ENDS", &["and then fails"]),
        ("path --cases 9", "silent ENDS", &["never prints"]),
        ("path --cases 9", "crash ENDS", &[]),
        ("path --cases 3", "flood ENDS", &["never ends"]),
        ("path --time-limit 1 --jobs 4", "linger ENDS", &["does not end"]),
        ("place", "greedy", &["is greedy"]),
        ("place", "count:greedy", &["is greedy"]),
        ("place", "one-colour {board}", &["one colour"]),
        ("place", "count:one-colour", &["one colour"]),
        ("place --size 4", "no-walls", &["ignores the forbidden"]),
        ("place --size 4", "seven-moves", &["always (+1,+2) apart"]),
        ("place --size 4", "from-one", &["--notation rc."]),
        ("tour", "tour warnsdorff", &["Warnsdorff's rule stalls"]),
        ("tour", "tour grid:partial", &["prints a part of one", "Warnsdorff's rule stalls"]),
        ("tour --cases 60", "tour first-move", &["prints a part of one", "stops at a dead end"]),
        ("tour --cases 60", "tour never-none", &["never says that there is no tour"]),
        ("tour --cases 60", "tour one-short", &["one square short"]),
        ("tour --cases 60", "tour any-start", &["do not begin on the start"]),
        ("tour --size 4", "tour grid:no-walls", &["ignores the forbidden"]),
        ("tour --size 4", "tour typo", &["(+1,+1), which is not a knight's"]),
        ("tour --cases 60", "tour grid:upside-down", &["right upside down"]),
        ("tour --cases 60 --closed", "tour closed:open", &["do not close"]),
        ("tour --size 6", "tour grid:rows-first 6 {from}", &["--notation rc0."]),
        ("tour --time-limit 0.1", "tour hang 8 {from}", &["too slow"]),
    ];
    let mut wrong = Vec::new();
    for (options, student, expected) in mistakes {
        let ran = test(&format!("{options} --json -- STUDENT {student}"));
        let hints = ran.json()["hints"].as_array().unwrap().clone();
        let fits =
            hints.iter().zip(*expected).all(|(hint, words)| hint.as_str().unwrap().contains(words));
        if ran.code != 1 || hints.len() != expected.len() || !fits {
            wrong.push(format!("{options} {student}: {} {hints:?}", ran.code));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_report_shows_the_smallest_failure_and_does_not_depend_on_the_jobs() {
    let report = test("path --jobs 1 -- STUDENT seven-moves ENDS").out;
    assert_eq!(test("path --jobs 7 -- STUDENT seven-moves ENDS").out, report);
    for part in [
        " of 200 cases failed:",
        " seven-moves 3 3 1 2\n  │ You made it in 5 moves!",
        "Its answer                       A best one: 1 move",
        "$ knightlab --size 8 3,3 1,2\n",
    ] {
        assert!(report.contains(part), "{part}\n{report}");
    }
    let crash = test("path --ascii --cases 1 -- STUDENT crash ENDS").out;
    assert!(crash.is_ascii() && crash.contains("?[2Jindex out of bounds"), "{crash}");
}

#[cfg(unix)]
#[test]
fn a_board_is_shrunk_and_its_command_repeats_the_failure() {
    for (arguments, board) in [
        ("place --json -- STUDENT no-walls {board}", "2\n1\n"),
        ("place --json -- STUDENT one-colour", "2\n0\n"),
        ("path detour --json -- STUDENT no-walls ENDS {board}", "\n1\n"),
    ] {
        let failure = test(arguments).json()["failures"][0].clone();
        assert!(failure["board"].as_str().unwrap().contains(board), "{failure}");
        let folder = tempfile::tempdir().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", failure["command"].as_str().unwrap()]).current_dir(&folder);
        assert_eq!(failure["stdout"], *String::from_utf8_lossy(&shell.output().unwrap().stdout));
    }
}

#[test]
fn a_tour_report_names_the_tour_and_opens_its_tab() {
    let report = test("tour --closed --cases 60 -- STUDENT tour closed:warnsdorff").out;
    for part in
        ["no closed tour, where there is one", "$ knightlab --puzzle tour --size ", " --closed "]
    {
        assert!(report.contains(part), "{part}\n{report}");
    }
    let failure = &test("tour --size 4 --json -- STUDENT tour one-short").json()["failures"][0];
    assert!(failure["board"].as_str().unwrap().starts_with("3\n7\n"), "{failure}");
    assert!(failure["from"].is_array() && failure.get("to").is_none(), "{failure}");
}

#[test]
fn a_hang_costs_one_case_unless_it_always_hangs() {
    let once = test("path --cases 40 --time-limit 2 --json -- STUDENT hang-once ENDS").json();
    assert!(once["failed"] == 1 && once["failures"][0]["kind"] == "timeout", "{once}");
    let always = test("path --time-limit 0.1 --json -- STUDENT hang ENDS").json();
    assert!(always["failed"] == 200 && always["skipped"] == 196, "{always}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_the_test_or_ctrl_c() {
    use rustix::process::{Pid, Signal, kill_process};

    let folder = tempfile::tempdir().unwrap();
    let list = || fs::read_to_string(folder.path().join("children")).unwrap_or_default();
    let living = || list().lines().filter(|id| Path::new("/proc").join(id).exists()).count();
    assert_eq!(test_in(folder.path(), "path --cases 5 -- STUDENT children ENDS").code, 0);
    assert_eq!((list().lines().count(), living()), (10, 0));

    let arguments = "path --jobs 2 --time-limit 50 -- STUDENT children-and-hang ENDS";
    let mut running = command(folder.path(), arguments).spawn().unwrap();
    while list().lines().count() < 14 && running.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert_eq!(living(), 4);
    kill_process(Pid::from_child(&running), Signal::INT).unwrap();
    assert_eq!((running.wait().unwrap().code(), living()), (Some(3), 0));
}

#[test]
fn each_file_gets_a_row_and_its_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["right", "reversed", "=1,2"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let each = "path --cases 20 --each right reversed =1,2";
    let ran = test_in(folder.path(), &format!("{each} --csv marks.csv -- STUDENT {{each}} ENDS"));
    assert!(
        ran.code == 1 && ran.out.contains("reversed       3/20  Its paths are reversed"),
        "{}",
        ran.out
    );
    let sheet = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    assert!(
        sheet.starts_with("file,passed,cases,hints\nright,20,20,\nreversed,3,20,\"Its"),
        "{sheet}"
    );
    assert!(sheet.ends_with("\n\"'=1,2\",20,20,\n"), "{sheet}");

    let json = test_in(folder.path(), &format!("{each} --json -- {{each}}")).json();
    assert!(json["files"][2]["file"] == "=1,2" && json["files"][2]["failed"] == 20, "{json}");
    let refused = test_in(folder.path(), &format!("{each} --csv right -- STUDENT {{each}}"));
    assert!(refused.code == 2 && refused.err.contains("one of the files"), "{}", refused.err);
}

#[test]
fn bad_usage_is_one_clear_error() {
    for (arguments, cause) in [
        ("path -- no-such-program-here {from} {to}", "cannot start 'no-such-program-here'"),
        ("path -- STUDENT {x1} {to}", "both ends"),
        ("path -- STUDENT {each}", "--each"),
        ("path --each missing.py -- STUDENT {each}", "missing.py"),
        ("path --all --size 100 -- STUDENT", "100,000,000 cases"),
        ("path --size 1 --forbid a1 -- STUDENT", "no open square"),
        ("place -- STUDENT {from} {to}", "{board}"),
        ("tour -- STUDENT {from} {to}", "a tour has no {to}"),
        ("tour -- STUDENT {x1}", "half of the start"),
        ("place --to matrix -- STUDENT", "--ones"),
    ] {
        let ran = test(arguments);
        assert_eq!((ran.code, ran.err.lines().count(), &*ran.out), (2, 1, ""), "{}", ran.err);
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}
