//! A text as one bare claim, for a caller that does not say what is sought.

use super::setting::{Sought, UnreadAnswer};
use super::submission::Submission;
use crate::board::Board;
use crate::claim::Claim;
use crate::notation::{Notation, Written};

impl Claim {
    /// Reads an answer. `numbers` gives the notation of numeric squares, or refuses them. A text
    /// that says more than a `Claim` can hold is refused.
    pub fn parse<E: From<UnreadAnswer>>(
        text: &str,
        board: &Board,
        numbers: impl Fn(Written) -> Result<Notation, E>,
    ) -> Result<Self, E> {
        let notation = numbers(Written::Chess(Self::NOWHERE))?;
        let read = |sought| Submission::read(text, board, sought, notation);
        let single = |sought| {
            let Submission { runs, numeric, .. } = read(sought).ok()?;
            let [run] = <[_; 1]>::try_from(runs).ok()?;
            let listed = run.claim.squares().len().checked_sub(usize::from(sought == Sought::Path));
            let size = if let Self::Count(count) = run.claim { Some(count) } else { listed };
            let joins_its_ends = run.claim.ends().is_none_or(|(first, last)| {
                run.starts.iter().all(|&at| at == first) && run.ends.iter().all(|&at| at == last)
            });
            (joins_its_ends && run.sizes.iter().all(|stated| stated.number() == size))
                .then_some((run.claim, numeric))
        };
        let Some((claim, numeric)) = single(Sought::Path).or_else(|| single(Sought::Placement))
        else {
            read(Sought::Path)?;
            let complaint =
                "this has several runs, or disagrees with itself; 'knightlab check' says more";
            return Err(UnreadAnswer(complaint.to_owned()).into());
        };
        numeric.map(numbers).transpose()?;
        Ok(claim)
    }
}
