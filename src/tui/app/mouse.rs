//! Clicks, drags and the wheel.

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::document::{Edit, Marks};
use super::{App, Overlay};
use crate::board::Square;

/// What the held button is doing.
#[derive(Debug, Clone, Copy)]
pub enum Drag {
    Timeline,
    Stroke(Stroke),
}

#[derive(Debug, Clone, Copy)]
pub struct Stroke {
    tool: Tool,
    last: Square,
    /// The edits of one stroke are undone together.
    has_edited: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tool {
    Start,
    End,
    Forbid,
    Open,
}

impl App {
    pub(super) fn on_mouse(&mut self, event: MouseEvent) {
        let position = Position::new(event.column, event.row);
        match (event.kind, &self.overlay) {
            (MouseEventKind::ScrollUp, Some(Overlay::Menu(_) | Overlay::Help { .. })) => {
                self.on_key(KeyCode::Up.into());
            }
            (MouseEventKind::ScrollDown, Some(Overlay::Menu(_) | Overlay::Help { .. })) => {
                self.on_key(KeyCode::Down.into());
            }
            (_, Some(_)) => {}
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, _) => {
                self.notice = None;
                self.zoom(event.kind == MouseEventKind::ScrollUp);
            }
            (MouseEventKind::Down(button), _) => self.press(button, position),
            (MouseEventKind::Drag(_), _) => self.drag_to(position),
            (MouseEventKind::Up(_), _) => self.drag = None,
            _ => {}
        }
    }

    fn square_at(&self, position: Position) -> Option<Square> {
        self.panes(self.screen)
            .lanes
            .iter()
            .find_map(|lane| self.window(lane.board).square_at(position))
    }

    fn press(&mut self, button: MouseButton, position: Position) {
        self.notice = None;
        self.drag = None;
        if self.playback().is_some() && self.panes(self.screen).track().contains(position) {
            self.drag = Some(Drag::Timeline);
            return self.drag_to(position);
        }
        let Some(square) = self.square_at(position) else { return };
        self.put_cursor(square);
        if self.playback().is_some() {
            return;
        }
        let marks = self.document.marks();
        let tool = match button {
            MouseButton::Middle => return,
            MouseButton::Left if marks.start == Some(square) => Tool::Start,
            MouseButton::Left if marks.end == Some(square) => Tool::End,
            _ if self.board().is_open(square) => Tool::Forbid,
            _ => Tool::Open,
        };
        let has_edited = button == MouseButton::Right && self.edit(Edit::Toggle(square));
        self.drag = Some(Drag::Stroke(Stroke { tool, last: square, has_edited }));
    }

    fn drag_to(&mut self, position: Position) {
        match (self.drag, self.square_at(position)) {
            (Some(Drag::Timeline), _) => self.seek_on_track(position.x),
            (Some(Drag::Stroke(mut stroke)), Some(square)) if square != stroke.last => {
                self.cursor = square;
                match stroke.tool {
                    Tool::Start | Tool::End => self.use_tool(&mut stroke, square),
                    Tool::Forbid | Tool::Open => {
                        line(stroke.last, square).for_each(|at| self.use_tool(&mut stroke, at));
                    }
                }
                self.drag = Some(Drag::Stroke(Stroke { last: square, ..stroke }));
            }
            _ => {}
        }
    }

    /// A stroke passes over what is in its way: paint spares the marks, and a mark the walls.
    fn use_tool(&mut self, stroke: &mut Stroke, square: Square) {
        let (marks, is_open) = (self.document.marks(), self.board().is_open(square));
        let edit = match stroke.tool {
            Tool::Start if is_open => Edit::Mark(Marks { start: Some(square), ..marks }),
            Tool::End if is_open => Edit::Mark(Marks { end: Some(square), ..marks }),
            Tool::Forbid if is_open && ![marks.start, marks.end].contains(&Some(square)) => {
                Edit::Toggle(square)
            }
            Tool::Open if !is_open => Edit::Toggle(square),
            _ => return,
        };
        self.edit(edit);
        if std::mem::replace(&mut stroke.has_edited, true) {
            self.document.merge_last_edits();
        }
    }

    fn seek_on_track(&mut self, column: u16) {
        let track = self.panes(self.screen).track();
        let Some(playback) = self.playback_mut() else { return };
        let length = track.width.saturating_sub(1).max(1);
        let share = f64::from(column.saturating_sub(track.x).min(length)) / f64::from(length);
        playback.jump_to((share * playback.timeline.extent() as f64).round() as u64);
    }
}

/// The squares from one to another, both included: a quick mouse skips some.
fn line(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let length = from.x().abs_diff(to.x()).max(from.y().abs_diff(to.y())).max(1);
    (0..=length).map(move |step| {
        let between = |from: u16, to: u16| {
            (f64::from(from)
                + (f64::from(to) - f64::from(from)) * f64::from(step) / f64::from(length))
            .round() as u16
        };
        Square::new(between(from.x(), to.x()), between(from.y(), to.y()))
    })
}
