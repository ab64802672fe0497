use std::sync::Arc;

use proptest::prelude::*;

use crate::board::{Board, Piece};
use crate::lesson::{AtLine, Lesson, Timeline, race, timeline_of};
use crate::notation::Notation;
use crate::puzzle::TourKind;
use crate::puzzle::path::Marking;
use crate::puzzle::placement::Choice;
use crate::puzzle::{Algorithm, Method, Puzzle, Variation};
use crate::scene::{Cursor, Fate, Frame, Label, Panel, Region, Role, Stroke, Viewpoint};
use crate::testing::{attacked, board, leaper_boards, marked, methods, seeded, square, squares};

const CLASSIC: &str = "8 0 start: a1 end: h8";

fn timeline(board: &Board, names: &[&str]) -> Timeline {
    let named = |name: &&str| Algorithm::all().find(|own| own.name() == *name).unwrap().into();
    timeline_of(
        &Arc::new(board.clone()),
        TourKind::Open,
        &names.iter().map(named).collect::<Vec<_>>(),
    )
    .unwrap()
}

fn go_to(timeline: &mut Timeline, step: u64) {
    while !timeline.seek(step, 1000) {}
}

fn frames(timeline: &Timeline, board: &Board, shows_tree: bool) -> Vec<Frame> {
    let cursor = Some(Cursor { at: board.end().unwrap_or(square("a1")), is_idle: !shows_tree });
    let region = Region::whole(board.layout());
    let view = Viewpoint { region, namer: Notation::Chess.on(board), cursor, shows_tree };
    timeline.lanes().iter().map(|lane| Frame::new(board, lane.lesson(), &view)).collect()
}

fn frame_at(text: &str, name: &str, step: u64) -> Frame {
    let board = board(text);
    let mut run = timeline(&board, &[name]);
    go_to(&mut run, step);
    frames(&run, &board, false).remove(0)
}

/// All that the screen could show of the present step.
fn picture(timeline: &Timeline, board: &Board) -> (u64, u64, Vec<Frame>) {
    (timeline.step(), timeline.previous_milestone(), frames(timeline, board, true))
}

fn lines(frame: &Frame, stroke: Stroke) -> String {
    let moves = frame.lines.iter().filter(|set| set.stroke == stroke).flat_map(|set| &set.moves);
    moves.map(|(from, to)| format!("{from}-{to}")).collect::<Vec<_>>().join(" ")
}

/// A line for each fork: its node and note, then its offshoots with theirs.
fn branch(frame: &Frame) -> Vec<String> {
    let Some(Panel::Branch { forks, .. }) = frame.panels.get(2) else { panic!("no branch") };
    let line = |fork: &crate::scene::Fork| {
        let offshoots = fork.offshoots.iter().map(|(chip, note)| format!("| {} {note}", chip.text));
        let words = [fork.node.text.clone(), fork.note.clone()].into_iter().chain(offshoots);
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    forks.iter().map(line).collect()
}

#[test]
fn bfs_shows_its_real_queue_its_moves_and_the_lines_that_it_ran() {
    let frame = frame_at("8 1 d2 start: a1 end: h8", "bfs", 2);
    assert_eq!(frame.caption.text, "Took b3 (1 move away) and queued c5, d4, c1, a5.");
    let role =
        |at| frame.region.place(at).map(|(x, y)| frame.patches[y as usize][x as usize].cell.role);
    let roles: Vec<_> = squares("a1 b3 c2 d4 h8").into_iter().filter_map(role).collect();
    assert_eq!(roles, [Role::Done, Role::Current, Role::Waiting, Role::Fresh, Role::Open]);
    assert_eq!(lines(&frame, Stroke::Trail), "b3-a1");
    assert_eq!(lines(&frame, Stroke::Fresh), "b3-c5 b3-d4 b3-c1 b3-a5");

    let [
        Panel::Code { lines, .. },
        Panel::Chips(queue),
        Panel::Moves { attempts, .. },
        Panel::Tree(tree),
        Panel::Counters { cost, .. },
        Panel::Chart(chart),
    ] = &frame.panels[..]
    else {
        panic!("{:?}", frame.panels)
    };
    assert_eq!(lines.iter().map(|line| line.runs).collect::<Vec<_>>(), [0, 1, 1, 1, 4, 4, 4, 0]);
    let queued: Vec<_> = queue.entries.iter().map(|(_, chip)| &*chip.text).collect();
    assert_eq!(queued, ["c2", "c5", "d4", "c1", "a5"]);
    let (new, off) = (Fate::Queued, Fate::OffBoard);
    let fates: Vec<_> = attempts.iter().map(|attempt| attempt.fate).collect();
    assert_eq!(fates, [new, new, Fate::Forbidden, new, Fate::Seen, off, off, new]);
    let nodes: Vec<_> = tree.nodes.iter().map(|node| (&*node.chip.text, node.parent)).collect();
    assert_eq!(nodes[..3], [("a1", None), ("b3", Some(0)), ("c5", Some(1))]);
    assert_eq!((nodes.len(), &**cost), (7, "63 squares, 324 moves: O(V+E)"));
    assert_eq!(chart.bars, [1, 2, 4]);
}

fn varied(board: &Board, name: &str, variation: Variation, step: u64) -> Timeline {
    let algorithm = Algorithm::all().find(|own| own.name() == name).unwrap();
    let methods = [Method::new(algorithm, variation)];
    let mut run = timeline_of(&Arc::new(board.clone()), TourKind::Open, &methods).unwrap();
    go_to(&mut run, step);
    run
}

/// The line that is marked, and what is said of it, for each line of the next step.
fn line_by_line(run: &Timeline, board: &Board) -> Vec<String> {
    let (lesson, namer) = (run.lanes()[0].lesson(), Notation::Chess.on(board));
    let told = |line: AtLine| {
        let view = Viewpoint::plain(Region::whole(board.layout()), namer);
        let frame = Frame::new(board, &line, &view);
        let Panel::Code { lines, .. } = &frame.panels[0] else { panic!("no code") };
        let marked = lines.iter().filter(|line| line.runs > 0).map(|line| line.text.trim());
        format!("{} | {}", marked.collect::<String>(), frame.caption.text)
    };
    (0..).map_while(|index| lesson.at_line(index, namer)).map(told).collect()
}

#[test]
fn a_step_can_be_taken_a_line_at_a_time() {
    let maze = board("piece: wazir\n#SE");
    assert_eq!(
        line_by_line(&timeline(&maze, &["bfs"]), &maze),
        [
            "while the queue is not empty | The loop goes round.",
            "take the front square | Took b1, which is 0 moves from the start.",
            "stop if it is the end | The search does not stop at b1.",
            "skip the seen or forbidden | Skipped the move 0,1: it leaves the board.",
            "queue the other moves | Queued c1, by the move 1,0.",
            "and mark them as seen | Marked c1 as seen.",
            "skip the seen or forbidden | Skipped the move 0,-1: it leaves the board.",
            "skip the seen or forbidden | Skipped the move -1,0: a1 is forbidden.",
        ]
    );
    let piece_first = varied(&maze, "stack", Variation::default().with_try_first(Choice::Piece), 0);
    assert_eq!(
        line_by_line(&piece_first, &maze)[2..],
        [
            "push it ruled out (-) | Pushed the board with b1 ruled out.",
            "push it with a piece (+) | Pushed the board with a wazir on b1.",
        ]
    );
}

#[test]
fn repeats_show_in_the_queue_and_on_the_board() {
    let board = board(CLASSIC);
    let run = varied(&board, "bfs", Variation::default().with_marking(Marking::Taken), 3);
    let frame = frames(&run, &board, false).remove(0);
    let Panel::Chips(queue) = &frame.panels[1] else { panic!("no queue") };
    let d4 = queue.entries.iter().filter(|(_, chip)| chip.text == "d4");
    assert_eq!(
        d4.map(|(_, chip)| chip.cell.role).collect::<Vec<_>>(),
        [Role::Waiting, Role::Fresh]
    );
    let cell = run.lanes()[0].lesson().cell(square("d4"));
    assert_eq!(cell.label, Label::Repeated { moves: 2, times: 2 });
    assert_eq!(frame.caption.aside, "d4 had been queued before.");
}

#[test]
fn a_long_queue_shows_its_front_and_its_newest_and_a_large_tree_stays_small() {
    let frame = frame_at("300 0 start: a1 end: kn300", "bfs", 50_001);
    let (Panel::Chips(queue), Panel::Tree(tree)) = (&frame.panels[1], &frame.panels[3]) else {
        panic!()
    };
    let (place, last) = queue.entries.last().unwrap();
    assert!(queue.length > 500 && queue.entries.len() < 130 && tree.nodes.len() < 170);
    assert_eq!((place + 1, last.cell.role), (queue.length, Role::Fresh));
    assert_eq!(tree.nodes[tree.current].chip.cell.role, Role::Current);
}

#[test]
fn the_branch_tells_what_waits_what_was_cut_and_where_the_best_is() {
    assert_eq!(
        branch(&frame_at("2x1 0", "stack", 2)),
        ["empty | +a1 waits", "-a1 | +b1 waits | -b1 is next"]
    );
    assert_eq!(
        branch(&frame_at("2x1 0", "stack", 4))[1..],
        ["-a1 | -b1 leaf with 0", "+b1 ★ best leaf, 1"]
    );
    assert_eq!(branch(&frame_at("2x1 0", "stack", 5))[0], "empty | -a1 ★ best leaf, 1");
    let cut = branch(&frame_at("5 0", "pruned", 47));
    assert_eq!(cut[2], "+b5 | +c5 8 cut, max 11");
    assert_eq!(cut[5..], ["+e5 | +a4 ★ best leaf, 12", "-a4 cut, bound 11"]);
}

#[test]
fn matching_keeps_its_two_colours_and_shows_a_flip_as_lines_that_change_places() {
    let chains = include_str!("../../../boards/chains.txt");
    let (reached, flipped) = (frame_at(chains, "matching", 10), frame_at(chains, "matching", 11));
    assert_eq!(lines(&reached, Stroke::Fresh), "a4-b2 e4-c3");
    assert_eq!(lines(&flipped, Stroke::Fresh), "c3-a4");
    let pairs = |frame| lines(frame, Stroke::Trail);
    assert!(pairs(&reached).contains("a4-c3") && !pairs(&flipped).contains("a4-c3"));
    assert!(pairs(&flipped).contains("a4-b2") && pairs(&flipped).contains("e4-c3"));

    let diagram = |frame: &Frame| {
        let Some(Panel::Sides(sides)) = frame.panels.last() else { panic!("no diagram") };
        assert_eq!(sides.chips().count(), 20);
        let column = |column: &crate::scene::Column| {
            let [upper, lower] =
                column.squares.each_ref().map(|own| own.as_ref().map_or("", |own| &own.text));
            format!("{upper}{}{lower}", if column.is_pair { '=' } else { '/' })
        };
        sides.columns[..4].iter().map(column).collect::<Vec<_>>()
    };
    assert_eq!(diagram(&reached), ["e4/", "a4=c3", "/b2", "b5=d4"]);
    assert_eq!(diagram(&flipped), ["e4=c3", "a4=b2", "b5=d4", "d5=e3"]);

    let board = board(chains);
    let mut run = timeline(&board, &["matching"]);
    for step in 0..=38 {
        go_to(&mut run, step);
        let lesson = run.lanes()[0].lesson();
        for at in squares("b5 d4 e4 c3 a4 b2 e2 b4 b1 a5") {
            assert_eq!(lesson.cell(at).label, Label::Side { is_dark: at.is_dark() });
        }
        let quiz = lesson.quiz(Notation::Chess.on(&board)).filter(|_| step > 0);
        assert!(
            quiz.is_none_or(|quiz| !quiz.lines[0].moves.is_empty()),
            "a question hides the pairs"
        );
    }
}

#[test]
fn milestones_are_the_same_in_both_directions() {
    let board = board(CLASSIC);
    let mut run = timeline(&board, &["bfs"]);
    let mut forwards = vec![0];
    while !run.is_at_end() {
        while !run.seek_milestone(5) {}
        forwards.push(run.step());
    }
    assert_eq!(forwards, [0, 1, 3, 12, 32, 53, 63, 64, 70]);
    for &expected in forwards.iter().rev().skip(1) {
        let previous = run.previous_milestone();
        go_to(&mut run, previous);
        assert_eq!(run.step(), expected);
    }
}

#[test]
fn a_long_run_keeps_its_history_small_and_still_steps_back() {
    let board = board("8 0");
    let mut run = timeline(&board, &["stack"]);
    go_to(&mut run, 9_999_999);
    let before = picture(&run, &board);
    go_to(&mut run, 20_000_000);
    let (bytes, stride) = run.history();
    assert!(bytes < 64 << 20 && (1000..4000).contains(&stride), "{bytes} bytes at stride {stride}");
    assert!(run.seek(9_999_999, stride));
    assert_eq!(picture(&run, &board), before);
    assert_eq!((run.total(), run.lanes()[0].lesson().out_of_reach()), (None, Some(32)));
}

#[test]
fn history_on_a_large_board_is_bounded_by_bytes() {
    let mut run = timeline(&board("1000 0"), &["stack"]);
    go_to(&mut run, 5_000_000);
    let (bytes, stride) = run.history();
    assert!(bytes < 200 << 20 && stride > 125_000, "{bytes} bytes at stride {stride}");
}

#[test]
fn pruned_says_why_it_cuts() {
    let board = board("4 2 b4 d1");
    let mut run = timeline(&board, &["pruned"]);
    let cut = (0..run.total().unwrap()).find_map(|step| {
        go_to(&mut run, step);
        Some(frames(&run, &board, false).remove(0).caption.text)
            .filter(|sentence| sentence.contains("cut"))
    });
    assert!(cut.is_some_and(|sentence| sentence.contains("free − ") && sentence.contains("cannot beat")));
}

#[test]
fn a_race_ends_in_a_verdict_from_the_counters() {
    let mut race = timeline(&board(CLASSIC), &["bfs", "astar"]);
    let judged = |race: &Timeline| race::result(&race.lanes()[0], &race.lanes()[1]);
    assert_eq!(judged(&race), None);
    go_to(&mut race, u64::MAX);
    assert_eq!(
        judged(&race).unwrap(),
        "astar expanded 7 squares, 57 fewer than the 64 of bfs (89% less). Both found 6 moves."
    );
}

fn line_ups() -> impl Strategy<Value = Vec<Method>> {
    let of = |puzzle: Puzzle| prop::collection::vec(methods(puzzle.algorithms()), 1..=2);
    prop::sample::select(Puzzle::ALL.to_vec()).prop_flat_map(of)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn seeking_to_any_step_equals_stepping_there_from_zero(
        board in marked(leaper_boards(11)),
        algorithms in line_ups(),
        targets in prop::collection::vec(0..260_u64, 8),
    ) {
        let new = || timeline_of(&Arc::new(board.clone()), TourKind::Open, &algorithms).unwrap();
        let mut stepped = new();
        let mut pictures = vec![picture(&stepped, &board)];
        // Asking for the next milestone never restores a checkpoint.
        while !stepped.is_at_end() && stepped.step() < 260 {
            stepped.seek_milestone(1);
            pictures.push(picture(&stepped, &board));
        }
        let mut sought = new();
        for target in targets {
            go_to(&mut sought, target);
            prop_assert_eq!(&picture(&sought, &board), &pictures[(target as usize).min(pictures.len() - 1)]);
        }
    }

    #[test]
    fn every_step_draws_only_moves_names_its_piece_and_has_a_short_caption(
        board in marked(leaper_boards(7)),
        algorithms in line_ups(),
    ) {
        let mut run = timeline_of(&Arc::new(board.clone()), TourKind::Open, &algorithms).unwrap();
        let mut open = Board::new(board.width(), board.height()).unwrap();
        open.set_piece(board.piece());
        for step in 0..=run.total().unwrap_or(u64::MAX).min(150) {
            go_to(&mut run, step);
            if step % 7 == 0 {
                let lines = line_by_line(&run, &board);
                prop_assert!(lines.iter().all(|line| !line.starts_with(" |")), "{:?}", lines);
            }
            for frame in frames(&run, &board, true) {
                for &(from, to) in frame.lines.iter().flat_map(|set| &set.moves) {
                    prop_assert!(attacked(&open, from).contains(&to));
                }
                let words = format!("{:?}", (&frame.caption, &frame.legend, &frame.panels, &frame.cursor_note));
                prop_assert!(board.piece() == Piece::KNIGHT || !words.contains("knight"), "{}", words);
                let (short, long) = board.piece().leap();
                prop_assert!((short + long) % 2 == 1 || !words.contains("light"), "{}", words);
                let shortest = frame.caption.short.unwrap_or(frame.caption.text);
                prop_assert!(shortest.chars().count() <= 66, "{}", shortest);
            }
        }
    }
}

#[test]
fn a_long_step_takes_many_calls_and_shows_nothing_until_it_is_whole() {
    let board = board("190 0 start: a1");
    let (mut run, mut calls) = (timeline(&board, &["warnsdorff", "loops"]), 0);
    let mut direct = run.lanes()[1].lesson().snapshot();
    let shown = |lesson: &dyn Lesson| (lesson.score(), lesson.focus(), lesson.added());
    while !run.lanes()[1].is_finished() {
        let before = run.step();
        run.seek(before + 1, 1);
        calls += 1;
        if run.step() > before {
            direct.step();
        }
        assert_eq!(shown(run.lanes()[1].lesson()), shown(&*direct));
        assert_eq!(run.lanes()[0].lesson().score().work.amount(), run.step());
    }
    assert!(calls > run.step() + 20);
    assert_eq!(direct.score().result, "a tour");
}
