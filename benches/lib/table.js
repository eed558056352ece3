// Prints results as a Markdown table, ready for the docs.

/** @param {number} value */
export const figure = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(3));

/**
 * @param {string} title
 * @param {string[][]} rows the first is the heading
 */
export function printTable(title, rows) {
  const widths = (rows[0] ?? []).map((_, at) =>
    Math.max(...rows.map((row) => row[at]?.length ?? 0)),
  );
  const line = (/** @type {string[]} */ row) =>
    widths.map((width, at) => (row[at] ?? '')[at === 0 ? 'padEnd' : 'padStart'](width)).join(' | ');
  const rule = widths.map((width, at) => (at === 0 ? '-' : ':').padStart(width, '-'));
  console.log(`\n${title}\n`);
  for (const row of [rows[0] ?? [], rule, ...rows.slice(1)]) console.log(`| ${line(row)} |`);
}
