import * as root from 'ninefold';
import * as core from 'ninefold/core';
import * as pool from 'ninefold/pool';
import { check, print } from './check.js';

check(root, core, pool).then(print);
