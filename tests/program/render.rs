//! `knightlab render`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use assert_cmd::Command;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;
use serde_json::{Value, json};

use crate::run::{run, run_with};

const TITLED: &str = "title: </script><b>&@run@'\"\u{1b}\u{ffff}\n.#E\n...\nS..\n";

fn bytes(arguments: &str) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knightlab"));
    command.args(["render", "-o", "-"]).args(arguments.split(' '));
    command.assert().success().get_output().stdout.clone()
}

fn text(arguments: &str) -> String {
    String::from_utf8(bytes(arguments)).unwrap()
}

/// What the elements of one name say in an SVG, which must be well formed.
fn texts(svg: &str, name: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let elements = document.descendants().filter(|node| node.has_tag_name(name));
    elements.map(|node| node.text().unwrap_or_default().to_owned()).collect()
}

fn trace(arguments: &str) -> Vec<Value> {
    let lines = text(&format!("--to jsonl {arguments}"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// How long each frame is shown.
fn delays(gif: &[u8]) -> Vec<u16> {
    let decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    decoder.into_iter().map(|frame| frame.unwrap().delay).collect()
}

fn quoted(path: &Path) -> String {
    shlex::try_quote(path.to_str().unwrap()).unwrap().into_owned()
}

#[test]
fn a_figure_shows_what_is_asked_for() {
    for (arguments, said) in [
        ("a1 d4", "2 moves, one of 2 shortest paths."),
        ("a1 b3", "Path: a1 b3."),
        ("a1 d4 --show board", "The start is a1. The end is d4."),
        ("d4 --show distances", "The fewest moves from d4 to each square."),
        ("hurdle b1 --show distances", "The fewest moves from b1 to each square."),
        ("four-by-four", "7 knights, the most that fit."),
        ("four-by-four --show proof", "14 open squares − 7 pairs = 7."),
        ("--step 2", "Took b3 (1 move away)"),
        ("--show run", "the path is whole: 6 moves."),
        ("--algorithm stack --step 1", "Popped the empty board"),
        ("walled-in", "There is no path"),
    ] {
        let description = &texts(&text(&format!("--to svg {arguments}")), "desc")[0];
        assert!(description.contains(said), "{arguments}: {description}");
    }
}

#[test]
fn the_parts_of_a_transform_are_apart_as_svg_1_1_needs() {
    let svg = text("--to svg --step 2 --panels");
    let document = Document::parse(&svg).unwrap();
    let transforms = document.descendants().filter_map(|node| node.attribute("transform"));
    let gaps: Vec<_> = transforms.flat_map(|own| own.split_terminator(')').skip(1)).collect();
    assert!(!gaps.is_empty() && gaps.iter().all(|part| part.starts_with(' ')), "{gaps:?}");
}

#[test]
fn a_run_that_never_ends_streams_to_a_reader_who_asks_for_that() {
    for (format, start) in [("jsonl", "{\"step\":300,"), ("csv", "299,")] {
        let arguments = format!("render --algorithm stack --to {format} -o -");
        assert!(run(&arguments).err.contains("stack cannot finish here"));

        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_knightlab"));
        command.args(arguments.split(' ')).args(["--steps", "0.."]).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().nth(299);
        assert!(line.unwrap().unwrap().starts_with(start));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_bare_figure_keeps_its_labels_and_loses_its_words() {
    let says = |flags, word: &str| {
        texts(&text(&format!("detour --to svg{flags}")), "text").iter().any(|own| own == word)
    };
    assert!(says("", "forbidden") && says("", "The long way round"));
    assert!(!says(" --bare", "forbidden") && !says(" --bare", "The long way round"));
    assert!(says(" --bare", "h"));
}

#[test]
fn pixels_have_the_width_and_the_theme_that_are_asked_for() {
    let picture =
        |flags| Pixmap::decode_png(&bytes(&format!("--to png --step 9 {flags}"))).unwrap();
    let is_grey = |picture: &Pixmap| {
        picture.pixels().iter().all(|own| own.red() == own.green() && own.green() == own.blue())
    };
    let (light, dark) = (picture("--width 333"), picture("--width 100 --theme dark"));
    assert_eq!((light.width(), light.pixels()[0].red()), (333, 255));
    assert!(dark.pixels()[0].red() < 50);
    assert!(is_grey(&picture("--width 200 --theme mono")) && !is_grey(&light));
}

#[test]
fn a_title_stays_text() {
    let shown = "</script><b>&@run@'\"\u{fffd}\u{fffd}";
    let svg = run_with("render - -o - --to svg", TITLED).out;
    assert_eq!(texts(&svg, "title"), [shown]);
    assert!(texts(&svg, "text").contains(&shown.to_owned()));

    let page = run_with("render - -o - --to html", TITLED).out;
    assert!(page.contains("<h1>&lt;/script&gt;&lt;b&gt;&amp;@run@&#39;&#34;"));
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
fn breadth_first_search_on_a_chessboard_makes_small_files() {
    let gif = bytes("--to gif");
    let delays = delays(&gif);
    assert_eq!(delays.len(), trace("classic").len() + 1);
    assert!(delays[delays.len() - 1] >= 5 * delays[1]);
    assert!(gif.len() < 1_000_000 && bytes("--to html").len() < 300_000);
}

#[test]
fn an_animation_of_the_answer_is_the_walk() {
    assert_eq!(delays(&bytes("a1 d4 --to gif --show answer --width 100")).len(), 3);
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    for medium in ["svg", "png --width 200", "gif --width 150", "html", "jsonl"] {
        let arguments = format!("four-by-four --algorithm matching --show run --to {medium}");
        assert!(bytes(&arguments) == bytes(&arguments), "{medium}");
    }
}

#[test]
fn a_trace_has_an_object_a_step() {
    let says = "Took b3 (1 move away) and queued c5, d4, d2, c1, a5.";
    let added = ["c5", "d4", "d2", "c1", "a5"];
    let second = json!({"step": 2, "square": "b3", "added": added, "says": says});
    assert_eq!(trace("classic")[1], second);
    assert_eq!(trace("--step 2"), [second]);
    assert_eq!(trace("0,0 3,3")[0]["added"], json!([[1, 2], [2, 1]]));
    assert_eq!(trace("--algorithm stack --steps 5..9").len(), 5);
    assert_eq!(trace("four-by-four --algorithm stack").len(), 1197);

    let placed = |step: &Value| step["added"].as_array().unwrap().len();
    assert_eq!(trace("four-by-four --algorithm matching").iter().map(placed).sum::<usize>(), 7);
}

#[test]
fn a_large_board_is_an_image_and_a_long_run_says_that_it_is_thinned() {
    let svg = text("--size 300 a1 kn300 --to svg");
    assert_eq!(texts(&svg, "image").len(), 1);
    assert!(svg.matches('<').count() < 300);

    let page = run("render --size 100 a1 cv100 -o - --to html");
    assert!(page.err.starts_with("note: Thinned from 10,0"), "{}", page.err);
    assert!(page.out.contains(page.err.trim_start_matches("note: ").trim_end()));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old");
    fs::write(&file, "old").unwrap();
    for (arguments, cause) in [
        ("", "end the file's name in .svg"),
        ("--to gif --algorithm stack", "as in --steps 0..200"),
        ("--to jsonl --algorithm stack", "stack cannot finish here"),
        ("--to jsonl --algorithm stack --steps 0..", "stack cannot finish here"),
        ("--to svg --algorithm stack --show run", "as in --step 40"),
        ("--to svg --algorithm stack --step 100000001", "no further than step 100,000,000"),
        ("--to svg --step 71", "there is no step 71: the run has 70 steps"),
        ("--to svg --steps 1..2", "a picture shows one step"),
        ("--to gif --steps 2..1", "must not come after"),
        ("--to gif --width 8000", "give a smaller --width"),
        ("--to png --width 8001", "100..=8000"),
        ("--to svg --width 500", "--width is for png and gif"),
        ("--to svg --show answer --step 1", "are for --show run"),
        ("--to svg --show proof --puzzle path", "is for --puzzle place"),
        ("--to svg --puzzle place a1 b3", "no use for FROM and TO"),
        ("--to svg --puzzle path four-by-four", "the board has no start"),
        ("--to jsonl --show board", "this is no run"),
    ] {
        let ran = run(&format!("render -o {} {arguments}", quoted(&file)));
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_boards_own_file_is_never_the_target() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.svg");
    fs::write(&board, TITLED).unwrap();
    let mut names = vec![folder.path().join(".").join("board.svg")];
    if cfg!(unix) {
        names.push(folder.path().join("link.svg"));
        fs::hard_link(&board, &names[1]).unwrap();
    }
    for name in names {
        let ran = run(&format!("render {} -o {}", quoted(&board), quoted(&name)));
        assert!(ran.code == 2 && ran.err.contains("the board's own file"), "{}", ran.err);
    }
    assert_eq!(fs::read_to_string(&board).unwrap(), TITLED);
}
