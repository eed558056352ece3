/** Serves one whole release from a cache, so that the page works offline. */

import { leaveShared } from './picture/shared.js';

// The build fills these in.
declare const RELEASE: string;
declare const HASHED_FILES: string[];
declare const OTHER_FILES: string[];
/** Hashed files that are kept only once the page has used them. */
declare const LAZY_FILES: string[];

// The DOM's types and a worker's cannot be loaded together, so these are the parts in use.
interface WorkerEvent {
  request: Request;
  data: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const FAMILY = `ninefold ${scope} `;
const CACHE = FAMILY + RELEASE;

async function install(): Promise<void> {
  const lazyFiles = await lazyFilesInUse();
  const cache = await caches.open(CACHE);
  await cache.addAll([
    ...lazyFiles,
    // The page has just fetched these, and their names change with their content.
    ...HASHED_FILES.map((name) => new Request(name, { cache: 'force-cache' })),
    ...OTHER_FILES.map((name) => new Request(name, { cache: 'no-cache' })),
  ]);
  // A host that is part-way through an upload can still serve the last release's page.
  const page = await (await cache.match(scope))?.text();
  if (!HASHED_FILES.some((name) => name.startsWith('main') && page?.includes(name))) {
    await caches.delete(CACHE);
    throw new Error('The page is from another release.');
  }
  await worker.skipWaiting();
}

/** What worked offline in the last release must do so in this one. */
async function lazyFilesInUse(): Promise<string[]> {
  const last = (await olderCaches()).at(-1);
  const kept = last ? await (await caches.open(last)).keys() : [];
  const unhashed = (name: string) => name.replace(/-\w+\.\w+$/, '');
  return LAZY_FILES.filter((name) =>
    kept.some(({ url }) => unhashed(url) === scope + unhashed(name)),
  );
}

async function keep(name: string): Promise<void> {
  const cache = await caches.open(CACHE);
  if (!LAZY_FILES.includes(name) || (await cache.match(name))) return;
  await cache.add(new Request(name, { cache: 'force-cache' }));
}

const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/** The release before stays, since a tab that is still on it may need its worker's script. */
async function activate(): Promise<void> {
  const older = await olderCaches();
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, '/');
  const cached =
    (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address));
  return cached ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', (event) => event.waitUntil(keep(event.data).catch(() => {})));
worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope)) event.respondWith(respond(event.request));
  if (method === 'POST' && url === `${scope}share`) {
    event.respondWith(leaveShared(event.request, scope));
  }
});
