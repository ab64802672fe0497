//! What a clause states. Each kind of statement names the words that it may have, and any other
//! word makes it uncertain.

use super::part::Said;
use super::token::Token as T;
use super::tokens::{Span, Tokens, Words};

/// What is said, and whether for certain.
pub type Meaning = (Said, bool);

pub const NEGATIONS: &[T] = &[T::No, T::Not, T::Void, T::Impossible];
const SIZES: &[T] = &[T::Units, T::Unit, T::Length];
pub const PRAISE: &[T] = &[T::Best, T::Total, T::Valid, T::Closed];
const FAILURES: &[T] = &[T::Crash, T::GivesUp];
/// One of these makes a negation say that there is no answer.
const SUBJECTS: &[T] = &[T::Answer, T::Answers, T::Possible, T::Reach, T::Impossible];

/// What a clause says in words: "none", "closed", a failure, or something unknown.
pub fn statement(tokens: &Tokens, clause: Span) -> Option<Meaning> {
    let (words, last) = (tokens.words(clause.clone()), clause.end - 1);
    let (is_flag, is_heading) = (tokens.is_flag(last), tokens.at(last + 1) == T::Colon);
    let has = |test: fn(T) -> bool| tokens.find(clause.clone(), test).is_some();
    let negations = words.0.iter().filter(|own| own.is(NEGATIONS)).count();
    let is_setting = tokens.has(clause.clone(), &[T::Colon]);
    let is_denied = is_flag || (words.are_only(&[&[T::No], FAILURES]) && !words.has(SUBJECTS));
    // Unknown words are harmless where they speak of the piece or its squares, or label a count or
    // what follows.
    let is_harmless = (is_flag || has(T::is_square) || words.has(&[T::Piece, T::Forbidden]))
        || (tokens.context.is_placement() && words.has(SIZES) && !has(T::is_number))
        || (words.has(&[T::Units]) && tokens.before(last) == T::Colon)
        || (is_heading && tokens.at(last + 2) == T::Edge)
        || !(words.has(&[T::Unknown, T::Ask]) || (words.has(&[T::Measure]) && !has(T::is_value)));
    match (tokens.before(last), tokens.at(last), tokens.at(last + 1)) {
        _ if words.0.is_empty() => None,
        // A hole in a list, or what is left of a square.
        (T::Open | T::Comma, T::Void, T::Comma | T::Close) => Some((Said::Crash, true)),
        (T::Square(_), T::Unknown | T::Filler, T::Edge) if tokens.word(last).len() == 1 => {
            Some((Said::Crash, true))
        }
        // `errors: 0`, `no obstacles` and `no_path: false` say that all is well.
        (T::Colon, T::Number(0), _) => None,
        // `Timeout: 5 s` may be a setting.
        (_, T::Measure, _) if is_setting && words.has(&[T::GivesUp]) => Some((Said::Unread, false)),
        _ if negations == 1 && is_denied && words.has(&[T::Crash, T::GivesUp, T::Forbidden]) => {
            None
        }
        _ if negations > 1 && is_flag => None,
        _ if words.has(&[T::Not]) && words.has(&[T::Impossible]) => Some((Said::Unread, true)),
        // `Error: no path` is an answer.
        (_, T::Crash, T::Colon)
            if tokens.has(last + 2..last + 4, SUBJECTS)
                && tokens.has(last + 2..last + 4, NEGATIONS) =>
        {
            None
        }
        _ if words.has(&[T::Crash]) => Some((Said::Crash, true)),
        _ if words.has(&[T::GivesUp]) => Some((Said::GivesUp, false)),
        _ if negations > 0 && !words.has(&[T::Other]) => denial(tokens, clause, &words),
        _ if words.has(&[T::Closed]) && !words.has(&[T::Searched, T::Answers, T::Other]) => {
            Some((Said::Closed, is_heading || words.are_only(&[SIZES, PRAISE, &[T::Measure]])))
        }
        _ => (!is_harmless).then_some((Said::Unread, false)),
    }
}

fn denial(tokens: &Tokens, clause: Span, words: &Words) -> Option<Meaning> {
    let is_flag = tokens.is_flag(clause.end - 1);
    let is_value = is_flag || words.has(&[T::Void, T::Impossible]);
    // `not` and a noun may say anything of it: `The path is not unique`.
    let is_absent = is_value || words.has(&[T::No, T::Found, T::Possible, T::Reach]);
    let is_none = words.has(SUBJECTS)
        || (is_value && words.has(&[T::Units, T::Length, T::Found]))
        || matches!(words.0[..], [T::No] | [T::Void, T::Found])
        || (words.0 == [T::Void] && tokens.source(clause.clone()).contains('['));
    let units = if is_value || words.has(&[T::Answer, T::Reach]) { SIZES } else { &[T::Length] };
    // A number is a limit, unless it is about the board or is the time that a path search took.
    let is_timed = tokens.context.is_path() && tokens.has(clause.clone(), &[T::Fraction]);
    let is_board = words.has(&[T::Size, T::Board, T::Forbidden]);
    let has_limit = tokens.find(clause, T::is_number).is_some() && !is_board && !is_timed;
    let units = if is_timed { &[T::Measure] } else { units };
    let is_known = words.are_only(&[NEGATIONS, SUBJECTS, PRAISE, units]) && is_absent && !has_limit;
    let is_plain = !words.has(&[T::Unknown]) || words.0.starts_with(&[T::No, T::Answer]);
    let is_void = words.0.iter().all(|own| own.is(&[T::Void, T::No, T::Best, T::Total, T::Filler]));
    match () {
        // There may yet be an open tour.
        () if words.has(&[T::Closed]) => (is_known && !is_flag).then_some((Said::Void, true)),
        () if is_none && is_known => Some((Said::Nothing, true)),
        () if is_known && words.has(&[T::Valid]) => Some((Said::GivesUp, false)),
        () if is_value && is_void => Some((Said::Void, true)),
        () if is_flag => None,
        () if is_none && is_plain && !has_limit => Some((Said::Nothing, false)),
        () => Some((Said::Unread, true)),
    }
}

/// What a number is. Its noun or its label says what it counts, and the rest of its clause whether
/// that is certain. A [`Said::Number`] is certain if it is bare, as in `2` or `a1 to d4: 2`.
pub fn number_meaning(tokens: &Tokens, number: Span) -> Meaning {
    let (start, context) = (number.start, tokens.context);
    let value = if let T::Number(value) = tokens.at(start) { value as usize } else { 0 };
    let (before, after) = (tokens.before(start), tokens.at(number.end));
    let clause = tokens.clause(start).start..tokens.clause(number.end - 1).end;
    let (noun, label) =
        (noun_of(tokens, number.end..clause.end, value), label_of(tokens, clause.start..start));
    // `avoiding c2` is about a square, and the word after another number is that number's.
    let is_ours = |at: &usize| {
        (tokens.at(*at) != T::Forbidden || !tokens.at(at + 1).is_square())
            && (*at == number.end || !tokens.before(*at).is_number())
    };
    let (has_noun, all) = (noun.is_some(), tokens.words(clause.clone().filter(is_ours)));
    let own = tokens.words(noun.unwrap_or(label.clone()).filter(is_ours));
    let is_known = all.are_only(&[SIZES, PRAISE, &[T::Possible, T::After, T::Then]]);
    // `Legal moves: 8` are those of one square.
    let is_choice = own.has(&[T::Possible]) || (own.has(&[T::Valid]) && !has_noun);
    let is_refuted = (all.has(NEGATIONS) || all.has(&[T::Other, T::Example, T::GivesUp]))
        || (all.has(&[T::After]) && all.has(&[T::Unknown]))
        || is_bound(tokens, &number);
    let (width, height) = context.sides();
    let is_side = [width, height, width * height].contains(&value) && !has_noun;
    let counts_answers = own.has(&[T::Answers]) || (has_noun && own.has(&[T::Answer]));
    let is_numbered = after == T::Colon || tokens.text_before(start).ends_with('#');
    let is_name = before.is(&[T::Title, T::Board])
        || (before == T::Answer && (is_numbered || context.is_tour()));
    let is_aside = (counts_answers || before == T::Searched || (is_name && !has_noun))
        || (is_side
            && tokens.has(start.saturating_sub(2)..start, &[T::Size])
            && !own.has(&[T::Answer]))
        || (is_choice && !context.is_placement() && own.has(&[T::Units]) && !own.has(&[T::Best]))
        || own.has(&[T::Searched, T::Example, T::Forbidden, T::Crash, T::GivesUp])
        || (own.has(&[T::Measure, T::Impossible]) && !own.has(SIZES));
    let is_bare = (own.0.iter().all(|own| *own == T::Title)
        || tokens.find(label, T::is_square).is_some())
        || (before == T::Colon && own.has(&[T::Answer, T::Piece, T::End, T::To]));
    let is_last = tokens.at(number.end + usize::from(after == T::Stop)) == T::Edge;
    match () {
        () if before == T::Unit && after != T::Units => (Said::Number(value), false),
        () if counts_answers && own.has(&[T::Best]) && context.is_path() => {
            // A program that has found some paths does not say that there are no more.
            let is_all = !tokens.word(clause.start).eq_ignore_ascii_case("found");
            (Said::Paths(tokens.source(number).replace(',', ""), is_all), true)
        }
        () if is_side && before == T::Prompt => (Said::Typed(value), false),
        () if is_aside => (Said::Aside, true),
        () if is_refuted => (Said::Number(value), false),
        () if own.has(&[T::Units, T::Unit]) => (Said::Count(value), is_known),
        // `Needs 2 squares` is no path's length.
        () if own.has(&[T::Length]) => {
            (Said::Length(value), is_known && (!has_noun || context.is_tour()))
        }
        () if own.has(&[T::Best]) && is_known && !after.is_square() => (Said::Count(value), true),
        () if own.has(&[T::Size]) => (Said::Length(value), is_known && own.has(&[T::Answer])),
        () if own.has(&[T::Board]) => (Said::Aside, true),
        () => (Said::Number(value), is_known && ((is_bare && is_last) || own.has(&[T::Total]))),
    }
}

/// `>2`, `<= 2` or `2+`. An arrow or a prompt may end in `>` too.
fn is_bound(tokens: &Tokens, number: &Span) -> bool {
    let before = tokens.text_before(number.start);
    tokens.text[tokens.all[number.end - 1].bytes.end..].starts_with('+')
        || before.trim_end_matches([' ', '=']).ends_with(['<', '≤', '≥', '~', '≈'])
        || before.trim_end_matches(' ').ends_with(">=")
        || before.strip_suffix('>').is_some_and(|rest| !rest.ends_with(['-', '=']))
}

/// The `moves`, `legal knight moves` or `squares visited` that `rest` begins with.
fn noun_of(tokens: &Tokens, rest: Span, value: usize) -> Option<Span> {
    let is_adjective =
        |own: T| own.is_idle() || own.is(PRAISE) || own.is(&[T::Possible, T::Unknown]);
    let at = rest.clone().take(3).find(|&at| !is_adjective(tokens.at(at)))?;
    let is_noun = match tokens.at(at) {
        T::Answer => value == 1,
        T::Measure | T::Searched | T::Forbidden => at <= rest.start + 1,
        token => token.is(SIZES) || token == T::Answers,
    };
    is_noun.then(|| rest.start..at + 1 + usize::from(tokens.at(at + 1) == T::Searched))
}

/// What is left of `before` after an earlier number, unless that is a size or an end.
fn label_of(tokens: &Tokens, before: Span) -> Span {
    let is_named = |at: usize| tokens.has(at.saturating_sub(2)..at, &[T::Size, T::Start, T::To]);
    let earlier = before.clone().rfind(|&at| tokens.at(at).is_number() && !is_named(at));
    earlier.map_or(before.start, |at| at + 1)..before.end
}
