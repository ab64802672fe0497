//! Reading, and the words for each fault.

use super::student::{Marks, Student};
use crate::notation::Notation;
use crate::puzzle::Variation;
use crate::puzzle::path::Ends;
use crate::testing::{board, square};
use crate::trace::{Ending, Entry, Review, Trace, read, review, without_lines};

fn trace(text: &str) -> Trace {
    read(text, &board("8 0"), Notation::Chess).unwrap().0
}

/// From a1, on a chessboard whose a3 is forbidden.
fn reviewed(trace: &Trace, end: &str) -> Result<Review, String> {
    let (mut board, ends) = (board("8 0"), Ends { start: square("a1"), end: square(end) });
    board.forbid(square("a3")).unwrap();
    review(trace, &board, ends, Variation::default(), Notation::Chess)
}

fn said(trace: &Trace, end: &str) -> String {
    let fault = reviewed(trace, end).unwrap().fault;
    fault.map(|fault| format!("{}: {}", fault.step, fault.says)).unwrap_or_default()
}

const FIRST: &str = "take a1 queue b3 queue c2\n";

#[test]
fn each_fault_is_told_in_two_lines_of_a_small_screen() {
    let mut told = String::new();
    for (text, end) in [
        ("take b2 queue c4", "h8"),
        ("… take c2", "h8"),
        ("… take d4", "h8"),
        ("take a1 queue b3 queue c3", "h8"),
        ("take a1 queue b3 queue c2 queue [-1,2] take b3", "h8"),
        ("heap\n… take c2 queue a3", "h8"),
        ("take a1 queue b3 take b3", "h8"),
        ("… take b3 take c2", "h8"),
        ("…", "h8"),
        (
            "heap\n… take c2 queue b4 queue d4 queue e3 queue e1\n\
          take e1 queue d3 queue f3 queue g2 take d3 queue c5",
            "c5",
        ),
        ("… take b3 queue d4\na1 b3 c5 e6 d4", "d4"),
        ("… take b3 queue d4\nNo path", "d4"),
        ("take a1 queue b3 queue c2\na1 b3 c2", "c2"),
        ("a1 b3 c5", "h8"),
        ("a1 c2 b3 h1", "h8"),
        ("a1 c2 b3 b3", "h8"),
        ("a1 c2 b3 a3", "h8"),
    ] {
        let says = said(&trace(&text.replace('…', FIRST)), end);
        assert!(says.len() <= 155, "{says}");
        told += &(says + "\n");
    }
    let cut = || Ending::Cut("It had not ended after 5 s.".into());
    let round = FIRST.to_owned() + "take b3 take c2 " + &"take a1 ".repeat(9);
    for (ending, text, end) in [
        (cut(), "take a1 queue b3", "h8"),
        (cut(), "take a1 queue b3", "b3"),
        (cut(), &round, "b3"),
        (Ending::Crashed("Key\u{1b}Error\n at".into()), "take a1 queue b3", "h8"),
    ] {
        told += &(said(&Trace { ending, ..trace(text) }, end) + "\n");
    }
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("faults", told);
    });
}

#[test]
fn repeats_are_a_remark_unless_only_the_start_is_one() {
    let (board, ends) = (board("8 0"), Ends { start: square("a1"), end: square("h8") });
    let remarks = |marks| {
        let student = Student { marks, ..Student::plain(&board) };
        let trace = student.search(&board, ends);
        review(&trace, &board, ends, Variation::default(), Notation::Chess).unwrap().remarks
    };
    assert_eq!(
        remarks(Marks::Taken),
        ["took 584 squares from its queue where 64 are enough; mark a square when it is queued"]
    );
    assert!(remarks(Marks::Queued).is_empty() && remarks(Marks::QueuedMoves).is_empty());
}

#[test]
fn squares_may_be_taken_after_their_use_whether_or_not_the_start_is_queued() {
    let late = "queue b3 queue c2 take a1 queue d4";
    for text in [late, &format!("queue a1 {late}")] {
        let review = reviewed(&trace(text), "d4").unwrap();
        let squares: Vec<_> = review.steps.iter().map(|step| step.square).collect();
        assert_eq!((squares, review.fault), (vec![(0, 0), (1, 2)], None), "{text}");
    }
}

#[test]
fn a_search_from_both_ends_is_refused() {
    for text in ["queue a1 queue h8 take a1", &format!("{FIRST} take h8 queue g6 queue f7")] {
        assert!(reviewed(&trace(text), "h8").unwrap_err().contains("both ends"));
    }
}

#[test]
fn lines_are_read_in_any_notation_among_other_output() {
    let entries = [Entry::Take((0, 0)), Entry::Queue((1, 2)), Entry::Queue((2, -1))];
    for (text, notation) in [
        ("take a1\nqueue b3\nqueue c0", Notation::Chess),
        (
            "Hello\r\n1. Take: A1 (depth 0)\r\nqueue size 1\r\n\u{1b}[1mQueue b3 from a1\nqueue 2 -1",
            Notation::Chess,
        ),
        ("take [0, 0]; queue (1,2); queue [2,-1]\nQueue: 2\nqueue is empty", Notation::Xy),
        ("take 8,1\nqueue 6,2\nqueue 9,3\nIt will take 3 moves", Notation::Rc),
        ("take 0\nqueue 17\nqueue -6", Notation::Index),
        (r#"{"step":1,"square":[0,0],"added":[[1,2],[2,-1]],"says":"Took"}"#, Notation::Xy),
    ] {
        assert_eq!(read(text, &board("8 0"), notation).unwrap().0.entries, entries, "{text}");
    }
    assert_eq!(trace("Hello\ntake a1\n7 left\nqueue b3\na1 b3").answer.unwrap(), "a1 b3");
    assert_eq!(trace("[[0,0], [1,2]]"), trace("a1 -> b3"));
}

#[test]
fn the_lines_that_are_read_as_a_trace_are_no_part_of_an_answer() {
    let text = "Heap\n\u{1b}[1mtake a1\u{1b}[0m\nqueue b3\n1";
    assert_eq!(trace(text).answer.unwrap(), "1");
    assert_eq!(without_lines(text, &board("8 0"), Notation::Chess).unwrap(), "\n\n\n1");
}

#[test]
fn what_is_no_trace_is_refused_with_its_cause() {
    for (text, cause) in [
        (" \n", "it has no squares"),
        ("You made it", "'You' is not a square; write one as b4 or [1,3]; a trace is"),
        ("a1-b3", "a1-b3 could be a range"),
        ("take a1\nqueue b3 c2", "line 2: 'queue b3 c2' has several squares"),
        ("take b3x", "line 1: 'b3x' is not a square"),
        (r#"{"step":1}"#, "it is not a trace from render: missing field `square`"),
        (r#"{"algorithm":"bfs","square":"a1"}"#, "it is the trace of a race"),
    ] {
        let error = read(text, &board("8 0"), Notation::Chess).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}
