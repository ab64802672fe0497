//! Moving about the board and changing it.

use super::App;
use super::document::{Edit, Marks};
use crate::board::Square;
use crate::puzzle::Puzzle;

impl App {
    /// The one way to change the board. It ends a run and replaces every derived answer.
    pub(super) fn edit(&mut self, edit: Edit) -> bool {
        // The run lets go of the board first, so that the board need not be copied.
        self.end_run();
        let has_changed = self.document.edit(edit);
        if has_changed {
            self.refresh_answer();
        }
        has_changed
    }

    pub(super) fn toggle_forbidden(&mut self) {
        self.edit(Edit::Toggle(self.cursor));
    }

    pub(super) fn toggle_mark(&mut self, is_start: bool) {
        let Marks { start, end } = self.document.marks();
        let toggled = |mark| Some(self.cursor).filter(|_| mark != Some(self.cursor));
        let marks = if is_start {
            Marks { start: toggled(start), end }
        } else {
            Marks { start, end: toggled(end) }
        };
        self.edit(Edit::Mark(marks));
        if self.puzzle == Puzzle::Placement {
            self.inform("Marks play no part in a placement; Tab switches to the path.");
        }
    }

    pub(super) fn undo(&mut self) {
        if !self.edit(Edit::Undo) {
            self.inform("There is nothing to undo; x, s and e edit the board.");
        }
    }

    pub(super) fn redo(&mut self) {
        if !self.edit(Edit::Redo) {
            self.inform("There is nothing to redo; u undoes an edit.");
        }
    }

    pub(super) fn move_cursor(&mut self, right: i16, up: i16) {
        let x = self.cursor.x().saturating_add_signed(right).min(self.board().width() - 1);
        let y = self.cursor.y().saturating_add_signed(up).min(self.board().height() - 1);
        self.put_cursor(Square::new(x, y));
    }

    /// Taking the cursor somewhere takes it back from a search that it was following.
    pub(super) fn put_cursor(&mut self, square: Square) {
        self.cursor = square;
        if let Some(playback) = self.playback_mut() {
            playback.is_followed = false;
        }
    }

    pub(super) fn zoom(&mut self, closer: bool) {
        let (board, pane) = (self.board().layout(), self.board_pane());
        if !self.viewport.step_zoom(closer, board, pane, self.cursor) {
            self.inform(if closer {
                "This is the closest view; Z zooms out."
            } else {
                "This is the widest view; z zooms in."
            });
        }
    }

    pub(super) fn next_notation(&mut self) {
        self.notation = self.notation.next();
        self.inform(self.notation.description());
    }
}
