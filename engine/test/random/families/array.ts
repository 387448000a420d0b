import type { Generator } from '../generator.ts';
import type { Tuning } from '../tuning.ts';

/** Low enough for Redis's digest, which visits every hole. Transcripts cover the high indexes. */
function index(g: Generator): string {
  return `${g.pick([0, 0, 0, 0, 0, 30, 245, 245, 500]) + g.between(0, 20)}`;
}

function value(g: Generator): string {
  const numbers = ['21.5', '0.1', '-0.0', '1.0', '0.001', '1234567.5', '1e3', 'inf', '2305843009213693952'];
  return g.chance(0.3) ? g.pick(numbers) : g.word('value');
}

function run(g: Generator): string[] {
  return Array.from({ length: g.pick([1, 1, 2, 3, 7, 12, 25]) }, () => value(g));
}

function regex(g: Generator): string {
  const pieces = 'a b 1 . ^ $ ( ) (a|1) | * + ? {2} {1,2} [a-c] [^0-9] [[:upper:]] \\d \\w \\. \\b'.split(' ');
  return Array.from({ length: g.between(1, 4) }, () => g.pick(pieces)).join('');
}

const keys = ['a1', 'a1', 'a2'];
const isSmall = (argv: readonly string[]): boolean =>
  !argv.slice(2).some((word, i) => i % 2 === 0 && Math.abs(Number(word)) > 2000);

export const tuning: Tuning = {
  group: 'array',
  keys,
  settings: { 'array-slice-size': [256], 'array-sparse-kmin': [0, 1, 2], 'array-sparse-kmax': [0, 6, 20] },
  words: { index, indexes: index, start: index, end: index, value, values: value },
  commands: {
    arset: {
      weight: 5,
      build: (g) => ['ARSET', g.pick(keys), index(g), ...run(g)],
      accept: (argv) => isSmall(argv.slice(0, 3)),
    },
    armset: { weight: 4, accept: isSmall },
    arseek: { accept: isSmall },
    arinsert: { weight: 2 },
    arring: { build: (g) => ['ARRING', g.pick(keys), g.pick(['1', '5', '12', '12', '300']), ...run(g)] },
    ardel: { weight: 4 },
    ardelrange: { weight: 2 },
    arinfo: { weight: 4 },
    arop: { weight: 3 },
    argrep: {
      weight: 3,
      build: (g) => [
        'ARGREP',
        g.pick(keys),
        ...g.pick([
          ['-', '+'],
          ['+', '-'],
          [index(g), index(g)],
        ]),
        ...g.pick([
          ['RE', regex(g)],
          ['RE', regex(g)],
          ['GLOB', g.word('pattern')],
          ['EXACT', value(g)],
        ]),
        ...g.pick([[], ['MATCH', '1'], ['AND', 'MATCH', 'A', 'NOCASE'], ['LIMIT', '2', 'WITHVALUES']]),
      ],
    },
  },
};
