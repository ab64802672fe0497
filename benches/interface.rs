//! Key to frame through a pseudo-terminal, for `docs/performance.md`: on a million
//! squares, and for a step back on the largest board.
//!
//! `cargo bench --bench interface -- WORD` measures only the rows whose names have that word.

#[cfg(unix)]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/pty.rs"]
mod pty;

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    latency::measure();
}

#[cfg(unix)]
mod latency {
    use std::fs::File;
    use std::path::Path;
    use std::time::{Duration, Instant};

    use knightlab::{Board, BoardFile, Format, Square};

    use crate::pty::{PROGRAM, Terminal, command};

    const PRESSES: usize = 400;
    const FLAT_OUT: &str = "+++++++++";

    /// What is going on, the keys that set it up, and the keys sent with each press of the probe.
    /// That is one key at most: three at once would be waited on as a paste.
    const SCENES: [(&str, &str, &str); 16] = [
        ("editing", "", "x"),
        ("editing, zoomed in", "zzzzzzz", "x"),
        ("solving a path", "\r", "x"),
        ("solving a placement", "\t\r", "x"),
        ("hints for a path", "P", "i"),
        ("placing by hand", "\tP", "\r"),
        ("playing bfs", "t", ""),
        ("the same, zoomed in, with the tree", "tfbzzzzzzz", ""),
        ("playing a race", "c", ""),
        ("playing stack", "\tt", ""),
        ("playing pruned", "\tat", ""),
        ("playing matching", "\taat", ""),
        ("solving a tour", "\t\t\r", "O"),
        ("hints for a tour", "\t\tP", "i"),
        ("playing warnsdorff", "\t\tt", ""),
        ("playing loops", "\t\taat", ""),
    ];

    /// The runs that are stepped back, and the keys that begin them.
    const RUNS: [(&str, &str); 11] = [
        ("`bfs`", "t"),
        ("`bidirectional`", "at"),
        ("`astar`", "aat"),
        ("`dfs`", "aaat"),
        ("`stack`", "\tt"),
        ("`pruned`", "\tat"),
        ("`matching`", "\taat"),
        ("a race of paths", "c"),
        ("a race of placements", "\tc"),
        ("`warnsdorff`", "\t\tt"),
        ("`loops`", "\t\taat"),
    ];

    pub fn measure() {
        let word = std::env::args().skip(1).find(|word| word != "--bench").unwrap_or_default();
        let folder = tempfile::tempdir().unwrap();
        let open = |board: &str, (columns, rows)| {
            let mut user =
                Terminal::spawn(command(folder.path(), &[PROGRAM, board]), columns, rows);
            user.sees("EDIT");
            user
        };

        // A cluttered board has no tour, and that is seen at once.
        let board = |setup: &str, side| {
            let is_for_tours = setup.starts_with("\t\t");
            let path = folder.path().join(format!("{side}-{is_for_tours}"));
            if !path.exists() {
                let board = cluttered(side, if is_for_tours { 0.0 } else { 10.0 });
                save(
                    if side == Board::MAX_SIDE && !is_for_tours { walled(board) } else { board },
                    &path,
                );
            }
            path.display().to_string()
        };

        println!("| While | 80×24 | 160×48 |\n|---|--:|--:|");
        for (name, setup, extra) in SCENES.into_iter().filter(|row| row.0.contains(&word)) {
            let [small, large] = [(80, 24), (160, 48)].map(|size| {
                let mut user = open(&board(setup, 1000), size);
                user.send("KLKL").send(setup);
                let is_playing = extra.is_empty();
                user.send(if is_playing { FLAT_OUT } else { "" });
                percentiles(
                    (0..PRESSES).map(|press| probe(&mut user, press, extra, is_playing)).collect(),
                )
            });
            println!("| {name} | {small} | {large} |");
        }

        println!("\n| Run | From step | A step back | Peak MB |\n|---|--:|--:|--:|");
        for (name, setup) in RUNS.into_iter().filter(|row| row.0.contains(&word)) {
            step_back(name, open(&board(setup, Board::MAX_SIDE), (80, 24)), setup);
        }
        if word.is_empty() {
            step_back("`stack` on 8×8", open("classic", (80, 24)), "\tt");
        }
    }

    fn cluttered(side: u16, percent: f64) -> Board {
        let mut board = Board::new(side, side).unwrap();
        board.set_start(Some(Square::new(0, 0))).unwrap();
        board.set_end(Some(Square::new(side - 1, side - 1))).unwrap();
        board.randomize(percent, 1).unwrap();
        board
    }

    /// With a wall down the middle, so that every path search is long.
    fn walled(mut board: Board) -> Board {
        let middle = board.width() / 2;
        for square in board.squares().filter(|square| square.x() / 2 == middle / 2) {
            board.forbid(square).unwrap();
        }
        board
    }

    fn save(board: Board, path: &Path) {
        BoardFile::new(board).write(Format::Grid, File::create(path).unwrap()).unwrap();
    }

    fn wait(user: &mut Terminal, milliseconds: u64) {
        let end = Instant::now() + Duration::from_millis(milliseconds);
        while Instant::now() < end {
            user.pump(Duration::from_millis(1));
        }
    }

    /// The time until a press of `y` shows its notice, which is near the end of a frame's bytes.
    fn probe(user: &mut Terminal, press: usize, extra: &str, keeps_playing: bool) -> Duration {
        if keeps_playing && !user.text().contains("playing step") {
            user.send(" ");
        }
        wait(user, 5 + press as u64 % 7);
        let notation = |user: &Terminal| {
            let text = user.text();
            Some(text.split_once("Notation ")?.1.split_once(':')?.0.to_owned())
        };
        let before = notation(user);
        let sent = Instant::now();
        user.send(&format!("{extra}y")).until("the next notation", |user| {
            notation(user).is_some_and(|now| Some(now) != before)
        });
        sent.elapsed()
    }

    fn percentiles(mut times: Vec<Duration>) -> String {
        times.sort();
        let [median, tail] =
            [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e3);
        format!("{median:.1} / {tail:.1}")
    }

    /// Plays flat out for a while, and prints a row with the time of `p`.
    fn step_back(name: &str, mut user: Terminal, setup: &str) {
        user.send(setup).sees("paused step 0").send(FLAT_OUT).sees("flat out").send(" ");
        wait(&mut user, 3000);
        // A step back also pauses, if the run has not ended.
        user.send("p").sees("paused");
        wait(&mut user, 300);
        let from = step(&user).unwrap();
        let back = |_| {
            let (before, sent) = (step(&user).map(|step| step - 1), Instant::now());
            user.send("p").until("the step before", |user| step(user) == before);
            sent.elapsed()
        };
        let times = percentiles((0..3).map(back).collect());
        let peak = peak_megabytes(&user).map_or("unknown".to_owned(), |peak| peak.to_string());
        println!("| {name} | {:.1} million | {times} | {peak} |", from as f64 / 1e6);
    }

    fn step(user: &Terminal) -> Option<u64> {
        let text = user.text();
        text.split_once("paused step ")?.1.split(' ').next()?.replace(',', "").parse().ok()
    }

    /// Only Linux tells.
    fn peak_megabytes(user: &Terminal) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", user.child.process_id()?));
        let kibibytes: u64 =
            status.ok()?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024 / 1_000_000)
    }
}
