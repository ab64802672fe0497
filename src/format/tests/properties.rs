use proptest::prelude::*;

use super::helpers::{WRITTEN, read_back, written};
use crate::board::Board;
use crate::format::{BoardFile, Format};
use crate::testing::{boards, marked_boards, seeded};

/// The changes that editors, shells and people make without meaning anything by them.
#[derive(Debug, Clone)]
struct Habits {
    line_end: &'static str,
    indent: &'static str,
    trailing: &'static str,
    above: &'static str,
    uppercase: bool,
    final_newline: bool,
    utf16: bool,
}

fn habits() -> impl Strategy<Value = Habits> {
    let one_of = |choices: &'static [&'static str]| prop::sample::select(choices);
    (
        one_of(&["\n", "\r\n", "\r", "\n\n", " // note\n"]),
        one_of(&["", "  ", "\u{a0}"]),
        one_of(&["", " ", "\u{a0}", ";;", ",", "\t"]),
        one_of(&["", "\n", "Homework 3\n", "# by hand\n", "// by hand\n"]),
        any::<[bool; 3]>(),
    )
        .prop_map(|(line_end, indent, trailing, above, [uppercase, final_newline, utf16])| {
            Habits { line_end, indent, trailing, above, uppercase, final_newline, utf16 }
        })
}

impl Habits {
    fn apply(&self, text: &str) -> Vec<u8> {
        let lines: Vec<_> =
            text.lines().map(|line| [self.indent, line, self.trailing].concat()).collect();
        let ending = if self.final_newline { self.line_end } else { "" };
        let text = [self.above, &lines.join(self.line_end), ending].concat();
        let text = if self.uppercase { text.to_uppercase() } else { text.to_lowercase() };
        if self.utf16 {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.into_bytes()
        }
    }
}

fn without_marks(mut board: Board) -> Board {
    board.set_start(None).and(board.set_end(None)).unwrap();
    board
}

fn is_full(board: &Board, format: Format) -> bool {
    let is_mark = |at| board.is_marked(at);
    format != Format::List && board.squares().all(|at| is_mark(at) || !board.is_open(at))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn lists_and_grids_keep_everything(board in marked_boards(30), title in ".{0,20}", about in "[ -~\n]{0,30}") {
        let mut file = BoardFile::new(board);
        file.set_title(&title);
        file.set_about(&about);
        for format in [Format::List, Format::Grid] {
            let parsed = BoardFile::parse(written(&file, format).as_bytes(), None).unwrap();
            prop_assert_eq!((&parsed.file, parsed.format, parsed.has_comments), (&file, format, false));
        }
    }

    #[test]
    fn every_format_keeps_the_squares(board in prop_oneof![boards(3), boards(12)]) {
        let file = BoardFile::new(board);
        for format in WRITTEN {
            prop_assert_eq!(read_back(written(&file, format).as_bytes(), format), Ok(file.clone()));
        }
    }

    #[test]
    fn harmless_changes_leave_the_board_the_same(board in marked_boards(12), habits in habits()) {
        for format in WRITTEN {
            let board = if format.keeps_everything() { board.clone() } else { without_marks(board.clone()) };
            // With no open square to tell them apart, empty cells are squares and not padding.
            if habits.trailing == ";;" && is_full(&board, format) {
                continue;
            }
            let changed = habits.apply(&written(&BoardFile::new(board.clone()), format));
            prop_assert_eq!(read_back(&changed, format).map(BoardFile::into_board), Ok(board), "{:?}", format);
        }
    }

    #[test]
    fn arbitrary_input_is_read_or_refused_in_one_printable_line(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..60),
            "([0-4x×.#SEa\\[\\](),;\"\t\n\r é\u{1b}-]|start:|end:|title:|//|type |height |width |map\n){0,24}".prop_map(String::into_bytes),
        ],
    ) {
        for format in WRITTEN.into_iter().chain([Format::MovingAi]).map(Some).chain([None]) {
            if let Err(error) = BoardFile::parse(&bytes, format) {
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }

    #[test]
    fn a_mutated_file_is_refused_or_reads_as_a_board_that_can_be_saved(
        board in marked_boards(6),
        mutations in prop::collection::vec((any::<prop::sample::Index>(), any::<Option<u8>>()), 1..4),
    ) {
        for format in WRITTEN {
            let mut bytes = written(&BoardFile::new(board.clone()), format).into_bytes();
            for (place, byte) in &mutations {
                let at = place.index(bytes.len().max(1));
                bytes.splice(at..bytes.len().min(at + 1), *byte);
            }
            if let Ok(file) = read_back(&bytes, format) {
                prop_assert_eq!(read_back(written(&file, Format::Grid).as_bytes(), Format::Grid), Ok(file));
            }
        }
    }
}
