//! No edit is lost: saving, the questions before it, and recovery.

use std::fs;

use rustix::process::Signal;

use crate::driver::{ESC, Folder};
use crate::pty::Terminal;

#[test]
fn a_lesson_board_is_made_described_and_saved() {
    let folder = Folder::new();
    let mut user = folder.open(&[]);
    user.send("N3\rlkxTRing\rNo centre\rw").sees("Save as");
    user.send("missing/ring.txt\r").sees("there is no such folder").sees("untitled*");
    user.send("\x15ring.txt\r").sees("Saved ring.txt").sees("ring.txt 3×3");
    assert_eq!(folder.read("ring.txt"), "title: Ring\nabout: No centre\n..E\n.#.\nS..\n");
    assert_eq!(user.send("q").exit_code(), 0);
}

#[test]
fn leaving_unsaved_edits_always_asks() {
    let folder = Folder::new().with("list.txt", "4\n0\ntitle: Kept\nabout: Also // kept\n");
    let mut user = folder.open(&["list.txt"]);
    for leave in ["q", "N5\r", "odetour\r"] {
        user.send("x").sees("list.txt*").send(leave).sees("unsaved edits");
        user.send(ESC).sees_no("unsaved edits").send("u").sees("list.txt 4×4");
    }
    assert_eq!(user.send("xqy").exit_code(), 0);
    assert_eq!(folder.read("list.txt"), "4\n1\na1\ntitle: Kept\nabout: Also // kept\n");

    assert_eq!(
        folder.open(&[]).send("lskeq").exit_code(),
        0,
        "marks on a built-in board are not edits"
    );
}

#[test]
fn saving_asks_before_it_destroys_anything() {
    let folder = Folder::new()
        .with("mine.txt", "2 0 // a remark")
        .with("other.txt", "theirs")
        .with("contest.txt", "3 1\n2 2");
    let mut user = folder.open(&["mine.txt"]);
    user.send("xw").sees("has comments").send("n").sees("Not saved");
    user.send("Wother.txt\ry").sees("other.txt already exists").send("n").sees("Not saved");
    fs::write(folder.0.path().join("mine.txt"), "changed elsewhere, meanwhile").unwrap();
    user.send("wy").sees("has changed on disk");
    assert_eq!(
        [folder.read("mine.txt"), folder.read("other.txt")],
        ["changed elsewhere, meanwhile", "theirs"]
    );
    user.send("y").sees("Saved mine.txt");
    assert_eq!(folder.read("mine.txt"), "2\n1\na1\n");

    folder.open(&["contest.txt"]).send("w").sees("Save as").send("grid.txt\r").sees("Saved");
    assert_eq!(folder.read("grid.txt"), "...\n.#.\n...\n");
}

#[test]
fn a_save_that_runs_out_of_room_keeps_the_file_and_the_edits() {
    let old = format!("{}\n", ".".repeat(60)).repeat(60);
    let folder = Folder::new().with("big.txt", &old);
    let mut user = folder.script("ulimit -f 1; exec \"$0\" big.txt");
    user.sees("EDIT").send("xqy").sees("Could not save big.txt").sees("big.txt*");
    assert_eq!(folder.read("big.txt"), old);
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1);
}

#[test]
fn edits_are_recovered_after_every_abrupt_end() {
    let endings: [fn(&mut Terminal); 4] = [
        |user| _ = user.send("\x03"),
        |user| _ = user.signal(Signal::TERM),
        |user| _ = user.signal(Signal::HUP),
        |user| user.line = None,
    ];
    for end in endings {
        let folder = Folder::new();
        let mut user = folder.open(&["--size", "2"]);
        end(user.send("x").sees("untitled*"));
        user.exit_code();
        let copy = ".state/knightlab/untitled-unsaved-1.txt";
        assert_eq!(folder.read(copy), "..\n#.\n");

        let mut user = folder.open(&[]);
        user.send("o").sees("recovered").send("\r").sees("2×2").send("wkept.txt\r").sees("Saved");
        assert_eq!(user.send("q").exit_code(), 0);
        assert_eq!(folder.read("kept.txt"), "..\n#.\n");
        assert!(!folder.0.path().join(copy).exists());
    }
}

#[test]
fn a_change_of_piece_is_saved_and_recovered() {
    let folder = Folder::new().with("mine.txt", "2 0");
    let mut user = folder.open(&["mine.txt"]);
    user.send("Mcamel\r").sees("mine.txt* 2×2 camel").send("w").sees("Saved");
    assert_eq!(folder.read("mine.txt"), "2\n0\npiece: camel\n");
    user.send("M5,2\r").sees("(2,5)-leaper").send("\x03").exit_code();
    assert_eq!(folder.read(".state/knightlab/mine-unsaved-1.txt"), "piece: 2,5\n..\n..\n");
    folder.open(&["mine.txt", "--piece", "zebra"]).sees("2×2 zebra");
}
