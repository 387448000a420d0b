import { inPairs } from '../../src/protocol/reply.ts';
import { show, type Wire } from './wire.ts';

/** Ways to drop what Redis leaves open from a reply before it is compared. Errors always stay whole. */
export const LOOSENERS: Record<string, (wire: Wire) => Wire> = {
  /** The order of an array's items, or of a map's pairs. */
  sorted: (wire) => (wire.type === '%' ? sortPairs(wire) : sortItems(wire)),
  /** The order of the pairs in a flat array or a map. */
  pairs: (wire) =>
    wire.items?.length && wire.items.every((item) => item.items) && wire.type === '*'
      ? sortItems(wire)
      : sortPairs(wire),
  /** The order within a SCAN page. */
  page: (wire) => (wire.items ? { ...wire, items: [wire.items[0], sortItems(wire.items[1])] } : wire),
  /** Every value, leaving types and lengths. */
  shape: (wire) => mapLeaves(wire, ({ type, text }) => ({ type, text: text === undefined ? undefined : '?' })),
  /** Every integer. */
  numbers: (wire) => mapLeaves(wire, (leaf) => (leaf.type === ':' ? { type: ':', text: '?' } : leaf)),
  /** All but the outermost type. */
  type: (wire) => (wire.type === '-' ? wire : { type: wire.type, text: '?' }),
  /** All of an error but its code. */
  code: (wire) => (wire.type === '-' ? { type: '-', text: wire.text!.split(' ')[0] } : wire),
};

function byText<T>(text: (item: T) => string): (a: T, b: T) => number {
  return (a, b) => (text(a) < text(b) ? -1 : text(a) > text(b) ? 1 : 0);
}

function sortItems(wire: Wire): Wire {
  return { ...wire, items: wire.items?.toSorted(byText(show)) };
}

function sortPairs(wire: Wire): Wire {
  return {
    ...wire,
    items:
      wire.items &&
      inPairs(wire.items)
        .sort(byText(([name]) => show(name)))
        .flat(),
  };
}

export function mapLeaves(wire: Wire, change: (leaf: Wire) => Wire): Wire {
  if (wire.items) return { ...wire, items: wire.items.map((item) => mapLeaves(item, change)) };
  return wire.type === '-' ? wire : change(wire);
}

const NUMBER = /-?\d+(?:\.\d+)?/g;

/** Whether two shown replies are the same but for numbers that differ by at most `percent`. */
export function within(percent: number, expected: string, actual: string): boolean {
  if (expected.replace(NUMBER, '#') !== actual.replace(NUMBER, '#')) return false;
  const found = actual.match(NUMBER) ?? [];
  return (expected.match(NUMBER) ?? []).every(
    (wanted, i) => Math.abs(+wanted - +found[i]) <= (Math.abs(+wanted) * percent) / 100,
  );
}
