/** Words for times, ratings and conflicts. */

import { _internal, type Conflict, type Rating } from 'ninefold';
import { sizeOf } from '../puzzles.js';

export const cellName = (cell: number, grid: Uint8Array) =>
  `r${Math.floor(cell / sizeOf(grid)) + 1}c${(cell % sizeOf(grid)) + 1}`;

export function conflictText({ rule, index = 0, cells }: Conflict, grid: Uint8Array): string {
  if (!_internal.hasWords(`rule-${rule}.some`)) {
    const digit = grid[cells[0] ?? 0]?.toString(36).toUpperCase();
    return `${rule} ${index + 1} has more than one ${digit}`;
  }
  const names = cells.map((cell) => cellName(cell, grid));
  return `${_internal.textOf({ id: `rule-${rule}.some`, args: {} })} is broken at ${names.join(', ')}`;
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
