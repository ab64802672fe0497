//! The codes that turn one screen into the next. Ratatui's own backend sends the 16 basic colours
//! as entries of the 256, which a terminal with only the 16 does not know.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Effects, Reset, RgbColor, Style};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

pub const CLEAR: &[u8] = b"\x1b[2J";
pub const HIDE_CURSOR: &[u8] = b"\x1b[?25l";

pub fn write_changes(out: &mut Vec<u8>, old: &Buffer, new: &Buffer) -> io::Result<()> {
    let (mut pen, mut place) = (Style::new(), None);
    for (x, y, cell) in old.diff_iter(new) {
        if place.replace((x + 1, y)) != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        let style = style(cell);
        if style != pen {
            change_pen(out, pen, style)?;
            pen = style;
        }
        out.write_all(cell.symbol().as_bytes())?;
    }
    write!(out, "{Reset}")
}

/// A colour can replace another, but only a reset takes anything away.
fn change_pen(out: &mut Vec<u8>, old: Style, new: Style) -> io::Result<()> {
    let (ink, paper) = (new.get_fg_color(), new.get_bg_color());
    if old.get_effects() != new.get_effects() || ink.is_none() || paper.is_none() {
        return write!(out, "{Reset}{new}");
    }
    let change = Style::new()
        .fg_color(ink.filter(|_| ink != old.get_fg_color()))
        .bg_color(paper.filter(|_| paper != old.get_bg_color()));
    write!(out, "{change}")
}

fn style(cell: &Cell) -> Style {
    const EFFECTS: [(Modifier, Effects); 5] = [
        (Modifier::BOLD, Effects::BOLD),
        (Modifier::DIM, Effects::DIMMED),
        (Modifier::ITALIC, Effects::ITALIC),
        (Modifier::UNDERLINED, Effects::UNDERLINE),
        (Modifier::REVERSED, Effects::INVERT),
    ];
    let colours = Style::new().fg_color(colour(cell.fg)).bg_color(colour(cell.bg));
    let effects = EFFECTS.into_iter().filter(|&(modifier, _)| cell.modifier.contains(modifier));
    effects.fold(colours, |style, (_, effect)| style | effect)
}

fn colour(colour: Color) -> Option<anstyle::Color> {
    use AnsiColor as A;
    Some(match colour {
        Color::Reset => return None,
        Color::Rgb(red, green, blue) => RgbColor(red, green, blue).into(),
        Color::Indexed(index) => Ansi256Color(index).into(),
        Color::Black => A::Black.into(),
        Color::Red => A::Red.into(),
        Color::Green => A::Green.into(),
        Color::Yellow => A::Yellow.into(),
        Color::Blue => A::Blue.into(),
        Color::Magenta => A::Magenta.into(),
        Color::Cyan => A::Cyan.into(),
        Color::Gray => A::White.into(),
        Color::DarkGray => A::BrightBlack.into(),
        Color::LightRed => A::BrightRed.into(),
        Color::LightGreen => A::BrightGreen.into(),
        Color::LightYellow => A::BrightYellow.into(),
        Color::LightBlue => A::BrightBlue.into(),
        Color::LightMagenta => A::BrightMagenta.into(),
        Color::LightCyan => A::BrightCyan.into(),
        Color::White => A::BrightWhite.into(),
    })
}
