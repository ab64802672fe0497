// Drives exported pages in Chromium, as local files. `.ci/browser` says where the two programs are.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const SMALL_LAPTOP = { viewport: { width: 1024, height: 768 } };
const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
const SCREENS = {
  phone: PHONE,
  "phone on its side": { ...PHONE, viewport: { width: 667, height: 375 } },
  desktop: DESKTOP,
  projector: { viewport: { width: 1920, height: 1080 } },
};

const folder = mkdtempSync(join(tmpdir(), "knightlab-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function knightlab(words, input = "") {
  const ran = spawnSync(process.env.KNIGHTLAB, words, { input, encoding: "utf8" });
  // The searches that are watched here are wrong.
  assert.equal(ran.status, words[0] === "watch" ? 1 : 0, ran.stderr);
  return ran.stdout;
}

function render(name, flags, input = "", command = "render") {
  const file = join(folder, `${name}.html`);
  knightlab([command, "-o", file, ...flags.split(" ")], input);
  return pathToFileURL(file).href;
}

const BFS = render("bfs", "classic");
const STACK = render("stack", "four-by-four --algorithm stack");
const WIDE = render("wide", "--size 40x4 a1 an4");
const WRONG_TRACE = "take a1\nqueue b3\nqueue c2\ntake c2\n";
const WATCH = render("watch", "a1 d4 --trace -", WRONG_TRACE, "watch");

/** A long course page, with the manual's iframe near its top. */
function course(lesson) {
  const manual = readFileSync(new URL("../docs/export.md", import.meta.url), "utf8");
  const frame = /<iframe.*<\/iframe>/.exec(manual)[0].replace(/src=".*?"/, `src="${lesson}"`);
  const file = join(folder, "course.html");
  writeFileSync(
    file,
    `<!doctype html><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width">
    <body style="max-width:50rem;height:9000px"><h1>Searching <input size=3></h1>${frame}`,
  );
  return pathToFileURL(file).href;
}

/** Uses a page, which must log nothing and ask for nothing but the documents themselves. */
async function visit(url, screen, use) {
  const page = await browser.newPage(screen);
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => {
    const isOwn = request.isNavigationRequest() && request.url().startsWith("file:");
    if (!isOwn && !request.url().startsWith("data:")) complaints.push(request.url());
  });
  await page.goto(url);
  await use(page);
  await page.close();
  assert.deepEqual(complaints, []);
}

function reaches(page, step) {
  const label = page.locator("#label", { hasText: new RegExp(`^Step ${step}( |$)`) });
  return label.waitFor({ timeout: 20_000 });
}

/** Whether all of an element can be seen: nothing cuts it off, and it is not under the controls. */
function isWhole(locator) {
  return locator.evaluate(
    (element) =>
      new Promise((resolve) => {
        const tell = ([change]) => resolve(change.intersectionRatio > 0.99);
        new IntersectionObserver(tell, { root: document }).observe(element);
      }),
  );
}

/** Takes the frame of a course page out of sight. */
async function scrollAway(page) {
  await page.evaluate(() => scrollTo(0, 4000));
  // The page's own observer is told before a later one.
  await page
    .frameLocator("iframe")
    .locator("body")
    .evaluate(
      (body) =>
        new Promise((resolve) => {
          new IntersectionObserver(([change]) => change.isIntersecting || resolve()).observe(body);
        }),
    );
}

/** Drags a finger through the points. */
async function swipe(page, ...points) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [index, [x, y]] of points.entries()) {
    await touch(index === 0 ? "touchStart" : "touchMove", [{ x, y }]);
  }
  await touch("touchEnd", []);
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`on a ${name} the board, the sentence and the controls are all in view`, () =>
    visit(`${BFS}#step=12`, screen, async (page) => {
      await reaches(page, 12);
      assert.match(await page.innerText("#words"), /^Took b4/);
      for (const part of ["#boards svg", "#words p", "#earlier", "#speed", "#slider", "#label"]) {
        const { x, y, width, height } = await page.locator(part).boundingBox();
        assert.ok(x >= 0 && x + width <= screen.viewport.width, `${part} across`);
        assert.ok(y >= 0 && y + height <= screen.viewport.height, `${part} down`);
      }
      const board = await page.locator("#boards svg").boundingBox();
      assert.ok(Math.min(board.width, board.height) >= 250);
      const button = await page.locator("#back").boundingBox();
      assert.ok(Math.min(button.width, button.height) >= 44);

      await page.getByRole("button", { name: "Next step" })[screen.hasTouch ? "tap" : "click"]();
      await reaches(page, 13);
    }));
}

test("the knight is drawn, and the panels follow the step", () =>
  visit(`${BFS}#step=1`, DESKTOP, async (page) => {
    assert.ok(await page.$eval("#boards use", (knight) => knight.getBBox().width > 0));
    assert.deepEqual(await page.locator(".list .chip").allInnerTexts(), ["b3", "c2"]);
    assert.deepEqual(await page.locator(".tree .chip").allInnerTexts(), ["a1", "b3", "c2"]);
    assert.match(await page.locator(".ran").last().innerText(), /mark them as seen ×2/);
  }));

test("keys, buttons, the slider and the address all move through the run", () =>
  visit(BFS, DESKTOP, async (page) => {
    const presses = [
      ["ArrowLeft", 0],
      ["ArrowRight", 1],
      ["Shift+ArrowRight", 3],
      ["Shift+ArrowRight", 12],
      ["ArrowLeft", 11],
      ["Shift+ArrowLeft", 3],
      ["End", 70],
      ["Home", 0],
    ];
    for (const [key, step] of presses) {
      await page.keyboard.press(key);
      await reaches(page, step);
    }
    await page.fill("#slider", "13");
    await reaches(page, 13);
    await page.getByRole("button", { name: "Previous layer" }).click();
    await reaches(page, 12);
    await page.waitForURL(/#step=12$/);
    await page.goto(`${BFS}#step=9999`);
    await reaches(page, 70);
  }));

test("it plays at the chosen speed, pauses, and stops on the answer", () =>
  visit(BFS, DESKTOP, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press(" ");
    await page.clock.runFor(2100);
    await page.getByRole("button", { name: "Pause" }).click();
    await page.clock.runFor(2000);
    await reaches(page, 4);
    await page.selectOption("#speed", "30");
    await page.click("#play");
    await page.clock.runFor(3000);
    await reaches(page, 70);
    assert.equal(await page.innerText("#play"), "Play");
  }));

test("a swipe over the board takes a step", () =>
  visit(`${BFS}#step=5`, PHONE, async (page) => {
    for (const [from, to, step] of [
      [260, 100, 6],
      [100, 260, 5],
    ]) {
      await swipe(page, [from, 200], [to, 200]);
      await reaches(page, step);
    }
  }));

test("a frame that goes out of sight leaves the outer page's own focus alone", () =>
  visit(course(BFS), LAPTOP, async (page) => {
    await page.frameLocator("iframe").locator("#forward").click();
    await page.focus("input");
    await scrollAway(page);
    await page.keyboard.type("pn");
    assert.equal(await page.inputValue("input"), "pn");
  }));

test("selecting the sentence and letting go over the board is no swipe", () =>
  visit(`${BFS}#step=5`, DESKTOP, async (page) => {
    const { x, y } = await page.locator("#words p").boundingBox();
    await page.mouse.move(x + 200, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 100, y - 100);
    await page.mouse.up();
    assert.equal(await page.innerText("#label"), "Step 5 of 70");
  }));

for (const screen of [LAPTOP, SMALL_LAPTOP, TALL_PHONE]) {
  const { width, height } = screen.viewport;
  for (const [name, lesson] of Object.entries({
    bfs: `${BFS}#step=20`,
    stack: `${STACK}#step=9`,
    "a wide board": `${WIDE}#step=9`,
    "a student's search": `${WATCH}#step=2`,
  })) {
    test(`in a course page at ${width}×${height}, ${name} fits and the outer page scrolls`, () =>
      visit(course(lesson), screen, async (page) => {
        const frame = page.frameLocator("iframe");
        for (const part of ["#boards", "#words", ".list", "nav"]) {
          assert.ok(await isWhole(frame.locator(part).first()), part);
        }
        const { x, y } = await frame.locator(".list").first().boundingBox();
        if (screen.hasTouch) {
          await swipe(page, [x + 20, y], [x + 20, y - 50], [x + 20, y - 100]);
        } else {
          await page.mouse.move(x + 20, y);
          await page.mouse.wheel(0, 100);
        }
        await page.waitForFunction(() => scrollY > 0);
        assert.equal(await frame.locator("main").evaluate((main) => main.scrollTop), 0);
      }));
  }

  test(`in a course page at ${width}×${height}, More shows each panel whole and goes back`, () =>
    visit(course(`${BFS}#step=20`), screen, async (page) => {
      const frame = page.frameLocator("iframe");
      const unseen = new Set(await frame.locator("section").all());
      assert.equal(unseen.size, 6);
      for (let turn = 0; turn < 4 && unseen.size > 0; turn++) {
        if (turn > 0) await frame.getByRole("button", { name: "More" }).click();
        for (const panel of unseen) if (await isWhole(panel)) unseen.delete(panel);
      }
      assert.equal(unseen.size, 0);
      await frame.getByRole("button", { name: "Top" }).click();
      assert.ok(await isWhole(frame.locator(".legend")));
    }));
}

for (const [clicked, key] of [
  ["#boards", "PageUp"],
  ["#slider", "Home"],
  ["#forward", " "],
]) {
  test(`with the frame out of sight after a click on ${clicked}, "${key}" moves the outer page`, () =>
    visit(course(`${BFS}#step=20`), LAPTOP, async (page) => {
      const frame = page.frameLocator("iframe");
      await frame.locator(clicked).click();
      const label = await frame.locator("#label").innerText();
      await scrollAway(page);
      await page.keyboard.press(key);
      await page.waitForFunction(() => scrollY !== 4000);
      assert.equal(await frame.locator("#label").innerText(), label);
      assert.equal(await frame.locator("#play").innerText(), "Play");

      await frame.locator("#boards").click();
      await page.keyboard.press("End");
      await reaches(frame, 70);
    }));
}

for (const theme of ["light", "dark", "mono"]) {
  test(`in the ${theme} theme the ring around Play stands out from the page`, () =>
    visit(render("ring", `a1 b3 --theme ${theme}`), DESKTOP, async (page) => {
      await page.focus("#back");
      await page.keyboard.press("Tab");
      const ring = await page.$eval("#play:focus", (play) => {
        const { outlineColor, outlineStyle, outlineWidth, outlineOffset } = getComputedStyle(play);
        const paper = getComputedStyle(document.documentElement).backgroundColor;
        return { outlineColor, outlineStyle, outlineWidth, outlineOffset, paper };
      });
      const lightness = (colour) => colour.match(/\d+/g).reduce((sum, own) => sum + own / 3, 0);
      assert.ok(Math.abs(lightness(ring.outlineColor) - lightness(ring.paper)) > 100);
      assert.equal(ring.outlineStyle, "solid");
      assert.ok(parseFloat(ring.outlineWidth) >= 2 && parseFloat(ring.outlineOffset) >= 1);
    }));
}

test("Space plays after a click on a button, and presses one that was reached with Tab", () =>
  visit(`${BFS}#step=9`, DESKTOP, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const state = async () => [await page.innerText("#label"), await page.innerText("#play")];
    await page.click("#back");
    await page.keyboard.press(" ");
    assert.deepEqual(await state(), ["Step 8 of 70", "Pause"]);
    for (const key of ["Tab", "Tab", " "]) await page.keyboard.press(key);
    assert.deepEqual(await state(), ["Step 9 of 70", "Play"]);
  }));

test("the address follows a run that plays and a key that is held, within a browser's limit", () =>
  visit(STACK, DESKTOP, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    // Test drivers turn the limit off, so the calls are counted. Safari allows 100 in 30 seconds.
    await page.evaluate(() => {
      const replace = history.replaceState.bind(history);
      window.changes = 0;
      history.replaceState = (...given) => {
        window.changes++;
        replace(...given);
      };
    });
    const hash = () => page.evaluate(() => location.hash);
    for (let repeat = 0; repeat < 90; repeat++) {
      await page.keyboard.down("ArrowRight");
      await page.clock.runFor(33);
    }
    await page.clock.runFor(400);
    assert.equal(await hash(), "#step=90");
    assert.ok((await page.evaluate(() => window.changes)) <= 10);
    await page.keyboard.press(" ");
    await page.clock.runFor(2400);
    assert.equal(await hash(), "#step=94");
  }));

test("the link to the first wrong step works even while the address names that step", () =>
  visit(`${WATCH}#step=2`, DESKTOP, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("Home");
    await page.getByRole("link", { name: "Go to the first wrong step, 2" }).click();
    await reaches(page, 2);
  }));

test("a phone shows the board, the sentence and the queue together at every step", () =>
  visit(BFS, TALL_PHONE, async (page) => {
    for (let step = 0; step <= 70; step++) {
      for (const part of ["#boards", "#words", ".list"]) {
        assert.ok(await isWhole(page.locator(part)), `${part} at step ${step}`);
      }
      await page.keyboard.press("ArrowRight");
    }
  }));

test("at the end of bfs the tree has the path's end, and no layer is being searched", () =>
  visit(`${BFS}#step=70`, DESKTOP, async (page) => {
    assert.ok((await page.locator(".tree .chip").allInnerTexts()).includes("h8"));
    assert.doesNotMatch(await page.innerText(".counters"), /layer/);
  }));

test("at the end of stack no branch is current, or has the colour of the pieces", () =>
  visit(`${STACK}#step=1196`, DESKTOP, async (page) => {
    const colours = (chips) => chips.map((chip) => chip.style.background);
    assert.equal(await page.locator(".branch .current").count(), 1);
    await page.keyboard.press("End");
    assert.equal(await page.locator(".branch .current").count(), 0);
    const [placed] = await page.$$eval(".list .chip", colours);
    const branch = await page.$$eval(".branch div > .chip", colours);
    assert.ok(placed && branch.length > 0 && !branch.includes(placed));
  }));

test("a screen reader is given the description that the figure has", () =>
  visit(`${BFS}#step=2`, DESKTOP, async (page) => {
    const figure = knightlab("render classic --step 2 --to svg -o -".split(" "));
    const name = /<desc>(.*)<\/desc>/.exec(figure)[1];
    assert.equal(await page.getByRole("img", { name, exact: true }).count(), 1);
  }));

test("on paper there is every panel and the step's number, and no button", () =>
  visit(`${BFS}#step=20`, { viewport: { width: 720, height: 500 } }, async (page) => {
    await page.emulateMedia({ media: "print" });
    const bottom = (part) => page.$eval(part, (own) => own.getBoundingClientRect().bottom);
    assert.ok((await bottom(".chart")) <= (await bottom("main")));
    assert.ok((await bottom(".tree")) <= (await bottom("main")));
    assert.ok(await page.isVisible("#label"));
    assert.equal(await page.getByRole("button").count(), 0);
  }));

test("the last step of a part of a run says that the run goes on, and no other does", async () => {
  const part = render("part", "--algorithm stack --steps 0..60");
  for (const [url, goesOn] of [
    [`${part}#step=60`, true],
    [`${part}#step=59`, false],
    [`${BFS}#step=70`, false],
  ]) {
    await visit(url, DESKTOP, async (page) => {
      assert.equal((await page.innerText("#words")).includes("The run goes on"), goesOn);
    });
  }
});

for (const screen of [LAPTOP, TALL_PHONE]) {
  test(`a 40×4 board can be read at a width of ${screen.viewport.width}, around the piece`, () =>
    visit(`${WIDE}#step=150`, screen, async (page) => {
      const square = await page.locator("#boards [shape-rendering]").first().boundingBox();
      assert.ok(square.width >= 22, `${square.width}`);
      assert.ok(await isWhole(page.locator("#boards use")));
    }));
}

test("it works in a sandboxed iframe", () => {
  const host = join(folder, "host.html");
  const frame = `<iframe src="bfs.html#step=3" sandbox="allow-scripts" width=600 height=500>`;
  writeFileSync(host, `<!doctype html><link rel="icon" href="data:,">${frame}</iframe>`);
  return visit(pathToFileURL(host).href, DESKTOP, async (page) => {
    await page.frameLocator("iframe").locator("#forward").click();
    await reaches(page.frameLocator("iframe"), 4);
  });
});

test("a title stays text", () => {
  const title = "</script><b>&<!--";
  return visit(render("title", "-", `title: ${title}\n..E\n...\nS..\n`), PHONE, async (page) => {
    assert.deepEqual([await page.title(), await page.textContent("h1")], [title, title]);
    await reaches(page, 0);
  });
});

for (const flags of [
  "hurdle --algorithm dfs",
  "hurdle --algorithm bidirectional --theme dark",
  "lure --algorithm astar --theme mono",
  "four-by-four --algorithm stack",
  "five-by-five --algorithm pruned",
  "four-by-four --algorithm matching",
  "labyrinth",
]) {
  test(`${flags} fits the width of a phone from first step to last`, () =>
    visit(render("run", flags), PHONE, async (page) => {
      const last = Number(await page.getAttribute("#slider", "max"));
      const sentences = new Set();
      for (const share of [0, 0.3, 0.6, 1]) {
        await page.fill("#slider", String(Math.round(share * last)));
        sentences.add(await page.innerText("#words"));
        const spill = await page.$eval("main", (main) => main.scrollWidth - main.clientWidth);
        assert.equal(spill, 0);
      }
      assert.equal(sentences.size, 4);
    }));
}
