//! The panes. As the screen shrinks they give way one by one, and the board goes last.

use ratatui::layout::{Margin, Rect};

const FRAME_NEEDS: (u16, u16) = (40, 16);
const SIDE_NEEDS_COLUMNS: u16 = 72;
const RACE_DETAILS_NEED_ROWS: u16 = 30;
/// The rows below the boards: legend, two of narration, timeline, hints.
const FOOTER_ROWS: u16 = 5;

/// One board and what belongs to it. A pane that is not shown is empty.
#[derive(Debug, Clone, Copy, Default)]
pub struct LanePanes {
    /// The algorithm's name and score, in a race.
    pub heading: Rect,
    pub board: Rect,
    pub side: Rect,
}

#[derive(Debug, Clone, Default)]
pub struct Panes {
    pub frame: Rect,
    pub lanes: Vec<LanePanes>,
    /// The line between the board and its side pane, or between two boards.
    pub divider: Rect,
    pub legend: Rect,
    pub message: Rect,
    /// The frame's bottom edge, which holds the timeline.
    pub status: Rect,
    pub hints: Rect,
}

impl Panes {
    pub fn new(screen: Rect, is_race: bool) -> Self {
        let mut panes = Self::default();
        let row = |from_bottom: u16| Rect { y: screen.bottom() - from_bottom, height: 1, ..screen };
        let body = if screen.width >= FRAME_NEEDS.0 && screen.height >= FRAME_NEEDS.1 {
            panes.frame = Rect { height: screen.height - 1, ..screen };
            panes.legend = row(FOOTER_ROWS);
            panes.message = Rect { height: 2, ..row(4).inner(Margin::new(2, 0)) };
            panes.status = row(2).inner(Margin::new(1, 0));
            panes.hints = row(1);
            Rect::new(screen.x + 1, screen.y + 1, screen.width - 2, screen.height - 1 - FOOTER_ROWS)
        } else {
            let footer = match screen.height {
                0..=2 => 0,
                3..=10 => 1,
                11 => 2,
                _ => 3,
            };
            let has_hints = footer > 1;
            panes.message = Rect { height: footer - u16::from(has_hints), ..row(footer) };
            panes.hints = if has_hints { row(1) } else { Rect::ZERO };
            Rect { height: screen.height - footer, ..screen }
        };
        if is_race {
            panes.split_for_race(body);
        } else {
            panes.split_off_side(body);
        }
        panes
    }

    fn split_off_side(&mut self, body: Rect) {
        let mut lane = LanePanes { board: body, ..LanePanes::default() };
        if !self.frame.is_empty() && self.frame.width >= SIDE_NEEDS_COLUMNS {
            let side_columns = (body.width / 3).clamp(34, 50);
            let side;
            (lane.board, side) = self.divide(body, body.width - side_columns - 1);
            lane.side = side.inner(Margin::new(1, u16::from(body.height > 24)));
        }
        self.lanes = vec![lane];
    }

    fn split_for_race(&mut self, body: Rect) {
        let lane = |area: Rect| {
            let heading = Rect { height: area.height.min(1), ..area };
            let details = if area.height >= RACE_DETAILS_NEED_ROWS { area.height / 4 } else { 0 };
            let board = Rect {
                y: heading.bottom(),
                height: area.height - heading.height - details,
                ..area
            };
            let side = Rect { y: board.bottom(), height: details, ..area }.inner(Margin::new(2, 0));
            LanePanes { heading, board, side }
        };
        let (left, right) = self.divide(body, body.width.saturating_sub(1) / 2);
        // Both boards must be the same size, so that one viewport serves them.
        self.lanes = vec![lane(left), lane(Rect { width: left.width, ..right })];
    }

    fn divide(&mut self, body: Rect, left_columns: u16) -> (Rect, Rect) {
        let left = Rect { width: left_columns, ..body };
        self.divider = Rect { x: left.right(), width: 1, ..body }.intersection(body);
        (
            left,
            Rect {
                x: self.divider.right(),
                width: body.right().saturating_sub(self.divider.right()),
                ..body
            },
        )
    }

    /// The bar of the timeline, between the step count and the speed.
    pub fn track(&self) -> Rect {
        const STEP_COLUMNS: u16 = 35;
        const SPEED_COLUMNS: u16 = 19;
        let width = self.status.width.saturating_sub(STEP_COLUMNS + SPEED_COLUMNS);
        Rect { x: self.status.x + STEP_COLUMNS, width, ..self.status }
    }
}
