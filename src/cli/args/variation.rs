//! The flags that vary an algorithm.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args};

use crate::named::ParseNameError;
use crate::notation::Namer;
use crate::puzzle::path::{Heuristic, Marking};
use crate::puzzle::placement::Choice;
use crate::puzzle::{Algorithm, Aspect, Method, PathAlgorithm, Puzzle, Variation};

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Variations")]
pub struct VariationArgs {
    /// Try the moves in this order, such as '2,1 1,2 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1'
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    move_order: Option<String>,
    /// When bfs marks a square as seen [default: queued]
    #[arg(long, value_name = "WHEN", value_parser = one_of(Marking::all()))]
    mark: Option<Marking>,
    /// How astar guesses the moves that are left [default: exact]
    #[arg(long, value_name = "NAME", value_parser = one_of(Heuristic::all()))]
    heuristic: Option<Heuristic>,
    /// The branch that is explored first [default: empty for stack, piece for pruned]
    #[arg(long, value_name = "BRANCH", value_parser = one_of(Choice::all()))]
    try_first: Option<Choice>,
}

impl VariationArgs {
    /// No algorithm stands for `auto`, which has no variations.
    pub fn method(&self, algorithm: Option<Algorithm>, namer: Namer) -> Result<Option<Method>> {
        let variation = self.variation_of(algorithm, namer)?;
        Ok(algorithm.map(|algorithm| Method::new(algorithm, variation)))
    }

    /// For the interface, whose variations apply to a puzzle's first algorithm if none is named.
    pub fn chosen(
        &self,
        named: Option<Algorithm>,
        puzzle: Puzzle,
        namer: Namer,
    ) -> Result<Option<Method>> {
        let first = puzzle.algorithms()[0];
        let method = self.method(named.or(Some(first)), namer)?;
        Ok(method.filter(|&method| named.is_some() || method != first.into()))
    }

    /// What a recorded search is held to. Unlike a method, it keeps a default that was asked for.
    pub fn variation(&self, namer: Namer) -> Result<Variation> {
        self.variation_of(Some(Algorithm::Path(PathAlgorithm::Bfs)), namer)
    }

    fn variation_of(&self, algorithm: Option<Algorithm>, namer: Namer) -> Result<Variation> {
        let order = self.move_order.as_deref().map(|text| namer.read_order(text)).transpose();
        let variation = Variation {
            move_order: order.map_err(|cause| anyhow!("--move-order: {cause}"))?,
            marking: self.mark,
            heuristic: self.heuristic,
            try_first: self.try_first,
        };
        let aspects = algorithm.map_or(&[][..], Algorithm::aspects);
        if let Some(aspect) = variation.beyond(aspects) {
            bail!(
                "{} has no use for --{}, which is for --algorithm {}",
                algorithm.map_or("auto", Algorithm::name),
                aspect.name(),
                users(aspect)
            );
        }
        Ok(variation)
    }
}

fn users(aspect: Aspect) -> String {
    let users = Algorithm::all().filter(|algorithm| algorithm.aspects().contains(&aspect));
    match &users.map(Algorithm::name).collect::<Vec<_>>()[..] {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        names => names.concat(),
    }
}

/// A command still takes a flag that it has no use for, in order to say where that belongs.
pub fn hiding(flags: &'static [&str]) -> impl Fn(Arg) -> Arg {
    |flag| if flags.contains(&flag.get_id().as_str()) { flag.hide(true) } else { flag }
}

fn one_of<T>(all: impl Iterator<Item = T>) -> impl TypedValueParser<Value = T>
where
    T: Display + FromStr<Err = ParseNameError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.map(|value| value.to_string())).try_map(|name| name.parse())
}
