// The terminal that the program draws in. It fills the window.

import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import bold from "../../target/web/bold.woff2";
import lines from "../../target/web/lines.woff2";
import regular from "../../target/web/regular.woff2";

/** A character of the font, in ems. */
const CELL = { width: 1233 / 2048, height: 2384 / 2048 };
/** The interface is designed for this many. */
const [COLUMNS, ROWS] = [80, 24];
/** The width of a character, in CSS pixels. */
const WIDTHS = { least: 6.5, usual: 10 };
/** The alternate screen, whose lines are not broken anew at each size, and no wrapping. */
const MODES = "\x1b[?1049h\x1b[?7l";

const main = document.querySelector("main") as HTMLElement;
const screen = document.querySelector("#screen") as HTMLElement;
const fitting = new FitAddon();
const terminal = new Terminal({
  fontFamily: "knightlab-lines, knightlab, monospace",
  theme: { background: "#0000" },
  allowTransparency: true,
  scrollback: 0,
  disableStdin: true,
});

export async function openScreen(): Promise<void> {
  const faces = [
    new FontFace("knightlab", regular),
    new FontFace("knightlab", bold, { weight: "bold" }),
    new FontFace("knightlab-lines", lines, { weight: "1 1000" }),
  ];
  for (const face of faces) document.fonts.add(await face.load());
  terminal.loadAddon(fitting);
  terminal.open(screen);
  terminal.write(MODES);
  // The tests read the screen through this.
  Object.assign(screen, { terminal });
}

/** Returns the columns and the rows. The font is smaller only where the usual one leaves too few. */
export function fit(): [number, number] {
  // A touch screen's keyboard may cover a part of the window.
  const { height = innerHeight, scale = 1 } = visualViewport ?? {};
  main.style.height = `${height * scale}px`;
  const tallest = screen.clientHeight / ROWS - 1 / devicePixelRatio;
  const fitted = Math.min(
    WIDTHS.usual,
    screen.clientWidth / COLUMNS,
    (tallest * CELL.width) / CELL.height,
  );
  // Cells of whole pixels have no seams between them.
  const pixels = Math.floor(Math.max(fitted, WIDTHS.least) * devicePixelRatio);
  terminal.options.fontSize = (pixels + 0.01) / devicePixelRatio / CELL.width;
  fitting.fit();
  return [terminal.cols, terminal.rows];
}

export function draw(codes: Uint8Array): void {
  // The codes are a view of the program's memory, and the terminal reads them later.
  terminal.write(codes.slice());
}

/** The column and the row that are nearest to a point of the window. */
export function cellAt({ clientX, clientY }: MouseEvent): [number, number] {
  const grid = (screen.querySelector(".xterm-screen") as HTMLElement).getBoundingClientRect();
  const nearest = (share: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  return [
    nearest((clientX - grid.x) / grid.width, terminal.cols),
    nearest((clientY - grid.y) / grid.height, terminal.rows),
  ];
}
