/** Node's built-in modules, which Bun and Deno have too. An import would trip up bundlers. */

interface BuiltIns {
  'node:os': { availableParallelism(): number };
  'node:worker_threads': {
    Worker: new (script: string, options: { eval: true }) => NodeWorker;
    parentPort: NodePort | null;
  };
}

interface NodePort {
  postMessage(message: unknown): void;
  on(
    event: 'message' | 'messageerror' | 'error' | 'exit',
    listener: (value: unknown) => void,
  ): unknown;
}

/** The part of `Worker` from `node:worker_threads` that a pool uses. */
export interface NodeWorker extends NodePort {
  terminate(): unknown;
  ref(): void;
  unref(): void;
}

export function builtIn<Name extends keyof BuiltIns>(name: Name): BuiltIns[Name] | undefined {
  const host = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  return host.process?.getBuiltinModule?.(name) as BuiltIns[Name] | undefined;
}
