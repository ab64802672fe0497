//! From a text to its runs.

use super::clean::{after, cleaned};
use super::context::{Context, Read, UnreadAnswer};
use super::lists::join_lists;
use super::part::{Gap, List, Part, Role, Said};
use super::passage::{ClaimedRun, passages, runs_of};
use super::scan::scan;
use crate::answer::Claim;
use crate::notation::{Notation, Written};

/// A text that has been read, and not yet judged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Submission {
    /// At least one.
    pub runs: Vec<ClaimedRun>,
    /// The first square that is written in numbers.
    pub numeric: Option<Written>,
    /// The notation of its first square.
    pub notation: Option<Notation>,
    /// If the text is just two numbers, they are a square, or what `path -q --count` prints.
    pub two_numbers: Option<(i64, String)>,
    /// The notation that it was read in.
    pub read_in: Notation,
    /// Whether only what follows a marker was read.
    pub is_marked: bool,
    /// The numbers that are about something else, with their words.
    passed_over: Vec<String>,
    /// Whether the text is one answer and no more, so that there is no need to say what was read.
    is_bare: bool,
}

impl Submission {
    /// Reads what a program printed, all of it or what follows the last marker.
    pub fn read(text: &str, context: Context) -> Read<Self> {
        let Context { board, notation: read_in, marker, .. } = context;
        let (is_marked, (short, long)) = (marker.is_some(), board.piece().leap());
        let text = marker.map_or_else(|| Ok(cleaned(text)), |marker| after(text, marker))?;
        let mut text = text.replace(&format!("({short},{long})-leaper"), "leaper");
        // After `=> No tour:` comes our own reason, whose squares and numbers are no answer's.
        let reason = text.find(": ").filter(|_| context.is_tour() && text.starts_with("=> No "));
        text.truncate(reason.unwrap_or(text.len()));
        let mut parts = scan(&text, context)?;
        let heading = parts.last().filter(|last| last.said == Said::Heading && !is_marked);
        if let Some(crash) = parts.iter().find(|own| own.said == Said::Crash) {
            return Err(UnreadAnswer::quoting(&crash.quote, "shows that the program went wrong"));
        } else if let Some(last) = heading {
            return Err(UnreadAnswer::quoting(&last.quote, "is followed by no answer"));
        }
        parts.retain(|part| part.said != Said::Heading);
        let (unread, mut asides) =
            (take(&mut parts, &Said::Unread), take(&mut parts, &Said::Aside));
        let mut parts = join_lists(parts, context);
        find_index_count(&mut parts, context);
        settle_lists(&mut parts, context);
        asides.extend(take(&mut parts, &Said::Aside));

        let is_word = |word: &str| !word.is_empty() && !word.contains(char::is_numeric);
        let is_list = |own: &Part| {
            own.list().is_some() && !text.split(|c: char| !c.is_alphanumeric()).any(is_word)
        };
        let is_bare = matches!(&parts[..], [only] if is_list(only) || only.quote == text.trim());
        let mut spellings = parts.iter().filter_map(|part| part.spelling);
        let own = spellings.clone().next().map(|first| match (first, read_in) {
            (Written::Chess(_), _) => Notation::Chess,
            (Written::Numbers(..), Notation::Chess | Notation::Index) => Notation::Xy,
            _ => read_in,
        });
        let numeric = spellings.find(|written| written.is_numeric());
        let two =
            text.trim().split_once(' ').filter(|two| two.1.bytes().all(|b| b.is_ascii_digit()));
        let two_numbers = two.and_then(|(moves, paths)| Some((moves.parse().ok()?, paths.into())));
        let mut runs = Vec::new();
        for passage in passages(parts) {
            runs.extend(runs_of(passage, &text, context)?);
        }
        let mut passed_over: Vec<_> = asides.into_iter().map(|part| part.quote).collect();
        let others = runs.extract_if(1.., |run| is_marked && !run.is_certain);
        passed_over.extend(others.map(|run| run.quote));
        runs.iter().try_for_each(|run| check_alone(run, &unread, context))?;
        let is_bare = is_bare && passed_over.is_empty();
        let notation = own.filter(|_| two_numbers.is_none());
        Ok(Self { runs, numeric, notation, two_numbers, read_in, is_marked, passed_over, is_bare })
    }

    /// Which part was taken for this run's answer, and which numbers were passed over.
    pub fn reading(&self, index: usize) -> Option<String> {
        const MOST_SHOWN: usize = 6;
        let ClaimedRun { lines: [first, last], quote, grid, .. } = &self.runs[index];
        let what = grid.map_or(format!("'{quote}'"), |_| "the picture".to_owned());
        let lines =
            if first == last { format!(" {first}") } else { format!("s {first} to {last}") };
        let mut sentences = format!("Read as the answer: {what} on line{lines}.");
        if index + 1 == self.runs.len() && !self.passed_over.is_empty() {
            let shown = self.passed_over[..self.passed_over.len().min(MOST_SHOWN)].join("', '");
            let more = if self.passed_over.len() > MOST_SHOWN { " and more" } else { "" };
            sentences.extend([" Passed over: '", &shown, "'", more, "."]);
        }
        Some(sentences).filter(|_| !self.is_bare)
    }
}

fn take(parts: &mut Vec<Part>, said: &Said) -> Vec<Part> {
    parts.extract_if(.., |part| part.said == *said).collect()
}

/// "None" and a bare count are answers only where nothing else is said. Many lines beside the count
/// of a placement may be a picture.
fn check_alone(run: &ClaimedRun, unread: &[Part], context: Context) -> Read<()> {
    let may_be_drawn = context.is_placement() && unread.len() + 1 >= context.sides().1.max(3);
    let is_worded = run.claim != Claim::Nothing && run.quote.contains(char::is_alphabetic);
    let is_unclear = |own: &Part| !run.is_certain && own.lines[0] == run.lines[0];
    let matters = |own: &&Part| own.is_certain || may_be_drawn || !is_worded || is_unclear(own);
    let complaint = match run.claim {
        Claim::Squares { .. } => return Ok(()),
        Claim::Count(_) if may_be_drawn => "may begin a picture; draw the pieces as K",
        _ => "is not understood and could be an error message; only squares can pass beside it",
    };
    let is_read = |own: &&Part| context.marker.is_none() || own.lines[0] <= run.lines[1];
    let unread = unread.iter().filter(is_read).find(matters);
    unread.map_or(Ok(()), |own| Err(UnreadAnswer::quoting(&own.quote, complaint)))
}

/// Where a square is one number, the first number is the count if it is the only one, or if it
/// stands on its own line and counts the others.
fn find_index_count(parts: &mut Vec<Part>, context: Context) {
    let is_alone = !parts.iter().skip(1).any(|part| part.has_answer() || part.number().is_some());
    let Some(part) = parts.first_mut() else { return };
    let (Said::List(list), Some(Written::Index(number @ 0..))) = (&mut part.said, part.spelling)
    else {
        return;
    };
    let is_count = match list.squares[..] {
        [(_, first), (gap, next), ref rest @ ..] => {
            let counts = number == rest.len() as i64 + i64::from(!context.is_path());
            counts && gap >= Gap::Line && !context.is_move(first, next)
        }
        _ if context.is_tour() && context.board.open_count() == 1 => false,
        _ => is_alone && list.squares[0].0 != Gap::Bracket && list.role != Role::Unknown,
    };
    if is_count {
        list.squares.remove(0);
        let empty = usize::from(list.squares.is_empty());
        let count = Part::new(Said::Count(number as usize), part.lines[0], &number.to_string());
        parts.splice(..empty, [count]);
    }
}

/// Settles which lists are answers. The others are passed over, or have to agree with the answer.
fn settle_lists(parts: &mut [Part], context: Context) {
    let answers = || parts.iter().filter(|part| part.has_answer());
    let is_long = answers().any(|part| !part.list().is_some_and(List::is_single));
    let heading = answers().find_map(|part| {
        let list = part.list().filter(|own| own.role == Role::Answer)?;
        Some(part.lines[0] - usize::from(list.is_below_label))
    });
    let (heading, count) = (heading.unwrap_or(0), answers().count());
    let has_size = parts.iter().any(Part::is_size);
    let is_denied = parts.iter().any(|part| part.said == Said::Nothing);

    let (mut is_late, mut search_line) = (false, 0);
    for at in 0..parts.len() {
        let (before, part, after) = (parts.get(at.wrapping_sub(1)), &parts[at], parts.get(at + 1));
        is_late &= part.said != Said::Title;
        let Some(list) = part.list() else {
            // `Visiting b3, distance 1`
            if part.number().is_some() && part.lines[0] == search_line {
                parts[at].said = Said::Aside;
            }
            continue;
        };
        let squares = list.all().filter_map(|own| context.square(own).ok());
        let open: Vec<_> = squares.filter(|&at| context.board.is_open(at)).collect();
        let is_zero = [before, after].iter().flatten().any(|own| own.number() == Some(0));
        let is_titled = before.is_some_and(|own| matches!(own.said, Said::Title | Said::End(_)));
        let has_other = count > usize::from(!list.is_aside());
        let stray = context.square(list.ends().0).map_or(Said::Aside, Said::Square);
        let said = match (list.role, list.is_single()) {
            (Role::Forbidden, _) if is_late && !open.is_empty() => stray,
            (Role::Forbidden, _) => Said::Avoided(open),
            (Role::Searched | Role::Example, true) if is_late => stray,
            (Role::Example, _) => Said::Aside,
            (Role::Searched, is_single) if has_other || is_denied => {
                search_line = if is_single { part.lines[0] } else { 0 };
                Said::Aside
            }
            (Role::Unknown, _) if open.is_empty() && (has_other || has_size) => Said::Aside,
            (Role::Unknown, true)
                if !is_zero && (has_other || has_size || !list.is_below_label) =>
            {
                stray
            }
            (_, true) if is_long && !is_zero && !is_titled => stray,
            (role, is_single) => {
                let is_unknown = (role == Role::Unknown && (has_other || is_single))
                    || (role != Role::Answer && part.lines[1] < heading);
                parts[at].is_certain &= role != Role::Searched && !is_unknown;
                is_late = true;
                continue;
            }
        };
        (parts[at].said, parts[at].is_certain) = (said, false);
    }
}
