/** The released types of `ninefold`. Add what a new release brings, and change no line. */

export type Value = number | string | null;
export type Grid = ArrayLike<Value> | readonly ArrayLike<Value>[] | readonly string[] | string;
export type Input = Grid | Puzzle;
export interface Puzzle {
  grid: Grid;
  rules?: Rules;
  entries?: Grid;
  candidates?: ArrayLike<number>;
  title?: string;
}
export interface ParsedPuzzle extends Puzzle {
  grid: Uint8Array;
}
export interface Rules {
  box?: [rows: number, columns: number] | false;
  regions?: ArrayLike<number>;
  diagonals?: boolean | 'main' | 'anti';
  windoku?: boolean;
  disjointGroups?: boolean;
  antiKnight?: boolean;
  antiKing?: boolean;
  nonConsecutive?: boolean;
  cages?: {
    cells: number[];
    sum?: number;
  }[];
  thermos?: {
    cells: number[];
  }[];
  arrows?: {
    circle: number[];
    cells: number[];
  }[];
  whispers?: {
    cells: number[];
    difference?: number;
  }[];
  renbans?: {
    cells: number[];
  }[];
  palindromes?: {
    cells: number[];
  }[];
  pairs?: {
    cells: [number, number];
    kind: 'white' | 'black' | 'x' | 'v' | 'greater';
  }[];
  even?: number[];
  odd?: number[];
}
export interface Limits {
  timeoutMs?: number;
  maxWork?: number;
}
export interface SolveOptions extends Limits {
  any?: boolean;
  out?: Uint8Array;
}
export interface CountOptions extends Limits {
  limit?: number;
}
export interface Batch {
  solutions: Uint8Array;
  counts: Uint8Array;
}
export interface Placement {
  cell: number;
  digit: number;
}
export interface Conflict {
  cells: number[];
  rule: string;
  index?: number;
}
export interface House {
  kind: string;
  index: number;
  cells: number[];
}
export type Board = MutableList<Value> | MutableList<Value>[];
export interface MutableList<T> {
  readonly length: number;
  [index: number]: T;
}
export type ErrorCode =
  | 'bad-type'
  | 'bad-size'
  | 'bad-cell'
  | 'bad-rules'
  | 'bad-text'
  | 'not-unique'
  | 'mistake'
  | 'unsupported'
  | 'too-large'
  | 'timeout'
  | 'no-wasm';
interface ErrorPlace {
  cell?: number;
  index?: number;
  line?: number;
}
export declare class SudokuError extends Error {
  name: string;
  readonly code: ErrorCode;
  readonly cell?: number;
  readonly index?: number;
  readonly line?: number;
  constructor(code: ErrorCode, message: string, place?: ErrorPlace);
  static [Symbol.hasInstance](value: unknown): boolean;
}
export interface Repair {
  kind: 'change' | 'erase' | 'move' | 'swap' | 'shift';
  edits: Placement[];
  text: string;
}
export interface FaultyRule {
  rule: string;
  index?: number;
  cells: number[];
  text: string;
}
export interface SumRepair {
  index: number;
  sum: number;
  text: string;
}
interface RuleFaults {
  faultyRules?: FaultyRule[];
  sumRepairs?: SumRepair[];
}
export type Analysis = {
  message: string;
} & (
  | {
      status: 'unique';
      solution: Uint8Array;
    }
  | {
      status: 'multiple';
      solution: Uint8Array;
      other: Uint8Array;
      undecided: number[];
      addClues: Placement[];
      repairs: Repair[];
    }
  | (RuleFaults & {
      status: 'conflict';
      conflicts: Conflict[];
      repairs: Repair[];
    })
  | (RuleFaults & {
      status: 'unsolvable';
      core: number[];
      repairs: Repair[];
    })
);
export declare function conflicts(input: Input): Conflict[];
export declare function houses(input: Input): House[];
export declare function analyze(input: Input, options?: Limits | number): Analysis;
export type Symmetry = 'rotational' | 'mirror' | 'diagonal' | 'none';
export interface GenerateRules extends Omit<Rules, 'regions' | 'cages'> {
  regions?: NonNullable<Rules['regions']> | boolean;
  cages?: NonNullable<Rules['cages']> | boolean;
}
export interface GenerateOptions extends Limits {
  seed?: number;
  level?: Level;
  rating?: readonly [lowest: number, highest: number];
  symmetry?: Symmetry;
  size?: number;
  rules?: GenerateRules;
}
export interface Generated {
  grid: Uint8Array;
  solution: Uint8Array;
  seed: number;
  rating?: number;
  level?: Level;
  rules?: Rules;
}
export declare function generate(options?: GenerateOptions | number): Generated;
export declare function solveInPlace(
  board: Board | null | undefined,
  options?: Limits | number,
): boolean;
export declare function init(module?: object): Promise<void>;
export declare function solve(input: Input, options?: SolveOptions | number): Uint8Array | null;
export declare function countSolutions(input: Input, options?: CountOptions | number): number;
export declare function solutions(
  input: Input,
  options?: Limits | number,
): IterableIterator<Uint8Array>;
export declare function solveMany(grids: Uint8Array, options?: Limits | number): Batch;
export type Level = 'easy' | 'medium' | 'hard' | 'expert' | 'extreme';
export interface Rating {
  rating: number;
  level: Level;
  technique: string;
}
export interface Step {
  technique: string;
  name: string;
  text: string;
  rating: number;
  place: Placement[];
  eliminate: Placement[];
  cells: number[];
  houses: {
    kind: string;
    index: number;
  }[];
  links: {
    from: Placement[];
    to: Placement[];
    strong: boolean;
  }[];
}
export interface Mistakes {
  wrong: number[];
  missing: Placement[];
}
export interface PlayedPuzzle extends Puzzle {
  grid: Uint8Array;
  entries: Uint8Array;
  candidates: Uint32Array;
}
export declare function candidates(input: Input): Uint32Array;
export declare function mistakes(input: Input, options?: Limits | number): Mistakes;
export declare function hint(input: Input, options?: Limits | number): Step | null;
export declare function explain(input: Input, options?: Limits | number): Step[];
export declare function rate(input: Input, options?: Limits | number): Rating;
export declare function applyStep(
  input: Input,
  step: Pick<Step, 'place' | 'eliminate'>,
): PlayedPuzzle;
export type Style = 'line' | 'judge' | 'grid' | 'json' | 'csv' | 'sdk' | 'ss' | 'candidates';
export type TextFormat =
  | 'line'
  | 'judge'
  | 'grid'
  | 'json'
  | 'csv'
  | 'sdk'
  | 'ss'
  | 'candidates'
  | 'sdm'
  | 'sdx'
  | 'opensudoku'
  | 'link';
export interface TextPuzzle extends ParsedPuzzle {
  candidates?: Uint32Array;
  entries?: Uint8Array;
}
export interface ParseOptions {
  size?: number;
  format?: TextFormat;
  alphabet?: string;
  onError?: (error: SudokuError) => void;
}
export declare function parse(
  text: string | Uint8Array,
  options?: ParseOptions | number,
): TextPuzzle[];
export declare function format(input: Input, style?: Style | number): string;
export interface PoolOptions {
  workers?: number;
  createWorker?: CreateWorker;
}
interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: 'abort', listener: (event: { target: unknown }) => void): void;
  removeEventListener(type: 'abort', listener: (event: { target: unknown }) => void): void;
}
export interface Abortable {
  signal?: Signal | undefined;
}
export interface BatchOptions extends Limits, Abortable {
  onProgress?: (done: number, total: number) => void;
}
type WithSignal<Options> = (Exclude<Options, number | undefined> & Abortable) | number;
type Pooled<Call> = Call extends (first: infer First, options?: infer Options) => infer Result
  ? [First] extends [Input]
    ? (input: First, options?: WithSignal<Options>) => Promise<Result>
    : (options?: WithSignal<First>) => Promise<Result>
  : never;
type Calls = {
  solve: typeof solve;
  countSolutions: typeof countSolutions;
  analyze: typeof analyze;
  mistakes: typeof mistakes;
  hint: typeof hint;
  explain: typeof explain;
  rate: typeof rate;
  generate: typeof generate;
};
interface WebWorker {
  postMessage(message: unknown): void;
  addEventListener(
    type: 'message' | 'messageerror' | 'error',
    listener: (event: object) => void,
  ): void;
  terminate(): void;
}
interface NodeWorker {
  postMessage(message: unknown): void;
  on(
    event: 'message' | 'messageerror' | 'error' | 'exit',
    listener: (value: unknown) => void,
  ): unknown;
  terminate(): unknown;
  ref(): void;
  unref(): void;
}
type CreateWorker = (script: string) => WebWorker | NodeWorker;
type PooledCalls = {
  [Name in keyof Calls]: Pooled<Calls[Name]>;
};
export interface Pool extends PooledCalls {
  solveMany(grids: Uint8Array, options?: BatchOptions | number): Promise<Batch>;
  solutions(input: Input, options?: WithSignal<Limits>): AsyncIterableIterator<Uint8Array>;
  close(): Promise<void>;
}
export declare function createPool(options?: PoolOptions): Pool;
