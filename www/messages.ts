/** Words for times and ratings. */

import type { Rating } from 'ninefold';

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

export function ratingText({ level, rating }: Rating): string {
  return `${level.charAt(0).toUpperCase()}${level.slice(1)}, rated ${rating.toFixed(1)}.`;
}
