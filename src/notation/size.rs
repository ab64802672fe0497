use crate::board::{Board, BoardError};
use crate::text::excerpt;

/// Reads `8` or `8x5` as width and height.
pub fn parse_size(text: &str) -> Result<(u16, u16), String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let (width, height) = (width.trim(), height.trim());
    if !is_number(width) || !is_number(height) {
        return Err(format!("'{}' is not a size; write it as 8 or 8x5", excerpt(text)));
    }
    Ok((parse_side(width)?, parse_side(height)?))
}

/// Reads one side of a board, and holds it to the limits.
pub fn parse_side(text: &str) -> Result<u16, String> {
    let side = text.parse().ok().filter(|side| (1..=Board::MAX_SIDE).contains(side));
    side.ok_or_else(|| format!("'{}' cannot be a side: {}", excerpt(text), BoardError::BadSize))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
