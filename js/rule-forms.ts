/** What the engine says of each rule, as src/report/rules.rs has it. */

import type { Shape } from './shapes.js';

export interface RuleForm {
  /** Its key in `Rules`. */
  key: string;
  /** Its words are the message `rule-NAME`. */
  name: string;
  /** The words that it takes beside `true` and `false`, if it is a switch. */
  choices: readonly string[] | null;
  /** Its type, if it is a layout of boxes or regions. */
  layout: string | null;
  /** The members of each item's type, if it is a list that nobody draws by hand. */
  written: string | null;
  hasDrawnHouses: boolean;
  kinds: readonly FigureKind[];
}

/** One thing that a person can draw on the grid. */
export interface FigureKind {
  name: string;
  place: Place;
  /** The key of its number, or of its head. */
  parameter: string | null;
  allDiffer: boolean;
  /** Whether it is drawn over the whole of a cell, so that it leaves no room for another such. */
  fillsCell: boolean;
  /** Whether its cells usually lie apart. */
  isScattered: boolean;
}

/** One item of a rule that nobody draws by hand, as src/draw/written.rs has it. */
export interface WrittenItem {
  /** The name of its rule, and its place in that rule's list. */
  kind: string;
  index: number;
  groups: number[][];
  isLine: boolean;
  /** The letter on a line or an area, or what is written in a cage. */
  label: string;
  /** A picture on two cells, if it is the first that needs a sentence of its own. */
  sample: Shape[] | null;
}

export type Place =
  'cage' | 'line' | 'loop' | 'headedLine' | 'edge' | 'cell' | 'corner' | 'side' | 'slope';
