// Files that are chosen, dropped or pasted, and downloads.

import { act, app } from "./program.ts";

/** Long enough for the browser to ask where a download is to go. */
const DOWNLOAD_MILLISECONDS = 600_000;

/** Chromium lets no page from a disk read one. */
const NO_FOLDERS = "The browser cannot read the folder; choose or drop the files in it instead.";

const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });

export function listenForFiles(): void {
  chooser.addEventListener("change", () => {
    open(Promise.resolve([...(chooser.files ?? [])]), false);
    // The same file can then be chosen again.
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}

/** A spreadsheet copies its cells as text and as a picture, and the text is what is meant. */
function receive(event: Event, data: DataTransfer | null): void {
  event.preventDefault();
  const files = [...(data?.files ?? [])].filter((file) => !file.type.startsWith("image/"));
  const text = data?.getData("text");
  const entry = files.length === 1 ? data?.items[0]?.webkitGetAsEntry() : null;
  if (entry?.isDirectory) open(filesIn(entry as FileSystemDirectoryEntry), true);
  else if (files.length > 0) open(Promise.resolve(files), false);
  else if (text) act(() => app.paste(text));
  else act(() => app.complain("That holds no text and no board."));
}

async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return files;
    for (const entry of batch.filter((own) => own.isFile) as FileSystemFileEntry[]) {
      files.push(await new Promise((...ends) => entry.file(...ends)));
    }
  }
}

async function open(files: Promise<File[]>, isFolder: boolean): Promise<void> {
  const read = async (file: File): Promise<[string, Uint8Array]> => {
    const start = file.slice(0, app.mostFileBytes() + 1);
    return [file.name, new Uint8Array(await start.arrayBuffer())];
  };
  await files
    .then((all) => Promise.all(all.map(read)))
    .then(
      (all) =>
        act(() => {
          for (const [name, bytes] of all) app.addFile(name, bytes);
          app.openFiles(isFolder);
        }),
      (error) => act(() => app.complain(isFolder ? NO_FOLDERS : `That cannot be read: ${error}`)),
    );
}

export function chooseFiles(): void {
  chooser.click();
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
