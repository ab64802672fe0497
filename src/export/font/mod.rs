//! The built-in font, a part of `DejaVu` Sans. It measures all text, and draws that of pixels.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [&include_bytes!("regular.ttf")[..], include_bytes!("bold.ttf")]
        .map(|bytes| Face::parse(bytes, 0).expect("the built-in font is sound"))
});

#[derive(Debug, Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub is_bold: bool,
}

pub fn covers(text: &str) -> bool {
    text.chars().all(|letter| FACES[0].glyph_index(letter).is_some())
}

impl Font {
    pub const fn regular(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    fn face(self) -> &'static Face<'static> {
        &FACES[usize::from(self.is_bold)]
    }

    fn scale(self) -> f32 {
        self.size / f32::from(self.face().units_per_em())
    }

    /// A letter that the font lacks is given a whole em, which is what a reader's own font may take.
    fn advance(self, letter: char) -> f32 {
        let glyph = self.face().glyph_index(letter);
        let units = glyph.and_then(|glyph| self.face().glyph_hor_advance(glyph));
        units.map_or(self.size, |units| f32::from(units) * self.scale())
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// The same, made smaller if `text` would be wider than `room`.
    pub fn fitting(self, text: &str, room: f32) -> Self {
        Self { size: (self.size * (room / self.width(text)).min(1.0)).floor(), ..self }
    }

    /// Lines break at spaces, and within a word only if it is longer than a line.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => line.push(' '),
                _ => lines.push(String::new()),
            }
            for letter in word.chars() {
                match lines.last_mut() {
                    Some(line) if self.width(line) + self.advance(letter) <= room + 0.01 => {
                        line.push(letter);
                    }
                    _ => lines.push(letter.into()),
                }
            }
        }
        lines
    }

    /// The data of an SVG path, from the left end of the baseline.
    pub fn outlines(self, text: &str, x: f32, y: f32) -> String {
        let mut pen = Pen { x, y, scale: self.scale(), data: String::new() };
        for letter in text.chars() {
            let glyph = self.face().glyph_index(letter).unwrap_or(GlyphId(0));
            self.face().outline_glyph(glyph, &mut pen);
            pen.x += self.advance(letter);
        }
        pen.data
    }
}

struct Pen {
    x: f32,
    y: f32,
    scale: f32,
    data: String,
}

impl Pen {
    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        self.data.push(command);
        let placed = |&(x, y): &(f32, f32)| {
            format!("{:.2} {:.2} ", self.x + x * self.scale, self.y - y * self.scale)
        };
        self.data.extend(points.iter().map(placed));
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_lines_fit_and_lose_nothing() {
        let (font, text) = (Font::regular(10.0), format!("a few words, {} end", "W".repeat(40)));
        let lines = font.wrap(&text, 100.0);
        assert_eq!(lines[0], "a few words,");
        assert!(lines.iter().all(|line| font.width(line) < 100.1));
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }

    #[test]
    fn the_licence_has_every_notice_that_the_fonts_carry() {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let licence = words(include_str!("LICENSE"));
        for face in &*FACES {
            let carried = face.names().into_iter().find(|name| name.name_id == 13).unwrap();
            let carried = carried.to_string().unwrap();
            // The first paragraph sums up the others, and dashes underline a heading.
            for paragraph in carried.split("\n\n").skip(1).filter(|own| !own.contains("---")) {
                assert!(licence.contains(&words(paragraph)), "{paragraph}");
            }
        }
        assert!(env!("CARGO_PKG_LICENSE").contains("Bitstream-Vera"));
    }

    #[test]
    fn the_font_has_the_signs_that_lessons_use() {
        assert!(covers("×−–…·←→≤’ é Ж λ"));
        assert!(!covers("馬"));
    }
}
