//! From a stream of bytes to text, in bounded memory.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::error::ReadError;
use crate::board::BoardError;

const MAX_MEBIBYTES: u64 = 128;

/// Room for the largest grid with a space between its squares. More is slow to decode, and junk.
const MOST_LEGACY_BYTES: usize = 34 << 20;

/// A binary file nearly always shows itself within this many bytes.
const SNIFFED_BYTES: u64 = 4096;

/// Reads to the end, but gives up as soon as the input is plainly binary or too long.
pub fn read_bytes(reader: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut reader = reader.take((MAX_MEBIBYTES << 20) + 1);
    let mut bytes = Vec::new();
    reader.by_ref().take(SNIFFED_BYTES).read_to_end(&mut bytes).map_err(ReadError::io)?;
    if Encoding::for_bom(&bytes).is_none() && is_binary(&bytes) {
        return Err(binary());
    }
    reader.read_to_end(&mut bytes).map_err(ReadError::io)?;
    if reader.limit() == 0 {
        return Err(ReadError::of_file(format!(
            "this is longer than {MAX_MEBIBYTES} MiB, the limit for a board file"
        )));
    }
    Ok(bytes)
}

/// UTF-16 if a byte-order mark says so, else UTF-8 if that is valid or nearly, else Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark_length..];
    let text = match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) => text,
        None if encoding == UTF_8 && is_nearly_utf8(bytes) => mended(bytes).into(),
        None if encoding == UTF_8 && bytes.len() <= MOST_LEGACY_BYTES => {
            WINDOWS_1252.decode_without_bom_handling(bytes).0
        }
        None => return Err(binary()),
    };
    if memchr::memchr(0, text.as_bytes()).is_some() { Err(binary()) } else { Ok(text) }
}

/// Whether a few stray bytes are matched by as many characters that only UTF-8 explains.
fn is_nearly_utf8(bytes: &[u8]) -> bool {
    const MOST_STRAYS: usize = 64;
    let strays = bytes
        .utf8_chunks()
        .filter(|chunk| !chunk.invalid().is_empty())
        .take(MOST_STRAYS + 1)
        .count();
    // `É”` and `ß“` in Windows-1252 are valid UTF-8 by chance, for letters that are seldom seen.
    let is_evidence =
        |c: &char| !matches!(c, '\0'..='\x7f' | '\u{240}'..='\u{2ff}' | '\u{700}'..='\u{7ff}');
    let valid = bytes.utf8_chunks().map(|chunk| chunk.valid()).filter(|text| !text.is_ascii());
    strays <= MOST_STRAYS
        && valid.flat_map(str::chars).filter(is_evidence).take(strays).count() == strays
}

/// Reads the stray bytes as Windows-1252, which is where they mostly come from.
fn mended(bytes: &[u8]) -> String {
    let stray = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    bytes.utf8_chunks().flat_map(|chunk| [chunk.valid().into(), stray(chunk.invalid())]).collect()
}

/// Refuses text with an endless word or gap, which every stage would otherwise walk again.
pub fn check_breaks(text: &str) -> Result<(), ReadError> {
    const STRETCH: usize = 1 << 18;
    let is_endless = |stretch: &[u8]| {
        let is_break = |byte: &u8| byte.is_ascii_whitespace() || b",;".contains(byte);
        let is_item = |byte: &u8| byte.is_ascii_graphic() && !b",;\"]".contains(byte);
        let has_lines = memchr::memchr2(b'\n', b'\r', stretch).is_some();
        !(has_lines || (stretch.iter().any(is_break) && stretch.iter().any(is_item)))
    };
    if text.as_bytes().chunks_exact(STRETCH).any(is_endless) {
        return Err(ReadError::of_file(format!(
            "a line runs on for {} KiB without a break, and {}",
            STRETCH >> 10,
            BoardError::BadSize
        )));
    }
    Ok(())
}

fn is_binary(sample: &[u8]) -> bool {
    // A title may hold a stray control character, but text is not full of them.
    let controls = sample.iter().filter(|b| b.is_ascii_control() && !b.is_ascii_whitespace());
    sample.contains(&0) || controls.count() > 16 + sample.len() / 32
}

fn binary() -> ReadError {
    ReadError::of_file("this is a binary file, not a board; save it as plain text or CSV in UTF-8")
}
