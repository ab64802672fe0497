//! A run as a trace table: what each step took and queued, and the queue after it.

use std::io::{self, Write};

use super::error::ExportError;
use super::run_range::RunPlayer;
use crate::notation::Namer;
use crate::scene::Chips;
use crate::text::printable;

pub type Row = [String; 4];

/// From the player's step on. Walking back along a path is no part of the search, and has no rows.
pub fn each_row(
    player: &mut RunPlayer,
    namer: Namer,
    mut take: impl FnMut(Row) -> Result<(), ExportError>,
) -> Result<(), ExportError> {
    loop {
        let (step, [lane]) = (player.timeline.step(), player.timeline.lanes()) else {
            return Err(ExportError::Race);
        };
        let lesson = lane.lesson();
        let Some(queues) = lesson.queues(namer) else { return Ok(()) };
        let taken = namer.join(lesson.focus().filter(|_| step > 0), " ");
        let queues: Vec<_> = queues.iter().map(Chips::in_words).collect();
        take([step.to_string(), taken, namer.join(lesson.added(), " "), queues.join(" | ")])?;
        if player.is_done() {
            return Ok(());
        }
        player.go_to(step + 1)?;
    }
}

/// Step 0 does nothing, so it has no row.
pub fn write(player: &mut RunPlayer, namer: Namer, out: &mut dyn Write) -> Result<(), ExportError> {
    writeln!(out, "step,taken,queued,queue")?;
    each_row(player, namer, |row| {
        // By way of memory, as the writer's own error would hide that a pipe was closed.
        let mut line = csv::Writer::from_writer(Vec::new());
        if row[0] != "0" {
            line.write_record(row.map(|text| spreadsheet_cell(&text))).map_err(io::Error::from)?;
        }
        Ok(out.write_all(&line.into_inner().map_err(csv::IntoInnerError::into_error)?)?)
    })
}

/// A spreadsheet would run a cell that begins like a formula, and in many countries `;` begins a cell.
pub fn spreadsheet_cell(text: &str) -> String {
    let as_text = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        // To an accountant `(1,2)` is a negative number.
        let is_number = part.starts_with('(') && part.ends_with(')') && !part.contains(' ');
        format!("{}{part}", if is_formula || is_number { "'" } else { "" })
    };
    printable(text).split(';').map(as_text).collect::<Vec<_>>().join(";")
}
