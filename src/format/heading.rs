//! Seeing that the text taken for a title did not belong to the board.

use super::error::ReadError;
use super::line::{Line, is_bar, is_separator};
use super::symbols::{Alphabet, Meaning};
use crate::board::{Board, Square};
use crate::notation::Written;
use crate::text::excerpt;

/// The stems of the words by which people introduce forbidden squares.
const FORBIDDING: [&str; 16] = [
    "forbid", "block", "wall", "obstacle", "hole", "avoid", "remove", "ban", "barred", "exclu",
    "except", "without", "closed", "occupied", "missing", "disallow",
];

pub fn is_forbidding(word: &str) -> bool {
    let has_stem =
        |stem: &&str| word.get(..stem.len()).is_some_and(|head| head.eq_ignore_ascii_case(stem));
    FORBIDDING.iter().any(has_stem)
}

/// Refuses `Rocks at c2, d4` or `Avoid c2`, unless the board has them forbidden or marked.
/// `From a1 to h8` is no list.
pub fn refuse_squares(heading: &Line, board: &Board) -> Result<(), ReadError> {
    let words = heading.text.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> =
        words.filter(|word| !word.is_empty() && !["and", "or"].contains(word)).collect();
    let is_untold =
        |at: Square| board.is_open(at) && ![board.start(), board.end()].contains(&Some(at));
    let is_square = |word: &&str| Written::chess(word).is_some();
    let is_news = |word: &&str| Written::chess(word).is_some_and(is_untold);
    let is_number =
        |word: &&str| word.parse::<u16>().is_ok_and(|n| n <= board.width().max(board.height()));
    let has_pair = |words: &[&str]| words.windows(2).any(|pair| pair.iter().all(is_number));

    let forbidding = words.iter().position(|word| is_forbidding(word));
    // `a1-h8` is as often a journey as a range.
    let is_journey = heading.text.contains(['-', '>', '→', '–'])
        && words.iter().filter(|word| is_square(word)).count() == 2;
    let is_list = !is_journey
        && words.windows(2).any(|pair| pair.iter().all(is_square) && pair.iter().any(is_news));
    let is_value = heading
        .text
        .split_once([':', '='])
        .is_some_and(|(_, value)| is_news(&value.trim_matches(is_separator)));
    let is_brackets = heading.text.matches(['(', '[']).count() > 1
        && !words.contains(&"to")
        && words.windows(4).any(|run| run.iter().all(is_number));
    let is_introduced =
        forbidding.is_some_and(|at| words.iter().any(is_news) || has_pair(&words[at..]));
    if !(is_list || is_value || is_brackets || is_introduced) {
        return Ok(());
    }
    Err(heading.error(format!(
        "'{}' seems to list squares; write it like 'forbidden: c2 d4', or put title: before it",
        excerpt(heading.trimmed())
    )))
}

/// Refuses `Example: 0 1 0 0`, which has a row of the board in it.
pub fn refuse_row(heading: &Line, width: u16, alphabet: &Alphabet) -> Result<(), ReadError> {
    // Dashes are punctuation, and letters spell words.
    let is_telling = |c: char| !c.is_alphabetic() && !"-_".contains(c);
    let is_cells = |item: &&str| item.chars().all(|c| alphabet.meaning_of(c).is_some());
    let items = heading.text.split(|c| is_separator(c) || is_bar(c) || ":=[]{}()'<>".contains(c));
    let items: Vec<_> = items.filter(|item| !item.is_empty()).collect();
    let is_row = |run: &[&str]| {
        let symbols = || run.iter().flat_map(|item| item.chars());
        let is_square =
            |c| alphabet.meaning_of(c).is_some_and(|meaning| !Meaning::is_mark(meaning));
        let is_whole = width > 1 && symbols().count() == usize::from(width);
        let is_spaced = run.len() > 2 && symbols().count() == run.len();
        let is_labelled =
            heading.text.contains([':', '=']) && symbols().filter(|&c| is_square(c)).count() > 1;
        (is_whole || is_spaced) && (is_labelled || symbols().any(|c| is_telling(c) && is_square(c)))
    };
    let is_word =
        |item: &&str| item.len() > 1 && !item.contains(is_telling) && !item.contains(['-', '_']);
    let mut runs = items.split(|item| !is_cells(item) || is_word(item));
    if !runs.any(is_row) && !items.iter().skip(1).any(|item| is_cells(item) && is_row(&[item])) {
        return Ok(());
    }
    Err(heading.error(format!(
        "'{}' seems to hold a row of the board; give the row a line of its own, or put title: before it",
        excerpt(heading.trimmed())
    )))
}
