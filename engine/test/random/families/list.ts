import type { Generator } from '../generator.ts';
import type { Tuning } from '../tuning.ts';

/** Some are long enough to fill nodes by size, to compress, or to need a plain node. */
function element(g: Generator): string {
  if (g.chance(0.04))
    return g
      .pick(['p', 'qr'])
      .repeat(9000)
      .slice(0, g.pick([1300, 2000, 4090, 4097, 8193]));
  return g.chance(0.5) ? g.pick(['a', 'b', '7', 'z'.repeat(70)]) : g.word('value');
}

export const tuning: Tuning = {
  group: 'list',
  keys: ['l1', 'l1', 'l1', 'l2', 'l3'],
  settings: { 'list-max-listpack-size': [-1, 0, 1, 2, 3, 4, 4, 5, 8], 'list-compress-depth': [1, 1, 2] },
  words: { element, elements: element, pivot: element },
  commands: {
    lpush: { weight: 5 },
    rpush: { weight: 5 },
    linsert: { weight: 8 },
    lset: { weight: 4 },
    lrem: { weight: 2 },
    ltrim: { words: { stop: (g) => (g.chance(0.8) ? `${g.between(-4, -1)}` : g.word('integer')) } },
  },
};
