//! A large board as an image, a pixel a patch, with dots on what one pixel would not show.

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::{IntSize, Pixmap};

use super::colours::Colours;
use super::markup::Markup;
use super::painter::SvgPainter;
use crate::scene::{Frame, Patch, Role};

/// More dots than this would hide the board.
const MOST_DOTS: usize = 3000;

pub fn image(frame: &Frame, side: u16, colours: &Colours) -> Option<Pixmap> {
    let size = IntSize::from_wh(frame.patches[0].len() as u32, frame.patches.len() as u32)?;
    let bytes = frame.patches.iter().flatten().flat_map(|&patch| {
        let [red, green, blue] = colours.pixel(patch, side).0;
        [red, green, blue, u8::MAX]
    });
    Pixmap::from_vec(bytes.collect(), size)
}

pub fn embedded(image: &Pixmap, (width, height): (f32, f32)) -> String {
    let data = BASE64_STANDARD.encode(image.encode_png().unwrap_or_default());
    format!(
        "<image width='{width}' height='{height}' preserveAspectRatio='none' \
         style='image-rendering:pixelated' xlink:href='data:image/png;base64,{data}'/>"
    )
}

/// The route, the current square, faults and the marks, on a board of this size.
pub fn landmarks(
    frame: &Frame,
    side: u16,
    size: (f32, f32),
    painter: SvgPainter,
    markup: &mut Markup,
) {
    let pixel = (size.0 / frame.patches[0].len() as f32, size.1 / frame.patches.len() as f32);
    let centre = |column: u16, row: u16| {
        ((f32::from(column) + 0.5) * pixel.0, (f32::from(row) + 0.5) * pixel.1)
    };
    for (role, least) in [(Role::Route, 4.0), (Role::Current, 9.0), (Role::Fault, 9.0)] {
        let places = (0..).zip(&frame.patches).flat_map(|(row, patches)| {
            let own = (0..).zip(patches).filter(move |(_, patch)| patch.cell.role == role);
            own.map(move |(column, _)| centre(column, row))
        });
        let dots: Vec<_> =
            places.take(MOST_DOTS).map(|(x, y)| format!("M{x:.1} {y:.1}h.1")).collect();
        if (1..MOST_DOTS).contains(&dots.len()) {
            let patch = Patch { cell: role.into(), shade: 0 };
            markup.add(format!(
                "<path d='{}' stroke='{}' stroke-width='{:.1}' stroke-linecap='round'/>",
                dots.concat(),
                painter.colours.pixel(patch, side),
                pixel.0.max(least)
            ));
        }
    }
    for at in frame.marks.start.into_iter().chain(frame.marks.end) {
        if let Some(((column, row), mark)) = frame.region.place(at).zip(frame.mark(at)) {
            let place = centre(column / side, row / side);
            markup.add(painter.badge(place, 9.0, mark, painter.colours.mark(mark)));
        }
    }
}
