import { createPool } from 'ninefold/pool';
import { StrictMode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Boards } from './boards';

const PUZZLE = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';

// No worker starts before the first call, so this is safe in code that a server also loads.
const pool = createPool({ workers: 1 });

function Solver() {
  const [puzzle, setPuzzle] = useState(PUZZLE);
  const [answer, setAnswer] = useState('');

  useEffect(() => {
    const controller = new AbortController();
    pool.solve(puzzle, { signal: controller.signal }).then(
      (solution) => setAnswer(solution?.join('').replace(/.{9}/g, '$&\n') ?? 'No solution'),
      (error) => controller.signal.aborted || setAnswer(error.message),
    );
    return () => controller.abort();
  }, [puzzle]);

  return (
    <>
      <label>
        Puzzle <input size={90} value={puzzle} onChange={({ target }) => setPuzzle(target.value)} />
      </label>
      <pre role="status">{answer}</pre>
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(
  <StrictMode>
    <Solver />
    <Boards />
  </StrictMode>,
);
