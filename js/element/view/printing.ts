/** Tells when the page goes to paper and comes back, so that a hint can stay off the print. */

export function watchPrinting(signal: AbortSignal, notify: (isOnPaper: boolean) => void): void {
  addEventListener('beforeprint', () => notify(true), { signal });
  addEventListener('afterprint', () => notify(false), { signal });
  // A preview in the browser's tools changes the medium without those events.
  const medium = globalThis.matchMedia?.('print');
  medium?.addEventListener('change', ({ matches }) => notify(matches), { signal });
}
