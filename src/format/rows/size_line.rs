//! The size that a line above the rows announces.

use crate::board::Board;
use crate::format::error::ReadError;
use crate::format::items::are_numbered_rows;
use crate::format::lines::Lines;
use crate::format::prose::{MOST_COMMENTS, is_hash_comment};
use crate::format::symbols::Alphabet;
use crate::notation::{parse_side, parse_size};
use crate::table::{Line, column_labels};
use crate::text::excerpt;

pub struct SizeLine<'a> {
    line: Line<'a>,
    size: (u16, u16),
    /// Two bare numbers can be rows and columns or width and height. The rows settle which.
    either_way: bool,
}

/// Consumes the first line if it is a size. One such as `10` can also be a row or the columns'
/// labels, and the width of the next line tells which.
pub fn take<'a>(
    lines: &mut Lines<'a>,
    alphabet: &Alphabet,
) -> Result<Option<SizeLine<'a>>, ReadError> {
    let mut ahead = lines.ahead().map(Line::opening);
    let has_data = |line: &Line| !line.without_hash_comment().is_empty();
    let Some(whole) = ahead.by_ref().take(MOST_COMMENTS).find(has_data) else { return Ok(None) };
    let first = whole.without_hash_comment();
    let is_numbers = first.starts_with_digit()
        && first.symbols().all(|c| c.is_ascii_digit() || "xX×".contains(c));
    if !is_numbers {
        return Ok(None);
    }
    let mut ahead =
        ahead.take(2 * usize::from(Board::MAX_SIDE)).filter(|line| !is_hash_comment(line));
    let Some(second) = ahead.next().filter(|second| !are_numbered_rows(&whole, second)) else {
        return Ok(None);
    };
    let size = SizeLine::parse(first);
    let width = second.symbols().count();
    let height = size.as_ref().ok().and_then(|size| size.height_for(width));
    let is_named = |cell: &str| alphabet.named(cell).is_some();
    let is_row = first.items().all(is_named)
        || (first.items().nth(1).is_none() && first.symbols().all(|c| is_named(&c.to_string())));
    let is_as_wide = first.symbols().count() == width;

    let is_size = if is_row && is_as_wide {
        let fits = height
            .is_some_and(|height| ahead.take(height.into()).count() + 1 == usize::from(height));
        if fits && width > 1 {
            return Err(first.error(
                "this line may be the size or the first row; put the size above it, like 2x3",
            ));
        }
        fits
    } else if height.is_some() {
        true
    } else if is_row {
        size.is_ok()
            && !second.starts_with_digit()
            && second.trimmed().starts_with(['[', '{', '+', '|'])
    } else {
        let is_labelled_row = is_as_wide && second.starts_with_digit();
        let is_short = first.items().nth(2).is_none() && !first.trimmed().starts_with('0');
        column_labels(&first).is_none() && !is_labelled_row && (size.is_ok() || is_short)
    };
    if !is_size {
        return Ok(None);
    }
    lines.next_of_items();
    size.map(Some)
}

impl<'a> SizeLine<'a> {
    pub fn parse(line: Line<'a>) -> Result<Self, ReadError> {
        let mut rest = line;
        let first = rest.take_size();
        let (size, either_way) = match rest.trimmed() {
            "" => (parse_size(first), false),
            second => (parse_side(first).and_then(|first| Ok((first, parse_side(second)?))), true),
        };
        Ok(Self { line, size: size.map_err(|error| line.error(error))?, either_way })
    }

    /// The height that it gives a board of this width, if it allows the width.
    pub fn height_for(&self, width: usize) -> Option<u16> {
        let (one, other) = self.size;
        let turned = (self.either_way && usize::from(other) == width).then_some(one);
        turned.or((usize::from(one) == width).then_some(other))
    }

    pub fn check(&self, board: &Board) -> Result<(), ReadError> {
        let (width, height) = (board.width(), board.height());
        if self.height_for(width.into()) == Some(height) {
            return Ok(());
        }
        Err(self.line.error(format!(
            "the size is '{}' but the rows below make a {width}×{height} board; correct one of them",
            excerpt(self.line.trimmed())
        )))
    }
}
