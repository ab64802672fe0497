// Opens the built page in Chromium, for its tests and its benchmark.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/knightlab.html", import.meta.url).href;

/** In milliseconds. A busy machine is slow to make a GIF. */
const PATIENCE = 120_000;

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
export const PHONE = { ...TABLET, viewport: { width: 844, height: 390 }, deviceScaleFactor: 2 };

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
});

/** Uses a fresh browser profile, whose pages must log no error and ask only for themselves. */
export async function visit(screen, use) {
  const context = await browser.newContext(screen);
  context.setDefaultTimeout(PATIENCE);
  const complaints = [];
  context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(error.error().stack));
  context.on("request", (request) => {
    const isOwn = request.isNavigationRequest() || /^(data|blob):/.test(request.url());
    if (!isOwn) complaints.push(request.url());
  });
  const open = async (url = PAGE) => {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
  try {
    await use(open, context);
  } finally {
    await context.close();
    assert.deepEqual(complaints, []);
  }
}

function rowsOf(frame) {
  return frame.evaluate(() => {
    const terminal = document.querySelector("#screen")?.terminal;
    const row = (_, index) => terminal.buffer.active.getLine(index).translateToString();
    return Array.from({ length: terminal?.rows ?? 0 }, row);
  });
}

/** Waits until the screen says something, which may run over a line's end. Returns its rows. */
export async function sees(frame, wanted) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    // A page that is reloading has no screen.
    const rows = await rowsOf(frame).catch(() => []);
    const text = rows.join(" ").replace(/[ │]+/g, " ");
    if (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted)) return rows;
    assert.ok(Date.now() < deadline, `no ${wanted} in\n${rows.join("\n")}`);
    await frame.waitForTimeout(20);
  }
}

/** The middle of a cell, in the window. */
export async function cell(page, column, row) {
  const rows = await rowsOf(page);
  const { x, y, width, height } = await page.locator(".xterm-screen").boundingBox();
  return [x + (width * (column + 0.5)) / rows[0].length, y + (height * (row + 0.5)) / rows.length];
}

/** Of the last place where the screen says `text`. */
export async function placeOf(page, text) {
  const rows = await sees(page, text);
  const row = rows.findLastIndex((own) => own.includes(text));
  return cell(page, rows[row].indexOf(text), row);
}

/** Of a square such as `b3`, by the board's rulers. */
export async function squareOf(page, [letter, rank]) {
  const rows = await sees(page, " a b c ");
  const column = rows.find((own) => /^ +a +b +c /.test(own)).indexOf(letter);
  const row = rows.findIndex((own) => new RegExp(`^ *${rank} `).test(own));
  return cell(page, column, row);
}
