/** Drawings, as src/draw/shape.rs has them. A cell is one unit wide. */

/** From the grid's top left corner. */
export type Point = [x: number, y: number];

export interface Shape {
  /** What it shows, as words with spaces between. */
  role: string;
  form: Geometry;
  fill: Paint | null;
  stroke: { paint: Paint; width: number; pattern: 'round' | 'square' | 'dashed' | 'dotted' } | null;
}

export type Geometry =
  | { lines: Point[][] }
  | { loops: Point[][] }
  | { disc: [centre: Point, radius: number] }
  | { text: [place: Point, text: string, height: number, anchor: 'start' | 'middle' | 'end'] };

export type Paint = [colour: Colour, percent: number, mixedWith: Colour];

export type Colour =
  'ink' | 'paper' | 'accent' | 'hint' | 'wall' | 'transparent' | { rgb: number } | { hue: number };

/** The room that a drawing needs round the grid. */
export type Margins = [top: number, right: number, bottom: number, left: number];
