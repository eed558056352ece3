/** Layers: a number for each cell, in an array that is never changed in place. */

export type Layer = readonly number[];

export const emptyLayer = (size: number): Layer => Array(size * size).fill(0);

export const isSameLayer = (a: Layer, b: Layer) =>
  a.length === b.length && a.every((value, cell) => value === b[cell]);

/** A copy with new values in these cells. */
export function change(
  layer: Layer,
  cells: readonly number[],
  update: (value: number, cell: number) => number,
): Layer {
  const changed = new Set(cells);
  return layer.map((value, cell) => (changed.has(cell) ? update(value, cell) : value));
}
