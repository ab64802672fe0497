//! A run as lines of JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::error::ExportError;
use super::run_range::RunPlayer;
use crate::lesson::Lane;
use crate::notation::{JsonSquare, Namer};

#[derive(Serialize)]
struct StepJson<'a> {
    step: u64,
    /// Only a race needs it.
    #[serde(skip_serializing_if = "Option::is_none")]
    algorithm: Option<&'a str>,
    square: Option<JsonSquare>,
    added: Vec<JsonSquare>,
    says: String,
    /// Only the first wrong step of a recorded run has it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    fault: bool,
}

/// Step 0 does nothing, so it has no line.
pub fn write(player: &mut RunPlayer, namer: Namer, out: &mut dyn Write) -> Result<(), ExportError> {
    player.go_to(player.steps.first.saturating_sub(1))?;
    let named = |square| JsonSquare(square, namer);
    while !player.is_done() {
        let had_finished: Vec<_> = player.timeline.lanes().iter().map(Lane::is_finished).collect();
        let step = player.timeline.step() + 1;
        player.go_to(step)?;
        let lanes = player.timeline.lanes();
        for (lane, _) in lanes.iter().zip(had_finished).filter(|(_, had_finished)| !had_finished) {
            let line = StepJson {
                step,
                algorithm: (lanes.len() > 1).then_some(&lane.name),
                square: lane.lesson().focus().map(named),
                added: lane.lesson().added().into_iter().map(named).collect(),
                says: lane.lesson().caption(namer).text,
                fault: lane.lesson().fault_step() == Some(step),
            };
            serde_json::to_writer(&mut *out, &line).map_err(io::Error::from)?;
            writeln!(out)?;
        }
    }
    Ok(())
}
