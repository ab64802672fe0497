//! Commands that can be pasted into a POSIX shell.

use std::ffi::OsStr;

use crate::text::printable;

/// One line, with nothing in it that a terminal would obey.
pub fn shell_line(words: impl IntoIterator<Item: AsRef<OsStr>>) -> String {
    words.into_iter().map(|word| quoted(word.as_ref())).collect::<Vec<_>>().join(" ")
}

fn quoted(word: &OsStr) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ",./-_".contains(c);
    let text = word.to_str().filter(|&text| printable(text) == text);
    match text.and_then(|text| Some((text, shlex::try_quote(text).ok()?))) {
        Some((text, _)) if !text.is_empty() && text.chars().all(is_plain) => text.to_owned(),
        Some((_, quoted)) => quoted.into_owned(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_only_if_they_must_be() {
        assert_eq!(
            shell_line(["./a.out", "3,3", "[3,3]", "", "$(x)"]),
            "./a.out 3,3 '[3,3]' '' '$(x)'"
        );
        assert_eq!(shell_line(["it's\n\u{1b}[2J"]), r"$'it\'s\n\x1b[2J'");
    }
}
