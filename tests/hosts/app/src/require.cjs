const entries = [require('ninefold'), require('ninefold/core'), require('ninefold/pool')];
const { check, print } = require('./check.cjs');

check(...entries).then(print);
