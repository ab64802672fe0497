// Starts the program, and hands it what the user does.

import { listenForFiles } from "./files.ts";
import { listenForKeys } from "./keyboard.ts";
import * as page from "./page.ts";
import { listenForPointer } from "./pointer.ts";
import { act, app, load } from "./program.ts";
import { fit, openScreen } from "./screen.ts";
import { forgetScreen } from "./storage.ts";

function fail(cause: unknown, advice: string): void {
  const failure = document.querySelector("#failure") as HTMLElement;
  failure.textContent = `knightlab has stopped (${cause}). ${advice}`;
  failure.hidden = false;
}

async function start(): Promise<void> {
  Object.assign(globalThis, { knightlabPage: page });
  await Promise.all([load((cause) => fail(cause, "Reload the page to go on.")), openScreen()]);
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  act(() => {
    app.start(location.hash.slice(1), visit?.type !== "navigate");
    app.setDark(dark.matches);
    app.resize(...fit());
  });
  dark.addEventListener("change", () => act(() => app.setDark(dark.matches)));
  visualViewport?.addEventListener("resize", () => act(() => app.resize(...fit())));
  document.addEventListener("visibilitychange", () => act(app.keep));
  // A link to this same page loads nothing by itself.
  addEventListener("hashchange", () => {
    forgetScreen();
    location.reload();
  });
  listenForKeys();
  listenForPointer();
  listenForFiles();
}

start().catch((cause) => fail(cause, "It needs a browser from 2023 or later."));
