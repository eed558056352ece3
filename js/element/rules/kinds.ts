/** The rules and the kinds of figure that the engine has. */

import { _internal } from '../../index.js';
import type { FigureKind, Place } from '../../rule-forms.js';

export const { ruleForms: RULE_FORMS } = _internal;

/** The rules that are set for the whole grid, but for the boxes and the regions. */
export const SWITCHES = RULE_FORMS.filter(({ choices }) => choices);

/** The lists that nobody draws by hand. */
export const WRITTEN = RULE_FORMS.filter(({ written }) => written);

export const KINDS = RULE_FORMS.flatMap((rule) => rule.kinds.map((kind) => ({ ...kind, rule })));

/** The one that the editor starts with. */
export const FIRST_KIND = (KINDS[0] as FigureKind).name;

export const kindOf = (name: string) => KINDS.find((kind) => kind.name === name);

/** The editor's tool for painting a jigsaw is no kind of figure, and has no place. */
export const placeOf = (kind: string): Place | undefined => kindOf(kind)?.place;

export const isCage = (kind: string) => placeOf(kind) === 'cage';
export const isSign = (kind: string) => placeOf(kind) === 'edge';
export const isHeaded = (kind: string) => placeOf(kind) === 'headedLine';
export const isInCell = (kind: string) => placeOf(kind) === 'cell';
export const isOnCorner = (kind: string) => placeOf(kind) === 'corner';
export const isSlanted = (kind: string) => placeOf(kind) === 'slope';
export const isOutside = (kind: string) => placeOf(kind) === 'side' || isSlanted(kind);
export const isScattered = (kind: string) => Boolean(kindOf(kind)?.isScattered);
export const takesNumber = (kind: string) => Boolean(kindOf(kind)?.parameter);

/** A plain dot that is given a number becomes one of these. */
const NUMBERED: Record<string, string> = { white: 'difference', black: 'ratio' };

export const numberedKind = (kind: string) => NUMBERED[kind] ?? kind;

/** Whether they are one kind to the editor, as a dot is with a number and without. */
export const areAkin = (a: string, b: string) => numberedKind(a) === numberedKind(b);

/** Whether it is a sign that points at one of its two cells. */
export const isDirected = (kind: string) => kind === 'greater';
