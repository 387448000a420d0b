import type { Generator } from '../generator.ts';
import type { Tuning } from '../tuning.ts';

const KEYS = ['p1', 'p2', 'p3'];

function addition(g: Generator): string[] {
  const element = (): string => (g.chance(0.2) ? g.word('member') : `e${g.between(0, 1e6)}`);
  return [
    'PFADD',
    g.pick(g.chance(0.9) ? KEYS : ['s1']),
    ...Array.from({ length: g.pick([0, 1, 1, 3, 20, 200]) }, element),
  ];
}

export const tuning: Tuning = {
  group: 'hyperloglog',
  keys: KEYS,
  settings: { 'hll-sparse-max-bytes': [0, 20, 40, 300, 1000] },
  commands: {
    pfadd: { weight: 8, build: addition },
    pfcount: { weight: 3 },
    pfmerge: { weight: 2 },
    pfdebug: {
      words: { subcommand: (g) => g.pick(['DECODE', 'decode', 'ENCODING', 'ENCODING', 'TODENSE', 'GETREG']) },
    },
    // It takes seconds on a real server, and has its transcript.
    pfselftest: { accept: () => false },
  },
};
