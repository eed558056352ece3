import * as core from '../node_modules/ninefold/dist/core.js';
import * as root from '../node_modules/ninefold/dist/index.js';
import * as pool from '../node_modules/ninefold/dist/pool.js';
import { check, print } from './check.js';

check(root, core, pool).then(globalThis.document ? print : (report) => postMessage(report));
