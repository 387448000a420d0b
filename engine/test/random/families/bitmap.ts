import type { Generator } from '../generator.ts';
import type { CommandTuning, Tuning } from '../tuning.ts';
import { EDGE_INTEGERS } from '../words.ts';

const bit = (g: Generator): string => g.pick(['0', '1', '1']);
const position = (g: Generator): string => (g.chance(0.5) ? g.word('integer') : `${g.between(-90, 90)}`);

function encoding(g: Generator): string {
  return `${g.pick(['i', 'u'])}${g.chance(0.3) ? g.between(62, 64) : g.between(1, g.pick([9, 64]))}`;
}

function operand(g: Generator): string {
  return g.chance(0.3) ? g.pick(EDGE_INTEGERS) : `${g.between(-300, 300)}`;
}

/** Leaves out writes that both servers would accept and spend many megabytes on. */
function isModest(argv: readonly string[]): boolean {
  const offsets = argv.filter((_, i) => i === 2 || /^[iu]\d+$/.test(argv[i - 1] ?? ''));
  return !offsets.some((word) => Number(word) > 1e6 && Number(word) < 2 ** 32);
}

const FIELDS: CommandTuning['words'] = {
  encoding,
  offset: (g) => (g.chance(0.3) ? `#${g.between(0, 5)}` : `${g.between(0, 70)}`),
  value: operand,
  increment: operand,
};

export const tuning: Tuning = {
  group: 'bitmap',
  keys: ['s1', 's2', 'b1'],
  words: { offset: (g) => `${g.between(0, g.pick([20, 100, 3000]))}`, bit, start: position, end: position },
  commands: {
    setbit: { weight: 3, words: { value: bit }, accept: isModest },
    bitfield: { weight: 3, words: FIELDS, accept: isModest },
    bitfield_ro: { words: FIELDS },
  },
};
