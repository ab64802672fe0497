// The page's fonts: a part of DejaVu Sans Mono, and our own for the board's lines and the knight.

import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import subsetFont from "subset-font";

/** Latin, Greek, Cyrillic, punctuation, arrows, the minus, boxes and shapes, the star, the knight. */
const RANGES = [
  [0x20, 0x17f],
  [0x384, 0x3ce],
  [0x400, 0x45f],
  [0x2010, 0x2026],
  [0x2190, 0x2193],
  [0x2212, 0x2212],
  [0x2500, 0x25cf],
  [0x2605, 0x2605],
  [0x265e, 0x265e],
];
const BRAILLE = [0x2800, 0x28ff];

/** A cell of DejaVu Sans Mono, in its own units. */
const CELL = { unitsPerEm: 2048, width: 1233, ascender: 1901, descender: -483 };
/** The column and the row of each dot, in the order of the bits. */
const DOTS = ["00", "01", "02", "10", "11", "12", "03", "13"].map((dot) => [...dot].map(Number));
const DOT_RADIUS = 280;
/** By the bits of their quarters, in reading order. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/** @param {number[]} range */
function characters([first, last]) {
  return Array.from({ length: last - first + 1 }, (_, index) =>
    String.fromCodePoint(first + index),
  );
}

/**
 * A font's own braille leaves gaps between the cells. These dots are evenly spaced, so lines flow.
 * @param {number} bits
 */
function dots(bits) {
  const path = new opentype.Path();
  for (const [column, row] of DOTS.filter((_, bit) => bits & (1 << bit))) {
    const x = ((column + 0.5) * CELL.width) / 2;
    const y = CELL.ascender - ((row + 0.5) * (CELL.ascender - CELL.descender)) / 4;
    const r = DOT_RADIUS;
    path.moveTo(x + r, y);
    path.quadTo(x + r, y + r, x, y + r);
    path.quadTo(x - r, y + r, x - r, y);
    path.quadTo(x - r, y - r, x, y - r);
    path.quadTo(x + r, y - r, x + r, y);
    path.close();
  }
  return path;
}

/**
 * A row is rounded to whole pixels and cuts off what sticks out, so these are too large on purpose.
 * @param {number} bits
 */
function quarters(bits) {
  const path = new opentype.Path();
  const across = [-60, CELL.width / 2, CELL.width + 60];
  const down = [CELL.ascender + 300, (CELL.ascender + CELL.descender) / 2, CELL.descender - 300];
  for (const bit of [0, 1, 2, 3].filter((own) => bits & (1 << own))) {
    const [left, right] = across.slice(bit % 2);
    const [top, bottom] = down.slice(bit >> 1);
    path.moveTo(left, bottom);
    path.lineTo(right, bottom);
    path.lineTo(right, top);
    path.lineTo(left, top);
    path.close();
  }
  return path;
}

function lines() {
  /** @type {(character: string, path: opentype.Path) => opentype.Glyph} */
  const glyph = (character, path) => {
    const unicode = character.charCodeAt(0);
    return new opentype.Glyph({ name: `c${unicode}`, unicode, advanceWidth: CELL.width, path });
  };
  const glyphs = [
    new opentype.Glyph({ name: ".notdef", advanceWidth: CELL.width, path: new opentype.Path() }),
    ...characters(BRAILLE).map((character, bits) => glyph(character, dots(bits))),
    ...[...QUARTERS].map((character, bits) => glyph(character, quarters(bits))),
  ];
  const font = new opentype.Font({ ...CELL, familyName: "Lines", styleName: "Regular", glyphs });
  return Buffer.from(font.toArrayBuffer());
}

/** @param {string} name */
function dejavu(name) {
  return readFileSync(new URL(import.meta.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)));
}

/** By the names of their files. */
export async function fonts() {
  /** @type {(font: Buffer, ranges: number[][]) => Promise<Buffer>} */
  const cut = (font, ranges) =>
    subsetFont(font, ranges.flatMap(characters).join(""), { targetFormat: "woff2" });
  return {
    "regular.woff2": await cut(dejavu("DejaVuSansMono"), RANGES),
    "bold.woff2": await cut(dejavu("DejaVuSansMono-Bold"), RANGES),
    "lines.woff2": await cut(lines(), [BRAILLE, ...RANGES]),
  };
}
