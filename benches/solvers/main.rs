//! The solvers in process, beside their peers, for `docs/performance.md`. Every ratio
//! is of two medians taken in turns in one run.
//!
//! `cargo bench --bench solvers -- FILE…` adds boards of your own to the structured ones, and
//! `-- --write FOLDER FILE…` saves all the boards for `benches/compare_igraph.py` instead.

mod boards;
mod peers;

use std::fs::File;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use boards::Case;
use knightlab::{
    Board, BoardFile, Format, PathAlgorithm, PlacementAlgorithm, Search, shortest_path,
};
use peers::FlatBoard;

fn main() {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [flag, folder, files @ ..] = &arguments[..]
        && flag == "--write"
    {
        return write_boards(Path::new(folder), files);
    }
    compare_paths(&boards::random(1000), &boards::structured(&arguments));
    measure_the_limit();
    compare_stack();
}

fn write_boards(folder: &Path, files: &[String]) {
    let all =
        [1000, 3162, 4096].into_iter().flat_map(boards::random).chain(boards::structured(files));
    for Case { name, board, .. } in all {
        let file = File::create(folder.join(name)).expect("the folder can be written to");
        BoardFile::new(board).write(Format::Grid, file).expect("the board can be written");
    }
}

type Contender<'a> = &'a dyn Fn() -> Option<usize>;

/// The median seconds of each contender. They take turns, and must give the same answer.
fn race<const N: usize>(contenders: [Contender; N]) -> [f64; N] {
    let expected = contenders[0]();
    let mut times = [const { Vec::new() }; N];
    let began = Instant::now();
    while times[0].len() < 5 || (began.elapsed() < Duration::from_secs(1) && times[0].len() < 101) {
        for (contender, times) in contenders.iter().zip(&mut times) {
            times.push(seconds_a_call(|| assert_eq!(black_box(contender()), expected)));
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

/// A quick call is repeated, so that it does not pay alone for the caches that a slow one emptied.
fn seconds_a_call(call: impl Fn()) -> f64 {
    let (started, mut calls) = (Instant::now(), 0);
    while calls == 0 || started.elapsed() < Duration::from_millis(10) {
        call();
        calls += 1;
    }
    started.elapsed().as_secs_f64() / f64::from(calls)
}

/// The fewest moves between the marks, by a named search or by `auto`.
fn moves(board: &Board, algorithm: Option<PathAlgorithm>) -> Option<usize> {
    let (from, to) = (board.start()?, board.end()?);
    let route = match algorithm {
        None => shortest_path(board, from, to).ok()?,
        Some(algorithm) => {
            let mut search = Search::for_path(board, from, to, algorithm).ok()?;
            search.finish();
            search.route()
        }
    };
    route.map(|route| route.moves())
}

fn compare_paths(random: &[Case], structured: &[Case]) {
    println!("| Board | `bfs` | `bidirectional` | `auto` | `bfs` to array | `auto` to array |");
    println!("|---|--:|--:|--:|--:|--:|");
    let ratios: Vec<_> = random.iter().map(compare_on).collect();
    let means = [0, 1, 2, 3, 4].map(|column| {
        let logarithms = ratios.iter().map(|row| row[column].ln());
        format!("**{}**", times((logarithms.sum::<f64>() / ratios.len() as f64).exp()))
    });
    println!("| **Geometric mean of those** | {} |", means.join(" | "));
    for case in structured {
        compare_on(case);
    }
}

/// Prints a row, and returns its ratios.
fn compare_on(Case { about, board, .. }: &Case) -> [f64; 5] {
    let flat = FlatBoard::new(board);
    let [bfs, both, auto, array, peer_bfs, peer_both, peer_astar] = race([
        &|| moves(board, Some(PathAlgorithm::Bfs)),
        &|| moves(board, Some(PathAlgorithm::Bidirectional)),
        &|| moves(board, None),
        &|| flat.array_bfs(),
        &|| flat.bfs(),
        &|| flat.bidirectional(),
        &|| flat.astar(),
    ]);
    let peer_best = peer_bfs.min(peer_both).min(peer_astar);
    let ratios = [peer_bfs / bfs, peer_both / both, peer_best / auto, array / bfs, array / auto];
    let mut cells = ratios.map(times);
    for (cell, ours) in cells.iter_mut().zip([bfs, both, auto]) {
        *cell = format!("{cell} ({})", milliseconds(ours));
    }
    println!("| {about} | {} |", cells.join(" | "));
    ratios
}

fn measure_the_limit() {
    println!("\n| 4,096×4,096 | Array | `bfs` | `bidirectional` | `auto` |");
    println!("|---|--:|--:|--:|--:|");
    for Case { about, board, .. } in &boards::largest() {
        let flat = FlatBoard::new(board);
        let seconds = race([
            &|| flat.array_bfs(),
            &|| moves(board, Some(PathAlgorithm::Bfs)),
            &|| moves(board, Some(PathAlgorithm::Bidirectional)),
            &|| moves(board, None),
        ]);
        println!("| {about} | {} |", seconds.map(milliseconds).join(" | "));
    }
}

fn compare_stack() {
    const SIDE: u16 = 6;
    let board = Board::new(SIDE, SIDE).expect("the size is within the limits");
    let stack = || {
        let mut search = Search::for_placement(&board, PlacementAlgorithm::Stack);
        search.finish();
        search.placement().map(|placement| placement.count())
    };
    let [ours, copying] = race([&stack, &|| Some(peers::copying_stack(SIDE.into()))]);
    println!(
        "\n`stack` on {SIDE}×{SIDE} takes {} ms, and is {} as fast as the copying version.",
        milliseconds(ours),
        times(copying / ours)
    );
}

fn times(ratio: f64) -> String {
    format!("{}×", rounded(ratio))
}

fn milliseconds(seconds: f64) -> String {
    rounded(seconds * 1e3)
}

/// To two significant digits, or to a whole number if that has more.
fn rounded(value: f64) -> String {
    let decimals = (1.0 - value.log10().floor()).max(0.0) as usize;
    format!("{value:.decimals$}")
}
