import * as root from 'ninefold';
import * as core from 'ninefold/core';
import { readPicture } from 'ninefold/picture';
import * as pool from 'ninefold/pool';
import { check, print } from './check.js';

export default {
  async test() {
    const picture = await readPicture({ data: new Uint8Array(40_000), width: 100, height: 100 });
    print({ ...(await check(root, core, pool)), picture });
  },
};
