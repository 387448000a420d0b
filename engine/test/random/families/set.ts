import { asBytes } from '../../../src/base/bytes.ts';
import type { Engine } from '../../../src/engine.ts';
import { LOOSENERS } from '../../support/loosen.ts';
import type { CommandTuning, Tuning } from '../tuning.ts';

function allIntsets(keys: readonly string[], engine: Engine): boolean {
  return keys.every((key) => (engine.inspect.key(0, asBytes(key))?.encoding ?? 'intset') === 'intset');
}

/** A listpack can have its order from a table, so only an intset's is certain. */
const UNORDERED: CommandTuning = {
  loosen: (argv, engine) => (allIntsets(argv.slice(1), engine) ? undefined : LOOSENERS.sorted),
};

/** If an intset holds fewer than a listpack, the result's encoding depends on the order in which members come. */
const GATHERING: CommandTuning = {
  accept: (argv, engine) =>
    allIntsets(argv.slice(2), engine) ||
    engine.server.config['set-max-intset-entries'] >= engine.server.config['set-max-listpack-entries'],
};

export const tuning: Tuning = {
  group: 'set',
  keys: ['set1', 'set2', 'set3', 'set4'],
  settings: {
    'set-max-intset-entries': [0, 3, 8],
    'set-max-listpack-entries': [0, 3, 8],
    'set-max-listpack-value': [0, 5, 32],
  },
  commands: {
    sadd: {
      weight: 8,
      build: (g) => (g.chance(0.6) ? g.fromSpec().map((word, i) => (i < 2 ? word : g.word('integer'))) : g.fromSpec()),
    },
    smembers: UNORDERED,
    sinter: { loosen: () => LOOSENERS.sorted },
    // Integers that outgrow an intset are gathered in a table.
    sunion: { loosen: () => LOOSENERS.sorted },
    sdiff: UNORDERED,
    sunionstore: GATHERING,
    sdiffstore: GATHERING,
    sscan: {
      loosen: (argv, engine) =>
        engine.inspect.key(0, asBytes(argv[1] ?? ''))?.encoding === 'hashtable' ? LOOSENERS.type : LOOSENERS.page,
    },
    srandmember: {
      accept: (argv) => !(Number(argv[2]) < -5000 && Number(argv[2]) > -2e7),
      loosen: () => LOOSENERS.shape,
    },
    spop: {
      accept: (argv, engine) => {
        const count = Number(argv[2] ?? 1);
        return !(count > 0 && count < (engine.inspect.key(0, asBytes(argv[1] ?? ''))?.length ?? 0));
      },
      loosen: () => LOOSENERS.sorted,
    },
  },
};
