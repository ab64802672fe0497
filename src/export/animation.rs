//! Pictures as a looping GIF. Each frame holds only the pixels that changed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use resvg::tiny_skia::Pixmap;

/// In hundredths of a second.
const OPENING: u16 = 120;
const REST: u16 = 400;
const WHOLE_RUN: usize = 2500;
/// The index of a pixel that stays as it was.
const UNCHANGED: u8 = 0;

type Rgb = [u8; 3];

pub struct Animation<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    shown: Option<Pixmap>,
    delay: u16,
    frames_left: usize,
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

impl<'a> Animation<'a> {
    /// A short run goes slowly enough to read. One that only shows a shape goes quickly.
    pub fn begin(
        out: &'a mut dyn Write,
        (width, height): (u32, u32),
        frames: usize,
        is_brisk: bool,
    ) -> io::Result<Self> {
        let side = |pixels| u16::try_from(pixels).map_err(io::Error::other);
        let mut encoder = Encoder::new(out, side(width)?, side(height)?, &[]).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        let delay = if is_brisk { 10 } else { (WHOLE_RUN / frames).clamp(12, 80) as u16 };
        Ok(Self { encoder, shown: None, delay, frames_left: frames })
    }

    pub fn add(&mut self, picture: Pixmap) -> io::Result<()> {
        self.frames_left -= 1;
        let (palette, indices) = indexed(&changes(&picture, self.shown.as_ref()));
        let frame = gif::Frame {
            width: picture.width() as u16,
            height: picture.height() as u16,
            delay: match self.shown {
                _ if self.frames_left == 0 => REST,
                None => OPENING,
                Some(_) => self.delay,
            },
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette.concat()),
            buffer: indices.into(),
            ..gif::Frame::default()
        };
        self.shown = Some(picture);
        self.encoder.write_frame(&frame).map_err(io_error)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(io_error)
    }
}

fn changes(picture: &Pixmap, shown: Option<&Pixmap>) -> Vec<Option<Rgb>> {
    let before = shown.map_or(&[][..], Pixmap::pixels);
    let change = |(index, pixel)| (before.get(index) != Some(pixel)).then_some(pixel);
    let pixels = picture.pixels().iter().enumerate().map(change);
    pixels.map(|pixel| pixel.map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])).collect()
}

/// The commonest colours are kept exactly, and the blends at edges take the nearest of those. A
/// quantiser for photographs would shift the flat colours, and leave patches where frames overlap.
fn indexed(pixels: &[Option<Rgb>]) -> (Vec<Rgb>, Vec<u8>) {
    let runs = || pixels.chunk_by(PartialEq::eq).map(|run| (run[0], run.len()));
    let mut counts = BTreeMap::<Rgb, usize>::new();
    for (colour, length) in runs().filter_map(|(pixel, length)| Some((pixel?, length))) {
        *counts.entry(colour).or_default() += length;
    }
    let mut common: Vec<_> = counts.keys().copied().collect();
    common.sort_by_key(|colour| Reverse(counts[colour]));
    common.truncate(u8::MAX.into());
    let nearest = |colour: Rgb| {
        let gap = |other: &Rgb| -> u32 {
            (0..3).map(|channel| u32::from(colour[channel].abs_diff(other[channel])).pow(2)).sum()
        };
        (1..=u8::MAX).zip(&common).min_by_key(|(_, other)| gap(other)).map_or(1, |(index, _)| index)
    };
    let places: BTreeMap<_, _> = counts.keys().map(|&colour| (colour, nearest(colour))).collect();
    let mut indices = Vec::with_capacity(pixels.len());
    for (pixel, length) in runs() {
        indices.resize(indices.len() + length, pixel.map_or(UNCHANGED, |colour| places[&colour]));
    }
    ([&[Rgb::default()], &common[..]].concat(), indices)
}
