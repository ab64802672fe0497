//! The words above the data: taking them, and seeing afterwards that they were no part of the board.

use std::collections::HashSet;

use super::error::ReadError;
use super::keys::is_forbidding;
use super::lines::Lines;
use super::prose::{is_hash_comment, is_remark_above_size, is_title};
use super::rows::Table;
use super::symbols::{Alphabet, Meaning};
use super::{fen, movingai};
use crate::board::{Board, Piece};
use crate::notation::Written;
use crate::table::{Cut, Line, bare, is_bar, is_separator, opens_lists, refuse_mirrored};
use crate::text::excerpt;

/// Consumes the title and the comments, and returns the lines that could be a title.
pub fn take<'a>(lines: &mut Lines<'a>, alphabet: &Alphabet) -> Vec<Line<'a>> {
    skip_our_answer(lines);
    let mut headings = Vec::new();
    let mut ahead = lines.ahead().map(Line::opening).peekable();
    while let Some(line) = ahead.next() {
        let next = ahead.peek();
        let is_comment =
            is_hash_comment(&line) || next.is_some_and(|next| is_remark_above_size(&line, next));
        let is_data =
            || movingai::is_header(&line, next) || fen::is_in(&line) || opens_lists(&line);
        let is_heading =
            !is_comment && next.is_some_and(|next| is_title(&line, next, alphabet)) && !is_data();
        if !is_comment && !is_heading {
            break;
        }
        let Some(whole) = lines.next() else { break };
        lines.keys.has_comments |= is_comment;
        headings.extend(is_heading.then_some(whole));
        if lines.pass(whole.text).is_none() {
            break;
        }
    }
    headings
}

/// What this program prints: `=>` and an answer, then the board in a border.
fn skip_our_answer(lines: &mut Lines) {
    const LONGEST_ANSWER: usize = 10_000;
    let mut ahead = lines.ahead();
    if !ahead.next_raw().is_some_and(|line| line.starts_with("=> ")) {
        return;
    }
    let mut answer = std::iter::from_fn(|| ahead.next_raw()).take(LONGEST_ANSWER);
    if let Some(length) = answer.position(|line| line.starts_with("╭─") || line.starts_with("+-"))
    {
        lines.keys.has_comments = true;
        for _ in 0..=length {
            lines.next_raw();
        }
    }
}

/// Words of a title that tells of a journey, whose squares are no obstacles.
const TRAVELLING: [&str; 9] =
    ["from", "to", "start", "starts", "end", "ends", "goal", "target", "knight"];

/// Refuses `Rocks: c2, d4` or `Avoid c2`, unless the board has those forbidden or marked.
pub fn refuse_squares(heading: &Line, board: &Board) -> Result<(), ReadError> {
    // A dash between two squares is a journey as often as a range, so it parts them.
    let text = heading.text.to_lowercase().replace(['-', '–', '>', '→'], " - ");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words: Vec<_> = words.filter(|word| !["", "and", "or"].contains(word)).collect();
    let is_square = |word: &&str| Written::chess(word).is_some();
    let is_news = |word: &&str| {
        Written::chess(word).is_some_and(|at| board.is_open(at) && !board.is_marked(at))
    };
    let longest = board.width().max(board.height());
    let is_side = |word: &&str| word.parse::<u16>().is_ok_and(|number| number <= longest);
    let has_numbers =
        |words: &[&str], count| words.windows(count).any(|run| run.iter().all(is_side));
    let has_two = |one: &dyn Fn(&&str) -> bool, other: &dyn Fn(&&str) -> bool| {
        words.windows(2).any(|pair| one(&pair[0]) && other(&pair[1]))
    };

    let key = words.iter().position(|word| is_forbidding(word));
    let is_introduced =
        key.is_some_and(|at| words.iter().any(is_news) || has_numbers(&words[at..], 2));
    let is_list = has_two(&is_square, &is_news) || has_two(&is_news, &is_square);
    let is_value = text.split_once([':', '=']).is_some_and(|own| is_news(&bare(own.1)));
    let is_place = has_two(&|word| ["at", "on", "no", "not"].contains(word), &is_news)
        || (text.contains(',') && has_numbers(&words, 4));
    let is_journey = words.iter().any(|word| TRAVELLING.contains(word));
    let example = match words[..] {
        ["start" | "end" | "goal" | "target", ref rest @ ..]
            if matches!(rest, [only] if is_news(only))
                || (board.start().and(board.end()).is_none() && has_numbers(rest, 2)) =>
        {
            "start: a1"
        }
        _ if is_introduced || is_list || is_value || (is_place && !is_journey) => {
            "forbidden: c2 d4"
        }
        _ => return Ok(()),
    };
    Err(heading.quoting(&format!(
        "seems to list squares; write it like '{example}', or put title: before it"
    )))
}

/// Refuses headings that may hold the top of the table, or gives a note where that is unlikely.
pub fn check_table(
    headings: &[Line],
    table: &Table,
    alphabet: &Alphabet,
) -> Result<Option<String>, ReadError> {
    let Some((last, top)) = headings.last().zip(table.top) else { return Ok(None) };
    for line in headings {
        if holds_row(line, table.board.width(), top.items().nth(1).is_none(), alphabet) {
            return Err(line.quoting(
                "seems to hold a row of the board; give the row a line of its own, or put title: before it",
            ));
        }
        refuse_mirrored(line)?;
    }
    let is_indented = last.text.starts_with(|c| c != ' ' && c != '"' && is_separator(c));
    if table.blank == Some(Meaning::Open) && (is_indented || top.is_empty()) {
        return Err(last.error(
            "with these words above blank cells there is no telling where the board begins; \
             put title: before them, or . in open squares",
        ));
    }
    check_width(last, table, top.follows_blank)
}

/// `Example: 0 1 0 0`
fn holds_row(heading: &Line, width: u16, is_packed: bool, alphabet: &Alphabet) -> bool {
    // Dashes are punctuation, and letters spell words.
    let is_telling = |c: char| !c.is_alphabetic() && !"-_".contains(c);
    let is_cells = |item: &&str| item.chars().all(|c| alphabet.meaning_of(c).is_some());
    let items = heading.text.split(|c| is_separator(c) || is_bar(c) || ":=[]{}()'<>".contains(c));
    let items: Vec<_> = items.filter(|item| !item.is_empty()).collect();
    let is_row = |run: &[&str]| {
        let symbols = || run.iter().flat_map(|item| item.chars());
        let is_square =
            |c| alphabet.meaning_of(c).is_some_and(|meaning| !Meaning::is_mark(meaning));
        // `No. 1` has two kinds of open square, and `Test 10` is unlike the rows of `1 0`.
        let is_text = (symbols().any(|c| c == '.') && symbols().any(|c| c == 'o'))
            || (!is_packed && run.len() == 1 && run[0].parse::<u32>().is_ok());
        let is_whole = !is_text && width > 1 && symbols().count() == usize::from(width);
        let is_spaced = run.len() > 2 && symbols().count() == run.len();
        let is_labelled = heading.text.contains([':', '='])
            && (run.len() > 1 || symbols().filter(|&c| is_square(c)).count() > 1);
        (is_whole || is_spaced) && (is_labelled || symbols().any(|c| is_telling(c) && is_square(c)))
    };
    let is_word =
        |item: &&str| item.len() > 1 && !item.contains(is_telling) && !item.contains(['-', '_']);
    let mut runs = items.split(|item| !is_cells(item) || is_word(item));
    runs.any(is_row) || items.iter().skip(1).any(|item| is_cells(item) && is_row(&[item]))
}

/// A title as wide as the rows may be one of them. It is refused if it repeats a few cells as rows
/// do or cannot be read, and otherwise gets a note, unless it is spelt like a name.
fn check_width(heading: &Line, table: &Table, is_apart: bool) -> Result<Option<String>, ReadError> {
    const VOWELS: [&str; 6] = ["a", "e", "i", "o", "u", "y"];
    let text = heading.trimmed();
    let cells: Vec<_> = if table.cut == Cut::Characters || heading.items().nth(1).is_none() {
        text.split_inclusive(|_| true).collect()
    } else {
        heading.items().collect()
    };
    let is_name = text.starts_with(char::is_uppercase) && VOWELS.iter().any(|v| text.contains(v));
    if cells.len() != usize::from(table.board.width()) || is_name {
        return Ok(None);
    }
    let kinds: HashSet<_> = cells.iter().map(|cell| cell.to_lowercase()).collect();
    let is_word = kinds.len() > 2 && VOWELS.iter().any(|vowel| kinds.contains(*vowel));
    let is_row = (kinds.len() < cells.len() && !is_word) || kinds.contains("\u{fffd}");
    if is_row && !is_apart {
        let error = heading.quoting("may be a title or the first row; put title: before it");
        return Err(error.with_flag_advice("or name its symbols with --symbols"));
    }
    Ok(Some(format!("'{}' is read as the title, and not as a row", excerpt(text))))
}

/// Refuses `Leaper 1,3` above a knight's board. A title that only mentions a camel gets a note.
pub fn check_piece(heading: &Line, piece: Piece) -> Result<Option<String>, ReadError> {
    let (text, found) = (heading.text.to_lowercase(), excerpt(heading.trimmed()));
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_key = words.iter().any(|word| ["piece", "leaper", "leap"].contains(word));
    let names = words.iter().map(|word| word.trim_end_matches('s').to_owned());
    let is_setting = words.len() == 3 && text.contains([':', '=']) && text.contains(',');
    let leaps = words.windows(2).filter(|_| is_key || is_setting).map(|two| two.join(","));
    let mut named = names.chain(leaps).flat_map(|name| name.parse::<Piece>());
    let Some(other) = named.find(|&other| other != piece) else { return Ok(None) };
    let line = format!("'piece: {}'", other.spelling());
    if is_key || (words.len() == 2 && text.contains([':', '='])) {
        let cause = format!("seems to name the piece; write {line}, or put title: before it");
        return Err(heading.quoting(&cause));
    }
    Ok(Some(format!("'{found}' is read as a title; only {line} changes the file's piece")))
}
