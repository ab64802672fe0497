//! The text in a square. Every role has characters of its own, so none is told by colour alone.

use crate::lesson::{Cell, Role};

/// The one character for a role, where there is room for no more.
fn symbol(role: Role) -> &'static str {
    match role {
        Role::Forbidden => "#",
        Role::Open => ".",
        Role::Attacked => "x",
        Role::RuledOut => "-",
        Role::Paired => "=",
        Role::Done => "o",
        Role::FarDone => "'",
        Role::Waiting => "(",
        Role::FarWaiting => "{",
        Role::Chain => "~",
        Role::Fresh => "+",
        Role::Knight | Role::Current => "♞",
        Role::Route => "*",
        Role::Meeting => "&",
        Role::Deciding => "?",
        Role::Fault => "!",
    }
}

/// In an overview without colour, a patch that has some forbidden squares.
pub const PARTLY_FORBIDDEN: &str = ":";

/// The character for a role in an overview, where a row of knights would overlap.
pub fn pixel(role: Role) -> &'static str {
    if matches!(role, Role::Knight | Role::Current) { "N" } else { symbol(role) }
}

/// The fullest text for a square that fits in `width` characters. `core` is its number or mark.
pub fn label(role: Role, core: Option<&str>, width: usize) -> String {
    let symbol = symbol(role);
    let choices = match (role, core) {
        (Role::Forbidden, _) => vec!["#".repeat(width.clamp(1, 3))],
        (Role::Waiting, Some(core)) => {
            vec![format!("({core})"), format!("({core}"), "()".to_owned()]
        }
        (Role::FarWaiting, Some(core)) => {
            vec![format!("{{{core}}}"), format!("{{{core}"), "{}".to_owned()]
        }
        (Role::Open | Role::Done | Role::Paired, Some(core)) => vec![core.to_owned()],
        (Role::FarDone, Some(core)) => vec![format!("{core}'")],
        // Fonts draw the knight wider than its cell, so a space always follows it.
        (Role::Route, Some(core)) => vec![format!("♞ {core}"), format!("*{core}"), core.to_owned()],
        (Role::Knight, Some(core)) => vec![format!("♞ {core}")],
        (Role::Chain | Role::Fresh | Role::Meeting | Role::Fault, Some(core)) => {
            vec![format!("{symbol}{core}")]
        }
        _ => vec![],
    };
    choices
        .into_iter()
        .find(|text| text.chars().count() <= width)
        .unwrap_or_else(|| symbol.to_owned())
}

/// The text of a square that may carry the start or end mark.
pub fn marked_label(cell: Cell, mark: Option<&str>, width: usize) -> String {
    let number = cell.number.map(|number| number.to_string());
    let Some(mark) = mark else { return label(cell.role, number.as_deref(), width) };
    let text = match (cell.role, number) {
        (Role::Current, _) => format!("♞ {mark}"),
        (Role::Route | Role::Done, Some(number)) if number != "0" => format!("{mark}:{number}"),
        (Role::Route, _) => mark.to_owned(),
        (role, _) => label(role, Some(mark), usize::MAX),
    };
    if text.chars().count() <= width { text } else { mark.to_owned() }
}

/// The exhaustive search's own code for a square.
pub fn code(role: Role) -> &'static str {
    match role {
        Role::Forbidden | Role::RuledOut => "-1",
        Role::Knight => "1",
        Role::Attacked => "2",
        _ => "0",
    }
}
