//! Telling keys from a paste, when characters arrive together and without a paste's brackets.
//!
//! They are keys if someone could have meant them so: each is a command, or belongs to the answer
//! to a prompt that a command has opened. In doubt they are a paste, which destroys nothing.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::app::shortcuts;
use super::desk::Desk;
use super::dialog::{Dialog, Purpose};
use super::files;
use super::keys::Key;
use crate::format::BoardFile;

/// What a command asks for next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Blank {
    /// A square, a size or a name.
    Word,
    Line,
    /// A title and an about line.
    TwoLines,
    /// An answer to check, in which Ctrl-J starts a new line.
    Answer,
}

/// `text` has `\r` for Enter and `\n` for Ctrl-J.
pub fn events(text: &str, desk: &Desk) -> Vec<Event> {
    let open = desk.dialog.as_ref().and_then(blank_of);
    let keys = |text: &str| text.chars().map(|c| Event::Key(key(c))).collect();
    let is_held = text.chars().all(|c| text.starts_with(c));
    let is_rollover = text.chars().count() <= 2;
    if is_held || is_rollover || is_typing(text, open, files::saves_in_place(desk)) {
        return keys(text);
    }
    match text.strip_prefix('v') {
        Some(answer) if desk.dialog.is_none() && !is_board(text) => {
            vec![Event::Key(key('v')), Event::Paste(answer.to_owned())]
        }
        _ => vec![Event::Paste(text.to_owned())],
    }
}

fn key(c: char) -> KeyEvent {
    match c {
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\n' => KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL),
        _ => KeyCode::Char(c).into(),
    }
}

fn blank_of(dialog: &Dialog) -> Option<Blank> {
    match dialog {
        Dialog::Prompt(prompt) if prompt.is_multiline() => Some(Blank::Answer),
        Dialog::Prompt(prompt) if matches!(prompt.purpose, Purpose::Title) => Some(Blank::TwoLines),
        Dialog::Prompt(_) | Dialog::Menu(_) | Dialog::Picker(_) => Some(Blank::Line),
        _ => None,
    }
}

fn is_typing(text: &str, mut open: Option<Blank>, saves_in_place: bool) -> bool {
    // Whatever follows the first line of an answer is more of it.
    let is_long_answer = open == Some(Blank::Answer) && text.trim_end_matches('\r').contains('\r');
    if is_long_answer || has_rows(text) || (open.is_none() && is_board(text)) {
        return false;
    }
    let commands: Vec<_> = shortcuts().iter().flat_map(|shortcut| shortcut.keys).collect();
    let mut rest = text;
    loop {
        if let Some(blank) = open {
            let (line, after) = rest.split_once('\r').unwrap_or((rest, ""));
            if !blank.takes(line) {
                return false;
            }
            (open, rest) = ((blank == Blank::TwoLines).then_some(Blank::Line), after);
            continue;
        }
        let Some(c) = rest.chars().next() else { return true };
        rest = &rest[c.len_utf8()..];
        open = match c {
            // Only `y` or `q` follows a save, whereas a word goes on.
            'w' if saves_in_place && !matches!(rest, "" | "y" | "q" | "yq") => return false,
            'g' | 'M' | 'N' | 'o' | 'w' | 'W' | 'X' => Some(Blank::Word),
            ':' => Some(Blank::Line),
            'T' => Some(Blank::TwoLines),
            'v' => Some(Blank::Answer),
            _ if !c.is_ascii_digit() && commands.contains(&&Key::from(key(c))) => None,
            _ => return false,
        };
    }
}

impl Blank {
    fn takes(self, line: &str) -> bool {
        const MOST_TYPED: usize = 200;
        let is_stray = |c| c == '\t' || (c == '\n' && self != Self::Answer);
        let is_prose = line.split(' ').skip(1).any(|word| word.starts_with(char::is_alphabetic));
        let is_odd = line.len() > MOST_TYPED || line.starts_with(' ') || line.contains(is_stray);
        !(is_odd || (self == Self::Word && is_prose))
    }
}

/// A single row or column, such as `xxe`, is far more likely to be keys.
fn is_board(text: &str) -> bool {
    let file = BoardFile::read(text.as_bytes());
    file.is_ok_and(|file| file.board().width().min(file.board().height()) > 1)
}

/// Some grids are drawn with nothing but commands, and a faulty one is no more meant as keys.
fn has_rows(text: &str) -> bool {
    let is_row =
        |line: &str| line.len() > 1 && line.chars().all(|c| ".-,#* \txosewXOSEWN".contains(c));
    let lines = text.split('\r');
    lines.clone().zip(lines.skip(1)).any(|(one, next)| is_row(one) && is_row(next))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_and_the_answers_to_their_prompts_are_keys() {
        for text in [
            "N3\rlkxTRing\rNo centre\rw",
            "gb3\rxgc2\rxwq",
            "N12x8 20%\r\t\r",
            "va1 b3\rd",
            "va1\nb3\r",
            ":save as\r",
            "Wother.txt\ry",
            "Xstep2.png\r",
            "x\rx\r",
            "\t\r\t\r",
            "tnn..,++ ",
        ] {
            assert!(is_typing(text, None, true), "{text:?}");
        }
        assert!(is_typing("wring.txt\rq", None, false));
        assert!(is_typing("my board.txt\ry", Some(Blank::Line), true));
        assert!(is_typing("a1 b3\r", Some(Blank::Answer), true));
    }

    #[test]
    fn boards_answers_and_prose_are_pastes() {
        for text in [
            "title: Six walls\r..#\r...\r",
            "Two walls\r..x\rx..",
            "about: a maze\r3 0",
            "4 2 b4 d1",
            "4\r1\rb4\r",
            "....\r....",
            "oo#\ro#\r",
            "W.W\rW..",
            "Tiny\r4 0",
            "s..\n..e\n",
            "a1 b3",
            "hello world",
            "sweep",
            "we\rsaw\rthem",
        ] {
            assert!(!is_typing(text, None, true), "{text:?}");
        }
        assert!(!is_typing("a1\rend\r", Some(Blank::Answer), true));
        assert!(!is_typing("a1\tb3", Some(Blank::Answer), true));
        assert!(!is_typing("a1\rb3\r", Some(Blank::Line), true));
    }
}
