import * as root from 'ninefold';
import * as core from 'ninefold/core';
import * as pool from 'ninefold/pool';
import { check, print } from './check.js';

export default { test: () => check(root, core, pool).then(print) };
