/** Words for times, ratings and conflicts. */

import type { Conflict, Rating } from 'ninefold';
import { sizeOf } from '../puzzles.js';

const NUMBERED_HOUSES = ['row', 'column', 'box', 'region', 'window'];

/** What the other conflicts break, where the engine's name for it is no word. */
const BROKEN: Record<string, string> = {
  antiKnight: 'the anti-knight rule',
  antiKing: 'the anti-king rule',
  nonConsecutive: 'the non-consecutive rule',
  group: 'a disjoint group',
  thermo: 'a thermometer',
  arrow: 'an arrow',
  whisper: 'a whisper line',
  renban: 'a renban line',
  pair: 'a dot or sign',
  even: 'an even cell',
  odd: 'an odd cell',
};

export const cellName = (cell: number, grid: Uint8Array) =>
  `r${Math.floor(cell / sizeOf(grid)) + 1}c${(cell % sizeOf(grid)) + 1}`;

export function conflictText({ rule, index = 0, cells }: Conflict, grid: Uint8Array): string {
  if (NUMBERED_HOUSES.includes(rule)) {
    const digit = grid[cells[0] ?? 0]?.toString(36).toUpperCase();
    return `${rule} ${index + 1} has more than one ${digit}`;
  }
  const names = cells.map((cell) => cellName(cell, grid));
  return `${BROKEN[rule] ?? `a ${rule}`} is broken at ${names.join(', ')}`;
}

export function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (value: number) => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

export function durationText(milliseconds: number): string {
  // Browsers round their clock to a tenth of a millisecond or more.
  if (milliseconds < 0.05) return 'under 1 ms';
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

export const levelName = (level: string) => `${level.charAt(0).toUpperCase()}${level.slice(1)}`;

export function ratingText({ level, rating }: Rating): string {
  return `${levelName(level)}, rated ${rating.toFixed(1)}.`;
}

export const listOf = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
