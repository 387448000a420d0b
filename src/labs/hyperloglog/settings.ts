import { oneOf, roundStops, whole, type Values } from '../frame/settings.ts';

const MOST_VISITORS = 10_000_000;

export const SETTINGS = {
  visitors: whole(1_000_000, roundStops(100, MOST_VISITORS)),
  days: whole(3, [1, 2, 3, 4, 5, 6, 7, 8]),
  ids: oneOf(['short', 'long']),
};

export type Counting = Values<typeof SETTINGS>;

export const ID_PREFIXES = { short: 'user:', long: '5f2b8c1e-9d47-4a63-b0e8-0000' };

/** No two days share a visitor. */
export function firstVisitor(day: number): number {
  return day * MOST_VISITORS;
}
