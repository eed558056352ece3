/** A walk through a whole solution. It only shows positions, and leaves the game as it is. */

import { applyStep, candidates, type Puzzle, type Step } from '../../index.js';
import type { Game } from '../model/game.js';
import { closing, type Scene } from '../model/scene.js';
import { say } from '../words.js';
import { stepScene } from './hints.js';

export function startWalk(game: Game, steps: Step[]): void {
  const { givens, rules } = game.position;
  const positions: Puzzle[] = [{ grid: givens, rules }];
  for (const [index, step] of steps.entries()) {
    positions.push(applyStep(positions[index] as Puzzle, step));
  }
  const last = steps.length;
  // Singles alone are easier to follow without marks.
  const needsMarks = steps.some(({ eliminate }) => eliminate.length > 0);

  function go(index: number): void {
    const position = positions[index];
    if (!position) return;
    const digits = [...givens];
    for (const { cell, digit } of steps.slice(0, index).flatMap(({ place }) => place)) {
      digits[cell] = digit;
    }
    const step = steps[index];
    const scene: Scene = step
      ? {
          ...stepScene(step),
          heading: say('walk-step', { number: index + 1, count: last, technique: step.name }),
        }
      : { heading: say('walk-solved'), text: say('walk-solved.text', { count: last }) };
    game.show({
      ...scene,
      digits,
      marks: needsMarks ? [...candidates(position)] : digits.map(() => 0),
      walk: { index, last, go },
      actions: [
        {
          label: say('walk-next'),
          run: index < last ? () => go(index + 1) : undefined,
          isMain: true,
        },
        { label: say('walk-back'), run: index > 0 ? () => go(index - 1) : undefined },
        closing(game),
      ],
    });
  }
  go(0);
}
