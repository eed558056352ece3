// `npm start`: builds the page and serves it. PORT chooses the port.

import { build } from './build/all.js';
import { fail } from './toolchain/shell.js';

const DEFAULT_PORT = 8080;

await build();
const { serve } = await import('./toolchain/server.js');
const { SITE } = await import('./build/site.js');

const chosen = process.env.PORT;
const listen = (/** @type {number} */ port) => serve({ '/': SITE }, { port });
const { origin } = await listen(Number(chosen ?? DEFAULT_PORT)).catch((error) =>
  chosen === undefined ? listen(0) : fail(`cannot serve on PORT=${chosen}: ${error.message}`),
);
console.log(`Ninefold is at ${origin}/`);
