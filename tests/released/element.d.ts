/** The released types of `ninefold/element`. Add what a new release brings, and change no line. */

import type { Input, Placement, Pool, Puzzle, Step, SumRepair } from './root.js';

export type Mode = 'enter' | 'play';
interface Flags {
  core?: readonly number[];
  undecided?: readonly number[];
  faultyRules?: readonly { cells: readonly number[] }[];
}
export declare function usePool(pool: Pool): void;
export interface BoardEvents extends Omit<HTMLElementEventMap, 'change' | 'error'> {
  change: CustomEvent<{
    value: Uint8Array;
  }>;
  solved: CustomEvent<{
    value: Uint8Array;
  }>;
  update: CustomEvent<{
    isOtherGame: boolean;
  }>;
  message: CustomEvent<{
    text: string;
  }>;
  error: CustomEvent<{
    error: Error;
    message: string;
  }>;
}
declare const Base: typeof HTMLElement;
export interface NinefoldBoard {
  addEventListener<Type extends keyof BoardEvents>(
    type: Type,
    listener: (this: NinefoldBoard, event: BoardEvents[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof BoardEvents>(
    type: Type,
    listener: (this: NinefoldBoard, event: BoardEvents[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement['removeEventListener']>): void;
}
export declare class NinefoldBoard extends Base {
  static readonly observedAttributes: string[];
  constructor();
  connectedCallback(): void;
  disconnectedCallback(): void;
  attributeChangedCallback(name: string, before: string | null, value: string | null): void;
  get puzzle(): Puzzle & {
    grid: Uint8Array;
  };
  set puzzle(input: Input);
  get value(): Uint8Array;
  get candidates(): Uint32Array;
  get state(): string;
  set state(state: string | object);
  get readonly(): boolean;
  set readonly(isOn: boolean | '');
  get digitFirst(): boolean;
  set digitFirst(isOn: boolean);
  get editRules(): boolean;
  set editRules(isOn: boolean);
  get empty(): boolean;
  get unfinished(): string;
  get mode(): Mode;
  set mode(mode: Mode);
  get seconds(): number;
  set seconds(seconds: number);
  get solved(): boolean;
  get solutionShown(): boolean;
  get walking(): boolean;
  solve(): Promise<Uint8Array | null>;
  hint(): Promise<Step | null>;
  check(): Promise<number[] | null>;
  reveal(): Promise<number | null>;
  walk(): Promise<Step[] | null>;
  undo(): void;
  redo(): void;
  reset(): void;
  fillMarks(): void;
  load(input: Input, mode?: Mode): void;
  loadState(state: string | object): void;
  editGivens(changes: readonly Placement[]): void;
  editSum({ index, sum }: Pick<SumRepair, 'index' | 'sum'>): void;
  rename(title: string): void;
  showSolution(solution: Input): void;
  hideSolution(): void;
  flag({ core, undecided, faultyRules }: Flags): void;
  handleKey(event: KeyboardEvent): void;
  focus(options?: FocusOptions): void;
}
