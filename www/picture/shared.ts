/** A picture that another app has shared. The service worker leaves it in a cache for the page. */

const CACHE = 'ninefold-shared';
const MARK = '?shared';

/** `page` is the page's address. The result sends the browser there. */
export async function leaveShared(request: Request, page: string): Promise<Response> {
  const file = (await request.formData()).get('picture');
  if (file instanceof Blob) await (await caches.open(CACHE)).put(page + MARK, new Response(file));
  return Response.redirect(page + MARK, 303);
}

export async function takeShared(): Promise<Blob | undefined> {
  const { href, search, pathname } = location;
  if (search !== MARK || !('caches' in globalThis)) return undefined;
  history.replaceState(null, '', pathname);
  const cache = await caches.open(CACHE);
  const file = await (await cache.match(href))?.blob();
  await cache.delete(href);
  return file;
}
