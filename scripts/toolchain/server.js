// Serves folders on localhost.

import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * @param {Record<string, string>} mounts a folder for each URL prefix; prefixes end in a slash
 * @param {{ port?: number, headers?: Record<string, string> }} [options] port 0 is any free one
 */
export async function serve(mounts, { port = 0, headers = {} } = {}) {
  const routes = Object.entries(mounts).map(([prefix, folder]) => ({
    prefix,
    handle: sirv(folder, { dev: true }),
  }));
  const server = createServer((request, response) => {
    const path = request.url ?? '/';
    const route = routes.find(({ prefix }) => path.startsWith(prefix));
    if (!route) return response.writeHead(404).end();
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    request.url = path.slice(route.prefix.length - 1);
    return route.handle(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    origin: `http://localhost:${address.port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
