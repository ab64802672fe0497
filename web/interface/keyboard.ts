// Keys, from a real keyboard or from one on the screen.

import { act, app } from "./program.ts";

const field = document.querySelector("textarea") as HTMLTextAreaElement;
/** A keyboard that puts in more than this at once is pasting. */
const MOST_TYPED_AT_ONCE = 24;

/** What the program has been given of the field's text. */
let sent: string[] = [];

export function listenForKeys(): void {
  addEventListener("keydown", onKey);
  field.addEventListener("input", (event) => onText((event as InputEvent).isComposing));
  field.addEventListener("compositionend", () => onText(false));
  // A frame must not take the keys from the page around it.
  if (top === window) field.focus();
}

function onKey(event: KeyboardEvent): void {
  // A character that needs Alt or AltGr arrives as text.
  if (event.isComposing || event.altKey) return;
  act(() => {
    if (app.key(event.key, event.shiftKey, event.ctrlKey || event.metaKey)) event.preventDefault();
  });
  if (event.defaultPrevented) focus(false);
}

/** A keyboard on the screen may rewrite the word that is being typed, so the changes are sent. */
function onText(isComposing: boolean): void {
  const text = [...field.value];
  const differs = sent.findIndex((character, index) => character !== text[index]);
  const kept = differs < 0 ? sent.length : differs;
  const added = text.slice(kept);
  act(() => {
    for (const _ of sent.slice(kept)) app.key("Backspace", false, false);
    if (added.length > MOST_TYPED_AT_ONCE) app.paste(added.join(""));
    else for (const each of added) app.key(each === "\n" ? "Enter" : each, false, false);
  });
  sent = isComposing ? text : [];
  if (!isComposing) field.value = "";
}

/** Takes the keys. A touch screen shows its keyboard only while there is something to type. */
export function focus(isTouched: boolean): void {
  const isShown = app.wantsKeyboard() && (isTouched || field.inputMode === "text");
  const mode = isShown ? "text" : "none";
  // The mode counts from the next time that the field gets the focus.
  if (field.inputMode !== mode) field.blur();
  field.inputMode = mode;
  field.focus({ preventScroll: true });
}
