import { asBytes, upper } from '../../../src/base/bytes.ts';
import type { Engine } from '../../../src/engine.ts';
import { ZsetValue } from '../../../src/types/zset/zset.ts';
import { LOOSENERS } from '../../support/loosen.ts';
import type { Generator } from '../generator.ts';
import type { CommandTuning, Tuning } from '../tuning.ts';

/** A range of names over differing scores has an answer only in a listpack; in a skiplist it goes by tower heights. */
function namesAreInOrder(engine: Engine, key = ''): boolean {
  return engine.server.databases.every((db) => {
    const value = db.keys.peek(asBytes(key))?.value;
    if (!(value instanceof ZsetValue) || value.listpack) return true;
    return value.peek(0, value.length).members.every((member, i, all) => i === 0 || all[i - 1] < member);
  });
}

const BY_NAME: CommandTuning = { accept: (argv, engine) => namesAreInOrder(engine, argv[1]) };

function anyRange(command: string, keys: number): CommandTuning {
  return {
    weight: 3,
    build(g) {
      const [role, ...by] = g.pick([['integer'], ['score-bound', 'BYSCORE'], ['lex-bound', 'BYLEX']] as const);
      return [
        command,
        ...Array.from({ length: keys }, () => g.pick(tuning.keys)),
        g.word(role),
        g.word(role),
        ...by,
        ...(g.chance(0.4) ? ['REV'] : []),
        ...(g.chance(0.3) ? ['LIMIT', g.word('integer'), g.word('integer')] : []),
        ...(g.chance(0.4 / keys ** 3) ? ['WITHSCORES'] : []),
      ];
    },
    accept: (argv, engine) => !argv.map(upper).includes('BYLEX') || namesAreInOrder(engine, argv[keys]),
  };
}

function zadd(g: Generator): string[] {
  const key = g.pick(tuning.keys);
  const options = ['NX', 'XX', 'GT', 'LT', 'CH', 'INCR'].filter(() => g.chance(0.08));
  const pair = (): string[] => [key === 'names' ? '0' : g.word('double'), g.word('member')];
  return ['ZADD', key, ...options, ...Array.from({ length: g.pick([1, 1, 2, 4, 9]) }, pair).flat()];
}

export const tuning: Tuning = {
  group: 'sorted-set',
  keys: ['z1', 'z2', 'z3', 'names'],
  settings: { 'zset-max-listpack-entries': [0, 2, 5, 12], 'zset-max-listpack-value': [0, 3, 16] },
  commands: {
    zadd: { weight: 14, build: zadd },
    zincrby: { weight: 2 },
    zrange: anyRange('ZRANGE', 1),
    zrangestore: anyRange('ZRANGESTORE', 2),
    zrangebylex: BY_NAME,
    zrevrangebylex: BY_NAME,
    zlexcount: BY_NAME,
    zremrangebylex: BY_NAME,
    zrandmember: { accept: (argv) => !/^-\d{4}/.test(argv[2]), loosen: () => LOOSENERS.shape },
    zscan: {
      loosen: (argv, engine) =>
        engine.inspect.key(0, asBytes(argv[1] ?? ''))?.encoding === 'listpack' ? undefined : LOOSENERS.type,
    },
  },
};
