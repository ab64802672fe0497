//! From a lesson to its link.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::json::{BoardJson, LinkJson, MethodJson, ViewJson};
use super::{Link, MOST_BOARDS, MOST_CHARACTERS, MOST_JSON_BYTES, VERSION, View, check_board};
use crate::board::Piece;
use crate::puzzle::{Method, Variation};
use crate::store::Loaded;
use crate::text::grouped;

impl Link {
    /// What follows the `#`, or why there can be no such link.
    pub fn to_fragment(&self) -> Result<String, String> {
        const BEST_PACKING: u8 = 9;
        for loaded in self.board.iter().chain(self.set.iter().map(|own| &own.loaded)) {
            check_board(loaded.parsed.file.board())
                .map_err(|why| format!("{}: {why}", loaded.name()))?;
        }
        let json = self.to_json();
        let packed =
            BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), BEST_PACKING));
        let fragment = format!("{VERSION}.{packed}");
        if fragment.len() > MOST_CHARACTERS
            || json.len() > MOST_JSON_BYTES
            || self.set.len() > MOST_BOARDS
        {
            return Err(format!(
                "that is too much for a link, which has at most {MOST_BOARDS} boards and {} characters; \
                 pass on the files instead",
                grouped(MOST_CHARACTERS)
            ));
        }
        Ok(fragment)
    }

    pub fn to_json(&self) -> String {
        let piece =
            self.board.as_ref().map_or(Piece::KNIGHT, |own| own.parsed.file.board().piece());
        let (view, rival) = match self.view {
            View::Board => (ViewJson::Board, None),
            View::Answer => (ViewJson::Answer, None),
            View::Play => (ViewJson::Play, None),
            View::Run { step, rival } => (ViewJson::Step(step), rival),
        };
        let json = LinkJson {
            board: self.board.as_ref().map(board_json),
            set: self.set.iter().map(|own| board_json(&own.loaded)).collect(),
            methods: self
                .method
                .into_iter()
                .chain(rival)
                .map(|own| method_json(own, piece))
                .collect(),
            view,
            notation: self.notation.name().to_owned(),
        };
        serde_json::to_string(&json).expect("it is plain data")
    }
}

fn board_json(loaded: &Loaded) -> BoardJson {
    BoardJson {
        name: Some(loaded.name()).filter(|_| loaded.has_name()),
        text: loaded.parsed.file.to_string(),
    }
}

fn method_json(Method { algorithm, variation }: Method, piece: Piece) -> MethodJson {
    let Variation { move_order, marking, heuristic, try_first } = variation;
    MethodJson {
        algorithm: algorithm.name().to_owned(),
        move_order: move_order.map(|order| order.deltas(piece).collect()),
        mark: marking.map(|own| own.to_string()),
        heuristic: heuristic.map(|own| own.to_string()),
        try_first: try_first.map(|own| own.to_string()),
    }
}
