// What the program asks of the page. src/browser/page.rs declares these.

export { copyLink, readClipboard } from "./clipboard.ts";
export { chooseFiles, download } from "./files.ts";
export { pause } from "./program.ts";
export { draw } from "./screen.ts";
export { store, stored, storedForReload, storedKeys, storeForReload } from "./storage.ts";

export function random(): number {
  return Math.random();
}
