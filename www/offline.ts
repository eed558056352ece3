/** Installs the service worker, and says when it has fetched a new release. */

import { notify } from './ui/notice.js';
import { say } from './ui/words.js';

export async function setUpOffline(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    let hasRelease = Boolean(serviceWorker.controller);
    serviceWorker.addEventListener('controllerchange', () => {
      const action: [string, () => void] = [say('new-version.reload'), () => location.reload()];
      if (hasRelease) notify({ text: say('new-version'), action, stays: true });
      hasRelease = true;
    });
    const registration = await serviceWorker.register('service-worker.js');
    // An installed page may stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    // Plain HTTP and some private windows have no service workers. The page works without one.
  }
}

/** Has the service worker keep a file that the page fetches only when it is needed. */
export function keepOffline(name: string): void {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(name));
}
