//! The boards that are embedded in the program.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BuiltIn {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! embed {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(BuiltIn { name: $name, text: include_str!(concat!("../../", $folder, "/", $name, ".txt")) }),*]
    };
}

impl BuiltIn {
    /// In the order of a course: paths and then placements, simple before hard.
    pub const ALL: &[Self] = embed!["boards":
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

    /// From a first minute to hard. Progress is kept by name, so a name stays for good.
    pub const CHALLENGES: &[Self] = embed!["challenges":
        "first-hops",
        "nine-squares",
        "so-near",
        "temptation",
        "two-rows",
        "way-through",
        "mixed-company",
        "needle",
        "caravan",
        "zebra-crossing",
        "pilgrimage",
        "crowded-house",
        "giraffe-maze",
    ];

    pub const CLASSIC: Self = Self::ALL[0];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .chain(Self::CHALLENGES)
            .copied()
            .find(|board| board.name.eq_ignore_ascii_case(name))
    }
}
