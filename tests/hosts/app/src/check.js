// What every host is asked. It imports nothing, because each host has its own way to do that.

const HARD = '800000000003600000070090200050007000000045700000100030001000068008500010090000400';
const EMPTY = new Uint8Array(81);

const attempt = async (action) => {
  try {
    return await action();
  } catch (error) {
    return error;
  }
};

export async function checkEngines(root, core) {
  const error = await attempt(() => core.solve([...HARD].fill('x', 3, 4)));
  return {
    root: root.solve(HARD).join(''),
    core: core.solve(HARD).join(''),
    clash: root.conflicts(`88${HARD.slice(2)}`)[0].rule,
    // Text that is not ASCII, into the wasm and out again.
    badText: (await attempt(() => root.solve(HARD.replace('3', '☃')))).message.includes('☃'),
    error: [error instanceof root.SudokuError, error.code, error.cell],
    limit: (await attempt(() => root.solve(HARD, { maxWork: 1, timeoutMs: 60_000 }))).code,
    init: (await root.init()) ?? (await core.init()) ?? 'done',
  };
}

export async function checkPool(pool) {
  const first = await attempt(() => pool.solve(HARD));
  if (first.code) return { refused: first.code };
  const grids = Uint8Array.from(HARD.repeat(100));
  let progress;
  const { counts } = await pool.solveMany(grids, { onProgress: (done) => (progress = done) });
  const signal = AbortSignal.timeout(50);
  const aborted = await attempt(() => pool.countSolutions(EMPTY, { limit: Infinity, signal }));
  const error = await attempt(() => pool.solveMany(grids.fill(10, 85, 86)));
  const listed = [];
  for await (const solution of pool.solutions(HARD)) listed.push(solution.join(''));
  return {
    solved: first.join(''),
    batch: [counts.filter((count) => count === 1).length, progress],
    aborted: aborted.name,
    error: [error.name, error.code, error.index, error.cell],
    listed,
  };
}

/** The pool is left open, so that a host which it keeps alive fails its test. */
export async function check(root, core, { createPool }) {
  return { ...(await checkEngines(root, core)), pool: await checkPool(createPool({ workers: 2 })) };
}

/** Tests read one line of JSON from the console, in every host. */
export const print = (report) => console.log(JSON.stringify(report));
