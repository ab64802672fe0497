//! The keys that mean the same in every activity: looking about, and files.

use crossterm::event::KeyCode::{Down, Left, Right, Up};
use ratatui::layout::Rect;

use super::desk::{Desk, Order};
use super::dialog::{Help, Menu, Picker, Prompt};
use super::files;
use super::keys::Key::{Char, Ctrl, Shift, Special};
use super::keys::Topic::{Board, Files};
use super::keys::{Keymap, Shortcut};
use super::protocol::{Effect, Intent};
use crate::board::Square;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Common {
    /// Columns right and ranks up.
    Move(i16, i16),
    GoTo,
    ZoomIn,
    ZoomOut,
    NextNotation,
    Menu,
    Save,
    SaveAs,
    Export,
    New,
    Palette,
    Help,
    Quit,
    Interrupt,
    Suspend,
}

#[rustfmt::skip]
pub const KEYMAP: Keymap<Common> = {
    use Common as C;
    const NEAR: &str = "move the cursor";
    const FAR: &str = "by 8, as do Shift-arrows";
    Keymap(&[
        Board.bind(C::Move(-1, 0), &[Special(Left), Char('h')], "move left").in_row(NEAR),
        Board.bind(C::Move(0, -1), &[Special(Down), Char('j')], "move down").in_row(NEAR),
        Board.bind(C::Move(0, 1), &[Special(Up), Char('k')], "move up").in_row(NEAR),
        Board.bind(C::Move(1, 0), &[Special(Right), Char('l')], "move right").in_row(NEAR),
        Board.bind(C::Move(-8, 0), &[Char('H'), Shift(Left)], "move left by 8").in_row(FAR),
        Board.bind(C::Move(0, -8), &[Char('J'), Shift(Down)], "move down by 8").in_row(FAR),
        Board.bind(C::Move(0, 8), &[Char('K'), Shift(Up)], "move up by 8").in_row(FAR),
        Board.bind(C::Move(8, 0), &[Char('L'), Shift(Right)], "move right by 8").in_row(FAR),
        Board.bind(C::GoTo, &[Char('g')], "go to a typed square"),
        Board.bind(C::ZoomIn, &[Char('z')], "zoom in").in_row("zoom in, out"),
        Board.bind(C::ZoomOut, &[Char('Z')], "zoom out").in_row("zoom in, out"),
        Board.bind(C::NextNotation, &[Char('y')], "next notation"),
        Files.bind(C::Menu, &[Char('o')], "open the board menu"),
        Files.bind(C::Save, &[Char('w'), Ctrl('s')], "save"),
        Files.bind(C::SaveAs, &[Char('W')], "save as"),
        Files.bind(C::Export, &[Char('X')], "export a figure or the run"),
        Files.bind(C::New, &[Char('N')], "new board"),
        Files.bind(C::Palette, &[Char(':')], "find a command by name"),
        Files.bind(C::Help, &[Char('?')], "help"),
        Files.bind(C::Quit, &[Char('q')], "quit").in_row("quit"),
        Files.bind(C::Interrupt, &[Ctrl('c')], "quit without a question").in_row("quit"),
        Files.bind(C::Suspend, &[Ctrl('z')], "suspend"),
    ])
};

/// `pane` is where the board is drawn, and `shortcuts` are those of every activity.
pub fn run(command: Common, desk: &mut Desk, pane: Rect, shortcuts: &[Shortcut]) {
    match command {
        Common::Move(right, up) => {
            let (board, at) = (desk.board(), desk.cursor.at);
            let x = at.x().saturating_add_signed(right).min(board.width() - 1);
            let y = at.y().saturating_add_signed(up).min(board.height() - 1);
            desk.put_cursor(Square::new(x, y));
        }
        Common::GoTo => desk.open(Prompt::go_to()),
        Common::ZoomIn | Common::ZoomOut => zoom(desk, pane, command == Common::ZoomIn),
        Common::NextNotation => {
            desk.notation = desk.notation.next();
            desk.inform(desk.notation.description());
        }
        Common::Menu => {
            let menu = Menu::new(".".into(), &mut desk.effects);
            desk.open(menu);
        }
        Common::Save => files::save(desk, None),
        Common::SaveAs => desk.open(Prompt::save_as(None)),
        Common::Export => desk.orders.push(Order::Export),
        Common::New => desk.open(Prompt::new_board()),
        Common::Palette => desk.open(Picker::of_commands(shortcuts)),
        Common::Help => desk.open(Help::new(shortcuts)),
        Common::Quit => files::leave(desk, Intent::Quit),
        Common::Interrupt => desk.effects.push(Effect::Interrupt),
        Common::Suspend => desk.effects.push(Effect::Suspend),
    }
}

fn zoom(desk: &mut Desk, pane: Rect, closer: bool) {
    let board = desk.board().layout();
    if !desk.viewport.step_zoom(closer, board, pane, desk.cursor.at) {
        desk.inform(if closer {
            "This is the closest view; Z zooms out."
        } else {
            "This is the widest view; z zooms in."
        });
    }
}
