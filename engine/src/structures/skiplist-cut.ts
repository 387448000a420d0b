import { EMPTY, preview, type Bytes, type Preview } from '../base/bytes.ts';

/** A place between two entries of a sorted set: what every search looks for. */
export interface Cut {
  /** `entry` goes by score and then by member, which is the set's own order. */
  readonly by: 'entry' | 'score' | 'member' | 'rank';
  /** The score, or for `rank` how many entries come before the cut. */
  readonly value: number;
  readonly member: Bytes;
  /** Whether an entry equal to the cut comes before it. */
  readonly afterEqual: boolean;
}

/** The entries after `min` and before `max`. */
export interface Interval {
  readonly min: Cut;
  readonly max: Cut;
}

export function entryCut(score: number, member: Bytes, afterEqual = false): Cut {
  return { by: 'entry', value: score, member, afterEqual };
}

export function scoreCut(score: number, afterEqual: boolean): Cut {
  return { by: 'score', value: score, member: EMPTY, afterEqual };
}

export function memberCut(member: Bytes, afterEqual: boolean): Cut {
  return { by: 'member', value: 0, member, afterEqual };
}

/** 0 is before everything, and Infinity after. */
export function rankCut(entries: number): Cut {
  return { by: 'rank', value: entries, member: EMPTY, afterEqual: true };
}

/** Whether the member of an entry with this score settles its side of the cut. */
export function needsMember({ by, value }: Cut, score: number): boolean {
  return by === 'member' || (by === 'entry' && score === value);
}

/** `position` counts from 1, and may be left out unless the cut is by rank and inside the set. */
export function precedes(cut: Cut, score: number, member: Bytes, position = 1): boolean {
  const { by } = cut;
  if (by === 'rank') return position <= cut.value;
  if (by !== 'member' && score !== cut.value) return score < cut.value;
  if (by === 'score') return cut.afterEqual;
  return cut.afterEqual ? member <= cut.member : member < cut.member;
}

export type CutPreview = Omit<Cut, 'member'> & { readonly member: Preview };

export function previewCut(cut: Cut): CutPreview {
  return { ...cut, member: preview(cut.member) };
}
