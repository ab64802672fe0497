//! The tokens of prose, and the words that are known. An unknown word makes the numbers and squares
//! of its clause doubtful. Without those it is passed over beside a list, whatever it means.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::context::AnswerKind;
use crate::board::Piece;
use crate::notation::Written;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Square(Written),
    Number(i64),
    /// A number that is not whole.
    Fraction,
    Open,
    Close,
    Comma,
    /// Between a label and its value.
    Colon,
    Arrow,
    BackArrow,
    /// The end of a sentence.
    Stop,
    /// The end of a line, and what lies beyond the text.
    Edge,
    /// What is left of a prompt.
    Prompt,
    /// A whole line that begins with `Proof`.
    Proof,

    // The rest are words, whose kinds the tables below show.
    Units,
    /// The singular, which also numbers the steps: `1 move`, `Move 1`.
    Unit,
    Best,
    Total,
    Length,
    Size,
    Measure,
    Searched,
    Example,
    Forbidden,
    Answer,
    Answers,
    Title,
    Start,
    End,
    Reach,
    To,
    And,
    Then,
    After,
    No,
    Not,
    Impossible,
    Void,
    Possible,
    Valid,
    /// It speaks of something other than the result: `no shorter path`, `trying 3 moves`.
    Other,
    Closed,
    Ask,
    Crash,
    GivesUp,
    Unknown,
    // These may stand in any statement.
    Piece,
    Board,
    Attack,
    Found,
    Yes,
    Filler,
}

use Token as T;

impl Token {
    pub fn is(self, kinds: &[Self]) -> bool {
        kinds.contains(&self)
    }

    pub fn is_square(self) -> bool {
        matches!(self, T::Square(_))
    }

    pub fn is_number(self) -> bool {
        matches!(self, T::Number(_) | T::Fraction)
    }

    pub fn is_value(self) -> bool {
        self.is_square() || self.is_number()
    }

    pub fn is_word(self) -> bool {
        let signs = [T::Open, T::Close, T::Comma, T::Colon, T::Arrow, T::BackArrow];
        !(self.is_value() || self.is(&signs) || self.ends_sentence())
    }

    pub fn is_idle(self) -> bool {
        matches!(self, T::Piece | T::Board | T::Attack | T::Found | T::Yes | T::Filler)
    }

    pub fn ends_sentence(self) -> bool {
        matches!(self, T::Stop | T::Edge | T::Prompt | T::Proof)
    }
}

type Vocabulary = &'static [(Token, &'static str)];

const ANYWHERE: Vocabulary = &[
    (T::Best, "answer ans result best optimal solved ergebnis resultado résultat ответ"),
    (T::Total, "total count output"),
    (T::Size, "size n width height rows columns cols dimension dimensions"),
    (T::Measure, "ms s ns us µs μs sec secs second seconds milliseconds microseconds nanoseconds"),
    (T::Measure, "time elapsed runtime kb mb bytes memory nodes states iterations calls called"),
    (T::Measure, "pop pops seed code status line version open id search bfs dfs"),
    (T::Measure, "homework assignment lab exercise week year"),
    (T::Searched, "visited visiting explored exploring expanded expanding checked checking tried"),
    (T::Searched, "searched dequeued processing queue frontier neighbors neighbours current"),
    (T::Searched, "reversed trying searching looking attempting calculating computing solving"),
    (T::Example, "example eg ex like try format default"),
    (T::Forbidden, "forbidden blocked obstacle obstacles walls walled holes avoid avoiding"),
    (T::Answer, "path route way solution placement sequence"),
    (T::Answers, "paths routes ways solutions"),
    (T::Title, "run test case testcase query scenario trial"),
    (T::And, "and"),
    (T::Then, "then next finally continues continued go goes moving moved rest part"),
    (T::After, "after"),
    (T::No, "no"),
    (T::Not, "not cannot unable never cant"),
    (T::Impossible, "impossible unreachable unsolvable infinity inf nopath"),
    (T::Void, "none null nil undefined nullptr false nothing"),
    (T::Possible, "possible reachable solvable"),
    (T::Valid, "valid legal ok success correct"),
    (T::Other, "shorter better other another more fewer necessarily or left remaining expected"),
    (T::Ask, "enter input type choose please press"),
    (T::Crash, "error exception traceback panic panicked segmentation nan object invalid"),
    (T::GivesUp, "timed timeout limit gave giving aborted interrupted exceeded cancelled stopped"),
    (T::GivesUp, "undecided overflow killed usage failed failure fatal errors crashed"),
    (T::GivesUp, "fail fails wrong incorrect illegal incomplete unsuccessful"),
    (T::Board, "board chessboard grid"),
    (T::Found, "find found exist exists there have"),
    (T::Yes, "yes true"),
    (T::Filler, "a an the this that these those it its here i we you your my our any all two"),
    (T::Filler, "is are was were be been do does did can could will would only just such so"),
    (T::Filler, "in on of at for with by as using exactly made make take takes took taken got"),
    (T::Filler, "need needs needed required requires use used done available number num given"),
    (T::Filler, "square position cell point pos x y row col column reason sorry unfortunately"),
    (T::Filler, "hello welcome goodbye bye thanks thank playing congratulations program"),
    (T::Filler, "backtracking finished"),
];

const IN_A_PATH: Vocabulary = &[
    (T::Units, "moves steps jumps hops turns leaps distance dist züge zügen sprünge schritte"),
    (T::Units, "movimientos pasos saltos coups sauts mosse movimentos zetten ходов хода 步"),
    (T::Unit, "move step jump hop turn leap zug sprung movimiento coup mossa ход"),
    (T::Best, "fewest shortest minimum minimal min least"),
    (T::Total, "cost depth"),
    (T::Length, "length len squares positions cells"),
    (T::Start, "from between start starting starts source src origin begin initial"),
    (T::End, "end ending ends target goal destination dest dst finish final"),
    (T::Reach, "reach reached arrived"),
    (T::To, "to"),
    (T::Piece, "springer caballo cavalier cavallo cavalo конь"),
];

const IN_A_TOUR: Vocabulary = &[
    (T::Answer, "tour"),
    (T::Answers, "tours"),
    (T::Total, "length len"),
    (T::Measure, "count backtracks attempts tries restarts"),
    (T::Closed, "closed entrant reentrant cycle circuit"),
    (T::Valid, "open complete full hamiltonian"),
    (T::Filler, "visited visiting re"),
];

const IN_A_PLACEMENT: Vocabulary = &[
    (T::Units, "springer caballos cavaliers cavalli cavalos коней"),
    (T::Best, "most maximum max maximal largest placed"),
    (T::Measure, "squares cells placements"),
    (T::Searched, "pairs"),
    (T::Answer, "set arrangement"),
    (T::Attack, "attack attacks attacking threaten threatens threatening capture"),
    (T::Filler, "fit fits place non positions independent without each put safely"),
];

/// A few words depend on the `next` one.
pub fn of_word(word: &str, next: &str, kind: AnswerKind) -> Token {
    const NUMERALS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
    static KNOWN: LazyLock<[HashMap<String, Token>; 3]> = LazyLock::new(|| {
        [AnswerKind::Path, AnswerKind::Tour, AnswerKind::Placement].map(known_words)
    });
    let lower = word.to_lowercase().replace('’', "'");
    // `No two knights attack` counts nothing.
    let fewest = if kind == AnswerKind::Placement { 3 } else { 0 };
    let numeral = NUMERALS.split(' ').zip(0..).skip(fewest).find(|own| own.0 == lower);
    match (numeral, word, next) {
        (Some((_, count)), ..) if of_word(next, "", kind).is(&[T::Units, T::Unit]) => {
            T::Number(count)
        }
        (_, "get", "to" | "there" | "from") => T::Reach,
        (_, "such", "as") => T::Example,
        (_, "at" | "At", "least") => T::Other,
        (_, "given", "") => T::Unknown,
        (_, "Example", _) if next.parse::<u8>().is_ok() => T::Title,
        _ if lower.ends_with("n't") => T::Not,
        _ => {
            let stem = lower.split('\'').next().unwrap_or_default();
            KNOWN[kind as usize].get(stem).copied().unwrap_or(T::Unknown)
        }
    }
}

/// Later tables win over earlier ones.
fn known_words(kind: AnswerKind) -> HashMap<String, Token> {
    let (tables, [one, many]): (&[Vocabulary], _) = match kind {
        AnswerKind::Path => (&[ANYWHERE, IN_A_PATH], [T::Piece; 2]),
        AnswerKind::Tour => (&[ANYWHERE, IN_A_PATH, IN_A_TOUR], [T::Piece; 2]),
        AnswerKind::Placement => (&[ANYWHERE, IN_A_PLACEMENT], [T::Unit, T::Units]),
    };
    let mut known = HashMap::new();
    for &(kind, words) in tables.iter().copied().flatten() {
        known.extend(words.split(' ').map(|word| (word.to_owned(), kind)));
    }
    for name in Piece::NAMED.iter().map(|&(name, _)| name).chain(["leaper", "piece", "horse"]) {
        let forms = [("", one), ("s", many), ("es", many)];
        known.extend(forms.map(|(ending, kind)| (format!("{name}{ending}"), kind)));
    }
    known
}

/// Whether the word names the first number of a square (0) or the second (1).
pub fn axis(word: &str) -> Option<usize> {
    let names = ["x row r first", "y col column c second"];
    names.iter().position(|names| names.split(' ').any(|name| name.eq_ignore_ascii_case(word)))
}
