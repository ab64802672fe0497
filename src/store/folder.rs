//! Which files of a folder are its boards, and in what order.

use std::cmp::Ordering;
use std::ffi::OsStr;
use std::path::Path;

use crate::format::decode;

/// With 2 before 10.
pub fn by_name(one: &OsStr, other: &OsStr) -> Ordering {
    natord::compare_ignore_case(&one.to_string_lossy(), &other.to_string_lossy())
        .then(one.cmp(other))
}

/// A board's format is told from its content, so a file is left out only if its name says that it
/// is something else.
pub fn may_be_a_board(path: &Path) -> bool {
    const OTHER_EXTENSIONS: &str = "\
        png jpg jpeg gif svg bmp ico webp tif tiff heic psd \
        mp3 wav ogg flac mp4 mov mkv avi webm ttf otf woff woff2 \
        pdf doc docx odt rtf xls xlsx ods ppt pptx odp epub \
        zip gz tgz bz2 xz zst 7z rar tar jar iso dmg deb rpm msi crate \
        exe dll so dylib o a lib obj class pyc wasm rlib pdb db sqlite \
        sh bash zsh fish bat cmd ps1 py ipynb js mjs cjs ts jsx tsx rb pl php lua \
        rs c h cc cpp cxx hpp java kt scala go cs swift hs ml sql tex \
        html htm css xml toml yaml yml ini cfg lock bak orig tmp";
    const OTHER_STEMS: &str = "readme license licence copying changelog makefile dockerfile";
    let is_among = |part: Option<&OsStr>, list: &str| {
        part.is_some_and(|part| list.split(' ').any(|other| part.eq_ignore_ascii_case(other)))
    };
    let is_backup = path.as_os_str().as_encoded_bytes().ends_with(b"~");
    !is_backup
        && !is_among(path.extension(), OTHER_EXTENSIONS)
        && !is_among(path.file_stem(), OTHER_STEMS)
}

/// These may well be kept beside the boards. The start of a file is enough to tell.
pub fn is_hand_in(bytes: &[u8]) -> bool {
    starts_with_sign(bytes, "knightlab-hand-in")
}

pub fn is_marks(bytes: &[u8]) -> bool {
    starts_with_sign(bytes, "file,passed,cases")
}

fn starts_with_sign(bytes: &[u8], sign: &str) -> bool {
    decode(&bytes[..bytes.len().min(100)]).0.contains(sign)
}
