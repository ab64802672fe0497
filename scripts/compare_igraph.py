"""Measure `knightlab place -q FILE`, the whole process, beside igraph's matching call alone.

Also measures how the time grows with the board, peak memory, and the share spent reading.
Usage: python3 scripts/compare_igraph.py [BOARD_FILE ...]
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import igraph
import numpy as np

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "target" / "release" / "knightlab"
ROUNDS = 7

Contender = Callable[[], int]


def knightlab(*arguments: str | Path) -> str:
    done = subprocess.run(
        [PROGRAM, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        check=False,
    )
    if done.returncode not in (0, 1):
        sys.exit(f"knightlab failed on {arguments}")
    return done.stdout


def command(*arguments: str | Path) -> Contender:
    return lambda: int(knightlab(*arguments, "-q"))


def igraph_matching(grid: Path) -> Contender:
    """Build the graph now, and return the call that gives the most knights."""
    is_open = np.array([list(row) for row in grid.read_bytes().split()]) != ord("#")
    count = int(is_open.sum())
    vertex = np.full(is_open.shape, -1)
    vertex[is_open] = np.arange(count)
    padded = np.pad(vertex, 2, constant_values=-1)
    height, width = is_open.shape
    edges = []
    for down, right in [(1, -2), (1, 2), (2, -1), (2, 1)]:
        target = padded[2 + down :, 2 + right :][:height, :width]
        joined = is_open & (target >= 0)
        edges.append(np.column_stack([vertex[joined], target[joined]]))
    graph = igraph.Graph(n=count, edges=np.concatenate(edges))
    colours = (np.indices(is_open.shape).sum(axis=0) % 2 == 1)[is_open].tolist()

    def most_knights() -> int:
        # The C call itself: the public wrapper adds a check of the result, written in Python.
        partners = igraph.GraphBase._maximum_bipartite_matching(graph, colours, None, 1e-15)
        return count - (count - int(partners.count(-1))) // 2

    return most_knights


def race(*contenders: Contender) -> tuple[list[float], list[int]]:
    """The median seconds of each contender, taken in turns, and their answers."""
    times: list[list[float]] = [[] for _ in contenders]
    answers: list[int] = []
    for _ in range(ROUNDS):
        answers.clear()
        for contender, own_times in zip(contenders, times, strict=True):
            started = time.perf_counter()
            answers.append(contender())
            own_times.append(time.perf_counter() - started)
    return [statistics.median(own_times) for own_times in times], answers


def compare(grid: Path) -> float:
    (ours, peer), (our_answer, peer_answer) = race(command("place", grid), igraph_matching(grid))
    if our_answer != peer_answer:
        sys.exit(f"{grid.name}: knightlab says {our_answer} knights and igraph {peer_answer}")
    print(
        f"{grid.name:24}{ours * 1e3:8.1f} ms, igraph {peer * 1e3:8.1f} ms ={peer / ours:6.1f}x",
        flush=True,
    )
    return peer / ours


def bytes_a_square(puzzle: str, grid: Path, side: int) -> float:
    """Peak resident memory by GNU time: a child of this process would inherit our own peak."""
    timed = ["/usr/bin/time", "-f", "%M", str(PROGRAM), puzzle, "-q", str(grid)]
    report = subprocess.run(timed, capture_output=True, text=True, check=True).stderr
    return int(report) * 1024 / side**2


def measure_reading(grid: Path) -> None:
    """Asking for a path of no moves is starting up and reading, and little else."""
    as_list = grid.with_suffix(".list")
    as_list.write_text(knightlab("convert", grid, "--to", "list"))
    readers = [command("path", file, "a1", "a1") for file in (grid, as_list)]
    (place, *reading), _ = race(command("place", grid), *readers)
    shares = [f"{seconds * 1e3:.1f} ms ({seconds / place:.0%})" for seconds in reading]
    print(f"{grid.name:24}grid {shares[0]}, list {shares[1]}")


def measure(folder: Path) -> None:
    small, large, largest = (
        sorted(folder.glob(f"random-{side}-??")) for side in (1000, 3162, 4096)
    )
    structured = sorted(set(folder.iterdir()) - {*small, *large, *largest})

    print(f"Placement beside igraph {igraph.__version__}, random boards")
    ratios = [compare(grid) for grid in small]
    print(
        f"{statistics.geometric_mean(ratios):.1f}x geometric mean, {min(ratios):.1f}x on the worst board"
    )
    print("\nStructured boards")
    for grid in structured:
        compare(grid)

    print("\nThe whole process: the time for 3162x3162 over the time for 1000x1000")
    for pair in zip(small, large, strict=True):
        times, _ = race(*(command(puzzle, grid) for puzzle in ("path", "place") for grid in pair))
        print(f"{pair[1].name:24}path {times[1] / times[0]:.1f}x, place {times[3] / times[2]:.1f}x")
    print("\nPeak bytes a square")
    for grid in largest:
        path, place = (bytes_a_square(puzzle, grid, 4096) for puzzle in ("path", "place"))
        print(f"{grid.name:24}path {path:.1f}, place {place:.1f}")
    print("\nStarting and reading, and that as a share of `place -q` on the grid")
    for grid in small:
        measure_reading(grid)


def main() -> None:
    files = [str(Path(name).resolve()) for name in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as folder:
        write_boards = ["cargo", "bench", "-q", "--bench", "solvers", "--", "--write", folder]
        subprocess.run([*write_boards, *files], cwd=ROOT, check=True)
        subprocess.run(["cargo", "build", "-q", "--release"], cwd=ROOT, check=True)
        measure(Path(folder))


if __name__ == "__main__":
    main()
