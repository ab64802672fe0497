// Uses the page as students and teachers do. `.ci/browser` says where Chromium and knightlab are.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { browser, LAPTOP, PAGE, PHONE, placeOf, sees, squareOf, TABLET, visit } from "./visit.js";

const folder = mkdtempSync(join(tmpdir(), "knightlab-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function knightlab(...words) {
  return execFileSync(process.env.KNIGHTLAB, words, { cwd: folder, stdio: "pipe" });
}

const link = (...words) => `${knightlab("link", "--base", PAGE, ...words)}`.trim();

mkdirSync(join(folder, "week"));
const WEEK = [
  file("week/2.txt", "title: Second\r\n.E.\r\n...\r\nS#.\r\n"),
  file("week/10.txt", Buffer.from("\ufefftitle: Tenth\n...\n..E\nS..\n", "utf16le")),
];

async function started(opening) {
  const page = await opening;
  await sees(page, "help");
  return page;
}

async function downloaded(page, keys) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.type(keys)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((own) => navigator.clipboard.writeText(own), text);
  await page.keyboard.press("ControlOrMeta+v");
}

async function drop(page, ...files) {
  const chromium = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await chromium.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

const tap = async (page, text) => page.touchscreen.tap(...(await placeOf(page, text)));

/** A finger goes down at the first place, and is lifted at the last once `until` is over. */
async function touch(page, places, until = async () => {}) {
  const chromium = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of places.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await chromium.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await until();
  await chromium.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a challenge is solved with hints, and is still solved after a reload", () =>
  visit(LAPTOP, async (open) => {
    const page = await started(open());
    await page.keyboard.type("C");
    while (!(await sees(page, "first-hops")).join().includes("Solved!")) {
      await page.keyboard.type("iii\n");
    }
    await page.reload();
    await sees(page, "first-hops");
    await page.keyboard.press("Escape");
    await page.keyboard.type("ofirst-hops");
    await sees(page, "with hints");
  }));

test("a run plays to its end, and is raced and predicted", () =>
  visit(LAPTOP, async (open) => {
    const page = await started(open());
    await page.keyboard.type("tnn");
    await sees(page, "paused step 2 of");
    await page.keyboard.type("++++ ");
    await sees(page, "done step 70 of 70");
    await page.keyboard.type("cG");
    await sees(page, "PREDICT");
  }));

test("a copied link opens the same screen for somebody else", () =>
  visit({ ...LAPTOP, permissions: ["clipboard-read"] }, async (open) => {
    const page = await started(open());
    await page.keyboard.type("llxhhV");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.type("\nnnnY");
    const rows = await sees(page, "Copied a link to step 3 of this search.");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    await visit(LAPTOP, async (openElsewhere) => {
      const other = await openElsewhere(copied);
      assert.deepEqual((await sees(other, "paused step 3 of")).slice(1, -4), rows.slice(1, -4));
      await other.keyboard.press("Escape");
      await sees(other, "bfs (mark taken)");
    });
  }));

test("a link's title stays text, and a damaged link says so", () =>
  visit(LAPTOP, async (open) => {
    const title = "</script><img src=x>\x1b[2J\x1b]0;y\x07";
    const address = link(file("odd.txt", `title: ${title}\nS..\n..E\n`));
    const page = await open(address);
    await sees(page, /odd.txt.*<\/script><img src=x>.\[2J/);
    await page.goto(address.slice(0, -9));
    await sees(page, "The link cannot be opened: it is damaged or cut short");
    await sees(page, "classic");
  }));

for (const [name, screen] of Object.entries({ tablet: TABLET, phone: PHONE })) {
  test(`on a ${name}, homework from a link is played by touch, handed in and marked`, () =>
    visit(screen, async (open) => {
      const page = await started(open(link("week")));
      await page.touchscreen.tap(...(await squareOf(page, "b3")));
      await sees(page, "Solved! 1 of 2");
      await page.reload();
      await sees(page, "2.txt");
      await page.touchscreen.tap(...(await squareOf(page, "b3")));
      await tap(page, "next");
      await sees(page, "Tenth");
      await page.touchscreen.tap(...(await squareOf(page, "c2")));
      await tap(page, "hand in");
      await sees(page, "A file for your tries");
      assert.equal(await page.getAttribute("main > textarea", "inputmode"), "text");
      await page.keyboard.insertText(`${name}.txt`);
      const handIn = await downloaded(page, "\n");
      await sees(page, "has 2 of 2 challenges solved");
      assert.match(`${knightlab("check", "set", "week", "--each", handIn)}`, /2\/2/);

      await visit(LAPTOP, async (openElsewhere) => {
        const other = await started(openElsewhere(link("week")));
        await other.keyboard.type("Pi");
        await sees(other, "Hint");
        await drop(other, handIn);
        await sees(other, "you have solved 2 challenges");
        const again = await downloaded(other, "Iagain.txt\n");
        assert.equal(readFileSync(again, "utf8"), readFileSync(handIn, "utf8"));
      });
    }));
}

test("a finger forbids squares, and finds a command in the palette", () =>
  visit(TABLET, async (open) => {
    const page = await started(open());
    await touch(page, [await squareOf(page, "b3")], () => sees(page, "classic*"));
    await touch(page, [await squareOf(page, "c2"), await squareOf(page, "e2")]);
    await tap(page, "commands");
    const [x, y] = await placeOf(page, "solve, and follow");
    await touch(
      page,
      [300, 200, 100].map((down) => [x, y + down]),
    );
    await tap(page, "change the piece");
    await tap(page, "camel");
    await sees(page, "8×8 camel");
    assert.equal(await page.getAttribute("main > textarea", "inputmode"), "none");
    const saved = readFileSync(await downloaded(page, "wwalls.txt\n"), "utf8");
    assert.match(saved, /^8\n4\nb3\nc2\nd2\ne2\nstart: a1/);
  }));

test("unsaved edits come back after a reload, and are offered in a new tab", () =>
  visit(LAPTOP, async (open) => {
    const page = await started(open());
    await page.keyboard.type("lxtnn");
    await sees(page, "step 2 of");
    await page.reload();
    await sees(page, /classic\*.*step 2 of/);
    await page.close();

    const later = await open();
    await sees(later, "Unsaved edits were recovered: classic-unsaved-1.txt");
    await later.keyboard.type("ounsaved\n");
    assert.match(readFileSync(await downloaded(later, "wkept.txt\n"), "utf8"), /^S#\.{6}$/m);
    const last = await open();
    assert.doesNotMatch((await sees(last, "help")).join(), /recovered/);
    await last.keyboard.type("okept\n");
    await sees(last, /kept.txt.*EDIT/);
    await last.keyboard.type("ohurdle\nwkept.txt\n");
    await sees(last, "kept.txt already exists. Replace it?");
  }));

test("two tabs keep their edits apart, whatever each does to the other's copy", () =>
  visit(LAPTOP, async (open) => {
    const one = await started(open());
    await one.keyboard.type("lx");
    await sees(one, "classic*");
    const other = await started(open());
    await other.keyboard.type("ounsaved");
    for (const key of ["Delete", "y", "Escape", "k", "x"]) await other.keyboard.press(key);
    await sees(other, "classic*");
    // Both are closed in a running search, in which nothing else is stored.
    for (const page of [one, other]) {
      await page.keyboard.type(" ");
      await page.goto("about:blank");
    }
    await sees(await open(), "recovered: classic-unsaved-2.txt and 1 more");
  }));

test("the screen fills the window at every new size", () =>
  visit(LAPTOP, async (open) => {
    const page = await started(open());
    for (const [width, height] of [
      [683, 768],
      [900, 1000],
      [1920, 1080],
      [768, 1024],
      [1366, 768],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction(() => {
        const { width, height } = document.querySelector(".xterm-screen").getBoundingClientRect();
        return [innerWidth - width, innerHeight - height].every((gap) => gap >= 0 && gap < 20);
      });
      const rows = await sees(page, /classic.*help *$/);
      assert.match(rows[0], /classic/);
      assert.match(rows.at(-1), /help/);
    }
  }));

test("without storage it says so, and goes on", () =>
  visit(LAPTOP, async (open, context) => {
    await context.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
    const page = await open(link("week"));
    await sees(page, "Progress and edits will be lost with this page");
    await page.keyboard.type("]\n");
    await sees(page, "Solved! 1 of 2");
  }));

test("boards are chosen, dropped and pasted, and what is too large is refused", () =>
  visit(LAPTOP, async (open) => {
    const page = await started(open());
    const chooser = page.waitForEvent("filechooser");
    await page.keyboard.type("o");
    await page.mouse.click(...(await placeOf(page, "Choose a file of your own")));
    await (await chooser).setFiles(WEEK[1]);
    await sees(page, /10.txt.*EDIT.*Tenth/);
    await drop(page, ...WEEK);
    await sees(page, /2.txt.*PLAY/);
    await drop(page, join(folder, "week"));
    await sees(page, "choose or drop the files in it instead");
    await drop(page, file("knight.js", "let moves = [];"));
    await sees(page, "To test or watch a program's file, install knightlab");
    await drop(page, file("odd.txt", "S?.\n.~E\n"));
    assert.doesNotMatch((await sees(page, "odd.txt:")).join(), /--/);
    await drop(page, file("large.txt", "300 0"));
    await sees(page, "takes boards up to 256×256, and this is 300×300; the installed knightlab");
    await paste(page, "S....\r\n.#...\r\n....E\r\n");
    await sees(page, "untitled* 5×3");
  }));

test("an answer is checked, and a trace is watched", () =>
  visit(LAPTOP, async (open) => {
    const page = await started(open(link("a1", "d4")));
    await page.keyboard.type("v");
    await paste(page, "[[0,0],[1,2],[3,3]]");
    await page.keyboard.press("Enter");
    await sees(page, "optimal");
    await paste(page, "take a1\nqueue b3\nqueue c3\n");
    await sees(page, "Press ! to go to step 1, where it goes wrong.");
  }));

// A function that Asyncify had not prepared would spoil the work that was paused in it.
test("work that pauses often comes to what the native program makes", () =>
  visit(LAPTOP, async (open) => {
    const page = await started(open(link("hurdle", "--step", "0")));
    for (const name of ["run.gif", "run.html", "run.csv"]) {
      const theirs = knightlab(
        "render",
        "hurdle",
        "--steps",
        "0..",
        "--to",
        name.slice(4),
        "-o",
        "-",
      );
      assert.ok(readFileSync(await downloaded(page, `X${name}\n`)).equals(theirs), name);
      await sees(page, `Exported ${name}`);
    }
    file("big.txt", knightlab("generate", "--size", "256", "--percent", "0.01", "--seed", "6"));
    const knights = Number(knightlab("place", "big.txt", "-q")).toLocaleString("en");
    for (const [puzzle, answer] of [
      ["place", `${knights} knights, the most that fit`],
      ["tour", "A tour of 65,528 moves"],
    ]) {
      const big = await started(open(link("big.txt", "--puzzle", puzzle)));
      await big.keyboard.press("Enter");
      await sees(big, answer);
    }
  }));

test("keys and other jobs go on during long work, and Esc ends it", () =>
  visit(LAPTOP, async (open) => {
    const page = await started(open(link("maze", "--step", "0")));
    await page.keyboard.type("Xlong.gif\n");
    await sees(page, "so far. Esc cancels.");
    await page.keyboard.type("\n");
    await sees(page, /LIVE.*Path 8 moves.*Exporting long.gif/);
    await page.keyboard.press("Escape");
    await sees(page, "Cancelled; long.gif was not written.");

    await page.keyboard.type("N8 60 moves\n");
    await sees(page, "Making the board");
    await page.keyboard.press("Escape");
    await sees(page, "Cancelled.");
  }));

test("in a frame of a course page it takes keys once it is clicked, and leaves the browser its own", async () => {
  const server = createServer((request, response) => {
    response.setHeader("content-type", "text/html");
    const course = `<link rel="icon" href="data:,"><iframe src="/lab" width="900" height="520"></iframe>`;
    response.end(request.url === "/lab" ? readFileSync(new URL(PAGE)) : course);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  await visit({ ...LAPTOP, colorScheme: "dark" }, async (open) => {
    const page = await open(`http://127.0.0.1:${server.address().port}/`);
    const [, frame] = page.frames();
    await sees(frame, "help");
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
    await page.mouse.click(800, 300);
    await frame.evaluate(() => {
      window.taken = [];
      addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.key));
    });
    for (const key of ["Control+f", "Control+r", "Meta+l", "Alt+ArrowUp", "F12", "l", "x"]) {
      await page.keyboard.press(key);
    }
    assert.deepEqual(await frame.evaluate(() => window.taken), ["l", "x"]);
    await sees(frame, "classic*");
    await page.reload();
    await sees(page.frames()[1], "Unsaved edits were recovered");

    await drop(page, join(folder, "week"));
    await sees(page.frames()[1], /2.txt.*PLAY/);

    const hasPaper = (colour) => {
      const { buffer } = document.querySelector("#screen").terminal;
      return buffer.active.getLine(1).getCell(0).getBgColor() === colour;
    };
    assert.ok(await page.frames()[1].evaluate(hasPaper, 0x17191e));
    await page.emulateMedia({ colorScheme: "light" });
    await page.frames()[1].waitForFunction(hasPaper, 0xfbfaf7);
  }).finally(() => server.close());
});
