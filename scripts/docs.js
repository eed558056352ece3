// `npm run docs`: writes the table of rules in docs/variants.md afresh.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build/all.js';
import { ROOT } from './toolchain/shell.js';

await build();
const { readRuleTable, withRuleTable } = await import('./build/rule-table.js');
const manual = join(ROOT, 'docs', 'variants.md');
writeFileSync(manual, withRuleTable(readFileSync(manual, 'utf8'), await readRuleTable()));
