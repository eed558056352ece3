// Draws a grid with a pen, for hosts that cannot decode a picture.

/** The strokes of the digits from 1. A pair of figures is a point on a page of 6 by 9. */
const STROKES = [
  '12 30 39',
  '11 20 40 51 53 19 59',
  '11 20 40 51 53 34 55 58 49 29 18',
  '30 06 66,43 49',
  '50 10 14 44 55 58 49 29 18',
  '40 21 14 18 29 49 58 56 45 25 16',
  '00 60 29',
  '34 13 11 20 40 51 53 34 16 18 29 49 58 56 34',
  '53 44 24 13 11 20 40 51 56 48 29',
];

/** A square of digits, `cell` pixels to each, with a margin of one cell. */
export function drawn(digits, { cell = 40, ink = 30, paper = 235 } = {}) {
  const size = Math.sqrt(digits.length);
  const side = (size + 2) * cell;
  const data = new Uint8Array(4 * side * side).map((_, at) => (at % 4 === 3 ? 255 : paper));
  function line([x1, y1], [x2, y2], width) {
    const steps = Math.ceil(Math.hypot(x2 - x1, y2 - y1) * cell);
    for (let step = 0; step <= steps; step++) {
      const along = (from, to) =>
        Math.round((1 + from + ((to - from) * step) / steps) * cell - width / 2);
      for (let dot = 0; dot < width * width; dot++) {
        const at =
          4 * ((along(y1, y2) + Math.floor(dot / width)) * side + along(x1, x2) + (dot % width));
        data.fill(ink, at, at + 3);
      }
    }
  }
  for (let at = 0; at <= size; at++) {
    const width = at % Math.ceil(Math.sqrt(size)) ? 1 : 3;
    line([at, 0], [at, size], width);
    line([0, at], [size, at], width);
  }
  for (const [at, digit] of Array.from(digits).entries()) {
    const place = ([x, y]) => [(at % size) + 0.3 + x / 15, Math.floor(at / size) + 0.2 + y / 15];
    for (const stroke of STROKES[digit - 1]?.split(',') ?? []) {
      const points = stroke.split(' ').map(place);
      for (const [index, to] of points.slice(1).entries())
        line(points[index], to, Math.round(cell / 14));
    }
  }
  return { data, width: side, height: side };
}

/** The picture that shows at each place the pixel that `from` names. */
export function remapped({ data, width, height }, from, size = { width, height }) {
  const pixels = new Uint32Array(data.buffer);
  const moved = new Uint32Array(size.width * size.height).map((_, at) => {
    const [x, y] = from(at % size.width, Math.floor(at / size.width)).map(Math.round);
    return x >= 0 && x < width && y >= 0 && y < height ? pixels[y * width + x] : pixels[0];
  });
  return { data: new Uint8Array(moved.buffer), ...size };
}
