use crate::board::Board;
use crate::format::single::ReadOptions;
use crate::format::{BoardFile, Format, Ones, ReadError};

pub const WRITTEN: [Format; 5] = [
    Format::List,
    Format::Grid,
    Format::Contest,
    Format::Matrix(Ones::Open),
    Format::Matrix(Ones::Forbidden),
];

pub fn written(file: &BoardFile, format: Format) -> String {
    let mut bytes = Vec::new();
    file.write(format, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Detects the format, as a user would, unless it is a matrix.
pub fn read_back(bytes: &[u8], format: Format) -> Result<BoardFile, String> {
    let named = matches!(format, Format::Matrix(_)).then_some(format);
    BoardFile::parse(bytes, named).map(|parsed| parsed.file).map_err(|error| told(&error))
}

pub fn refusal(text: &str) -> String {
    BoardFile::read(text.as_bytes()).map_err(|error| told(&error)).expect_err(text)
}

/// `flags` is empty, `ones open`, `ones forbidden`, or what follows `--symbols`.
pub fn options(flags: &str) -> ReadOptions {
    match flags {
        "" => ReadOptions::default(),
        "ones open" => ReadOptions { format: Some(Format::Matrix(Ones::Open)), symbols: None },
        "ones forbidden" => {
            ReadOptions { format: Some(Format::Matrix(Ones::Forbidden)), symbols: None }
        }
        _ => ReadOptions { format: None, symbols: Some(flags.parse().unwrap()) },
    }
}

/// The board as a grid on one line, such as `.#E/S..`.
pub fn shown(board: &Board) -> String {
    written(&BoardFile::new(board.clone()), Format::Grid).trim_end().replace('\n', "/")
}

/// The board as [`shown`], or the error.
pub fn outcome(text: &str, flags: &str) -> Result<String, String> {
    let parsed = BoardFile::parse_with(text.as_bytes(), &options(flags));
    parsed.map(|parsed| shown(parsed.file.board())).map_err(|error| told(&error))
}

/// As a command words it. Every error that a test sees is also held to naming no flag by itself.
pub fn told(error: &ReadError) -> String {
    let (plain, in_file) = (format!("{error} {error:?}"), error.in_file("line"));
    let flags = ["--batch", "--format", "--notation", "--ones", "--symbols"];
    assert!(!flags.iter().any(|flag| plain.contains(flag)), "{plain}");
    if error.line().is_some() {
        in_file.replacen(':', " ", 1)
    } else {
        in_file["line: ".len()..].to_owned()
    }
}

/// Fails with every text that gives another board.
pub fn assert_read(expected: &str, flags: &str, texts: &[&str]) {
    let outcomes = texts.iter().map(|text| (text, outcome(text, flags)));
    let wrong: Vec<_> = outcomes.filter(|(_, read)| read.as_deref() != Ok(expected)).collect();
    assert!(wrong.is_empty(), "not {expected}: {wrong:#?}");
}

/// Fails with every text that is read, or refused without the words beside it.
pub fn assert_refused(flags: &str, cases: &[(&str, &str)]) {
    let outcomes = cases.iter().map(|(text, cause)| (text, cause, outcome(text, flags)));
    let wrong: Vec<_> = outcomes
        .filter(|(_, cause, read)| !read.as_ref().is_err_and(|error| error.contains(*cause)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
