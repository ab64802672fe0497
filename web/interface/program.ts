// Loads the WebAssembly, and gives it a turn whenever it has something to do.
//
// A long job must let the page handle its events. Binaryen's Asyncify makes that possible: `pause`
// unwinds the job's stack into a buffer, and the next call of `work` winds it up again.

import { XzReadableStream } from "xz-decompress";
import * as app from "../../target/web/knightlab.js";

export { app };

interface Asyncify {
  asyncify_start_unwind(buffer: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(buffer: number): void;
  asyncify_stop_rewind(): void;
}

const STACK_BYTES = 1 << 20;

let wasm: app.InitOutput & Asyncify;
let stack: number;
let isPaused = false;
let onFailure: (cause: unknown) => void;
let hasFailed = false;

let timer: ReturnType<typeof setTimeout> | undefined;
let isTurnPosted = false;
// Unlike a timer's, its messages come without delay, in a hidden tab too.
const channel = new MessageChannel();
channel.port1.onmessage = () => {
  isTurnPosted = false;
  act();
};

export async function load(fail: (cause: unknown) => void): Promise<void> {
  const packed = bytesOf(document.querySelector("#program")?.textContent ?? "");
  const unpacked = new XzReadableStream(new Blob([packed]).stream());
  const program = await new Response(unpacked).arrayBuffer();
  wasm = (await app.default({ module_or_path: program })) as typeof wasm;
  onFailure = fail;
  // The buffer begins with the two ends of its free part.
  stack = wasm.__wbindgen_malloc(STACK_BYTES, 4);
  new Uint32Array(wasm.memory.buffer, stack, 2).set([stack + 8, stack + STACK_BYTES]);
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** Tells the program something, and then lets it work and draw. */
export function act(tell?: () => void): void {
  if (hasFailed) return;
  try {
    tell?.();
    work();
    const wait = app.turn();
    schedule(isPaused ? 0 : wait);
  } catch (error) {
    hasFailed = true;
    onFailure(error);
    throw error;
  }
}

function schedule(wait: number | undefined): void {
  clearTimeout(timer);
  if (wait === 0 && !isTurnPosted) {
    isTurnPosted = true;
    channel.port2.postMessage(null);
  } else if (wait) {
    timer = setTimeout(act, Math.ceil(wait));
  }
}

function work(): void {
  if (isPaused) wasm.asyncify_start_rewind(stack);
  app.work();
  if (isPaused) wasm.asyncify_stop_unwind();
}

/** It is called twice for each pause: to unwind, and again at the end of the rewinding. */
export function pause(): void {
  if (isPaused) wasm.asyncify_stop_rewind();
  else wasm.asyncify_start_unwind(stack);
  isPaused = !isPaused;
}
