//! Squares as JSON.

use serde::{Serialize, Serializer};

use super::{Namer, Written};
use crate::board::Square;

/// A square in JSON: `"b4"`, `[1,3]` or `25`, by the notation.
pub struct JsonSquare(pub Square, pub Namer);

impl Serialize for JsonSquare {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.1.written(self.0) {
            Written::Chess(square) => serializer.collect_str(&square),
            Written::Numbers(first, second) => [first, second].serialize(serializer),
            Written::Index(index) => index.serialize(serializer),
        }
    }
}
