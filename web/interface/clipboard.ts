// Copying a link, and pasting without a keyboard.

import { act, app } from "./program.ts";

export function copyLink(fragment: string): boolean {
  const link = `${location.href.split("#")[0]}#${fragment}`;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", link);
    event.preventDefault();
  };
  // Unlike navigator.clipboard, this works on plain http and in any frame.
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  return isCopied;
}

export function readClipboard(): void {
  const refusal = "The browser does not let the page read the clipboard; paste with its own keys.";
  // On plain http there is no clipboard, and the program must not be called before it has returned.
  new Promise<string>((resolve) => resolve(navigator.clipboard.readText())).then(
    (text) => act(() => app.paste(text)),
    () => act(() => app.complain(refusal)),
  );
}
