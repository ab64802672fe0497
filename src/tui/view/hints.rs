//! The bottom line: the keys that matter now, as many as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Theme;
use super::text::put;
use crate::lesson::Panel;
use crate::puzzle::Puzzle;
use crate::tui::app::App;
use crate::tui::app::keymap::{Command, Seek};
use crate::tui::solution::Direction;

type Hint = (&'static [Command], &'static str);

pub fn draw(buffer: &mut Buffer, area: Rect, app: &App, panel: Option<&Panel>, theme: &Theme) {
    if app.overlay.is_some() {
        return;
    }
    let named = |(commands, does): Hint| {
        let keys: Vec<_> = commands
            .iter()
            .filter_map(|command| command.key())
            .map(|key| key.to_string())
            .collect();
        (keys.join("/"), does)
    };
    let last = [(&[Command::Help][..], "help"), (&[Command::Quit], "quit")].map(named);
    let columns = |(keys, does): &(String, &str)| keys.chars().count() + does.len() + 3;
    let mut room = usize::from(area.width + 1).saturating_sub(last.iter().map(columns).sum());
    let fitting = hints(app, panel).into_iter().map(named).take_while(|hint| {
        let fits = columns(hint) <= room;
        room = room.saturating_sub(columns(hint));
        fits
    });
    put(buffer, area, [line(fitting.chain(last), theme)]);
}

/// Keys, each with what it does.
pub fn line<'a>(
    hints: impl IntoIterator<Item = (String, &'a str)>,
    theme: &Theme,
) -> Line<'static> {
    let spans = |(keys, does)| {
        [
            Span::styled(format!(" {keys}"), theme.accent),
            Span::styled(format!(" {does} "), theme.muted),
        ]
    };
    hints.into_iter().flat_map(spans).collect()
}

fn hints(app: &App, panel: Option<&Panel>) -> Vec<Hint> {
    use Command as C;
    const ZOOM: Hint = (&[C::ZoomIn, C::ZoomOut], "zoom");
    const OPEN: Hint = (&[C::Menu], "open");
    const CHECK: Hint = (&[C::Check], "check");
    const STEP: Hint = (&[C::Trace], "step");
    const PUZZLE: Hint = (&[C::SwitchPuzzle], "puzzle");
    const ALGORITHM: Hint = (&[C::NextAlgorithm], "algorithm");
    const COMPARE: Hint = (&[C::Compare], "compare");
    const HIDE: Hint = (&[C::Back], "hide");
    const FORBID: Hint = (&[C::ToggleForbidden], "forbid");

    if let Some((playback, panel)) = app.playback().zip(panel) {
        let mut hints: Vec<Hint> = vec![
            (&[C::Play], if playback.is_playing() { "pause" } else { "play" }),
            (&[C::Seek(Seek::Forward), C::Seek(Seek::Backward)], "step"),
            (&[C::Seek(Seek::NextMilestone), C::Seek(Seek::PreviousMilestone)], panel.milestone),
            (&[C::Faster, C::Slower], "speed"),
            (&[C::Back], if playback.is_jumping() { "cancel" } else { "edit" }),
            (&[C::Seek(Seek::First), C::Seek(Seek::Last)], "ends"),
            (&[C::Follow], "follow"),
            ZOOM,
        ];
        if playback.is_race() {
            hints.insert(2, (&[C::NextAlgorithm, C::NextRival], "left/right"));
            hints.swap(3, 5);
        } else {
            hints.splice(5..5, [COMPARE, ALGORITHM]);
        }
        return hints;
    }
    let save = app.document.has_unsaved_edits().then_some::<Hint>((&[C::Save], "save"));
    let (first, later): (&[Hint], &[Hint]) = match (app.puzzle, app.is_live()) {
        (Puzzle::Path, true) => (
            &[
                (&[C::Browse(Direction::Next), C::Browse(Direction::Previous)], "paths"),
                (&[C::Numbers], "distances"),
                STEP,
            ],
            &[PUZZLE, HIDE, FORBID, ALGORITHM, CHECK, OPEN],
        ),
        (Puzzle::Placement, true) => (
            &[(&[C::Proof], "proof"), (&[C::Numbers], "codes"), STEP],
            &[PUZZLE, HIDE, FORBID, CHECK, OPEN],
        ),
        (_, false) => (
            &[(&[C::Solve], "solve"), STEP, PUZZLE],
            &[OPEN, ALGORITHM, CHECK, COMPARE, (&[C::Undo], "undo"), (&[C::New], "new"), ZOOM],
        ),
    };
    first.iter().copied().chain(save).chain(later.iter().copied()).collect()
}
