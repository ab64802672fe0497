//! What a function's name and parameters tell, and the calls that it may expect.

use std::fs;

use crate::judge::run::shell_line;
use crate::judge::source::{Function, Language};
use crate::judge::template::CommandTemplate;
use crate::notation::Notation;
use crate::puzzle::Puzzle;

/// In a loader's call, an argument of the constructor.
const HOLE: &str = "{}";
const START: [&str; 5] = ["start", "from", "src", "source", "origin"];

fn lowercase(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

/// Whether its first two parameters are the numbers of one square.
fn takes_a_square(function: &Function) -> bool {
    let first: Vec<_> = function.parameters.iter().take(2).map(|own| lowercase(own)).collect();
    ["x y", "row col", "row column", "r c", "i j"].contains(&&*first.join(" "))
}

fn makes_squares(function: &Function) -> bool {
    function.name.starts_with(char::is_uppercase)
        && takes_a_square(function)
        && function.required <= 2
}

/// Whether it is a method of an object that the call makes.
pub fn makes_its_object(function: &Function) -> bool {
    function.call.contains('(') || function.call.contains(".new.")
}

pub fn mentions_knight(function: &Function) -> bool {
    lowercase(&function.name).contains("knight")
}

/// Whether it has the usual name, and needs nothing but the case.
pub fn is_named(function: &Function, puzzle: Puzzle) -> bool {
    let name = lowercase(&function.name).replace("knights", "knight");
    let names: &[_] = match puzzle {
        Puzzle::Path => &["knightmoves", "knighttravails", "knighttravail"],
        Puzzle::Tour => &["knighttour"],
        Puzzle::Placement => &["maxknight", "mostknight"],
    };
    // `knightMoves(x, y)` lists the moves from one square.
    let lists_moves = function.parameters.len() < 4 && takes_a_square(function);
    let needs_board = function.parameters.iter().any(|own| lowercase(own) == "board");
    names.contains(&&*name)
        && !function.call.contains(HOLE)
        && (puzzle != Puzzle::Path || !(lists_moves || needs_board))
}

/// Whether a function that gives no answer is still likely to be meant for it.
pub fn is_about(function: &Function, puzzle: Puzzle) -> bool {
    let (name, parameters) = (lowercase(&function.name), lowercase(&function.parameters.join(" ")));
    let words = ["solve", "solution", "search", "shortest", "bfs", "tour", "travail"];
    is_named(function, puzzle)
        || (mentions_knight(function) && !takes_a_square(function))
        || words.iter().any(|word| name.contains(word))
        || (puzzle == Puzzle::Path && START.iter().any(|own| parameters.contains(own)))
}

pub fn takes_only_the_case(function: &Function, puzzle: Puzzle) -> bool {
    is_named(function, puzzle)
        || (!function.call.contains(HOLE) && (puzzle != Puzzle::Path || function.required != 3))
}

/// The arguments that a function may take. The likeliest come first.
fn arguments(puzzle: Puzzle) -> &'static [&'static [&'static str]] {
    match puzzle {
        Puzzle::Path => &[
            &["{from}", "{to}"],
            &["{x1}", "{y1}", "{x2}", "{y2}"],
            &["{from}", "{to}", "{size}"],
            &["{size}", "{from}", "{to}"],
            &["{from}", "{from}", "{to}"],
        ],
        Puzzle::Tour => &[
            &["{size}", "{x1}", "{y1}"],
            &["{x1}", "{y1}", "{size}"],
            &["{size}", "{from}"],
            &["{x1}", "{y1}"],
            &["{size}"],
            &["{from}"],
        ],
        Puzzle::Placement => &[&["{size}"]],
    }
}

/// The call, with the first arguments given to its constructor if that needs any.
pub fn written(function: &Function, arguments: &[impl AsRef<str>]) -> String {
    let mut arguments = arguments.iter().map(AsRef::as_ref);
    let mut pieces = function.call.split(HOLE);
    let head = pieces.next().unwrap_or_default().to_owned();
    let head = pieces.fold(head, |head, piece| head + arguments.next().unwrap_or_default() + piece);
    format!("{head}({})", arguments.collect::<Vec<_>>().join(", "))
}

/// For the user to complete: a parameter that is not for the case keeps its name. A function without
/// one is not shown, as that call is among those that have failed.
pub fn advice(functions: &[&Function], puzzle: Puzzle) -> String {
    let usual = arguments(puzzle)[0];
    let Some(function) = functions.iter().find(|own| own.required > usual.len()) else {
        return format!("Say how to call it with --call, using {} for the case", usual.join(", "));
    };
    let names = function.parameters.iter().take(function.required).map(String::as_str);
    let call = written(function, &with_case(names.collect(), function, usual));
    format!("Say how to call it, as in {}", shell_line(["--call", &call]))
}

/// The `case` takes the place of the arguments that seem to be for it.
fn with_case<'a>(mut all: Vec<&'a str>, function: &Function, case: &[&'a str]) -> Vec<&'a str> {
    let is_start = |name: &String| START.iter().any(|own| lowercase(name).starts_with(own));
    let last = all.len().saturating_sub(case.len());
    let at = function.parameters.iter().position(is_start).unwrap_or(last).min(last);
    all.splice(at..all.len().min(at + case.len()), case.iter().copied());
    all
}

/// The arguments of the file's last call of it, such as `board, start, end`, if they are plain.
fn example<'a>(function: &Function, text: &'a str) -> Option<Vec<&'a str>> {
    let (_, rest) = text.rsplit_once(&format!("{}(", function.name))?;
    let mut depth = 0;
    let is_comma = |letter| {
        depth += i32::from("[{".contains(letter)) - i32::from("]}".contains(letter));
        letter == ',' && depth == 0
    };
    let arguments = rest.split_once(')')?.0.split(is_comma).map(str::trim);
    let arguments: Vec<_> = arguments.filter(|own| !own.is_empty()).collect();
    let is_plain = arguments.iter().all(|own| !own.contains('('));
    (is_plain && arguments.len() == function.required).then_some(arguments)
}

/// `all` are the functions of its file.
pub fn calls(
    function: &Function,
    all: &[Function],
    given: &CommandTemplate,
) -> Vec<CommandTemplate> {
    let holes = function.call.matches(HOLE).count();
    // A square's methods are many, and none is a search.
    if makes_squares(function)
        || (holes >= 2 && function.required == holes && takes_a_square(function))
    {
        return Vec::new();
    }
    // Parameters after the ends that have defaults hold the state of a recursion.
    let has_ends = given.puzzle == Puzzle::Path && function.required >= 2;
    let takes =
        function.required..=if has_ends { function.required } else { function.parameters.len() };
    let lists = arguments(given.puzzle).iter().filter(|list| takes.contains(&list.len()));
    // Only a constructor is told the start beforehand.
    let lists = lists.filter(|list| holes == 1 || !list.starts_with(&["{from}", "{from}"]));
    let text = given.source.as_ref().and_then(|own| fs::read_to_string(&own.file).ok());
    let text = text.unwrap_or_default();
    let example = example(function, &text).filter(|_| has_ends && function.required > 2);
    let example = example.map(|all| with_case(all, function, arguments(Puzzle::Path)[0]));
    let spellings = spellings(all, given, text.contains(&format!("{}([", function.name)));
    let mut calls = Vec::new();
    for list in lists.copied().chain(example.as_deref()) {
        let count = if list.contains(&"{from}") { spellings.len() } else { 1 };
        for (square, notation) in &spellings[..count] {
            let [from, to] = [("{from}", "1}"), ("{to}", "2}")]
                .map(|(end, number)| square.replace("{square}", end).replace("N}", number));
            let argument = |&own| match own {
                "{from}" => &*from,
                "{to}" => &*to,
                other => other,
            };
            let call = Some(written(function, &list.iter().map(argument).collect::<Vec<_>>()));
            calls.push(CommandTemplate { call, notation: *notation, ..given.clone() });
        }
    }
    calls
}

/// How a square may be written, with `N` for the number of the end.
fn spellings(
    all: &[Function],
    given: &CommandTemplate,
    is_given_lists: bool,
) -> Vec<(String, Notation)> {
    let literals: &[_] = match given.source.as_ref().map(|own| own.language) {
        // Its lists and tuples are never equal.
        Some(Language::Python) if is_given_lists => &["{square}", "({xN}, {yN})"],
        Some(Language::Python) => &["({xN}, {yN})", "{square}"],
        Some(Language::JavaScript) => {
            &["{square}", "{x: {xN}, y: {yN}}", "{row: {xN}, col: {yN}}", "\"[{xN},{yN}]\""]
        }
        _ => &["{square}"],
    };
    let objects = all.iter().filter(|own| makes_squares(own)).take(2);
    let objects = objects.map(|own| written(own, &["{xN}", "{yN}"]));
    let literals = literals.iter().chain(&["\"{xN},{yN}\""]).map(|&own| own.to_owned());
    let mut found: Vec<_> = literals.chain(objects).map(|own| (own, given.notation)).collect();
    if given.notation == Notation::Xy {
        found.push(("{square}".to_owned(), Notation::Chess));
    }
    found
}
