/** Serves one whole release from a cache, so that the page works offline. */

// The build fills these in.
declare const RELEASE: string;
declare const HASHED_FILES: string[];
declare const OTHER_FILES: string[];

// The DOM's types and a worker's cannot be loaded together, so these are the parts in use.
interface WorkerEvent {
  request: Request;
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
  const cache = await caches.open(CACHE);
  await cache.addAll([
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

/** The release before stays, since a tab that is still on it may need its worker's script. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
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
worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope)) event.respondWith(respond(event.request));
});
