//! Key to frame on a million squares, through a pseudo-terminal, and a step back after a billion.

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
    use std::process::Command;
    use std::time::{Duration, Instant};

    use crate::pty::{PROGRAM, Terminal, command};

    const PRESSES: usize = 400;
    const FLAT_OUT: &str = "+++++++++";

    /// What is going on, the keys that set it up, and the keys sent with each press of the probe.
    /// That is one key at most: three at once would be waited on as a paste.
    const SCENES: [(&str, &str, &str); 12] = [
        ("editing", "", "x"),
        ("editing, zoomed in", "zzzzzzz", "x"),
        ("solving a path", "\r", "x"),
        ("solving a placement", "\t\r", "x"),
        ("hints for a path", "P", "i"),
        ("placing by hand", "\tP", "\r"),
        ("playing bfs", "t", ""),
        ("the same, close, with b", "tfbzzzzzzz", ""),
        ("playing a race", "c", ""),
        ("playing stack", "\tt", ""),
        ("playing pruned", "\tat", ""),
        ("playing matching", "\taat", ""),
    ];

    pub fn measure() {
        let folder = tempfile::tempdir().unwrap();
        let board = Command::new(PROGRAM)
            .args("generate --size 1000 --percent 10 --seed 1".split(' '))
            .output()
            .unwrap();
        std::fs::write(folder.path().join("board"), board.stdout).unwrap();
        let open = |board, (columns, rows)| {
            let mut user =
                Terminal::spawn(command(folder.path(), &[PROGRAM, board]), columns, rows);
            user.sees("EDIT");
            user
        };

        println!("Key to frame in ms on 1000×1000: median, 99th percentile");
        for (name, setup, extra) in SCENES {
            let [small, large] = [(80, 24), (160, 48)].map(|size| {
                let mut user = open("board", size);
                user.send("KLKL").send(setup);
                let is_playing = extra.is_empty();
                user.send(if is_playing { FLAT_OUT } else { "" });
                percentiles(
                    (0..PRESSES).map(|press| probe(&mut user, press, extra, is_playing)).collect(),
                )
            });
            println!("{name:24}80×24: {small}    160×48: {large}");
        }
        step_back(open("classic", (80, 24)));
    }

    /// The time until a press of `y` shows its notice, which is near the end of a frame's bytes.
    fn probe(user: &mut Terminal, press: usize, extra: &str, keeps_playing: bool) -> Duration {
        if keeps_playing && !user.text().contains("playing step") {
            user.send(" ");
        }
        let pause = Instant::now() + Duration::from_millis(5 + press as u64 % 7);
        while Instant::now() < pause {
            user.pump(Duration::from_millis(1));
        }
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
        format!("{median:4.1} {tail:4.1}")
    }

    fn step_back(mut user: Terminal) {
        let step = |user: &Terminal| {
            let text = user.text();
            let count = text.split(" step ").nth(1).and_then(|rest| rest.split(' ').next());
            count.and_then(|count| count.replace(',', "").parse::<u64>().ok()).unwrap_or(0)
        };
        user.send("\tt").send(FLAT_OUT).send(" ");
        while step(&user) < 1_000_000_000 {
            user.pump(Duration::from_millis(100));
        }
        user.send(" ").sees("paused");
        while user.pump(Duration::from_millis(200)) {}
        let paused_at = step(&user);
        let back = |presses: u64| {
            let sent = Instant::now();
            user.send("p").until("the step before", |user| step(user) == paused_at - presses);
            sent.elapsed()
        };
        println!(
            "\nA step back from pop {paused_at} of stack on 8×8: {}",
            percentiles((1..=200).map(back).collect())
        );
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", user.child.process_id().unwrap()));
        if let Some(peak) =
            status.unwrap_or_default().lines().find_map(|line| line.strip_prefix("VmHWM:"))
        {
            println!("Peak memory of the process: {}", peak.trim());
        }
    }
}
