// Puts the program, its script, its style and its fonts into one page. scripts/web runs this last.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { fonts } from "./fonts.js";

const MOST_PACKED_BYTES = 1_500_000;
const LICENCES = {
  knightlab: "../../LICENSE",
  "xterm.js": "../node_modules/@xterm/xterm/LICENSE",
  "its add-on for fitting": "../node_modules/@xterm/addon-fit/LICENSE",
  "the Rust crates": "../../target/web/crates.txt",
  "the DejaVu fonts": "../node_modules/dejavu-fonts-ttf/LICENSE",
};

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
/** @param {string} name */
const built = (name) => here(`../../target/web/${name}`);

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [here(entry)],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    loader: { ".woff2": "binary" },
    // The script of wasm-bindgen needs it only to fetch the program, which is in the page.
    define: { "import.meta.url": '""' },
  });
  return outputFiles[0].text;
}

for (const [name, bytes] of Object.entries(await fonts())) writeFileSync(built(name), bytes);

/** @type {Record<string, string>} */
const parts = {
  style: await bundle("style.css"),
  script: await bundle("main.ts"),
  program: readFileSync(built("knightlab.wasm.xz"), "base64"),
  licences: Object.entries(LICENCES)
    .map(([name, path]) => `The licence of ${name}:\n\n${readFileSync(here(path), "utf8")}`)
    .join("\n"),
};
const template = readFileSync(here("index.html"), "utf8");
const page = template.replace(/{{(\w+)}}/g, (_, name) => parts[name]);
writeFileSync(built("knightlab.html"), page);

const packed = gzipSync(page).length;
const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
console.log(
  `target/web/knightlab.html: ${megabytes(page.length)}, ${megabytes(packed)} compressed`,
);
if (packed > MOST_PACKED_BYTES) throw new Error(`that is over ${megabytes(MOST_PACKED_BYTES)}`);
