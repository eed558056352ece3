/** What the engine says of each rule, as src/report/rules.rs has it. */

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
}

export type Place =
  | 'cage'
  | 'line'
  | 'loop'
  | 'headedLine'
  | 'edge'
  | 'cell'
  | 'corner'
  | 'side'
  | 'slope';
