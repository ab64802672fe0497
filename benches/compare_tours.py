"""Measure `knightlab tour`, the whole process, and how many boards it decides.

Its peer is CP-SAT's circuit model.
Usage: python3 benches/compare_tours.py
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from ortools.sat.python import cp_model

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "target" / "release" / "knightlab"
ROUNDS = 7
LEAPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]

Square = tuple[int, int]
Command = list[str | Path]


def open_squares(width: int, height: int, percent: float, dice: random.Random) -> set[Square]:
    """With holes that leave as many light squares as dark."""
    squares = [(x, y) for x in range(width) for y in range(height)]
    each = int(width * height * (100 - percent) / 200)
    colours = ([square for square in squares if sum(square) % 2 == colour] for colour in (0, 1))
    return {square for colour in colours for square in dice.sample(colour, each)}


def grid(width: int, height: int, squares: set[Square]) -> str:
    ranks = reversed(range(height))
    return "".join("".join("#."[(x, y) in squares] for x in range(width)) + "\n" for y in ranks)


def decide(board: str, squares: set[Square], closed: bool, start: Square | None) -> bool | None:
    """Whether there is a tour. One that is found is checked here."""
    command: Command = [PROGRAM, "tour", "-", "--json", "--notation", "xy"]
    command += ["--closed"] * closed + [f"{x},{y}" for x, y in filter(None, [start])]
    done = subprocess.run(command, input=board, text=True, capture_output=True, check=False)
    answer = json.loads(done.stdout)
    tour = [(x, y) for x, y in answer["squares"]]
    hops = zip(tour, tour[1:] + tour[:closed], strict=False)
    if answer["found"] and not (
        sorted(tour) == sorted(squares)
        and start in (None, tour[0])
        and all((u - x, v - y) in LEAPS for (x, y), (u, v) in hops)
    ):
        sys.exit(f"this is no tour: {answer}")
    found: bool | None = answer["found"]
    return found


def seconds(command: Command) -> float:
    started = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def cp_sat(squares: set[Square], closed: bool, start: Square | None) -> tuple[bool, float]:
    """Whether there is a tour, and the seconds of the solver's call alone."""
    model = cp_model.CpModel()
    number = {square: index for index, square in enumerate(sorted(squares))}
    moves = [((x, y), (x + a, y + b)) for x, y in number for a, b in LEAPS]
    arcs = [(number[one], number[other]) for one, other in moves if other in number]
    if not closed:
        # An open tour is a closed one through one more node.
        arcs += [(len(number), number[first]) for first in ([start] if start else number)]
        arcs += [(last, len(number)) for last in number.values()]
    if len({tail for tail, _ in arcs}) < len(number):
        return False, 0.0
    model.add_circuit([(tail, head, model.new_bool_var("")) for tail, head in arcs])
    solver = cp_model.CpSolver()
    return solver.solve(model) != cp_model.INFEASIBLE, solver.wall_time


def compare_with_cp_sat() -> None:
    squares = open_squares(50, 50, 0, random.Random(0))
    command: Command = [PROGRAM, "tour", "--size", "50", "--closed"]
    times = [
        (statistics.median(seconds(command) for _ in range(ROUNDS)), cp_sat(squares, True, None)[1])
        for _ in range(3)
    ]
    ours, peer = (statistics.median(own) for own in zip(*times, strict=True))
    print(f"50×50, closed: {ours * 1e3:.1f} ms, CP-SAT {peer:.1f} s: {peer / ours:,.0f}×\n")


def large_grid(side: int, percent: float, seed: int) -> bytes:
    """An even side, and as many light holes as dark. A set of its squares would not fit."""
    dice, ranks = random.Random(seed), [bytearray(b"." * side) for _ in range(side)]
    for colour in (0, 1):
        for index in dice.sample(range(side * side // 2), int(side * side * percent / 200)):
            row, pair = divmod(index, side // 2)
            ranks[row][2 * pair + (row + colour) % 2] = ord("#")
    return b"\n".join(ranks)


def measure_large_boards(file: Path) -> None:
    """Peak resident memory by GNU time: a child of this process would inherit our own peak."""
    print("| Board | Seconds | Peak MB |\n|---|--:|--:|")
    for side, percent in [(1000, 0), (1000, 1), (4096, 0), (4096, 0.2)]:
        runs = []
        for seed in (1, 2, 3):
            file.write_bytes(large_grid(side, percent, seed))
            timed: Command = ["/usr/bin/time", "-f", "%e %M", PROGRAM, "tour", file, "--closed"]
            done = subprocess.run(
                timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
            )
            runs.append([float(word) for word in done.stderr.split()])
        times, kibibytes = zip(*runs, strict=True)
        cells = f"{min(times):.2f} to {max(times):.2f} | {max(kibibytes) * 1024 / 1e6:.0f}"
        print(f"| {side}×{side}, {percent}% holes | {cells} |", flush=True)
    print()


def survey_random_boards() -> None:
    """Each "none" on up to 150 squares is put to CP-SAT too."""
    dice = random.Random(0)
    print("| Holes | Tour | None | Undecided | Slowest |\n|---|---|---|---|---|")
    confirmed = 0
    for percent in (2, 5, 10, 20):
        outcomes: Counter[bool | None] = Counter()
        slowest = 0.0
        for index in range(1000):
            width, height = dice.randint(3, 30), dice.randint(3, 30)
            squares = open_squares(width, height, percent, dice)
            closed, start = index % 2 == 0, dice.choice(sorted(squares)) if index % 4 < 2 else None
            started = time.perf_counter()
            found = decide(grid(width, height, squares), squares, closed, start)
            slowest = max(slowest, time.perf_counter() - started)
            outcomes[found] += 1
            if found is False and len(squares) <= 150:
                if cp_sat(squares, closed, start)[0]:
                    sys.exit(f"CP-SAT has a tour of\n{grid(width, height, squares)}")
                confirmed += 1
        cells = " | ".join(str(outcomes[outcome]) for outcome in (True, False, None))
        print(f"| {percent}% | {cells} | {slowest * 1e3:.0f} ms |", flush=True)
    print(f"CP-SAT confirms {confirmed} of those without a tour.")


def main() -> None:
    subprocess.run(["cargo", "build", "-q", "--release"], cwd=ROOT, check=True)
    compare_with_cp_sat()
    with tempfile.TemporaryDirectory() as folder:
        measure_large_boards(Path(folder) / "board.txt")
    survey_random_boards()


if __name__ == "__main__":
    main()
