/** The core's module, which solves classic puzzles through buffers in its own memory. */

import { type Bindings, source } from '#core';
import { CELLS } from '../cells.js';
import { Loader } from './loader.js';

type Engine = InstanceType<Bindings['Classic']>;

export class Classic {
  /** Whether the engine still holds the limits of an earlier call. */
  limited = false;
  private buffers: ReturnType<typeof viewBuffers> | undefined;

  constructor(
    readonly engine: Engine,
    private readonly memory: WebAssembly.Memory,
  ) {}

  get views() {
    // Growing the memory detaches its views.
    if (!this.buffers?.givens.length) this.buffers = viewBuffers(this.engine, this.memory);
    return this.buffers;
  }
}

function viewBuffers(engine: Engine, { buffer }: WebAssembly.Memory) {
  const batch = engine.batch_size();
  return {
    givens: new Uint8Array(buffer, engine.givens_address(), CELLS),
    batch: new Uint8Array(buffer, engine.batch_address(), batch * CELLS),
    solutions: new Uint8Array(buffer, engine.solutions_address(), batch * CELLS),
    /** The first of `solutions`. */
    solution: new Uint8Array(buffer, engine.solutions_address(), CELLS),
    counts: new Uint8Array(buffer, engine.counts_address(), batch),
    candidates: new Uint32Array(buffer, engine.candidates_address(), CELLS),
  };
}

export const classic = new Loader<Bindings, Classic>(
  source,
  (bindings, memory) => new Classic(new bindings.Classic(), memory),
);
