//! SVG and HTML as they are put together.

use super::colours::Colour;
use super::font::Font;
use crate::text::printable;

/// Text that stays text, in an element or an attribute.
pub fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('\'', "&#39;"), ('"', "&#34;")];
    // XML has no way to write these two.
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    entities.into_iter().fold(text, |text, (sign, entity)| text.replace(sign, entity))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lettering {
    /// Text, for the reader's own fonts.
    Text,
    /// Shapes from the built-in font.
    Outlines,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Markup in small parts, in groups. Most of both recur from one step to the next, so a page need
/// keep each only once.
pub struct Markup {
    pub groups: Vec<Vec<String>>,
}

impl Markup {
    pub fn new() -> Self {
        Self { groups: vec![Vec::new()] }
    }

    pub fn add(&mut self, part: impl Into<String>) {
        let (last, part) = (self.groups.len() - 1, part.into());
        self.groups[last].extend((!part.is_empty()).then_some(part));
    }

    pub fn end_group(&mut self) {
        self.groups.extend((!self.groups[self.groups.len() - 1].is_empty()).then(Vec::new));
    }

    pub fn joined(&self) -> String {
        self.groups.iter().flatten().map(String::as_str).collect()
    }
}

impl Lettering {
    /// One line, whose digits are centred on `y`. The root element anchors text in the middle.
    pub fn write(
        self,
        text: &str,
        at: (f32, f32),
        anchor: Anchor,
        font: Font,
        ink: Colour,
    ) -> String {
        let (x, y) = (at.0, (at.1 + font.size * 0.36).round());
        let (share, anchor) = match anchor {
            Anchor::Start => (0.0, " text-anchor='start'"),
            Anchor::Middle => (0.5, ""),
            Anchor::End => (1.0, " text-anchor='end'"),
        };
        match self {
            _ if text.is_empty() => String::new(),
            Self::Text => {
                let (size, text) = (font.size, escaped(text));
                let weight = if font.is_bold { " font-weight='bold'" } else { "" };
                format!(
                    "<text x='{x:.0}' y='{y}' font-size='{size}' fill='{ink}'{weight}{anchor}>{text}</text>"
                )
            }
            Self::Outlines => {
                let data = font.outlines(text, x - share * font.width(text), y);
                format!("<path d='{data}' fill='{ink}'/>")
            }
        }
    }
}
