/** The rules in plain words: for the list under the grid, and for each cell's name. */

import { paintOf, unevenRegions } from '../editor/rule-edits.js';
import { type Figure, type FigureKind, figuresOf, isPair } from '../model/figures.js';
import { boxShapes, cellNames, listOf, range, symbolOf } from '../model/geometry.js';
import { hasJump, pieceCorners } from '../model/outline.js';
import { hasClues, type Position } from '../model/position.js';
import { housesOf, perRuleSet, SWITCHES } from '../model/rules.js';

type Words = [name: string, meaning: string];

export const FIGURE_WORDS: Record<FigureKind, Words> = {
  cage: ['Cage', 'Its digits differ, and add up to the number in its corner, if any.'],
  thermo: ['Thermometer', 'Digits rise from the bulb.'],
  arrow: ['Arrow', 'Its digits add up to the number in its circle or pill.'],
  whisper: ['Whisper line', 'Neighbours on a green line differ by at least'],
  renban: ['Renban line', 'A purple line holds a run of consecutive digits, in any order.'],
  palindrome: ['Palindrome', 'A blue line reads the same from both ends.'],
  white: ['White dot', 'The two digits differ by 1.'],
  black: ['Black dot', 'One digit is twice the other.'],
  x: ['X', 'The two digits add up to 10.'],
  v: ['V', 'The two digits add up to 5.'],
  greater: ['Greater-than sign', 'It points at the smaller digit.'],
  even: ['Even', 'A grey square holds an even digit.'],
  odd: ['Odd', 'A grey circle holds an odd digit.'],
};

export const SWITCH_WORDS: Record<(typeof SWITCHES)[number], Words> = {
  windoku: ['Windoku', 'Each shaded window holds every digit once.'],
  disjointGroups: ['Disjoint groups', 'Cells in the same place of their boxes differ.'],
  antiKnight: ['Anti-knight', 'Cells a knight’s move apart differ.'],
  antiKing: ['Anti-king', 'Cells that touch at a corner differ.'],
  nonConsecutive: ['Non-consecutive', 'Cells that share a side never differ by 1.'],
};

/** A cage with more cells than this is counted, and not listed, in a cell's name. */
const MOST_NAMED = 9;

export const usualDifference = (size: number) => Math.ceil(size / 2);

export interface Sentence {
  name: string;
  text: string;
  /** The figure that it explains. */
  kind?: FigureKind;
}

export function sentencesOf(position: Position): Sentence[] {
  const { size, rules } = position;
  const unfinished = unfinishedText(position);
  const box = rules.box ?? boxShapes(size)[0];
  const block = rules.regions || unfinished ? 'outlined region' : box && `${box.join('×')} box`;
  const lines = listOf(['row', 'column', ...(block ? [block] : [])]);
  const letters = size > 10 ? ` A to ${symbolOf(size)} stand for 10 to ${size}.` : ' A is 10.';
  const basic = `Each ${lines} holds 1 to ${symbolOf(size)} once.${size > 9 ? letters : ''}`;
  const sentences: Sentence[] = [{ name: `${size}×${size}`, text: basic }];
  if (unfinished) sentences.push({ name: 'Jigsaw', text: unfinished });
  if (hasClues(position)) {
    sentences.push({ name: 'Pencil marks', text: 'The notes that a cell starts with are clues.' });
  }
  if (rules.diagonals) {
    const which = rules.diagonals === true ? 'Each' : 'The';
    sentences.push({ name: 'Diagonal', text: `${which} marked diagonal holds every digit once.` });
  }
  for (const key of SWITCHES) {
    const [name, text] = SWITCH_WORDS[key];
    if (rules[key]) sentences.push({ name, text });
  }
  const figures = figuresOf(rules);
  const usual = usualDifference(size);
  const isLabelled = rules.whispers?.some(({ difference = usual }) => difference !== usual);
  for (const kind of new Set(figures.map((figure) => figure.kind))) {
    const [name, text] = FIGURE_WORDS[kind];
    const least = ` ${isLabelled ? 'the number on it, or else ' : ''}${usual}.`;
    sentences.push({ name, text: kind === 'whisper' ? text + least : text, kind });
  }
  const isApart = (cells: number[]) => pieceCorners(cells, size).length > 1;
  if (rules.cages?.some(({ cells }) => isApart(cells))) {
    sentences.push({ name: 'Split cage', text: 'Pieces with the same letter are one cage.' });
  }
  const isDotted = ({ kind, cells }: Figure) =>
    isPair(kind) ? isApart(cells) : kind !== 'cage' && hasJump(cells, size);
  if (figures.some(isDotted)) {
    sentences.push({
      name: 'Dotted line',
      text: 'It joins the cells at its two ends, and no others.',
    });
  }
  return sentences;
}

/** What a half-painted jigsaw lacks, or nothing. */
export function unfinishedText(position: Position): string {
  const { size, painted } = position;
  if (!painted.some(Boolean)) return '';
  const uneven = unevenRegions(paintOf(position), size);
  const { region, count } = uneven.find((it) => it.count > size) ?? uneven[0] ?? {};
  const detail = region ? `: region ${region} has ${count} of ${size} cells` : '';
  return `The regions are unfinished${detail}.`;
}

/** Such as `cage of 12`. */
export function figureName({ kind, value }: Figure): string {
  const [name] = FIGURE_WORDS[kind];
  const number = value && kind !== 'arrow' ? ` of ${value}` : '';
  return (name.length > 1 ? name.toLowerCase() : name) + number;
}

/** For each cell, the rules that touch it. */
export const cellPhrases = perRuleSet((ruleSet): string[][] => {
  const { size, rules } = ruleSet;
  const phrases = range(size * size).map((): string[] => []);
  for (const { kind, index, cells } of housesOf(ruleSet)) {
    if (kind !== 'region' && kind !== 'window' && kind !== 'diagonal') continue;
    const name = kind === 'diagonal' ? diagonalName(index) : `${kind} ${index + 1}`;
    for (const cell of cells) phrases[cell]?.push(name);
  }
  for (const figure of figuresOf(rules)) {
    for (const [at, cell] of figure.cells.entries()) phrases[cell]?.push(phrase(figure, at, size));
  }
  return phrases;
});

export const diagonalName = (index: number) => (index ? 'anti-diagonal' : 'main diagonal');

function phrase(figure: Figure, at: number, size: number): string {
  const { kind, cells, value = 0 } = figure;
  const name = figureName(figure);
  if (cells.length === 1) return name;
  if (kind === 'cage' && cells.length > MOST_NAMED) return `${name} in ${cells.length} cells`;
  const isGroup = kind === 'cage' || isPair(kind);
  const others = cellNames(
    cells.filter((_, other) => (isGroup ? other !== at : Math.abs(other - at) === 1)),
    size,
  );
  if (kind === 'greater') return `${at ? 'less' : 'greater'} than ${others}`;
  if (isGroup) return `${name} with ${others}`;
  const start =
    (kind === 'thermo' && at === 0 && ' bulb') || (kind === 'arrow' && at < value && ' circle');
  return `${name}${start || ''} cell ${at + 1} of ${cells.length} joined to ${others}`;
}
