import { asBytes } from '../../../src/base/bytes.ts';
import type { Engine } from '../../../src/engine.ts';
import { LOOSENERS } from '../../support/loosen.ts';
import type { Generator } from '../generator.ts';
import type { CommandTuning, Tuning } from '../tuning.ts';
import { EDGE_INTEGERS, lifetime } from '../words.ts';

function inTable(loosener: keyof typeof LOOSENERS): CommandTuning {
  return {
    loosen: (argv: readonly string[], engine: Engine) =>
      engine.inspect.key(0, asBytes(argv[1] ?? ''))?.encoding === 'hashtable' ? LOOSENERS[loosener] : undefined,
  };
}

// The same lifetime given twice ties on the engine's still clock and not on Redis's, so no two may be equal.
const unrepeated = (g: Generator) =>
  g.chance(0.8) ? `${g.between(1000, 9_000_000) * 10_007}` : lifetime(g).replace(/^\d0{7}$/, '0');
const RELATIVE: CommandTuning = {
  accept: (argv) => !argv.some((word) => EDGE_INTEGERS.includes(word) && word.length < 15),
};

export const tuning: Tuning = {
  group: 'hash',
  keys: ['h1', 'h2', 'h3'],
  settings: { 'hash-max-listpack-entries': [0, 3, 8, 20], 'hash-max-listpack-value': [0, 5, 32, 400] },
  words: { seconds: unrepeated, milliseconds: unrepeated },
  commands: {
    hset: { weight: 5 },
    hgetall: { weight: 2, ...inTable('pairs') },
    hkeys: inTable('sorted'),
    hvals: inTable('sorted'),
    hscan: inTable('type'),
    hrandfield: {
      accept: (argv) => !(Number(argv[2]) < -5000 && Number(argv[2]) > -2e7),
      loosen: () => LOOSENERS.shape,
    },
    hexpire: RELATIVE,
    hpexpire: RELATIVE,
    hgetex: RELATIVE,
    hsetex: { weight: 2, ...RELATIVE },
    httl: { slack: 60 },
    hpttl: { slack: 60_000 },
    hexpiretime: { slack: 60 },
    hpexpiretime: { slack: 60_000 },
  },
};
