//! From a link to its lesson. Anybody can have written it.

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::json::{BoardJson, LinkJson, MethodJson, ViewJson};
use super::{Link, MOST_BOARDS, MOST_CHARACTERS, MOST_JSON_BYTES, VERSION, View, check_board};
use crate::board::Piece;
use crate::format::BoardFile;
use crate::named;
use crate::notation::Notation;
use crate::puzzle::{Algorithm, Method, Variation};
use crate::store::{BuiltIn, Challenge, Loaded, Source, file_name};

const DAMAGED: &str = "it is damaged or cut short; ask for it again, and copy all of it";
const TOO_LARGE: &str = "it holds more than a link may; ask for the files instead";

impl Link {
    pub fn from_fragment(fragment: &str) -> Result<Self> {
        let (version, packed) = fragment.split_once('.').context(DAMAGED)?;
        let version: u32 = version.parse().ok().filter(|&own| own > 0).context(DAMAGED)?;
        ensure!(version <= VERSION, "it is from a later release of knightlab than this page");
        ensure!(fragment.len() <= MOST_CHARACTERS, TOO_LARGE);
        // The punctuation of a sentence is often copied with a link.
        let packed = packed.split(['.', ',', ')', '!', '?', '>', '%']).next().unwrap_or_default();
        let packed = BASE64_URL_SAFE_NO_PAD.decode(packed).ok().context(DAMAGED)?;
        match decompress_to_vec_zlib_with_limit(&packed, MOST_JSON_BYTES) {
            Ok(json) => Self::from_json(&json),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => bail!(TOO_LARGE),
            Err(_) => bail!(DAMAGED),
        }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        let json: LinkJson = serde_json::from_slice(bytes).ok().context(DAMAGED)?;
        ensure!(json.set.len() <= MOST_BOARDS, TOO_LARGE);
        let challenge = |own| Challenge::of_set(board(own)?).map_err(|cause| anyhow!(cause));
        let set = json.set.into_iter().map(challenge).collect::<Result<_>>()?;
        let board = json.board.map(board).transpose()?;
        let piece = board.as_ref().map_or(Piece::KNIGHT, |own| own.parsed.file.board().piece());
        let methods: Vec<_> =
            json.methods.iter().map(|own| method(own, piece)).collect::<Result<_>>()?;
        let puzzle = board.as_ref().map(|own| own.puzzle_choice().puzzle);
        ensure!(methods.iter().all(|own| Some(own.algorithm.puzzle()) == puzzle), DAMAGED);
        let view = match json.view {
            ViewJson::Board => View::Board,
            ViewJson::Answer => View::Answer,
            ViewJson::Play => View::Play,
            ViewJson::Step(step) => View::Run { step, rival: methods.get(1).copied() },
        };
        let notation = named::parse(&json.notation, "a notation", &Notation::ALL, Notation::name)?;
        Ok(Self { board, set, method: methods.first().copied(), view, notation })
    }
}

fn board(BoardJson { name, text }: BoardJson) -> Result<Loaded> {
    let name = name.map(|name| file_name(name.as_ref()));
    let file: BoardFile =
        text.parse().map_err(|error| anyhow!("its board cannot be read: {error}"))?;
    check_board(file.board()).map_err(|cause| anyhow!(cause))?;
    let has_these_squares = |&own: &BuiltIn| {
        Loaded::built_in(own)
            .is_ok_and(|own| own.parsed.file.board().plane() == file.board().plane())
    };
    let built_in = name.as_deref().and_then(BuiltIn::named).filter(has_these_squares);
    let source = built_in.map(Source::BuiltIn).or(name.map(|name| Source::File(name.into())));
    Ok(Loaded { source, ..Loaded::unnamed(file) })
}

fn method(json: &MethodJson, piece: Piece) -> Result<Method> {
    let all: Vec<_> = Algorithm::all().collect();
    let algorithm = named::parse(&json.algorithm, "an algorithm", &all, Algorithm::name)?;
    let mut variation = Variation {
        move_order: None,
        marking: json.mark.as_deref().map(str::parse).transpose()?,
        heuristic: json.heuristic.as_deref().map(str::parse).transpose()?,
        try_first: json.try_first.as_deref().map(str::parse).transpose()?,
    };
    if let Some(moves) = &json.move_order {
        variation = variation.with_move_order(piece, moves)?;
    }
    Ok(Method::new(algorithm, variation))
}
