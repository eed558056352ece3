/** Starts a wasm module on first use, and replaces its instance should that ever trap. */

import { badType, SudokuError } from '../errors.js';

/** A module as the build provides it: as bytes, compiled, or in a worker not at all. */
export interface Source<Bindings> {
  /** The name under which the package exports it. */
  file: string;
  exportCount: number;
  /** Fresh glue, for one instance. */
  createBindings(): Bindings;
  bytes?(): Uint8Array<ArrayBuffer>;
  compiled?: WebAssembly.Module;
}

interface Glue {
  initSync(input: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
}

export class Loader<Bindings extends Glue, Instance> {
  private compiling: Promise<WebAssembly.Module> | undefined;
  private current: Instance | undefined;

  constructor(
    public source: Source<Bindings>,
    private readonly wrap: (bindings: Bindings, memory: WebAssembly.Memory) => Instance,
  ) {}

  instance(): Instance {
    this.current ??= this.start();
    return this.current;
  }

  /** Compiles off the main thread, once. */
  async compile(): Promise<WebAssembly.Module> {
    const { source } = this;
    try {
      if (source.compiled) return source.compiled;
      this.compiling ??= WebAssembly.compile(source.bytes?.() as BufferSource);
      const compiled = await this.compiling;
      source.compiled ??= compiled;
      return source.compiled;
    } catch (cause) {
      this.compiling = undefined;
      throw noWasm(cause, source.file);
    }
  }

  /** Runs on a module of this source that was compiled elsewhere. */
  adopt(compiled: object, source: Source<Bindings> = this.source): void {
    try {
      // The core's module would link with the whole one's glue, and fail at some later call.
      if (WebAssembly.Module.exports(compiled).length !== source.exportCount) throw new TypeError();
      this.current = this.instantiate(source, compiled);
    } catch {
      throw badType(
        'the module',
        compiled,
        `a WebAssembly.Module of this release's ${source.file}`,
      );
    }
    this.source = { ...source, compiled };
  }

  /** Runs one call into the wasm. */
  call<Result>(action: (instance: Instance) => Result): Result {
    try {
      return action(this.instance());
    } catch (error) {
      return this.fail(error);
    }
  }

  /** Rust never panics on input. Should it trap all the same, its state is not to be trusted. */
  fail(error: unknown): never {
    if (!(error instanceof SudokuError)) this.current = undefined;
    throw error;
  }

  /** A new instance, which the loader does not keep. */
  start(): Instance {
    const { source } = this;
    try {
      source.compiled ??= new WebAssembly.Module(source.bytes?.() as BufferSource);
      return this.instantiate(source, source.compiled);
    } catch (cause) {
      throw noWasm(cause, source.file);
    }
  }

  private instantiate(source: Source<Bindings>, module: WebAssembly.Module): Instance {
    const bindings = source.createBindings();
    return this.wrap(bindings, bindings.initSync({ module }).memory);
  }
}

function noWasm(cause: unknown, file: string): SudokuError {
  return new SudokuError(
    'no-wasm',
    `Ninefold could not start its WebAssembly (${cause}). It needs wasm SIMD (Chrome 96, ` +
      "Firefox 89, Safari 16.4) and, under a Content-Security-Policy, 'wasm-unsafe-eval' in " +
      'script-src. Before Chrome 115, `await init()` first. Where compiling is forbidden, pass ' +
      `a compiled ${file} to \`init\`.`,
  );
}
