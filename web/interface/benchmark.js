// Measures the time to the first frame, and from a key to its frame, after scripts/web:
// CHROMIUM=$(command -v chromium) node web/interface/benchmark.js

import { browser, LAPTOP, sees, visit } from "./visit.js";

/** Notes when the terminal has each frame, and when one that has text in it has been painted. */
function noteFrames() {
  Object.assign(window, { received: [], painted: [] });
  let terminal;
  Object.defineProperty(Element.prototype, "terminal", {
    get: () => terminal,
    set(own) {
      terminal = own;
      terminal.onWriteParsed(() => window.received.push(performance.now()));
      terminal.onRender(() => {
        if (!terminal.buffer.active.getLine(0).translateToString().trim()) return;
        // A message that is posted in an animation frame arrives after the painting.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.painted.push(performance.now());
        port2.postMessage(null);
      });
    },
  });
  addEventListener("keydown", (event) => Object.assign(window, { pressed: event.timeStamp }), true);
}

function report(name, times) {
  times.sort((one, other) => one - other);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
}

const starts = [];
for (let count = 0; count < 10; count++) {
  await visit(LAPTOP, async (open, context) => {
    await context.addInitScript(noteFrames);
    const first = await (await open()).waitForFunction(() => window.painted[0]);
    starts.push(await first.jsonValue());
  });
}
report("first frame", starts);

for (const [name, opening, keys] of [
  ["moving the cursor", "", "lkhj"],
  ["editing while solved", "\nlk", "x"],
  ["stepping", "t", "nnp"],
]) {
  await visit(LAPTOP, async (open, context) => {
    await context.addInitScript(noteFrames);
    const page = await open();
    await sees(page, "help");
    await page.keyboard.type(opening);
    const times = { received: [], painted: [] };
    for (let count = 0; count < 100; count++) {
      // Keys fall anywhere between two refreshes of the display.
      await page.waitForTimeout(60 + ((count * 7) % 17));
      await page.keyboard.press(keys[count % keys.length]);
      await page.waitForTimeout(60);
      for (const [stage, all] of Object.entries(times)) {
        const since = (own) => window[own].find((time) => time > window.pressed) - window.pressed;
        all.push(await (await page.waitForFunction(since, stage)).jsonValue());
      }
    }
    for (const [stage, all] of Object.entries(times)) report(`${name}, ${stage}`, all);
  });
}
await browser.close();
