//! A drawing as pixels.

use std::io;

use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Tree};

use super::error::ExportError;
use super::figure::{Drawing, Figure, Underlay};
use super::format::ExportFormat;

/// In pixels.
pub fn size(
    figure: &Figure,
    width: Option<u32>,
    format: ExportFormat,
) -> Result<(u32, u32), ExportError> {
    let (usual, most) =
        if format == ExportFormat::Gif { (1.25, 4_000_000) } else { (2.0, 64_000_000) };
    let (across, down) = figure.size();
    let width = width.unwrap_or((across * usual).round() as u32);
    let height = (down * width as f32 / across).ceil() as u32;
    if u64::from(width) * u64::from(height) > most {
        return Err(ExportError::TooLarge { width, most });
    }
    Ok((width, height))
}

pub fn paint(drawing: &Drawing, (width, height): (u32, u32)) -> io::Result<Pixmap> {
    let tree = Tree::from_str(&drawing.svg, &Options::default()).map_err(io::Error::other)?;
    let mut pixels = Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput)?;
    let [red, green, blue] = drawing.paper.0;
    pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
    let scale = width as f32 / tree.size().width();
    let zoom = Transform::from_scale(scale, scale);
    // resvg would need a decoder for every kind of image to read back one of ours.
    for Underlay { image, corner, size } in &drawing.underlays {
        let (across, down) = (size.0 / image.width() as f32, size.1 / image.height() as f32);
        let place = zoom.pre_translate(corner.0, corner.1).pre_scale(across, down);
        pixels.draw_pixmap(0, 0, image.as_ref(), &PixmapPaint::default(), place, None);
    }
    resvg::render(&tree, zoom, &mut pixels.as_mut());
    Ok(pixels)
}
