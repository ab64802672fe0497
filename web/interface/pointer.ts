// The mouse, and fingers that stand in for it.

import { focus } from "./keyboard.ts";
import { act, app } from "./program.ts";
import { cellAt } from "./screen.ts";

/** A finger that has moved fewer pixels has tapped. */
const LEAST_DRAG = 10;
const LONG_PRESS_MILLISECONDS = 500;
/** A touchpad reports many small turns of the wheel. */
const PIXELS_A_NOTCH = 50;

const main = document.querySelector("main") as HTMLElement;

/** A finger is a click once it is lifted, as until then it could become a drag or a long press. */
interface Finger {
  start: PointerEvent;
  row: number;
  state: "undecided" | "dragging" | "scrolling";
  timer: ReturnType<typeof setTimeout>;
}

let finger: Finger | undefined;
let wheeled = 0;

export function listenForPointer(): void {
  main.addEventListener("pointerdown", onDown);
  main.addEventListener("pointermove", onMove);
  main.addEventListener("pointerup", onUp);
  main.addEventListener("pointercancel", release);
  main.addEventListener("wheel", onWheel, { passive: false });
  // These would take the focus away, and open a menu over the square.
  main.addEventListener("mousedown", (event) => event.preventDefault());
  main.addEventListener("contextmenu", (event) => event.preventDefault());
}

function send(pointer: app.Pointer, event: MouseEvent): void {
  act(() => app.point(pointer, ...cellAt(event)));
}

function onDown(event: PointerEvent): void {
  if (event.pointerType === "mouse") {
    main.setPointerCapture(event.pointerId);
    focus(false);
    if (event.button === 0) send(app.Pointer.Press, event);
    if (event.button === 2) send(app.Pointer.RightPress, event);
  } else if (event.isPrimary) {
    const timer = setTimeout(() => {
      // Elsewhere a right click does nothing, and a slow tap must still be a tap.
      if (finger?.state !== "undecided" || !app.isEditable(...cellAt(event))) return;
      finger.state = "dragging";
      send(app.Pointer.RightPress, event);
    }, LONG_PRESS_MILLISECONDS);
    finger = { start: event, row: cellAt(event)[1], state: "undecided", timer };
  } else {
    // Two fingers are the browser's zoom.
    release(event);
  }
}

function onMove(event: PointerEvent): void {
  if (event.pointerType === "mouse" && event.buttons) send(app.Pointer.Drag, event);
  if (!finger || !event.isPrimary) return;
  const { start } = finger;
  const moved = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
  if (finger.state === "undecided" && moved >= LEAST_DRAG) {
    finger.state = app.hasDialog() ? "scrolling" : "dragging";
    if (finger.state === "dragging") send(app.Pointer.Press, start);
  }
  if (finger.state === "dragging") send(app.Pointer.Drag, event);
  const [, row] = cellAt(event);
  while (finger.state === "scrolling" && finger.row !== row) {
    send(row < finger.row ? app.Pointer.WheelDown : app.Pointer.WheelUp, event);
    finger.row += Math.sign(row - finger.row);
  }
}

function onUp(event: PointerEvent): void {
  if (finger?.state === "undecided") send(app.Pointer.Press, finger.start);
  release(event);
  focus(event.pointerType !== "mouse");
}

function release(event: PointerEvent): void {
  clearTimeout(finger?.timer);
  finger = undefined;
  send(app.Pointer.Release, event);
}

/** With Ctrl the wheel is the browser's zoom, and without the focus it scrolls the page around. */
function onWheel(event: WheelEvent): void {
  if (event.ctrlKey || !document.hasFocus()) return;
  event.preventDefault();
  wheeled += event.deltaY;
  if (Math.abs(wheeled) >= PIXELS_A_NOTCH) {
    send(wheeled < 0 ? app.Pointer.WheelUp : app.Pointer.WheelDown, event);
    wheeled = 0;
  }
}
