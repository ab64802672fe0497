//! What `test` does with a file or a folder, as students hand them in.

use std::fs;

use crate::Folder;
use crate::searches::{JAVASCRIPT, PYTHON, RUBY};

#[test]
#[ignore = "needs Node.js, Python and Ruby"]
fn the_programs_get_their_verdicts() {
    let read = |name| fs::read_to_string(format!("tests/languages/programs/{name}")).unwrap();
    for row in include_str!("programs/expected.tsv").lines().skip(1) {
        let cells = row.split('\t').map(|cell| Some(cell).filter(|&cell| cell != "-"));
        let [Some(file), Some(arguments), Some(code), start, says, never] =
            cells.collect::<Vec<_>>()[..]
        else {
            panic!("{row}");
        };
        let ran = Folder::with(&[(file, &read(file))]).run(&arguments.replace("FILE", file));
        ran.assert(code.parse().unwrap(), says.as_slice());
        assert!(ran.text.starts_with(start.unwrap_or_default()), "{file}: {}", ran.text);
        let report = ran.text.replace(file, "");
        assert!(never.is_none_or(|never| !report.contains(never)), "{file}: {}", ran.text);
    }
}

/// Each reads four numbers, and is right only if the ends are one move apart.
const COMPILED: [(&str, &str); 4] = [
    (
        "knight.c",
        r#"#include <stdio.h>
        int main(void) { int a, b, c, d; if (scanf("%d %d %d %d", &a, &b, &c, &d) == 4) printf("%d,%d %d,%d\n", a, b, c, d); END }"#,
    ),
    (
        "knight.cpp",
        r"#include <iostream>
        int main() { int a, b, c, d; if (std::cin >> a >> b >> c >> d) std::cout << a << ',' << b << ' ' << c << ',' << d; END }",
    ),
    (
        "week4.java",
        r#"public class Knight { public static void main(String[] words) {
        System.out.println(new java.util.Scanner(System.in).nextLine().replaceAll("(\\d) (\\d)", "$1,$2")); END } }"#,
    ),
    (
        "knight.rs",
        r#"fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
        let n: Vec<_> = line.split(' ').collect(); println!("{},{} {},{}", n[0], n[1], n[2], n[3]); END }"#,
    ),
];

#[test]
#[ignore = "needs compilers for C, C++, Java and Rust"]
fn a_file_is_compiled_or_its_error_is_shown() {
    for (file, text) in COMPILED {
        // Its two open squares are one move apart.
        let board = "##.\n.##\n";
        let run = |end| {
            let folder = Folder::with(&[(file, &text.replace("END", end)), ("two.txt", board)]);
            folder.run_with(&format!("test {file} two.txt --all --json --input"), |command| {
                command.arg("{x1} {y1} {x2} {y2}");
            })
        };
        run("").assert(1, &[r#""cases":4"#, r#""failed":2"#]);
        run("oops();").assert(2, &[&format!("{file} does not compile"), "oops"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_script_is_typed_what_it_reads() {
    let reading = "start, end = (divmod(int(input('Square? ')), 8)[::-1] for _ in 'ab')\nif True:";
    let script = PYTHON.program("index").replace("def knight_moves(x1, y1, x2, y2):", reading);
    let script = script
        .replace("x1, y1", "*start")
        .replace("(x2, y2): return moves", "end: print(moves, 'moves')")
        .replace("{(*start)}", "{start}");
    let ran = Folder::with(&[("asks.py", &script)]).run("test asks.py --cases 6");
    ran.assert(0, &["6 of 6 cases passed", r"{from}\n{to}"]);
}

#[test]
#[ignore = "needs Python"]
fn a_script_may_print_what_the_code_page_lacks() {
    let script = "print('→'.join(input().split()))";
    let folder = Folder::with(&[("arrow.py", script), ("two.txt", "##.\n.##\n")]);
    let ran = folder.run_with("test arrow.py two.txt --all --input", |command| {
        command.arg("{from} {to}").env("PYTHONIOENCODING", "cp1252");
    });
    ran.assert(1, &["2 of 4 cases failed"]);
}

#[test]
#[ignore = "needs Ruby"]
fn other_arguments_are_those_of_the_files_example() {
    let search = RUBY.program("paths").replace("knight_moves(start", "search(seen, start");
    let search = search.replace(", seen = [[start]], Set[start]", " = [[start]]");
    let program = search.replace("p knight_moves(", "marks = Set[]\np search(marks, ");
    let ran = Folder::with(&[("knight.rb", &program)]).run("test knight.rb --cases 6");
    ran.assert(0, &["6 of 6 cases passed", "search(marks, {from}, {to})"]);
}

#[test]
#[ignore = "belongs with the tests of the languages"]
fn a_missing_interpreter_or_compiler_is_named() {
    for (file, tool) in [("a.js", "node"), ("a.rb", "ruby"), ("a.java", "javac")] {
        let folder = Folder::with(&[(file, "")]);
        let ran = folder.run_with(&format!("test {file}"), |command| _ = command.env("PATH", ""));
        ran.assert(2, &[&format!("needs {tool}, which is not installed")]);
    }
}

#[test]
#[ignore = "needs Node.js, Python and Ruby"]
fn a_folder_is_a_class() {
    let folder = Folder::with(&[
        ("class/first.rb", &RUBY.program("paths")),
        ("class/broken.js", "function knightMoves(start, end) {"),
        (
            "class/imports/main.py",
            "from search import knight_moves\nprint(knight_moves(0, 0, 1, 2))",
        ),
        ("class/imports/search.py", &PYTHON.program("index")),
        ("class/modules/src/index.js", "import search from './search';\nsearch([0, 0], [1, 2]);"),
        ("class/modules/src/search.js", &JAVASCRIPT.program("pairs")),
        ("class/modules/node_modules/other/index.js", &JAVASCRIPT.program("paths")),
        ("class/counts.py", &PYTHON.program("paths").replace("return path", "return len(path)")),
        ("class/notes.txt", "Due on Friday."),
    ]);
    let ran = folder.run("test class --cases 6");
    let row = |name| ran.text.lines().find(|line| line.contains(name)).unwrap_or_default();
    for (name, says) in [
        ("first", "6/6"),
        ("broken", "cannot be loaded"),
        ("imports", "6/6"),
        ("modules", "6/6"),
        ("counts", "always one too high"),
    ] {
        assert!(row(name).contains(says), "{name}: {}", ran.text);
    }
    assert_eq!(ran.code, 1);
}

#[test]
#[ignore = "needs Node.js, Python and Ruby"]
fn what_cannot_be_told_is_refused() {
    let twice = JAVASCRIPT.program("pairs").replace("export default function", "function bfs")
        + "\nconst again = (from, to) => bfs(from, to);";
    let with_grid = PYTHON.program("paths").replace("knight_moves(start", "search(grid, start");
    let crashing =
        RUBY.program("paths").replace("knight_moves", "bfs").replace("Set[start]", "start.seen");
    let formula = "def knight_moves(start, end):\n    return abs(start[0] - end[0])";
    let folder = Folder::with(&[
        ("twice.js", &twice),
        ("grid.py", &with_grid.replace("    while", "    grid.clear()\n    while")),
        ("crash.rb", &crashing),
        ("formula.py", formula),
    ]);
    let calls = ["--call 'bfs({from}, {to})'", "--call 'again({from}, {to})'"];
    folder.run("test twice.js").assert(2, &calls);
    folder.run("test grid.py").assert(2, &["--call 'search(grid, {from}, {to})'"]);
    let crash = folder.run("test crash.rb");
    crash.assert(2, &["bfs({from}, {to}) ends with an error", "seen", "with --call"]);
    assert!(!crash.text.contains("--call 'bfs"), "{}", crash.text);
    folder.run("watch formula.py a1 b3 --json").assert(2, &["cannot be watched", "'take 1,2'"]);
}

#[test]
#[ignore = "needs Python and Ruby"]
fn settings_under_the_main_guard_are_made_and_a_debugger_is_not_needed() {
    let python = "def knight_moves(a, b):\n    return [a, b][:SQUARES]\n\
                  if __name__ == '__main__':\n    SQUARES = 2\n";
    let ruby = "require 'pry'\ndef knight_moves(a, b)\n  [a, b]\nend\n";
    for (file, text) in [("k.py", python), ("k.rb", ruby)] {
        let folder = Folder::with(&[(file, text), ("two.txt", "##.\n.##\n")]);
        folder.run(&format!("test {file} two.txt --all")).assert(1, &["2 of 4 cases failed"]);
    }
}

#[test]
#[ignore = "needs Node.js"]
fn a_printed_number_fails_a_returned_path_only_if_it_counts_that_path() {
    for (line, code, says) in [
        ("Explored 37 moves", 0, "4 of 4 cases passed"),
        ("You made it in 37 moves! Here is your path:", 1, "the text says 37 moves"),
    ] {
        let printing = format!("return console.log('{line}'), path");
        let program = JAVASCRIPT.program("paths").replace("return path", &printing);
        Folder::with(&[("k.js", &program)]).run("test k.js --cases 4").assert(code, &[says]);
    }
}

#[test]
#[ignore = "needs Node.js"]
fn a_table_of_moves_is_no_queue_even_from_the_corner() {
    let text = "function knightMoves(from, to) {
        const moves = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
        while (moves.length) moves.shift();
        return [from, to];
    }";
    Folder::with(&[("k.js", text)])
        .run("watch k.js a1 h8 --json")
        .assert(2, &["cannot be watched"]);
}

#[test]
#[ignore = "needs Ruby"]
fn a_program_that_counts_from_one_is_not_blamed_for_the_edge() {
    let mut program = RUBY.program("paths");
    for (old, new) in [(">= 0", ">= 1"), ("< 8", "< 9")] {
        program = program.replace(old, new);
    }
    let folder = Folder::with(&[("knight.rb", &program)]);
    folder.run("watch knight.rb b2 g7 --json").assert(2, &["--notation rc"]);
    folder.run("watch knight.rb b2 g7 --json --notation rc").assert(0, &[r#""fault":null"#]);
}

#[test]
#[ignore = "needs Ruby"]
fn a_missing_move_is_shown_without_trying_every_case_on_mirrored_boards() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let counting = format!("File.write({:?}, 'x', mode: 'a')\n", log.path().to_str().unwrap());
    let program = RUBY.program("paths").replace("[-2, -1], ", "");
    let folder = Folder::with(&[("knight.rb", &(counting + &program))]);
    folder.run("watch knight.rb a1 h8 --json").assert(1, &["Left out the move"]);
    let runs = log.as_file().metadata().unwrap().len();
    assert!((1..100).contains(&runs), "{runs} runs");
}
