//! The keys of the commands. This one table drives dispatch, the hints, the help, the palette, the
//! keys that messages name, and a test of the manual.

use std::fmt;

use super::command::{Command, Hint, Seek};
use super::input::Arrow;
use super::input::Key::{self, Char, Ctrl};
use crate::format::Ones;
use crate::lesson::Direction;
use crate::listed::listed;
use crate::platform::IS_BROWSER;

listed! {
    /// A heading of the help and of the manual.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Topic {
        Board,
        Solving,
        Playing,
        Predicting,
        Stepping,
        Files,
    }
}

/// Where a binding holds. A narrower one comes before one that holds anywhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    Play,
    Predict,
}

#[derive(Clone, Copy)]
pub struct Binding {
    pub command: Command,
    pub keys: &'static [Key],
    pub name: &'static str,
    pub topic: Topic,
    pub scope: Scope,
    /// Its line in the help, which neighbours with the same text share.
    row: &'static str,
}

/// Where there is no shell to be suspended to, Ctrl-Z undoes, as it does in other programs.
const UNDO_KEYS: &[Key] = if cfg!(unix) { &[Char('u')] } else { &[Char('u'), Ctrl('z')] };
/// A browser keeps Ctrl-R, Ctrl-S and Ctrl-J for itself.
const REDO_KEYS: &[Key] = if IS_BROWSER { &[Char('U')] } else { &[Char('U'), Ctrl('r')] };
const SAVE_KEYS: &[Key] = if IS_BROWSER { &[Char('w')] } else { &[Char('w'), Ctrl('s')] };
const NEW_LINE_KEYS: &[Key] = if IS_BROWSER { &[Key::ShiftEnter] } else { &[Ctrl('j')] };

/// A command without keys is offered nowhere.
const fn only_if(is_offered: bool, keys: &'static [Key]) -> &'static [Key] {
    if is_offered { keys } else { &[] }
}

#[rustfmt::skip]
const KEYMAP: &[Binding] = {
    use Command as C;
    use Direction::{Next, Previous};
    use Topic::{Board, Files, Playing, Predicting, Solving, Stepping};
    const NEAR: &str = "move the cursor";
    const FAR: &str = "by 8, as do Shift-arrows";
    &[
        Board.bind(C::Move(-1, 0), &[Key::Arrow(Arrow::Left), Char('h')], "move left").in_row(NEAR),
        Board.bind(C::Move(0, -1), &[Key::Arrow(Arrow::Down), Char('j')], "move down").in_row(NEAR),
        Board.bind(C::Move(0, 1), &[Key::Arrow(Arrow::Up), Char('k')], "move up").in_row(NEAR),
        Board.bind(C::Move(1, 0), &[Key::Arrow(Arrow::Right), Char('l')], "move right").in_row(NEAR),
        Board.bind(C::Move(-8, 0), &[Char('H'), Key::Shift(Arrow::Left)], "move left by 8").in_row(FAR),
        Board.bind(C::Move(0, -8), &[Char('J'), Key::Shift(Arrow::Down)], "move down by 8").in_row(FAR),
        Board.bind(C::Move(0, 8), &[Char('K'), Key::Shift(Arrow::Up)], "move up by 8").in_row(FAR),
        Board.bind(C::Move(8, 0), &[Char('L'), Key::Shift(Arrow::Right)], "move right by 8").in_row(FAR),
        Board.bind(C::GoTo, &[Char('g')], "go to a typed square"),
        Board.bind(C::ZoomIn, &[Char('z')], "zoom in").in_row("zoom in, out"),
        Board.bind(C::ZoomOut, &[Char('Z')], "zoom out").in_row("zoom in, out"),
        Board.bind(C::NextNotation, &[Char('y')], "next notation"),
        Board.bind(C::MarkStart, &[Char('s')], "mark the start").in_row("mark the start, the end"),
        Board.bind(C::MarkEnd, &[Char('e')], "mark the end").in_row("mark the start, the end"),
        Board.bind(C::Forbid, &[Char('x')], "forbid or open a square"),
        Board.bind(C::ChoosePiece, &[Char('M')], "change the piece"),
        Board.bind(C::Undo, UNDO_KEYS, "undo").in_row("undo, redo"),
        Board.bind(C::Redo, REDO_KEYS, "redo").in_row("undo, redo"),

        Solving.bind(C::NextPuzzle, &[Key::Tab], "switch puzzle"),
        Solving.bind(C::NextAlgorithm, &[Char('a')], "next algorithm"),
        Solving.bind(C::Solve, &[Key::Enter], "solve, and follow edits"),
        Solving.bind(C::Browse(Next), &[Char(']')], "next shortest path").in_row("next, previous path"),
        Solving.bind(C::Browse(Previous), &[Char('[')], "previous shortest path").in_row("next, previous path"),
        Solving.bind(C::Hop, &[Char('r')], "watch it hop the answer"),
        Solving.bind(C::ShowNumbers, &[Char('d')], "distances, or the codes"),
        Solving.bind(C::ShowProof, &[Char('m')], "the pairs that prove it"),
        Solving.bind(C::ToggleClosed, &[Char('O')], "an open or a closed tour"),
        Solving.bind(C::Check, &[Char('v')], "check my answer"),
        Solving.bind(C::Back, &[Key::Esc], "cancel, back to editing"),

        Playing.bind(C::Play, &[Char('P')], "play it yourself, or retry"),
        Playing.bind(C::NextChallenge, &[Char('C')], "next challenge"),
        Playing.bind(C::HandIn, &[Char('I')], "keep my tries to hand in"),
        Playing.bind(C::PlaySquare, &[Key::Enter, Char(' ')], "hop, set or lift a piece").only_in(Scope::Play),
        Playing.bind(C::Aim(Next), &[Char(']')], "next dotted square").in_row("next, previous dot").only_in(Scope::Play),
        Playing.bind(C::Aim(Previous), &[Char('[')], "previous dotted square").in_row("next, previous dot").only_in(Scope::Play),
        Playing.bind(C::GiveHint, &[Char('i')], "a hint, then a bigger one"),
        Playing.bind(C::ClaimNone, &[Char('0')], "say that there is none"),
        Playing.bind(C::ShowBest, &[Char('B')], "show a best answer"),

        Predicting.bind(C::Predict, &[Char('G')], "predict the search, or stop"),
        Predicting.bind(C::MarkSquare, &[Char(' ')], "pick one of several").only_in(Scope::Predict),
        Predicting.bind(C::Answer, &[Key::Enter], "give my prediction").only_in(Scope::Predict),
        Predicting.bind(C::Yes, &[Char('y')], "predict yes").in_row("yes, no").only_in(Scope::Predict),
        Predicting.bind(C::No, &[Char('n')], "predict no").in_row("yes, no").only_in(Scope::Predict),

        Stepping.bind(C::Watch, &[Char('t')], "step through the search"),
        Stepping.bind(C::Run, &[Char(' ')], "run the search, or pause"),
        Stepping.bind(C::Compare, &[Char('c')], "compare two algorithms"),
        Stepping.bind(C::Vary, &[Char('V')], "vary the algorithm"),
        Stepping.bind(C::Seek(Seek::Forward), &[Char('n'), Char('.'), Key::PageDown], "one step forward"),
        Stepping.bind(C::Seek(Seek::Backward), &[Char('p'), Char(','), Key::PageUp], "one step back"),
        Stepping.bind(C::NextLine, &[Char(';')], "one line of pseudocode"),
        Stepping.bind(C::Seek(Seek::NextMilestone), &[Char('>')], "next milestone").in_row("next, previous milestone"),
        Stepping.bind(C::Seek(Seek::PreviousMilestone), &[Char('<')], "previous milestone").in_row("next, previous milestone"),
        Stepping.bind(C::Seek(Seek::First), &[Key::Home], "first step").in_row("first, last step"),
        Stepping.bind(C::Seek(Seek::Last), &[Key::End], "last step").in_row("first, last step"),
        Stepping.bind(C::Faster, &[Char('+'), Char('=')], "faster").in_row("faster (+ or =), slower"),
        Stepping.bind(C::Slower, &[Char('-')], "slower").in_row("faster (+ or =), slower"),
        Stepping.bind(C::ShowTree, &[Char('b')], "the whole search tree"),
        Stepping.bind(C::Follow, &[Char('f')], "cursor follows the search"),
        Stepping.bind(C::NextRival, &[Char('A')], "next rival in a comparison"),
        Stepping.bind(C::Record, &[Char('R')], "watch my own search"),
        Stepping.bind(C::ShowFault, &[Char('!')], "its first wrong step"),

        Files.bind(C::OpenMenu, &[Char('o')], "open the board menu"),
        Files.bind(C::Save, SAVE_KEYS, "save"),
        Files.bind(C::SaveAs, &[Char('W')], "save as"),
        Files.bind(C::Export, &[Char('X')], "export a figure or the run"),
        Files.bind(C::NewBoard, &[Char('N')], "new board"),
        Files.bind(C::Describe, &[Char('T')], "set title and about line"),
        Files.bind(C::CopyLink, only_if(IS_BROWSER, &[Char('Y')]), "copy a link to this"),
        Files.bind(C::Paste, only_if(IS_BROWSER, &[Ctrl('v')]), "paste a board or a trace"),
        Files.bind(C::OpenPalette, &[Char(':')], "find a command by name"),
        Files.bind(C::ShowHelp, &[Char('?')], "help"),
        Files.bind(C::Quit, only_if(!IS_BROWSER, &[Char('q')]), "quit").in_row("quit"),
        Files.bind(C::Interrupt, only_if(!IS_BROWSER, &[Ctrl('c')]), "quit without a question").in_row("quit"),
        Files.bind(C::Suspend, only_if(cfg!(unix), &[Ctrl('z')]), "suspend"),
    ]
};

/// These hold only in a dialog whose hints show them.
const DIALOG_KEYS: &[(Command, &[Key])] = &[
    (Command::Confirm, &[Key::Enter]),
    (Command::Up, &[Key::Arrow(Arrow::Up)]),
    (Command::Down, &[Key::Arrow(Arrow::Down)]),
    (Command::NewLine, NEW_LINE_KEYS),
    (Command::Recall, &[Key::Arrow(Arrow::Up)]),
    (Command::DeleteCopy, &[Key::Delete]),
    (Command::ReadOnesAs(Ones::Open), &[Char('o')]),
    (Command::ReadOnesAs(Ones::Forbidden), &[Char('f')]),
];

impl Topic {
    const fn bind(self, command: Command, keys: &'static [Key], name: &'static str) -> Binding {
        Binding { command, keys, name, topic: self, scope: Scope::Anywhere, row: name }
    }

    /// Its lines in the help: keys, and what they do.
    pub fn rows(self) -> Vec<(String, &'static str)> {
        let own: Vec<_> = bindings().filter(|binding| binding.topic == self).collect();
        let row = |bindings: &[&Binding]| {
            // The first keys of all come before their second ones. Shift is said in words.
            let nth = |place| bindings.iter().filter_map(move |binding| binding.keys.get(place));
            let keys = (0..3).flat_map(nth).filter(|key| !matches!(key, Key::Shift(_)));
            let name = |key: &Key| key.to_string().replace("Shift-", "");
            (keys.map(name).collect::<Vec<_>>().join(" "), bindings[0].row)
        };
        own.chunk_by(|one, other| one.row == other.row).map(row).collect()
    }
}

impl Binding {
    const fn in_row(self, row: &'static str) -> Self {
        Self { row, ..self }
    }

    const fn only_in(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }
}

/// In the order of the help.
pub fn bindings() -> impl Iterator<Item = &'static Binding> {
    KEYMAP.iter().filter(|binding| !binding.keys.is_empty())
}

/// What `key` asks for outside a dialog.
pub fn command(key: Key, scope: Scope) -> Option<Command> {
    let find = |scope| bindings().find(|own| own.scope == scope && own.keys.contains(&key));
    find(scope).or_else(|| find(Scope::Anywhere)).map(|binding| binding.command)
}

impl Command {
    pub fn topic(self) -> Option<Topic> {
        bindings().find(|binding| binding.command == self).map(|binding| binding.topic)
    }

    /// One that only a click or a list gives has none.
    pub fn keys(self) -> &'static [Key] {
        let mut all =
            KEYMAP.iter().map(|own| (own.command, own.keys)).chain(DIALOG_KEYS.iter().copied());
        all.find(|&(command, _)| command == self).map_or(&[], |(_, keys)| keys)
    }
}

impl Hint {
    pub fn is_offered(&self) -> bool {
        self.commands.iter().all(|command| !command.keys().is_empty())
    }
}

/// Its first key, so that no message has to spell one out.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.keys().first().map_or(Ok(()), |key| key.fmt(f))
    }
}
