import { LOOSENERS } from '../../support/loosen.ts';
import type { Generator } from '../generator.ts';
import type { Tuning } from '../tuning.ts';

const FORMS: Record<string, string[]> = { v1: [], v2: ['NOQUANT'], v3: ['BIN'] };

const key = (g: Generator): string => g.pick(Object.keys(FORMS));
/** So few that every search finds them all, whatever the graph. */
const element = (g: Generator): string => g.pick(['a', 'b', 'c', 'd', 'e', 'f']);
const vector = (g: Generator): string[] => ['VALUES', '3', ...[1, 2, 3].map(() => `${g.between(-900, 900) / 100}`)];
const json = (g: Generator): string => g.pick(['', 'x', `{"n":${g.below(4)},"s":"${element(g)}"}`, '{"n":true}']);

function expression(g: Generator): string {
  const operand = (): string => g.pick(['.n', '.n', '.s', '1', '2', '-1', '"a"', '[1, "b"]', '(.n - 1)', '!.n']);
  const operator = (): string => g.pick('== != < >= + * % ** and or in'.split(' '));
  return [operand(), operator(), operand(), operator(), operand()].slice(0, g.pick([1, 3, 5])).join(' ');
}

/** Normalising any other makes a NaN, whose sign bit depends on the processor. */
const hasFiniteVector = (argv: readonly string[]) => !argv.includes('inf') && !argv.includes('nan');

export const tuning: Tuning = {
  group: 'vectorset',
  keys: Object.keys(FORMS),
  words: { element, json },
  commands: {
    vadd: {
      weight: 6,
      accept: hasFiniteVector,
      build(g) {
        const name = key(g);
        return ['VADD', name, ...vector(g), element(g), ...FORMS[name], ...(g.chance(0.5) ? ['SETATTR', json(g)] : [])];
      },
    },
    vsim: {
      weight: 5,
      build: (g) => [
        'VSIM',
        key(g),
        ...g.pick([vector(g), ['ELE', element(g)]]),
        ...g.pick([['WITHSCORES'], ['WITHSCORES', 'TRUTH'], ['WITHATTRIBS'], ['FILTER', expression(g)]]),
      ],
      // Equal scores come in any order, and binary vectors tie often enough for COUNT to cut between them.
      accept: (argv) => hasFiniteVector(argv) && !(argv[1] === 'v3' && argv.includes('COUNT')),
      loosen: (argv) =>
        LOOSENERS[argv.filter((word) => /^WITH(SCORES|ATTRIBS)$/i.test(word)).length === 1 ? 'pairs' : 'sorted'],
    },
    vlinks: { loosen: () => LOOSENERS.type },
    vinfo: { loosen: () => LOOSENERS.numbers },
    vrandmember: { loosen: () => LOOSENERS.shape },
  },
};
