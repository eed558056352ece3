/** Web storage that never throws. A browser may refuse it, or it may be full. */

type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'ninefold.';

function attempt<Result>(action: () => Result, fallback: Result): Result {
  try {
    return action();
  } catch {
    return fallback;
  }
}

export function read(key: string, area: Area = 'localStorage'): string | null {
  return attempt(() => window[area].getItem(PREFIX + key), null);
}

/** Undefined unless it holds an object. */
export function readJson(key: string): Record<string, unknown> | undefined {
  return attempt(() => JSON.parse(read(key) ?? '') ?? undefined, undefined);
}

/** Whether it was stored. */
export function write(key: string, value: string, area: Area = 'localStorage'): boolean {
  return attempt(() => {
    window[area].setItem(PREFIX + key, value);
    return true;
  }, false);
}

export function remove(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key), undefined);
}

export function keysUnder(start: string): string[] {
  return attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** Calls back with the key whenever another tab writes. */
export function watch(listener: (key: string) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
