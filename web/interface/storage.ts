// The browser's storage. It may be full or forbidden, and then any use of it throws.

/** Other pages of the same site share the storage. */
const PREFIX = "knightlab/";

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function write(storage: () => Storage, key: string, text: string | undefined): boolean {
  const isWritten = attempt(() => {
    if (text === undefined) storage().removeItem(PREFIX + key);
    else storage().setItem(PREFIX + key, text);
    return true;
  });
  return isWritten ?? false;
}

export function stored(key: string): string | undefined {
  return attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

export function storedKeys(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export function store(key: string, text: string | undefined): boolean {
  return write(() => localStorage, key, text);
}

/** A page can frame several lessons, so each is kept under the address that it was loaded from. */
const ADDRESS = location.href;

export function storedForReload(): string | undefined {
  return attempt(() => sessionStorage.getItem(PREFIX + ADDRESS)) ?? undefined;
}

export function storeForReload(text: string): boolean {
  return write(() => sessionStorage, ADDRESS, text);
}

/** Of the address that is about to be loaded. */
export function forgetScreen(): void {
  write(() => sessionStorage, location.href, undefined);
}
