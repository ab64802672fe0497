//! Styles by role, in as many colours as the terminal has.

use std::env;
use std::time::Duration;

use ratatui::backend::IntoCrossterm;
use ratatui::style::{Color, Modifier, Style};
use terminal_colorsaurus::{QueryOptions, ThemeMode};

use super::palette::{DARK, Face, LIGHT, Paint, Palette};
use crate::board::Square;
use crate::lesson::Role;

/// How much darker a coloured square is on a dark square, in percent.
const CHEQUER: u32 = 17;

/// A pixel darkens by this many shades as its patch fills with forbidden squares.
pub const SHADES: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ThemeChoice {
    Auto,
    Dark,
    Light,
    Mono,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Basic,
    Indexed,
    True,
}

impl Depth {
    fn of_terminal() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || variable("TERM").ends_with("direct")
            || cfg!(windows)
        {
            Self::True
        } else if variable("TERM").contains("256") {
            Self::Indexed
        } else {
            Self::Basic
        }
    }

    fn colour(self, paint: Paint) -> Color {
        let [red, green, blue] = paint.rgb;
        let nearest = || anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0;
        match self {
            Self::Basic => paint.basic,
            Self::Indexed => Color::Indexed(paint.indexed.unwrap_or_else(nearest)),
            Self::True => Color::Rgb(red, green, blue),
        }
    }
}

/// Every colour is worked out once: finding the nearest of 256 is too slow for each square.
#[derive(Debug, Clone, Default)]
pub struct Theme {
    pub is_ascii: bool,
    pub has_colour: bool,
    pub page: Style,
    pub muted: Style,
    pub border: Style,
    pub strong: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub selected: Style,
    pub mark: Style,
    pub cursor: Style,
    pub link: Style,
    /// For each role, on a light and on a dark square.
    squares: [[Style; 2]; Role::ALL.len()],
    pixels: [[Color; SHADES + 1]; Role::ALL.len()],
}

impl Theme {
    /// With `Auto`, asks the terminal for its background. Nothing else may be reading from it.
    pub fn for_terminal(choice: ThemeChoice, is_ascii: bool) -> Self {
        let is_light = || {
            let mut options = QueryOptions::default();
            options.timeout = Duration::from_millis(500);
            terminal_colorsaurus::theme_mode(options).is_ok_and(|mode| mode == ThemeMode::Light)
        };
        let is_light = choice == ThemeChoice::Auto && !forbids_colour() && is_light();
        Self::without_asking(if is_light { ThemeChoice::Light } else { choice }, is_ascii)
    }

    pub fn without_asking(choice: ThemeChoice, is_ascii: bool) -> Self {
        Self::new(
            if forbids_colour() { ThemeChoice::Mono } else { choice },
            Depth::of_terminal(),
            is_ascii,
        )
    }

    pub fn new(choice: ThemeChoice, depth: Depth, is_ascii: bool) -> Self {
        let theme = match choice {
            ThemeChoice::Mono => Self::mono(),
            ThemeChoice::Light => Self::coloured(&LIGHT, depth),
            ThemeChoice::Dark | ThemeChoice::Auto => Self::coloured(&DARK, depth),
        };
        Self { is_ascii, ..theme }
    }

    /// No colour at all: under `NO_COLOR`, crossterm turns a change of colour into a full reset.
    fn mono() -> Self {
        let (bold, reversed) = (Style::new().bold(), Style::new().reversed());
        let squares =
            Role::ALL.map(|role| [if role.stands_out() { bold } else { Style::new() }; 2]);
        Self {
            strong: bold,
            accent: bold,
            good: bold,
            bad: bold,
            mark: bold,
            link: bold,
            selected: reversed,
            cursor: reversed,
            squares,
            ..Self::default()
        }
    }

    fn coloured(palette: &Palette, depth: Depth) -> Self {
        let ink = |paint| Style::new().fg(depth.colour(paint));
        let style = |Face(paper, text)| ink(text).bg(depth.colour(paper));
        let bare = |paper| Face(paper, palette.square_ink);
        let square = |role: Role| {
            let faces = match palette.face(role) {
                None => [bare(palette.light_square), bare(palette.dark_square)],
                // Among 256 colours a slight tint is either lost or a different hue.
                Some(face) if role == Role::Forbidden || depth != Depth::True => [face; 2],
                Some(face @ Face(paper, text)) => {
                    [face, Face(paper.towards(palette.forbidden.0, CHEQUER), text)]
                }
            };
            faces.map(|face| {
                style(face).add_modifier(if role.stands_out() {
                    Modifier::BOLD
                } else {
                    Modifier::empty()
                })
            })
        };
        let shades = |role| {
            let Face(paper, text) = palette.face(role).unwrap_or(bare(palette.light_square));
            // A pixel has no text to leave room for, so a quiet role can afford a stronger colour.
            let paper = match role {
                Role::Done | Role::FarDone => paper.towards(text, 22),
                Role::Waiting | Role::FarWaiting => paper.towards(text, 45),
                _ => paper,
            };
            std::array::from_fn(|shade| {
                depth.colour(paper.towards(palette.forbidden.0, (shade * 100 / SHADES) as u32))
            })
        };
        Self {
            is_ascii: false,
            has_colour: true,
            page: style(Face(palette.page, palette.text)),
            muted: ink(palette.muted),
            border: ink(palette.border),
            strong: ink(palette.text).bold(),
            accent: ink(palette.accent).bold(),
            good: ink(palette.good).bold(),
            bad: ink(palette.bad).bold(),
            selected: style(palette.current).bold(),
            mark: style(palette.mark).bold(),
            cursor: style(palette.cursor).bold(),
            link: style(palette.link).bold(),
            squares: Role::ALL.map(square),
            pixels: Role::ALL.map(shades),
        }
    }

    /// Whether half-block characters can be used to paint at twice the resolution.
    pub fn has_half_blocks(&self) -> bool {
        self.has_colour && !self.is_ascii
    }

    pub fn square(&self, role: Role, is_dark: bool) -> Style {
        self.squares[role as usize][usize::from(is_dark)]
    }

    pub fn pixel(&self, role: Role, shade: usize) -> Color {
        self.pixels[role as usize][shade]
    }

    /// `text` in the colours of a square, for printing outside the interface.
    pub fn paint(&self, text: &str, role: Role, at: Square) -> String {
        if self.has_colour {
            self.square(role, at.is_dark()).into_crossterm().apply(text).to_string()
        } else {
            text.to_owned()
        }
    }
}

fn forbids_colour() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|term| term == "dumb")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(style: Style, page: Style) -> f64 {
        let luminance = |colour| {
            let (red, green, blue) = match colour {
                Some(Color::Rgb(red, green, blue)) => (red, green, blue),
                Some(Color::Indexed(index)) => {
                    let rgb = anstyle_lossy::xterm_to_rgb(
                        anstyle::Ansi256Color(index),
                        anstyle_lossy::palette::VGA,
                    );
                    (rgb.0, rgb.1, rgb.2)
                }
                other => panic!("{other:?} has no fixed colour"),
            };
            let linear = |channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        };
        let (ink, paper) = (luminance(style.fg), luminance(style.bg.or(page.bg)));
        ink.max(paper) / ink.min(paper)
    }

    #[test]
    fn text_is_legible_and_the_board_chequered_at_every_depth() {
        for choice in [ThemeChoice::Dark, ThemeChoice::Light] {
            for depth in [Depth::Basic, Depth::Indexed, Depth::True] {
                let theme = Theme::new(choice, depth, false);
                assert_ne!(theme.square(Role::Open, true).bg, theme.square(Role::Open, false).bg);
                let texts = [
                    theme.page,
                    theme.muted,
                    theme.accent,
                    theme.good,
                    theme.bad,
                    theme.mark,
                    theme.cursor,
                    theme.link,
                ];
                for style in texts.into_iter().chain(theme.squares.into_iter().flatten()) {
                    assert_ne!(style.fg, style.bg.or(theme.page.bg));
                    assert!(
                        depth == Depth::Basic || contrast(style, theme.page) >= 4.0,
                        "{choice:?} {style:?}"
                    );
                }
            }
        }
    }
}
