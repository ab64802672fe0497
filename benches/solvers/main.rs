//! The solvers in process, beside their peers. Every figure is a ratio of two medians taken in
//! turns in one run.
//!
//! `cargo bench --bench solvers -- FILE…` adds boards of your own to the structured ones, and
//! `-- --write FOLDER FILE…` saves all the boards for `scripts/compare_igraph.py` instead.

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
    println!("Path, random boards");
    let ratios = compare_paths(&boards::random(1000));
    for (column, name) in ["bfs", "bidirectional", "auto"].into_iter().enumerate() {
        let ratios: Vec<_> = ratios.iter().map(|row| row[column]).collect();
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let worst = ratios.into_iter().fold(f64::INFINITY, f64::min);
        println!("{name}: {mean:.1}× geometric mean, {worst:.1}× on the worst board");
    }
    println!("\nPath, structured boards");
    compare_paths(&boards::structured(&arguments));
    compare_sizes();
    compare_stack();
}

fn write_boards(folder: &Path, files: &[String]) {
    let all =
        [1000, 3162, 4096].into_iter().flat_map(boards::random).chain(boards::structured(files));
    for Case { name, board } in all {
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
    while times[0].len() < 7 || (began.elapsed() < Duration::from_secs(1) && times[0].len() < 101) {
        for (contender, times) in contenders.iter().zip(&mut times) {
            let started = Instant::now();
            assert_eq!(black_box(contender()), expected);
            times.push(started.elapsed().as_secs_f64());
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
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

fn compare_paths(cases: &[Case]) -> Vec<[f64; 3]> {
    println!(
        "{:24}{:>26}{:>26}{:>26}",
        "ms, ours / peer's", "bfs", "bidirectional", "auto / best of three"
    );
    let compare = |Case { name, board }: &Case| {
        let flat = FlatBoard::new(board);
        let [bfs, peer_bfs] = race([&|| moves(board, Some(PathAlgorithm::Bfs)), &|| flat.bfs()]);
        let [both, peer_both] =
            race([&|| moves(board, Some(PathAlgorithm::Bidirectional)), &|| flat.bidirectional()]);
        let [auto, peer_astar] = race([&|| moves(board, None), &|| flat.astar()]);
        let pairs =
            [(bfs, peer_bfs), (both, peer_both), (auto, peer_bfs.min(peer_both).min(peer_astar))];
        let cells = pairs.map(|(ours, peer)| {
            format!("{:.2} / {:.2} ={:5.1}×", ours * 1e3, peer * 1e3, peer / ours)
        });
        println!("{name:24}{:>26}{:>26}{:>26}", cells[0], cells[1], cells[2]);
        pairs.map(|(ours, peer)| peer / ours)
    };
    cases.iter().map(compare).collect()
}

fn compare_sizes() {
    println!("\nPath, the time for 3162×3162 over the time for 1000×1000");
    for (small, large) in boards::random(1000).iter().zip(boards::random(3162)) {
        let growths =
            [Some(PathAlgorithm::Bfs), Some(PathAlgorithm::Bidirectional), None].map(|algorithm| {
                let solve = |case: &Case| moves(&case.board, algorithm).map(|_| 0);
                let [short, long] = race([&|| solve(small), &|| solve(&large)]);
                long / short
            });
        println!(
            "{:24}bfs {:.1}×, bidirectional {:.1}×, auto {:.1}×",
            large.name, growths[0], growths[1], growths[2]
        );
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
        "\nstack on {SIDE}×{SIDE}: {:.0} ms, copying {:.0} ms = {:.1}×",
        ours * 1e3,
        copying * 1e3,
        copying / ours
    );
}
