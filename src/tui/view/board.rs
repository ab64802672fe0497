//! The board, close enough to read.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::text::stamp;
use super::{Theme, glyph, overview, rulers};
use crate::board::{Board, Square};
use crate::lesson::{Cell, Role, Scene};
use crate::notation::Namer;
use crate::tui::geometry::{Window, Zoom};

pub struct BoardView<'a> {
    pub board: &'a Board,
    /// Without one the board is bare.
    pub scene: Option<&'a dyn Scene>,
    pub cursor: Option<Square>,
    pub namer: Namer,
    pub shows_marks: bool,
    pub shows_codes: bool,
    pub theme: &'a Theme,
}

/// Brackets on both edges of a square, for the cursor and what it points to.
#[derive(Clone, Copy)]
struct Edges {
    brackets: [&'static str; 2],
    style: Style,
}

impl BoardView<'_> {
    pub fn draw(&self, buffer: &mut Buffer, window: &Window) {
        if window.area.is_empty() {
            return;
        }
        match window.zoom {
            Zoom::Squares(width, height) => self.draw_squares(buffer, window, width, height),
            Zoom::Pixels(patch) => overview::draw(buffer, self, window, patch),
        }
        rulers::draw(buffer, self, window);
    }

    pub fn cell(&self, at: Square) -> Cell {
        match (self.scene, self.board.is_open(at)) {
            (Some(scene), true) => scene.cell(at),
            (Some(scene), false) => scene.forbidden_cell(at),
            (None, true) => Role::Open.into(),
            (None, false) => Role::Forbidden.into(),
        }
    }

    pub fn mark(&self, at: Square) -> Option<&'static str> {
        match (self.board.start() == Some(at), self.board.end() == Some(at)) {
            _ if !self.shows_marks => None,
            (true, true) => Some("SE"),
            (true, false) => Some("S"),
            (false, true) => Some("E"),
            (false, false) => None,
        }
    }

    /// The role behind a square's code. Pairs and faults hide whether it is attacked or a knight.
    fn coded_role(&self, at: Square) -> Role {
        let has_knight = |at| matches!(self.cell(at).role, Role::Knight | Role::Fault);
        match self.cell(at).role {
            _ if !self.board.is_open(at) => Role::Forbidden,
            Role::RuledOut => Role::RuledOut,
            _ if has_knight(at) => Role::Knight,
            _ if self.board.moves_from(at).any(has_knight) => Role::Attacked,
            _ => Role::Open,
        }
    }

    /// Whether the squares are drawn half a row down, to centre their text.
    pub fn is_lowered(&self, window: &Window) -> bool {
        window.can_centre && self.theme.has_half_blocks()
    }

    fn draw_squares(&self, buffer: &mut Buffer, window: &Window, width: u16, height: u16) {
        let inspected =
            self.cursor.zip(self.scene).filter(|&(cursor, _)| self.board.is_open(cursor));
        let links: HashSet<_> =
            inspected.into_iter().flat_map(|(cursor, scene)| scene.links(cursor)).collect();
        let is_lowered = self.is_lowered(window);
        // Without a chequer, large squares would be marks adrift in space.
        let is_ruled = !self.theme.has_colour && height >= 3;
        for (row, column) in
            (0..window.rows).flat_map(|row| (0..window.columns).map(move |column| (row, column)))
        {
            let at = window.square(column, row);
            let edges = if self.cursor == Some(at) {
                Some(Edges { brackets: ["[", "]"], style: self.theme.cursor })
            } else {
                links
                    .contains(&at)
                    .then_some(Edges { brackets: ["<", ">"], style: self.theme.link })
            };
            let mut area = Rect::new(
                window.area.x + column * width,
                window.area.y + row * height,
                width,
                height,
            );
            area.width -= u16::from(is_ruled);
            self.draw_square(buffer, area, is_lowered, at, edges);
            if is_ruled {
                rule_off(buffer, area, column + 1 < window.columns, row + 1 < window.rows);
            }
        }
    }

    fn draw_square(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        is_lowered: bool,
        at: Square,
        edges: Option<Edges>,
    ) {
        let (cell, mark) = (self.cell(at), self.mark(at));
        let keeps_own_look = matches!(
            cell.role,
            Role::Current | Role::Meeting | Role::Fault | Role::Fresh | Role::Route
        );
        let style = if mark.is_some() && !keeps_own_look {
            self.theme.mark
        } else {
            self.theme.square(cell.role, at.is_dark())
        };
        let is_edge = |x| x == area.left() || x == area.right() - 1;
        for x in area.left()..area.right() {
            let style = edges
                .filter(|_| is_edge(x) && self.theme.has_colour)
                .map_or(style, |edges| edges.style);
            paint_column(buffer, Rect { x, width: 1, ..area }, is_lowered, style);
        }

        // Without a chequer to part them, bare numbers would run together.
        let needs_gap = !self.theme.has_colour && matches!(cell.role, Role::Done | Role::Paired);
        let room = area.width - if edges.is_some() { 2 } else { u16::from(needs_gap) };
        let text = match cell.role {
            _ if self.shows_codes => glyph::code(self.coded_role(at)).to_owned(),
            Role::Open if mark.is_none() && self.theme.has_colour => String::new(),
            _ => glyph::marked_label(cell, mark, room.into()),
        };
        let y = area.y + text_row(area.height, is_lowered);
        let indent = area.width.saturating_sub(text.chars().count() as u16) / 2;
        stamp(buffer, area.x + indent, y, &text, Style::new());
        if let Some(Edges { brackets: [open, close], style }) = edges {
            stamp(buffer, area.left(), y, open, style);
            stamp(buffer, area.right() - 1, y, close, style);
        }
    }
}

/// The row of a square that holds its text, and so its rank's label.
pub fn text_row(height: u16, is_lowered: bool) -> u16 {
    if is_lowered { height / 2 } else { (height - 1) / 2 }
}

/// A lowered square shares its top row with the square above, which has been painted already.
fn paint_column(buffer: &mut Buffer, column: Rect, is_lowered: bool, style: Style) {
    let paper = style.bg.unwrap_or(Color::Reset);
    for position in (Rect { height: column.height + u16::from(is_lowered), ..column }).positions() {
        let Some(cell) = buffer.cell_mut(position) else { continue };
        match position.y {
            y if is_lowered && y == column.top() && cell.symbol() == "▀" => cell.set_bg(paper),
            y if is_lowered && y == column.top() => cell.set_symbol("▄").set_fg(paper),
            y if y == column.bottom() => cell.set_symbol("▀").set_fg(paper),
            _ => cell.set_style(style),
        };
    }
}

/// Lines to the right of a square and along its foot, where it has neighbours there.
fn rule_off(buffer: &mut Buffer, square: Rect, has_right: bool, has_below: bool) {
    let foot = square.bottom() - 1;
    if has_right {
        for y in square.top()..=foot {
            let line = if y == foot && has_below { "┼" } else { "│" };
            stamp(buffer, square.right(), y, line, Style::reset());
        }
    }
    if has_below {
        stamp(buffer, square.x, foot, &"─".repeat(square.width.into()), Style::reset());
    }
}
