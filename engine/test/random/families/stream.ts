import { asBytes } from '../../../src/base/bytes.ts';
import type { Engine } from '../../../src/engine.ts';
import { StreamValue } from '../../../src/types/stream/stream.ts';
import type { Wire } from '../../support/wire.ts';
import type { Generator } from '../generator.ts';
import type { CommandTuning, Tuning } from '../tuning.ts';

/** Past any clock, so that `*` goes on from the last id. */
const FUTURE = 4102444800000;
const EDGES = [
  '0',
  '0-0',
  '0-1',
  '5',
  '9007199254740993-1',
  `${FUTURE}-18446744073709551615`,
  '18446744073709551615-18446744073709551614',
];

function id(g: Generator): string {
  if (g.chance(0.03)) return g.pick(EDGES);
  return `${FUTURE + g.pick([0, 0, 0, 0, 1])}${g.chance(0.95) ? `-${g.between(0, g.pick([4, 12, 30]))}` : ''}`;
}

const idOr =
  (...words: string[]) =>
  (g: Generator) =>
    g.chance(0.6) ? g.pick(words) : id(g);
const idleTime = (g: Generator) => g.pick(['0', '0', '-1', '10000000', '30000000']);

function streams(g: Generator, position: (g: Generator) => string): string[] {
  const argv = g.fromSpec();
  const keys = Array.from({ length: g.pick([1, 1, 2]) }, () => g.key());
  return [
    ...argv.slice(0, argv.findIndex((word) => /^streams$/i.test(word)) + 1),
    ...keys,
    ...keys.map(() => position(g)),
  ];
}

/** An id from the clock, or a short idle time, would depend on which server ran faster. */
function isTimeless(argv: readonly string[], engine: Engine): boolean {
  const stream = engine.server.databases[0].keys.peek(asBytes(argv[1] ?? ''))?.value;
  const isAhead = stream instanceof StreamValue && stream.log.lastId.ms >= FUTURE;
  if (argv[0] === 'XADD') return isAhead || !argv.includes('*');
  const isIdleTime = (i: number) => /^(idle|claim)$/i.test(argv[i - 1]) || (i === 4 && argv[0].endsWith('CLAIM'));
  return !argv.some((word, i) => isIdleTime(i) && /^[1-9]\d{0,5}$/.test(word));
}

/** Zeroes idle times, found by their place or their name, and readings of the clock. */
function withoutTimes(wire: Wire): Wire {
  const items = wire.items?.map((item, i, all) => {
    const isIdle =
      (all.length === 4 && i === 2 && all[3].type === ':') || /^(idle|inactive)$/.test(all[i - 1]?.text ?? '');
    const isTime = item.type === ':' && +item.text! >= 0 && (isIdle || /^\d{13}$/.test(item.text!));
    return isTime ? { ...item, text: '0' } : withoutTimes(item);
  });
  return items ? { ...wire, items } : wire;
}

const timed: CommandTuning = { accept: isTimeless, loosen: () => withoutTimes };

/** Refused for want of ids, an idempotent XADD leaves Redis with an empty producer until its timer next runs. */
function leavesEmptyProducer(argv: readonly string[], engine: Engine): boolean {
  const stream = engine.server.databases[0].keys.peek(asBytes(argv[1] ?? ''))?.value;
  return (
    stream instanceof StreamValue && stream.log.lastId.ms >= 2n ** 64n - 1n && argv.some((word) => /^idmp/i.test(word))
  );
}

export const tuning: Tuning = {
  group: 'stream',
  keys: ['x1', 'x1', 'x1', 'x1', 'x1', 'x2'],
  settings: {
    'stream-node-max-entries': [0, 1, 2, 3, 5],
    'stream-node-max-bytes': [0, 80, 300],
    'stream-idmp-maxsize': [1, 2],
  },
  words: {
    ids: id,
    lastId: id,
    streamId: id,
    maxDeletedId: id,
    start: idOr('-', '-', `(${FUTURE}-2`),
    end: idOr('+', '+', `(${FUTURE}-9`),
    '<id | $>': idOr('$', '0', '0'),
    threshold: (g) => (g.chance(0.5) ? `${g.between(0, 20)}` : id(g)),
    minIdleTime: idleTime,
    ms: (g) => g.pick(['0', '20000000', '-5']),
    unixTimeMs: (g) => g.pick(['0', '1000', '2000', '-1', `${FUTURE}`]),
    field: (g) => (g.chance(0.8) ? 'f' : g.word('field')),
    pid: (g) => g.pick(['p', 'q']),
    iid: (g) => g.pick(['i', 'j', 'k']),
  },
  commands: {
    xadd: {
      weight: 16,
      accept: (argv, engine) => isTimeless(argv, engine) && !leavesEmptyProducer(argv, engine),
      words: { id: (g) => (g.chance(0.04) ? id(g) : g.pick(['*', '*', `${FUTURE}-*`])) },
    },
    xread: { build: (g) => streams(g, idOr('$', '+', '0')) },
    xreadgroup: { ...timed, weight: 7, build: (g) => streams(g, (g) => (g.chance(0.8) ? '>' : idOr('0')(g))) },
    xpending: { ...timed, weight: 2 },
    xclaim: { accept: isTimeless, weight: 2 },
    xautoclaim: { accept: isTimeless },
    xnack: { weight: 2 },
    xcfgset: { words: { seconds: (g) => g.pick(['0', '100', '500', '86401']) } },
    xsetid: { words: { entriesAdded: (g) => `${g.between(0, 40)}` } },
    'xgroup|create': { weight: 3 },
    'xinfo|groups': { weight: 3 },
    'xinfo|stream': { ...timed, weight: 4 },
    'xinfo|consumers': timed,
  },
};
