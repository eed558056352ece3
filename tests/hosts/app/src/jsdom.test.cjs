/** @jest-environment jsdom */

const { writeFileSync } = require('node:fs');
const entries = [require('ninefold'), require('ninefold/core'), require('ninefold/pool')];
const { check } = require('./check.cjs');

test('the package runs where there is no TextDecoder', async () => {
  expect(typeof TextDecoder).toBe('undefined');
  writeFileSync('jest-report.json', JSON.stringify(await check(...entries)));
}, 60_000);
