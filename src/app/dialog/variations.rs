//! The form in which an algorithm is varied, and another is set beside it for a race.

use tui_input::Input;
use tui_input::InputRequest::{GoToNextChar, GoToPrevChar};

use super::line::line_edit;
use crate::app::input::Key;
use crate::board::MoveOrder;
use crate::notation::Namer;
use crate::puzzle::path::{Heuristic, Marking};
use crate::puzzle::placement::Choice;
use crate::puzzle::{Algorithm, Aspect, Method, Variation};

pub struct Variations {
    /// The algorithm, and its rival.
    sides: [Side; 2],
    is_race: bool,
    namer: Namer,
    pub selected: usize,
    pub error: Option<String>,
}

struct Side {
    algorithm: Algorithm,
    variation: Variation,
    /// Left empty, the order is the usual one, or for a rival that of the first side.
    order: Input,
}

/// A side, and one of its aspects or else its algorithm.
type Field = (usize, Option<Aspect>);

pub struct Row<'a> {
    pub label: &'static str,
    pub value: String,
    /// Of a row that is typed in. Its value is then what an empty one stands for.
    pub input: Option<&'a Input>,
}

/// What the form has come to.
pub struct Settled {
    pub sides: [(Algorithm, Variation); 2],
    pub is_race: bool,
}

impl Variations {
    pub fn new(Settled { sides, is_race }: Settled, namer: Namer) -> Self {
        let orders = sides.map(|(_, variation)| variation.move_order.unwrap_or_default());
        let side = |index: usize, when_empty| {
            let ((algorithm, variation), order) = (sides[index], orders[index]);
            let text = if order == when_empty { String::new() } else { namer.name_order(order) };
            Side { algorithm, variation, order: Input::new(text) }
        };
        let mut sides = [side(0, MoveOrder::default()), side(1, orders[0])];
        if !is_race {
            // The likeliest race is against the same algorithm, done the usual way.
            (sides[1].algorithm, sides[1].variation) = (sides[0].algorithm, Variation::default());
        }
        let selected = usize::from(!sides[0].algorithm.aspects().is_empty());
        Self { sides, is_race, namer, selected, error: None }
    }

    fn fields(&self) -> Vec<Field> {
        let of_side = |side: usize| {
            let aspects = self.sides[side].algorithm.aspects().iter().copied();
            let aspects = aspects.filter(move |_| side == 0 || self.is_race).map(Some);
            [None].into_iter().chain(aspects).map(move |aspect| (side, aspect))
        };
        of_side(0).chain(of_side(1)).collect()
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let row = |(side, aspect): Field| {
            let Side { algorithm, variation, order } = &self.sides[side];
            let value = match aspect {
                None if side == 1 && !self.is_race => "nothing".to_owned(),
                None => algorithm.name().to_owned(),
                Some(Aspect::MoveOrder) if side == 1 => "the same".to_owned(),
                Some(Aspect::MoveOrder) => self.namer.name_order(MoveOrder::default()),
                Some(Aspect::Marking) => variation.marking.unwrap_or_default().to_string(),
                Some(Aspect::Heuristic) => variation.heuristic.unwrap_or_default().to_string(),
                Some(Aspect::TryFirst) => self.sides[side].first_choice().to_string(),
            };
            let label = aspect.map_or(["Algorithm", "Race against"][side], Aspect::name);
            Row { label, value, input: (aspect == Some(Aspect::MoveOrder)).then_some(order) }
        };
        self.fields().into_iter().map(row).collect()
    }

    /// On the selected row.
    pub fn help(&self) -> String {
        let (side, aspect) = self.fields()[self.selected];
        let Side { algorithm, variation, .. } = self.sides[side];
        match aspect {
            None if side == 1 && !self.is_race => "A second search can run beside the first.",
            None => return format!("{}: {}.", algorithm.name(), algorithm.gist()),
            Some(Aspect::MoveOrder) => {
                let example = self.namer.name_move((2, 1));
                return format!("Type each move once. {example} is two right and one up.");
            }
            Some(Aspect::Marking) => match variation.marking.unwrap_or_default() {
                Marking::Queued => "A square is marked as seen when it is queued.",
                Marking::Taken => "It is marked when it is taken, so it can be expanded twice.",
                Marking::TakenOnce => "It is marked when it is taken, and a repeat is dropped.",
                Marking::Never => "No square is marked, so the search goes back over its steps.",
            },
            Some(Aspect::Heuristic) => match variation.heuristic.unwrap_or_default() {
                Heuristic::Exact => "The guess is the distance on an endless open board.",
                Heuristic::Zero => "The guess is always 0, as in Dijkstra's search.",
                Heuristic::Euclidean => "The guess is the straight distance over a move's length.",
                Heuristic::Manhattan => "The guess is the columns plus the ranks: often too high.",
            },
            Some(Aspect::TryFirst) => "The branch that is explored first, for each square.",
        }
        .to_owned()
    }

    pub fn scroll(&mut self, down: i16) {
        self.select(self.selected.saturating_add_signed(down.into()));
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.fields().len() - 1);
    }

    /// The value of the selected row, or the cursor in its text.
    pub fn change(&mut self, is_forward: bool) {
        let (index, aspect) = self.fields()[self.selected];
        let (own, side) = (self.sides[0].algorithm, &mut self.sides[index]);
        let (algorithms, first) = (own.puzzle().algorithms(), side.first_choice());
        let Variation { marking, heuristic, try_first, .. } = &mut side.variation;
        match aspect {
            None if index == 0 => side.algorithm = beside(&algorithms, own, is_forward),
            None => {
                let others = algorithms.into_iter().filter(|&other| other != own).map(Some);
                let rivals: Vec<_> = [None, Some(own)].into_iter().chain(others).collect();
                let rival = beside(&rivals, self.is_race.then_some(side.algorithm), is_forward);
                (self.is_race, side.algorithm) = (rival.is_some(), rival.unwrap_or(own));
            }
            Some(Aspect::MoveOrder) => {
                side.order.handle(if is_forward { GoToNextChar } else { GoToPrevChar });
            }
            Some(Aspect::Marking) => {
                *marking = Some(beside(&Marking::ALL, marking.unwrap_or_default(), is_forward));
            }
            Some(Aspect::Heuristic) => {
                *heuristic =
                    Some(beside(&Heuristic::ALL, heuristic.unwrap_or_default(), is_forward));
            }
            Some(Aspect::TryFirst) => *try_first = Some(first.other()),
        }
        self.error = None;
    }

    pub fn type_key(&mut self, key: Key) {
        if let (side, Some(Aspect::MoveOrder)) = self.fields()[self.selected]
            && let Some(edit) = line_edit(key)
        {
            self.sides[side].order.handle(edit);
            self.error = None;
        }
    }

    pub fn paste(&mut self, text: &str) {
        const LONGEST_ORDER: usize = 400;
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        text.chars().take(LONGEST_ORDER).for_each(|c| self.type_key(Key::Char(c)));
    }

    /// If it is not in order, it shows why.
    pub fn confirm(&mut self) -> Option<Settled> {
        let mut sides = self.sides.each_ref().map(|side| (side.algorithm, side.variation));
        let mut order = None;
        for (index, side) in self.sides.iter().enumerate() {
            let row = self.fields().iter().position(|&own| own == (index, Some(Aspect::MoveOrder)));
            match (self.namer.read_order(side.order.value()), row) {
                (Ok(typed), _) => order = Some(typed),
                (Err(error), Some(row)) if !side.order.value().trim().is_empty() => {
                    (self.selected, self.error) = (row, Some(error));
                    return None;
                }
                _ => {}
            }
            sides[index].1.move_order = order;
        }
        let [first, second] = sides.map(|(algorithm, variation)| Method::new(algorithm, variation));
        if self.is_race && first == second {
            self.error = Some("Both sides are the same, so they could only tie.".to_owned());
            return None;
        }
        Some(Settled { sides, is_race: self.is_race })
    }
}

impl Side {
    fn first_choice(&self) -> Choice {
        self.variation.try_first.or(self.algorithm.usual_first_choice()).unwrap_or(Choice::Piece)
    }
}

/// The next of `all` or the one before, round and round.
fn beside<T: Copy + PartialEq>(all: &[T], present: T, is_forward: bool) -> T {
    let place = all.iter().position(|&own| own == present).unwrap_or(0);
    all[(place + if is_forward { 1 } else { all.len() - 1 }) % all.len()]
}
