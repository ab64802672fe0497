//! The boards that are embedded in the program.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BuiltIn {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(BuiltIn { name: $name, text: include_str!(concat!("../../boards/", $name, ".txt")) }),*]
    };
}

impl BuiltIn {
    /// In the order of a course: paths and then placements, simple before hard.
    pub const ALL: &[Self] = embed![
        "classic",
        "next-door",
        "hurdle",
        "detour",
        "walled-in",
        "lure",
        "rectangle",
        "labyrinth",
        "maze",
        "four-by-four",
        "five-by-five",
        "two-colours",
        "chains",
        "camels",
    ];

    pub const CLASSIC: Self = Self::ALL[0];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|board| board.name.eq_ignore_ascii_case(name))
    }
}
