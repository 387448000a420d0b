import { STRUCTURES } from '../labs/choose/structures.ts';
import type { Claim } from './claim.ts';
import { CLAIMS } from './deck.ts';

/** The examples for choosing a structure are shown, and checked, as a card's evidence is. */
export const SHOWN: readonly Pick<Claim, 'id' | 'script' | 'lesson'>[] = [
  ...CLAIMS,
  ...Object.entries(STRUCTURES).map(([id, structure]) => ({ id, ...structure })),
];
