//! `knightlab test`, on the right and wrong programs that `tests/students/` plays.

mod class;
#[cfg(target_os = "linux")]
mod processes;
mod reports;

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::run::Ran;

/// Where there is no `rustc`, as under Wine, `KNIGHTLAB_STUDENT` names one that is already built.
static STUDENT: LazyLock<PathBuf> =
    LazyLock::new(|| env::var_os("KNIGHTLAB_STUDENT").map_or_else(build_student, PathBuf::from));

fn build_student() -> PathBuf {
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("student{EXE_SUFFIX}"));
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", "tests/students/student.rs", "-o"]).arg(&built);
    assert!(rustc.status().unwrap().success());
    built
}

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
        ("place -- STUDENT -encodedCommand YgBvAGEAcgBkAA==", "in single quotes"),
        ("path --size 3x4 -- STUDENT {size} ENDS", "square boards"),
        ("path", "give a FILE"),
        ("knight.pas", "any other program goes after --"),
        ("missing.js", "missing.js"),
        ("*.js", "no file matches *.js"),
        ("place --to matrix -- STUDENT", "--ones"),
    ] {
        let ran = test(arguments);
        assert_eq!((ran.code, ran.err.lines().count(), &*ran.out), (2, 1, ""), "{}", ran.err);
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

/// Windows deletes no program that is running.
#[cfg(windows)]
#[test]
fn no_process_outlives_its_case() {
    use std::{fs, thread, time::Duration};

    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("copy.exe");
    fs::copy(&*STUDENT, &program).unwrap();
    assert_eq!(test_in(folder.path(), r"path --cases 2 -- '.\copy.exe' children ENDS").code, 0);
    assert_eq!(fs::read_to_string(folder.path().join("children")).unwrap().lines().count(), 4);
    // They would live for a minute, and a virus scanner may hold the file for a moment.
    assert!((0..200).any(|_| {
        thread::sleep(Duration::from_millis(100));
        fs::remove_file(&program).is_ok()
    }));
}
