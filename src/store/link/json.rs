//! Version 1 of a link. It is stored data, so no field changes its name or its meaning.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LinkJson {
    pub board: Option<BoardJson>,
    pub set: Vec<BoardJson>,
    /// The algorithm, and in a race its rival.
    pub methods: Vec<MethodJson>,
    pub view: ViewJson,
    pub notation: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardJson {
    pub name: Option<String>,
    /// A grid file, with its `puzzle:` line.
    pub text: String,
}

/// The names are those of the flags.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct MethodJson {
    pub algorithm: String,
    /// Columns right and ranks up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_order: Option<Vec<(i32, i32)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heuristic: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub try_first: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ViewJson {
    Board,
    Answer,
    Play,
    Step(u64),
}
