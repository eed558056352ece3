// A bar chart of speed-ups, as SVG.

const COLOURS = ['#2456c7', '#0f8b8d', '#e07a1f', '#7a7f87'];
const [WIDTH, LEFT, RIGHT, TOP, BAR, GAP] = [720, 120, 60, 70, 14, 14];

/**
 * @param {number} x
 * @param {number} y
 * @param {string} text
 */
function label(x, y, text, attributes = '') {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${x.toFixed(0)}" y="${y}" ${attributes}>${escaped}</text>`;
}

/**
 * @param {string[]} sets
 * @param {{ name: string, values: number[] }[]} series one for each host, with a value for each set
 */
export function drawChart(sets, series) {
  const scale = (WIDTH - LEFT - RIGHT) / Math.max(1, ...series.flatMap(({ values }) => values));
  const groupHeight = series.length * BAR + GAP;
  const bottom = TOP + sets.length * groupHeight;
  const colour = (/** @type {number} */ host) => `fill="${COLOURS[host % COLOURS.length]}"`;
  const legend = series.map(({ name }, host) => {
    const x = 16 + (host * WIDTH) / series.length;
    return `<rect x="${x}" y="40" width="10" height="10" ${colour(host)}/>${label(x + 14, 49, name)}`;
  });
  const groups = sets.flatMap((set, index) => {
    const top = TOP + index * groupHeight;
    const bars = series.map(({ values }, host) => {
      const [value, y] = [values[index] ?? 0, top + host * BAR];
      const size = `width="${(value * scale).toFixed(0)}" height="${BAR - 2}"`;
      const figure = label(LEFT + value * scale + 4, y + 10, `${value.toFixed(1)}×`);
      return `<rect x="${LEFT}" y="${y}" ${size} ${colour(host)}/>${figure}`;
    });
    return [label(LEFT - 8, top + groupHeight / 2 - 4, set, 'text-anchor="end"'), ...bars];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 20}" font-family="sans-serif" font-size="12" fill="#1c2026">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    label(16, 24, 'Times as fast as the sudoku crate', 'font-size="16" font-weight="bold"'),
    ...legend,
    ...groups,
    `<path d="M${(LEFT + scale).toFixed(0)} ${TOP - 6}V${bottom - 4}" stroke="#1c2026" stroke-dasharray="3"/>`,
    label(LEFT + scale, bottom + 10, 'the crate', 'text-anchor="middle"'),
    '</svg>\n',
  ].join('\n');
}
