//! Which colours and characters to use, by the flags and the environment.

use std::env;

use anstyle::{Ansi256Color, Color, RgbColor};

use crate::scene::{DARK, LIGHT, Paint, Palette};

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    /// `Auto` stays only while the terminal's background is unknown, and is drawn as dark.
    pub theme: ThemeChoice,
    pub depth: Depth,
    pub is_ascii: bool,
}

impl Look {
    /// `NO_COLOR` and DEC's terminals, which have no colours, change the default. A theme that is
    /// asked for by name wins over them.
    pub fn from_environment(theme: ThemeChoice, is_ascii: bool) -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        let wants_none = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || variable("TERM")
                .strip_prefix("vt")
                .is_some_and(|model| model.starts_with(char::is_numeric));
        let is_mono = variable("TERM") == "dumb" || (wants_none && theme == ThemeChoice::Auto);
        let depth = if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || variable("TERM").ends_with("direct")
            || cfg!(windows)
        {
            Depth::True
        } else if variable("TERM").contains("256") {
            Depth::Indexed
        } else {
            Depth::Basic
        };
        Self { theme: if is_mono { ThemeChoice::Mono } else { theme }, depth, is_ascii }
    }

    pub fn palette(self) -> Option<&'static Palette> {
        match self.theme {
            ThemeChoice::Auto | ThemeChoice::Dark => Some(&DARK),
            ThemeChoice::Light => Some(&LIGHT),
            ThemeChoice::Mono => None,
        }
    }

    pub fn colour(self, paint: Paint) -> Color {
        let rgb = RgbColor(paint.rgb[0], paint.rgb[1], paint.rgb[2]);
        match self.depth {
            Depth::Basic => paint.basic.into(),
            Depth::Indexed => {
                paint.indexed.map_or_else(|| anstyle_lossy::rgb_to_xterm(rgb), Ansi256Color).into()
            }
            Depth::True => rgb.into(),
        }
    }
}
