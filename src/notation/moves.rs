//! Moves as two numbers, which count as those of the notation's squares do.

use super::Namer;
use crate::board::{Delta, MoveOrder};
use crate::text::excerpt;

impl Namer {
    /// Such as `2,-1`.
    pub fn name_move(self, delta: Delta) -> String {
        let [one, other] = self.move_numbers(delta);
        format!("{one},{other}")
    }

    /// Such as `(+2,-1)`, for a sentence about somebody's program.
    pub fn name_leap(self, delta: Delta) -> String {
        let [one, other] = self.move_numbers(delta);
        format!("({one:+},{other:+})")
    }

    fn move_numbers(self, (right, up): Delta) -> [i32; 2] {
        let axes = self.notation().axes();
        axes.ordered([right, if axes.is_from_top { up.saturating_neg() } else { up }])
    }

    pub fn name_order(self, order: MoveOrder) -> String {
        let names = order.deltas(self.piece()).map(|delta| self.name_move(delta));
        names.collect::<Vec<_>>().join(" ")
    }

    /// Reads `2,1 1,2 -1,2 …`, or the list or the two lists of numbers that a program has for that.
    pub fn read_order(self, text: &str) -> Result<MoveOrder, String> {
        let text = text.replace(['−', '–'], "-");
        let lists = text.split(['(', ')', '[', ']', '{', '}']).map(numbers_in);
        // In `int dx[8] = {…}`, only what is assigned counts.
        let is_list = |list: &Result<Vec<_>, _>| match list {
            Ok(list) if text.contains('=') => list.len() > 1,
            Ok(list) => !list.is_empty(),
            Err(_) => !text.contains('='),
        };
        let numbers = match &lists.filter(is_list).collect::<Result<Vec<_>, _>>()?[..] {
            [xs, ys] if xs.len() == ys.len() && xs.len() > 2 => {
                xs.iter().zip(ys).flat_map(|(&x, &y)| [x, y]).collect()
            }
            lists => lists.concat(),
        };
        let (pairs, []) = numbers.as_chunks() else {
            return Err("a number is missing: each move has two, as 2,-1 has".to_owned());
        };
        let axes = self.notation().axes();
        let delta = |&pair: &[i32; 2]| {
            let [right, along] = axes.ordered(pair);
            (right, if axes.is_from_top { -along } else { along })
        };
        let deltas: Vec<_> = pairs.iter().map(delta).collect();
        MoveOrder::new(self.piece(), &deltas, |delta| self.name_move(delta))
    }
}

fn numbers_in(text: &str) -> Result<Vec<i32>, String> {
    let number = |word: &str| {
        let not_a_number = format!("'{}' is not part of a move such as 2,-1", excerpt(word));
        word.parse::<i16>().map(i32::from).or(Err(not_a_number))
    };
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    words.filter(|word| !word.is_empty()).map(number).collect()
}

#[cfg(test)]
mod tests {
    use crate::board::Piece;
    use crate::notation::Notation;
    use crate::testing::board;

    const ORDER: &str = "2,1 1,2 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1";

    #[test]
    fn a_move_counts_as_the_notation_does_and_reads_back() {
        let firsts = [Notation::Chess, Notation::Rc0, Notation::Movingai].map(|notation| {
            let namer = notation.on(&board("8 0"));
            let order = namer.read_order(ORDER).unwrap();
            assert_eq!(namer.name_order(order), ORDER);
            order.deltas(Piece::KNIGHT).next().unwrap()
        });
        assert_eq!(firsts, [(2, 1), (1, -2), (2, -1)]);
    }

    #[test]
    fn an_order_is_read_as_programs_and_slides_write_it_and_mistakes_are_named() {
        let read = |text| Notation::Xy.on(&board("8 0")).read_order(text);
        for text in [
            "[[2, 1], [1, 2], [-1, 2], [-2, 1],\n [-2, -1], [-1, -2], [1, -2], [2, -1],];",
            "const moves = [[2,1],[1,2],[-1,2],[-2,1],[-2,-1],[-1,-2],[1,-2],[2,-1]];",
            "int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2}; int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};",
            "[2,1,-1,-2,-2,-1,1,2] [1,2,2,1,-1,-2,-2,-1]",
            "(+2,+1) (1,2) (−1,2) (−2,1) (−2,−1) (–1,–2) {1,-2} 2 -1",
        ] {
            assert_eq!(read(text), read(ORDER));
        }
        for (text, cause) in [
            ("2,1 2,2", "2,2 is not a knight's move"),
            ("2,1 2,1", "2,1 is there twice"),
            (&ORDER[4..], "2,1 is missing"),
            ("", "1,2 is missing"),
            ("2,1 1", "a number is missing"),
            ("2,1 up", "'up' is not part of a move"),
            ("-2147483648,1", "'-2147483648' is not part of a move"),
        ] {
            assert!(read(text).unwrap_err().starts_with(cause), "{text}");
        }
    }
}
