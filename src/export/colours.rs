//! A theme's colours on paper. Mono is black, white and greys that print apart.

use std::fmt;

use crate::render::{ThemeChoice, glyph};
use crate::scene::{Cell, Chip, DARK, LIGHT, Label, Paint, Palette, Patch, Role, SHADES, Stroke};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

const WHITE: Colour = grey(255);
const BLACK: Colour = grey(0);

const fn grey(level: u8) -> Colour {
    Colour([level; 3])
}

impl Colour {
    fn towards(self, other: Self, percent: usize) -> Self {
        let mix = |own: u8, other: u8| {
            ((usize::from(own) * (100 - percent) + usize::from(other) * percent) / 100) as u8
        };
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }
}

impl From<Paint> for Colour {
    fn from(paint: Paint) -> Self {
        Self(paint.rgb)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Copy)]
pub struct Colours {
    palette: Option<&'static Palette>,
    is_dark: bool,
    pub paper: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub border: Colour,
    pub accent: Colour,
    pub hatch: Colour,
}

impl Colours {
    pub fn new(theme: ThemeChoice) -> Self {
        let (palette, is_dark) = match theme {
            ThemeChoice::Auto | ThemeChoice::Light => (Some(&LIGHT), false),
            ThemeChoice::Dark => (Some(&DARK), true),
            ThemeChoice::Mono => (None, false),
        };
        let or = |mono, paint: fn(&Palette) -> Paint| palette.map_or(mono, |own| paint(own).into());
        Self {
            palette,
            is_dark,
            // A light figure should not show as a box on a white page.
            paper: if is_dark { DARK.page.paper.into() } else { WHITE },
            text: or(BLACK, |palette| palette.page.ink),
            muted: or(grey(70), |palette| palette.muted),
            border: or(grey(110), |palette| palette.border),
            accent: or(BLACK, |palette| palette.accent),
            hatch: or(BLACK, |palette| palette.hatch),
        }
    }

    fn is_mono(&self) -> bool {
        self.palette.is_none()
    }

    /// Without colours, signs around the text tell its role.
    pub fn chip_text(&self, chip: &Chip) -> String {
        if self.is_mono() { glyph::chip(chip.cell.role, &chip.text) } else { chip.text.clone() }
    }

    /// As a page's style sheet knows them.
    pub fn properties(&self) -> String {
        let Self { paper, text, muted, border, accent, .. } = self;
        let scheme = if self.is_dark { "dark" } else { "light" };
        format!(
            "color-scheme:{scheme};--paper:{paper};--text:{text};--muted:{muted};--border:{border};\
             --accent:{accent}"
        )
    }

    /// The paper and the ink of a cell.
    pub fn cell(&self, cell: Cell, is_dark: bool) -> (Colour, Colour) {
        match (cell.label, self.palette) {
            (Label::Side { is_dark }, Some(palette)) if !cell.role.stands_out() => {
                let face = palette.side(cell.role, is_dark);
                (face.paper.into(), face.ink.into())
            }
            (Label::Side { is_dark }, None) if !cell.role.stands_out() => {
                (if is_dark { grey(200) } else { WHITE }, BLACK)
            }
            _ => self.role(cell.role, Palette::ramp_step(cell.layer()), is_dark),
        }
    }

    fn role(&self, role: Role, step: usize, is_dark: bool) -> (Colour, Colour) {
        if let Some(face) = self.palette.map(|palette| palette.face(role, step, is_dark)) {
            return (face.paper.into(), face.ink.into());
        }
        match role {
            Role::Route | Role::Placed | Role::Fault => (BLACK, WHITE),
            Role::Current | Role::Deciding | Role::Meeting | Role::Forbidden => (WHITE, BLACK),
            Role::Fresh => (grey(175), BLACK),
            _ => (if is_dark { grey(226) } else { WHITE }, BLACK),
        }
    }

    /// The paper and the ink of the start's or the end's badge.
    pub fn mark(&self, mark: &str) -> (Colour, Colour) {
        let face =
            self.palette.map(|palette| if mark == "E" { palette.end } else { palette.start });
        face.map_or((WHITE, BLACK), |face| (face.paper.into(), face.ink.into()))
    }

    pub fn stroke(&self, stroke: Stroke) -> Colour {
        let mono = if stroke == Stroke::Trail { grey(120) } else { BLACK };
        self.palette.map_or(mono, |palette| palette.stroke(stroke).into())
    }

    /// In an overview, where a pixel is `side` squares wide and distances show as bands.
    pub fn pixel(&self, Patch { cell, shade }: Patch, side: u16) -> Colour {
        // The frontier keeps one colour, which the legend can show.
        let is_waiting = matches!(cell.role, Role::Waiting | Role::FarWaiting);
        let band = if is_waiting { 2 } else { cell.band(3 * u32::from(side)) };
        let step = Palette::ramp_step(band);
        let (paper, ink) = self.role(cell.role, step, false);
        let paper = match cell.role {
            Role::Done | Role::FarDone | Role::Looped if self.is_mono() => {
                grey(230 - 10 * step as u8)
            }
            Role::Attacked | Role::Paired | Role::Tried if self.is_mono() => grey(215),
            Role::Current | Role::Deciding | Role::Meeting if self.is_mono() => BLACK,
            Role::Waiting | Role::FarWaiting | Role::Chain => paper.towards(ink, 45),
            _ => paper,
        };
        let wall = if self.is_mono() { grey(70) } else { self.role(Role::Forbidden, 0, false).0 };
        paper.towards(wall, shade * 100 / SHADES)
    }
}
