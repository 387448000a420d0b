import { asBytes, upper } from '../../../src/base/bytes.ts';
import type { Engine } from '../../../src/engine.ts';
import { dumpValue } from '../../../src/rdb/payload.ts';
import { StringValue } from '../../../src/types/string/string.ts';
import { LOOSENERS } from '../../support/loosen.ts';
import type { Generator } from '../generator.ts';
import type { CommandTuning, Tuning } from '../tuning.ts';
import { lifetime } from '../words.ts';

/** Ties, and an unsorted result, keep a set's own order, which Redis leaves open. */
function orderIsDefined(argv: readonly string[], engine: Engine): boolean {
  const words = argv.map(upper);
  const type = engine.inspect.key(0, asBytes(argv[1] ?? ''))?.type;
  // ALPHA compares only as far as a NUL byte, which makes more ties.
  const elements = words.includes('ALPHA') ? engine.inspect.rows(0, asBytes(argv[1]), 0, 10_000)?.rows.flat() : [];
  if (elements?.some(({ head }) => head.includes('\0'))) return false;
  return !words.includes('BY') || (type !== 'set' && !words.includes('ALPHA'));
}

const SORTING: CommandTuning = {
  weight: 4,
  words: { pattern: (g) => g.pick(['#', 's*', 'h*->a', 'h*->', 'nosort', '*']) },
  accept: orderIsDefined,
};

const DATABASE = { words: { database: (g: Generator) => g.pick(['0', '0', '1', '16']) } };

export const tuning: Tuning = {
  group: 'generic',
  keys: [],
  commands: {
    // The connection's own details differ from server to server.
    hello: { loosen: () => LOOSENERS.type },
    keys: { loosen: () => LOOSENERS.sorted },
    scan: { loosen: () => LOOSENERS.type },
    randomkey: { loosen: () => LOOSENERS.shape },
    dump: { loosen: () => LOOSENERS.shape },
    ttl: { slack: 60 },
    pttl: { slack: 60_000 },
    expiretime: { slack: 60 },
    pexpiretime: { slack: 60_000 },
    'object|idletime': { loosen: () => LOOSENERS.numbers },
    // With a relative time, GT and LT would compare the two servers' clocks with themselves.
    expire: { accept: (argv) => !argv.some((word) => /^[gl]t$/i.test(word)) },
    pexpire: { accept: (argv) => !argv.some((word) => /^[gl]t$/i.test(word)) },
    copy: { ...DATABASE, weight: 3 },
    move: DATABASE,
    sort: SORTING,
    sort_ro: SORTING,
    restore: {
      words: {
        ttl: (g) => (g.chance(0.5) ? '0' : lifetime(g)),
        serializedValue: (g) => dumpValue(StringValue.from(asBytes(g.word('value'))), true),
      },
    },
  },
};
