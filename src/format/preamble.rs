//! The title and comments above the data.

use super::lines::Lines;
use super::movingai;
use super::prose::{is_hash_comment, is_remark_above_size, is_title};

/// Consumes the title and comments above the data.
pub fn skip(lines: &mut Lines) {
    loop {
        let mut ahead = lines.ahead();
        let (Some(line), next) = (ahead.next(), ahead.next()) else { return };
        let is_comment =
            is_hash_comment(&line) || next.is_some_and(|next| is_remark_above_size(&line, &next));
        let is_heading = !is_comment
            && !movingai::is_header(&line, next.as_ref())
            && next.is_some_and(|next| is_title(&line, &next));
        if !is_comment && !is_heading {
            return;
        }
        lines.next();
        if is_heading && lines.keys.heading.is_none() {
            lines.keys.heading = Some(line.trimmed());
        } else {
            lines.keys.has_comments = true;
        }
    }
}
