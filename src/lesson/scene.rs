//! What is drawn on the board: by a lesson, or by a finished answer.

use crate::board::Square;
use crate::notation::Namer;
use crate::text::counted;

/// A chain of parents can be millions long, and a frame has no time to walk it.
pub const MOST_LINKS: usize = 4096;

/// What a square is to the search. The view gives each role a look and a character.
///
/// Where one pixel stands for many squares, it shows the role that comes last here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Forbidden,
    Open,
    Attacked,
    RuledOut,
    Paired,
    Done,
    /// Done by the search that grows from the end, or tried by a chain that failed.
    FarDone,
    Waiting,
    FarWaiting,
    Chain,
    /// Queued or paired by the last step.
    Fresh,
    Knight,
    Route,
    Meeting,
    Deciding,
    Current,
    /// The place where a checked answer goes wrong.
    Fault,
}

impl Role {
    #[rustfmt::skip]
    pub const ALL: [Self; 17] = [
        Self::Forbidden, Self::Open, Self::Attacked, Self::RuledOut, Self::Paired, Self::Done,
        Self::FarDone, Self::Waiting, Self::FarWaiting, Self::Chain, Self::Fresh, Self::Knight,
        Self::Route, Self::Meeting, Self::Deciding, Self::Current, Self::Fault,
    ];

    /// Whether it is part of the answer or of the last step.
    pub fn stands_out(self) -> bool {
        self >= Self::Fresh
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub role: Role,
    /// A distance, a move's number or a pair's.
    pub number: Option<u32>,
}

impl Cell {
    pub fn numbered(role: Role, number: u32) -> Self {
        Self { role, number: Some(number) }
    }
}

impl From<Role> for Cell {
    fn from(role: Role) -> Self {
        Self { role, number: None }
    }
}

pub type Legend = &'static [(Role, &'static str)];

pub type Highlight = (Square, Role);

pub trait Scene {
    /// An open square.
    fn cell(&self, at: Square) -> Cell;

    fn forbidden_cell(&self, _at: Square) -> Cell {
        Role::Forbidden.into()
    }

    fn legend(&self) -> Legend;

    /// The squares that `at` depends on: its parents, its attackers or its partner.
    fn links(&self, at: Square) -> Vec<Square>;

    /// What the legend calls those squares.
    fn link_name(&self) -> &'static str;

    /// What the search knows of `at`, in a few words.
    fn inspect(&self, at: Square, namer: Namer) -> String;

    /// Thin features that must survive zooming out.
    fn highlights(&self) -> Vec<Highlight> {
        Vec::new()
    }
}

/// An even sample of `items` that is small enough to draw in every frame.
pub fn thinned<T>(items: impl ExactSizeIterator<Item = T>) -> impl Iterator<Item = T> {
    const MOST: usize = 30_000;
    let gap = items.len() / MOST + 1;
    items.step_by(gap)
}

/// `3 moves from the start`, and below it `f3 ← d2 ← b3 ← a1`, cut short if it is long.
pub fn chain_note(at: Square, moves: u32, root: &str, parents: &[Square], namer: Namer) -> String {
    const SHOWN: usize = 8;
    if moves == 0 {
        return format!("0 moves: the {root}");
    }
    let chain = namer.join([at].into_iter().chain(parents.iter().copied().take(SHOWN)), " ← ");
    let more = if parents.len() > SHOWN { " ← …" } else { "" };
    format!("{} from the {root}\n{chain}{more}", counted(moves, "move"))
}

pub fn attackers_note(attackers: &[Square], namer: Namer) -> String {
    match attackers {
        [] => "no knight attacks it".to_owned(),
        _ => format!("attacked by {}", namer.join(attackers.iter().copied(), " ")),
    }
}
