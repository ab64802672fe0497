"""Regenerate the pictures in docs/ from the real program.

Usage: python3 scripts/screenshot.py (needs the DejaVu Sans Mono font)
"""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pexpect
import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, MARGIN = 12, 23, 20, 10
# The part of a cell that a block character fills, in halves from the top.
HALF_BLOCKS = {"▀": 0, "▄": 1}


@dataclass(frozen=True)
class Shot:
    name: str
    arguments: str
    keys: str
    columns: int = 80
    rows: int = 24


SHOTS = [
    Shot("stepping", "hurdle --theme dark", "tnnnnnnnkkklll"),
    Shot("race", "lure --theme light", "cA" + "n" * 30, columns=132, rows=31),
]


def capture(shot: Shot) -> pyte.Screen:
    environment = {"PATH": os.environ["PATH"], "TERM": "xterm-256color", "COLORTERM": "truecolor"}
    program = pexpect.spawn(
        str(ROOT / "target" / "release" / "knightlab"),
        shot.arguments.split(),
        env=environment,
        dimensions=(shot.rows, shot.columns),
    )
    program.expect("EDIT")
    output = program.before + program.after
    program.send(shot.keys)
    program.expect(pexpect.TIMEOUT, timeout=1)
    output += program.before
    program.close(force=True)

    screen = pyte.Screen(shot.columns, shot.rows)
    pyte.ByteStream(screen).feed(output)
    return screen


def render(screen: pyte.Screen) -> Image.Image:
    regular = ImageFont.truetype("DejaVuSansMono.ttf", FONT_SIZE)
    bold = ImageFont.truetype("DejaVuSansMono-Bold.ttf", FONT_SIZE)
    size = (screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN)
    picture = Image.new("RGB", size, f"#{screen.buffer[0][0].bg}")
    pen = ImageDraw.Draw(picture)
    cells = [
        (MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT, screen.buffer[row][column])
        for row in range(screen.lines)
        for column in range(screen.columns)
    ]
    # All the paper first: a knight is wider than its cell.
    for x, y, cell in cells:
        pen.rectangle((x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1), f"#{cell.bg}")
    for x, y, cell in cells:
        if (half := HALF_BLOCKS.get(cell.data)) is None:
            pen.text((x, y), cell.data, f"#{cell.fg}", bold if cell.bold else regular)
        else:
            top, bottom = (y + edge * CELL_HEIGHT // 2 for edge in (half, half + 1))
            pen.rectangle((x, top, x + CELL_WIDTH - 1, bottom - 1), f"#{cell.fg}")
    return picture


def main() -> None:
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    for shot in SHOTS:
        render(capture(shot)).save(ROOT / "docs" / f"{shot.name}.png", optimize=True)


if __name__ == "__main__":
    main()
