import { toBuffer, upper } from '../../../src/base/bytes.ts';
import { xxh3 } from '../../../src/base/xxh3.ts';
import type { Generator } from '../generator.ts';
import type { Tuning } from '../tuning.ts';
import { EDGE_INTEGERS, lifetime } from '../words.ts';

/** Small enough to allocate, or too large for any string. */
function offset(g: Generator): string {
  return g.chance(0.9) ? `${g.between(-1, g.pick([8, 70, 300]))}` : g.pick(['536870912', '9223372036854775807']);
}

function float(g: Generator): string {
  if (g.chance(0.6)) return g.word('double');
  return `${g.between(-99_999, 99_999)}.${g.between(0, 999_999_999)}e${g.between(-22, 22)}`;
}

function bound(g: Generator): string {
  return g.chance(0.1) ? float(g) : g.chance(0.15) ? g.pick(EDGE_INTEGERS) : `${g.between(-20, 30)}`;
}

/** With GET and a malformed digest, Redis sends the old value and then an error. */
function getsTwoReplies(argv: readonly string[]): boolean {
  const words = argv.map(upper);
  return words.includes('GET') && words.some((word, i) => word.startsWith('IFD') && argv[i + 1]?.length !== 16);
}

/** Mostly of a value that keys often hold, so that digests sometimes match. */
function digest(g: Generator): string {
  return g.chance(0.85) ? xxh3(toBuffer(g.pick(['a', 'b', '1', '2', '']))) : g.word('value');
}

export const tuning: Tuning = {
  group: 'string',
  keys: ['s1', 's2', 's3', `s${'k'.repeat(32)}`],
  words: { seconds: lifetime, milliseconds: lifetime, digest },
  commands: {
    set: { weight: 4, accept: (argv) => !getsTwoReplies(argv) },
    increx: { weight: 4, words: { float, lowerBound: bound, upperBound: bound } },
    incrbyfloat: { weight: 2, words: { increment: float } },
    setrange: { words: { offset }, accept: (argv) => !(Number(argv[2]) > 1e6 && Number(argv[2]) < 2 ** 29) },
  },
};
