import 'ninefold/element';
import type { BoardEvents } from 'ninefold/element';
import { useState } from 'react';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'ninefold-board': {
        puzzle: string;
        /** On a custom element, React listens for the event that is named after `on`. */
        onchange?: (event: BoardEvents['change']) => void;
      };
    }
  }
}

const PUZZLES = [
  '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79',
  '..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9',
];

function Board({ puzzle }: { puzzle: string }) {
  const [filled, setFilled] = useState(puzzle.replaceAll('.', '').length);
  return (
    <figure style={{ display: 'inline-block', margin: '1rem 1rem 0 0', verticalAlign: 'top' }}>
      <ninefold-board
        puzzle={puzzle}
        onchange={({ detail }) => setFilled(detail.value.filter(Boolean).length)}
      />
      <figcaption>{filled} of 81 cells filled</figcaption>
    </figure>
  );
}

export const Boards = () => PUZZLES.map((puzzle) => <Board key={puzzle} puzzle={puzzle} />);
